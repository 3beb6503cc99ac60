"""Forcing pairs, and why the range of a scale-invariant, consistent function is an antichain."""

from typing import Any

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Proof,
    Truth,
    all_of,
    assuming,
    dissimilarities,
    dissimilarities_with_zeros,
    erratum,
    every_pair,
    exists,
    forall,
    greatest,
    iff,
    implies,
    is_definite,
    least,
    let,
    negate,
    partitions,
    positive_reals,
    ratio,
    refines,
    same,
    some,
    theorem,
    transforms,
    two_level,
    where,
)
from verify.axioms.flat import consistency, scale_invariance
from verify.axioms.flat_methods import clustering_functions, clustering_functions_with_zeros
from verify.spaces import comparable_partitions, non_negative_reals


def conforms(d: Dissimilarity, p: Partition, a: Number, b: Number) -> Truth:
    """d is at most a inside the blocks of p, and at least b across them."""
    return every_pair(d.points, lambda x, y: where(p.together(x, y), d[x, y] <= a, d[x, y] >= b))


def within(d: Dissimilarity, low: Number, high: Number) -> Truth:
    """Every distance lies between low and high."""
    return every_pair(d.points, lambda x, y: all_of(low <= d[x, y], d[x, y] <= high))


def three_level(fine: Partition, coarse: Partition, low: Number, high: Number) -> Dissimilarity:
    """The antichain theorem's construction. It conforms to `coarse`, and to `fine` once scaled by high/low."""
    return Dissimilarity.from_rule(
        fine.points,
        lambda x, y: where(fine.together(x, y), ratio(low * low, high), where(coarse.together(x, y), low, high)),
    )


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, a=non_negative_reals, b=non_negative_reals)
def conforming_is_transforming_two_level(p: Partition, d: Dissimilarity, a: Number, b: Number) -> Truth:
    """Say that d (a, b)-conforms to π when it is at most a inside the blocks and at least b across them. That is
    the same as δ ≤π d, where δ is a inside the blocks and b across them."""
    return iff(conforms(d, p, a, b), transforms(two_level(p, a, b), d, p))


@erratum(SIMOVICI)
@forall(p=partitions, d=dissimilarities, a=positive_reals, b=positive_reals)
@let(delta=lambda p, a, b: two_level(p, a, b))
@assuming(ordered=lambda a, b: a <= b)
def conforming_as_printed(p: Partition, d: Dissimilarity, a: Number, b: Number, delta: Dissimilarity) -> Truth:
    """For 0 < a ≤ b, d is at most a inside the blocks of π and at least b across them exactly when d ≤π δ, where δ
    is a inside and b across. The talk has the order backwards."""
    return iff(conforms(d, p, a, b), transforms(d, delta, p))


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, a=non_negative_reals, b=non_negative_reals)
def conforming_by_extremes(p: Partition, d: Dissimilarity, a: Number, b: Number) -> Truth:
    """d (a, b)-conforms to π exactly when its greatest distance inside a block is at most a and its least distance
    across blocks, if there is one, is at least b."""
    inside = greatest(d.points, lambda x, y: d[x, y], among=p.together)
    across = least(d.points, lambda x, y: d[x, y], among=lambda x, y: negate(p.together(x, y)), otherwise=b)
    return iff(conforms(d, p, a, b), all_of(inside <= a, across >= b))


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, a=non_negative_reals, b=non_negative_reals)
@assuming(conforming=conforms, transformation=transforms)
def transformations_keep_conforming(p: Partition, e: Dissimilarity, a: Number, b: Number) -> Truth:
    """If d (a, b)-conforms to π and d ≤π e, then e (a, b)-conforms to π."""
    return conforms(e, p, a, b)


