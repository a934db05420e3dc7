"""Reads a file of any kind. The content decides the kind, because names are often wrong."""

from django.conf import settings

from games.packs.reading import delimited, spreadsheet, unsupported
from games.packs.reading.columns import Layout, laid_out
from games.packs.reading.decoding import decoded
from games.packs.reading.rows import Choice
from games.packs.warnings_and_errors import Warnings, file_too_large


def layout_of(
    content: bytes, file_name: str, warnings: Warnings, language: str, choice: Choice
) -> Layout:
    if len(content) > settings.PACK_BYTES:
        raise file_too_large()
    if content.startswith(spreadsheet.SIGNATURES):
        return laid_out(spreadsheet.grid(content, warnings), choice, warnings)
    unsupported.refuse_other_formats(content)
    text, csv_file = decoded(content, language, warnings), file_name.lower().endswith(".csv")
    unsupported.refuse_other_text(text)
    return laid_out(delimited.grid(text, choice, warnings, csv_file=csv_file), choice, warnings)
