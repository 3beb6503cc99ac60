"""Unknown objects on abstract points, and what it takes for an object on abstract points to be in a space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from verify.logic import Point, Truth, all_of, any_of, every, every_pair, require
from verify.logic.graph import Graph, fold, sort_of
from verify.logic.operations import OPERATIONS
from verify.logic.paths import paths_of
from verify.logic.points import AbstractPoints, quantified
from verify.logic.terms import NUMBER, TRUTH, Sign, Term
from verify.objects.dissimilarity import AbstractDissimilarity
from verify.objects.partition import UnknownPartition, is_transitive
from verify.spaces import Space, maps, partitions, single_points, valued

# Each of these has a member on every non-empty set of points. A space with a condition of its own might not.
REALS = valued.positive_reals, valued.non_negative_reals
DISSIMILARITIES = valued.dissimilarities, valued.dissimilarities_with_zeros, valued.metrics, valued.ultrametrics


class NotProved(Exception):
    """The kernel does not accept the proof. That says nothing about whether the claim is true."""


def recorded(sets: Sequence[AbstractPoints], rule: Callable[..., Any]) -> Callable[..., Any]:
    """The rule as it answers now, as on listed points. Asked later, a Python closure may answer otherwise."""
    variables = [points.fresh() for points in sets]
    body = paths_of(sets[0].graph).for_every_point(lambda: rule(*variables))

    def at(*chosen: Point) -> Any:
        values = {variable.index: point for variable, point in zip(variables, chosen, strict=True)}

        def rebuilt(term: Term, args: list[Any]) -> Any:
            if term.op == "input":
                return values.get(term.index, term)
            if term.op == "every" and type(args[-1]) is not Term:
                return args[-1]
            if term.op in ("every", "apply"):
                return term.graph.node(term.op, args, term.sort)
            return OPERATIONS[term.op](*args)

        return fold([body], rebuilt)[0]

    return at


@dataclass(frozen=True, eq=False, repr=False)
class PointSet(AbstractPoints):
    """Abstract points that refuse each question whose answer on listed points would depend on their number."""

    variables: set[int] = field(default_factory=set)  # the points that a quantifier or a rule ranges over

    def fresh(self) -> Term:
        self.variables.add((point := self.constant()).index)
        return point

    def constant(self) -> Term:
        return super().fresh()

    def pair_rule(self, rule: Callable[..., Any]) -> Callable[..., Any]:
        """As on listed points, a rule that is not symmetric raises."""
        rule = recorded([self, self], rule)
        require(every_pair(self, lambda x, y: rule(x, y) == rule(y, x)), "the rule is not symmetric")
        return rule

    def _refuse(self, *_: object) -> Any:
        self.graph.refuse("a set of points as a value, or compared with another")

    def __eq__(self, other: object) -> bool:
        return self is other or self._refuse()

    __hash__ = __repr__ = __getitem__ = _refuse


class AbstractMap:
    def __init__(self, source: PointSet, target: PointSet, rule: Callable[[Point], Point]) -> None:
        self.source, self.target, self._rule = source, target, recorded([source], rule)

    def __getitem__(self, point: Point) -> Point:
        return self.target.member(self._rule(self.source.member(point)))

    def _refuse(self, *_: object) -> Any:
        self.source.graph.refuse("a map as a list of points")

    __eq__ = __hash__ = __repr__ = __len__ = __getattr__ = _refuse


def symbol(graph: Graph, name: str, sort: str) -> Callable[..., Any]:
    """A function of points about which nothing is known."""
    fresh = graph.fresh(name)
    return lambda *points: graph.node("apply", [fresh, *points], sort)


def _is(space: Space, *plain: Space) -> bool:
    sets = space.point_sets
    return any(len(sets) == len(each.point_sets) and space == each.on(*sets) for each in plain)


def unknown(graph: Graph, name: str, space: Space, sets: list[PointSet]) -> Any:
    """An object about which nothing is known yet, not even its `membership`."""
    if _is(space, *REALS):
        return graph.unknown(graph.fresh(name), sign=Sign.NON_NEGATIVE if space.with_zeros else Sign.POSITIVE)
    if _is(space, *DISSIMILARITIES):
        return AbstractDissimilarity(sets[0], symbol(graph, name, NUMBER))
    if _is(space, partitions):
        return UnknownPartition(sets[0], symbol(graph, name, TRUTH))
    if _is(space, single_points):
        return sets[0].constant()
    if _is(space, maps):
        return AbstractMap(sets[0], sets[1], symbol(graph, name, sets[1].name))
    raise NotProved(f"{space} have no form on abstract points")


def point_sets_of(value: Any) -> list[PointSet]:
    if type(value) is AbstractMap:
        return [value.source, value.target]
    return [value.points] if type(value) in (AbstractDissimilarity, UnknownPartition) else []


def membership(space: Space, value: Any, sets: list[PointSet]) -> Truth:
    """That the value is an object of the space, on these point sets."""
    if _is(space, single_points):
        sets[0].member(value)
        return True
    if point_sets_of(value) == sets:
        if _is(space, *REALS) and sort_of(value) == NUMBER:
            return space.contains(value)
        if _is(space, *DISSIMILARITIES) and type(value) is AbstractDissimilarity:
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


def has_at_least(points: PointSet, count: int) -> Truth:
    def repeats(*chosen: Point) -> Truth:
        return any_of(x == y for x, y in combinations(chosen, 2))

    return points.graph.negate(quantified([points] * count, repeats))
