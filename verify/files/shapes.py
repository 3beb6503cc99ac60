"""Rows that leave out a triangle or the diagonal, put back in their places."""

from math import inf, isqrt

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, PLAIN, is_number
from verify.files.grid import Grid, diagonal_noise
from verify.files.limits import check_points


def trimmed(row: list[str]) -> list[str]:
    while row and row[-1] in BLANKS:
        row.pop()
    return row


def condensed(cells: list[str], labels: list[str] | None, form: str) -> Grid:
    size = (1 + isqrt(1 + 8 * len(cells))) // 2
    check_points(size)
    if size * (size - 1) != 2 * len(cells):
        raise UsageError(f"{len(cells)} entries are not one for each pair of some number of points")
    starts = [x * (2 * size - x - 1) // 2 for x in range(size + 1)]
    rows = [[""] * (x + 1) + cells[starts[x] : starts[x + 1]] for x in range(size)]
    return Grid(rows, labels, f"condensed {form}", lambda x, y: f"entry {starts[min(x, y)] + abs(y - x)}")


def aligned(grid: Grid, may_grow: bool = False, top: float = 0) -> Grid:
    """With `may_grow`, a triangle without its diagonal may have left out its empty row. A diagonal holds 0 or `top`."""
    if not grid.rows:
        raise UsageError("it holds no distances")
    place, count, width = grid.place, len(grid.rows), len(grid.rows[0])
    grid.rows, added, shifts = _moved([trimmed(list(row)) for row in grid.rows], may_grow, top)
    grid.place = lambda x, y: place(min(max(x - added, 0), count - 1), y - shifts[x])
    grid.has_grown = len(grid.rows) > count
    if width + shifts[0] > len(grid.rows) and grid.is_upper():  # marks for missing values end the first row
        raise UsageError(f"{grid.place(0, len(grid.rows))}: the distance is missing")
    return grid


def _moved(rows: list[list[str]], may_grow: bool, top: float) -> tuple[list[list[str]], int, list[int]]:
    """The rows of a square, how many were added on top, and how far each moved right."""
    count, lengths = len(rows), [len(row) for row in rows]
    still = [0] * (count + 1)
    if lengths == list(range(1, count + 1)):
        added = int(may_grow and _lacks_diagonal(rows[-1], [row[-1] for row in rows], top))
        return [[]] * added + rows, added, still
    if lengths == list(range(count - 1, -1, -1)) and _lacks_diagonal(rows[0], [row[0] for row in rows[:-1]], 0):
        shifts = list(range(1, count + 1))
    elif lengths == list(range(count, 0, -1)):
        lacking = may_grow and _lacks_diagonal(rows[0], [row[0] for row in rows], top)
        shifts = [x + lacking for x in range(count)]
    elif may_grow and all(_starts_at(row, x + 1) and len(row) == count + 1 for x, row in enumerate(rows)):
        return [*rows, []], 0, still
    elif may_grow and all(_starts_at(row, x) and len(row) == count for x, row in enumerate(rows)):
        shifts = [int(_lacks_diagonal(rows[0], [row[x] for x, row in enumerate(rows)], top))] * count
    else:
        return rows, 0, still
    moved = [[""] * shift + row for shift, row in zip(shifts, rows, strict=True)]
    return moved + [[]] * (len(moved[0]) - count), 0, [*shifts, 0]


def _starts_at(row: list[str], column: int) -> bool:
    return len(row) > column and row[column] not in BLANKS and BLANKS.issuperset(row[:column])


def _lacks_diagonal(longest: list[str], edge: list[str], top: float) -> bool:
    """Whether a triangle's long edge holds distances."""

    def values(cells: list[str]) -> list[float]:
        pointed = (cell.replace(",", ".") for cell in cells if is_number(cell))
        return [float(cell) if PLAIN.fullmatch(cell) else inf for cell in pointed]

    noise = diagonal_noise(max(values(longest), default=0))
    return all(any(abs(value - middle) > noise for value in values(edge)) for middle in (0, top))
