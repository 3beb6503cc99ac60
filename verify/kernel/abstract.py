"""Unknown objects on abstract points, and what it takes for an object on abstract points to be in a space."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from verify.logic import Points, Truth, all_of, any_of, negate
from verify.logic.graph import Graph
from verify.logic.points import quantified
from verify.logic.terms import Sign, Term
from verify.spaces import Space


class NotProved(Exception):
    """The kernel does not accept the proof. That says nothing about whether the claim is true."""


@dataclass(frozen=True)
class NamedSymbols:
    """Makes numbers, points and functions of points, about which nothing is known."""

    graph: Graph
    name: str

    def number(self, sign: Sign) -> Term:
        return self.graph.unknown(self.graph.fresh(self.name), sign=sign)

    def point(self, points: Points) -> Term:
        return points.constant(self.name)

    def function(self, sort: str) -> Callable[..., Any]:
        fresh = self.graph.fresh(self.name)
        return lambda *points: self.graph.node("apply", [fresh, *points], sort)


def _check_form(space: Space) -> None:
    """A class that only inherits a form has other members than that form describes. A user's is not trusted."""
    if space.is_own or "unknown" not in vars(type(space)):
        raise NotProved(f"{space} have no form on abstract points")


def unknown(graph: Graph, name: str, space: Space, sets: list[Points]) -> Any:
    """An object about which nothing is known yet, not even its `membership`."""
    _check_form(space)
    return space.unknown(NamedSymbols(graph, name), sets)


def membership(space: Space, value: Any, sets: list[Points]) -> Truth:
    """That the value is an object of the space, on these point sets."""
    _check_form(space)
    if (well_formed := space.well_formed(value, sets)) is None:
        raise NotProved(f"a {type(value).__name__} on these points is not one of the {space}")
    return all_of(well_formed, space.laws(value))


def has_at_least(points: Points, count: int) -> Truth:
    return negate(quantified([points] * count, lambda *chosen: any_of(x == y for x, y in combinations(chosen, 2))))
