"""Whatever a player can type into a command is declared, so that the site can vet it."""

from random import Random

import pytest

from games.rules.contract import Command
from games.rules.registry import GAMES, VERSIONS
from tests.example_game.kit import KIT
from tests.example_game.rules import COIN, Lift
from tests.support.random_play import KITS, TABLE_COMMANDS, filled, offered, random_game


def undeclared_text(kit):
    """The fields that take text, but neither from an action's choices nor as `typed_fields`."""
    rng, found = Random(0), set()
    for sitting in random_game(kit, 0):
        for _, seat, action in offered(sitting):
            chosen = {name: values[0] for name, values in action.options.items()}
            if action.type not in TABLE_COMMANDS and (
                command := filled(kit, sitting, seat, action, chosen, rng)
            ):
                free = set(command.__struct_fields__) - {*chosen, *command.typed_fields}
                found |= {name for name in free if has_text(getattr(command, name))}
    return found


def has_text(value):
    return isinstance(value, str) or (isinstance(value, list | tuple) and any(map(has_text, value)))


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.name)
def test_every_field_that_takes_free_text_is_declared(kit):
    assert undeclared_text(kit) == set()


def test_that_check_catches_a_field_that_is_not(monkeypatch):
    monkeypatch.setitem(GAMES, COIN.id, COIN)
    monkeypatch.setitem(VERSIONS, (COIN.id, COIN.version), COIN)
    monkeypatch.setattr(Lift, "typed_fields", ())
    assert undeclared_text(KIT) == {"remark"}


def test_typed_text_gathers_strings_and_lists_and_any_field_called_text():
    class Mixed(Command, frozen=True, tag="mixed"):
        typed_fields = ("words", "note")

        choice: str
        words: list[str]
        text: str
        note: str | None = None

    assert Mixed("listed", ["one", "two"], "three").typed_text == ["one", "two", "three"]
