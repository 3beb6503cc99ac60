"""Single linkage is stable under GH, and so a sample's dendrogram is near that of the whole space."""

from typing import Any

from theorems.dendrograms import subdominant_is_an_ultrametric
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Correspondence,
    Dissimilarity,
    Number,
    Proof,
    Truth,
    all_of,
    assuming,
    dissimilarities,
    erratum,
    every,
    every_pair,
    forall,
    gh,
    implies,
    maximum,
    metrics,
    non_theorem,
    point_pairs,
    subdominant,
    subsets,
    theorem,
)
from verify.methods.gromov_hausdorff import distortion, hausdorff, two_maps_distance
from verify.spaces import minimal_correspondences, non_negative_reals


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities, eta=non_negative_reals, pair=point_pairs)
@assuming(within_eta=lambda d, e, eta: every_pair(d.points, lambda x, y: d[x, y] <= e[x, y] + eta))
def single_linkage_is_stable_pointwise(d: Dissimilarity, e: Dissimilarity, eta: Number, pair: tuple[int, int]) -> Truth:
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
    proof.use(subdominant_is_an_ultrametric, d=d)
    proof.use(subdominant_is_an_ultrametric, d=e)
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


def sample_is_close(d: Dissimilarity, sample: Any) -> Truth:
    return gh(subdominant(d.pulled_back(sample)), subdominant(d)) <= hausdorff(d, sample, d.points)


@theorem(CARLSSON_MEMOLI)
@forall(d=metrics, sample=subsets)
def samples_are_within_hausdorff(d: Dissimilarity, sample: Any) -> Truth:
    """For a metric space Z and a non-empty X ⊆ Z, the GH distance between their single linkage ultrametrics,
    computed as u*, is at most the Hausdorff distance between X and Z. This is the finite core of convergence."""
    return sample_is_close(d, sample)


@non_theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, sample=subsets)
def samples_are_within_hausdorff_without_triangle(d: Dissimilarity, sample: Any) -> Truth:
    """For any dissimilarity on Z and a non-empty X ⊆ Z, the GH distance between their single linkage ultrametrics,
    computed as u*, is at most the Hausdorff distance between X and Z."""
    return sample_is_close(d, sample)
