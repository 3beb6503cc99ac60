"""Where the stopping rules leave single linkage."""

from theorems.lemmas.blocks import (
    equal_counts_do_not_refine,
    is_equivalence,
)
from theorems.lemmas.chains import (
    chains_between_blocks_cross_a_gap,
    holds_the_links,
    no_detour_improves_the_subdominant,
)
from theorems.lemmas.merging import (
    Edge,
    blocks_after,
    comes_earlier,
    each_merge_leaves_one_block_fewer,
    merge_once,
    next_edge,
    points_merge_at_the_subdominant,
    single_linkage_only_rises,
)
from theorems.sources import LEMMA
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    assuming,
    cluster_counts,
    dissimilarities,
    every,
    every_pair,
    forall,
    iff,
    implies,
    k_stop,
    let,
    negate,
    partitions,
    r_stop,
    refines,
    same,
    single_linkage,
    some,
    subdominant,
    theorem,
)
from verify.spaces import non_negative_reals


def is_threshold(p: Partition, d: Dissimilarity, t: Number) -> Truth:
    """Two points are together in p just if their u* is at most t."""
    u = subdominant(d)
    return every_pair(d.points, lambda x, y: iff(p.together(x, y), u[x, y] <= t))


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals)
def stopping_at_a_height_is_a_threshold(d: Dissimilarity, r: Number) -> Truth:
    """Two points are together in the r-stop, and at height r of single linkage, just if their u* is at most r."""
    return all_of(is_threshold(r_stop(d, r), d, r), is_threshold(single_linkage(d).at(r), d, r))


@stopping_at_a_height_is_a_threshold.proof
def the_heights_rise_past_r(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(single_linkage_only_rises, d=d)
    proof.use(points_merge_at_the_subdominant, d=d)
    for name, p in (("the r-stop", r_stop(d, r)), ("the level at r", single_linkage(d).at(r))):
        x, y = proof.pick(d.points, lambda x, y, p=p: all_of(x != y, p.together(x, y) != (subdominant(d)[x, y] <= r)))
        proof.have(f"{name} is the threshold", is_threshold(p, d, r))


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals)
@let(p=r_stop)
def r_stop_holds_the_short_edges(d: Dissimilarity, r: Number, p: Partition) -> Truth:
    """The r-stop is a partition, in which points that are at most r apart are together."""
    symmetric = every(p.points, lambda x, y: p.together(x, y) == p.together(y, x))
    return all_of(symmetric, is_equivalence(p), holds_the_links(p, lambda x, y: d[x, y] <= r))


@r_stop_holds_the_short_edges.proof
def thresholds_of_an_ultrametric(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals)
@let(p=r_stop)
def r_stop_joins_two_short_steps(d: Dissimilarity, r: Number, p: Partition) -> Truth:
    """Two points that are both within r of some point are together in the r-stop."""
    return every(d.points, lambda x, y, z: implies(all_of(d[x, z] <= r, d[z, y] <= r), p.together(x, y)))


@r_stop_joins_two_short_steps.proof
def the_detour_bounds_the_subdominant(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals, q=partitions)
@assuming(holding=lambda d, r, q: holds_the_links(q, lambda x, y: d[x, y] <= r))
def r_stop_is_finest(d: Dissimilarity, r: Number, q: Partition) -> Truth:
    """The r-stop refines every partition in which points that are at most r apart are together."""
    return refines(r_stop(d, r), q)


@r_stop_is_finest.proof
def the_gaps_are_above_r(proof: Proof, d: Dissimilarity, r: Number, q: Partition) -> None:
    proof.use(chains_between_blocks_cross_a_gap, d=d, p=q)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)


def r_stops_agree(proof: Proof, d: Dissimilarity, r: Number, e: Dissimilarity, s: Number) -> None:
    """If each result holds the other's short edges, then each refines the other."""

    def is_finer(own: str, other: str, d: Dissimilarity, r: Number, q: Partition) -> Truth:
        inside = holds_the_links(q, lambda x, y: d[x, y] <= r)
        proof.have(f"the short edges of {own} lie inside the clusters for {other}", inside)
        proof.use(r_stop_is_finest, d=d, r=r, q=q)
        name = f"so the result for {own} refines that for {other}"
        return proof.have(name, refines(r_stop(d, r), q), using=[inside, r_stop_is_finest.id])

    proof.use(r_stop_holds_the_short_edges, d=d, r=r)
    proof.use(r_stop_holds_the_short_edges, d=e, r=s)
    both = [is_finer("d", "e", d, r, r_stop(e, s)), is_finer("e", "d", e, s, r_stop(d, r))]
    proof.have("the two results are equal", same(r_stop(d, r), r_stop(e, s)), using=both)
    proof.forget(r_stop_holds_the_short_edges.id, r_stop_is_finest.id)


