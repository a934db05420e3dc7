"""Checks Cake's insight against a list of every possible deal, without the site's own deduction."""

from collections import Counter
from itertools import permutations, product

from games.history.analysis import breadcrumbs, cake
from games.rules.cake.events import Accused, Looked
from games.rules.cake.pieces import BLANK, CRUMBS, DRINKS, FURNITURE, SUSPECTS, TIMES
from games.tables.timeline import moments
from tests.support.random_play import KITS, random_game
from tests.support.sitting import player
from tests.support.stored import simulated, steps_of

# A deal is one entry of WHITE and one of YELLOW. Each entry says what is in the centre, and what is
# under each token.
WHITE = [
    ((SUSPECTS[bases.index(CRUMBS)], time), dict(zip(SUSPECTS, bases, strict=True)))
    for time in TIMES
    for bases in permutations([*(other for other in TIMES if other != time), CRUMBS, BLANK])
]
YELLOW = [
    ((drink,), dict(zip(FURNITURE, bases, strict=True)))
    for drink in DRINKS
    for bases in set(permutations([*(other for other in DRINKS if other != drink), BLANK, BLANK]))
]


def deals_by_solution(seen, wrong):
    white, yellow = (
        Counter(part for part, under in half if all(under.get(t, b) == b for t, b in seen.items()))
        for half in (WHITE, YELLOW)
    )
    fitting = {(*w, *y): white[w] * yellow[y] for w, y in product(white, yellow)}
    return {solution: deals for solution, deals in fitting.items() if solution not in wrong}


def could_tell_nothing(token, seen, wrong):
    before = deals_by_solution(seen, wrong).keys()
    bases = [seen[token]] if token in seen else (*TIMES, *DRINKS, CRUMBS, BLANK)
    afters = (deals_by_solution(seen | {token: base}, wrong).keys() for base in bases)
    return all(after == before for after in afters if after)


def by_brute_force(timeline, seat):
    seen, wrong, possible, wasted, sure, gamble = {}, set(), {0: 150}, [], None, None
    fitting = deals_by_solution(seen, wrong)
    for moment in (m for m in timeline if m.before and m.before.status == "playing"):
        for event in moment.events:
            if isinstance(event, Accused):
                named = (event.named.suspect, event.named.time, event.named.drink)
                if event.seat == seat:
                    gamble = fitting.get(named, 0) / sum(fitting.values())
                elif not event.right:
                    wrong.add(named)
                    fitting = deals_by_solution(seen, wrong)
            elif isinstance(event, Looked) and event.seat == seat:
                if could_tell_nothing(event.token, seen, wrong):
                    wasted.append(moment.after.version)
                seen[event.token] = event.base
                fitting = deals_by_solution(seen, wrong)
        possible[moment.before.play.turn.number] = len(fitting)
        sure = sure or (moment.after.version if len(fitting) == 1 else None)
        if gamble is not None:
            break
    return list(possible.values()), wasted, sure, gamble


def test_every_figure_of_a_cake_game_agrees_with_counting_deals():
    kit = next(kit for kit in KITS if kit.game == "cake")
    games = [steps_of([*random_game(kit, seed)][-1]) for seed in range(1, 4)]
    games += [simulated([player(0), player(1)], seed=seed) for seed in range(2)]
    met = Counter()
    for timeline in (list(moments(steps)) for steps in games):
        for told in cake.insight(timeline).seats:
            odds = told.accusation and told.accusation.fitted / told.accusation.possible
            wasted = [look.version for look in told.wasted]
            figures = (told.possible, wasted, told.sure and told.sure.version, odds)
            assert figures == by_brute_force(timeline, told.seat)
            met.update(wasted=len(wasted), sure=bool(told.sure), gambles=odds not in (None, 1))
    assert min(met.values()) > 0


def test_breadcrumbs_insight_has_each_scored_round_with_its_secrets():
    for mode in ("solo", "team", "shout"):
        timeline = list(moments(simulated([player(n) for n in range(4)], "breadcrumbs", mode=mode)))
        rounds = [scoring.play.last_round for scoring in breadcrumbs.insight(timeline).rounds]
        assert [scored.round for scored in rounds] == list(range(1, len(rounds) + 1))
        assert rounds[-1].scores == timeline[-1].after.play.scores
        assert all(scored.card for scored in rounds)