@erratum(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, a=positive_reals, b=positive_reals)
@assuming(conforming=conforms, transformation=lambda d, e, p: transforms(e, d, p))
def transformations_keep_conforming_as_printed(p: Partition, e: Dissimilarity, a: Number, b: Number) -> Truth:
    """If d (a, b)-conforms to π and e ≤π d, then e (a, b)-conforms to π. The talk has the order backwards."""
    return conforms(e, p, a, b)


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, low=positive_reals, high=positive_reals)
@assuming(bounds=within, conforming=lambda e, p, low, high: conforms(e, p, low, high))
def forcing_lemma_construction(p: Partition, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """If every distance of d lies between low and high, then d ≤π e for each e that (low, high)-conforms to π.
    So a consistent function that gives π on d gives π on e."""
    return transforms(d, e, p)


@theorem(SIMOVICI)
@forall(f=clustering_functions, d=dissimilarities)
@assuming(consistency)
@exists(a=positive_reals, b=positive_reals)
@forall(e=dissimilarities)
def forcing_lemma(f: Any, d: Dissimilarity, a: Number, b: Number, e: Dissimilarity) -> Truth:
    """Each result π of a consistent function f has a forcing pair: a, b > 0 such that f gives π on whatever
    (a, b)-conforms to π."""
    return implies(conforms(e, f(d), a, b), same(f(e), f(d)))


@forcing_lemma.proof
def bounds_are_forcing(proof: Proof, f: Any, d: Dissimilarity) -> None:
    """Whatever conforms to f(d) with d's own bounds is a transformation of d."""
    low, high = proof.bounds(d)
    e = proof.take(a=low, b=high)["e"]
    proof.use(forcing_lemma_construction, p=f(d), d=d, e=e, low=low, high=high)
    proof.apply(consistency, d=d, e=e)


@erratum(SIMOVICI)
@forall(f=clustering_functions_with_zeros, d=dissimilarities_with_zeros)
@assuming(consistency.over(dissimilarities_with_zeros))
@exists(a=positive_reals, b=positive_reals)
@forall(e=dissimilarities_with_zeros)
def forcing_lemma_with_zeros(f: Any, d: Dissimilarity, a: Number, b: Number, e: Dissimilarity) -> Truth:
    """Even if different points may be at distance 0, each result π of a consistent function f has a forcing pair:
    a, b > 0 such that f gives π on whatever (a, b)-conforms to π. The talk's domain allows such zeros."""
    return implies(conforms(e, f(d), a, b), same(f(e), f(d)))


@erratum(SIMOVICI)
@forall(f=clustering_functions, d=dissimilarities)
@let(p=lambda f, d: f(d))
@assuming(consistency, proper=lambda p: all_of(p != Partition.singletons(p.points), p != Partition.one_block(p.points)))
def forcing_proof_bounds_as_printed(d: Dissimilarity, p: Partition) -> Truth:
    """For a consistent function f, the least distance inside the blocks of f(d) is at most the greatest distance
    across them, when there are both. The printed proof of the forcing lemma relies on this, though it need not."""
    return some(
        d.points, lambda x, y, v, w: all_of(x != y, p.together(x, y), negate(p.together(v, w)), d[x, y] <= d[v, w])
    )


@theorem(SIMOVICI)
@forall(f=clustering_functions, d=dissimilarities, e=dissimilarities)
@assuming(scale_invariance, consistency, refinement=lambda f, d, e: refines(f(d), f(e)))
def antichain_theorem(f: Any, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """The range of a scale-invariant, consistent function is an antichain: if one of its results refines another,
    the two are equal."""
    return same(f(d), f(e))


@antichain_theorem.proof
def one_input_gives_both(proof: Proof, f: Any, d: Dissimilarity, e: Dissimilarity) -> None:
    """f gives f(e) on the three-level input, and f(d) on a multiple of it."""
    low, high = proof.bounds(d, e)
    factor, lowest = ratio(high, low), ratio(low * low, high)
    proof.calculate(
        "scaling moves each level up to the next", lambda: all_of(factor * lowest == low, factor * low == high)
    )
    proof.calculate("the levels rise", lambda: implies(low <= high, all_of(lowest <= low, high <= factor * high)))
    levels = three_level(f(d), f(e), low, high)
    proof.have("the three-level input conforms to f(e)", conforms(levels, f(e), low, high))
    proof.use(forcing_lemma_construction, p=f(e), d=e, e=levels, low=low, high=high)
    proof.apply(consistency, d=e, e=levels)
    coarse = proof.have("f gives f(e) on the three-level input", same(f(levels), f(e)))
    scaled = proof.apply(scale_invariance, d=levels, factor=factor)["e"]
    proof.have("its multiple conforms to f(d)", conforms(scaled, f(d), low, high))
    proof.use(forcing_lemma_construction, p=f(d), d=d, e=scaled, low=low, high=high)
    proof.apply(consistency, d=d, e=scaled)
    fine = proof.have("f gives f(d) on the multiple", same(f(scaled), f(d)))
    proof.have("the two results are equal", same(f(d), f(e)), using=[coarse, fine, "scale-invariance"])


@theorem(SIMOVICI)
@forall(pair=comparable_partitions, low=positive_reals, high=positive_reals)
@let(d=lambda pair, low, high: three_level(pair[0], pair[1], low, high))
@assuming(ordered=lambda low, high: low <= high)
def antichain_theorem_construction(pair: Any, low: Number, high: Number, d: Dissimilarity) -> Truth:
    """Let π refine σ and low ≤ high. Put d = low²/high inside the blocks of π, low elsewhere inside those of σ, and
    high across. Then d (low, high)-conforms to σ, and (high/low)·d does to π. So no scale-invariant function has
    (low, high) as a forcing pair for both, unless π = σ."""
    fine, coarse = pair
    return all_of(is_definite(d), conforms(d, coarse, low, high), conforms(ratio(high, low) * d, fine, low, high))


@antichain_theorem_construction.proof
def each_level_moves_up(proof: Proof, low: Number, high: Number) -> None:
    factor, lowest = ratio(high, low), ratio(low * low, high)
    proof.have("the levels rise", all_of(lowest > 0, lowest <= low), using=["ordered"])
    proof.have("scaling takes the lowest level to low", factor * lowest == low, using=[])
    proof.have("it takes low to high", factor * low == high, using=[])
    proof.have("it does not lower high", factor * high >= high, using=["ordered"])


@erratum(SIMOVICI)
@forall(f=clustering_functions_with_zeros, d=dissimilarities_with_zeros, e=dissimilarities_with_zeros)
@assuming(scale_invariance.over(dissimilarities_with_zeros), consistency.over(dissimilarities_with_zeros))
@assuming(refinement=lambda f, d, e: refines(f(d), f(e)))
def antichain_theorem_with_zeros(f: Any, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Even if different points may be at distance 0, no result of a scale-invariant, consistent function strictly
    refines another. The talk's domain allows such zeros."""
    return same(f(d), f(e))
