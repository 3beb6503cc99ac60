"""The Gromov-Hausdorff distance GH. Single linkage is stable under it, and complete and average linkage are not."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations, permutations
from typing import Any

from theorems.dendrograms import blocks_at
from theorems.sources import CARLSSON_MEMOLI
from verify.axioms.tree import permutation_invariance, relabelled, stability
from verify.axioms.tree_methods import (
    average_linkage_tree,
    complete_linkage_tree,
    tie_merging_average_tree,
    tie_merging_complete_tree,
)
from verify.claims.claim import Parts
from verify.claims.decorators import all_hold, assuming, erratum, exactly, forall, let, meets, non_theorem, theorem
from verify.claims.methods import Method
from verify.kernel.proof import Proof
from verify.logic import Number, Truth, all_of, any_of, every, every_pair, iff, implies, maximum, ratio
from verify.methods.gromov_hausdorff import (
    coupled_maps_distance,
    distortion,
    gh,
    hausdorff,
    two_maps_distance,
)
from verify.methods.subdominant import subdominant
from verify.objects import Dissimilarity
from verify.objects.correspondence import Correspondence, Pair, all_correspondences
from verify.objects.relations import is_metric, same
from verify.spaces import (
    dissimilarities,
    maps,
    metrics,
    minimal_correspondences,
    non_negative_reals,
    one_of,
    point_pairs,
    positive_reals,
    relabellings,
    subsets,
    ultrametrics,
)


@forall(d=metrics, e=metrics.on("Y"))
def gh_is_zero_on_isometric_spaces(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is zero if some relabelling turns one space into the other, and positive if none does."""
    isometric, distance = any_of(d.pulled_back(order) == e for order in permutations(d.points)), gh(d, e)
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


def carrying(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Callable[[Iterable[Pair]], Truth]:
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
    """Two ultrametrics have GH ≤ η exactly when some correspondence carries "together at t" to "together at t + 2η",
    for every t and in both directions. The delay is 2η."""
    forth, back = carrying(u, v, delay), carrying(v, u, delay)
    relations = all_correspondences(len(u.points), len(v.points))
    return iff(2 * gh(u, v) <= delay, any_of(all_of(forth(r), back((y, x) for x, y in r)) for r in relations))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities, eta=non_negative_reals, pair=point_pairs)
