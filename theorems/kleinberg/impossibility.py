"""No clustering function is scale invariant, rich and consistent."""

from typing import Any

from theorems.antichain import antichain_theorem, three_level, within
from theorems.sources import CARLSSON_MEMOLI, SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Proof,
    Truth,
    all_of,
    assuming,
    at_least,
    dissimilarities,
    dissimilarities_with_zeros,
    erratum,
    forall,
    incompatible,
    is_metric,
    metrics,
    negate,
    positive_reals,
    ratio,
    refines,
    same,
    theorem,
    transforms,
)
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import (
    clustering_functions,
    clustering_functions_on_metrics,
    clustering_functions_with_zeros,
)

AXIOMS = (scale_invariance, richness, consistency)


def inputs_for_the_extremes(proof: Proof) -> tuple[Dissimilarity, Dissimilarity]:
    """By richness, f gives the singletons on some d, and one block on some e."""
    d = proof.apply(richness, p=Partition.singletons(proof.points))["d"]
    e = proof.apply(richness, p=Partition.one_block(proof.points))["d"]
    return d, e


@theorem(SIMOVICI)
@at_least(points=2)
@forall(f=clustering_functions)
@incompatible(*AXIOMS)
def kleinberg_impossibility() -> None:
    """On two or more points, no clustering function is scale invariant, rich and consistent."""


@kleinberg_impossibility.proof
def the_range_is_no_antichain(proof: Proof, f: Any) -> None:
    """Richness puts the singletons and the one block in the range of f. The other two axioms make it an antichain."""
    d, e = inputs_for_the_extremes(proof)
    proof.have("the result for d refines that for e", refines(f(d), f(e)))
    proof.have("on two or more points, these results differ", negate(same(f(d), f(e))))
    proof.use(antichain_theorem, d=d, e=e)


@theorem(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(f=clustering_functions_on_metrics)
@incompatible(*(axiom.over(metrics) for axiom in AXIOMS))
def kleinberg_impossibility_on_metrics() -> None:
    """On two or more points, no clustering function is scale invariant, rich and consistent, even if it is defined
    on metrics only and the three axioms speak of metrics only."""


@kleinberg_impossibility_on_metrics.proof
def equal_distances_give_both(proof: Proof, f: Any) -> None:
    """Where all distances are equal, f gives one block if they are small and the singletons if they are large."""
    d, e = inputs_for_the_extremes(proof)
    low, high = proof.bounds(d, e)
    factor = ratio(high, low)
    proof.calculate("scaling takes low to high", lambda: factor * low == high)
    near = Dissimilarity.from_rule(d.points, lambda x, y: low)
    proof.apply(consistency, d=e, e=near)
    proof.have(
        "with all distances shrunk to low, f still gives one block", same(f(near), Partition.one_block(d.points))
    )
    far = proof.apply(scale_invariance, d=near, factor=factor)["e"]
    proof.apply(consistency, d=d, e=far)
    proof.have("with all stretched to high, f still gives the singletons", same(f(far), Partition.singletons(d.points)))


@theorem(SIMOVICI)
@at_least(points=2)
@forall(d=dissimilarities, e=dissimilarities, low=positive_reals, high=positive_reals)
@assuming(bounds=lambda d, e, low, high: all_of(within(d, low, high), within(e, low, high)))
def kleinberg_impossibility_construction(d: Dissimilarity, e: Dissimilarity, low: Number, high: Number) -> Truth:
    """Let all distances of d and e lie between low and high. The constant metric low is a transformation of e for
    one block, and its multiple by high/low is a transformation of d for singletons. So a scale-invariant,
    consistent function cannot give singletons on d and one block on e."""
    fine, coarse = Partition.singletons(d.points), Partition.one_block(d.points)
    near = three_level(fine, coarse, low, high)
    far = ratio(high, low) * near
    return all_of(
        fine != coarse, is_metric(near), is_metric(far), transforms(e, near, coarse), transforms(d, far, fine)
    )


@erratum(SIMOVICI)
@at_least(points=2)
@forall(f=clustering_functions_with_zeros)
@incompatible(*(axiom.over(dissimilarities_with_zeros) for axiom in AXIOMS))
def kleinberg_impossibility_with_zeros() -> None:
    """Even if different points may be at distance 0, no function on two or more points is scale invariant, rich
    and consistent. The talk's domain allows such zeros."""
