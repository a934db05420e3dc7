"""Decides what each column holds: as the host says, or as the header does, or by its place."""

from msgspec import Struct

from games.packs.reading import header
from games.packs.reading.bullets import are_markers, left_out_as_title
from games.packs.reading.rows import Choice, Grid, Role, Row
from games.packs.warnings_and_errors import Warnings, excerpt
from games.sentences import Sentence, sentence

Roles = dict[int, Role]


class Layout(Struct, frozen=True):
    grid: Grid
    titles: dict[int, str]
    body: list[Row]
    roles: Roles
    """A column that has no role here is left out with a warning."""
    doubt: Sentence | None
    """If this is set, `roles` are only a suggestion, and the file is refused."""
    named: bool
    """Whether the host or a header has said what the columns hold."""


def laid_out(grid: Grid, choice: Choice, warnings: Warnings) -> Layout:
    top, body = _header_and_body(grid, choice.header, warnings)
    titles = top.cells if top else {}
    if choice.columns:
        roles = dict(enumerate(choice.columns))
        doubt = _overflow(body, len(roles)) or _no_column_of_phrases(roles)
        return Layout(grid, titles, body, roles, doubt, named=True)
    if top and len(titles) > 1 and any(map(header.kind_of, titles.values())):
        roles, doubt = _by_title(top, warnings)
        if grid.separator in ("comma", "semicolon"):
            doubt = doubt or _overflow(body, max(titles) + 1)
    else:
        roles, doubt = _by_place(body, grid)
    return Layout(grid, titles, body, roles, grid.doubt or doubt, named=len(titles) > 1)


def _header_and_body(
    grid: Grid, wanted: bool | None, warnings: Warnings
) -> tuple[Row | None, list[Row]]:
    rows = grid.rows
    if wanted is False or not rows:
        return None, rows
    wanted = wanted or grid.has_header
    if not (top := header.find(rows) or (rows[0] if wanted else None)):
        if len(rows) > 3 and [row for row in rows if len(row.cells) == 1] == rows[:1]:
            warnings.add(left_out_as_title(rows[0].number, rows[0].first))
            return None, rows[1:]
        return None, rows
    if not (wanted or header.is_certain(top)):
        # Translators: A header is the row that names the columns.
        warnings.add(sentence("Row {row}: “{text}” was taken for a header.", **top.cited))
    for row in rows[: rows.index(top)]:
        warnings.add(left_out_as_title(row.number, row.first))
    return top, [row for row in rows[rows.index(top) :] if row.cells != top.cells]


def _by_title(top: Row, warnings: Warnings) -> tuple[Roles, Sentence | None]:
    kinds = {at: header.kind_of(title) for at, title in top.cells.items()}
    best = next((kind for kind in header.PHRASE_KINDS if kind in kinds.values()), None)
    phrases = [at for at, kind in kinds.items() if kind == best][: None if best else 1]
    roles: Roles = {at: kind for at, kind in kinds.items() if kind in ("alias", "clue")}
    roles |= dict.fromkeys(phrases, "phrase")
    if len(phrases) != 1:
        # Translators: Keep “phrase” in English, because the site looks for it.
        return roles, sentence(
            "Row {row} is a header, but does not have exactly one column named “phrase”. "
            "Say what each column holds.",
            row=top.number,
        )
    if not best:
        title = excerpt(top.cells[phrases[0]])
        warnings.add(sentence("The phrases were taken from the column “{title}”.", title=title))
    return roles, None


def _by_place(body: list[Row], grid: Grid) -> tuple[Roles, Sentence | None]:
    """The first column holds the phrases, after any numbering, and the others hold clues."""
    used = sorted({at for row in body for at in row.cells})
    if not (wide := [row for row in body if len(row.cells) > 1]):
        return dict.fromkeys(used, "phrase"), None
    roles: Roles = dict.fromkeys(used, "clue")
    mostly = len(wide) > len(body) / 2
    if mostly and are_markers([row.cells.get(used[0], "") for row in wide]):
        roles[used.pop(0)] = "ignore"
    roles[used[0]] = "phrase"
    if len(used) == 1 or (len(used) == 2 and grid.cards and mostly):
        return roles, None
    row = max(wide, key=lambda row: len(row.cells))
    first, second, *_ = map(excerpt, row.cells.values())
    return roles, sentence(
        "Row {row} has both “{first}” and “{second}”, and no header says what they are. "
        "Say what each column holds.",
        row=row.number,
        first=first,
        second=second,
    )


def _no_column_of_phrases(roles: Roles) -> Sentence | None:
    """Several columns can hold phrases only if no alias or clue has to be matched with one."""
    phrases = list(roles.values()).count("phrase")
    if phrases == 1 or (phrases and {"alias", "clue"}.isdisjoint(roles.values())):
        return None
    return sentence("Choose one column for the phrases.")


def _overflow(body: list[Row], width: int) -> Sentence | None:
    if not (row := next((row for row in body if max(row.cells) >= width), None)):
        return None
    return sentence(
        "Row {row} has more cells than there are columns, from “{text}” on. Put quotation "
        "marks around any text that has the separator in it, or name the extra column.",
        **row.cited,
    )
