"""A dendrogram: a partition for each height t ≥ 0."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from verify.logic import Number, Points, Truth, all_of, negate, where
from verify.logic.choice import in_order
from verify.objects.dissimilarity import Dissimilarity, from_symmetric
from verify.objects.pair_table import as_value
from verify.objects.partition import Partition
from verify.objects.relations import refines
from verify.objects.sorts import of_another_kind


class Dendrogram:
    """Singletons from height 0, then each level's partition from that level's height on. Heights may repeat."""

    KIND = "a dendrogram"

    def __init__(self, points: Points, levels: Iterable[tuple[Number, Partition]]) -> None:
        self.points = points
        self.levels = tuple((as_value(height), p) for height, p in levels)

    @staticmethod
    def from_ultrametric(u: Dissimilarity) -> Dendrogram:
        """Ψ⁻¹(u): at each value t of u, the classes of u ≤ t."""

        def classes(t: Number) -> Partition:
            return Partition.from_rule(u.points, lambda x, y: u[x, y] <= t)

        return Dendrogram(u.points, [(t, classes(t)) for t in in_order(u.entries)])

    def at(self, t: Number) -> Partition:
        """θ(t): the partition of the last level that t has reached."""

        def together(x: int, y: int) -> Truth:
            result = False
            for height, partition in self.levels:
                result = where(height <= t, partition.together(x, y), result)
            return result

        return Partition.from_equivalence(self.points, together)

    def ultrametric(self) -> Dissimilarity:
        """Ψ(θ): the height of the first level at which two points share a block."""

        def first_height(x: int, y: int) -> Number:
            result = self.levels[-1][0]
            for height, partition in reversed(self.levels[:-1]):
                result = where(partition.together(x, y), height, result)
            return result

        return from_symmetric(self.points, first_height)

    def is_valid(self) -> Truth:
        """Singletons at 0, one block in the end, and coarser as t grows. Right-continuity holds by `at`."""
        levels = [(0, Partition.singletons(self.points)), *self.levels]
        steps = list(zip(levels, levels[1:], strict=False))
        return all_of(
            all_of(height > 0 for height, _ in self.levels),
            levels[-1][1] == Partition.one_block(self.points),
            all_of(all_of(low <= high, refines(fine, coarse)) for (low, fine), (high, coarse) in steps),
        )

    def __eq__(self, other: object) -> Truth:
        """The same partition at every height: both can change only at their levels."""
        if not isinstance(other, Dendrogram):
            return of_another_kind(self, other)
        if self.points != other.points:
            return False
        return all_of(self.at(t) == other.at(t) for t, _ in (*self.levels, *other.levels))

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
