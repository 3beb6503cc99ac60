"""From rows of cells to a checked matrix. Every format ends here, so each fault has one message."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from typing import TYPE_CHECKING, Any, NoReturn

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, PLAIN, approximate, decimal_mark, is_zero, plain, quoted, significant_digits
from verify.files.limits import check_points
from verify.files.reading import Reading
from verify.logic import Number, exact
from verify.objects import Dissimilarity

if TYPE_CHECKING:
    from numpy.typing import NDArray

DOUBLE_NOISE, SINGLE_NOISE = 1e-10, 1e-6  # relative; distances from dot products lose a few digits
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
    notes: list[str] = field(default_factory=list)
    has_grown: bool = False  # its long edge was taken for distances, and not for the diagonal
    is_listed: bool = False  # each pair stands in either triangle, and no 0 is padding
    doubt: str = ""  # why these may be similarities

    def is_upper(self) -> bool:
        """Only in an upper triangle does the last point's row hold no distance."""
        return len(self.rows) > 1 and all(cell in BLANKS or is_zero(cell) for cell in self.rows[-1])

    def refuse(self, x: int, y: int, problem: str) -> NoReturn:
        names = f" ({quoted(self.labels[x])} to {quoted(self.labels[y])})" if self.labels else ""
        raise UsageError(f"{self.place(x, y)}{names}: {problem}")


def diagonal_noise(largest: float) -> float:
    """A square root makes 1.5e-8 of an error in the last digit."""
    return min(1e-5 * abs(largest), 1e-3)


def checked(grid: Grid, reading: Reading, delimiter: str = ",") -> Matrix:
    try:
        return _matrix(grid, reading, decimal_mark(grid.rows, delimiter, grid.place))
    except UsageError as error:  # what was skipped may be the cause
        raise UsageError(str(error) + "".join(f" ({note})" for note in grid.notes)) from None


def _matrix(grid: Grid, reading: Reading, mark: str) -> Matrix:
    import numpy as np

    rows, size = grid.rows, len(grid.rows)
    check_points(size)
    labels, values, notes = _labels(grid), _values(grid, mark), list(grid.notes)
    for x, y in np.argwhere(np.isnan(values) & ~np.isnan(values.T)) if grid.is_listed else ():
        rows[x][y], values[x, y] = rows[y][x], values[y, x]
    above, diagonal, given = np.triu(np.ones((size, size), bool), 1), np.eye(size, dtype=bool), ~np.isnan(values)
    filled = given & (values != 0)
    has_upper, has_lower = (filled & above).any(), (filled & above.T).any()
    if grid.is_listed or size == 2 and given[0, 1] and given[1, 0]:  # one zero is too little to be padding
        has_upper = has_lower = True
    if not has_upper and not has_lower:
        has_upper, has_lower = (given & above).any(), (given & above.T).any() or not (given & above).any()
    used = (above & has_upper) | (above.T & has_lower)

    def refuse_first(faults: NDArray[Any], problem: str) -> None:
        for x, y in np.argwhere(faults)[:1]:
            grid.refuse(x, y, problem.format(rows[x][y] if given[x, y] else ""))

    noise = diagonal_noise(values[given].max(initial=0))
    top = next((top for top in (1, 100) if (abs(values.diagonal() - top) <= noise).all()), 0)
    if top and reading.distances:
        notes.append(f"The diagonal holds {top}, and was left out.")
    else:
        advice = f"not {reading.top:g}: give --similarity {top or 'TOP'} if these are similarities"
        refuse_first(diagonal & (abs(values - reading.top) > noise), "the diagonal holds {}, " + advice)
        if (diagonal & given & (values != reading.top)).any():
            notes.append(f"The diagonal differs from {reading.top:g} by rounding, and was read as {reading.top:g}.")
    if has_upper and size > 2 and not given[:, -1].any() and not grid.is_listed:
        grid.refuse(0, size - 1, "the distance is missing, like its whole column: add that, or remove a row of totals")
    refuse_first(used & ~given, "the distance is missing")
    if given.diagonal().any() and not grid.is_listed:  # in a row that lost a cell, the diagonal's 0 has moved left
        moved = np.diag(~given.diagonal() & np.append(False, values.diagonal(-1) == 0))
        refuse_first(moved, "the row ends early: is a distance missing?")
    if size > 3 and not given[-1, -1] and not grid.is_listed and not grid.form.startswith("condensed"):
        others, last = np.nan_to_num(values[:-1, :-1]), values[:-1, -1] if has_upper else values[-1, :-1]
        if last.all() and any(np.allclose(others.sum(axis), last, rtol=TOTALS_NOISE, atol=0) for axis in (0, 1)):
            grid.refuse(size - 1, size - 1, "the last point looks like totals: remove it, or write 0 here")
    if has_upper and has_lower and _differs_by_rounding(grid, noise):
        notes.append("The two triangles differ by rounding. The upper one was read.")
    texts = [rows[x][y] if has_upper else rows[y][x] for x in range(size) for y in range(x + 1, size)]
    upper = values if has_upper else values.T
    if not reading.distances and not given.diagonal().any() and size > 1:
        _check_doubts(grid, reading, upper[above], upper.diagonal(1))
    problem = "the distance {} is negative"
    if reading.top:
        texts = [_complement(str(reading.similarity), text) for text in texts]
        upper[above], problem = list(map(approximate, texts)), f"the similarity {{}} is above {reading.similarity}"
        notes.append(f"Each distance is {reading.similarity} minus the similarity.")
    refuse_first((above if has_upper else above.T) & (values < 0), problem)
    floats = upper[above]
    shape = "square" if has_upper == has_lower or size == 1 else "upper triangle" if has_upper else "lower triangle"
    return Matrix(labels, texts, floats, f"{grid.form}, {shape}, {'labelled' if grid.labels else 'no labels'}", notes)


