"""A map between abstract points. On listed points it is the tuple of its images."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from verify.logic.every_size.families import whole_family
from verify.logic.numbers import Point, Truth
from verify.logic.points import AbstractCollection, AbstractPoints, Collection, Points, every
from verify.logic.primitives import negate


class AbstractMap(AbstractCollection):
    def __init__(self, source: AbstractPoints, target: AbstractPoints, rule: Callable[[Point], Point]) -> None:
        super().__init__([source], lambda x: True, self.__getitem__)
        self.source, self.target, self._rule = source, target, source.recorded(rule, 1)

    def __getitem__(self, point: Point) -> Point:  # type: ignore[override]
        return self.target.member(self._rule(self.source.member(point)))

    def is_between(self, source: Points, target: Points) -> bool:
        return self.source is source and self.target is target

    def __eq__(self, other: object) -> Truth:
        if type(other) is not AbstractMap or not other.is_between(self.source, self.target):
            return self._as_value()
        return self is other or every(self.source, lambda x: self[x] == other[x])

    def __ne__(self, other: object) -> Truth:
        return negate(self == other)

    __hash__ = AbstractCollection._as_value


def source_of(images: Any) -> Points:
    return images.source if type(images) is AbstractMap else range(len(images))


def maps_of(source: Points, target: Points) -> Collection:
    """All the maps from one set of points to another."""
    if type(source) is not AbstractPoints:
        return list(product(target, repeat=len(source)))

    def admits(images: Any) -> Truth:
        return type(images) is AbstractMap and images.is_between(source, target)

    return whole_family("maps", [source, target], partial(AbstractMap, source, target), admits, maps_of, target.name)


class AbstractValues(AbstractCollection):
    """A number or a condition for each point."""

    def __init__(self, points: AbstractPoints, rule: Callable[[Point], Any]) -> None:
        super().__init__([points], lambda x: True, points.recorded(rule, 1))

    def __getitem__(self, point: Point) -> Any:  # type: ignore[override]
        return self.item(self.sets[0].member(point))


def tabulated(points: Points, rule: Callable[[Point], Any]) -> Any:
    """The values of `rule(x)`, to be read as `values[x]`. On listed points they are a tuple."""
    return AbstractValues(points, rule) if type(points) is AbstractPoints else tuple(map(rule, points))
