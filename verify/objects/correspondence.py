"""A correspondence: a relation between two sets of points that leaves no point of either out."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from math import comb

from verify.objects.limits import check_listable
from verify.objects.pair_table import Pair


class Correspondence:
    """`Correspondence([(0, 0), (1, 0)])` relates the points 0 and 1 of X to the point 0 of Y."""

    KIND = "a correspondence"

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.pairs = tuple(sorted({(x, y) for x, y in pairs}))
        sides = {x for x, _ in self.pairs}, {y for _, y in self.pairs}
        if not self.pairs or any(side != set(range(len(side))) for side in sides):
            raise ValueError("a correspondence relates each of the points 0, 1, 2, ... on either side")
        self.sizes = len(sides[0]), len(sides[1])

    def related(self, x: int, y: int) -> bool:
        return (x, y) in self.pairs

    def is_minimal(self) -> bool:
        """No pair can go: each is the only pair of one of its two points."""
        xs, ys = zip(*self.pairs, strict=True)
        return all(xs.count(x) == 1 or ys.count(y) == 1 for x, y in self.pairs)

    def __iter__(self) -> Iterator[Pair]:
        return iter(self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Correspondence) and self.pairs == other.pairs

    def __hash__(self) -> int:
        return hash(self.pairs)

    def as_data(self) -> list[list[int]]:
        return [list(pair) for pair in self.pairs]

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{x}↔{y}" for x, y in self.pairs) + "}"


@cache
def minimal_correspondences_between(m: int, n: int) -> tuple[Correspondence, ...]:
    """The correspondences from which no pair can go. They are the ways to split all the points into stars."""
    check_listable(minimal_count(m, n), f"minimal correspondences between {m} and {n} points")
    return tuple(map(Correspondence, _star_forests(tuple(range(m)), tuple(range(n)))))


@cache
def minimal_count(m: int, n: int) -> int:
    return sum(count for _, count in by_first_star(m, n)) if m or n else 1


@cache
def by_first_star(m: int, n: int) -> list[tuple[Pair, int]]:
    """For each size of the star that holds the first point of X, the number of minimal correspondences."""
    return [((a, b), comb(m - 1, a - 1) * comb(n, b) * minimal_count(m - a, n - b)) for a, b in _star_sizes(m, n)]


def _star_sizes(m: int, n: int) -> list[Pair]:
    """How many of m and of n points one star can take: it has a single point on at least one side."""
    return [(a, b) for a in range(1, m + 1) for b in range(1, n + 1) if 1 in (a, b)]


def _star_forests(xs: tuple[int, ...], ys: tuple[int, ...]) -> Iterator[tuple[Pair, ...]]:
    if not xs and not ys:
        yield ()
    for a, b in _star_sizes(len(xs), len(ys)):
        for others, right in product(combinations(xs[1:], a - 1), combinations(ys, b)):
            left = (xs[0], *others)
            remaining = tuple(x for x in xs if x not in left), tuple(y for y in ys if y not in right)
            for rest in _star_forests(*remaining):
                yield (*product(left, right), *rest)
