"""Unknown objects on abstract points, and what it takes for an object on abstract points to be in a space."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from verify.logic import Point, Truth, all_of, any_of, every, every_pair
from verify.logic.graph import Graph, sort_of
from verify.logic.points import AbstractPoints, quantified
from verify.logic.terms import NUMBER, TRUTH, Sign
from verify.objects.dissimilarity import AbstractDissimilarity
from verify.objects.partition import UnknownPartition, is_transitive
from verify.spaces import Space, maps, partitions, single_points
from verify.spaces.valued import Dissimilarities, Reals


class NotProved(Exception):
    """The kernel does not accept the proof. That says nothing about whether the claim is true."""


@dataclass(frozen=True)
class AbstractMap:
    source: AbstractPoints
    target: AbstractPoints
    rule: Callable[[Point], Point]

    def __getitem__(self, point: Point) -> Point:
        return self.target.member(self.rule(self.source.member(point)))


def symbol(graph: Graph, name: str, sort: str) -> Callable[..., Any]:
    """A function of points about which nothing is known."""
    fresh = graph.fresh(name)
    return lambda *points: graph.node("apply", [fresh, *points], sort)


def _is(space: Space, plain: Space) -> bool:
    return len(space.point_sets) == len(plain.point_sets) and space == plain.on(*space.point_sets)


def unknown(graph: Graph, name: str, space: Space, sets: list[AbstractPoints]) -> Any:
    """An object about which nothing is known yet, not even its `membership`."""
    if type(space) is Reals:
        return graph.unknown(graph.fresh(name), sign=Sign.NON_NEGATIVE if space.with_zeros else Sign.POSITIVE)
    if type(space) is Dissimilarities:
        return AbstractDissimilarity(sets[0], symbol(graph, name, NUMBER))
    if _is(space, partitions):
        return UnknownPartition(sets[0], symbol(graph, name, TRUTH))
    if _is(space, single_points):
        return sets[0].fresh()
    if _is(space, maps):
        return AbstractMap(sets[0], sets[1], symbol(graph, name, sets[1].name))
    raise NotProved(f"{space} have no form on abstract points")


def point_sets_of(value: Any) -> list[AbstractPoints]:
    if type(value) is AbstractMap:
        return [value.source, value.target]
    return [value.points] if type(value) in (AbstractDissimilarity, UnknownPartition) else []


def membership(space: Space, value: Any, sets: list[AbstractPoints]) -> Truth:
    """That the value is an object of the space, on these point sets."""
    if _is(space, single_points):
        sets[0].member(value)
        return True
    if point_sets_of(value) == sets:
        if type(space) is Reals and sort_of(value) == NUMBER:
            return space.contains(value)
        if type(space) is Dissimilarities and type(value) is AbstractDissimilarity:
            return all_of(every_pair(value.points, lambda x, y: value[x, y] == value[y, x]), space.contains(value))
        if _is(space, partitions) and type(value) is UnknownPartition:
            same_block = value.together
            reflexive_and_symmetric = every(
                value.points, lambda x, y: all_of(same_block(x, x), same_block(x, y) == same_block(y, x))
            )
            return all_of(reflexive_and_symmetric, is_transitive(value.points, same_block))
        if _is(space, maps) and type(value) is AbstractMap:
            return True
    raise NotProved(f"a {type(value).__name__} on these points is not one of the {space}")


def has_at_least(points: AbstractPoints, count: int) -> Truth:
    def repeats(*chosen: Point) -> Truth:
        return any_of(x == y for x, y in combinations(chosen, 2))

    return points.graph.negate(quantified([points] * count, repeats))
