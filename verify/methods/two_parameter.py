"""Two-parameter clustering (degree-Rips): single linkage among the points that have enough neighbours."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from verify.logic import Number, Truth, all_of, where
from verify.logic.primitives import require
from verify.logic.terms import Term
from verify.methods.coordinates import as_printed, squared_distances, whole_number
from verify.objects import Dissimilarity, Partition


@dataclass(frozen=True)
class DenseClusters:
    """Whether each point is kept, and a partition in which each of the other points stands alone."""

    kept: tuple[Truth, ...]
    partition: Partition

    def together(self, x: int, y: int) -> Truth:
        """Both points are kept, in one cluster. So `together(x, x)` says that x is kept."""
        return all_of(self.kept[x], self.partition.together(x, y))

    @property
    def clusters(self) -> tuple[tuple[int, ...], ...]:
        return tuple(block for block in self.partition if self.kept[block[0]])


def two_parameter(data: Dissimilarity | Iterable[Any], epsilon: Number, k: int) -> DenseClusters:
    """Keep the points that have at least k points within ε, themselves included; link those within ε of each other.

    The data is a dissimilarity, or a list of points with their Euclidean distances.
    """
    k, epsilon = whole_number(k), epsilon if type(epsilon) is Term else as_printed(epsilon)
    require(epsilon >= 0, "epsilon must not be negative")
    d, reach = (data, epsilon) if isinstance(data, Dissimilarity) else (squared_distances(data), epsilon * epsilon)
    kept = tuple(sum(where(d[x, y] <= reach, 1, 0) for y in d.points) >= k for x in d.points)
    return DenseClusters(kept, Partition.components(d.points, lambda x, y: all_of(kept[x], kept[y], d[x, y] <= reach)))
