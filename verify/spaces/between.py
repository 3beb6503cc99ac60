"""Spaces of maps and correspondences from the points of X to those of Y."""

from dataclasses import dataclass
from itertools import product
from math import comb, perm
from typing import Any

from verify.logic import Points, Truth, every_pair
from verify.logic.every_size.maps import AbstractMap
from verify.logic.terms import TRUTH
from verify.objects.all_correspondences import by_first_star, correspondence_count, minimal_count, nth_correspondence
from verify.objects.correspondence import AbstractCorrespondence, Correspondence
from verify.objects.pair_table import Pair
from verify.spaces.finite import FiniteSpace, read_point, read_points
from verify.spaces.notation import read_list
from verify.spaces.ranking import locate, nth_arrangement, nth_combination
from verify.spaces.space import GAP, Order, Sizes, Symbols


@dataclass(frozen=True, repr=False)
class Maps(FiniteSpace):
    """Tuples of images, `phi[x]`, in dictionary order."""

    point_sets: tuple[str, ...] = ("X", "Y")
    hint = "the image of each point, as in 0 0 1"

    def shape_count(self, sizes: Sizes) -> int:
        return sizes[1] ** sizes[0]

    def shape(self, sizes: Sizes, index: int) -> tuple[int, ...]:
        m, n = sizes
        return tuple(index // n**place % n for place in reversed(range(m)))

    def renumbered(self, value: tuple[int, ...], *orders: Order) -> tuple[int | str, ...]:
        """A new point goes where no other does, if there is such a place."""
        images = [orders[1].index(y) if y in orders[1] else GAP for y in value]
        unused = next((y for y in range(len(orders[1])) if y not in images), 0)
        return tuple(images[x] if x < len(value) else unused for x in orders[0])

    def read(self, data: Any, sizes: Sizes) -> tuple[int, ...]:
        return read_points(data, sizes[1], "a map", sizes[0])

    def points_of(self, value: Any) -> list[Points]:
        return [value.source, value.target] if type(value) is AbstractMap else []

    def unknown(self, symbols: Symbols, sets: list[Points]) -> AbstractMap:
        return AbstractMap(sets[0], sets[1], symbols.function(sets[1].name))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        return self.points_of(value) == sets or None


class InjectiveMaps(Maps):
    def shape_count(self, sizes: Sizes) -> int:
        return perm(sizes[1], sizes[0])

    def shape(self, sizes: Sizes, index: int) -> tuple[int, ...]:
        return nth_arrangement(sizes[1], sizes[0], index)

    def contains(self, value: tuple[int, ...]) -> bool:
        return len(set(value)) == len(value)

    unknown, is_inhabited = Maps.unknown, False

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        return super().well_formed(value, sets) and every_pair(sets[0], lambda x, y: value[x] != value[y])


@dataclass(frozen=True, repr=False)
class Correspondences(FiniteSpace):
    """In dictionary order of each point's partners, read as bits. So each comes after those that it contains."""

    point_sets: tuple[str, ...] = ("X", "Y")
    nesting, hint = 2, "pairs, as in 0 0 | 1 0 | 2 1"

    def shape_count(self, sizes: Sizes) -> int:
        return correspondence_count(*sizes)

    def shape(self, sizes: Sizes, index: int) -> Correspondence:
        return nth_correspondence(sizes[0], sizes[1], index)

    def renumbered(self, value: Correspondence, *orders: Order) -> Correspondence:
        """A point that is left without a partner gets the point 0."""
        xs, ys = orders
        pairs = [(xs.index(x), ys.index(y)) for x, y in value if x in xs and y in ys]
        pairs += [(x, 0) for x in set(range(len(xs))) - {x for x, _ in pairs}]
        return Correspondence(pairs + [(0, y) for y in set(range(len(ys))) - {y for _, y in pairs}])

    def encode(self, value: Correspondence) -> list[list[int]]:
        return value.as_data()

    def parse(self, line: str, sizes: Sizes) -> Correspondence:
        return super().parse(line.replace(",", "|").replace("↔", " ") if "↔" in line else line, sizes)

    def read(self, data: Any, sizes: Sizes) -> Correspondence:
        listed = [read_list(pair, "a pair of points", 2) for pair in read_list(data, "a correspondence")]
        value = Correspondence((read_point(x, sizes[0]), read_point(y, sizes[1])) for x, y in listed)
        if value.sizes != tuple(sizes) or len(value) != len(listed):
            raise ValueError(f"a correspondence lists each pair once, and covers {sizes[0]} and {sizes[1]} points")
        return value

    def points_of(self, value: Any) -> list[Points]:
        return list(value.sets) if type(value) is AbstractCorrespondence else []

    def unknown(self, symbols: Symbols, sets: list[Points]) -> AbstractCorrespondence:
        return AbstractCorrespondence(sets[0], sets[1], symbols.function(TRUTH))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        return value.leaves_no_point_out() if self.points_of(value) == sets else None


class MinimalCorrespondences(Correspondences):
    """In the order of `minimal_correspondences_between`."""

    def shape_count(self, sizes: Sizes) -> int:
        return minimal_count(*sizes)

    def shape(self, sizes: Sizes, index: int) -> Correspondence:
        xs, ys = list(range(sizes[0])), list(range(sizes[1]))
        chosen: list[Pair] = []
        while xs:
            (a, b), index = locate(index, by_first_star(len(xs), len(ys)))
            star, index = divmod(index, minimal_count(len(xs) - a, len(ys) - b))
            in_x, in_y = divmod(star, comb(len(ys), b))
            left, right = (xs[0], *nth_combination(xs[1:], a - 1, in_x)), nth_combination(ys, b, in_y)
            chosen += product(left, right)
            xs, ys = [x for x in xs if x not in left], [y for y in ys if y not in right]
        return Correspondence(chosen)

    def contains(self, value: Correspondence) -> bool:
        return value.is_minimal()

    unknown, laws = Correspondences.unknown, contains


maps = Maps("maps")
injective_maps = InjectiveMaps("injective maps")
correspondences = Correspondences("correspondences")
minimal_correspondences = MinimalCorrespondences("minimal correspondences")
