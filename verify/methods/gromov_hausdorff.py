"""Distances between finite spaces, from their definitions. The work is exponential, so they suit a few points."""

from collections.abc import Callable
from typing import Any

from verify.logic import (
    Collection,
    Number,
    Truth,
    definition,
    every,
    greatest,
    least,
    maximum,
    pairs_of,
    ratio,
    remembered,
)
from verify.logic.every_size.maps import maps_of
from verify.logic.points import is_abstract
from verify.objects import Dissimilarity
from verify.objects.all_correspondences import correspondences_of
from verify.objects.correspondence import Pair
from verify.objects.limits import TooManyPoints, check_listable
from verify.objects.pair_table import shared_points, symmetric

MOST_POINTS = 6


def _distortion(relation: Collection, d: Dissimilarity, e: Dissimilarity) -> Number:
    def difference(two: tuple[Pair, Pair]) -> Number:
        (x, y), (v, w) = two
        return abs(d[x, v] - e[y, w])

    return greatest(pairs_of(relation), difference, otherwise=0)


@definition("distortion")
def distortion(relation: Collection, d: Dissimilarity, e: Dissimilarity) -> Number:
    """The most that the distance of two points in d differs from that of related points in e."""
    return _distortion(relation, symmetric(d), symmetric(e))


def distorts_at_most(relation: Collection, d: Dissimilarity, e: Dissimilarity, bound: Number) -> Truth:
    """No distance in d differs by more than the bound from that of related points in e."""
    return every(relation, lambda one, other: abs(d[one[0], other[0]] - e[one[1], other[1]]) <= bound)


@definition("GH")
def gh(d: Dissimilarity, e: Dissimilarity) -> Number:
    """The Gromov-Hausdorff distance: half the least distortion of a correspondence.

    Dropping a pair never raises the distortion, so a minimal correspondence attains the least.
    """
    _refuse_large(d, e)
    relations = correspondences_of(d.points, e.points, minimal=True)
    return ratio(least(relations, lambda relation: _distortion(relation, d, e)), 2)


def _map_distortion(phi: Any, d: Dissimilarity, e: Dissimilarity) -> Number:
    return greatest(d.pairs, lambda pair: abs(d[pair] - e[phi[pair[0]], phi[pair[1]]]), otherwise=0)


def coupled_distortion(d: Dissimilarity, e: Dissimilarity) -> Callable[[Any, Any], Number]:
    """For a map each way, the greatest of their two distortions and their joint distortion."""
    forth = remembered(d.points, lambda phi: _map_distortion(phi, d, e))
    back = remembered(d.points, lambda psi: _map_distortion(psi, e, d))
    gap = remembered(d.points, lambda x, v, y, w: abs(d[x, v] - e[y, w]))

    def of_both(phi: Any, psi: Any) -> Number:
        joint = greatest((d.points, e.points), lambda x, y: gap(x, psi[y], phi[x], y))
        return maximum(forth(phi), back(psi), joint)

    return of_both


@definition("GH by coupled maps")
def coupled_maps_distance(d: Dissimilarity, e: Dissimilarity) -> Number:
    """Half the least, over a map each way, of the greatest of their two distortions and their joint distortion."""
    if not is_abstract(d.points):
        m, n = len(d.points), len(e.points)
        check_listable(n**m * m**n, f"pairs of maps between {m} and {n} points")
    _refuse_large(d, e)
    forth, back, of_both = maps_of(d.points, e.points), maps_of(e.points, d.points), coupled_distortion(d, e)
    return ratio(least(forth, lambda phi: least(back, lambda psi: of_both(phi, psi))), 2)


@definition("GH by two maps")
def two_maps_distance(d: Dissimilarity, e: Dissimilarity) -> Number:
    """The same without the joint distortion, so that each map is chosen by itself. It can be less than GH."""

    def one_way(a: Dissimilarity, b: Dissimilarity) -> Number:
        return least(maps_of(a.points, b.points), lambda phi: _map_distortion(phi, a, b))

    _refuse_large(d, e)
    return ratio(maximum(one_way(d, e), one_way(e, d)), 2)


@definition("Hausdorff")
def hausdorff(d: Dissimilarity, first: Collection, second: Collection) -> Number:
    """The furthest that a point of either non-empty subset is from the other subset."""

    def furthest(start: Collection, to: Collection) -> Number:
        return greatest(start, lambda x: least(to, lambda y: d[x, y]))

    return maximum(furthest(first, second), furthest(second, first))


@definition("greatest difference")
def greatest_difference(d: Dissimilarity, e: Dissimilarity) -> Number:
    """max |d − e|, for two dissimilarities on the same points."""
    return greatest(pairs_of(shared_points(symmetric(d), symmetric(e))), lambda at: abs(d[at] - e[at]), otherwise=0)


def _refuse_large(d: Dissimilarity, e: Dissimilarity) -> None:
    sets = symmetric(d).points, symmetric(e).points
    if not is_abstract(sets[0]) and (size := max(map(len, sets))) > MOST_POINTS:
        raise TooManyPoints(f"GH is computed from its definition on at most {MOST_POINTS} points, not {size}")
