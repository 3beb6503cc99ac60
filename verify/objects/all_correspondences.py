"""All the correspondences between two sets of points, and the minimal ones: counted, and listed."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations, product
from math import comb
from typing import Any

from verify.logic import Collection, Points, Truth, all_of
from verify.logic.every_size.families import whole_family
from verify.logic.points import is_abstract
from verify.objects.correspondence import AbstractCorrespondence, Correspondence
from verify.objects.limits import check_listable
from verify.objects.pair_table import Pair


def correspondences_of(first: Points, second: Points, minimal: bool) -> Collection:
    """All the correspondences between two sets of points, or just the minimal ones."""
    if not is_abstract(first):
        return (minimal_correspondences_between if minimal else correspondences_between)(len(first), len(second))

    def admits(relation: Any) -> Truth:
        is_relation = type(relation) is AbstractCorrespondence and relation.sets == (first, second)
        return is_relation and all_of(relation.leaves_no_point_out(), not minimal or relation.is_minimal())

    name = "minimal " * minimal + "correspondences"
    build, listed = partial(AbstractCorrespondence, first, second), partial(correspondences_of, minimal=minimal)
    return whole_family(name, [first, second], build, admits, listed)


def correspondences_between(m: int, n: int) -> list[Correspondence]:
    check_listable(count := correspondence_count(m, n), f"correspondences on {m} and {n} points")
    return [nth_correspondence(m, n, index) for index in range(count)]


def correspondence_count(m: int, n: int) -> int:
    return _covering_rows(m, n, n)


def nth_correspondence(m: int, n: int, index: int) -> Correspondence:
    """In dictionary order of each point's partners, read as bits."""
    chosen: list[Pair] = []
    unused = set(range(n))
    for x, y in product(range(m), reversed(range(n))):
        # Those without (x, y) come first. In them x may still take any of the y lower columns, j of them unused.
        later, fresh = m - x - 1, sum(column < y for column in unused)
        without = sum(comb(fresh, j) * _covering_rows(later, n, len(unused) - j) for j in range(fresh + 1))
        without *= 2 ** (y - fresh)
        if not chosen or chosen[-1][0] != x:  # but then it must take one
            without -= _covering_rows(later, n, len(unused))
        if index >= without:
            index -= without
            chosen.append((x, y))
            unused.discard(y)
    return Correspondence(chosen)


@cache
def _covering_rows(rows: int, columns: int, needed: int) -> int:
    """The ways to fill rows with non-empty sets of columns so that each of `needed` given columns is used."""
    return sum((-1) ** j * comb(needed, j) * (2 ** (columns - j) - 1) ** rows for j in range(needed + 1))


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
