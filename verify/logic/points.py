"""Quantifiers over points. On a range they loop; on abstract points they speak of every size at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import signature
from itertools import permutations, product
from types import FunctionType
from typing import Any, TypeAlias

from verify.logic.graph import Graph
from verify.logic.numbers import Truth
from verify.logic.paths import paths_of
from verify.logic.primitives import all_of, implies, negate
from verify.logic.terms import TRUTH, Term


@dataclass(frozen=True)
class AbstractPoints:
    """A non-empty set of points of no particular size. It has no length and cannot be listed."""

    graph: Graph
    name: str

    def pair_rule(self, rule: Callable[..., Any]) -> Callable[..., Any]:
        """The rule of a new dissimilarity or partition. The proof kernel's points record it and check it."""
        return rule

    def recorded(self, rule: Callable[..., Any], points: int) -> Callable[..., Any]:
        """Any other rule, of so many points."""
        return rule

    def member(self, point: Any) -> Term:
        return point if type(point) is Term and point.sort == self.name else self.graph.refuse("a particular point")

    def fresh(self) -> Term:
        return self.graph.unknown(self.graph.fresh(self.name.lower()), sort=self.name)

    def __len__(self) -> int:
        return self.graph.refuse("the number of points")

    __iter__ = __len__

    def __deepcopy__(self, memo: Any) -> "AbstractPoints":
        return self


Points: TypeAlias = Any  # range(n), or AbstractPoints


def _sets(points: Points, condition: Callable[..., Truth]) -> Sequence[Points]:
    """The set for each of the condition's parameters."""
    if isinstance(points, tuple) and points and all(isinstance(each, range | AbstractPoints) for each in points):
        return points
    written: Any = getattr(condition, "__wrapped__", condition)
    if type(written) is FunctionType and not hasattr(written, "__wrapped__"):  # far quicker than its signature
        return [points] * (written.__code__.co_argcount - len(written.__defaults__ or ()))
    return [points] * sum(each.default is each.empty for each in signature(condition).parameters.values())


def quantified(sets: Sequence[Points], condition: Callable[..., Truth]) -> Truth:
    if not sets or not isinstance(sets[0], AbstractPoints):
        return all_of(condition(*chosen) for chosen in product(*sets))
    bound = [points.fresh() for points in sets]
    body = all_of([paths_of(sets[0].graph).for_every_point(lambda: condition(*bound))])
    return body.graph.node("every", [*bound, body], TRUTH) if type(body) is Term else body


def every(points: Points, condition: Callable[..., Truth]) -> Truth:
    """Whether the condition holds for all points, equal ones included: `every(d.points, lambda x, y: ...)`.

    For points of different sets, give one set for each: `every((d.points, e.points), lambda x, y: ...)`.
    """
    return quantified(_sets(points, condition), condition)


def some(points: Points, condition: Callable[..., Truth]) -> Truth:
    """Whether the condition holds for some points, equal ones included."""
    return negate(quantified(_sets(points, condition), lambda *chosen: negate(condition(*chosen))))


def every_pair(points: Points, condition: Callable[..., Truth]) -> Truth:
    """Whether the condition holds for all points x ≠ y."""
    if isinstance(points, AbstractPoints):
        return every(points, lambda x, y: implies(x != y, condition(x, y)))
    return all_of(condition(x, y) for x, y in permutations(points, 2))


def every_triple(points: Points, condition: Callable[..., Truth]) -> Truth:
    """Whether the condition holds for all points x, y, z, no two of them equal."""
    if isinstance(points, AbstractPoints):
        return every(points, lambda x, y, z: implies(all_of(x != y, y != z, x != z), condition(x, y, z)))
    return all_of(condition(x, y, z) for x, y, z in permutations(points, 3))
