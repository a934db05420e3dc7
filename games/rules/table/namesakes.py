"""Keeps the name of a local seat or a bot apart from the other names at its table.

Players may share a name. They are told apart by a mark when their names are shown.
"""

import unicodedata

from games.rules.contract import Seat
from games.rules.refusal import Refusal
from games.rules.table.command_specs import Request
from games.rules.table.state import Sitter
from games.sentences import sentence


def is_taken(request: Request, name: str) -> bool:
    return _key(name) in {_key(_name_of(sitter, request)) for sitter in request.table.sitters}


def check_local_name(request: Request, name: str) -> None:
    if is_taken(request, name):
        detail = sentence("Someone at this table has that name. Try adding an initial.")
        raise Refusal("name_taken", detail)


def check_newcomer(request: Request, replacing: Seat | None = None) -> None:
    name = request.context.names.get(request.context.actor)
    others = (s for seat, s in enumerate(request.table.sitters) if seat != replacing)
    if name and _key(name) in {_key(sitter.name.value or "") for sitter in others}:
        detail = sentence(
            "Someone at this table has your name. Change yours, or ask the host to free their seat."
        )
        raise Refusal("name_taken", detail)


def _name_of(sitter: Sitter, request: Request) -> str:
    if sitter.player and not sitter.local:
        return request.context.names.get(sitter.player, "")
    return sitter.name.value or ""


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
