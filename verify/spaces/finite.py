"""Spaces of counts, points, tuples of points and listed values."""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import comb, factorial
from numbers import Rational
from typing import Any, ClassVar

from verify.logic import Exact, Number, Point, Points, Truth, all_of, any_of, every, every_pair, exact, pairs_of, some
from verify.logic.every_size.maps import AbstractMap
from verify.logic.every_size.sums import count_from
from verify.logic.graph import sign_of
from verify.logic.merging import scalar_sort
from verify.logic.points import AbstractPoints
from verify.logic.terms import NUMBER, Sign
from verify.source.constants import as_meant, spellings_at
from verify.spaces.notation import joined, listing, parted, read_list, read_number
from verify.spaces.ranking import locate, nth_arrangement, nth_combination
from verify.spaces.space import GAP, Order, Sizes, Space, Symbols, moved


def read_point(data: Any, size: int) -> int:
    if type(data) is not int or not 0 <= data < size:
        raise ValueError(f"{repr(data)[:40]} is not one of the points 0 to {size - 1}")
    return data


def read_points(data: Any, size: int, what: str, length: int | None = None) -> tuple[int, ...]:
    return tuple(read_point(point, size) for point in read_list(data, what, length))


class FiniteSpace(Space):
    """A space without coordinates. Decoding gives one of its members or raises."""

    nesting: ClassVar[int] = 1  # how deeply the whole numbers of an encoded member lie in lists

    def encode(self, value: Any) -> Any:
        return list(value)

    def written(self, value: Any) -> str:
        return joined(self.encode(value), self.nesting)

    def parse(self, line: str, sizes: Sizes) -> Any:
        bare = re.sub(r"\) *, *\(", "|", line).strip("(){}, ")
        return self.decode(parted(bare, self.nesting, self.by_digit(sizes)), sizes)

    def by_digit(self, sizes: Sizes) -> bool:
        """Whether 01 can only be two points."""
        return max(sizes, default=0) <= 10

    def read(self, data: Any, sizes: Sizes) -> Any:
        """A well-formed object for these sizes, which need not be a member."""
        raise NotImplementedError

    def admits(self, value: Any, sizes: Sizes) -> bool:
        try:
            member = self.decode(self.encode(value), sizes)
        except (AttributeError, TypeError, ValueError):
            return False
        return callable(member) or bool(member == value)

    @property
    def takes_condition(self) -> bool:
        return type(self).contains is Space.contains

    def laws(self, value: Any) -> Truth:
        """On abstract points `well_formed` says the rest."""
        return Space.contains(self, value)

    def decode(self, data: Any, sizes: Sizes) -> Any:
        value = self.read(data, sizes)
        if not self.contains(value):
            raise ValueError(f"{repr(value)[:60]} is not among the {self.name}")
        return value


class Choices(FiniteSpace):
    """A space that is short enough to list. Each member is written as its name."""

    nesting, hint = 0, ""

    def members(self, sizes: Sizes) -> Any:
        raise NotImplementedError

    def shape_count(self, sizes: Sizes) -> int:
        return len(self.members(sizes))

    def shape(self, sizes: Sizes, index: int) -> Any:
        return self.members(sizes)[index]

    def encode(self, value: Any) -> str:
        return _name(value)

    def parse(self, line: str, sizes: Sizes) -> Any:
        return self.decode(line, sizes)

    def options(self, sizes: Sizes) -> list[str]:
        return list(map(_name, self.members(sizes)))

    def read(self, data: Any, sizes: Sizes) -> Any:
        named = {_name(member): member for member in self.members(sizes)}
        if not isinstance(data, str) or data not in named:
            raise ValueError(f"{repr(data)[:40]} is not one of {', '.join(map(repr, named))}")
        return named[data]


def _name(value: Any) -> str:
    # The text of a function holds its address, which differs from run to run.
    return str(getattr(value, "name", getattr(value, "__name__", value)))


class ClusterCounts(Choices):
    def members(self, sizes: Sizes) -> range:
        return range(1, sizes[0] + 1)

    def in_words(self, names_sets: bool, show: Callable[[Any], str]) -> str:
        return f"in {{1, …, |{self.point_sets[0]}|}}"

    def renumbered(self, value: int, *orders: Order) -> int:
        return value

    def restricted(self, value: int, *kept: Order) -> list[int]:
        """A cluster may have gone with its points."""
        return [k for k in (value, value - 1) if 1 <= k <= len(kept[0])]

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Number:
        return symbols.number(Sign.POSITIVE)

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        return some(sets[0], lambda z: count_from(sets[0], z) == value) if scalar_sort(value) == NUMBER else None


