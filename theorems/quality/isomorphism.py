"""Invariance under isomorphisms, as it is printed, cannot go with richness."""

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Partition,
    Proof,
    Truth,
    all_of,
    assuming,
    at_least,
    erratum,
    every,
    exists,
    forall,
    let,
    metrics,
    negate,
    partitions,
    relabellings,
    relative_margin,
    same,
    theorem,
    where,
)
from verify.methods.quality import (
    is_non_trivial,
)


@erratum(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, permutation=relabellings, d=metrics)
@let(q=lambda p, permutation: p.pulled_back(permutation))
@assuming(non_trivial=is_non_trivial)
def isomorphism_invariance_as_printed(p: Partition, q: Partition, d: Dissimilarity) -> Truth:
    """If a bijection of the points carries one non-trivial partition to another, the two have the same relative margin
    on each metric. The talk does not ask that the bijection preserve distances."""
    return same(relative_margin(d, p), relative_margin(d, q))


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions)
@assuming(non_trivial=is_non_trivial)
@exists(permutation=relabellings)
def non_trivial_partitions_have_isomorphic_rivals(p: Partition, permutation: tuple[int, ...]) -> Truth:
    """Some bijection carries each non-trivial partition to a different one. A measure that is isomorphism invariant
    as printed gives the two the same score on every input, so it cannot be rich."""
    return p.pulled_back(permutation) != p


@non_trivial_partitions_have_isomorphic_rivals.proof
def swap_across_blocks(proof: Proof, p: Partition) -> None:
    points = p.points
    x, y = proof.pick(points, lambda x, y: all_of(x != y, p.together(x, y)))
    z = proof.pick(points, lambda z: negate(p.together(x, z)))
    swap = proof.map(points, points, lambda w: where(w == y, z, where(w == z, y, w)))
    proof.have("swapping y and z undoes itself", every(points, lambda w: swap[swap[w]] == w))
    proof.take(permutation=swap)
    proof.have("the swap parts x from y", all_of(p.together(x, y), negate(p.together(swap[x], swap[y]))))
