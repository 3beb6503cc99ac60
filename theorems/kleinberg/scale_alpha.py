"""The α-stop, which merges up to α times the largest distance, is scale invariant and rich, but not consistent."""

from theorems.lemmas.blocks import only_the_whole_has_one_block
from theorems.lemmas.merging import Edge
from theorems.lemmas.stopping import (
    r_stop_is_finest,
    r_stop_joins_two_short_steps,
    r_stops_agree,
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
    all_of,
    alpha_stop,
    any_of,
    assuming,
    at_least,
    dissimilarities,
    erratum,
    every_pair,
    exactly,
    first_point,
    forall,
    greatest,
    iff,
    last_point,
    let,
    meets,
    metrics,
    negate,
    non_theorem,
    partitions,
    point_pairs,
    positive_reals,
    refines,
    same,
    theorem,
    transforms,
    two_level,
    where,
)
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import (
    all_alpha_stops,
    alpha_stops,
    alphas,
    third_stop,
)


def largest(d: Dissimilarity) -> Number:
    return greatest(d.pairs, lambda pair: d[pair], otherwise=0)


@theorem(SIMOVICI)
def alpha_stop_is_scale_invariant() -> Parts:
    """The α-stop is the r-stop with r equal to α times the largest distance. It is scale invariant, for every
    0 < α < 1."""
    return meets(all_alpha_stops, scale_invariance)


@alpha_stop_is_scale_invariant.proof
def the_threshold_scales_too(proof: Proof, d: Dissimilarity, e: Dissimilarity, alpha: Number, factor: Number) -> None:
    r, s = alpha * largest(d), alpha * largest(e)
    scaling_keeps_order(proof, factor)
    scaled = proof.have("the largest distance is scaled", largest(e) == factor * largest(d))
    proof.have("so is the threshold", all_of(r >= 0, s >= 0, s == factor * r), using=[scaled])
    proof.have("the same edges are short", every_pair(d.points, lambda x, y: iff(d[x, y] <= r, e[x, y] <= s)))
    r_stops_agree(proof, d, r, e, s)


def input_for_alpha_stop(p: Partition, alpha: Number) -> Dissimilarity:
    """α inside the blocks and 1 across. A single block needs one long pair, which the other points bridge."""
    d, ends = two_level(p, alpha, 1), (first_point(p.points), last_point(p.points))
    return d.with_entry(ends, where(p.block_count == 1, 1, d[ends]))


def bridge(proof: Proof, name: str, d: Dissimilarity, alpha: Number, edge: Edge, p: Partition, *known: str) -> None:
    """Show that each block of p lies in a cluster, where the largest distance is 1 and all edges inside blocks,
    but perhaps this one, have length α."""
    unit = proof.have("the largest distance is 1", largest(d) == 1)
    threshold = proof.have("so the α-stop merges up to α", alpha * largest(d) == alpha, using=[unit])
    z = proof.pick(d.points, lambda z: all_of(z != edge[0], z != edge[1]))
    third = proof.have("some point is no end of the long edge", all_of(z != edge[0], z != edge[1]))
    proof.use(r_stop_joins_two_short_steps, d=d, r=alpha * largest(d))
    with proof.showing(name, refines(p, clusters := alpha_stop(d, alpha))):
        x, y = proof.pick(d.points, lambda x, y: all_of(x != y, p.together(x, y), negate(clusters.together(x, y))))
        apart = proof.have(
            "two points of a block would lie in different clusters",
            all_of(x != y, p.together(x, y), negate(clusters.together(x, y))),
        )
        near = any_of(d[x, y] <= alpha, all_of(d[x, z] <= alpha, d[z, y] <= alpha))
        proof.have("but one step of α joins them, or two through that point", near, using=[apart, third, *known])
        proof.have(
            "so they are together", clusters.together(x, y), using=[near, threshold, r_stop_joins_two_short_steps.id]
        )
    proof.forget(r_stop_joins_two_short_steps.id)


@theorem(SIMOVICI)
@at_least(points=3)
def alpha_stop_is_rich() -> Parts:
    """On three or more points the α-stop reaches every partition, for every 0 < α < 1."""
    return meets(all_alpha_stops, richness, candidate=input_for_alpha_stop)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, alpha=positive_reals)
@assuming(below_one=lambda alpha: alpha < 1)
def alpha_stop_is_rich_for_every_alpha(p: Partition, alpha: Number) -> Truth:
    """For every 0 < α < 1 and n ≥ 3, the α-stop gives π when distances are α inside its blocks and 1 across them.
    If π is one block, a single pair is put 1 apart."""
    return same(alpha_stop(input_for_alpha_stop(p, alpha), alpha), p)


@alpha_stop_is_rich_for_every_alpha.proof
def the_short_edges_span_the_blocks(proof: Proof, p: Partition, alpha: Number) -> None:
    d = input_for_alpha_stop(p, alpha)
    ends = first_point(p.points), last_point(p.points)
    proof.use(only_the_whole_has_one_block, p=p)
    bridge(proof, "each block lies in a cluster", d, alpha, ends, p, only_the_whole_has_one_block.id)
    proof.use(r_stop_is_finest, d=d, r=alpha * largest(d), q=p)
    known = [r_stop_is_finest.id, "so the α-stop merges up to α", "below-one"]
    proof.have("no short edge leaves a block, so no cluster does", refines(alpha_stop(d, alpha), p), using=known)


