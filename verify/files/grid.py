"""From rows of cells to a checked matrix. Every format ends here, so each fault has one message."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, PLAIN, approximate, plain, quoted, significant_digits
from verify.files.limits import check_points
from verify.logic import Number, exact
from verify.objects import Dissimilarity

if TYPE_CHECKING:
    from numpy.typing import NDArray

DOUBLE_NOISE, SINGLE_NOISE = 1e-10, 1e-6  # relative; distances from dot products lose a few digits
DIAGONAL_NOISE = 1e-15
TOTALS_NOISE = 1e-2  # a spreadsheet sums the numbers before it rounds them


@dataclass(frozen=True, eq=False, repr=False)
class Matrix:
    """A file's points and distances. `texts` and `floats` are in SciPy's condensed order."""

    labels: list[str]
    texts: list[str]
    floats: NDArray[Any]
    layout: str
    notes: list[str]

    def dissimilarity(self) -> Dissimilarity:
        """The exact numbers that the file spells."""
        return Dissimilarity(self.texts)

    def text(self, x: int, y: int) -> str:
        x, y = sorted((x, y))
        return "0" if x == y else self.texts[x * (2 * len(self.labels) - x - 3) // 2 + y - 1]

    def entry(self, x: int, y: int) -> Number:
        """One exact distance, without the cost of them all."""
        return exact(self.text(x, y))

    def __repr__(self) -> str:
        return f"<Matrix of {len(self.labels)} points: {self.layout}>"


@dataclass
class Grid:
    """`rows[x][y]` is the cell for x and y. Short rows end in blanks. `place` says where a cell is in the file."""

    rows: list[list[str]]
    labels: Sequence[str] | None
    form: str
    place: Callable[[int, int], str] = lambda x, y: f"row {x + 1}, column {y + 1}"
    mark: str = "."
    notes: list[str] = field(default_factory=list)

    def where(self, x: int, y: int) -> str:
        names = f" ({quoted(self.labels[x])} to {quoted(self.labels[y])})" if self.labels else ""
        return self.place(x, y) + names

    def refuse(self, x: int, y: int, problem: str) -> NoReturn:
        raise UsageError(f"{self.where(x, y)}: {problem}")


def checked(grid: Grid) -> Matrix:
    try:
        return _matrix(grid)
    except UsageError as error:  # what was skipped may be the cause
        raise UsageError(str(error) + "".join(f" ({note})" for note in grid.notes)) from None


def _matrix(grid: Grid) -> Matrix:
    import numpy as np

    size = len(grid.rows)
    check_points(size)
    if not size:
        raise UsageError("it holds no distances")
    labels = _labels(grid)
    values, notes = _values(grid), list(grid.notes)
    above = np.triu(np.ones((size, size), bool), 1)
    given = ~np.isnan(values)
    filled = given & (values != 0)
    has_upper, has_lower = (filled & above).any(), (filled & above.T).any()
    if size == 2 and given[0, 1] and given[1, 0]:  # one zero is too little to be a triangle's padding
        has_upper = has_lower = True
    if not has_upper and not has_lower:
        has_upper, has_lower = (given & above).any(), (given & above.T).any() or not (given & above).any()
    used = (above & has_upper) | (above.T & has_lower)

    def refuse_first(faults: NDArray[Any], problem: str) -> None:
        if faults.any():
            x, y = divmod(int(faults.argmax()), size)
            grid.refuse(x, y, problem.format(grid.rows[x][y] if given[x, y] else ""))

    noise = DIAGONAL_NOISE * min(1.0, values[filled].max(initial=0))
    diagonal = np.eye(size, dtype=bool) & filled
    refuse_first(diagonal & (abs(values) > noise), "the diagonal holds {}, not 0: are these distances?")
    if has_upper and size > 2 and not given[:, -1].any():
        grid.refuse(0, size - 1, "the distance is missing, like its whole column: add that, or remove a row of totals")
    refuse_first(used & ~given, "the distance is missing")
    refuse_first(used & (values < 0), "the distance {} is negative")
    if size > 3 and not given[-1, -1]:
        others, last = np.nan_to_num(values[:-1, :-1]), values[:-1, -1] if has_upper else values[-1, :-1]
        if any(np.allclose(others.sum(axis), last, rtol=TOTALS_NOISE, atol=0) for axis in (0, 1)):
            grid.refuse(size - 1, size - 1, "the last point looks like totals: remove it, or write 0 here")
    if diagonal.any():
        notes.append("The diagonal differs from 0 by rounding, and was read as 0.")
    if has_upper and has_lower and _differs_by_rounding(grid):
        notes.append("The two triangles differ by rounding. The upper one was read.")
    refuse_first(used & (values == 0), "the distance between two different points is 0: remove one of them")
    rows = grid.rows
    texts = [rows[x][y] if has_upper else rows[y][x] for x in range(size) for y in range(x + 1, size)]
    shape = "square" if has_upper == has_lower or size == 1 else "upper triangle" if has_upper else "lower triangle"
    layout = f"{grid.form}, {shape}, {'labelled' if grid.labels else 'no labels'}"
    return Matrix(labels, texts, (values if has_upper else values.T)[above], layout, notes)


def _labels(grid: Grid) -> list[str]:
    if grid.labels is None:
        return [str(x) for x in range(len(grid.rows))]
    if len(grid.labels) != len(grid.rows):
        raise UsageError(f"there are {len(grid.labels)} labels for {len(grid.rows)} points")
    seen: dict[str, int] = {}
    for x, label in enumerate(grid.labels):
        if not label:
            raise UsageError(f"point {x + 1} has no label")
        if seen.setdefault(label, x) != x:
            raise UsageError(f"the label {quoted(label)} is repeated: it names points {seen[label] + 1} and {x + 1}")
    return list(grid.labels)


def _values(grid: Grid) -> NDArray[Any]:
    """The cells as floats, with NaN for a blank. Rewrites each cell in plain form."""
    import numpy as np

    size = len(grid.rows)
    values = np.full((size, size), np.nan)
    for x, row in enumerate(grid.rows):
        if len(row) > size:
            raise UsageError(
                f"{grid.place(x, size)}: a row of {len(row)} entries, but {size} rows: not a square. "
                "Is a row missing, or does the last column hold totals?"
            )
        if grid.mark == "." and all(map(PLAIN.fullmatch, row)):
            values[x, : len(row)] = list(map(float, row))
            continue
        for y, cell in enumerate(row):
            if cell in BLANKS:
                continue
            pointed = cell if grid.mark == "." else "" if "." in cell else cell.replace(",", ".")
            try:
                row[y] = pointed if PLAIN.fullmatch(pointed) else plain(cell, grid.mark)
            except ValueError as error:
                grid.refuse(x, y, str(error))
            values[x, y] = approximate(row[y])
    return values


def _differs_by_rounding(grid: Grid) -> bool:
    """Whether the triangles differ at all. Refuses a difference that floating point does not explain."""
    rows, differs = grid.rows, False
    for x, row in enumerate(rows):
        for y in range(x + 1, len(rows)):
            a, b = row[y], rows[y][x]
            if a == b:
                continue
            first, second = approximate(a), approximate(b)
            if first == second and (differs and significant_digits(a) >= 12 or exact(a) == exact(b)):
                continue
            gap, digits = abs(first - second) / max(first, second), max(map(significant_digits, (a, b)))
            if not (
                (digits >= 12 and gap <= DOUBLE_NOISE)
                or (digits >= 7 and gap <= SINGLE_NOISE and is_single(first) and is_single(second))
            ):
                grid.refuse(x, y, f"not symmetric: {a} here, but {b} at {grid.place(y, x)}")
            differs = True
    return differs


def is_single(value: float) -> bool:
    """Whether this is a 32-bit float, or how one prints."""
    import numpy as np

    return abs(value) < 1e38 and value in (float(np.float32(value)), float(str(np.float32(value))))
