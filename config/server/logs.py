"""One JSON object a line, with nothing in it that came from a game or a request."""

import json
import logging
import traceback
from datetime import UTC, datetime

from events.step import DamagedStep

OURS = ("config", "events", "games")


class Structured(logging.Formatter):
    """Libraries put paths in their messages, and errors quote values. Either may be a secret, so
    only the wording of a library's message is kept, and only the type and place of an error.
    """

    def format(self, record: logging.LogRecord) -> str:
        ours = record.name.partition(".")[0] in OURS
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage() if ours else str(record.msg).partition("\n")[0],
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            entry["route"] = match.route
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = type(error).__qualname__
            if isinstance(error, DamagedStep):
                entry["damaged"] = f"step {error.version} of {error.stream}"
            entry["trace"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(entry)
