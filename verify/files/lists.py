"""Tables that list the distances: one pair in each row, or SciPy's condensed order in one column or row."""

import re
from itertools import takewhile
from math import isqrt

from verify.claims.scope import UsageError
from verify.files.cells import is_counting, is_text, is_zero, quoted
from verify.files.delimited import Row, Table, skipped
from verify.files.grid import Grid, Matrix, checked
from verify.files.limits import check_points
from verify.files.reading import Reading
from verify.files.shapes import condensed

ALIKE = re.compile(r"simil|ident|correl|(?<![a-z])(sim|corr?|(fast|ortho)?a[na]i[mb]?)(?![a-z])", re.I)
DISTANCE = re.compile(r"(.*[\W_])?dist(ance)?s?( ?\(.*\))?", re.I)


def _is_title(row: Row) -> bool:
    is_pandas = row.cells[-1] == "0" and row.cells[0] in ("", "level_0", "index")  # its name for a nameless column
    return is_pandas or row.cells[0][:2] in ("#", "# ") or all(map(is_text, filter(None, row.cells[1:] or row.cells)))


def _split(rows: list[Row]) -> tuple[list[Row], list[Row], list[int]]:
    """The titles, the list, and the lines outside it. A note below starts with # or a word and a colon."""
    before = list(takewhile(_is_title, rows))
    body, outside = rows[len(before) :], [row.line for row in before]
    while body and _is_title(body[-1]) and re.match(r"#|\w+:( |$)", body[-1].cells[0]):
        outside.insert(len(before), body.pop().line)
    return before, body, outside


def read_condensed(table: Table, reading: Reading) -> Matrix | None:
    before, body, outside = _split(table.rows)
    widths, cells = {len(row.cells) for row in body}, [row.cells[-1] for row in body]
    headed = {len(row.cells) for row in before[-1:] if not row.cells[0]}
    if len(body) == 1 and len(body[0].cells) > 2 and not (before and is_zero(body[0].at(0)) or is_text(body[0].at(0))):
        cells = body[0].cells
    elif len(body) > 2 and is_counting([row.cells[0] for row in body]) and max(widths | headed) == 2:
        cells = [row.at(1) for row in body]
        if table.delimiter == "," and all(map(str.isdigit, cells)) and not (reading.layout or _header(before, 2, 0)):
            raise UsageError("ambiguous: decimal commas, or an index? For an index, give --layout condensed")
    elif widths != {1} or len(body) < 2:
        return None
    elif cells[0] == "0" and isqrt(8 * len(cells) - 7) ** 2 == 8 * len(cells) - 7:  # one too many: a pandas heading
        cells, outside = cells[1:], sorted([*outside, body[0].line])
    grid = condensed(cells, None, table.form)
    grid.notes, grid.doubt = skipped("line", outside), _doubt(" ".join(row.cells[-1] for row in before))
    return checked(grid, reading, table.delimiter)


def read_pairs(table: Table, reading: Reading) -> Matrix | None:
    before, body, outside = _split(table.rows)
    side = int(len(body) > 2 and len(body[0].cells) > 3 and is_counting([row.at(0) for row in body]))
    if not body or not (reading.layout or _names_pairs(body, side)):
        return None
    width = max(len(row.cells) for row in (*body, *before * (table.delimiter != " ")))
    header = _header(before, width, side) or [""] * width
    is_headed = any(len(row.cells) > 2 for row in before)  # perhaps by headings that do not line up
    column = reading.column or _only_column(header, side, is_headed)
    if not side + 2 < column <= width:
        raise UsageError(f"line {body[0].line}: no column {column} follows the two labels")
    is_lower = len(body) > 1 and body[0].at(side + 1) == body[1].at(side + 1)  # b a, c a, c b, …
    labels = list(dict.fromkeys(row.at(side + end) for row in body for end in (is_lower, not is_lower)))
    check_points(len(labels))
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
    grid.notes = skipped("line", sorted({*outside} - {row.line for row in before if row.cells[-2:] == header[-2:]}))
    grid.notes += [f"The entries are those of column {column}."] * (width > side + 3)
    grid.doubt = _doubt(header[column - 1] or " ".join(cell for row in before for cell in row.cells[2:]))
    return checked(grid, reading, table.delimiter)


def _header(before: list[Row], width: int, side: int) -> list[str]:
    """The last row with a heading for each column. R has none for its row numbers."""
    rows = (row.cells[row.cells[0] == "#" and len(row.cells) > width :] for row in reversed(before))
    return next((["", *cells][-width:] for cells in rows if len(cells) in (width, width - side)), [])


def _doubt(heading: str) -> str:
    return f"the column is called {quoted(heading)}" if ALIKE.search(heading) and "dis" not in heading.lower() else ""


def _names_pairs(body: list[Row], side: int) -> bool:
    """Whether two columns name the same points. A matrix of whole numbers may seem to, but is as wide as it is long."""
    first, second = ({row.at(side + end) for row in body} for end in (0, 1))
    widths = {len(row.cells) for row in body}
    if any(map(is_text, first)) and any(map(is_text, second)):
        return widths == {3} or bool(first & second) and max(widths) > 2
    is_square = len(body) < 5 and all(is_zero(row.at(x)) for x, row in enumerate(body[:3]))
    is_long = len(body) >= min(widths) + 2 * (max(widths) > 3) and min(widths) > 2
    return is_long and not is_square and bool(first & second) and all(map(str.isdigit, first | second))


def _only_column(header: list[str], side: int, is_headed: bool) -> int:
    """Without a header it is the next after the labels, as Mash and BLAST write it."""
    others = list(range(side + 3, len(header) + 1))
    named = [column for column in others if DISTANCE.fullmatch(header[column - 1])] or others
    if len(named) > 1 and is_headed:
        raise UsageError(f"columns {', '.join(map(str, named))} may hold the distances: choose one with --column N")
    return named[0] if named else side + 3
