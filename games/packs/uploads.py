"""Takes in a pack from a request: as a file, or as JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from threading import Lock
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import connection
from msgspec import Struct
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from games.packs.feedback import Place, Warnings, upload_too_large
from games.packs.phrases import Draft, PackPhrase, checked
from games.packs.reading.any_file import read
from games.sentences import sentence
from games.web.bodies import malformed, parse, query
from games.web.problems import Problem

# JSON's names and escapes must not stop anyone saving again a pack that was within the limit.
BODY_TO_PACK = 4
WAIT_SECONDS = 10

_reading = Lock()


class EditedPhrase(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    aliases: list[str] = []
    clues: list[str] = []


class EditedPack(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    phrases: list[EditedPhrase]


class NewPack(EditedPack, frozen=True):
    """Sent again with the same `id`, it gives the same pack."""

    id: UUID | None = None


class _Fields(Struct, frozen=True):
    name: str = ""
    id: UUID | None = None


class Upload(Struct, frozen=True):
    name: str
    id: UUID | None
    phrases: list[PackPhrase]
    warnings: list[str]


class _LeftUnread(BaseParser):
    """The CSRF check has DRF parse every body, which for JSON is our own job."""

    media_type = "*/*"

    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        return {}


class UploadView(APIView):
    parser_classes = [MultiPartParser, _LeftUnread]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if int(request.headers.get("Content-Length") or 0) > BODY_TO_PACK * settings.PACK_BYTES:
            raise upload_too_large()
        super().initial(request, *args, **kwargs)


def form_schema(*fields: str) -> dict[str, Any]:
    known = {
        "file": {"type": "string", "format": "binary", "description": "TXT, CSV, TSV or XLSX."},
        "name": {"type": "string", "description": "By default, the file's name."},
        "id": {"type": "string", "format": "uuid", "description": "Makes a retry harmless."},
    }
    properties = {field: known[field] for field in ("file", *fields)}
    return {"type": "object", "properties": properties, "required": ["file"]}


def from_file_or_json(request: Request, shape: type[EditedPack]) -> Upload:
    if request.content_type.startswith(MultiPartParser.media_type):
        return from_file(request)
    raw, warnings = request.read(BODY_TO_PACK * settings.PACK_BYTES), Warnings()
    with _in_turn():
        pack = parse(raw, shape)
        drafts = (
            Draft(Place(row), phrase.text, phrase.aliases, phrase.clues)
            for row, phrase in enumerate(pack.phrases, 1)
        )
        phrases = checked(drafts, warnings)
    return Upload(pack.name, getattr(pack, "id", None), phrases, warnings.listed())


def from_file(request: Request) -> Upload:
    files = request.FILES.getlist("file")
    if len(files) != 1:
        raise malformed(sentence("Send one file, as the multipart field “file”."))
    fields = query({name: value for name, value in request.POST.items() if value}, _Fields)
    file_name, warnings = files[0].name or "", Warnings()
    with _in_turn():
        phrases = read(files[0].read(settings.PACK_BYTES + 1), file_name, warnings)
    name = fields.name or PurePath(file_name).stem[: settings.GUESS_LENGTH]
    return Upload(name, fields.id, phrases, warnings.listed())


@contextmanager
def _in_turn() -> Iterator[None]:
    """One pack at a time in each process, so that a flood of them leaves room for play."""
    connection.close()  # Back to the pool, which others may need meanwhile.
    if not _reading.acquire(timeout=WAIT_SECONDS):
        detail = sentence("The site is busy reading other packs. Try again in a moment.")
        raise Problem(429, "busy", detail, retry_after=WAIT_SECONDS)
    try:
        yield
    finally:
        _reading.release()
