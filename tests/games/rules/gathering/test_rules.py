"""A gathering's rules, with no server: who sits where, and who may do what."""

from collections import Counter
from itertools import combinations
from random import Random
from uuid import uuid4

import pytest

from games.rules.gathering import actions, tables
from games.rules.gathering import commands as c
from games.rules.gathering import events as e
from games.rules.gathering.decide import Context, decide
from games.rules.gathering.standings import ranks, standings
from games.rules.gathering.state import fold
from games.rules.refusal import Refusal
from games.rules.registry import GAMES
from games.rules.table import state
from games.rules.table.opening import unready
from games.rules.text import Text

WAYS = [("cake", {}), *(("breadcrumbs", {"mode": mode}) for mode in ("solo", "team", "shout"))]
BOSS = str(uuid4())


class Party:
    def __init__(self, count, size=4, game="breadcrumbs", **options):
        self.id, self.people = uuid4(), [str(uuid4()) for _ in range(count)]
        plan = tables.checked_plan(GAMES[game], options, size, None)
        self.now = fold(None, [e.GatheringOpened(BOSS, Text("Club", BOSS), plan, False, None)])
        for player in self.people:
            self.do(c.JoinGathering(), player)

    def do(self, command, actor=BOSS, **context):
        events = decide(self.now, command, Context(self.id, actor, "ab" * 32, **context))
        self.now = fold(self.now, events) if events else self.now
        return events

    def refusal(self, command, actor=BOSS, **context):
        with pytest.raises(Refusal) as refused:
            self.do(command, actor, **context)
        return refused.value.code

    def start(self, order="mix", **context):
        self.do(c.StartRound(order), **context)
        self.do(c.NoteSeated(len(self.now.rounds)))
        return [[p for p in table.seats if p] for table in self.now.rounds[-1].tables]

    def score(self, points):
        played = self.now.rounds[-1]
        scored = (
            e.TableScored(played.number, each.table, {p: points(p) for p in each.seats if p})
            for each in played.tables
        )
        return self.do(c.NoteScores(tuple(scored)))

    def places(self):
        return [(place.player, place.points, place.rank) for place in standings(self.now)]