class NumberOfPoints(Choices):
    def members(self, sizes: Sizes) -> Sizes:
        return sizes

    def sizes_shown_by(self, value: int) -> Sizes:
        return (value,)

    def in_words(self, names_sets: bool, show: Callable[[Any], str]) -> str:
        return f"= |{self.point_sets[0]}|"

    def renumbered(self, value: int, *orders: Order) -> int:
        return len(orders[0])


@dataclass(frozen=True, repr=False)
class OneOf(Choices):
    point_sets: tuple[str, ...] = ()
    values: tuple[Any, ...] = ()

    @property
    def restriction(self) -> str:
        return f"{'one of' if len(self.values) > 1 else '='} {listing([_name(value) for value in self.values])}"

    def members(self, sizes: Sizes) -> tuple[Any, ...]:
        return self.values

    @property
    def given_values(self) -> tuple[Any, ...]:
        return self.values

    def in_words(self, names_sets: bool, show: Callable[[Any], str]) -> str:
        return f"in {{{show(list(self.values)).removeprefix('[').removesuffix(']')}}}"


class OneOfNumbers(OneOf):
    def unknown(self, symbols: Symbols, sets: list[Points]) -> Number:
        return symbols.number(min(map(sign_of, self.values)))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        return scalar_sort(value) == NUMBER or None

    def laws(self, value: Any) -> Truth:
        return all_of(any_of(value == each for each in self.values), super().laws(value))


def one_of(*values: Any) -> Space:
    """The space of just these values: `one_of(1, "1/2")`, or named things such as methods."""
    meant = as_meant(values, spellings_at(sys._getframe(1), values), "one_of")
    members = tuple(map(_as_member, meant))
    names = [_name(member) for member in members]
    if not names or len(set(names)) < len(names):
        raise ValueError(f"one_of needs at least one value, and a different name for each: got ({', '.join(names)})")
    kind = OneOfNumbers if all(type(member) in (int, Exact) for member in members) else OneOf
    return kind(f"one of {', '.join(names)}", values=members)


def _as_member(value: Any) -> Any:
    if isinstance(value, str):
        try:
            return read_number(value)
        except ValueError:
            return value
    return exact(value) if isinstance(value, Rational) and not isinstance(value, int) else value


class SinglePoints(FiniteSpace):
    nesting, hint = 0, "a point"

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

    def in_words(self, names_sets: bool, show: Callable[[Any], str]) -> str:
        return f"in {self.point_sets[0]}"

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Point:
        return symbols.point(sets[0])

    def well_formed(self, value: Any, sets: list[Points]) -> bool:
        sets[0].member(value)  # which refuses anything else
        return True


@dataclass(frozen=True, repr=False)
class Subsets(FiniteSpace):
    """Non-empty sets of points as increasing tuples, the shortest first."""

    length: int | None = None
    hint = "points in order, as in 0 2"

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

    def points_of(self, value: Any) -> list[Points]:
        return [value.target] if type(value) is AbstractMap else []

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Any:
        if self.length:
            return tuple(symbols.point(sets[0]) for _ in range(self.length))
        return AbstractMap(AbstractPoints.indices(sets[0].graph, "Part"), sets[0], symbols.function(sets[0].name))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if self.length and type(value) is tuple and len(value) == self.length:
            return all_of(x < y for x, y in pairwise(map(sets[0].member, value)))
        if self.length or self.points_of(value) != sets:
            return None
        return every(pairs_of(value), lambda two: two[0] < two[1])

    @property
    def is_inhabited(self) -> bool:
        return not self.length and super().is_inhabited


class Relabellings(FiniteSpace):
    hint = "each point once, as in 1 0 2"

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

    def points_of(self, value: Any) -> list[Points]:
        return [value.source] if type(value) is AbstractMap else []

    def unknown(self, symbols: Symbols, sets: list[Points]) -> AbstractMap:
        return AbstractMap(sets[0], sets[0], symbols.function(sets[0].name))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if self.points_of(value) != sets or value.target is not sets[0]:
            return None
        onto = every(sets[0], lambda y: some(sets[0], lambda x: value[x] == y))
        return all_of(every_pair(sets[0], lambda x, y: value[x] != value[y]), onto)


cluster_counts = ClusterCounts("cluster counts")
point_counts = NumberOfPoints("the number of points")
single_points = SinglePoints("points")
point_pairs = Subsets("pairs of points", length=2)
subsets = Subsets("non-empty subsets")
relabellings = Relabellings("relabellings")
