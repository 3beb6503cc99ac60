"""Lloyd's algorithm for k-means, in exact arithmetic."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import lcm
from typing import Any

from verify.logic import Exact, Number
from verify.methods.coordinates import Vector, expanded, squared_distance, vectors
from verify.objects import Partition


@dataclass(frozen=True)
class Step:
    """Some centres, the number of the nearest one for each point, and the clusters that this makes."""

    centres: tuple[Vector, ...]
    labels: tuple[int, ...]
    partition: Partition
    sse: Number


@dataclass(frozen=True)
class Run:
    """The steps from the given centres to centres that no longer move."""

    steps: tuple[Step, ...]

    @property
    def centres(self) -> tuple[Vector, ...]:
        return self.steps[-1].centres

    @property
    def partition(self) -> Partition:
        return self.steps[-1].partition

    @property
    def sse(self) -> Number:
        return self.steps[-1].sse


def centroid(points: Sequence[Vector]) -> Vector:
    """The mean of some points."""
    return tuple(expanded(sum(column) * Exact(1, len(points))) for column in zip(*points, strict=True))


def sse(points: Iterable[Any], partition: Partition) -> Number:
    """The sum of the squared distances from each point to the centroid of its block."""
    rows = vectors(points)
    if len(rows) != len(partition.points):
        raise ValueError(f"the partition is of {len(partition.points)} points, but there are {len(rows)}")
    total: Number = 0
    for block in partition:
        members = [rows[x] for x in block]
        scale, (mean, *members) = _whole([centroid(members), *members])
        total += sum(squared_distance(member, mean) for member in members) * Exact(1, scale * scale)
    return expanded(total)


def lloyd(points: Iterable[Any], centres: Iterable[Any]) -> Run:
    """Give each point to its nearest centre and move each centre to the mean of its points, until none moves.

    Of equally near centres the first wins. A centre without points stays where it is, so the result may have fewer
    blocks than there are centres. Floats are read as the decimals that they print as.
    """
    rows, current = vectors(points), vectors(centres, "centre")
    if len(rows[0]) != len(current[0]):
        raise ValueError(f"the points have {len(rows[0])} coordinates, but the centres have {len(current[0])}")
    steps: list[Step] = []
    while not steps or current != steps[-1].centres:
        _, scaled = _whole([*rows, *current])
        labels = tuple(_nearest(row, scaled[len(rows) :]) for row in scaled[: len(rows)])
        partition = Partition.from_labels(labels)
        steps.append(Step(current, labels, partition, sse(rows, partition)))
        means = {labels[block[0]]: centroid([rows[x] for x in block]) for block in partition}
        current = tuple(means.get(label, centre) for label, centre in enumerate(current))
    return Run(tuple(steps))


def _whole(rows: list[Vector]) -> tuple[int, list[Vector]]:
    """A common denominator and the rows times it, if they are rational: integers are far quicker than fractions."""
    if any(type(a) is not Exact for row in rows for a in row):
        return 1, rows
    scale = lcm(*{a.denominator for row in rows for a in row})
    return scale, [tuple(a.numerator * (scale // a.denominator) for a in row) for row in rows]


def _nearest(point: Vector, centres: Sequence[Vector]) -> int:
    distances = [squared_distance(point, centre) for centre in centres]
    try:
        return min(range(len(centres)), key=lambda i: _shifted(distances[i], distances[0]))
    except TypeError:
        raise ValueError(f"which centre is nearest to {point} depends on the values of the symbols") from None


def _shifted(distance: Number, origin: Number) -> Number:
    # SymPy decides the sign of an expanded difference where it cannot compare the two sides.
    difference = distance - origin
    return difference if type(difference) is int else expanded(difference)
