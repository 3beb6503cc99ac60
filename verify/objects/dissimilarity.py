"""A dissimilarity: a symmetric function of two points that is zero on the diagonal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from math import isqrt
from typing import Any

from verify.logic import Exact, Number, Point, Points, Truth, every_pair, exact, negate, require, select, where
from verify.logic.choice import Choice
from verify.logic.irrational import from_sympy, is_sympy
from verify.logic.merging import APART
from verify.logic.points import AbstractPoints
from verify.objects.sorts import of_another_kind

ZERO = exact(0)


@cache
def pairs(size: int) -> tuple[tuple[int, int], ...]:
    """The pairs x < y in SciPy's condensed order."""
    return tuple(combinations(range(size), 2))


@cache
def _positions(size: int) -> dict[tuple[int, int], int]:
    return {pair: i for i, (x, y) in enumerate(pairs(size)) for pair in ((x, y), (y, x))}


def as_value(value: Any) -> Number:
    """A distance or a height, made exact. NumPy's numbers would wrap or round. A term or a SymPy formula stays."""
    if type(value) is Exact:
        return value
    if is_sympy(value) and not value.free_symbols and not value.is_infinite:
        value = from_sympy(value)
    if isinstance(value, int | float | str):
        return exact(value)
    return exact(value.item()) if hasattr(type(value), "dtype") else value


def shared_points(first: Any, *others: Any) -> Points:
    """The points of several objects. Comparing only the points that they have in common would hide a mistake."""
    if any(other.points != first.points for other in others):
        raise ValueError("objects on different points cannot be compared or combined")
    return first.points


def both_ways(rule: Callable[[int, int], Any], x: int, y: int) -> Any:
    forth, back = rule(x, y), rule(y, x)
    if forth is not back:
        require(forth == back, f"the rule is not symmetric: it gives ({x}, {y}) and ({y}, {x}) different values")
    return forth


class Dissimilarity:
    """`Dissimilarity([d01, d02, d12])` on the points 0, 1, 2. Read it as `d[x, y]`."""

    KIND = "a dissimilarity"
    points: Points

    def __init__(self, entries: Iterable[Number]) -> None:
        self.entries = tuple(map(as_value, entries))
        self.points = range((1 + isqrt(1 + 8 * len(self.entries))) // 2)
        self._positions = _positions(len(self.points))
        if len(self._positions) != 2 * len(self.entries):
            raise ValueError(f"{len(self.entries)} entries are not one for each pair of some number of points")

    @staticmethod
    def from_floats(entries: Iterable[float]) -> Dissimilarity:
        """Measured data, such as SciPy's `pdist` gives. Each float is read as the decimal that it prints as."""
        return Dissimilarity(str(entry) for entry in entries)

    @staticmethod
    def from_rule(points: Points, rule: Callable[[Point, Point], Number]) -> Dissimilarity:
        """The dissimilarity that is `rule(x, y)` between different points. Raises unless the rule is symmetric."""
        if isinstance(points, AbstractPoints):
            return AbstractDissimilarity(points, rule)
        return Dissimilarity(both_ways(rule, x, y) for x, y in pairs(len(points)))

    @property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        return pairs(len(self.points))

    def __getitem__(self, pair: Any) -> Number:
        x, y = pair
        if type(x) is Choice or type(y) is Choice:
            return select(x, lambda first: select(y, lambda second: self[first, second]))
        position = self._positions.get((x, y))
        if position is not None:
            return self.entries[position]
        if x == y and x in self.points:
            return ZERO
        size, hint = len(self.points), "@at_least(points=...) sets the least size of a claim's largest point set"
        raise IndexError(f"no entry [{x}, {y}] on {size} point{'s' * (size != 1)}: {hint}")

    def __iter__(self) -> Any:
        raise TypeError("a dissimilarity is not a list: use d.entries, d.pairs or d.points")

    def __mul__(self, factor: Number) -> Dissimilarity:
        return from_symmetric(self.points, lambda x, y: factor * self[x, y])

    __rmul__ = __mul__

    def __add__(self, other: Dissimilarity) -> Dissimilarity:
        return from_symmetric(shared_points(self, other), lambda x, y: self[x, y] + other[x, y])

    def pulled_back(self, images: Sequence[int]) -> Dissimilarity:
        """`d[images[x], images[y]]`: a subspace, or the same space relabelled."""
        return from_symmetric(range(len(images)), lambda x, y: self[images[x], images[y]])

    def with_entry(self, pair: tuple[int, int], value: Number) -> Dissimilarity:
        return from_symmetric(self.points, lambda x, y: value if {x, y} == set(pair) else self[x, y])

    def joined_with(self, condition: Truth, other: Any) -> Any:
        """This one where the condition holds, and the other elsewhere."""
        if not isinstance(other, Dissimilarity) or self.points != other.points:
            return APART
        return from_symmetric(self.points, lambda x, y: where(condition, self[x, y], other[x, y]))

    def __eq__(self, other: object) -> Truth:
        if not isinstance(other, Dissimilarity):
            return of_another_kind(self, other)
        if self.points != other.points:
            return False
        return every_pair(self.points, lambda x, y: self[x, y] == other[x, y])

    def __ne__(self, other: object) -> Truth:
        return negate(self == other)

    def __hash__(self) -> int:
        return hash(self.entries)

    def __repr__(self) -> str:
        return f"({', '.join(map(str, self.entries))})"

    def _repr_svg_(self) -> str | None:
        from verify.report.figures.pictures import picture

        return picture(self)


def from_symmetric(points: Points, rule: Callable[[Point, Point], Number]) -> Dissimilarity:
    """`from_rule` without its check, for the suite's own rules. They are asked for x < y only."""
    if isinstance(points, AbstractPoints):
        return AbstractDissimilarity(points, rule)
    return Dissimilarity(rule(x, y) for x, y in pairs(len(points)))


class AbstractDissimilarity(Dissimilarity):
    """A dissimilarity on abstract points: only its rule is known."""

    entries = property(lambda self: self.points.graph.refuse("the list of entries"))

    def __init__(self, points: AbstractPoints, rule: Callable[[Point, Point], Number]) -> None:
        self.points, self.rule = points, points.pair_rule(rule)

    def __getitem__(self, pair: Any) -> Number:
        x, y = map(self.points.member, pair)
        return where(x == y, ZERO, self.rule(x, y))
