import pytest

from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table.chat_limits import MOST_CHANGES
from tests.games.rules.table.tables import cake, last_told, seen_by, solve
from tests.games.rules.table.test_rematch import rematch
from tests.support.sitting import Sitting


def limits(sitting):
    return sitting.table.options.chat, sitting.table.options.word_filter


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_with_reactions_only_nobody_may_write_to_any_channel(visibility):
    sitting = Sitting("breadcrumbs", 4, visibility=visibility, mode="team", chat="reactions")
    for _ in ("open", "playing"):
        voices = [seen_by(sitting, number).chat for number in (0, 1, 2, 3, 9)]
        assert [voice.writes for voice in voices] == [()] * 5
        assert [voice.reacts for voice in voices] == [True] * 4 + [False]
        if sitting.table.status == "open":
            sitting.start()


def test_the_host_changes_either_option_at_any_time_without_touching_the_game():
    sitting = cake(timer_seconds=60)
    assert limits(sitting) == ("on", False)
    sitting.do(0, c.SetChat(word_filter=True))
    before = sitting.start().view(1)
    sitting.wait(5)
    sitting.do(0, c.SetChat("reactions"))
    after = sitting.view(1)
    assert limits(sitting) == ("reactions", True)
    assert (after.window, after.deadline, after.play) == (
        before.window,
        before.deadline,
        before.play,
    )
    assert last_told(sitting, "chat_set")
    solve(sitting).do(0, c.SetChat("on"))
    assert (limits(sitting), sitting.view(1).chat.writes) == (("on", True), ("table",))


def test_only_a_private_tables_host_may_and_only_so_often():
    assert cake(visibility="public").start().refusal(0, c.SetChat("reactions")) == "private_only"
    sitting = solve(cake().start())
    assert sitting.refusal(1, c.SetChat("reactions")) == "not_host"
    for _ in range(MOST_CHANGES):
        sitting.do(0, c.SetChat("reactions"))
    assert sitting.refusal(0, c.SetChat("on")) == "too_many_choices"


def test_an_unknown_value_is_refused():
    with pytest.raises(Refusal, match="chat"):
        cake(chat="off")


@pytest.mark.parametrize("game", ["cake", "breadcrumbs"])
def test_a_rematch_keeps_both(game):
    sitting = solve(cake(word_filter=True).start())
    sitting.do(0, c.SetChat("reactions"))
    assert limits(rematch(sitting, who=1, game=game)) == ("reactions", True)
