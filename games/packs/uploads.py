"""Reads a pack from a request, which holds either a file or JSON."""

from pathlib import PurePath
from typing import Annotated, Any
from uuid import UUID

from django.conf import settings
from msgspec import Meta, Struct
from rest_framework.parsers import BaseParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from games.packs.languages import DEFAULT, LONGEST_TAG, checked_tag
from games.packs.phrases import Draft, PackPhrase, checked
from games.packs.reading.any_file import layout_of
from games.packs.reading.drafts import drafts
from games.packs.reading.header import MOST_COLUMNS
from games.packs.reading.rows import Choice, Role
from games.packs.warnings_and_errors import Place, Warnings, upload_too_large
from games.sentences import sentence
from games.web.bodies import malformed, parse, query

# A request may be this many times the size of a pack. JSON adds field names and escapes, and they
# must not stop anyone from saving again a pack that was within the limit.
BODY_TO_PACK = 4
LONGEST_SEPARATOR = 10

Version = Annotated[int, Meta(ge=1, lt=2**31)]
Separator = Annotated[str, Meta(max_length=LONGEST_SEPARATOR, pattern=r'^[^\r\n"]+\Z')]


class EditedPhrase(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    aliases: list[str] = []
    clues: list[str] = []


class _Contents(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    phrases: list[EditedPhrase]
    language: str | None = None
    """A BCP 47 tag of 35 characters at most. Without it a new pack is `en`, and a saved one keeps
    its language."""


class EditedPack(_Contents, frozen=True):
    """With the `version` that was edited, it is refused as `pack_changed` if that is old."""

    version: Version | None = None


class NewPack(_Contents, frozen=True):
    """A pack to save. Sending it again with the same `id` gives the same pack."""

    id: UUID | None = None


class _Fields(Struct, frozen=True):
    name: str = ""
    id: UUID | None = None
    language: str | None = None
    version: Version | None = None
    separator: Separator | None = None
    header: bool | None = None
    columns: Annotated[list[Role], Meta(max_length=MOST_COLUMNS)] | None = None
    explain: bool = False


class File(Struct, frozen=True):
    """An uploaded file, and what the form says of it."""

    content: bytes
    name: str
    language: str
    choice: Choice
    fields: _Fields


class Upload(Struct, frozen=True):
    name: str
    id: UUID | None
    version: int | None
    language: str
    phrases: list[PackPhrase]
    warnings: list[str]


class _LeftUnread(BaseParser):
    """Leaves the body unread. The CSRF check makes DRF parse it, but we parse JSON ourselves."""

    media_type = "*/*"

    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        return {}


class UploadView(APIView):
    parser_classes = [MultiPartParser, _LeftUnread]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if int(request.headers.get("Content-Length") or 0) > BODY_TO_PACK * settings.PACK_BYTES:
            raise upload_too_large()
        super().initial(request, *args, **kwargs)


_FORM_FIELDS: dict[str, dict[str, Any]] = {
    "file": {"format": "binary", "description": "TXT, CSV, TSV, XLSX, ODS or XLS."},
    "language": {"maxLength": LONGEST_TAG, "description": "A BCP 47 tag."},
    "separator": {
        "maxLength": LONGEST_SEPARATOR,
        "description": "`tab`, `comma`, `semicolon`, `bar`, `dash`, `none`, or the text itself.",
    },
    "header": {"type": "boolean", "description": "Whether the first row names the columns."},
    "columns": {
        "description": f"`phrase`, `alias`, `clue` or `ignore` for each of up to {MOST_COLUMNS} "
        "columns from the left, with commas between."
    },
}
_OTHER_FIELDS: dict[str, dict[str, Any]] = {
    "name": {"description": "By default, the file's name."},
    "id": {"format": "uuid", "description": "Makes a retry harmless."},
    "version": {"type": "integer", "description": "The version that this replaces."},
    "explain": {
        "type": "boolean",
        "description": "If the file has rows but is refused, answer 200 with `problem`.",
    },
}


def form_schema(*others: str) -> dict[str, Any]:
    fields = _FORM_FIELDS | {name: _OTHER_FIELDS[name] for name in others}
    properties = {name: {"type": "string"} | field for name, field in fields.items()}
    return {"type": "object", "properties": properties, "required": ["file"]}


def from_file_or_json(
    request: Request, shape: type[NewPack | EditedPack], usual_language: str = DEFAULT
) -> Upload:
    warnings = Warnings()
    if request.content_type.startswith(MultiPartParser.media_type):
        file = file_of(request, usual_language)
        layout = layout_of(file.content, file.name, warnings, file.language, file.choice)
        phrases = checked(drafts(layout, warnings), file.language, warnings)
        name = file.fields.name or PurePath(file.name).stem[: settings.GUESS_LENGTH]
        id, version = file.fields.id, file.fields.version
        return Upload(name, id, version, file.language, phrases, warnings.listed())
    pack: _Contents = parse(request.read(BODY_TO_PACK * settings.PACK_BYTES), shape)
    language = usual_language if pack.language is None else checked_tag(pack.language)
    rows = (
        Draft(Place(row), phrase.text, phrase.aliases, phrase.clues)
        for row, phrase in enumerate(pack.phrases, 1)
    )
    phrases = checked(rows, language, warnings)
    id, version = getattr(pack, "id", None), getattr(pack, "version", None)
    return Upload(pack.name, id, version, language, phrases, warnings.listed())


def file_of(request: Request, usual_language: str = DEFAULT) -> File:
    files = request.FILES.getlist("file")
    if len(files) != 1:
        raise malformed(sentence("Send one file, as the multipart field “file”."))
    given: dict[str, Any] = {name: value for name, value in request.POST.items() if value}
    if "columns" in given:
        given["columns"] = given["columns"].replace(" ", "").split(",")
    fields = query(given, _Fields)
    return File(
        content=files[0].read(settings.PACK_BYTES + 1),
        name=files[0].name or "",
        language=checked_tag(fields.language or usual_language),
        choice=Choice(fields.separator, fields.header, fields.columns),
        fields=fields,
    )
