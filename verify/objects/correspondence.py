"""A correspondence: a relation between two sets of points that leaves no point of either out."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

Pair = tuple[int, int]


class Correspondence:
    """`Correspondence([(0, 0), (1, 0)])` relates the points 0 and 1 of X to the point 0 of Y."""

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

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{x}↔{y}" for x, y in self.pairs) + "}"


@cache
def all_correspondences(m: int, n: int) -> tuple[Correspondence, ...]:
    """Every correspondence between m and n points. Each comes after those that it contains."""
    partners = [[y for y in range(n) if bits >> y & 1] for bits in range(1, 2**n)]
    return tuple(
        Correspondence((x, y) for x, row in enumerate(rows) for y in row)
        for rows in product(partners, repeat=m)
        if len(set().union(*rows)) == n
    )


@cache
def minimal_correspondences_between(m: int, n: int) -> tuple[Correspondence, ...]:
    """The correspondences from which no pair can go. They are the ways to split all the points into stars."""
    return tuple(map(Correspondence, _star_forests(tuple(range(m)), tuple(range(n)))))


def star_sizes(m: int, n: int) -> list[Pair]:
    """How many of m and of n points one star can take: it has a single point on at least one side."""
    return [(a, b) for a in range(1, m + 1) for b in range(1, n + 1) if 1 in (a, b)]


def _star_forests(xs: tuple[int, ...], ys: tuple[int, ...]) -> Iterator[tuple[Pair, ...]]:
    if not xs and not ys:
        yield ()
    for a, b in star_sizes(len(xs), len(ys)):
        for others, right in product(combinations(xs[1:], a - 1), combinations(ys, b)):
            left = (xs[0], *others)
            remaining = tuple(x for x in xs if x not in left), tuple(y for y in ys if y not in right)
            for rest in _star_forests(*remaining):
                yield (*product(left, right), *rest)
