from collections import Counter
from copy import deepcopy
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.cake import evaluation


@pytest.fixture(scope="module")
def played():
    return evaluation.run(40, "0")


def verdicts(played):
    return list(evaluation.claims(played).values())


def test_the_claims_hold(played):
    assert verdicts(played) == [True, True, True]


def test_good_play_gets_a_new_look_on_most_turns_and_is_sometimes_blocked(played):
    tally = played[("sharp",) * 4]
    assert 0.7 < tally.new_looks / tally.turns < 0.9
    assert 1 < tally.useful_pawns / tally.number_rolls < 3
    assert 0.05 < tally.blocked_rolls / tally.number_rolls < 0.3


def test_each_claim_can_fail(played):
    spoiled = deepcopy(played)
    duel = spoiled[evaluation.DUEL]
    duel.unfinished = 1
    assert verdicts(spoiled) == [False, True, True]
    duel.solutions = Counter({next(iter(duel.solutions)): duel.games})
    assert verdicts(spoiled) == [False, False, True]
    duel.wins = Counter({0: 7, 1: 3})
    assert verdicts(spoiled) == [False, False, False]


def test_chi_squared_agrees_with_the_textbook_table():
    """With 100 degrees of freedom, 5% of the distribution lies beyond 124.3."""
    statistic, p = evaluation.chi_squared([120, 80] * 15 + [115, 85] + [100] * 69)
    assert (statistic, p) == (124.5, pytest.approx(0.05, abs=0.002))


def test_the_command_reports_without_a_database():
    out = StringIO()
    call_command("simulate", games=40, stdout=out)
    lines = out.getvalue().splitlines()
    assert lines[0].split(maxsplit=1) == ["ok", "40 of 40 games ended with a winner"]
    assert [line.split()[:2] for line in lines[-3:]] == [["2", "10"], ["4", "10"], ["6", "10"]]


def test_the_command_exits_1_when_a_claim_fails(monkeypatch):
    monkeypatch.setattr(evaluation, "SHARP_MUST_WIN", 1.01)
    out = StringIO()
    with pytest.raises(CommandError) as failure:
        call_command("simulate", games=40, stdout=out)
    assert failure.value.returncode == 1
    assert "FAILED  sharp beat gentle" in out.getvalue()


def test_the_command_refuses_too_few_games():
    with pytest.raises(CommandError, match="at least 40"):
        call_command("simulate", games=0)