@alpha_stop_is_rich.proof
def the_input_is_known(proof: Proof, p: Partition, alpha: Number) -> None:
    proof.take(d=input_for_alpha_stop(p, alpha))
    proof.use(alpha_stop_is_rich_for_every_alpha, p=p, alpha=alpha)


@non_theorem(SIMOVICI)
@exactly(points=2)
def alpha_stop_is_rich_on_two_points() -> Parts:
    """The α-stop reaches both partitions of two points, for α = 1/3, 1/2 and 2/3."""
    return meets(alpha_stops, richness)


@non_theorem(SIMOVICI)
@at_least(points=3)
def alpha_stop_is_rich_on_metrics() -> Parts:
    """On three or more points the α-stop with α = 1/3 reaches every partition from some metric."""
    return meets(third_stop, richness.over(metrics))


@non_theorem(SIMOVICI)
def alpha_stop_is_consistent() -> Parts:
    """The α-stop is consistent, for α = 1/3, 1/2 and 2/3."""
    return meets(alpha_stops, consistency)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, edge=point_pairs, alpha=positive_reals)
@let(d=lambda p, alpha: two_level(p, alpha, alpha))
@let(e=lambda d, edge: d.with_entry(edge, 1))
@assuming(singletons=lambda p: same(p, Partition.singletons(p.points)), below_one=lambda alpha: alpha < 1)
def alpha_stop_is_never_consistent(p: Partition, d: Dissimilarity, e: Dissimilarity, alpha: Number) -> Truth:
    """For every 0 < α < 1 and n ≥ 3, the α-stop gives singletons when all distances are α. Stretching one of them to 1
    is a transformation, and gives one block."""
    return all_of(
        same(alpha_stop(d, alpha), p), transforms(d, e, p), same(alpha_stop(e, alpha), Partition.one_block(p.points))
    )


@alpha_stop_is_never_consistent.proof
def stretching_raises_the_threshold(
    proof: Proof, p: Partition, d: Dissimilarity, e: Dissimilarity, edge: Edge, alpha: Number
) -> None:
    r = alpha * largest(d)
    equal = proof.have("at first the largest distance is α", largest(d) == alpha)
    proof.have("so the threshold is below α", all_of(r >= 0, r < alpha), using=[equal, "below-one"])
    proof.use(r_stop_is_finest, d=d, r=r, q=p)
    proof.have("no edge is short, which leaves the singletons", same(alpha_stop(d, alpha), p))
    bridge(proof, "after stretching, all points lie in one cluster", e, alpha, edge, Partition.one_block(p.points))


def example_breaks_consistency(d: Dissimilarity, e: Dissimilarity, alpha: Number) -> Truth:
    """The α-stop gives 01|2 on d, and one block on its transformation e."""
    p = Partition([[0, 1], [2]])
    return all_of(
        same(alpha_stop(d, alpha), p), transforms(d, e, p), same(alpha_stop(e, alpha), Partition.one_block(d.points))
    )


@erratum(SIMOVICI)
@exactly(points=3)
@forall(alpha=alphas, d=dissimilarities, k=positive_reals)
@let(e=lambda d, k: d.with_entry((0, 2), k * d[0, 2]))
@assuming(ordered=lambda d: all_of(d[0, 1] < d[1, 2], d[1, 2] < d[0, 2]))
@assuming(threshold=lambda d, alpha: all_of(d[0, 1] < alpha * d[0, 2], alpha * d[0, 2] < d[1, 2]))
@assuming(stretch=lambda d, k: all_of(k > 1, d[1, 2] < k * d[0, 2]))
def alpha_stop_example_as_printed(d: Dissimilarity, e: Dissimilarity, alpha: Number) -> Truth:
    """Let a = d(0,1), b = d(1,2) and c = d(0,2), with a < b < c and a < αc < b. Stretching c to kc, for any k > 1
    with b < kc, takes the α-stop from 01|2 to one block. The printed condition on k lacks a factor α."""
    return example_breaks_consistency(d, e, alpha)


@theorem(SIMOVICI)
@exactly(points=3)
@forall(alpha=positive_reals, d=dissimilarities, k=positive_reals)
@let(e=lambda d, k: d.with_entry((0, 2), k * d[0, 2]))
@assuming(ordered=lambda d: all_of(d[0, 1] < d[1, 2], d[1, 2] < d[0, 2]))
@assuming(threshold=lambda d, alpha: all_of(d[0, 1] < alpha * d[0, 2], alpha * d[0, 2] < d[1, 2]))
@assuming(stretch=lambda d, k, alpha: d[1, 2] <= alpha * k * d[0, 2])
def alpha_stop_example(d: Dissimilarity, e: Dissimilarity, alpha: Number) -> Truth:
    """Let a = d(0,1), b = d(1,2) and c = d(0,2), with a < b < c and a < αc < b. Stretching c to kc, for any
    k ≥ b/(αc), is a transformation for 01|2 and takes the α-stop from 01|2 to one block."""
    return example_breaks_consistency(d, e, alpha)
