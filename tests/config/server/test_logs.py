import json
import logging
import sys

import httpx
import msgspec
import psycopg
import pytest
from django.db import connection

from config.server.logs import JsonFormatter
from tests.support.clients import sign_up
from tests.support.servers import wait_until


def logged(logger, message, *arguments, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, arguments, exc_info)
    line = JsonFormatter().format(record)
    assert "secret" not in line.lower()
    assert "\n" not in line
    return json.loads(line)


def error_from(action):
    with pytest.raises(Exception, match=r".") as raised:
        action()
    return raised.value


def test_a_log_line_is_json_with_no_path_and_no_value_from_an_error():
    try:
        int("secret" + " phrase")
    except ValueError:
        record = logging.LogRecord(
            "django.request",
            logging.ERROR,
            "",
            0,
            "%s: %s",
            ("Failed", "/reset/secret"),
            sys.exc_info(),
        )
    line = JsonFormatter().format(record)
    assert json.loads(line)["error"] == "ValueError"
    assert "test_logs.py" in json.loads(line)["trace"][0]
    assert json.loads(line)["message"] == "Failed: [hidden]"
    assert "secret" not in line


@pytest.mark.parametrize(
    ("action", "detail"),
    [
        (lambda: 1 / 0, "division by zero"),
        (lambda: None.seat, "'NoneType' object has no attribute 'seat'"),
        (lambda: int("secret"), "invalid literal for int() with base 10: [hidden]"),
        (lambda: int("secret " * 99), "invalid literal for int() with base 10: [hidden]"),
        (lambda: float('it\'s a "secret"\n'), "could not convert string to float: [hidden]"),
        (lambda: {}["secret"], "[hidden]"),
        (lambda: {}[b"secret"], "[hidden]"),
        (lambda: {}[3, "secret"], "[hidden]"),
        (lambda: {}[3], "[hidden]"),
        (lambda: [].index("secret"), "[hidden] is not in list"),
        (lambda: msgspec.convert("secret", int), "Expected `int`, got `str`"),
    ],
)
def test_an_error_keeps_its_words_and_loses_its_values(action, detail):
    assert logged("games", "Failed", error=error_from(action))["detail"] == detail


@pytest.mark.parametrize(
    ("error", "detail"),
    [
        (RuntimeError("The queue isn't running"), "The queue isn't running"),
        (OSError(28, "No space", "/data/model"), "[Errno 28] No space: '/data/model'"),
        (OSError("Cannot reach postgresql://ada:secret@db/x now"), "Cannot reach [hidden] now"),
        (OSError("No mailbox for secret@example.com"), "No mailbox for [hidden]"),
        (ValueError("Token Secret7hGq0xYw3kLm9Zp expired"), "Token [hidden] expired"),
        (ValueError("Bad header: {'Cookie': 'sessionid=secret'}"), "Bad header: [hidden]"),
    ],
)
def test_addresses_and_tokens_are_hidden(error, detail):
    assert logged("games", "Failed", error=error)["detail"] == detail


@pytest.mark.parametrize(
    ("query", "detail"),
    [
        ("INSERT INTO clues VALUES (%s)", 'violates unique constraint "clues_pkey"'),
        ("INSERT INTO clues VALUES (%s || 's', NULL)", 'null value in column "seat"'),
        ("SELECT %s::int", "invalid input syntax for type integer: [hidden]"),
        ("SELECT %s FROM loaves", 'relation "loaves" does not exist'),
    ],
)
def test_a_database_error_names_its_table_and_not_its_row(db, query, detail):
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE clues (text text PRIMARY KEY, seat int NOT NULL DEFAULT 0)")
        cursor.execute("INSERT INTO clues VALUES (%s)", ["a secret\nsecret"])
        error = error_from(lambda: cursor.execute(query, ["a secret\nsecret"]))
    assert "secret" in str(error)
    entry = logged("django.request", "Failed: %s", error, error=error)
    assert detail in entry["detail"]
    assert detail in entry["causes"][0]["detail"]


def test_causes_are_listed_once_each():
    first, second = KeyError("secret"), ConnectionError("Connection refused")
    group = ExceptionGroup("Two tasks failed", [first, second])
    outer = RuntimeError("The move was lost")
    outer.__cause__, first.__context__ = group, outer
    causes = logged("games", "Failed", error=outer)["causes"]
    assert [cause["error"] for cause in causes] == ["ExceptionGroup", "KeyError", "ConnectionError"]
    assert causes[2]["detail"] == "Connection refused"


@pytest.mark.parametrize(
    ("logger", "message", "arguments", "filled"),
    [
        (
            "events",
            "Step %d of %r: %s",
            (4, "lobby", KeyError("secret")),
            "Step 4 of 'lobby': [hidden]",
        ),
        ("psycopg.pool", "Try %d: %s", (2, OSError("refused")), "Try 2: refused"),
        (
            "daphne",
            "Killed %s after %d s",
            ("<Request uri=/join/SECRET>", 10),
            "Killed [hidden] after 10 s",
        ),
        ("django.request", "%s: %s", ("Server Error", "/join/A SECRET"), "Server Error: [hidden]"),
        ("games", "Step %d failed", ("secret",), "Step %d failed"),
        ("asyncio", "Task was destroyed\ntask: secret", (), "Task was destroyed"),
    ],
)
def test_a_message_is_filled_in(logger, message, arguments, filled):
    assert logged(logger, message, *arguments)["message"] == filled


def test_a_running_site_says_what_broke_and_not_who_asked_for_what(database, start_server):
    site = start_server(database)
    [ada] = sign_up(site, 1)
    code = ada.host()["code"]
    with psycopg.connect(database) as db:
        db.execute("ALTER TABLE tables_invitation RENAME TO elsewhere")
    answer = httpx.post(f"{site.url}/api/v1/invitations/{code}", headers=ada.headers)
    assert answer.status_code == 500

    def entries():
        return [json.loads(line) for line in site.output.splitlines() if "django.request" in line]

    [entry] = wait_until(entries)
    assert entry["message"] == "Internal Server Error: [hidden]"
    assert entry["route"] == "api/v1/invitations/<str:code>"
    assert entry["detail"] == 'relation "tables_invitation" does not exist'
    for secret in (code, ada.token, psycopg.conninfo.conninfo_to_dict(database)["password"]):
        assert secret not in site.output