@pytest.mark.parametrize(("game", "options"), WAYS)
def test_everyone_is_seated_once_at_even_tables_that_can_start(game, options):
    seats, rng = tables.empty_table(e.Plan(game, options, 0)).rules.seats, Random(1)
    for count in (1, 2, 5, 15, 28, 200):
        size = rng.choice(seats)
        party = Party(count, size, game, **options)
        groups, played = party.start(), party.now.rounds[-1]
        assert sorted(player for group in groups for player in group) == sorted(party.people)
        assert len(groups) == -(-count // size)
        assert max(map(len, groups)) - min(map(len, groups)) <= 1
        for group, seating in zip(groups, played.tables, strict=True):
            assert len(seating.seats) == max(len(group), seats[0]), "no more bots than needed"
            table = state.fold(None, tables.first_step("", party.now, played.plan, seating, 1))
            assert unready(table) is None


def test_later_rounds_keep_apart_those_who_have_met():
    party, met = Party(28), Counter()
    for _ in range(3):
        met.update(pair for group in party.start() for pair in combinations(sorted(group), 2))
        party.score(lambda _: 50)
    assert max(met.values()) == 1


def test_by_standing_the_leaders_meet_but_not_before_the_last_round_is_scored():
    party = Party(12)
    party.start()
    party.do(c.EndRound())
    assert party.refusal(c.StartRound("standing")) == "not_now"
    party.score(party.people.index)
    best_first = party.people[::-1]
    assert party.start("standing") == [best_first[:4], best_first[4:8], best_first[8:]]


@pytest.mark.parametrize("order", ["mix", "standing"])
def test_nobody_is_seated_with_someone_they_block(order):
    party = Party(12)
    blocks = [(party.people[0], other) for other in party.people[1:7]]
    [home] = [group for group in party.start(order, blocks=blocks) if party.people[0] in group]
    assert set(home).isdisjoint(party.people[1:7])


def test_the_unavailable_and_those_left_out_sit_the_round_out():
    party = Party(5)
    party.do(c.StartRound(without=(party.people[0],)), unavailable={party.people[1]})
    assert party.now.playing.places.keys() == set(party.people[2:])
    party.do(c.EndRound())
    assert party.refusal(c.StartRound(), unavailable=party.people) == "too_few_players"


def test_a_round_ends_with_its_last_table_and_a_repeated_score_counts_once():
    party = Party(8)
    party.start()
    assert e.RoundEnded() in party.score(lambda _: 100)
    assert party.score(lambda _: 100) == []
    assert {points for _, points, _ in party.places()} == {100}


def test_ties_share_a_rank():
    assert ranks([9, 7, 7, 3, 3, 0]) == [1, 2, 2, 4, 4, 6]


def test_leaving_keeps_points_and_removal_is_for_good():
    party = Party(4)
    ada, bob, cy, _ = party.people
    party.start()
    party.score({ada: 100, bob: 60, cy: 60, _: 0}.get)
    party.do(c.LeaveGathering(), ada)
    party.do(c.RemoveMember(bob))
    assert party.places() == [(ada, 100, 1), (cy, 60, 2), (_, 0, 3)]
    assert party.refusal(c.JoinGathering(), bob) == "barred"
    party.do(c.JoinGathering(), ada)
    assert party.now.members == (cy, _, ada)


def test_a_latecomer_gets_a_bots_seat_or_a_leavers_and_each_goes_to_one_person():
    party, late = Party(2), [str(uuid4()) for _ in range(2)]
    party.start()
    for player in late:
        party.do(c.JoinGathering(), player)
    blocks = [(party.people[0], late[0])]
    assert party.refusal(c.TakeBotsSeat(), late[0], blocks=blocks) == "no_free_seat"
    party.do(c.TakeBotsSeat(), late[0])
    assert party.refusal(c.TakeBotsSeat(), late[0]) == "already_seated"
    assert party.refusal(c.TakeBotsSeat(), late[1]) == "no_free_seat"
    party.do(c.LeaveGathering(), party.people[0])
    party.do(c.TakeBotsSeat(), late[1])
    assert party.now.playing.places.keys() == {party.people[1], *late}


def test_a_guest_who_logs_in_keeps_their_points_and_seat():
    party, account = Party(3), str(uuid4())
    guest = party.people[0]
    party.start()
    party.score(lambda player: 100 * (player == guest))
    party.start()
    party.do(c.ReplaceMember(guest, account))
    assert account in party.now.playing.places
    party.score(lambda player: 100 * (player == account))
    assert party.places()[0] == (account, 200, 1)
    assert guest not in party.now.people


def test_the_201st_is_refused_until_someone_leaves():
    party, late = Party(actions.MOST_MEMBERS), str(uuid4())
    assert party.refusal(c.JoinGathering(), late) == "gathering_full"
    party.do(c.LeaveGathering(), party.people[0])
    assert party.do(c.JoinGathering(), late) == [e.MemberJoined(late)]


def test_whatever_is_offered_is_allowed_and_the_rest_is_refused():
    rng, accepted = Random(2), set()
    for _ in range(30):
        party = Party(2)
        for _ in range(25):
            late = str(uuid4())
            actor, kind = rng.choice([BOSS, BOSS, late, *party.people]), rng.choice(c.COMMANDS)
            if actor == late and not party.now.finished:
                party.do(c.JoinGathering(), late)
            member = next(iter(party.now.members), None)
            fields = {c.RemoveMember: [member], c.SetPlan: ["cake"], c.SetTime: [None]}
            command = kind(*fields.get(kind, ()))
            offered = command.type in [each.type for each in actions.actions(party.now, actor)]
            if not offered or (kind is c.RemoveMember and not member):
                assert party.refusal(command, actor, plan=party.now.plan)
            else:
                assert party.do(command, actor, plan=party.now.plan)
                accepted.add(kind)
            if party.now.playing:
                party.do(c.NoteSeated(len(party.now.rounds)))
    assert accepted == set(c.COMMANDS)
