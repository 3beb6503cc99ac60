"""Spaces with real coordinates: numbers and dissimilarities."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from verify.logic import Number, Truth, all_of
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

    def relabelled(self, value: Number, *orders: Order) -> Number:
        return value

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


@dataclass(frozen=True, repr=False)
class Dissimilarities(Space):
    condition: Callable[[Dissimilarity], Truth] = is_definite

    def shape_count(self, sizes: Sizes) -> int:
        return 1

    def shape(self, sizes: Sizes, index: int) -> int:
        return sizes[0]

    def coordinate_names(self, shape: int) -> list[str]:
        return [f"[{x},{y}]" for x, y in pairs(shape)]

    def build(self, shape: int, coordinates: Sequence[Number]) -> Dissimilarity:
        return Dissimilarity(coordinates)

    def contains(self, value: Dissimilarity) -> Truth:
        return self.condition(value)

    def relabelled(self, value: Dissimilarity, *orders: Order) -> Dissimilarity:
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
metrics = Dissimilarities("metrics", condition=is_metric)
ultrametrics = Dissimilarities("ultrametrics", condition=is_ultrametric)
