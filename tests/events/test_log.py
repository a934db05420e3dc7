from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction
from msgspec.structs import replace

from events import log
from events.models import StoredStep, StoredText
from events.step import DamagedStep
from games.rules.text import Text
from tests.events.notes import CODEC, Counted, OnceCounted, Said, step

pytestmark = pytest.mark.django_db


def events_of(stream):
    return [event for read in log.read(CODEC, stream) for event in read.events]


def test_a_step_reads_back_as_it_was_written():
    written = step("a", 1, Counted(7), Said(Text("Zoë’s “🍰” \\u0000 \\", "ada")))
    assert log.append(CODEC, written)
    [read] = log.read(CODEC, "a")
    assert read == replace(written, position=log.last_position())


def test_a_stream_is_read_in_order_from_any_version():
    for version in range(1, 6):
        log.append(CODEC, step("a", version))
        log.append(CODEC, step("b", version))
    assert [read.version for read in log.read(CODEC, "a", after=2)] == [3, 4, 5]
    assert [read.version for read in log.read(CODEC, "a", after=2, limit=1)] == [3]
    assert log.read(CODEC, "c") == []


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events_step SET actor = 'bob'",
        "DELETE FROM events_step",
        "TRUNCATE events_step",
        "TRUNCATE events_text, events_step CASCADE",
        (
            "INSERT INTO events_step (stream, version, actor, command_id, at, events)"
            " SELECT stream, version, actor, command_id, at, '[]' FROM events_step"
            " ON CONFLICT (stream, version) DO UPDATE SET events = '[]'"
        ),
    ],
)
def test_postgres_refuses_to_change_the_log(statement):
    log.append(CODEC, step("a", 1))
    before = log.read(CODEC, "a")
    refused = pytest.raises(IntegrityError, match="append-only")
    with refused, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)
    assert log.read(CODEC, "a") == before


def test_a_step_whose_version_is_taken_stores_nothing():
    assert log.append(CODEC, step("a", 1, Counted(1)))
    assert not log.append(CODEC, step("a", 1, Counted(2), Said(Text("late", "bob")), actor="bob"))
    assert events_of("a") == [Counted(1)]
    assert not StoredText.objects.exists()


def test_a_command_counts_once_for_its_stream_and_actor():
    same = uuid4()
    assert log.append(CODEC, step("a", 1, command_id=same))
    assert not log.append(CODEC, step("a", 2, command_id=same))
    assert log.append(CODEC, step("a", 2, command_id=same, actor="bob"))
    assert log.append(CODEC, step("b", 1, command_id=same))


def test_a_step_is_rolled_back_with_the_transaction_around_it():
    with transaction.atomic():
        log.append(CODEC, step("a", 1, Said(Text("hello", "ada"))))
        transaction.set_rollback(True)
    assert (StoredStep.objects.count(), StoredText.objects.count()) == (0, 0)


def test_what_people_typed_is_stored_apart_and_our_own_words_are_not():
    log.append(CODEC, step("a", 1, Said(Text("typed by Ada", "ada")), Said(Text("from the deck"))))
    stored = str(StoredStep.objects.get().events)
    assert "typed by Ada" not in stored
    assert "from the deck" in stored
    assert list(StoredText.objects.values_list("author", "body")) == [("ada", "typed by Ada")]


def test_erasing_takes_one_authors_text_and_leaves_every_step():
    log.append(CODEC, step("a", 1, Said(Text("one", "ada")), Said(Text("two", "bob")), Counted(3)))
    log.append(CODEC, step("b", 1, Said(Text("four", "ada"))))
    StoredText.objects.filter(author="ada").delete()
    assert events_of("a") == [Said(Text(None, "ada")), Said(Text("two", "bob")), Counted(3)]
    assert events_of("b") == [Said(Text(None, "ada"))]


def test_erased_text_can_be_carried_into_a_new_step():
    log.append(CODEC, step("a", 1, Said(Text(None, "ada")), Said(Text("kept", "bob"))))
    assert events_of("a") == [Said(Text(None, "ada")), Said(Text("kept", "bob"))]


def test_an_old_shape_is_upcast_through_every_later_one_and_stays_stored_as_it_was():
    log.append(CODEC, step("a", 1, OnceCounted(5), Said(Text("hello", "ada")), Counted(6)))
    assert events_of("a") == [Counted(5, "loaves"), Said(Text("hello", "ada")), Counted(6)]
    assert StoredStep.objects.get().events[0] == {"event": "notes.counted/1", "n": 5}


def test_text_that_spells_an_old_name_is_only_text():
    log.append(CODEC, step("a", 1, Said(Text("notes.counted/1"))))
    assert events_of("a") == [Said(Text("notes.counted/1"))]


def test_reading_by_event_finds_its_old_shapes_too():
    log.append(CODEC, step("a", 1, OnceCounted(1)))
    log.append(CODEC, step("a", 2, Said(Text("notes.counted/3"))))
    log.append(CODEC, step("b", 1, Said(Text("hello")), Counted(2)))
    found = log.read_matching(CODEC, [Counted], after=0, until=log.last_position(), limit=10)
    assert [(read.stream, read.version) for read in found] == [("a", 1), ("b", 1)]


@pytest.mark.parametrize(
    "events",
    [
        [{"event": "notes.unheard_of/1"}],
        [{"event": "notes.counted/3", "amount": "many"}],
        [{"event": "notes.counted/1"}],
        [{"event": "notes.said/1", "words": {"text": 0}}],
        [{"event": "notes.said/1", "words": 7}],
        {"event": "notes.counted/1"},
    ],
)
def test_a_step_that_cannot_be_read_is_named(events):
    log.append(CODEC, step("a", 1))
    bad = step("a", 2)
    StoredStep.objects.create(
        stream="a", version=2, actor="ada", command_id=bad.command_id, at=bad.at, events=events
    )
    with pytest.raises(DamagedStep, match="step 2 of a"):
        log.read(CODEC, "a")
