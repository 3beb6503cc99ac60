"""Two-parameter clustering (degree-Rips): single linkage among the points that have enough neighbours."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from verify.logic import Collection, Exact, Number, Point, Truth, all_of, count, some
from verify.logic.every_size.maps import tabulated
from verify.logic.every_size.sums import count_from
from verify.logic.points import is_abstract
from verify.logic.primitives import require
from verify.logic.terms import Term
from verify.methods.coordinates import as_printed, squared_distances, whole_number
from verify.objects import Dissimilarity, Links, Partition


@dataclass(frozen=True)
class DenseClusters:
    """Whether each point is kept, and a partition in which each of the other points stands alone."""

    kept: Collection
    partition: Partition

    def together(self, x: Point, y: Point) -> Truth:
        """Both points are kept, in one cluster. So `together(x, x)` says that x is kept."""
        return all_of(self.kept[x], self.partition.together(x, y))

    @property
    def clusters(self) -> tuple[tuple[int, ...], ...]:
        return tuple(block for block in self.partition if self.kept[block[0]])


def neighbours(d: Dissimilarity, x: Point, reach: Number) -> Number:
    """How many points are within reach of x, itself included."""
    return count(d.points, lambda y: d[x, y] <= reach)


def dense_links(d: Dissimilarity, kept: Collection, reach: Number) -> Links:
    """Between the kept points that are within reach of each other."""
    return Links(d.points, lambda x, y: all_of(kept[x], kept[y], d[x, y] <= reach))


def two_parameter(data: Dissimilarity | Iterable[Any], epsilon: Number, k: int) -> DenseClusters:
    """Keep the points that have at least k points within ε, themselves included; link those within ε of each other.

    The data is a dissimilarity, or a list of points with their Euclidean distances.
    """
    if type(k) is Term and isinstance(data, Dissimilarity) and is_abstract(data.points):
        require(some(data.points, lambda z: count_from(data.points, z) == k), "k must be a whole number")
    else:
        k = whole_number(k.numerator if type(k) is Exact and k.denominator == 1 else k)
    epsilon = epsilon if type(epsilon) is Term else as_printed(epsilon)
    require(epsilon >= 0, "epsilon must not be negative")
    d, reach = (data, epsilon) if isinstance(data, Dissimilarity) else (squared_distances(data), epsilon * epsilon)
    kept = tabulated(d.points, lambda x: neighbours(d, x, reach) >= k)
    return DenseClusters(kept, Partition.joined_by(dense_links(d, kept, reach)))
