"""Single linkage meets the axioms for hierarchical methods, whether it merges clusters or is computed as u*."""

from typing import Any

from theorems.characterization import single_linkage_meets_the_conditions
from theorems.dendrograms import subdominant_is_an_ultrametric
from theorems.lemmas import (
    correspondences_distort_the_subdominant_no_more,
    gh_is_attained,
    gh_is_below_every_distortion,
    points_merge_at_the_subdominant,
    single_linkage_only_rises,
)
from theorems.sources import CARLSSON_MEMOLI, LEMMA
from theorems.stability.single_linkage import single_linkage_is_stable
from verify import (
    Dissimilarity,
    Parts,
    Proof,
    Truth,
    dissimilarities,
    forall,
    gh,
    meets,
    same,
    single_linkage,
    subdominant,
    theorem,
)
from verify.axioms.tree import condition_2, condition_3, permutation_invariance, stability
from verify.axioms.tree_methods import single_linkage_tree, subdominant_tree
from verify.objects.correspondence import correspondence_from_rule


@theorem(LEMMA)
def subdominant_is_invariant_and_stable() -> Parts:
    """As a hierarchical method on metrics, u* follows a relabelling of the points, and is stable."""
    return meets(subdominant_tree, permutation_invariance, stability)


@subdominant_is_invariant_and_stable.proof_of(permutation_invariance)
def a_relabelling_distorts_nothing(proof: Proof, d: Dissimilarity, e: Dissimilarity, permutation: Any) -> None:
    relation = correspondence_from_rule(e.points, d.points, lambda x, y: permutation[x] == y)
    proof.use(correspondences_distort_the_subdominant_no_more, d=e, e=d, relation=relation, bound=0)


@subdominant_is_invariant_and_stable.proof_of(stability)
def metrics_are_dissimilarities(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    proof.use(single_linkage_is_stable, d=d, e=e)


@theorem(LEMMA)
@forall(d=dissimilarities)
def merging_heights_are_the_subdominant(d: Dissimilarity) -> Truth:
    """The height at which single linkage first has two points together is their u*."""
    return same(single_linkage.ultrametric(d), subdominant(d))


@merging_heights_are_the_subdominant.proof
def the_first_level_is_the_lowest(proof: Proof, d: Dissimilarity) -> None:
    heights, u = single_linkage.ultrametric(d), subdominant(d)
    proof.pick(d.points, lambda x, y: heights[x, y] != u[x, y], "two points at which they differ")
    proof.use(points_merge_at_the_subdominant, d=d)
    proof.use(single_linkage_only_rises, d=d)


@theorem(CARLSSON_MEMOLI)
def merging_meets_the_tree_axioms() -> Parts:
    """Single linkage, computed by merging clusters, meets conditions II and III on metrics, follows a relabelling of
    the points, and is stable."""
    return meets(single_linkage_tree, condition_2, condition_3, permutation_invariance, stability)


def as_subdominants(proof: Proof, *spaces: Dissimilarity) -> None:
    for d in spaces:
        proof.use(merging_heights_are_the_subdominant, d=d)


@merging_meets_the_tree_axioms.proof_of(condition_2)
def the_subdominant_meets_condition_2(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any) -> None:
    as_subdominants(proof, d, e)
    proof.use(single_linkage_meets_the_conditions, condition_2, d=d, e=e, phi=phi)


@merging_meets_the_tree_axioms.proof_of(condition_3)
def the_subdominant_meets_condition_3(proof: Proof, d: Dissimilarity) -> None:
    as_subdominants(proof, d)
    proof.use(single_linkage_meets_the_conditions, condition_3, d=d)


@merging_meets_the_tree_axioms.proof_of(permutation_invariance)
def the_subdominant_is_invariant(proof: Proof, d: Dissimilarity, e: Dissimilarity, permutation: Any) -> None:
    as_subdominants(proof, d, e)
    proof.use(subdominant_is_invariant_and_stable, permutation_invariance, d=d, permutation=permutation)


@merging_meets_the_tree_axioms.proof_of(stability)
def the_best_correspondence_serves_the_heights(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    as_subdominants(proof, d, e)
    proof.use(subdominant_is_an_ultrametric, d=d)
    proof.use(subdominant_is_an_ultrametric, d=e)
    best, bound = proof.use(gh_is_attained, d=d, e=e)["relation"], 2 * gh(d, e)
    proof.use(correspondences_distort_the_subdominant_no_more, d=d, e=e, relation=best, bound=bound)
    u, v = single_linkage.ultrametric(d), single_linkage.ultrametric(e)
    proof.use(gh_is_below_every_distortion, d=u, e=v, relation=best, bound=bound)
