"""How setting up speaks to whoever ran the command."""

import sys


class SetupError(Exception):
    """Something that the person at the terminal can put right: told in a line, not a traceback."""


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to the command itself."""
    print(message, file=sys.stderr, flush=True)


def one_line(text: object) -> str:
    return " ".join(str(text).split())
