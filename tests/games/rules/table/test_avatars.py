from games.history import export
from games.history.verify import verify
from games.rules.table import rematch
from games.rules.table.avatars import MOST_CHOICES
from games.rules.table.commands import (
    AVATARS,
    AddBot,
    AddLocalSeat,
    ChooseAvatar,
    Join,
    Leave,
    Rematch,
    TakeOver,
)
from games.rules.table.events import AvatarChosen
from games.rules.table.state import fold
from games.rules.table.view import common_view
from tests.games.rules.table.tables import cake, offered_to, solo, solve
from tests.support.sitting import player
from tests.support.stored import NAMED, steps_of


def avatars(sitting):
    """Each seat's avatar, in capitals if it was chosen."""
    return shown(sitting.view())


def shown(view):
    return [seat.avatar.upper() if seat.avatar_chosen else seat.avatar for seat in view.seats]


def test_a_seat_gets_the_first_free_avatar_and_keeps_it_when_others_leave():
    sitting = cake(3)
    assert avatars(sitting) == ["cat", "bear", "panda"]
    sitting.do(1, Leave())
    assert avatars(sitting) == ["cat", "panda"]
    sitting.do(0, AddBot())
    sitting.do(3, Join())
    assert avatars(sitting) == ["cat", "panda", "bear", "pig"]


def test_the_fullest_table_has_no_two_alike():
    assert avatars(solo(12, mode="team")) == list(AVATARS[:12])


def test_a_seat_that_has_an_avatar_by_default_gives_it_up():
    sitting = cake(2)
    sitting.do(0, AddBot())
    sitting.do(0, ChooseAvatar("panda"))
    assert avatars(sitting) == ["PANDA", "bear", "cat"]
    sitting.do(0, ChooseAvatar("bear"))
    assert avatars(sitting) == ["BEAR", "panda", "cat"]
    sitting.do(1, ChooseAvatar("panda"))
    assert avatars(sitting) == ["BEAR", "PANDA", "cat"]


def test_an_avatar_that_someone_chose_is_not_offered():
    sitting = cake(2)
    sitting.do(0, ChooseAvatar("cat"))
    assert offered_to(sitting, 1)["choose_avatar"] == {"avatar": list(AVATARS[1:]), "seat": [1]}
    assert sitting.refusal(1, ChooseAvatar("cat")) == "bad_choice"
    assert sitting.refusal(1, AddLocalSeat("Kit", "cat")) == "avatar_taken"


def test_a_player_chooses_only_for_the_seats_on_their_device():
    sitting = cake(2)
    sitting.do(1, AddLocalSeat("Kit", "cat"))
    assert avatars(sitting) == ["panda", "bear", "CAT"]
    assert sitting.refusal(0, ChooseAvatar("dog", 2)) == "bad_choice"
    assert sitting.refusal(9, ChooseAvatar("dog")) == "not_seated"
    sitting.start(first=2)
    sitting.do(1, ChooseAvatar("dog"))
    sitting.do(1, ChooseAvatar("rabbit", 2))
    assert avatars(sitting) == ["panda", "DOG", "RABBIT"]


def test_a_choice_in_play_is_not_a_move():
    sitting = cake(2, timer_seconds=60).start()
    sitting.run_out_the_clock()
    sitting.wait(10)
    before = sitting.table
    assert sitting.do(0, ChooseAvatar("dog")) == [AvatarChosen(0, "dog")]
    assert (sitting.table.decision, sitting.table.deadline) == (before.decision, before.deadline)
    assert sitting.table.sitters[0].misses == 1


def test_a_seat_cannot_choose_without_end():
    sitting = cake(2)
    sitting.do(0, AddLocalSeat("Kit"))
    for number in range(MOST_CHOICES):
        sitting.do(0, ChooseAvatar(AVATARS[number % 2]))
        sitting.do(1, ChooseAvatar(AVATARS[2 + number % 2]))
    assert offered_to(sitting, 0)["choose_avatar"]["seat"] == [2]
    assert "choose_avatar" not in offered_to(sitting, 1)
    assert {sitting.refusal(who, ChooseAvatar("dog")) for who in (0, 1)} == {"too_many_choices"}


def test_a_stand_in_keeps_the_choice_and_a_newcomer_may_make_their_own():
    sitting = cake(2).start()
    sitting.do(1, ChooseAvatar("dog"))
    sitting.do(1, Leave())
    assert avatars(sitting) == ["cat", "DOG"]
    assert sitting.refusal(1, ChooseAvatar("rabbit")) == "not_seated"
    sitting.do(5, TakeOver(1, turnovers=1))
    assert avatars(sitting) == ["cat", "dog"]


def test_a_rematch_keeps_the_choices():
    sitting = cake(4)
    sitting.do(2, ChooseAvatar("cat"))
    sitting.do(3, ChooseAvatar("frog"))
    solve(sitting.start())
    [called] = sitting.do(0, Rematch("breadcrumbs", watchers=(1,)))
    again = fold(None, rematch.first_step(sitting.table, called))
    assert shown(common_view(again)) == ["bear", "CAT", "FROG"]


def test_a_game_with_choices_verifies():
    sitting = cake(2)
    sitting.do(0, AddLocalSeat("Kit", "bear"))
    sitting.start()
    sitting.do(0, ChooseAvatar("cat", 2))
    sitting.do(1, ChooseAvatar("octopus"))
    file = export.write(player(99), steps_of(solve(sitting)), NAMED)
    assert shown(common_view(verify(export.read(file)))) == avatars(sitting)
