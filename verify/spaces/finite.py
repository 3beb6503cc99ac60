"""Spaces of counts, points, tuples of points and listed values."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb, factorial
from numbers import Rational
from typing import Any

from verify.logic import exact
from verify.source.constants import as_meant, spellings_at
from verify.spaces.ranking import locate, nth_arrangement, nth_combination
from verify.spaces.space import GAP, Order, Sizes, Space, listing, moved, read_number


def read_list(data: Any, what: str, length: int | None = None) -> list[Any]:
    if not isinstance(data, list) or length not in (None, len(data)):
        raise ValueError(f"{what} must be a list" + ("" if length is None else f" of length {length}"))
    return data


def read_point(data: Any, size: int) -> int:
    if type(data) is not int or not 0 <= data < size:
        raise ValueError(f"{repr(data)[:40]} is not one of the points 0 to {size - 1}")
    return data


def read_points(data: Any, size: int, what: str, length: int | None = None) -> tuple[int, ...]:
    return tuple(read_point(point, size) for point in read_list(data, what, length))


@dataclass(frozen=True, repr=False)
class FiniteSpace(Space):
    """A space without coordinates. Decoding gives one of its members or raises."""

    def encode(self, value: Any) -> Any:
        return list(value)

    def read(self, data: Any, sizes: Sizes) -> Any:
        """A well-formed object for these sizes, which need not be a member."""
        raise NotImplementedError

    def admits(self, value: Any, sizes: Sizes) -> bool:
        try:
            member = self.decode(self.encode(value), sizes)
        except (AttributeError, TypeError, ValueError):
            return False
        return callable(member) or bool(member == value)

    def decode(self, data: Any, sizes: Sizes) -> Any:
        value = self.read(data, sizes)
        if not self.contains(value):
            raise ValueError(f"{repr(value)[:60]} is not among the {self.name}")
        return value


@dataclass(frozen=True, repr=False)
class Listed(FiniteSpace):
    """A space that is short enough to list. Each member is written as its name."""

    def members(self, sizes: Sizes) -> Any:
        raise NotImplementedError

    def shape_count(self, sizes: Sizes) -> int:
        return len(self.members(sizes))

    def shape(self, sizes: Sizes, index: int) -> Any:
        return self.members(sizes)[index]

    def encode(self, value: Any) -> str:
        return _name(value)

    def read(self, data: Any, sizes: Sizes) -> Any:
        named = {_name(member): member for member in self.members(sizes)}
        if not isinstance(data, str) or data not in named:
            raise ValueError(f"{repr(data)[:40]} is not one of {', '.join(map(repr, named))}")
        return named[data]


def _name(value: Any) -> str:
    # The text of a function holds its address, which differs from run to run.
    return str(getattr(value, "name", getattr(value, "__name__", value)))


@dataclass(frozen=True, repr=False)
class ClusterCounts(Listed):
    def members(self, sizes: Sizes) -> range:
        return range(1, sizes[0] + 1)

    def renumbered(self, value: int, *orders: Order) -> int:
        return value

    def restricted(self, value: int, *kept: Order) -> list[int]:
        """A cluster may have gone with its points."""
        return [k for k in (value, value - 1) if 1 <= k <= len(kept[0])]


@dataclass(frozen=True, repr=False)
class NumberOfPoints(Listed):
    def members(self, sizes: Sizes) -> Sizes:
        return sizes

    def sizes_shown_by(self, value: int) -> Sizes:
        return (value,)

    def renumbered(self, value: int, *orders: Order) -> int:
        return len(orders[0])


@dataclass(frozen=True, repr=False)
class OneOf(Listed):
    point_sets: tuple[str, ...] = ()
    values: tuple[Any, ...] = ()

    @property
    def restriction(self) -> str:
        return f"{'one of' if len(self.values) > 1 else '='} {listing([_name(value) for value in self.values])}"

    def members(self, sizes: Sizes) -> tuple[Any, ...]:
        return self.values


def one_of(*values: Any) -> Space:
    """The space of just these values: `one_of(1, "1/2")`, or named things such as methods."""
    meant = as_meant(values, spellings_at(sys._getframe(1), values), "one_of")
    members = tuple(map(_as_member, meant))
    names = [_name(member) for member in members]
    if not names or len(set(names)) < len(names):
        raise ValueError(f"one_of needs at least one value, and a different name for each: got ({', '.join(names)})")
    return OneOf(f"one of {', '.join(names)}", values=members)


def _as_member(value: Any) -> Any:
    if isinstance(value, str):
        try:
            return read_number(value)
        except ValueError:
            return value
    return exact(value) if isinstance(value, Rational) and not isinstance(value, int) else value


@dataclass(frozen=True, repr=False)
class SinglePoints(FiniteSpace):
    def shape_count(self, sizes: Sizes) -> int:
        return sizes[0]

    def shape(self, sizes: Sizes, index: int) -> int:
        return index

    def renumbered(self, value: int, *orders: Order) -> int | str:
        return orders[0].index(value) if value in orders[0] else GAP

    def encode(self, value: int) -> int:
        return value

    def read(self, data: Any, sizes: Sizes) -> int:
        return read_point(data, sizes[0])


@dataclass(frozen=True, repr=False)
class Subsets(FiniteSpace):
    """Non-empty sets of points as increasing tuples, the shortest first."""

    length: int | None = None

    def _by_length(self, size: int) -> list[tuple[int, int]]:
        return [(length, comb(size, length)) for length in range(1, size + 1) if self.length in (None, length)]

    def shape_count(self, sizes: Sizes) -> int:
        return sum(count for _, count in self._by_length(sizes[0]))

    def shape(self, sizes: Sizes, index: int) -> tuple[int, ...]:
        return nth_combination(range(sizes[0]), *locate(index, self._by_length(sizes[0])))

    def contains(self, value: tuple[int, ...]) -> bool:
        return len(value) > 0 and self.length in (None, len(value)) and list(value) == sorted(set(value))

    def renumbered(self, value: tuple[int, ...], *orders: Order) -> tuple[int, ...]:
        return tuple(sorted(moved(value, orders[0])))

    def read(self, data: Any, sizes: Sizes) -> tuple[int, ...]:
        return read_points(data, sizes[0], "a set of points")


@dataclass(frozen=True, repr=False)
class Relabellings(FiniteSpace):
    def shape_count(self, sizes: Sizes) -> int:
        return factorial(sizes[0])

    def shape(self, sizes: Sizes, index: int) -> tuple[int, ...]:
        return nth_arrangement(sizes[0], sizes[0], index)

    def contains(self, value: tuple[int, ...]) -> bool:
        return sorted(value) == list(range(len(value)))

    def renumbered(self, value: tuple[int, ...], *orders: Order) -> tuple[int, ...]:
        """A point whose image has gone takes the next in its cycle. A new point is fixed."""

        def image(x: int) -> int:
            return x if x >= len(value) else value[x] if value[x] in orders[0] else image(value[x])

        return tuple(orders[0].index(image(x)) for x in orders[0])

    def restricted(self, value: tuple[int, ...], *kept: Order) -> list[tuple[int, ...]]:
        """As a map, or as a list of the points."""
        return [self.renumbered(value, *kept), tuple(moved(value, kept[0]))]

    def simpler(self, value: tuple[int, ...], sizes: Sizes) -> Iterator[tuple[int, ...]]:
        """Single swaps, and then the same with one more point fixed."""
        points = range(sizes[0])
        misplaced = [x for x in points if value[x] != x]
        swaps = [(points, pair) for pair in combinations(points, 2) if len(misplaced) > 2]
        for images, (x, y) in swaps + [(value, (x, value[x])) for x in misplaced]:
            yield tuple({x: y, y: x}.get(z, z) for z in images)

    def read(self, data: Any, sizes: Sizes) -> tuple[int, ...]:
        return read_points(data, sizes[0], "a relabelling", sizes[0])


cluster_counts = ClusterCounts("cluster counts")
point_counts = NumberOfPoints("the number of points")
single_points = SinglePoints("points")
point_pairs = Subsets("pairs of points", length=2)
subsets = Subsets("non-empty subsets")
relabellings = Relabellings("relabellings")
