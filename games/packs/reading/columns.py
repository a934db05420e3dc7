"""Decides what each column holds: as the host says, or as the header does, or by its place."""

from msgspec import Struct

from games.packs.reading import header
from games.packs.reading.bullets import are_markers, left_out_as_title
from games.packs.reading.rows import Choice, Grid, Role, Row
from games.packs.warnings_and_errors import Place, Warnings, excerpt
from games.sentences import Sentence, sentence


class Layout(Struct, frozen=True):
    grid: Grid
    header: Row | None
    body: list[Row]
    roles: dict[int, Role]
    """A column that has no role here is left out with a warning."""
    doubt: Sentence | None
    """If this is set, `roles` are only a suggestion, and the file is refused."""
    chosen: bool = False
    """Whether the host gave the roles."""

    def holding(self, role: Role) -> list[int]:
        titles = self.header.cells if self.header else {}
        found = (at for at in sorted(self.roles) if self.roles[at] == role)
        return sorted(found, key=lambda at: header.rank_of(titles.get(at, "")))


def laid_out(grid: Grid, choice: Choice, warnings: Warnings) -> Layout:
    top = _header(grid, choice, warnings)
    body = _below(top, grid.rows, warnings) if top else _without_title(grid, choice, warnings)
    if choice.columns:
        doubt = _overflow(body, len(choice.columns)) or _check_roles(choice.columns)
        return Layout(grid, top, body, dict(enumerate(choice.columns)), doubt, chosen=True)
    if top and len(top.cells) > 1 and set(map(header.kind_of, top.cells.values())) != {None}:
        roles, doubt = _by_title(top, warnings)
        if grid.separator in ("comma", "semicolon") and not grid.unwanted:
            doubt = doubt or _overflow(body, max(top.cells) + 1)
    else:
        roles, doubt = _by_place(body, grid)
    roles |= dict.fromkeys(grid.unwanted, "ignore")
    return Layout(grid, top, body, roles, grid.doubt or doubt)


def _header(grid: Grid, choice: Choice, warnings: Warnings) -> Row | None:
    if choice.header is False:
        return None
    found = grid.header or header.find(grid.rows)
    if choice.header:
        return found or next(iter(grid.rows), None)
    if found and not grid.doubt and not header.is_certain(found):
        # Translators: A header is the row that names the columns.
        warnings.add(sentence("Row {row}: “{text}” was taken for a header.", **found.cited))
    return found


def _below(top: Row, rows: list[Row], warnings: Warnings) -> list[Row]:
    start = rows.index(top)
    for row in rows[:start]:
        warnings.add(
            sentence("Row {row}: “{text}” was left out, being above the header.", **row.cited)
        )
    return [row for row in rows[start:] if row.cells != top.cells]


def _without_title(grid: Grid, choice: Choice, warnings: Warnings) -> list[Row]:
    """Leaves out the first row if it alone has only one cell."""
    rows = grid.rows
    narrow = [at for at, row in enumerate(rows) if len(row.cells) == 1]
    if len(rows) > 3 and narrow == [0] and choice.header is None:
        warnings.add(left_out_as_title(Place(rows[0].number), rows[0].first))
        return rows[1:]
    return rows


def _by_title(top: Row, warnings: Warnings) -> tuple[dict[int, Role], Sentence | None]:
    kinds = {at: header.kind_of(title) for at, title in top.cells.items()}
    roles: dict[int, Role] = {at: kind for at, kind in kinds.items() if kind in ("alias", "clue")}
    best = next((kind for kind in header.PHRASE_KINDS if kind in kinds.values()), None)
    phrases = [at for at, kind in kinds.items() if kind == best][: None if best else 1]
    titles = [excerpt(top.cells[at]) for at in phrases]
    if not phrases:
        # Translators: Keep “phrase” in English, because the site looks for it.
        return roles, sentence(
            "Row {row} is a header, but no column is named “phrase”.", row=top.number
        )
    if len(phrases) > 1 and (roles or not all(map(header.rank_of, titles))):
        return roles | {phrases[0]: "phrase"}, sentence(
            "Row {row} names two columns that could hold the phrases, "
            "“{first}” and “{second}”. Rename one.",
            row=top.number,
            first=titles[0],
            second=titles[1],
        )
    if not best:
        warnings.add(sentence("The phrases were taken from the column “{title}”.", title=titles[0]))
    return roles | dict.fromkeys(phrases, "phrase"), None


def _by_place(body: list[Row], grid: Grid) -> tuple[dict[int, Role], Sentence | None]:
    """The first column holds the phrases, after any numbering, and the others hold clues."""
    used = sorted({at for row in body for at in row.cells} - grid.unwanted)
    wide = [row for row in body if len(row.cells.keys() - grid.unwanted) > 1]
    if not wide:
        return dict.fromkeys(used, "phrase"), None
    roles: dict[int, Role] = {}
    mostly = len(wide) > len(body) / 2
    if mostly and are_markers([row.cells.get(used[0], "") for row in wide]):
        roles[used.pop(0)] = "ignore"
    roles |= dict.fromkeys(used, "clue")
    roles[used[0]] = "phrase"
    if len(used) == 1 or (len(used) == 2 and grid.cards and mostly):
        return roles, None
    row = max(wide, key=lambda row: len(row.cells))
    first, second, *_ = (excerpt(text) for at, text in row.cells.items() if at not in grid.unwanted)
    return roles, sentence(
        "Row {row} has both “{first}” and “{second}”, and no header says what they are. "
        "Say what each column holds.",
        row=row.number,
        first=first,
        second=second,
    )


def _check_roles(roles: list[Role]) -> Sentence | None:
    """Several columns can hold phrases only if no alias or clue has to be matched with one."""
    phrases = roles.count("phrase")
    if phrases == 1 or (phrases and {"alias", "clue"}.isdisjoint(roles)):
        return None
    return sentence("Choose one column for the phrases.")


def _overflow(body: list[Row], width: int) -> Sentence | None:
    if not (row := next((row for row in body if max(row.cells) >= width), None)):
        return None
    return sentence(
        "Row {row} has more cells than there are columns, from “{first}” to “{last}”. Put "
        "quotation marks around any text that has the separator in it, or name the extra column.",
        row=row.number,
        first=excerpt(row.first),
        last=excerpt(row.cells[max(row.cells)]),
    )
