"""Formats each log record as a line of JSON that says what went wrong and holds no secret.

Secrets reach a message as values, and Python, Postgres and the libraries put a value in quotes or
brackets, in a URL or a path, or on a later line. Those parts are left out. docs/hosting.md states
the rule for hosts.
"""

import copy
import json
import logging
import re
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime

import django.db
import psycopg

from events.step import DamagedStep

OURS = ("config", "events", "games")
HIDDEN = "[hidden]"
MOST_CHARACTERS = 500

# What these errors quote is the name of an attribute, a module, a file, a table or a constraint.
QUOTE_NAMES = (AttributeError, ImportError, NameError, OSError, TypeError)
DATABASE_ERRORS = (psycopg.Error, django.db.Error)
# These are the database's errors whose first line quotes the value that was refused.
DATA_ERRORS = (psycopg.DataError, django.db.DataError)

ADDRESSES = re.compile(r"\w+://\S+|[^\s'\"]+@[^\s'\"]+")
VALUES = re.compile(
    r"""
    (?: (?<!\w)b?['"“‘«] | [\[{<] | \((?!\)) )  # From the first quote mark or bracket
    (?: .*['"”’»\]}>)](?!\w) | .* )             # to the last, or to the end if none closes it.
    | (?<!\S)/.*                                # A path, which may hold spaces.
    | \A-?\d\S*                                 # A number, as in KeyError(3).
    | (?<!\S)(?=\S*\d)(?=\S*[A-Za-z])\S{16,}    # A token or a key.
    """,
    re.VERBOSE,
)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            entry["route"] = match.route
        if record.exc_info and (error := record.exc_info[1]):
            entry |= _describe(error)
            if causes := [_describe(cause) for cause in _causes(error, {id(error)})]:
                entry["causes"] = causes
        return json.dumps(entry)


def _message(record: logging.LogRecord) -> str:
    """Our own messages are written to hold no secret. A library's may hold anything."""
    record = copy.copy(record)  # Other handlers get the same record.
    if isinstance(record.args, tuple):
        record.args = tuple(
            _detail(each) if isinstance(each, BaseException) else each for each in record.args
        )
    try:
        message = record.getMessage()
    except (TypeError, ValueError):  # If this were raised, logging would print the values.
        message = str(record.msg)
    return message if record.name.partition(".")[0] in OURS else _without_values(message)


def _describe(error: BaseException) -> dict[str, object]:
    frames = traceback.extract_tb(error.__traceback__)
    described: dict[str, object] = {"error": type(error).__qualname__, "detail": _detail(error)}
    if isinstance(error, DamagedStep):
        described["damaged"] = f"step {error.version} of {error.stream}"
    described["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return described


def _causes(error: BaseException, seen: set[int]) -> Iterator[BaseException]:
    """The errors that Python's own traceback would show with this one."""
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (earlier, *members):
        if cause is not None and id(cause) not in seen:
            seen.add(id(cause))
            yield cause
            yield from _causes(cause, seen)


def _detail(error: BaseException) -> str:
    if isinstance(error, QUOTE_NAMES + DATABASE_ERRORS) and not isinstance(error, DATA_ERRORS):
        return ADDRESSES.sub(HIDDEN, _first_line(str(error)))
    return _without_values(str(error))


def _without_values(text: str) -> str:
    return ADDRESSES.sub(HIDDEN, VALUES.sub(HIDDEN, _first_line(text)))


def _first_line(text: str) -> str:
    return text.partition("\n")[0][:MOST_CHARACTERS]
