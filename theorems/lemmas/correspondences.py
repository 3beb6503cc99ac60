"""GH is computed over the minimal correspondences. These lemmas let a proof forget that."""

from typing import Any

from theorems.sources import LEMMA
from verify import (
    Correspondence,
    Dissimilarity,
    Number,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    assuming,
    correspondences,
    count,
    dissimilarities_with_zeros,
    every,
    exists,
    first_least,
    forall,
    gh,
    iff,
    let,
    negate,
    some,
    theorem,
)
from verify.methods.gromov_hausdorff import distortion, distorts_at_most
from verify.objects.all_correspondences import correspondences_of
from verify.objects.correspondence import correspondence_from_rule
from verify.spaces import minimal_correspondences, non_negative_reals


def lies_within(inner: Correspondence, outer: Correspondence) -> Truth:
    return every(inner, lambda pair: outer.related(*pair))


def find_partners(proof: Proof, relation: Any, using: Any = None) -> None:
    """That a relation is a correspondence, one side at a time."""
    X, Y = relation.sets
    proof.have(
        "it leaves out no point on the left", every(X, lambda x: some(Y, lambda y: relation.related(x, y))), using
    )
    proof.have("nor on the right", every(Y, lambda y: some(X, lambda x: relation.related(x, y))), using)


@theorem(LEMMA)
@forall(relation=correspondences)
@exists(core=minimal_correspondences)
def correspondences_hold_a_minimal_one(relation: Correspondence, core: Correspondence) -> Truth:
    """Pairs can be dropped from any correspondence until it is minimal."""
    return lies_within(core, relation)


@correspondences_hold_a_minimal_one.proof
def take_the_fewest_pairs(proof: Proof, relation: Any) -> None:
    X, Y = relation.sets
    everything = correspondences_of(X, Y, minimal=False)
    proof.member("relation", everything, relation)
    core = first_least(everything, lambda it: count(it), among=lambda it: lies_within(it, relation))
    proof.take(core=core)
    proof.have("the smallest correspondence inside it exists", lies_within(core, relation))

    def is_spare(x: Point, y: Point) -> Truth:
        other_partner = some(Y, lambda w: all_of(w != y, core.related(x, w)))
        return all_of(core.related(x, y), other_partner, some(X, lambda v: all_of(v != x, core.related(v, y))))

    x, y = proof.pick((X, Y), is_spare)
    with proof.showing("it has no pair to spare", negate(is_spare(x, y))):
        rest = correspondence_from_rule(X, Y, lambda v, w: all_of(core.related(v, w), any_of(v != x, w != y)))
        smaller = proof.member("the rest", everything, rest)
        proof.add_up("its pairs, less those of the rest", (1, count(core)), (-1, count(smaller)), at=[x, y])
        proof.have("the rest has fewer pairs", count(smaller) < count(core))
        proof.have("the rest lies inside too", lies_within(smaller, relation))


@theorem(LEMMA)
@forall(d=dissimilarities_with_zeros, e=dissimilarities_with_zeros.on("Y"), relation=correspondences)
@forall(bound=non_negative_reals)
def distortion_is_the_least_bound(d: Dissimilarity, e: Dissimilarity, relation: Correspondence, bound: Number) -> Truth:
    """The distortion is at most a number just if no distance changes by more between related points."""
    return all_of(
        distortion(relation, d, e) >= 0,
        iff(distortion(relation, d, e) <= bound, distorts_at_most(relation, d, e, bound)),
    )


@theorem(LEMMA)
@forall(d=dissimilarities_with_zeros, e=dissimilarities_with_zeros.on("Y"))
@let(distance=gh)
@exists(relation=correspondences)
def gh_is_attained(d: Dissimilarity, e: Dissimilarity, distance: Number, relation: Correspondence) -> Truth:
    """Some correspondence changes no distance by more than twice GH, which is not negative."""
    return all_of(distance >= 0, distorts_at_most(relation, d, e, 2 * distance))


@gh_is_attained.proof
def take_the_best(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    best = proof.pick(
        correspondences_of(d.points, e.points, minimal=True), lambda it: distortion(it, d, e) == 2 * gh(d, e)
    )
    proof.take(relation=best)
    find_partners(proof, best, using=[])
    attains = proof.have(
        "a minimal correspondence has twice GH as its distortion", distortion(best, d, e) == 2 * gh(d, e)
    )
    not_negative = proof.have("no distortion is negative", distortion(best, d, e) >= 0, using=[])
    proof.have("nor is GH", gh(d, e) >= 0, using=[attains, not_negative])
    proof.use(distortion_is_the_least_bound, d=d, e=e, relation=best, bound=2 * gh(d, e))
    close = distorts_at_most(best, d, e, 2 * gh(d, e))
    proof.have("it changes no distance by more", close, using=[attains, "distortion-is-the-least-bound"])


@theorem(LEMMA)
@forall(d=dissimilarities_with_zeros, e=dissimilarities_with_zeros.on("Y"), relation=correspondences)
@forall(bound=non_negative_reals)
@assuming(close=distorts_at_most)
def gh_is_below_every_distortion(d: Dissimilarity, e: Dissimilarity, bound: Number) -> Truth:
    """If any correspondence changes no distance by more than some number, then GH is at most half that."""
    return 2 * gh(d, e) <= bound


@gh_is_below_every_distortion.proof
def drop_the_spare_pairs(proof: Proof, d: Dissimilarity, e: Dissimilarity, relation: Any, bound: Number) -> None:
    core = proof.use(correspondences_hold_a_minimal_one, relation=relation)["core"]
    member = proof.member("core", correspondences_of(d.points, e.points, minimal=True), core)
    inside = proof.have("a minimal correspondence lies inside it", lies_within(member, relation))
    proof.have("that one is as close", distorts_at_most(member, d, e, bound), using=[inside, "close"])
    proof.use(distortion_is_the_least_bound, d=d, e=e, relation=member, bound=bound)
    proof.have("its distortion is within the bound", distortion(member, d, e) <= bound)
