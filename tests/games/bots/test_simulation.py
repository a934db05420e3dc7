from functools import reduce
from itertools import pairwise

from msgspec.structs import replace

from games.bots.cake.bot import think
from games.bots.contract import Intent
from games.bots.simulation import play
from games.rules.breadcrumbs.commands import ChoosePhrase, GiveClue, MakeGuess
from games.rules.breadcrumbs.game import BREADCRUMBS
from games.rules.cake.game import CAKE
from games.rules.table.state import fold

PAIR = [(think, "sharp"), (think, "gentle")]


def events(steps):
    return [step.events for step in steps]


def test_a_seed_gives_one_game():
    assert events(play(CAKE, PAIR, seed="a")) == events(play(CAKE, PAIR, seed="a"))
    assert events(play(CAKE, PAIR, seed="a")) != events(play(CAKE, PAIR, seed="b"))


def test_the_steps_are_a_whole_log_in_order_of_time():
    steps = list(play(CAKE, PAIR, seed="a", visibility="public"))
    table = reduce(fold, events(steps), None)
    assert (table, table.status, table.version) == (steps[-1].table, "finished", len(steps))
    assert [sitter.bot for sitter in table.sitters] == ["sharp", "gentle"]
    assert all(one.at < other.at for one, other in pairwise(steps[3:]))


def test_each_bot_is_shown_its_own_seat_and_no_secret():
    shown = set()

    def watched(seat):
        def bot(view, box, rng):
            shown.add((seat, view.you, view.play.solution, view.seed))
            return think(view, box, rng)

        return bot, "gentle"

    list(play(CAKE, [watched(0), watched(1)], seed="a"))
    assert shown == {(0, 0, None, None), (1, 1, None, None)}


def test_the_clock_beats_a_slow_bot():
    def slow(view, box, rng):
        return replace(think(view, box, rng), pause=11)

    steps = list(play(CAKE, [(slow, "sharp"), PAIR[1]], seed="a", options={"timer_seconds": 10}))
    assert {step.actor for step in steps[4:]} == {"clock", "bot:1"}
    assert steps[-1].table.result.winners == (1,)


def test_the_steps_stop_when_nobody_will_move():
    *_, last = play(CAKE, [(lambda view, box, rng: None, "gentle")] * 2, seed="a")
    assert last.table.status == "playing"


def test_another_game_with_simultaneous_moves_is_played_to_its_end():
    phrases = []

    def telepath(view, box, rng):
        match view.actions[0].type:
            case "choose_phrase":
                phrases.append(view.play.card[0].value)
                return Intent(ChoosePhrase(0), 1)
            case "give_clue":
                return Intent(GiveClue("zzz"), 1)
        return Intent(MakeGuess(phrases[-1]), 1 + view.you)

    *_, last = play(BREADCRUMBS, [(telepath, "gentle")] * 3, seed="a", first=2)
    # The quicker of two right guessers takes 3 and the other 2, over five rounds.
    assert (last.table.result.winners, last.table.play.scores) == ((1,), (9, 10, 6))
