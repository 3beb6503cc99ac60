"""Distances between finite spaces, from their definitions. The work is exponential, so they suit a few points."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product

from verify.logic import Number, definition, maximum, minimum, ratio
from verify.objects import Dissimilarity
from verify.objects.correspondence import Pair, minimal_correspondences_between
from verify.objects.limits import TooManyPoints, check_listable
from verify.objects.pair_table import shared_points, symmetric

MOST_POINTS = 6


def _distortion(relation: Iterable[Pair], d: Dissimilarity, e: Dissimilarity) -> Number:
    return maximum([0, *(abs(d[x, v] - e[y, w]) for (x, y), (v, w) in combinations(relation, 2))])


@definition("distortion")
def distortion(relation: Iterable[Pair], d: Dissimilarity, e: Dissimilarity) -> Number:
    """The most that the distance of two points in d differs from that of related points in e."""
    return _distortion(relation, symmetric(d), symmetric(e))


@definition("GH")
def gh(d: Dissimilarity, e: Dissimilarity) -> Number:
    """The Gromov-Hausdorff distance: half the least distortion of a correspondence.

    Dropping a pair never raises the distortion, so a minimal correspondence attains the least.
    """
    _refuse_large(d, e)
    relations = minimal_correspondences_between(len(d.points), len(e.points))
    return ratio(minimum(_distortion(relation, d, e) for relation in relations), 2)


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
def hausdorff(d: Dissimilarity, first: Sequence[int], second: Sequence[int]) -> Number:
    """The furthest that a point of either non-empty subset is from the other subset."""
    return maximum(minimum(d[x, y] for y in to) for start, to in ((first, second), (second, first)) for x in start)


@definition("greatest difference")
def greatest_difference(d: Dissimilarity, e: Dissimilarity) -> Number:
    """max |d − e|, for two dissimilarities on the same points."""
    return _distortion(enumerate(shared_points(d, e)), symmetric(d), symmetric(e))


def _maps_with_distortion(d: Dissimilarity, e: Dissimilarity) -> dict[tuple[int, ...], Number]:
    _refuse_large(d, e)
    return {phi: _distortion(enumerate(phi), d, e) for phi in product(e.points, repeat=len(d.points))}


def _refuse_large(d: Dissimilarity, e: Dissimilarity) -> None:
    if (size := max(len(symmetric(d).points), len(symmetric(e).points))) > MOST_POINTS:
        raise TooManyPoints(f"GH is computed from its definition on at most {MOST_POINTS} points, not {size}")
