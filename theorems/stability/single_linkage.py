"""Single linkage is stable under GH, and so a sample's dendrogram is near that of the whole space."""

from typing import Any

from theorems.dendrograms import subdominant_is_an_ultrametric
from theorems.lemmas import (
    correspondences_distort_the_subdominant_no_more,
    distortion_is_the_least_bound,
    find_partners,
    gh_is_attained,
    gh_is_below_every_distortion,
    maps_stretch_the_subdominant_no_more,
)
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Correspondence,
    Dissimilarity,
    Number,
    Proof,
    Truth,
    assuming,
    dissimilarities,
    erratum,
    every,
    every_pair,
    forall,
    gh,
    least,
    metrics,
    non_theorem,
    point_pairs,
    some,
    subdominant,
    subsets,
    theorem,
)
from verify.methods.gromov_hausdorff import distortion, distorts_at_most, hausdorff, two_maps_distance
from verify.objects.correspondence import correspondence_from_rule
from verify.spaces import minimal_correspondences, non_negative_reals


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities, eta=non_negative_reals, pair=point_pairs)
@assuming(within_eta=lambda d, e, eta: every_pair(d.points, lambda x, y: d[x, y] <= e[x, y] + eta))
def single_linkage_is_stable_pointwise(d: Dissimilarity, e: Dissimilarity, eta: Number, pair: tuple[int, int]) -> Truth:
    """If d ≤ e + η at every pair of points, then u*(d) ≤ u*(e) + η at every pair. Taken both ways with
    η = max |d − e|, this is max |u*(d) − u*(e)| ≤ max |d − e|."""
    return subdominant(d)[pair] <= subdominant(e)[pair] + eta


@single_linkage_is_stable_pointwise.proof
def the_identity_stretches_by_eta(proof: Proof, d: Dissimilarity, e: Dissimilarity, eta: Number) -> None:
    identity = proof.map(d.points, d.points, lambda x: x)
    proof.use(maps_stretch_the_subdominant_no_more, d=e, e=d, phi=identity, eta=eta)


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities.on("Y"))
def single_linkage_is_stable(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH(u*(d), u*(e)) ≤ GH(d, e), for spaces of equal or of different sizes."""
    return gh(subdominant(d), subdominant(e)) <= gh(d, e)


@single_linkage_is_stable.proof
def the_best_correspondence_serves_again(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    """A correspondence of least distortion between d and e distorts u*(d) and u*(e) no more."""
    proof.use(subdominant_is_an_ultrametric, d=d)
    proof.use(subdominant_is_an_ultrametric, d=e)
    best, bound = proof.use(gh_is_attained, d=d, e=e)["relation"], 2 * gh(d, e)
    proof.use(correspondences_distort_the_subdominant_no_more, d=d, e=e, relation=best, bound=bound)
    proof.use(gh_is_below_every_distortion, d=subdominant(d), e=subdominant(e), relation=best, bound=bound)


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, e=dissimilarities.on("Y"), relation=minimal_correspondences)
def single_linkage_raises_no_distortion(d: Dissimilarity, e: Dissimilarity, relation: Correspondence) -> Truth:
    """No minimal correspondence has a greater distortion between u*(d) and u*(e) than between d and e."""
    return distortion(relation, subdominant(d), subdominant(e)) <= distortion(relation, d, e)


@single_linkage_raises_no_distortion.proof
def its_distortion_is_a_bound(proof: Proof, d: Dissimilarity, e: Dissimilarity, relation: Correspondence) -> None:
    bound = distortion(relation, d, e)
    proof.have("no distortion is negative", bound >= 0, using=[])
    proof.use(subdominant_is_an_ultrametric, d=d)
    proof.use(subdominant_is_an_ultrametric, d=e)
    proof.use(distortion_is_the_least_bound, d=d, e=e, relation=relation, bound=bound)
    proof.use(correspondences_distort_the_subdominant_no_more, d=d, e=e, relation=relation, bound=bound)
    proof.use(distortion_is_the_least_bound, d=subdominant(d), e=subdominant(e), relation=relation, bound=bound)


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


@samples_are_within_hausdorff.proof
def relate_the_points_that_are_near(proof: Proof, d: Dissimilarity, sample: Any) -> None:
    """Relate each point of the sample to all points within the Hausdorff distance h. That distorts by at most 2h."""
    part, h = d.pulled_back(sample), hausdorff(d, sample, d.points)
    with proof.showing(
        "each point is within h of the sample", lambda x: some(sample, lambda y: d[x, y] <= h), for_all=d.points
    ) as x:
        proof.have("its distance from the sample is at most h", least(sample, lambda y: d[x, y]) <= h, using=[])
    proof.have("h is not negative", h >= 0)
    near = correspondence_from_rule(part.points, d.points, lambda i, x: d[x, sample[i]] <= h)
    find_partners(proof, near, using=["each point is within h of the sample", "h is not negative"])
    proof.have("triangles may repeat a point", every(d.points, lambda x, y, z: d[x, z] <= d[x, y] + d[y, z]))
    proof.have("no distance changes by more than 2h", distorts_at_most(near, part, d, 2 * h))
    proof.use(gh_is_below_every_distortion, d=part, e=d, relation=near, bound=2 * h)
    proof.use(single_linkage_is_stable, d=part, e=d)


@non_theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, sample=subsets)
def samples_are_within_hausdorff_without_triangle(d: Dissimilarity, sample: Any) -> Truth:
    """For any dissimilarity on Z and a non-empty X ⊆ Z, the GH distance between their single linkage ultrametrics,
    computed as u*, is at most the Hausdorff distance between X and Z."""
    return sample_is_close(d, sample)