def is_early(d: Dissimilarity, p: Partition, edge: Edge) -> Truth:
    """The edge comes before all edges across p."""
    return every(d.pairs, lambda other: comes_earlier(d, edge, other), among=lambda other: negate(p.together(*other)))


def has_an_early_edge(d: Dissimilarity, p: Partition, q: Partition) -> Truth:
    """Some edge inside p and across q is earlier than all edges across p."""
    return some(
        d.pairs,
        lambda edge: is_early(d, p, edge),
        among=lambda edge: all_of(p.together(*edge), negate(q.together(*edge))),
    )


@theorem(LEMMA)
@forall(k=cluster_counts, d=dissimilarities)
@let(p=k_stop)
def k_stop_has_k_blocks(k: int, p: Partition) -> Truth:
    """Single linkage stopped at k clusters gives a partition with k blocks."""
    return all_of(is_equivalence(p), p.block_count == k)


@k_stop_has_k_blocks.proof
def it_is_a_stage(proof: Proof, d: Dissimilarity) -> None:
    proof.use(each_merge_leaves_one_block_fewer, d=d)


@theorem(LEMMA)
@forall(k=cluster_counts, d=dissimilarities, q=partitions)
@let(p=k_stop)
@assuming(split=lambda p, q: negate(refines(p, q)))
def k_stop_is_built_from_early_edges(d: Dissimilarity, p: Partition, q: Partition) -> Truth:
    """Order the edges by length, and ties by their points. If q splits a cluster of the k-stop, then it splits an edge
    inside a cluster that comes before every edge between clusters."""
    return has_an_early_edge(d, p, q)


@k_stop_is_built_from_early_edges.proof
def the_first_merge_across_q(proof: Proof, d: Dissimilarity, q: Partition) -> None:
    def so_far(z: Point) -> Truth:
        return any_of(refines(blocks_after(d, z), q), has_an_early_edge(d, blocks_after(d, z), q))

    proof.use(each_merge_leaves_one_block_fewer, d=d)
    with proof.induction("each stage refines q, or has such an edge", d.points, so_far) as (before, z):
        p, edge, merge = merge_once(proof, d, before, z)
        earliest = proof.have(
            "the edge taken is earlier than all that are left", is_early(d, blocks_after(d, z), edge), using=[merge]
        )
        proof.have("an early edge stays so", implies(has_an_early_edge(d, p, q), so_far(z)), using=[merge])
        proof.have(
            "a merge inside q keeps the refinement",
            implies(all_of(refines(p, q), q.together(*edge)), so_far(z)),
            using=[merge],
        )
        proof.have(
            "a merge across q takes an early edge", any_of(q.together(*edge), so_far(z)), using=[merge, earliest]
        )


def splits_early(proof: Proof, k: int, d: Dissimilarity, q: Partition, split: Truth) -> tuple[Edge, Truth]:
    """Where q splits a cluster of the k-stop: the earliest edge across q, and the step that it is early."""
    p, (x, y) = k_stop(d, k), next_edge(d, q)
    proof.use(k_stop_is_built_from_early_edges, k=k, d=d, q=q)
    early = all_of(x < y, negate(q.together(x, y)), p.together(x, y), is_early(d, p, (x, y)))
    name = "the earliest edge that it splits lies in a cluster, and comes before all edges between clusters"
    return (x, y), proof.have(name, early, using=[split, k_stop_is_built_from_early_edges.id])


def scaling_keeps_order(proof: Proof, factor: Number) -> None:
    proof.calculate("scaling keeps signs", lambda a: implies(a > 0, factor * a > 0))
    proof.calculate("scaling keeps order", lambda a, b: iff(a <= b, factor * a <= factor * b))


def deciding_edges(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> tuple[Edge, Edge]:
    """Where the k-stops of d and e are supposed to differ: two edges that d puts in one order, and e in the other."""
    p, q = k_stop(d, k), k_stop(e, k)
    proof.use(k_stop_has_k_blocks, k=k, d=d)
    proof.use(k_stop_has_k_blocks, k=k, d=e)
    proof.use(equal_counts_do_not_refine, p=p, q=q)
    split = proof.have("the result for e splits a cluster for d", negate(refines(p, q)))
    first, early = splits_early(proof, k, d, q, split)
    split = proof.have("the result for d splits a cluster for e", negate(refines(q, p)))
    second, also = splits_early(proof, k, e, p, split)
    swapped = all_of(comes_earlier(d, first, second), comes_earlier(e, second, first))
    proof.have("so these two edges come in one order for d, and in the other for e", swapped, using=[early, also])
    proof.forget(k_stop_is_built_from_early_edges.id, equal_counts_do_not_refine.id)
    return first, second
