"""Rows that leave out a triangle or the diagonal, put back in their places."""

from math import inf, isqrt

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, is_number
from verify.files.checking import Grid, diagonal_noise
from verify.files.delimited import trimmed
from verify.files.reading import PLAIN, check_limit


def condensed(cells: list[str], labels: list[str] | None, form: str) -> Grid:
    size = (1 + isqrt(1 + 8 * len(cells))) // 2
    check_limit(size)
    if size * (size - 1) != 2 * len(cells):
        raise UsageError(f"{len(cells)} entries are not one for each pair: is one missing, or the first a heading?")
    starts = [x * (2 * size - x - 1) // 2 for x in range(size + 1)]
    rows = [[""] * (x + 1) + cells[starts[x] : starts[x + 1]] for x in range(size)]
    return Grid(rows, labels, f"condensed {form}", lambda x, y: f"entry {starts[min(x, y)] + abs(y - x)}")


def aligned(grid: Grid, may_grow: bool = False, top: float = 0, is_strict: bool = False) -> Grid:
    """A triangle without its diagonal `may_grow` by the empty row that it left out. A diagonal holds 0 or `top`."""
    rows, place, width = list(map(trimmed, grid.rows)), grid.place, len(grid.rows[0])
    count, added, shifts = len(rows), 0, [0] * (len(rows) + 1)
    filled = rows if rows[-1] else rows[:-1]
    starts = [next((y for y, cell in enumerate(row) if cell not in BLANKS), 0) for row in filled]
    is_upper = filled and all(len(row) - starts[x] == len(filled) - x for x, row in enumerate(filled))
    if all(len(row) == x + 1 for x, row in enumerate(rows)):
        added = is_strict or may_grow and _lacks_diagonal(rows[-1], [row[-1] for row in rows], top)
    elif is_upper and (not any(starts) or may_grow and starts == list(range(starts[0], starts[0] + len(starts)))):
        edge = [row[start] for row, start in zip(filled, starts, strict=True)]
        lacking = bool(starts[0]) or (may_grow or not rows[-1]) and _lacks_diagonal(rows[0], edge, top)
        shifts[: len(starts)] = [x + lacking - start for x, start in enumerate(starts)]
        rows = [[""] * shifts[x] + row for x, row in enumerate(filled)] + [[]] * (lacking or not rows[-1])
    grid.rows = [[]] * added + rows
    grid.place = lambda x, y: place(min(max(x - added, 0), count - 1), y - shifts[x])
    grid.has_grown = len(grid.rows) > count
    if width + shifts[0] > len(grid.rows) and grid.is_upper():  # marks for missing values end the first row
        raise UsageError(f"{grid.place(0, len(grid.rows))}: the distance is missing")
    return grid


def _lacks_diagonal(longest: list[str], edge: list[str], top: float) -> bool:
    """Whether a triangle's long edge holds distances."""

    def values(cells: list[str]) -> list[float]:
        pointed = (cell.replace(",", ".") for cell in cells if is_number(cell))
        return [float(cell) if PLAIN.fullmatch(cell) else inf for cell in pointed]

    noise = diagonal_noise(max(values(longest), default=0))
    return all(any(abs(value - middle) > noise for value in values(edge)) for middle in (0, top))
