from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import StringIO
from types import SimpleNamespace

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from events import log, projections
from events.models import Checkpoint
from events.projections import Projection, catch_up, stalled
from games.rules.text import Text
from tests.events.notes import CODEC, Counted, OnceCounted, Said, query, step


def run(statement, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)


def tally(steps):
    for read in steps:
        run("INSERT INTO tally VALUES (%s, %s)", read.position, read.events[0].amount)


def tally_until_five(steps):
    tally(steps)
    if any(read.events[0].amount == 5 for read in steps):
        raise ArithmeticError("cannot count five")


TALLY = Projection(
    name="tally",
    codec=CODEC,
    wants=[Counted],
    tables=[SimpleNamespace(_meta=SimpleNamespace(db_table="tally"))],
    apply=tally,
    batch=3,
)
FAILING = replace(TALLY, apply=tally_until_five)


@pytest.fixture(autouse=True)
def amounts(database, monkeypatch):
    """Stores seven steps to tally, and returns a function that lists the committed amounts."""
    monkeypatch.setattr(projections, "PROJECTIONS", {"tally": TALLY})
    run("CREATE TABLE tally (position bigint, amount int)")
    for n in range(1, 8):
        log.append(CODEC, step("counts", n, OnceCounted(n) if n == 2 else Counted(n)))
        log.append(CODEC, step("talk", n, Said(Text("hello"))))
    return lambda: [n for (n,) in query(database, "SELECT amount FROM tally ORDER BY position")]


def rebuild(*arguments):
    printed = StringIO()
    call_command("rebuild", *arguments, stdout=printed)
    return printed.getvalue()


def test_each_wanted_step_is_applied_once_and_in_order(amounts):
    catch_up(TALLY)
    catch_up(TALLY)
    log.append(CODEC, step("counts", 8))
    catch_up(TALLY)
    assert amounts() == [1, 2, 3, 4, 5, 6, 7, 8]
    assert Checkpoint.objects.get().position == log.last_position()


def test_many_processes_catching_up_apply_each_step_once(amounts):
    def catch_up_and_disconnect(_):
        catch_up(TALLY)
        connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(catch_up_and_disconnect, range(4)))
    assert amounts() == [1, 2, 3, 4, 5, 6, 7]
    assert stalled() == []


def test_a_failure_undoes_its_rows_with_its_checkpoint_and_is_reported_once(amounts, caplog):
    catch_up(FAILING)
    catch_up(FAILING)
    assert amounts() == [1, 2, 3]
    assert Checkpoint.objects.get().position == log.read(CODEC, "counts")[2].position
    assert stalled() == ["tally"]
    assert "cannot count five" in Checkpoint.objects.get().error
    assert caplog.messages == ["The projection 'tally' has stopped"]


def test_a_mended_projection_carries_on_having_skipped_nothing(amounts):
    catch_up(FAILING)
    assert log.append(CODEC, step("counts", 8))
    catch_up(TALLY)
    assert amounts() == [1, 2, 3, 4, 5, 6, 7, 8]
    assert stalled() == []


def test_a_reader_does_not_wait_for_a_long_rebuild(database, amounts):
    catch_up(TALLY)
    log.append(CODEC, step("counts", 8))
    with psycopg.connect(database) as rebuilding:
        rebuilding.execute("SELECT FROM events_checkpoint FOR UPDATE")
        catch_up(TALLY)
    assert amounts() == [1, 2, 3, 4, 5, 6, 7]
    assert stalled() == []


def test_a_rebuild_mends_the_rows_and_shows_its_progress(amounts):
    catch_up(TALLY)
    run("UPDATE tally SET amount = 0")
    printed = rebuild()
    assert amounts() == [1, 2, 3, 4, 5, 6, 7]
    assert printed.splitlines() == [
        "tally: step 5 of 14",
        "tally: step 11 of 14",
        "tally: rebuilt",
    ]


def test_a_rebuild_that_fails_keeps_the_old_rows_and_names_the_cause(amounts):
    catch_up(TALLY)
    projections.register(FAILING)
    with pytest.raises(CommandError, match=r"tally is unchanged.*cannot count five"):
        rebuild()
    assert amounts() == [1, 2, 3, 4, 5, 6, 7]


def test_a_check_passes_a_projection_that_is_only_behind(amounts):
    catch_up(TALLY)
    log.append(CODEC, step("counts", 8))
    assert "tally: matches the log" in rebuild("--check")
    assert amounts() == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE tally SET amount = 8 - amount",
        "DELETE FROM tally WHERE amount = 7",
        "INSERT INTO tally SELECT * FROM tally WHERE amount = 1",
    ],
)
def test_a_check_finds_a_difference_and_changes_nothing(amounts, tampering):
    catch_up(TALLY)
    run(tampering)
    before = amounts(), Checkpoint.objects.values().get()
    with pytest.raises(CommandError, match="would change tally") as failure:
        rebuild("--check")
    assert failure.value.returncode == 1
    assert (amounts(), Checkpoint.objects.values().get()) == before
