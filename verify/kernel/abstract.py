"""Unknown objects on abstract points, and what it takes for an object on abstract points to be in a space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from verify.logic import Point, Truth, all_of, any_of, every_pair, require
from verify.logic.graph import Graph, fold
from verify.logic.operations import OPERATIONS
from verify.logic.paths import paths_of
from verify.logic.points import AbstractPoints, quantified
from verify.logic.terms import Sign, Term
from verify.spaces import Space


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

    def recorded(self, rule: Callable[..., Any], points: int) -> Callable[..., Any]:
        return recorded([self] * points, rule)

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


@dataclass(frozen=True)
class NamedSymbols:
    """Makes numbers, and functions of points, about which nothing is known."""

    graph: Graph
    name: str

    def number(self, sign: Sign) -> Term:
        return self.graph.unknown(self.graph.fresh(self.name), sign=sign)

    def function(self, sort: str) -> Callable[..., Any]:
        fresh = self.graph.fresh(self.name)
        return lambda *points: self.graph.node("apply", [fresh, *points], sort)


def _check_form(space: Space) -> None:
    """A class that only inherits a form has other members than that form describes. A user's is not trusted."""
    if space.is_own or "unknown" not in vars(type(space)):
        raise NotProved(f"{space} have no form on abstract points")


def unknown(graph: Graph, name: str, space: Space, sets: list[PointSet]) -> Any:
    """An object about which nothing is known yet, not even its `membership`."""
    _check_form(space)
    return space.unknown(NamedSymbols(graph, name), sets)


def membership(space: Space, value: Any, sets: list[PointSet]) -> Truth:
    """That the value is an object of the space, on these point sets."""
    _check_form(space)
    if (well_formed := space.well_formed(value, sets)) is None:
        raise NotProved(f"a {type(value).__name__} on these points is not one of the {space}")
    return all_of(well_formed, space.contains(value))


def has_at_least(points: PointSet, count: int) -> Truth:
    def repeats(*chosen: Point) -> Truth:
        return any_of(x == y for x, y in combinations(chosen, 2))

    return points.graph.negate(quantified([points] * count, repeats))
