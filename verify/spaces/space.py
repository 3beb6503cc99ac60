"""What a variable ranges over.

An object is a finite shape, such as a partition or a number of points, together with some real coordinates. The engines
go through the shapes one by one. The coordinates run over a grid, or are left to a solver.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias

from verify.logic import Exact, Number, Truth
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.objects.limits import check_listable

Sizes: TypeAlias = tuple[int, ...]  # the number of points in each of a space's point sets
Order: TypeAlias = Sequence[int]  # a permutation of one point set: the new point x is the old point order[x]
MOST_DIGITS = 1000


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

    def relabelled(self, value: Any, *orders: Order) -> Any:
        """The same object with its points renamed, given an order for each of the space's point sets."""
        raise NotImplementedError

    def encode(self, value: Any) -> Any:
        """The object as JSON data."""
        raise NotImplementedError

    def decode(self, data: Any, sizes: Sizes) -> Any:
        """The inverse of `encode`. Raises ValueError or TypeError unless the data is well formed for these sizes."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.name if self.point_sets in (("X",), ()) else f"{self.name} on {', '.join(self.point_sets)}"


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
