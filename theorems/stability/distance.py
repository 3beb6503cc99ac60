"""The Gromov-Hausdorff distance GH, and what it says of two dendrograms."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, permutations

from theorems.dendrograms import blocks_at
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Dissimilarity,
    Number,
    Parts,
    Truth,
    all_hold,
    all_of,
    any_of,
    assuming,
    correspondences,
    erratum,
    forall,
    gh,
    iff,
    implies,
    maps,
    metrics,
    same,
    theorem,
    ultrametrics,
)
from verify.methods.gromov_hausdorff import coupled_maps_distance, two_maps_distance
from verify.spaces import non_negative_reals


@forall(d=metrics, e=metrics.on("Y"))
def gh_is_zero_on_isometric_spaces(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is zero if some relabelling turns one space into the other, and positive if none does."""
    distance, isometric = gh(d, e), any_of(d.pulled_back(order) == e for order in permutations(d.points))
    return all_of(distance >= 0, iff(distance == 0, isometric))


@forall(d=metrics, e=metrics.on("Y"))
def gh_is_symmetric(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH(X, Y) = GH(Y, X)."""
    return same(gh(d, e), gh(e, d))


@forall(d=metrics, e=metrics.on("Y"), g=metrics.on("Z"))
def gh_meets_the_triangle_inequality(d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> Truth:
    """GH(X, Z) ≤ GH(X, Y) + GH(Y, Z)."""
    return gh(d, g) <= gh(d, e) + gh(e, g)


@theorem(CARLSSON_MEMOLI)
def gh_is_a_metric_up_to_isometry() -> Parts:
    """GH, half the least distortion of a correspondence, is zero exactly between isometric spaces, is symmetric, and
    meets the triangle inequality."""
    return all_hold(gh_is_zero_on_isometric_spaces, gh_is_symmetric, gh_meets_the_triangle_inequality)


@theorem(CARLSSON_MEMOLI)
@forall(d=metrics, e=metrics.on("Y"))
def gh_by_coupled_maps(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is half the least, over maps φ: X → Y and ψ: Y → X, of the greatest of three numbers: the distortion of φ,
    that of ψ, and max |d(x, ψy) − e(φx, y)|."""
    return same(gh(d, e), coupled_maps_distance(d, e))


@erratum(CARLSSON_MEMOLI)
@forall(d=metrics, e=metrics.on("Y"))
def gh_by_two_maps_as_printed(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is half the greater of the least distortion of a map X → Y and the least distortion of a map Y → X. (The
    talk also leaves out the half, which is restored here.)"""
    return same(gh(d, e), two_maps_distance(d, e))


def carrying(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Callable[[Iterable[tuple[int, int]]], Truth]:
    """The test of whether a relation carries "together in u at t" to "together in v at t + delay", for every t."""
    # Between these heights the first dendrogram stands still, and the second only coarsens.
    stages = [(blocks_at(u, t), blocks_at(v, t + delay)) for t in (0, *u.entries)]

    @cache
    def carries(x: int, y: int, x2: int, y2: int) -> Truth:
        return all_of(implies(p.together(x, x2), q.together(y, y2)) for p, q in stages)

    return lambda relation: all_of(carries(*one, *other) for one, other in combinations(relation, 2))


@erratum(CARLSSON_MEMOLI)
@forall(u=ultrametrics, v=ultrametrics.on("Y"), phi=maps, psi=maps.on("Y", "X"), eta=non_negative_reals)
@assuming(phi_carries=lambda u, v, phi, eta: carrying(u, v, eta)(enumerate(phi)))
@assuming(psi_carries=lambda u, v, psi, eta: carrying(v, u, eta)(enumerate(psi)))
def gh_dendrogram_reading_as_printed(u: Dissimilarity, v: Dissimilarity, eta: Number) -> Truth:
    """If maps φ and ψ between two dendrograms, one each way, take points that are together at any height t to points
    that are together by height t + η, then GH ≤ η. (The talk's "means that" is read here as "exactly when".)"""
    return gh(u, v) <= eta


@theorem(CARLSSON_MEMOLI)
@forall(u=ultrametrics, v=ultrametrics.on("Y"), delay=non_negative_reals)
def gh_dendrogram_reading(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Truth:
    """Two ultrametrics have GH ≤ η if and only if, under some correspondence, points merged by any height t in either
    have partners merged by t + 2η in the other. The delay is 2η."""
    forth, back = carrying(u, v, delay), carrying(v, u, delay)
    relations = correspondences.all_shapes((len(u.points), len(v.points)))
    return iff(2 * gh(u, v) <= delay, any_of(all_of(forth(r), back((y, x) for x, y in r)) for r in relations))
