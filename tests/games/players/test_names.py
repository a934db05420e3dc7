from io import StringIO
from uuid import UUID

import pytest
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.core.management import call_command

from games.moderation.sanctions import mark_for_erasure
from games.players import names
from games.players.accounts import free_name, set_name
from games.players.models import FOR_GOOD, Kind, Player
from games.players.namesake_marks import told_apart

PASSWORD = "seven crusty loaves"


def refusal(name, **options):
    with pytest.raises(ValidationError) as error:
        free_name(name, **options)
    return error.value.code


def account(name):
    player = Player(name=name)
    player.set_password(PASSWORD)
    player.save()
    return player


@pytest.mark.parametrize(
    "name",
    [
        *("حسین\u200cزاده", "ג׳ני", "ප්\u200dරියා", "Marcel·lí", "MARCEL·LA", "メアリー・ジェーン"),
        *("玛丽·居里", "Ulug‘bek", "O’Neil-Díaz Jr.", "寿司", "Badminton", "Stafford"),
        *("محمد\u200cرضا", "র\u200d্যাচেল"),
    ],
    ids=ascii,
)
def test_a_name_in_any_script_is_allowed_and_can_be_looked_up(db, name):
    player = Player.objects.create(name=free_name(name))
    assert Player.objects.get_by_natural_key(name) == player


@pytest.mark.parametrize(
    "name",
    [
        *("", "...", "<b>Ada", "a@b", "Sam #417", "Ada\u202e", "A\u200dda", "A\u200cda"),
        *("A\u200bda", "A\u3164da", "Ada\ufe0f", "Ada\u2800", "A·da", "Ada׳", "A\x00", "A\ud83c"),
    ],
    ids=ascii,
)
def test_what_is_invisible_or_like_markup_is_refused(db, name):
    assert refusal(name) == "name_invalid"


LOOK_ALIKES = [
    *(("Blini 10", name) for name in ("Blini 10", "BLINI 10", "BIini 10", "Blini 1O")),
    *(("Blini 10", name) for name in ("Вlіnі 10", "Blini_10", "Ｂlini10", "Bl\u3164ini 10")),
    *(("Ian", "lan"), ("Ian", "Іan"), ("Ian", "іan"), ("Lan", "lаn"), ("Lucy", "1ucy")),
    *(("Alice", "aIice"), ("Bob", "B0b"), ("Ann A", "Ann-A."), ("محمدرضا", "محمد\u200cرضا")),
    *(("Barney", "Bamey"), ("Ada Lovelace", "AdaLovelace"), ("ALI", "Аli")),
]
DIFFERENT = [
    *(("Ian", "Lan"), ("Ann A", "Anna"), ("Eclair", "Éclair")),
    *(("Blini 10", "Blini 11"), ("Blini 10", "Blini 1 0")),
]


@pytest.mark.parametrize(("held", "wanted"), LOOK_ALIKES, ids=ascii)
def test_a_name_that_passes_for_an_accounts_is_refused(db, held, wanted):
    Player.objects.create(name=held)
    assert refusal(wanted) == "name_taken"


@pytest.mark.parametrize("pair", DIFFERENT)
def test_different_names_do_not_block_each_other(db, pair):
    for name in pair:
        Player.objects.create(name=free_name(name))
    Player.objects.filter(name=pair[0]).delete()
    assert free_name(pair[0]) == pair[0]


def test_a_guests_name_blocks_nobody(db):
    for held, wanted in LOOK_ALIKES:
        Player.objects.create(name=free_name(held), kind=Kind.GUEST)
        assert free_name(held) == held
        if "\u3164" not in wanted:
            assert free_name(wanted) == names.tidy(wanted)


@pytest.mark.parametrize("kind", [Kind.ACCOUNT, Kind.GUEST])
def test_a_ban_keeps_an_erased_accounts_name_but_not_a_guests(db, kind):
    pest = Player.objects.create(name="Sam", kind=kind, banned_until=FOR_GOOD)
    mark_for_erasure(pest)
    Player.objects.update(name="", name_key="", name_likeness="")
    if kind == Kind.ACCOUNT:
        assert refusal("Sаm") == "name_taken"
    else:
        assert free_name("Sam") == "Sam"


@pytest.mark.parametrize(
    "name",
    [
        "Moderador",
        "Modératrice",
        "Admin",
        "ADM1N",
        "аdmin 2",
        "The Moderator",
        "SiteStaff",
        "a.d.m.i.n",
        "Adrnin",
    ],
)
def test_a_name_that_passes_for_staff_is_refused(db, name):
    assert refusal(name) == "name_reserved"
    assert free_name(name, staff=True) == name


def test_stored_likenesses_still_match():
    released = {"Ian": "lan", "Marnie": "mamie", "Ann A": "anna", "Blini 1 0": "blinil/o"}
    assert {name: names.likeness(name) for name in released} == released


@pytest.mark.parametrize("name", ["Ada\ufe0f", "محـمد", "La Puta"], ids=ascii)
def test_a_name_from_before_the_rules_logs_in_and_can_be_kept_or_changed(db, name):
    assert refusal(name)
    guest = Player.objects.create(name=name, kind=Kind.GUEST)
    assert free_name(name, wanted_by=guest) == name
    player = account(name)
    assert authenticate(username=name, password=PASSWORD) == player
    for wanted in (name, "Grace"):
        set_name(player, wanted)
        assert player.name == wanted


def test_an_account_takes_a_name_that_guests_keep_and_is_the_one_found_by_it(db, monkeypatch):
    guests = [Player.objects.create(name=free_name("Sam"), kind=Kind.GUEST) for _ in range(2)]
    sam = account(free_name("Sam"))
    assert [guest.name for guest in Player.objects.filter(kind=Kind.GUEST)] == ["Sam", "Sam"]
    assert refusal("Sam") == refusal("Sam", wanted_by=guests[0]) == "name_taken"

    monkeypatch.setattr("getpass.getpass", lambda prompt: "eight crusty loaves")
    call_command("changepassword", "Sam", stdout=StringIO())
    assert authenticate(username="sam", password="eight crusty loaves") == sam
    call_command("token", "Sam", stdout=StringIO())
    assert sam.tokens.count() == 1


def test_a_mark_grows_only_as_far_as_it_must():
    ids = [str(UUID(int=number)) for number in (1321, 2321, 654, 987, 5)]
    shown = told_apart(
        dict(zip(ids, ["Sam", "Sam", "sam", "Sаm", "Ada"], strict=True)), ["sam #456"]
    )
    assert list(shown.values()) == ["Sam #1231", "Sam #1232", "sam #4560", "Sаm #789", "Ada"]
