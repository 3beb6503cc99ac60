"""One object from each orbit under relabelling: the lexicographically least. Memory does not grow with their number.

Read a condensed matrix as the digits of a number. What a relabelling adds to that number is linear in the digits, and
the matrix is the least of its orbit when no relabelling adds less than 0. Matrices grow one digit at a time. A
beginning is dropped once some relabelling lowers it whatever follows, and a relabelling once it cannot.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from math import comb
from typing import TypeAlias

import numpy as np

from verify.claims.scope import MOST_POINTS
from verify.engines.grid.sieve import Sieve
from verify.logic import Exact, exact
from verify.spaces import Space, ultrametrics
from verify.spaces.streams import Chunk

Test: TypeAlias = Callable[[Chunk], Chunk]  # which of these beginnings may belong to a member of the space
CELLS = 2**18  # beginnings times relabellings, in one step


def _gains(points: int, base: int) -> Chunk:
    """For each digit and each relabelling, the place value that the digit moves to, less its own."""
    xs, ys = np.triu_indices(points, 1)
    kind = np.min_scalar_type(-(base ** max(1, len(xs))) - 1)  # Python's own integers past 64 bits
    worth = np.zeros((points, points), kind)
    worth[xs, ys] = worth[ys, xs] = [base**place for place in reversed(range(len(xs)))]
    orders = np.array(list(permutations(range(points)))).T
    return worth[orders[xs], orders[ys]] - worth[xs, ys][:, None]


def least_matrices(points: int, base: int, *sieves: Test) -> Iterator[Chunk]:
    """In increasing order, with digits below `base`. What the sieves leave must be closed under relabelling."""
    gains = _gains(points, base)
    digits = np.arange(base, dtype=np.min_scalar_type(base))
    # The least and the most that the digits after each one can add.
    least, most = (
        (np.cumsum(part[::-1], axis=0, dtype=gains.dtype)[::-1] - part) * (base - 1)
        for part in (np.minimum(gains, 0), np.maximum(gains, 0))
    )

    def grow(rows: Chunk, gained: Chunk, rivals: Chunk) -> Iterator[Chunk]:
        place = rows.shape[1]
        if place == len(gains):
            yield rows
            return
        step = max(1, CELLS // (base * max(len(rivals), len(gains))))
        added = digits.astype(gains.dtype)[:, None] * gains[place, rivals]
        lost_below, safe_from = -most[place, rivals], -least[place, rivals]
        for start in range(0, len(rows), step):
            parents = np.arange(start, min(start + step, len(rows))).repeat(base)
            longer = np.column_stack([rows[parents], np.tile(digits, len(parents) // base)])
            for sieve in sieves:
                kept = sieve(longer)
                longer, parents = longer[kept], parents[kept]
            total = gained[parents] + added[longer[:, -1]]
            kept = (total >= lost_below).all(axis=1)
            if kept.any():
                total = total[kept]
                undecided = np.flatnonzero(total.min(axis=0) < safe_from)
                yield from grow(longer[kept], total.take(undecided, axis=1), rivals[undecided])

    return grow(np.empty((1, 0), digits.dtype), np.zeros((1, gains.shape[1]), gains.dtype), np.arange(gains.shape[1]))


def _without_gaps(points: int) -> Test:
    """Enough entries are left to use every digit below the largest."""

    def sieve(rows: Chunk) -> Chunk:
        used = np.bitwise_or.reduce(np.uint16(1) << rows.T.copy(), axis=0)
        gaps = [bits.bit_length() - bits.bit_count() for bits in range(int(used.max()) + 1)]
        return np.array(gaps)[used] <= comb(points, 2) - rows.shape[1]

    return sieve


def grid_orbits(space: Space, points: int, values: Sequence[Exact]) -> Iterator[Chunk]:
    """Condensed matrices, with each entry given by its place among the increasing values."""
    return least_matrices(points, len(values), Sieve(space, points, values).passes_places)


def order_type_orbits(points: int) -> Iterator[Chunk]:
    """Rows as in `order_type_stream`."""
    return (rows + 1 for rows in least_matrices(points, max(1, comb(points, 2)), _without_gaps(points)))


def dendrogram_orbits(points: int) -> Iterator[Chunk]:
    """Rows as in `dendrogram_stream`."""
    heights = [exact(height) for height in range(1, max(2, points))]
    sieves = _without_gaps(points), Sieve(ultrametrics, points, heights).passes_places
    return (rows + 1 for rows in least_matrices(points, len(heights), *sieves))


def partition_orbits(points: int) -> Iterator[Chunk]:
    """Rows as in `partition_stream`. The least of an orbit has its blocks one after another, longest first."""
    from sympy.utilities.iterables import partitions

    lengths = (sorted(Counter(parts).elements(), reverse=True) for parts in partitions(points))
    yield np.array([np.arange(len(blocks)).repeat(blocks) for blocks in lengths], np.uint8)


ORBIT_STREAMS = {"partitions": partition_orbits, "dendrograms": dendrogram_orbits, "order-types": order_type_orbits}
# A matrix is held against all n! relabellings. Order types on 6 points have more than 3e11 orbits.
MOST_RELABELLED_POINTS = {
    **dict.fromkeys(("dissimilarities", "metrics", "ultrametrics", "dendrograms"), 8),
    "order-types": 5,
    "partitions": MOST_POINTS,
}
