"""From rows of cells to a checked matrix. Every format ends here, so each fault has one message."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from itertools import combinations
from typing import TYPE_CHECKING, Any, NoReturn

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, approximate, decimal_mark, is_zero, plain, quoted, significant_digits
from verify.files.reading import PLAIN, Reading, check_limit
from verify.logic import Number, exact
from verify.objects import Dissimilarity

if TYPE_CHECKING:
    from numpy.typing import NDArray

DOUBLE_NOISE, SINGLE_NOISE = 1e-10, 1e-6  # relative; distances from dot products lose a few digits
ALIKE = re.compile(r"simil|ident|correl|(?<![a-z])(sim|corr?|(fast|ortho)?a[na]i[mb]?)(?![a-z])", re.I)
SELF_SIMILAR = "each point must have exactly that similarity to itself"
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
    rivals: Sequence[str] = ()  # other layouts that it fits
    heading: str = ""  # of a list's entries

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
    import numpy as np

    if reading.column is not None and not grid.is_listed:
        raise UsageError("--column is for a list of pairs: leave it out, or give --layout pairs if this is one")
    rows, size, width = grid.rows, len(grid.rows), max(map(len, grid.rows))
    check_limit(size)
    if not size - 1 <= width <= size:
        raise UsageError(
            f"{grid.place(list(map(len, rows)).index(width), max(width - 1, 0))}: {size} rows of up to {width} entries "
            "are neither a square nor a triangle. Is a row missing, or does the last column hold totals? "
            "Give distances, not coordinates. For a list of pairs, give --layout pairs"
        )
    labels, values, notes = _labels(grid), np.full((size, size), np.nan), list(grid.notes)
    _fill(values, grid, decimal_mark(rows, delimiter, grid.place))
    above, diagonal, given = np.triu(np.ones((size, size), bool), 1), np.eye(size, dtype=bool), ~np.isnan(values)
    filled = given & ~diagonal & (values != 0)
    shown = filled if filled.any() and size > 2 and not grid.is_listed else given  # a triangle of zeros is padding
    has_upper, has_lower = (shown & above).any(), (shown & above.T).any() or not (shown & above).any()
    used = (above & has_upper) | (above.T & has_lower)

    def refuse_first(faults: NDArray[Any], problem: str) -> None:
        for x, y in np.argwhere(faults)[:1]:
            grid.refuse(x, y, problem.format(rows[x][y] if given[x, y] else ""))

    noise = diagonal_noise(values[given].max(initial=0))
    is_padded = size > 2 and has_upper != has_lower and (values[~used] == 0).all()
    has_diagonal = given.diagonal().any() and not is_padded  # zeros that fill all the rest show nothing
    top = next((top for top in (1, 100) if (abs(values.diagonal() - top) <= noise).all()), 0)
    if top and reading.distances:
        notes.append(f"The diagonal holds {top}, and was left out.")
    elif has_diagonal:
        advice = SELF_SIMILAR if reading.top else f"give --similarity {top or 'TOP'} if these are similarities"
        faults = diagonal & (abs(values - reading.top) > noise)
        refuse_first(faults, f"the diagonal holds {{}}, not {reading.top:g}: {advice}")
        if (diagonal & given & (values != reading.top)).any():
            notes.append(f"The diagonal differs from {reading.top:g} by rounding, and was read as {reading.top:g}.")
    refuse_first(used & ~given.any(0), "the distance is missing, like its column: add that, or remove a row of totals")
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
    texts = [rows[x][y] if has_upper else rows[y][x] for x, y in combinations(range(size), 2)]
    upper = values if has_upper else values.T
    if not reading.distances and not has_diagonal and size > 1:
        _check_doubts(grid, reading, upper[above], upper.diagonal(1), is_padded)
    problem = "the distance {} is negative"
    if reading.top:
        texts = [_complement(str(reading.similarity), text) for text in texts]
        upper[above], problem = list(map(approximate, texts)), f"the similarity {{}} is above {reading.similarity}"
        notes.append(f"Each distance is {reading.similarity} minus the similarity.")
    refuse_first((above if has_upper else above.T) & (values < 0), problem)
    shape = "square" if has_upper == has_lower or size == 1 else "upper triangle" if has_upper else "lower triangle"
    layout = f"{grid.form}, {shape}, {'labelled' if grid.labels else 'no labels'}"
    return Matrix(labels, texts, upper[above], layout, notes)


def _check_doubts(grid: Grid, reading: Reading, floats: NDArray[Any], edge: NDArray[Any], is_padded: bool) -> None:
    """Without a diagonal, the entries may be similarities, and the long edge a diagonal after all."""
    top, first = round(float(floats.max()), 9), floats[: len(edge)].tolist()
    twins = [a == b for a, b, gap in zip([0, *first], first, edge, strict=False) if gap == 0]  # as seen from point 0
    is_ridge = grid.has_grown and top in (1, 100) and floats.min() < min(edge.min(), top - 1e-9) > 0.99 * top
    if is_ridge and reading.top:
        raise UsageError(f"the long edge, like a diagonal, holds {edge.min():g}, not {reading.top:g}: {SELF_SIMILAR}")
    if 2 * len(twins) > len(edge) and not (all(twins) or grid.is_listed or is_padded or reading.top):
        raise UsageError("ambiguous: the long edge is mostly 0. Make it a diagonal of zeros, or give --distances")
    is_percent = 0 < top <= 100 and floats[floats != 0].min() >= 70
    is_alike = ALIKE.search(grid.heading) and "dis" not in grid.heading.lower()
    doubts = [f"similarities with {top:g} on the diagonal?"] if is_ridge else []
    doubts += ["no diagonal, and entries from 70 to 100, like percent identities."] if is_percent else []
    doubts += [f"the column is called {quoted(grid.heading)}."] if is_alike else []
    if doubts and not reading.top:
        raise UsageError(f"ambiguous: {doubts[0]} Give --similarity {100 if top > 1 else 1} or --distances")


def _complement(top: str, text: str) -> str:
    """Exact, and a decimal stays one, since its digits show how it was rounded."""
    return str(exact(top) - exact(text) if "/" in text else Context(prec=999).subtract(Decimal(top), Decimal(text)))


def _labels(grid: Grid) -> list[str]:
    labels = list(map(str, range(len(grid.rows))) if grid.labels is None else grid.labels)
    if len(labels) != len(grid.rows):
        raise UsageError(f"there are {len(labels)} labels for {len(grid.rows)} points")
    for x, label in enumerate(labels):
        if not label:
            raise UsageError(f"point {x + 1} has no label")
        if (first := labels.index(label)) != x:
            raise UsageError(f"the label {quoted(label)} is repeated: it names points {first + 1} and {x + 1}")
    return labels


def _fill(values: NDArray[Any], grid: Grid, mark: str) -> None:
    """With the cells that are not blank, as floats. Rewrites each cell in plain form."""
    for x, row in enumerate(grid.rows):
        if mark == "." and all(map(PLAIN.fullmatch, row)):
            values[x, : len(row)] = list(map(float, row))
            continue
        for y, cell in enumerate(row):
            try:
                if cell not in BLANKS:
                    row[y] = plain(cell, mark)
                    values[x, y] = approximate(row[y])
            except ValueError as error:
                grid.refuse(x, y, str(error))


def _differs_by_rounding(grid: Grid, noise: float) -> bool:
    """Whether the triangles differ at all. Refuses a difference that floating point does not explain."""
    rows, differs = grid.rows, False
    for x, y in combinations(range(len(rows)), 2):
        if (a := rows[x][y]) == (b := rows[y][x]):
            continue
        first, second, digits = approximate(a), approximate(b), max(map(significant_digits, (a, b)))
        if first == second and (differs and digits >= 12 or exact(a) == exact(b)):
            continue
        gap, differs = abs(first - second) / max(abs(first), abs(second)), True
        is_double = gap <= DOUBLE_NOISE or abs(first * first - second * second) <= 1e-5 * noise**2  # under a root
        is_short = gap <= SINGLE_NOISE and is_single(first) and is_single(second)
        if not (digits >= 12 and is_double or digits >= 7 and is_short):
            grid.refuse(x, y, f"not symmetric: {a} here, but {b} at {grid.place(y, x)}")
    return differs


def is_single(value: float) -> bool:
    """Whether this is a 32-bit float, or how one prints."""
    import numpy as np

    return abs(value) < 1e38 and value in (float(np.float32(value)), float(str(np.float32(value))))
