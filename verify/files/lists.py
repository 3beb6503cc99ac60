"""Tables that list the distances: one pair in each row, or SciPy's condensed order in one column or row."""

from itertools import takewhile

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, are_identifiers, is_counting, is_text, is_zero
from verify.files.checking import Grid
from verify.files.delimited import NOTE, Row, Table, skipped
from verify.files.reading import Reading, check_limit
from verify.files.shapes import condensed


def _is_title(row: Row) -> bool:
    is_pandas = row.cells[-1] == "0" and row.cells[0] in ("", "level_0", "index")  # its name for a nameless column
    return is_pandas or row.cells[0][:2] in ("#", "# ") or all(map(is_text, filter(None, row.cells[1:] or row.cells)))


def _split(rows: list[Row]) -> tuple[list[Row], list[Row], set[int]]:
    """The titles, the list, and the lines outside it."""
    before = list(takewhile(_is_title, rows))
    after = list(takewhile(lambda row: _is_title(row) and NOTE.match(row.at(0)), reversed(rows[len(before) :])))
    return before, rows[len(before) : len(rows) - len(after)], {row.line for row in before + after}


def condensed_grid(table: Table, reading: Reading) -> Grid | None:
    before, body, outside = _split(table.rows)
    widths, cells = {len(row.cells) for row in body}, [row.cells[-1] for row in body]
    headed = {len(row.cells) for row in before[-1:] if len(row.cells) == 2}
    if len(body) == 1 and len(body[0].cells) > 2 and not (before and is_zero(body[0].at(0)) or is_text(body[0].at(0))):
        cells = body[0].cells
    elif len(body) > 2 and is_counting([row.at(0) for row in body]) and max(widths | headed) == 2:
        cells = [row.at(1) for row in body]
        if table.delimiter == "," and all(map(str.isdigit, cells)) and not (reading.layout or headed):
            raise UsageError("ambiguous: decimal commas, or an index? For an index, give --layout condensed")
    elif widths != {1} or len(body) < 2:
        return None
    grid = condensed(cells, None, table.form)
    grid.notes, grid.heading = skipped("line", outside), " ".join(row.cells[-1] for row in before)
    grid.rivals = ["pairs"] if len(body) == 1 and len(cells) == 3 and are_identifiers(cells[:2]) else []
    return grid


def pairs_grid(table: Table, reading: Reading) -> Grid | None:
    before, body, outside = _split(table.rows)
    side = int(len(body) > 2 and len(body[0].cells) > 3 and is_counting([row.at(0) for row in body]))
    if not body or not (reading.layout or _names_pairs(body, side)):
        return None
    headers, column = [row for row in before if len(row.cells) > 2], reading.column or side + 3
    width = max(len(row.cells) for row in body + headers * (table.delimiter != " "))  # a heading may be several words
    if headers and width > column and not reading.column:  # Mash writes no header, and the distance first
        raise UsageError(f"columns {column} to {width} may hold the distances: choose one with --column N")
    if not side + 2 < column <= width:
        raise UsageError(f"line {body[0].line}: no column {column} follows the two labels")
    is_lower = len(body) > 1 and body[0].at(side + 1) == body[1].at(side + 1)  # b a, c a, c b, …
    labels = list(dict.fromkeys(row.at(side + end) for row in body for end in (is_lower, not is_lower)))
    check_limit(len(labels))
    if any(is_text(row.at(side)) and {row.at(side), row.at(side + 1)} & set(labels) for row in before):
        raise UsageError(f"line {before[-1].line}: a pair has no distance")
    index = {label: x for x, label in enumerate(labels)}
    cells, lines = [[""] * len(labels) for _ in labels], [[0] * len(labels) for _ in labels]
    grid = Grid(cells, labels, f"pairs in {table.form}", is_listed=True)
    grid.place = lambda x, y: f"line {line}" if (line := lines[x][y] or lines[y][x]) else "a pair"
    for row in body:
        x, y, cell = index[row.at(side)], index[row.at(side + 1)], row.at(column - 1)
        if cells[x][y] not in (cell, ""):
            grid.refuse(x, y, f"{cells[x][y]} here, but {cell} at line {row.line}")
        cells[x][y], lines[x][y] = cell, row.line
    grid.rows = [[cells[y][x] if cell in BLANKS else cell for y, cell in enumerate(row)] for x, row in enumerate(cells)]
    grid.notes = skipped("line", outside - {row.line for row in headers[-1:]})
    grid.notes += [f"The entries are those of column {column}."] * (width > side + 3)
    grid.heading = " ".join(cell for row in headers for cell in row.cells[column - 1 : reading.column] or row.cells[2:])
    return grid


def _names_pairs(body: list[Row], side: int) -> bool:
    """Whether two columns name the same points. A matrix of whole numbers may seem to, but is as wide as it is long."""
    first, second = ({row.at(side + end) for row in body} for end in (0, 1))
    widths = {len(row.cells) for row in body}
    if any(map(is_text, first)) and any(map(is_text, second)):
        return widths == {3} or bool(first & second) and max(widths) > 2
    is_square = len(body) < 5 and all(is_zero(row.at(x)) for x, row in enumerate(body[:3]))
    is_long = len(body) >= min(widths) + 2 * (max(widths) > 3) and min(widths) > 2 and bool(first & second)
    return is_long and not is_square and all(map(str.isdigit, first | second))
