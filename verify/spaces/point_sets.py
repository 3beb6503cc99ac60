"""Spaces of sets of points with whole coordinates."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from math import comb
from typing import Any

from verify.spaces.finite import FiniteSpace
from verify.spaces.notation import listing, read_list
from verify.spaces.ranking import nth_combination
from verify.spaces.space import GAP, Order, Sizes, Space

Site = tuple[int, ...]


@dataclass(frozen=True, repr=False)
class GridPoints(FiniteSpace):
    """Tuples of different sites. Each set is listed once, in dictionary order."""

    sites: tuple[Site, ...] = ()
    count: int | None = None
    nesting, hint = 2, "the coordinates of each point, with | between points"

    def by_digit(self, sizes: Sizes) -> bool:
        return False

    def in_words(self, names_sets: bool, show: Callable[[Any], str]) -> str:
        return "in " + self.name.replace("sets of points", f"sets of |{''.join(self.point_sets)}| points")

    @property
    def restriction(self) -> str:
        axes = [listing([str(value) for value in sorted(set(axis))]) for axis in zip(*self.sites, strict=True)]
        grid = " × ".join(f"{{{axis}}}" for axis in axes) or "{}"
        return f"any {self.count} with coordinates in {grid}" if self.count else f"with coordinates in {grid}"

    def shape_count(self, sizes: Sizes) -> int:
        return comb(len(self.sites), self.count or sizes[0])

    def shape(self, sizes: Sizes, index: int) -> tuple[Site, ...]:
        return tuple(self.sites[i] for i in nth_combination(range(len(self.sites)), self.count or sizes[0], index))

    def contains(self, value: tuple[Site, ...]) -> bool:
        return set(value) <= set(self.sites) and list(value) == sorted(set(value))

    def renumbered(self, value: tuple[Site, ...], *orders: Order) -> tuple[Any, ...]:
        return tuple(value[x] if x < len(value) else (GAP,) for x in orders[0]) if orders else value

    def encode(self, value: tuple[Site, ...]) -> list[list[int]]:
        return [list(site) for site in value]

    def read(self, data: Any, sizes: Sizes) -> tuple[Site, ...]:
        listed = read_list(data, "a set of points", self.count or sizes[0])
        sites = tuple(tuple(read_list(site, "a point", len(self.sites[0]))) for site in listed)
        if any(type(coordinate) is not int for site in sites for coordinate in site):
            raise ValueError("the coordinates of a point must be whole numbers")
        return sites


def grid_points(*axes: range, count: int | None = None) -> Space:
    """Sets of points on a grid: `grid_points(range(3), range(3))`. With `count`, always that many, as for centres."""
    name = f"sets of {f'{count} ' if count else ''}points in {' × '.join(map(_written, axes))}"
    return GridPoints(name, () if count else ("X",), sites=tuple(product(*map(sorted, axes))), count=count)


def _written(axis: Iterable[int]) -> str:
    return f"{{{', '.join(map(str, axis))}}}"
