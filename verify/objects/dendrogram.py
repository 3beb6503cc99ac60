"""A dendrogram: a partition for each height t ≥ 0."""

from __future__ import annotations

from typing import Any, TypeAlias

from verify.logic import (
    Collection,
    Number,
    Point,
    Points,
    Stages,
    Truth,
    all_of,
    every,
    least,
    negate,
    neighbours_of,
    of_first,
    of_last,
)
from verify.logic.points import is_abstract
from verify.objects.dissimilarity import Dissimilarity, from_symmetric
from verify.objects.pair_table import as_value
from verify.objects.partition import Partition, classes_of
from verify.objects.relations import refines
from verify.objects.sorts import of_another_kind

Merge: TypeAlias = tuple[Number, Partition]  # a height, and the partition from there on


def height_of(level: Merge) -> Number:
    return level[0]


def ultrametric_stages(u: Dissimilarity) -> Stages:
    """Each step rises to the least value of u between two blocks, and takes the classes there."""

    def rise(before: Merge, _: Point) -> Merge:
        height, p = before
        t = least(u.pairs, lambda pair: u[pair], among=lambda pair: negate(p.together(*pair)), otherwise=height)
        return t, Partition.from_rule(u.points, lambda x, y: u[x, y] <= t)

    return Stages(u.points, lambda _: (0, Partition.singletons(u.points)), rise, "classes")


class Dendrogram:
    """Singletons from height 0, then each level's partition from that level's height on. Heights may repeat."""

    KIND = "a dendrogram"

    def __init__(self, points: Points, levels: Collection) -> None:
        self.points = points
        self.levels = levels if is_abstract(levels) else tuple((as_value(h), Partition.chosen(p)) for h, p in levels)

    @staticmethod
    def from_ultrametric(u: Dissimilarity) -> Dendrogram:
        """Ψ⁻¹(u): at each value t of u, the classes of u ≤ t."""
        return Dendrogram(u.points, ultrametric_stages(u).later())

    def at(self, t: Number) -> Partition:
        """θ(t): the partition of the last level that t has reached."""

        def together(x: Point, y: Point) -> Truth:
            return of_last(self.levels, lambda level: level[1].together(x, y), lambda level: level[0] <= t, False)

        return classes_of(self.points, together)

    def ultrametric(self) -> Dissimilarity:
        """Ψ(θ): the height of the first level at which two points share a block."""
        top = of_last(self.levels, height_of, None, 0)
        return from_symmetric(
            self.points, lambda x, y: of_first(self.levels, height_of, lambda level: level[1].together(x, y), top)
        )

    def is_valid(self) -> Truth:
        """Singletons at 0, one block in the end, and coarser as t grows. Right-continuity holds by `at`."""

        def rises(lower: Merge, higher: Merge) -> Truth:
            return all_of(lower[0] <= higher[0], refines(lower[1], higher[1]))

        whole = Partition.one_block(self.points)
        return all_of(
            every(self.levels, lambda level: level[0] > 0),
            of_last(self.levels, lambda level: level[1] == whole, None, Partition.singletons(self.points) == whole),
            every(neighbours_of(self.levels), lambda two: rises(*two)),
        )

    def __eq__(self, other: object) -> Truth:
        """The same partition at every height: both can change only at their levels."""
        if not isinstance(other, Dendrogram):
            return of_another_kind(self, other)
        if self.points != other.points:
            return False
        return all_of(
            every(tree.levels, lambda level: self.at(level[0]) == other.at(level[0])) for tree in (self, other)
        )

    def __ne__(self, other: object) -> Truth:
        return negate(self == other)

    def __hash__(self) -> int:
        return hash(self.ultrametric())

    def as_data(self) -> list[Any]:
        return [[str(height), p.as_data()] for height, p in dict(self.levels).items()]

    def __repr__(self) -> str:
        last_at_each_height = dict(self.levels)
        return ", ".join(f"{partition} at {height}" for height, partition in last_at_each_height.items()) or "0"

    def _repr_svg_(self) -> str | None:
        from verify.report.figures.pictures import picture

        return picture(self)
