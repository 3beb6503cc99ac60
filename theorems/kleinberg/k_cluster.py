"""The k-stop, which merges until k clusters are left, is scale invariant and consistent, but not rich."""

from theorems.lemmas.blocks import only_the_whole_has_one_block
from theorems.lemmas.stopping import (
    deciding_edges,
    k_stop_has_k_blocks,
    scaling_keeps_order,
)
from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Proof,
    Truth,
    at_least,
    cluster_counts,
    dissimilarities,
    erratum,
    exists,
    forall,
    k_stop,
    meets,
    negate,
    non_theorem,
    partitions,
    same,
    theorem,
)
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import (
    k_stops,
    k_stops_with_cluster_ties,
)


@theorem(SIMOVICI)
def k_stop_is_scale_invariant() -> Parts:
    """Single linkage stopped at k clusters is scale invariant, for each k."""
    return meets(k_stops, scale_invariance)


@theorem(SIMOVICI)
def k_stop_is_consistent() -> Parts:
    """Single linkage stopped at k clusters is consistent, for each k, if ties go to the first pair of points."""
    return meets(k_stops, consistency)


@k_stop_is_scale_invariant.proof
def scaling_keeps_the_edges_in_order(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity, factor: Number) -> None:
    """Different results would need two edges to change places, and scaling moves none."""
    scaling_keeps_order(proof, factor)
    deciding_edges(proof, k, d, e)


@k_stop_is_consistent.proof
def early_edges_stay_early(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> None:
    """Different results would need an edge inside a cluster to fall behind one across. But it can only shrink, and the
    other only grow."""
    deciding_edges(proof, k, d, e)


@non_theorem(SIMOVICI)
@at_least(points=2)
def k_stop_is_rich() -> Parts:
    """On two or more points, single linkage stopped at k clusters reaches every partition."""
    return meets(k_stops, richness)


@erratum(SIMOVICI)
@forall(k=cluster_counts)
@exists(p=partitions)
@forall(d=dissimilarities)
def k_stop_is_never_rich_as_printed(k: int, p: Partition, d: Dissimilarity) -> Truth:
    """For all n ≥ k ≥ 1, single linkage stopped at k clusters misses some partition of n points. The talk does not
    exclude n = 1."""
    return negate(same(k_stop(d, k), p))


@theorem(SIMOVICI)
@at_least(points=2)
@forall(k=cluster_counts)
@exists(p=partitions)
@forall(d=dissimilarities)
def k_stop_is_never_rich(k: int, p: Partition, d: Dissimilarity) -> Truth:
    """On two or more points and for each k, single linkage stopped at k clusters misses some partition."""
    return negate(same(k_stop(d, k), p))


@k_stop_is_never_rich.proof
def it_has_k_blocks(proof: Proof, k: int) -> None:
    """For k = 1 it misses the singletons, and for any other k the one block."""
    missed = Partition.from_rule(proof.points, lambda x, y: k != 1)
    d = proof.take(p=missed)["d"]
    proof.use(k_stop_has_k_blocks, k=k, d=d)
    proof.use(only_the_whole_has_one_block, p=k_stop(d, k))


@erratum(SIMOVICI)
def k_stop_with_cluster_ties_is_consistent() -> Parts:
    """Single linkage stopped at k clusters is consistent if a tie goes to the clusters whose least points come
    first. The talk gives no rule for ties, so its theorem covers this one."""
    return meets(k_stops_with_cluster_ties, consistency)