def _check_doubts(grid: Grid, reading: Reading, floats: NDArray[Any], edge: NDArray[Any]) -> None:
    """Without a diagonal, the entries may be similarities, and the long edge a diagonal after all."""
    top, first = round(float(floats.max()), 9), floats[: len(edge)].tolist()
    twins = [a == b for a, b, gap in zip([0, *first], first, edge, strict=False) if gap == 0]  # as seen from point 0
    similar = f"Give --similarity {100 if top > 1 else 1} or --distances"
    if grid.has_grown and top in (1, 100) and floats.min() < min(edge.min(), top - 1e-9) > 0.99 * top:
        raise UsageError(f"ambiguous: similarities with {top:g} on the diagonal? {similar}")
    from_0, from_1 = list(range(len(edge))), list(range(1, len(edge) + 1))
    is_counting = len(edge) > 1 and from_0 in (edge.tolist(), first) or len(edge) > 2 and first == from_1
    if grid.has_grown and not grid.labels and is_counting:
        raise UsageError("ambiguous: 1, 2, … may be labels. Start labels with a letter, or give --distances")
    if reading.top:
        return
    if 2 * len(twins) > len(edge) and not all(twins) and not grid.is_listed:
        raise UsageError("ambiguous: the long edge is mostly 0. Make it a diagonal of zeros, or give --distances")
    if 0 < top <= 100 and floats[floats != 0].min() >= 70:
        raise UsageError(f"ambiguous: no diagonal, and entries from 70 to 100, like percent identities. {similar}")
    if grid.doubt:
        raise UsageError(f"ambiguous: {grid.doubt}. {similar}")


def _complement(top: str, text: str) -> str:
    """Exact, and a decimal stays one, since its digits show how it was rounded."""
    return str(exact(top) - exact(text) if "/" in text else Context(prec=999).subtract(Decimal(top), Decimal(text)))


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


def _values(grid: Grid, mark: str) -> NDArray[Any]:
    """The cells as floats, with NaN for a blank. Rewrites each cell in plain form."""
    import numpy as np

    size = len(grid.rows)
    values = np.full((size, size), np.nan)
    for x, row in enumerate(grid.rows):
        if len(row) > size:
            raise UsageError(
                f"{grid.place(x, size)}: a row of {len(row)} entries, but {size} rows: not a square. "
                "Is a row missing, or does the last column hold totals? For a list of pairs, give --layout pairs"
            )
        if mark == "." and all(map(PLAIN.fullmatch, row)):
            values[x, : len(row)] = list(map(float, row))
            continue
        for y, cell in enumerate(row):
            if cell in BLANKS:
                continue
            pointed = cell if mark == "." else "" if "." in cell else cell.replace(",", ".")
            try:
                row[y] = pointed if PLAIN.fullmatch(pointed) else plain(cell, mark)
            except ValueError as error:
                grid.refuse(x, y, str(error))
            values[x, y] = approximate(row[y])
    return values


def _differs_by_rounding(grid: Grid, noise: float) -> bool:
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
            gap, digits = abs(first - second) / max(abs(first), abs(second)), max(map(significant_digits, (a, b)))
            is_double = gap <= DOUBLE_NOISE or abs(first * first - second * second) <= 1e-5 * noise**2  # under a root
            is_short = gap <= SINGLE_NOISE and is_single(first) and is_single(second)
            if not (digits >= 12 and is_double or digits >= 7 and is_short):
                grid.refuse(x, y, f"not symmetric: {a} here, but {b} at {grid.place(y, x)}")
            differs = True
    return differs


def is_single(value: float) -> bool:
    """Whether this is a 32-bit float, or how one prints."""
    import numpy as np

    return abs(value) < 1e38 and value in (float(np.float32(value)), float(str(np.float32(value))))
