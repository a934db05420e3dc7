"""A change that other processes must hear of commits together with the event that tells them."""

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection

from events import log
from games.players import tokens
from games.players.models import Block, Player, SiteSettings, Token
from games.tables import site_events


def change_password(player, other):
    player.set_password("another long password")
    player.save()


CHANGES = {
    "revoke a token": lambda player, other: player.tokens.all().delete(),
    "log out": lambda player, other: SessionStore(Session.objects.get().pk).flush(),
    "change a password": change_password,
    "block": lambda player, other: Block.objects.get_or_create(player=other, blocked=player),
    "unblock": lambda player, other: Block.objects.filter(player=player).delete(),
    "change the settings": lambda player, other: SiteSettings(guests=False).save(),
}


@pytest.fixture
def players(database):
    player, other = (Player.objects.create(name=name) for name in ("One", "Two"))
    tokens.issue(player)
    Block.objects.create(player=player, blocked=other)
    session = SessionStore()
    session["_auth_user_id"] = str(player.pk)
    session.create()
    return player, other


def rows():
    models = (Player, Token, Session, Block, SiteSettings)
    return [list(model.objects.order_by("pk").values()) for model in models]


def announced():
    return [e for step in log.read(site_events.CODEC, site_events.STREAM) for e in step.events]


def execute(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_is_kept_only_if_its_announcement_is(players, change):
    before, events = rows(), len(announced())
    execute("ALTER TABLE events_step ADD CONSTRAINT down CHECK (stream <> 'site') NOT VALID")
    with pytest.raises(DatabaseError):
        change(*players)
    assert rows() == before

    execute("ALTER TABLE events_step DROP CONSTRAINT down")
    change(*players)
    assert rows() != before
    assert len(announced()) == events + 1


def test_a_long_transaction_locks_the_log_only_at_its_end(players):
    player, other = players
    before = announced()
    with site_events.atomic():
        player.tokens.all().delete()
        change_password(player, other)
        assert announced() == before
    assert announced() == [*before, site_events.PlayerChanged(str(player.pk))]
