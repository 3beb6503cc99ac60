"""Functions that a proof treats as unknown: f itself, u* and GH. Equal inputs get the same unknown result."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from verify.claims.methods import Functions
from verify.kernel.abstract import NamedSymbols, NotProved, membership, unknown
from verify.kernel.ledger import Ledger
from verify.logic import Number, Point, Truth, all_of, every, implies, require
from verify.logic.graph import identity
from verify.logic.terms import TRUTH
from verify.methods.gromov_hausdorff import gh
from verify.methods.subdominant import subdominant
from verify.objects import Dissimilarity
from verify.objects.relations import below
from verify.spaces import (
    Space,
    dissimilarities,
    dissimilarities_with_zeros,
    maps,
    non_negative_reals,
    partitions,
    ultrametrics,
)
from verify.spaces.between import AbstractMap

SUBDOMINANT = "u* is taken to be the greatest ultrametric below d"
GH = "GH is taken to be half the least distortion of a correspondence, which some correspondence attains"


@dataclass(frozen=True)
class Optimum:
    """GH, a correspondence that attains it, and a partner for each point of either space."""

    distance: Number
    related: Callable[[Point, Point], Truth]
    forth: AbstractMap
    back: AbstractMap

    def distorts_at_most(self, d: Dissimilarity, e: Dissimilarity, bound: Number) -> Truth:
        def close(x: Point, v: Point, y: Point, w: Point) -> Truth:
            return implies(all_of(self.related(x, y), self.related(v, w)), abs(d[x, v] - e[y, w]) <= bound)

        return every((d.points, d.points, e.points, e.points), close)


class Unknowns:
    def __init__(self, ledger: Ledger, functions: Functions | None) -> None:
        self.ledger, self.functions = ledger, functions
        self.relied_on: set[str] = set()
        self._results: dict[tuple[Any, ...], Any] = {}
        self._probes: dict[str, tuple[Point, Point]] = {}

    def fresh(self, name: str, space: Space, sets: list[Any], is_given: bool = False) -> Any:
        """Some object of a space. Unless the claim is about it, the space must have one on every non-empty set."""
        if not (is_given or space.is_inhabited):
            raise NotProved(f"{space} may have no member, so here they have no form on abstract points")
        value = unknown(self.ledger.graph, name, space, sets)
        self.ledger.know(membership(space, value, sets))
        return value

    def _once(self, name: str, domain: Space, inputs: list[Any], make: Callable[[], Any]) -> Any:
        key: list[Any] = [name]
        for d in inputs:
            inside = membership(domain, d, [d.points])
            if d.points.name not in self._probes:
                self._probes[d.points.name] = d.points.constant(), d.points.constant()
            key += [d.points.name, identity(self.ledger.closed(d[self._probes[d.points.name]]))]
            require(inside, f"{name} is applied outside its domain")
        if tuple(key) not in self._results:
            self._results[tuple(key)] = make()
        return self._results[tuple(key)]

    def f(self, d: Dissimilarity) -> Any:
        """All that is known is the kind of the result."""
        assert self.functions
        result = partitions if self.functions.returns == "partition" else ultrametrics
        if result is partitions and d.points is not self.ledger.point_sets["X"]:
            raise NotProved("a clustering function is defined on the claim's points only")
        return self._once("f", self.functions.domain, [d], lambda: self.fresh("f", result, [d.points]))

    def subdominant(self, d: Dissimilarity) -> Dissimilarity:
        def make() -> Dissimilarity:
            u = self.fresh("u*", ultrametrics, [d.points])
            self.ledger.know(implies(membership(dissimilarities, d, [d.points]), below(u, d)))
            return u

        self.relied_on.add(SUBDOMINANT)
        return self._once("u*", dissimilarities, [d], make)

    def optimum(self, d: Dissimilarity, e: Dissimilarity) -> Optimum:
        def make() -> Optimum:
            forth, back = (self.fresh("partner", maps, sets) for sets in ([d.points, e.points], [e.points, d.points]))
            related = NamedSymbols(self.ledger.graph, "R").function(TRUTH)
            best = Optimum(self.fresh("GH", non_negative_reals, []), related, forth, back)
            self.ledger.know(every(d.points, lambda x: related(x, forth[x])))
            self.ledger.know(every(e.points, lambda y: related(back[y], y)))
            self.ledger.know(best.distorts_at_most(d, e, 2 * best.distance))
            return best

        self.relied_on.add(GH)
        return self._once("GH", dissimilarities_with_zeros, [d, e], make)

    def observe(self, name: str, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Answer u* and GH by what characterizes them, since their algorithms need a list of points."""
        if function is subdominant.__wrapped__:  # type: ignore[attr-defined]
            return self.subdominant(*args, **kwargs)
        if function is gh.__wrapped__:  # type: ignore[attr-defined]
            return self.optimum(*args, **kwargs).distance
        return function(*args, **kwargs)
