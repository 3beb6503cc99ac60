"""Partitions: how many there are, and how refinement orders them."""

from itertools import combinations, combinations_with_replacement, compress, product

from theorems.sources import SIMOVICI
from verify import Dissimilarity, Partition, Truth, forall, is_metric, partitions, refines, theorem, ultrametrics
from verify.spaces import point_counts
from verify.spaces.census import all_partitions, partitions_by_block_count

PRINTED_BELL_NUMBERS = 1, 2, 5, 15, 52, 203, 877, 4140, 21147, 115975


def refinements(n: int) -> dict[Partition, set[Partition]]:
    """For each partition q of n points, the partitions p ≤ q: those whose blocks each lie in a block of q."""
    listed = all_partitions(n)
    parts = {q: {part for block in q for size in range(n) for part in combinations(block, size + 1)} for q in listed}
    return {q: {p for p in listed if inside.issuperset(p.blocks)} for q, inside in parts.items()}


def intersections(p: Partition, q: Partition) -> Partition:
    """p ∧ q: the non-empty intersections of a block of p with a block of q."""
    return Partition(common for b in map(set, p) for c in q if (common := b.intersection(c)))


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
@forall(n=point_counts)
def refinement_is_a_partial_order(n: int) -> Truth:
    """Write p ≤ q when each block of p lies in a block of q. This is reflexive, antisymmetric and transitive; the
    singletons are least, and the single block is greatest."""
    below = refinements(n)
    reflexive = all(p in below[p] for p in below)
    antisymmetric = all(p == q for q in below for p in below[q] if q in below[p])
    transitive = all(below[p] <= below[q] for q in below for p in below[q])
    least, greatest = Partition.singletons(range(n)), Partition.one_block(range(n))
    bounded = all(least in below[p] and p in below[greatest] for p in below)
    return reflexive and antisymmetric and transitive and bounded


@theorem(SIMOVICI)
@forall(p=partitions, q=partitions)
def refinement_keeps_pairs_together(p: Partition, q: Partition) -> Truth:
    """Each block of p lies in a block of q exactly when points that are together in p are together in q."""
    return refines(p, q) == all(any(set(block) <= set(other) for other in q) for block in p)


@theorem(SIMOVICI)
@forall(n=point_counts)
def meet_is_greatest_lower_bound(n: int) -> Truth:
    """The non-empty intersections of the blocks of p and q form a partition p ∧ q, and a partition refines both p and
    q exactly when it refines p ∧ q."""
    below = refinements(n)
    return all(below[intersections(p, q)] == below[p] & below[q] for p, q in combinations_with_replacement(below, 2))


@theorem(SIMOVICI)
@forall(u=ultrametrics)
def ultrametrics_are_metrics(u: Dissimilarity) -> Truth:
    """Every ultrametric meets the triangle inequality."""
    return is_metric(u)
