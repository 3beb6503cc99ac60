"""What a variable ranges over.

An object is a finite shape, such as a partition or a number of points, together with some real coordinates. The engines
go through the shapes one by one. The coordinates run over a grid, or are left to a solver.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import Any, Self, TypeAlias

from verify.logic import Exact, Number, Truth
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.objects.limits import check_listable

Sizes: TypeAlias = tuple[int, ...]  # the number of points in each of a space's point sets
Order: TypeAlias = Sequence[int]  # of one point set: the new point x is the old point order[x]
MOST_DIGITS = 1000
MOST_DRAWS, MOST_SIMPLER = 30, 24
GAP = "?"  # stands for a point that has gone


class NoMember(LookupError):
    """Drawing found no member. The space may still have some."""


@cache
def _fractions() -> list[Exact]:
    return sorted(Exact(numerator, denominator) for numerator in range(1, 100) for denominator in range(1, 13))


def some_values(random: Random) -> Sequence[Exact]:
    """Increasing numbers to draw coordinates from. Half the time they are few, so that ties are common."""
    if random.random() < 0.4:
        return _fractions()
    if random.random() < 0.25:
        return sorted(set(random.sample(_fractions(), random.randint(1, 4))))
    return [Exact(number + 1) for number in range(random.choice([1, 2, 3, 4, 4, 9, 99]))]


@dataclass(frozen=True)
class Space:
    name: str
    point_sets: tuple[str, ...] = ("X",)
    with_zeros: bool = False  # coordinates are positive unless this is set

    def on(self, *point_sets: str) -> Self:
        """The same objects on other point sets, whose sizes vary independently: `metrics.on("Y")`."""
        if len(point_sets) != len(self.point_sets):
            raise TypeError(f"{self.name} are on {len(self.point_sets)} point set(s), not {len(point_sets)}")
        return replace(self, point_sets=point_sets)

    def shape_count(self, sizes: Sizes) -> int:
        raise NotImplementedError

    def shape(self, sizes: Sizes, index: int) -> Any:
        """The shape at this place in the space's fixed order. Shapes are hashable."""
        raise NotImplementedError

    def all_shapes(self, sizes: Sizes) -> list[Any]:
        """Every shape, in order. Raises TooManyPoints unless they are few enough to hold at once."""
        count = self.shape_count(sizes)
        check_listable(count, f"{self.name} on {' and '.join(map(str, sizes))} points")
        return [self.shape(sizes, index) for index in range(count)]

    def coordinate_names(self, shape: Any) -> list[str]:
        """How each coordinate is written after the variable's name, as in "[0,1]"."""
        return []

    @property
    def has_values(self) -> bool:
        return type(self).coordinate_names is not Space.coordinate_names

    @property
    def restriction(self) -> str | None:
        """For a chosen few of the objects of their kind: which, in words that follow a variable's name in a scope."""
        return None

    def build(self, shape: Any, coordinates: Sequence[Number]) -> Any:
        return shape

    def split(self, value: Any) -> tuple[Any, Sequence[Number]]:
        """The inverse of `build`."""
        return value, ()

    def contains(self, value: Any) -> Truth:
        """Whether a well-formed object belongs to the space."""
        return True

    def admits(self, value: Any, sizes: Sizes) -> Truth:
        """Whether anything at all, such as what a candidate offers, belongs to the space on so many points."""
        return self.sizes_shown_by(value) == sizes and self.contains(value)

    def sizes_shown_by(self, value: Any) -> Sizes:
        """Those of the space's point sets, or of its first few, that the object itself gives away."""
        return (
            (len(value.points),)
            if self.point_sets and isinstance(value, Dissimilarity | Partition | Dendrogram)
            else ()
        )

    def draw(self, random: Random, sizes: Sizes, values: Sequence[Exact] | None = None) -> Any:
        """A random member, with coordinates among these increasing positive values. May raise NoMember."""
        for _ in range(MOST_DRAWS if self.shape_count(sizes) else 0):
            if self.contains(value := self.propose(random, sizes, values or some_values(random))):
                return value
        raise NoMember(f"none of the {self.name} was found")

    def propose(self, random: Random, sizes: Sizes, values: Sequence[Exact]) -> Any:
        """A random object, which `draw` keeps if it is a member."""
        shape = self.shape(sizes, random.randrange(self.shape_count(sizes)))
        zeros = self.with_zeros * max(0.1, 1 / (1 + len(values)))
        names = self.coordinate_names(shape)
        return self.build(shape, [Exact(0) if random.random() < zeros else random.choice(values) for _ in names])

    def simpler(self, value: Any, sizes: Sizes) -> Iterator[Any]:
        """Objects of simpler shapes than this one's. By default, those that come first."""
        own, coordinates = self.split(value)
        for index in range(min(self.shape_count(sizes), MOST_SIMPLER)):
            if (shape := self.shape(sizes, index)) == own:
                return
            if (width := len(self.coordinate_names(shape))) <= len(coordinates):
                yield self.build(shape, coordinates[:width])

    def renumbered(self, value: Any, *orders: Order) -> Any:
        """The object on other points, given an order for each of the space's point sets.

        An order may relabel the points, leave some out, or go beyond the last to add some. The result need not be
        a member.
        """
        if self.point_sets:
            raise NotImplementedError
        return value

    def restricted(self, value: Any, *kept: Order) -> list[Any]:
        """The members that this one may become if just these points stay."""
        smaller = self.renumbered(value, *kept)
        return [smaller] if self.admits(smaller, tuple(map(len, kept))) else []

    def encode(self, value: Any) -> Any:
        """The object as JSON data."""
        raise NotImplementedError

    def decode(self, data: Any, sizes: Sizes) -> Any:
        """The inverse of `encode`. Raises ValueError or TypeError unless the data is well formed for these sizes."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.name if self.point_sets in (("X",), ()) else f"{self.name} on {', '.join(self.point_sets)}"


def moved(points: Sequence[int], order: Order) -> list[int]:
    """The new numbers of those of the points that stay."""
    return [order.index(x) for x in points if x in order]


def listing(names: Sequence[str]) -> str:
    """The names with commas between them, or as "0..7" if they are a long run of whole numbers."""
    first = int(names[0]) if names and names[0].removeprefix("-").isdecimal() else 0
    is_run = len(names) > 3 and list(names) == [str(first + step) for step in range(len(names))]
    return f"{names[0]}..{names[-1]}" if is_run else ", ".join(names)


def read_number(text: Any) -> Exact:
    """An exact number from text such as "3/2" or "0.25"."""
    # An exponent could ask for a number with billions of digits.
    if not isinstance(text, str) or len(text) > MOST_DIGITS or "e" in text.lower():
        raise ValueError(f"{str(text)[:40]!r} is not a number such as 2, 3/2 or 0.25")
    try:
        return Exact(text)
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"{text[:40]!r} is not a number such as 2, 3/2 or 0.25") from None
