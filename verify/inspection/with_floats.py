"""A large matrix, inspected with SciPy. Floats only find failing triples: exact numbers confirm them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform

from verify.files.matrices import Matrix
from verify.inspection.findings import (
    SINGLE_REASON,
    Finding,
    decimals,
    moved_to_front,
    order,
    reordering,
    rounding_slack,
    triangle,
)

SUM_ERROR = 1e-15  # relative: covers reading three sides and adding two
MEAN_ERROR = 1e-9  # relative: far above what 2,000 updates of a mean can gather
MOST_CONFIRMED = 100_000  # triples too close for floats to call
SHUFFLES = 3


def triangles(matrix: Matrix, ranks: NDArray[Any]) -> tuple[Finding, Finding]:
    """Whether it is a metric, and whether an ultrametric. The second needs only the ranks, so it is exact."""
    above = squareform(ranks > cophenet(linkage(ranks.astype(float), "single")))
    if not above.any():
        return triangle("yes", matrix), triangle("yes", matrix)
    x, square = int(above.any(axis=1).argmax()), squareform(ranks)
    z, y = divmod(int((np.maximum(square[x], square) < square[x][:, None]).argmax()), len(square))
    return _metric(matrix), triangle("no", matrix, (x, y, z))


def _metric(matrix: Matrix) -> Finding:
    whole = _as_whole_numbers(matrix)
    scale, sides = whole or (1.0, matrix.floats)
    square = squareform(sides)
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

    slack = scale * rounding_slack(matrix)
    if triple := next(failing(excess > slack + error), None):
        return triangle("no", matrix, triple)
    for tried, triple in enumerate(failing(excess > -error)):
        if triple:
            return triangle("rounding" if slack.any() else "no", matrix, triple)
        if tried == MOST_CONFIRMED:
            return triangle("undecided", matrix)
    return triangle("yes", matrix)


def _as_whole_numbers(matrix: Matrix) -> tuple[float, NDArray[Any]] | None:
    """A scale and the scaled entries, if floats hold them and their sums exactly."""
    places = 0
    for text in matrix.texts:
        places = max(places, decimals(text))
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
    return squareform(shortest, checks=False)


def tree(method: str, matrix: Matrix) -> Finding:
    merges = linkage(matrix.floats, method)
    listed = [(int(a), int(b), repr(height), int(count)) for a, b, height, count in merges.tolist()]
    return {"merges": listed, "order_dependent": _order_dependence(method, matrix, merges)}


def _order_dependence(method: str, matrix: Matrix, merges: NDArray[Any]) -> Finding:
    if method == "single":
        return order("no", SINGLE_REASON)
    square, size = squareform(matrix.floats), len(matrix.labels)
    rivals = _first_near_tie(method, square.copy(), merges)
    if rivals is None:
        return order("no", "each merge joins two clusters that are clearly nearest to each other")
    u, random = squareform(cophenet(merges)), np.random.default_rng(0)
    orders = [moved_to_front([x], size) for x in rivals] + [list(reversed(range(size)))]
    orders += [random.permutation(size).tolist() for _ in range(SHUFFLES)]
    for points in orders:
        reordered = linkage(squareform(square[np.ix_(points, points)], checks=False), method)
        back = np.argsort(points)
        other = squareform(cophenet(reordered))[np.ix_(back, back)]
        differs = abs(other - u) > MEAN_ERROR * u
        if differs.any():
            pair = divmod(int(differs.argmax()), size)
            return reordering(points, pair, float(u[pair]), float(other[pair]))
    return order("undecided", f"some gaps tie or nearly tie, but {len(orders)} other orders gave the same tree")


def _first_near_tie(method: str, gaps: NDArray[Any], merges: NDArray[Any]) -> tuple[int, int, int] | None:
    """Points of two clusters that merge, and of a third that is about as near to one of them."""
    np.fill_diagonal(gaps, np.inf)
    point, weight = list(range(len(gaps))), [1.0] * len(gaps)
    for first, second, height, count in merges.tolist():
        a, b = point[int(first)], point[int(second)]
        gaps[a, b] = gaps[b, a] = np.inf
        nearest = np.minimum(gaps[a], gaps[b])
        if nearest.min() <= height * (1 + MEAN_ERROR):
            return int(nearest.argmin()), a, b
        if method == "complete":
            gaps[a] = gaps[:, a] = np.maximum(gaps[a], gaps[b])
        else:
            gaps[a] = gaps[:, a] = (weight[a] * gaps[a] + weight[b] * gaps[b]) / count
        gaps[b] = gaps[:, b] = np.inf
        point.append(a)
        weight[a] = count
    return None
