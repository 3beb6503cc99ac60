"""Distances between finite spaces, from their definitions. The work is exponential, so they suit a few points."""

from collections.abc import Sequence
from itertools import product

from verify.logic import (
    Collection,
    Number,
    Truth,
    definition,
    every,
    greatest,
    least,
    maximum,
    minimum,
    pairs_of,
    ratio,
)
from verify.logic.points import is_abstract
from verify.objects import Dissimilarity
from verify.objects.correspondence import Pair, correspondences_of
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


@definition("GH by coupled maps")
def coupled_maps_distance(d: Dissimilarity, e: Dissimilarity) -> Number:
    """Half the least, over a map each way, of the greatest of their two distortions and their joint distortion."""

    def joint(phi: Sequence[int], psi: Sequence[int]) -> Number:
        return maximum(gaps[x, psi[y], phi[x], y] for x in d.points for y in e.points)

    m, n = len(d.points), len(e.points)
    check_listable(n**m * m**n, f"pairs of maps between {m} and {n} points")
    forth, back = _maps_with_distortion(d, e), _maps_with_distortion(e, d)
    gaps = {(x, v, y, w): abs(d[x, v] - e[y, w]) for x, v, y, w in product(d.points, d.points, e.points, e.points)}
    return ratio(minimum(maximum(forth[phi], back[psi], joint(phi, psi)) for phi in forth for psi in back), 2)


@definition("GH by two maps")
def two_maps_distance(d: Dissimilarity, e: Dissimilarity) -> Number:
    """The same without the joint distortion, so that each map is chosen by itself. It can be less than GH."""
    forth, back = _maps_with_distortion(d, e), _maps_with_distortion(e, d)
    return ratio(maximum(minimum(forth.values()), minimum(back.values())), 2)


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


def _maps_with_distortion(d: Dissimilarity, e: Dissimilarity) -> dict[tuple[int, ...], Number]:
    _refuse_large(d, e)
    return {phi: _distortion(enumerate(phi), d, e) for phi in product(e.points, repeat=len(d.points))}


def _refuse_large(d: Dissimilarity, e: Dissimilarity) -> None:
    sets = symmetric(d).points, symmetric(e).points
    if not is_abstract(sets[0]) and (size := max(map(len, sets))) > MOST_POINTS:
        raise TooManyPoints(f"GH is computed from its definition on at most {MOST_POINTS} points, not {size}")
