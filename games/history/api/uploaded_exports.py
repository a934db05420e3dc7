"""Shows an exported game as a replay, and keeps nothing of it."""

import time

from allauth.core import ratelimit
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.decorators import api_view
from rest_framework.request import Request

from games.history import export
from games.history.analysis.registry import ANALYSES, Insight
from games.history.api.replays import PerspectiveQuery, compressed
from games.history.findings import Signer, findings, signer_of
from games.history.replay import ReplayStep, eyes_for, replay
from games.history.signatures import fingerprint
from games.history.verify import checked
from games.players.callers import caller
from games.players.display_names import Person, made_up_name
from games.rules.text import Name, Text
from games.sentences import sentence
from games.tables.access.roster import Roster
from games.tables.access.text_filter import Reader, TextFilter
from games.tables.timeline import moments
from games.web.bodies import query
from games.web.language import translated
from games.web.problems import Problem
from games.web.schema import describe

MOST_SECONDS = 10
LONGEST_TEXT = 1000


class OpenedExport(Struct, frozen=True):
    """The names and words have been checked only if `signed_by` is `this_site`.

    `fingerprint` is that of the key that signed the file. `findings` says in sentences what was and
    was not checked.
    """

    steps: list[ReplayStep]
    insight: Insight | None
    signed_by: Signer
    fingerprint: str | None
    findings: list[str]


class FileRoster(Roster):
    """A file's names have their marks already, and could be too many and too long to compare."""

    def name_of(self, player: str, *, all_made_up: bool) -> str:
        return made_up_name(player) if all_made_up else self.people[player].name


class FileFilter(TextFilter):
    """Shows a child only made-up names and no text, because anyone could have written the file."""

    def show(self, text: Text) -> str | None:
        shown = super().show(text)
        if self._reader.sheltered and not isinstance(text, Name):
            return None
        return shown and shown[:LONGEST_TEXT]


@describe("open_export", takes=export.Export, query=PerspectiveQuery, gives=OpenedExport)
@api_view(["POST"])
def open_export(request: Request) -> HttpResponse:
    """Checks an exported game as `crumbtable verify` does, and gives its replay."""
    asked, player = query(request.query_params.dict(), PerspectiveQuery), caller(request)
    if not ratelimit.consume(request._request, action="open_export"):
        raise Problem(
            429, "too_fast", sentence("Too many files. Try again in a minute."), retry_after=60
        )
    exported = _verified(request.read(export.MOST_BYTES + 1))
    timeline = list(moments(export.steps_of(exported)))
    table = timeline[-1].after
    steps = replay(timeline, eyes_for(asked.perspective.strip(), table, None))
    insight = ANALYSES[table.game.id].insight(timeline) if table.play else None
    people = {str(pk): Person(name, child=False) for pk, name in exported.names.items() if name}
    reader = Reader(sheltered=bool(player and player.is_child))
    signature = exported.signature
    opened = OpenedExport(
        steps,
        insight,
        signed_by=signer_of(signature),
        fingerprint=fingerprint(signature.key) if signature else None,
        findings=[translated(finding) for finding in findings(signature)],
    )
    return compressed(request, FileFilter(FileRoster(people), reader).encode(opened))


def _verified(content: bytes) -> export.Export:
    give_up = time.monotonic() + MOST_SECONDS
    try:
        exported = export.read(content)
        for _ in checked(exported):
            if time.monotonic() > give_up:
                raise Problem(
                    413, "too_large", sentence("This game is too long to be opened here.")
                )
        export.check_signature(exported, content)
    except export.BadFile as error:
        too_large = len(content) > export.MOST_BYTES
        status, code = (413, "too_large") if too_large else (400, "bad_file")
        raise Problem(status, code, error.detail) from None
    return exported