@assuming(within_eta=lambda d, e, eta: every_pair(d.points, lambda x, y: d[x, y] <= e[x, y] + eta))
def single_linkage_is_stable_pointwise(d: Dissimilarity, e: Dissimilarity, eta: Number, pair: Pair) -> Truth:
    """If d ≤ e + η at every pair of points, then u*(d) ≤ u*(e) + η at every pair. Taken both ways with
    η = max |d − e|, this is max |u*(d) − u*(e)| ≤ max |d − e|."""
    return subdominant(d)[pair] <= subdominant(e)[pair] + eta


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities.on("Y"))
def single_linkage_is_stable(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH(u*(d), u*(e)) ≤ GH(d, e), for spaces of equal or of different sizes."""
    return gh(subdominant(d), subdominant(e)) <= gh(d, e)


def carry_back(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any, related: Any, eta: Number) -> Truth:
    """Related points are at most η further apart in u*(e) than in u*(d).

    Pull u*(e) back along phi and lower it by η, but not to zero. That is an ultrametric below d, and so below u*(d).
    """
    low, _ = proof.bounds(d)
    u, v, X, Y = subdominant(d), subdominant(e), d.points, e.points
    strong = every(Y, lambda x, y, z: all_of(v[x, y] == v[y, x], v[x, z] <= maximum(v[x, y], v[y, z])))
    lower = every(Y, lambda y, w: v[y, w] <= e[y, w])
    close = every((X, X, Y, Y), lambda x, z, y, w: implies(related(x, y) & related(z, w), e[y, w] <= d[x, z] + eta))
    steps = [
        proof.have("u*(e) is an ultrametric below e", all_of(strong, lower)),
        proof.have("the correspondence stretches by at most η", close),
        proof.have("phi picks a partner", every(X, lambda x: related(x, phi[x]))),
    ]
    near = every((X, Y), lambda x, y: implies(related(x, y), v[y, phi[x]] <= eta))
    steps.append(proof.have("the partners of one point are within η", near, using=steps))
    above_low = proof.have("d is at least low", every_pair(X, lambda x, z: all_of(low <= d[x, z], d[x, z] == d[z, x])))
    pulled_back = Dissimilarity.from_rule(X, lambda x, z: maximum(v[phi[x], phi[z]] - eta, low))
    maximal = proof.by_maximality(pulled_back, d, using=[*steps[:3], above_low])
    stretch = every(X, lambda x, z: all_of(u[x, z] >= 0, v[phi[x], phi[z]] <= u[x, z] + eta))
    steps.append(proof.have("phi stretches u* by at most η", stretch, using=[maximal]))
    carried = every((X, X, Y, Y), lambda x, z, y, w: implies(related(x, y) & related(z, w), v[y, w] <= u[x, z] + eta))
    return proof.have("the correspondence stretches u* by at most η", carried, using=[steps[0], *steps[3:]])


@single_linkage_is_stable.proof
def the_best_correspondence_serves_again(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    """A correspondence of least distortion between d and e distorts u*(d) and u*(e) no more."""
    best = proof.optimum(d, e)
    forth = carry_back(proof, d, e, best.forth, best.related, 2 * best.distance)
    back = carry_back(proof, e, d, best.back, lambda y, x: best.related(x, y), 2 * best.distance)
    proof.by_correspondence(subdominant(d), subdominant(e), of=(d, e), using=[forth, back])


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities.on("Y"), relation=minimal_correspondences)
def single_linkage_raises_no_distortion(d: Dissimilarity, e: Dissimilarity, relation: Correspondence) -> Truth:
    """No minimal correspondence has a greater distortion between u*(d) and u*(e) than between d and e."""
    return distortion(relation, subdominant(d), subdominant(e)) <= distortion(relation, d, e)


@erratum(CARLSSON_MEMOLI)
@forall(d=metrics, e=metrics.on("Y"))
def stability_under_two_maps(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Single linkage is stable under the distance as the talk prints it, with a map each way and nothing to couple
    them: u*(d) and u*(e) are no further apart than d and e."""
    return two_maps_distance(subdominant(d), subdominant(e)) <= two_maps_distance(d, e)


@non_theorem(CARLSSON_MEMOLI)
def complete_linkage_is_stable() -> Parts:
    """The complete linkage ultrametrics of two metrics are no further apart in GH than the metrics are."""
    return meets(complete_linkage_tree, stability)


@non_theorem(CARLSSON_MEMOLI)
def average_linkage_is_stable() -> Parts:
    """The average linkage ultrametrics of two metrics are no further apart in GH than the metrics are."""
    return meets(average_linkage_tree, stability)


def jumps(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """d and e are metrics within ε/2 of each other, and their outputs are at least 1/4 apart."""
    return all_of(is_metric(d), is_metric(e), gh(d, e) <= eps / 2, gh(method(d), method(e)) >= ratio(1, 4))


@theorem(CARLSSON_MEMOLI)
@exactly(points=4)
@forall(method=one_of(complete_linkage_tree, average_linkage_tree), eps=positive_reals)
@assuming(small=lambda eps: eps < ratio(1, 2))
@let(d=lambda eps: Dissimilarity([1, 2, 2, 1 + eps, 2, 1]))
@let(e=lambda eps: Dissimilarity([1 + eps, 2, 2, 1, 2, 1 + eps]))
def linkages_are_unstable_for_any_constant(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """For 0 < ε < 1/2 the metrics (1, 2, 2, 1+ε, 2, 1) and (1+ε, 2, 2, 1, 2, 1+ε) are within ε/2 in GH, but their
    outputs under complete linkage, or under average linkage, are at least 1/4 apart."""
    return jumps(method, d, e, eps)


@theorem(CARLSSON_MEMOLI)
@exactly(points=3)
@forall(method=one_of(tie_merging_complete_tree, tie_merging_average_tree), eps=positive_reals)
@assuming(small=lambda eps: eps < ratio(1, 2))
@let(d=lambda: Dissimilarity([1, 2, 1]), e=lambda eps: Dissimilarity([1, 2, 1 + eps]))
def tie_merging_linkages_are_unstable(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """For 0 < ε < 1/2 the metrics (1, 2, 1) and (1, 2, 1+ε) are within ε/2 in GH, but their outputs are at least 1/4
    apart under the complete or the average linkage that merges all ties at once."""
    return jumps(method, d, e, eps)


@non_theorem(CARLSSON_MEMOLI)
def complete_linkage_ignores_point_order() -> Parts:
    """Relabelling a metric relabels its complete linkage ultrametric, entry by entry."""
    return meets(complete_linkage_tree, permutation_invariance)


@non_theorem(CARLSSON_MEMOLI)
def average_linkage_ignores_point_order() -> Parts:
    """Relabelling a metric relabels its average linkage ultrametric, entry by entry."""
    return meets(average_linkage_tree, permutation_invariance)


@theorem(CARLSSON_MEMOLI)
@forall(method=one_of(tie_merging_complete_tree, tie_merging_average_tree), d=dissimilarities, permutation=relabellings)
def tie_merging_linkages_ignore_point_order(method: Method, d: Dissimilarity, permutation: Any) -> Truth:
    """If complete or average linkage merges each component of equally near blocks at once, then relabelling the input
    relabels the output, entry by entry."""
    return same(method(relabelled(d, permutation)), relabelled(method(d), permutation))


def sample_is_close(d: Dissimilarity, sample: Any) -> Truth:
    return gh(subdominant(d.pulled_back(sample)), subdominant(d)) <= hausdorff(d, sample, d.points)


@theorem(CARLSSON_MEMOLI)
@forall(d=metrics, sample=subsets)
def samples_are_within_hausdorff(d: Dissimilarity, sample: Any) -> Truth:
    """For a metric space Z and a non-empty X ⊆ Z, the GH distance between their single linkage ultrametrics is at most
    the Hausdorff distance between X and Z. This is the finite core of convergence."""
    return sample_is_close(d, sample)


@non_theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, sample=subsets)
def samples_are_within_hausdorff_without_triangle(d: Dissimilarity, sample: Any) -> Truth:
    """For any dissimilarity on Z and a non-empty X ⊆ Z, the GH distance between their single linkage ultrametrics is
    at most the Hausdorff distance between X and Z."""
    return sample_is_close(d, sample)
