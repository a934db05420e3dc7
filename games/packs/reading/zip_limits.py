"""Limits what a workbook may unpack to. It is a ZIP of XML, and a small one can hold gigabytes."""

from io import BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.conf import settings

from games.sentences import sentence
from games.web.problems import Problem

# These two are allowances for each byte that a pack may have. An attribute counts as a quarter of a
# tag.
BYTES_UNPACKED = 8
TAGS_STREAMED = 0.5
# Styles and the like are read whole, and each of their tags becomes a costly object.
MOST_TAGS_KEPT = 30_000
MOST_OPENINGS = 500


class MeteredArchive(ZipFile):
    """Counts the bytes and tags each time a part is unpacked, because a ZIP's own sizes may lie."""

    def __init__(self, content: bytes) -> None:
        super().__init__(BytesIO(content))
        self._bytes: int = BYTES_UNPACKED * settings.PACK_BYTES
        self._tags: float = TAGS_STREAMED * settings.PACK_BYTES
        self._tags_kept = MOST_TAGS_KEPT
        self._openings = MOST_OPENINGS

    def open(self, name: str | ZipInfo, *args: Any, **kwargs: Any) -> IO[bytes]:
        return BytesIO(self._unpack(name))

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        part = self._unpack(name)
        self._tags_kept -= part.count(b"<")
        if self._tags_kept < 0:
            raise _too_large()
        return part

    def _unpack(self, name: str | ZipInfo) -> bytes:
        entry = name if isinstance(name, ZipInfo) else self.getinfo(name)
        # With other compression methods, Python cannot stop unpacking when the limit is reached.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("unusual compression")
        with super().open(entry) as packed:
            part = packed.read(self._bytes + 1)
        self._bytes -= len(part)
        self._tags -= part.count(b"<") + part.count(b"=") // 4
        self._openings -= 1
        if min(self._bytes, self._tags, self._openings) < 0:
            raise _too_large()
        return part


def _too_large() -> Problem:
    detail = sentence(
        "This spreadsheet unpacks to too much for a pack. "
        "Copy the phrases into a new one, or save it as CSV."
    )
    return Problem(413, "too_large", detail)
