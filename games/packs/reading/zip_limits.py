"""Limits what a spreadsheet may unpack to. It is a ZIP, and a small one can hold gigabytes."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.conf import settings

from games.sentences import sentence
from games.web.problems import Problem

# This is the allowance for each byte that a pack may have.
BYTES_UNPACKED = 8


def parts(content: bytes) -> Iterator[bytes]:
    """Unpacks each part and counts its bytes, because a ZIP's own sizes may lie."""
    left = BYTES_UNPACKED * settings.PACK_BYTES
    with ZipFile(BytesIO(content)) as archive:
        for entry in archive.infolist():
            # With other methods, Python cannot stop unpacking when the limit is reached.
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile("unusual compression")
            with archive.open(entry) as packed:
                part = packed.read(left + 1)
            if (left := left - len(part)) < 0:
                raise too_large()
            yield part


def too_large() -> Problem:
    detail = sentence(
        "This spreadsheet unpacks to too much for a pack. "
        "Copy the phrases into a new one, or save it as CSV."
    )
    return Problem(413, "too_large", detail)
