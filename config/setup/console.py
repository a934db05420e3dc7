"""Progress messages and errors for the person who ran the command."""

import sys


class SetupError(Exception):
    """A problem that the person can put right. It is shown as one line, without a traceback."""


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to the command itself."""
    print(message, file=sys.stderr, flush=True)


def one_line(text: object) -> str:
    return " ".join(str(text).split())
