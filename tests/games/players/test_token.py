from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.players.models import Player, Token
from games.players.tokens import bearer
from tests.support.clients import Client, fresh_name


def token(*arguments):
    """Runs the `token` command, and gives the players whose tokens it printed."""
    printed = StringIO()
    call_command("token", *arguments, stdout=printed)
    return [bearer(f"Bearer {line}") for line in printed.getvalue().splitlines()]


def test_the_command_prints_one_working_token_a_line_and_nothing_else(server):
    names = [fresh_name(), fresh_name()]
    lines = server.run("token", *names, "--create").stdout.splitlines()
    assert [Client(server, line).get("me")["name"] for line in lines] == names


def test_a_missing_account_is_named_and_nobody_gets_a_token(db):
    token("Ada", "--create")
    with pytest.raises(CommandError, match=r"'Bob'.*--create"):
        token("Ada", "Bob")
    assert Token.objects.count() == 1


def test_an_account_is_found_in_any_case_and_gets_a_new_token_each_time(db):
    [made] = token("Zoë", "--create")
    assert token("ZOE\u0308", "zoë", "--create") == [made, made]
    assert Token.objects.filter(player=made).count() == 3
    assert not made.has_usable_password()


@pytest.mark.parametrize("name", ["", "a" * 25, "<b>", "nul\0", "half \udcff"])
def test_creating_keeps_the_rules_for_names_and_makes_all_or_none(db, name):
    with pytest.raises(CommandError, match="name"):
        token("Ada", name, "--create")
    assert not Player.objects.exists()


def test_moderators_are_made_only_when_asked_for_and_no_administrator_is_demoted(db):
    Player.objects.create_superuser("Ada")
    assert [player.role for player in token("Bob", "--create")] == ["player"]
    roles = [player.role for player in token("Ada", "Bob", "Cat", "--create", "--moderator")]
    assert roles == ["administrator", "moderator", "moderator"]


def test_a_token_cannot_be_read_back_from_the_database(db):
    printed = StringIO()
    call_command("token", "Ada", "--create", stdout=printed)
    assert printed.getvalue().strip()[-20:] not in str(Token.objects.values().get())
