"""Every antichain is a range: that of the function that takes its member with the least sum inside blocks."""

from typing import Any

from theorems.antichain.forcing import conforms
from theorems.sources import LEMMA, SIMOVICI
from verify import (
    Collection,
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    assuming,
    axiom,
    count,
    dissimilarities,
    exists,
    forall,
    iff,
    implies,
    meets,
    negate,
    partitions,
    positive_reals,
    ratio,
    refines,
    same,
    some,
    theorem,
    total,
    transforms,
    two_level,
)
from verify.axioms.flat import consistency, scale_invariance
from verify.axioms.flat_methods import antichain_sums
from verify.methods.sum_of_pairs import inner_sum


def little(points: Collection) -> Number:
    """1/n³."""
    return ratio(1, count(points) ** 3)


@theorem(LEMMA)
@forall(p=partitions, d=dissimilarities, factor=positive_reals)
def inner_sums_scale(p: Partition, d: Dissimilarity, factor: Number) -> Truth:
    """Multiplying every distance by a factor multiplies Φ, the total distance inside the blocks, by that factor."""
    return inner_sum(factor * d, p) == factor * inner_sum(d, p)


@inner_sums_scale.proof
def each_term_scales(proof: Proof, p: Partition, d: Dissimilarity, factor: Number) -> None:
    proof.add_up("each pair's term is multiplied", (1, inner_sum(factor * d, p)), (-factor, inner_sum(d, p)))


@theorem(LEMMA)
@forall(p=partitions, d=dissimilarities, a=positive_reals)
@assuming(tight=lambda d, p, a: conforms(d, p, a, 0))
def tight_blocks_have_small_sums(p: Partition, d: Dissimilarity, a: Number) -> Truth:
    """If no distance inside a block is above a, then Φ is at most n(n − 1)a."""
    n = count(d.points)
    return inner_sum(d, p) <= n * ((n - 1) * a)


@tight_blocks_have_small_sums.proof
def row_by_row(proof: Proof, p: Partition, d: Dissimilarity, a: Number) -> None:
    n = count(d.points)

    def row(x: Point) -> Number:
        return total(d.points, lambda y: d[x, y], among=lambda y: all_of(x < y, p.together(x, y)))

    with proof.showing("each point's terms add up to at most (n − 1)a", lambda x: row(x) <= (n - 1) * a, d.points) as x:
        proof.add_up("its own term is 0, and the others are at most a", (1, row(x)), (-a, n), at=[x])
    proof.add_up("there are n such rows", (1, inner_sum(d, p)), (-((n - 1) * a), n), depth=1)


@theorem(SIMOVICI)
@forall(p=partitions, q=partitions, d=dissimilarities)
@assuming(tight=lambda d, p: conforms(d, p, little(p.points), 1))
def small_sums_mark_refinements(p: Partition, q: Partition, d: Dissimilarity) -> Truth:
    """Let d (1/n³, 1)-conform to π. The total distance Φ inside the blocks of σ is below 1 exactly when σ refines π."""
    return iff(inner_sum(d, q) < 1, refines(q, p))


def name_the_little_distance(proof: Proof) -> Number:
    n = count(proof.points)
    proof.add_up("each point counts for one", (1, n))
    some_point = proof.have("there is a point", n >= 1, using=["each point counts for one"])
    proof.have("n³ is positive", n**3 > 0, using=[some_point])
    a = proof.let("a", little(proof.points), positive_reals)
    proof.have("n(n − 1)a is below 1", n * ((n - 1) * a) < 1, using=[some_point, "a"])
    return a


@small_sums_mark_refinements.proof
def one_pair_across_outweighs_all_inside(proof: Proof, p: Partition, q: Partition, d: Dissimilarity) -> None:
    a, phi = name_the_little_distance(proof), inner_sum(d, q)
    with proof.showing("a refinement of p has a sum below 1", implies(refines(q, p), phi < 1)):
        proof.use(tight_blocks_have_small_sums, p=q, d=d, a=a)
    with proof.showing("any other partition has a sum of at least 1", any_of(refines(q, p), phi >= 1)):
        x, y = proof.pick(d.points, lambda x, y: all_of(x < y, q.together(x, y), negate(p.together(x, y))))
        proof.add_up("no term is negative, so Φ is at least d(x, y)", (1, phi), at=[x, y])


