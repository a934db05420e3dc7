"""Reads a file of any kind. The content decides the kind, because names are often wrong."""

from django.conf import settings

from games.packs import languages
from games.packs.phrases import PackPhrase, checked
from games.packs.reading import delimited, spreadsheet
from games.packs.reading.columns import Layout, laid_out
from games.packs.reading.decoding import decoded
from games.packs.reading.drafts import drafts
from games.packs.reading.rows import Choice
from games.packs.reading.unsupported import refuse_other_formats, refuse_other_text
from games.packs.warnings_and_errors import Warnings, file_too_large

NO_CHOICE = Choice()


def read(
    content: bytes,
    file_name: str,
    warnings: Warnings,
    language: str = languages.DEFAULT,
    choice: Choice = NO_CHOICE,
) -> list[PackPhrase]:
    layout = layout_of(content, file_name, warnings, language, choice)
    return checked(drafts(layout, warnings), language, warnings)


def layout_of(
    content: bytes, file_name: str, warnings: Warnings, language: str, choice: Choice
) -> Layout:
    if len(content) > settings.PACK_BYTES:
        raise file_too_large()
    refuse_other_formats(content)
    if content.startswith(spreadsheet.SIGNATURES):
        return laid_out(spreadsheet.grid(content, warnings), choice, warnings)
    text = decoded(content, language, warnings)
    refuse_other_text(text)
    csv_file = file_name.lower().endswith(".csv")
    return laid_out(delimited.grid(text, choice, warnings, csv_file=csv_file), choice, warnings)
