"""Shows what would be read from a file, and its columns, so that the host can correct them."""

from msgspec import Struct

from games.packs.phrases import PackPhrase, checked
from games.packs.reading.any_file import layout_of
from games.packs.reading.columns import Layout
from games.packs.reading.drafts import drafts
from games.packs.reading.header import MOST_COLUMNS
from games.packs.reading.rows import Role
from games.packs.uploads import File
from games.packs.warnings_and_errors import Warnings, excerpt
from games.web.problems import Problem, ProblemDetails

CELLS_SHOWN = 3


class PackColumn(Struct, frozen=True):
    """A column that has something in it. `index` counts from 0, and `cells` are its first few."""

    index: int
    role: Role
    title: str | None
    cells: list[str]


class PackPreview(Struct, frozen=True):
    """`separator`, `header` and `columns` say how the file was read.

    `problem` is set only with `explain`. It is why the file would be refused, and then there are no
    phrases, and the columns' roles are a suggestion.
    """

    phrases: list[PackPhrase]
    warnings: list[str]
    language: str
    separator: str | None
    header: bool
    columns: list[PackColumn]
    problem: ProblemDetails | None


def preview(file: File) -> PackPreview:
    warnings, problem = Warnings(), None
    layout = layout_of(file.content, file.name, warnings, file.language, file.choice)
    try:
        phrases = checked(drafts(layout, warnings), file.language, warnings)
    except Problem as refusal:
        if not (file.fields.explain and layout.grid.rows):
            raise
        phrases, problem = [], refusal.details
    return PackPreview(
        phrases=phrases,
        warnings=warnings.listed(),
        language=file.language,
        separator=layout.grid.separator,
        header=bool(layout.titles),
        columns=_columns(layout),
        problem=problem,
    )


def _columns(layout: Layout) -> list[PackColumn]:
    cells: dict[int, list[str]] = {}
    for row in layout.body:
        for at, text in row.cells.items():
            cells.setdefault(at, []).append(text)
    return [
        PackColumn(
            index=at,
            role=layout.roles.get(at, "ignore"),
            title=excerpt(layout.titles[at]) if at in layout.titles else None,
            cells=list(map(excerpt, cells[at][:CELLS_SHOWN])),
        )
        for at in sorted(cells)
        if at < MOST_COLUMNS
    ]