@theorem(SIMOVICI)
@forall(p=partitions, q=partitions, d=dissimilarities, e=dissimilarities)
@assuming(transformation=transforms)
def transformations_favour_their_partition(p: Partition, q: Partition, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """If d ≤π e, then going from d to e lowers Φ for π at least as much as for any other partition."""
    return inner_sum(d, q) - inner_sum(e, q) <= inner_sum(d, p) - inner_sum(e, p)


@transformations_favour_their_partition.proof
def pair_by_pair(proof: Proof, p: Partition, q: Partition, d: Dissimilarity, e: Dissimilarity) -> None:
    falls = (1, inner_sum(d, p)), (-1, inner_sum(e, p)), (-1, inner_sum(d, q)), (1, inner_sum(e, q))
    proof.add_up("each pair's term falls for p at least as much as for q", *falls)


@axiom
@forall(d=dissimilarities)
def stays_in_the_antichain(f: Any, antichain: Collection, d: Dissimilarity) -> Truth:
    """Every result is a member of the antichain."""
    result = f(d)
    return some(antichain, lambda p: same(result, p))


@axiom
@forall(p=partitions)
@assuming(member=lambda p, antichain: some(antichain, lambda q: q == p))
@exists(d=dissimilarities, candidate=lambda p: two_level(p, 1, count(p.points) ** 2))
def reaches_the_antichain(f: Any, p: Partition, d: Dissimilarity) -> Truth:
    """Every member of the antichain is the result for some input."""
    return same(f(d), p)


@theorem(SIMOVICI)
def every_antichain_is_a_range() -> Parts:
    """Take any non-empty antichain of partitions, and let f(d) be its first member with the least total distance
    inside blocks. Then f is scale invariant and consistent, and its range is that antichain."""
    return meets(antichain_sums, scale_invariance, consistency, stays_in_the_antichain, reaches_the_antichain)


@every_antichain_is_a_range.proof_of(scale_invariance)
def all_sums_scale_alike(proof: Proof, f: Any, d: Dissimilarity, e: Dissimilarity, factor: Number) -> None:
    p, q = f(d), f(e)
    proof.use(inner_sums_scale, p=p, d=d, factor=factor)
    proof.use(inner_sums_scale, p=q, d=d, factor=factor)
    on_d, on_e = inner_sum(d, p) - inner_sum(d, q), inner_sum(e, p) - inner_sum(e, q)
    alike = all_of(iff(on_d < 0, on_e < 0), iff(on_d > 0, on_e > 0))
    proof.have("the sums of the two results compare on e as they do on d", alike, using=["inner-sums-scale"])


@every_antichain_is_a_range.proof_of(consistency)
def the_winner_gains_most(proof: Proof, f: Any, d: Dissimilarity, e: Dissimilarity) -> None:
    proof.use(transformations_favour_their_partition, p=f(d), q=f(e), d=d, e=e)
    tie = all_of(inner_sum(d, f(d)) == inner_sum(d, f(e)), inner_sum(e, f(d)) == inner_sum(e, f(e)))
    proof.have("the two results tie on both inputs, so each is the first of the two", tie)


@every_antichain_is_a_range.proof_of(reaches_the_antichain)
def only_refinements_can_compete(proof: Proof, f: Any, antichain: Collection, p: Partition) -> None:
    d = two_level(p, name_the_little_distance(proof), 1)
    proof.take(d=d)
    member = proof.pick(antichain, lambda member: member == p)
    proof.use(small_sums_mark_refinements, p=p, q=member, d=d)
    proof.have("p has a sum below 1", inner_sum(d, member) < 1)
    proof.have("so has the result", inner_sum(d, f(d)) < 1)
    proof.use(small_sums_mark_refinements, p=p, q=f(d), d=d)
    proof.have("the result refines p, and both are in the antichain", refines(f(d), member))
