"""Partitions: how many there are, and how refinement orders them."""

from itertools import combinations, compress, product

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Partition,
    Point,
    Truth,
    all_of,
    every,
    forall,
    iff,
    implies,
    is_metric,
    partitions,
    partitions_of,
    refines,
    same,
    some,
    theorem,
    ultrametrics,
)
from verify.spaces import point_counts
from verify.spaces.census import all_partitions, partitions_by_block_count

PRINTED_BELL_NUMBERS = 1, 2, 5, 15, 52, 203, 877, 4140, 21147, 115975


@theorem(SIMOVICI)
@forall(n=point_counts)
def partition_counts_are_bell_numbers(n: int) -> Truth:
    """Listing the partitions of n points gives the Bell number Bₙ, as in the talk's table up to n = 10. Those with k
    blocks are counted by the Stirling number S(n, k)."""
    from sympy.functions.combinatorial.numbers import bell, stirling

    counts = partitions_by_block_count(n)
    as_printed = n > len(PRINTED_BELL_NUMBERS) or sum(counts) == PRINTED_BELL_NUMBERS[n - 1]
    return as_printed and sum(counts) == bell(n) and counts == [stirling(n, k) for k in range(1, n + 1)]


@theorem(SIMOVICI)
@forall(n=point_counts)
def partitions_are_equivalences(n: int) -> Truth:
    """Sharing a block is an equivalence relation, and every equivalence relation comes from exactly one partition."""
    pairs, triples = list(combinations(range(n), 2)), list(combinations(range(n), 3))
    # A reflexive, symmetric relation is a set of pairs. It is transitive unless it has just two sides of a triangle.
    relations = (set(compress(pairs, chosen)) for chosen in product((False, True), repeat=len(pairs)))
    equivalences = [r for r in relations if all(len(r & {(x, y), (x, z), (y, z)}) != 2 for x, y, z in triples)]
    same_block = [[pair for pair in pairs if p.together(*pair)] for p in all_partitions(n)]
    return sorted(same_block) == sorted(map(sorted, equivalences))


@theorem(SIMOVICI)
@forall(p=partitions)
def refinement_is_a_partial_order(p: Partition) -> Truth:
    """Write p ≤ q when each block of p lies in a block of q. This is reflexive, antisymmetric and transitive; the
    singletons are least, and the single block is greatest."""
    others = partitions_of(p.points)

    def passes_on(q: Partition) -> Truth:
        return every(others, lambda r: refines(p, r), among=lambda r: refines(q, r))

    reflexive = refines(p, p)
    antisymmetric = every(others, lambda q: implies(refines(q, p), same(p, q)), among=lambda q: refines(p, q))
    transitive = every(others, passes_on, among=lambda q: refines(p, q))
    bounded = all_of(refines(Partition.singletons(p.points), p), refines(p, Partition.one_block(p.points)))
    return all_of(reflexive, antisymmetric, transitive, bounded)


@theorem(SIMOVICI)
@forall(p=partitions, q=partitions)
def refinement_keeps_pairs_together(p: Partition, q: Partition) -> Truth:
    """Each block of p lies in a block of q exactly when points that are together in p are together in q."""

    def lies_in(x: Point, y: Point) -> Truth:
        """The block of x in p lies in the block of y in q."""
        return every(p.points, lambda z: q.together(y, z), among=lambda z: p.together(x, z))

    return iff(refines(p, q), every(p.points, lambda x: some(q.points, lambda y: lies_in(x, y))))


def meet(p: Partition, q: Partition) -> Partition:
    """p ∧ q. Two points lie in one intersection of a block of p with a block of q if they are together in both."""
    return Partition.from_rule(p.points, lambda x, y: all_of(p.together(x, y), q.together(x, y)))


@theorem(SIMOVICI)
@forall(p=partitions, q=partitions)
def meet_is_greatest_lower_bound(p: Partition, q: Partition) -> Truth:
    """The non-empty intersections of the blocks of p and q form a partition p ∧ q, and a partition refines both p and
    q exactly when it refines p ∧ q."""
    both = meet(p, q)
    return every(partitions_of(p.points), lambda r: iff(all_of(refines(r, p), refines(r, q)), refines(r, both)))


@theorem(SIMOVICI)
@forall(u=ultrametrics)
def ultrametrics_are_metrics(u: Dissimilarity) -> Truth:
    """Every ultrametric meets the triangle inequality."""
    return is_metric(u)
