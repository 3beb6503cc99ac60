"""One point chosen from each block of a partition."""

from itertools import product
from typing import Any

from verify.logic import Collection, Points, Truth, all_of, every, implies, negate
from verify.logic.every_size.families import whole_family
from verify.logic.every_size.maps import AbstractMap, maps_of
from verify.logic.points import is_abstract, those_of
from verify.objects.partition import Partition


class Representatives:
    """`of[x]` represents the point x. The `chosen` points represent themselves, and the `others` do not."""

    def __init__(self, points: Points, of: Any) -> None:
        self.points, self.of = points, of
        self.chosen = those_of(points, lambda x: of[x] == x)
        self.others = those_of(points, lambda x: of[x] != x)

    def fit(self, p: Partition) -> Truth:
        """Each block of p has one representative, which lies in it."""
        alike = every(self.points, lambda x, y: implies(p.together(x, y), self.of[x] == self.of[y]))
        return all_of(every(self.points, lambda x: p.together(x, self.of[x])), alike)

    def __eq__(self, other: Any) -> Truth:
        return every(self.points, lambda x: self.of[x] == other.of[x])

    def __ne__(self, other: object) -> Truth:
        return negate(self == other)


def all_choices(points: Points) -> Collection:
    """Every way to give each point a representative, whether or not it fits some partition."""
    if not is_abstract(points):
        return [Representatives(points, of) for of in maps_of(points, points)]

    def build(rule: Any) -> Representatives:
        return Representatives(points, AbstractMap(points, points, rule))

    def admits(value: Any) -> bool:
        is_map = type(value) is Representatives and type(value.of) is AbstractMap
        return is_map and value.points is value.of.source is value.of.target is points

    return whole_family("choices of representatives", [points], build, admits, all_choices, points.name)


def representatives_of(p: Partition) -> Collection:
    """Every way to choose one point from each block."""
    if is_abstract(p.points):
        return those_of(all_choices(p.points), lambda choice: choice.fit(p))
    labels = p.labels
    return [Representatives(p.points, tuple([chosen[label] for label in labels])) for chosen in product(*p)]
