"""Whether a matrix is a metric or an ultrametric. Floats only find failing triples: exact numbers confirm them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from verify.files.cells import significant_digits
from verify.files.checking import is_single
from verify.files.matrices import Matrix

SUM_ERROR = 1e-15  # relative: covers reading three sides and adding two
MOST_CONFIRMED = 100_000  # triples too close for floats to call; 50 points have fewer triples in all
SAMPLE = 5000  # entries that show how a file was rounded


def as_square(entries: ArrayLike, size: int) -> NDArray[Any]:
    """SciPy's `squareform`, which is an optional dependency."""
    square = np.zeros((size, size), np.asarray(entries).dtype)
    square[~np.tri(size, dtype=bool)] = entries
    return square + square.T


def triangles(matrix: Matrix, ranks: NDArray[Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The triangle inequality, and the strong one, which needs only the ranks of the entries."""
    if triple := _long_side(as_square(ranks, len(matrix.labels))):
        return _answer(matrix, *_metric(matrix)), _answer(matrix, "no", triple)
    return _answer(matrix, "yes"), _answer(matrix, "yes")


def _answer(matrix: Matrix, status: str, triple: Sequence[int] | None = None) -> dict[str, Any]:
    """In a triple x, y, z, the side from x to z is too long. With a 0 between two points, `yes` becomes `pseudo`."""
    if triple is None:
        status = "pseudo" if status == "yes" and not matrix.floats.all() else status
        return {"status": status, "triple": None, "sides": None}
    x, y, z = map(int, triple)
    sides = [str(matrix.entry(*pair)) for pair in ((x, z), (x, y), (y, z))]
    return {"status": status, "triple": [x, y, z], "sides": sides}


def _long_side(ranks: NDArray[Any]) -> tuple[int, int, int] | None:
    """A triangle with one longest side. An ultrametric stays one with a new point x just if, for its nearest point y
    and every other z, d(x, z) = max(d(x, y), d(y, z))."""
    for x in range(2, len(ranks)):
        y = int(ranks[x, :x].argmin())
        for z in np.flatnonzero(ranks[x, :x] != np.maximum(ranks[x, y], ranks[y, :x])).tolist():
            return (z, y, x) if ranks[x, z] > ranks[y, z] else (min(y, z), x, max(y, z))
    return None


def _metric(matrix: Matrix) -> tuple[str, tuple[int, int, int] | None]:
    whole = _as_whole_numbers(matrix)
    scale, sides = whole or (1.0, matrix.floats)
    square = as_square(sides, len(matrix.labels))
    np.fill_diagonal(square, np.inf)
    excess = sides - _shortest_detours(square)
    error = 0 * sides if whole else SUM_ERROR * sides
    xs, zs = np.triu_indices(len(square), 1)

    def failing(suspects: NDArray[Any]) -> Iterator[tuple[int, int, int] | None]:
        """For each triple that floats suspect, the worst first: itself if it fails exactly, or else None."""
        at = np.flatnonzero(suspects)
        for i in at[np.argsort(-excess[at], kind="stable")]:
            x, z = int(xs[i]), int(zs[i])
            detours = square[x] + square[z]
            ys = np.flatnonzero(detours < sides[i] + error[i])
            for y in ys[np.argsort(detours[ys], kind="stable")].tolist():
                yield (x, y, z) if matrix.entry(x, z) > matrix.entry(x, y) + matrix.entry(y, z) else None

    slack = scale * _rounding_slack(matrix)
    if triple := next(failing(excess > slack + error), None):
        return "no", triple
    for tried, triple in enumerate(failing(excess > -error)):
        if triple:
            return "rounding" if slack.any() else "no", triple
        if tried == MOST_CONFIRMED:
            return "undecided", None
    return "yes", None


def _as_whole_numbers(matrix: Matrix) -> tuple[float, NDArray[Any]] | None:
    """A scale and the scaled entries, if floats hold them and their sums exactly."""
    places = 0
    for text in matrix.texts:
        places = max(places, _decimals(text))
        if places > 15 or "/" in text:
            return None
    scale = 10.0**places
    return (scale, np.round(matrix.floats * scale)) if matrix.floats.max() < 2**48 / scale else None


def _shortest_detours(square: NDArray[Any]) -> NDArray[Any]:
    """For each pair x < z, the least d[x, y] + d[y, z]. A few rows at a time, which stay in the cache."""
    size, step = len(square), 16
    shortest, sums = np.zeros_like(square), np.empty((step, size))
    for start in range(0, size, step):
        rows = square[start : start + step]
        for x in range(start + len(rows)):
            np.add(rows, square[x], out=sums[: len(rows)]).min(axis=1, out=shortest[x, start : start + step])
    return shortest[~np.tri(size, dtype=bool)]


def _decimals(text: str) -> int:
    return 0 if "/" in text else -int(Decimal(text).as_tuple().exponent)


def _rounding_slack(matrix: Matrix) -> NDArray[Any]:
    """For each side, half a unit of the last digit for it and each other side. Short numbers are taken as meant."""
    sample = slice(None, None, len(matrix.texts) // SAMPLE + 1)
    digits = max(map(significant_digits, matrix.texts[sample]), default=0)
    places = max(map(_decimals, matrix.texts[sample]), default=0)
    if digits < 6 and min(digits, places) < 3:
        return np.zeros_like(matrix.floats)
    # Computed floats are printed with more digits than they have right.
    digits = min(digits, 7 if digits > 7 and all(map(is_single, matrix.floats[sample].tolist())) else 13)
    with np.errstate(divide="ignore"):  # a side of 0 has no leading digit
        return 1.5 * np.maximum(10.0**-places, 10.0 ** (np.floor(np.log10(matrix.floats)) - digits + 1))
