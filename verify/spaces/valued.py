"""Spaces with real coordinates: numbers and dissimilarities."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import add
from random import Random
from typing import Any

from verify.logic import Exact, Number, Truth, all_of
from verify.objects.dissimilarity import Dissimilarity, pairs
from verify.objects.relations import is_definite, is_metric, is_non_negative, is_ultrametric
from verify.spaces.space import Order, Sizes, Space, read_number


@dataclass(frozen=True, repr=False)
class Reals(Space):
    point_sets: tuple[str, ...] = ()

    def shape_count(self, sizes: Sizes) -> int:
        return 1

    def shape(self, sizes: Sizes, index: int) -> None:
        return None

    def coordinate_names(self, shape: None) -> list[str]:
        return [""]

    def build(self, shape: None, coordinates: Sequence[Number]) -> Number:
        return coordinates[0]

    def contains(self, value: Number) -> Truth:
        return value >= 0 if self.with_zeros else value > 0

    def split(self, value: Number) -> tuple[None, list[Number]]:
        return None, [value]

    def encode(self, value: Number) -> str:
        return str(value)

    def decode(self, data: Any, sizes: Sizes) -> Number:
        return read_number(data)


@dataclass(frozen=True, repr=False)
class RealsBelowOne(Reals):
    def coordinate_names(self, shape: None) -> list[str]:
        # A coordinate with a bare name is pulled out as a scale factor, and would keep the true one from cancelling.
        return ["[0]"]

    def contains(self, value: Number) -> Truth:
        return all_of(super().contains(value), value < 1)

    def propose(self, random: Random, sizes: Sizes, values: Sequence[Exact]) -> Number:
        return random.choice(values[: bisect_left(values, 1)] or values)


@dataclass(frozen=True, repr=False)
class Dissimilarities(Space):
    condition: Callable[[Dissimilarity], Truth] = is_definite
    longest_side: Callable[[Exact, Exact], Exact] | None = None  # of a triangle with these two other sides

    def shape_count(self, sizes: Sizes) -> int:
        return 1

    def shape(self, sizes: Sizes, index: int) -> int:
        return sizes[0]

    def coordinate_names(self, shape: int) -> list[str]:
        return [f"[{x},{y}]" for x, y in pairs(shape)]

    def build(self, shape: int, coordinates: Sequence[Number]) -> Dissimilarity:
        return Dissimilarity(coordinates)

    def split(self, value: Dissimilarity) -> tuple[int, Sequence[Number]]:
        return len(value.points), value.entries

    def propose(self, random: Random, sizes: Sizes, values: Sequence[Exact]) -> Dissimilarity:
        """Each side that is too long for a triangle is lowered. Members stay as they are, so any can be drawn."""
        drawn = super().propose(random, sizes, values)
        d, before = {pair: drawn[pair] for pair in permutations(drawn.points, 2)}, None
        while self.longest_side and d != before:
            before = dict(d)
            for z, x, y in permutations(drawn.points, 3):
                if x < y and d[x, y] > (limit := self.longest_side(d[x, z], d[z, y])):
                    d[x, y] = d[y, x] = values[bisect_right(values, limit) - 1]
        return Dissimilarity(d[pair] for pair in drawn.pairs)

    def contains(self, value: Dissimilarity) -> Truth:
        return self.condition(value)

    def renumbered(self, value: Dissimilarity, *orders: Order) -> Dissimilarity:
        return value.pulled_back(orders[0])

    def encode(self, value: Dissimilarity) -> list[str]:
        return [str(entry) for entry in value.entries]

    def decode(self, data: Any, sizes: Sizes) -> Dissimilarity:
        if not isinstance(data, list) or len(data) != len(pairs(sizes[0])):
            raise ValueError(f"a dissimilarity on {sizes[0]} points has {len(pairs(sizes[0]))} entries")
        return Dissimilarity(map(read_number, data))


positive_reals = Reals("positive reals")
non_negative_reals = Reals("non-negative reals", with_zeros=True)
reals_between_0_and_1 = RealsBelowOne("reals strictly between 0 and 1")
dissimilarities = Dissimilarities("dissimilarities")
dissimilarities_with_zeros = Dissimilarities("dissimilarities with zeros", with_zeros=True, condition=is_non_negative)
metrics = Dissimilarities("metrics", condition=is_metric, longest_side=add)
ultrametrics = Dissimilarities("ultrametrics", condition=is_ultrametric, longest_side=max)
