"""Reads a file of any kind. The content decides the kind, because names are often wrong."""

from django.conf import settings

from games.packs.phrases import PackPhrase, checked
from games.packs.reading import delimited, layout, workbook
from games.packs.reading.decoding import decoded
from games.packs.reading.unsupported import refuse_markup, refuse_other_formats
from games.packs.warnings_and_errors import Warnings, file_too_large


def read(content: bytes, file_name: str, warnings: Warnings) -> list[PackPhrase]:
    if len(content) > settings.PACK_BYTES:
        raise file_too_large()
    refuse_other_formats(content)
    if content.startswith(b"PK\x03\x04"):
        rows = workbook.rows(content, warnings)
    else:
        text = decoded(content, warnings)
        refuse_markup(text)
        rows = delimited.rows(text, warnings, csv_file=file_name.lower().endswith(".csv"))
    return checked(layout.drafts(rows, warnings), warnings)
