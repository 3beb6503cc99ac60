"""Kleinberg's impossibility theorem, and the three stopping rules that each meet two of its three axioms."""

from typing import Any

from theorems.antichain import one_input_gives_both, three_level, within
from theorems.lemmas import equal_counts_do_not_refine, k_stop_has_k_blocks, k_stop_is_built_from_early_edges
from theorems.sources import CARLSSON_MEMOLI, SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Proof,
    Truth,
    all_of,
    alpha_stop,
    assuming,
    at_least,
    cluster_counts,
    dissimilarities,
    dissimilarities_with_zeros,
    erratum,
    every_pair,
    exactly,
    exists,
    forall,
    iff,
    implies,
    incompatible,
    is_metric,
    k_stop,
    let,
    meets,
    metrics,
    negate,
    non_theorem,
    partitions,
    positive_reals,
    r_stop,
    ratio,
    same,
    single_linkage,
    theorem,
    transforms,
    two_level,
)
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import (
    all_alpha_stops,
    alpha_stops,
    alphas,
    clustering_functions,
    clustering_functions_on_metrics,
    clustering_functions_with_zeros,
    k_stops,
    k_stops_with_cluster_ties,
    r_stops,
    third_stop,
)
from verify.spaces import point_counts

AXIOMS = (scale_invariance, richness, consistency)


@theorem(SIMOVICI)
@at_least(points=2)
@forall(f=clustering_functions)
@incompatible(*AXIOMS)
def kleinberg_impossibility() -> None:
    """On two or more points, no clustering function is scale invariant, rich and consistent."""


@theorem(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(f=clustering_functions_on_metrics)
@incompatible(*(axiom.over(metrics) for axiom in AXIOMS))
def kleinberg_impossibility_on_metrics() -> None:
    """On two or more points, no clustering function is scale invariant, rich and consistent, even if it is defined
    on metrics only and the three axioms speak of metrics only."""


@kleinberg_impossibility.proof
@kleinberg_impossibility_on_metrics.proof
def the_range_is_no_antichain(proof: Proof, f: Any) -> None:
    """Singletons refine one block, and richness puts both in the range. Here the three levels are one: a metric."""
    d = proof.apply(richness, p=Partition.singletons(proof.points))["d"]
    e = proof.apply(richness, p=Partition.one_block(proof.points))["d"]
    one_input_gives_both(proof, f, d, e)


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


def scaling_keeps_order(proof: Proof, factor: Number) -> None:
    proof.calculate("scaling keeps signs", lambda a: implies(a > 0, factor * a > 0))
    proof.calculate("scaling keeps order", lambda a, b: iff(a <= b, factor * a <= factor * b))


def k_stops_agree(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> None:
    """Two different results would each have an early edge that the other splits. The solver compares those."""
    p, q = k_stop(d, k), k_stop(e, k)
    proof.use(k_stop_has_k_blocks, k=k, d=d)
    proof.use(k_stop_has_k_blocks, k=k, d=e)
    proof.use(equal_counts_do_not_refine, p=p, q=q)
    proof.use(k_stop_is_built_from_early_edges, k=k, d=d, q=q)
    proof.use(k_stop_is_built_from_early_edges, k=k, d=e, q=p)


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
    scaling_keeps_order(proof, factor)
    k_stops_agree(proof, k, d, e)


@k_stop_is_consistent.proof
def early_edges_stay_early(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> None:
    k_stops_agree(proof, k, d, e)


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


@erratum(SIMOVICI)
def k_stop_with_cluster_ties_is_consistent() -> Parts:
    """Single linkage stopped at k clusters is consistent if a tie goes to the clusters whose least points come
    first. The talk gives no rule for ties, so its theorem covers this one."""
    return meets(k_stops_with_cluster_ties, consistency)


@theorem(SIMOVICI)
def r_stop_is_rich() -> Parts:
    """The r-stop is single linkage that fuses no clusters over r apart. For each r > 0 it reaches every partition."""
    return meets(r_stops, richness, candidate=lambda p, r: two_level(p, r, 2 * r))


@theorem(SIMOVICI)
def r_stop_is_consistent() -> Parts:
    """For each r > 0, the r-stop is consistent."""
    return meets(r_stops, consistency)


@non_theorem(SIMOVICI)
def r_stop_is_scale_invariant() -> Parts:
    """The r-stop is scale invariant."""
    return meets(r_stops, scale_invariance)


@theorem(SIMOVICI)
@at_least(points=2)
@forall(n=point_counts, r=positive_reals)
@let(d=lambda n, r: Dissimilarity.from_rule(range(n), lambda x, y: r))
def r_stop_is_never_scale_invariant(d: Dissimilarity, r: Number) -> Truth:
    """For every r > 0 and n ≥ 2, the r-stop gives one block when all distances are r, and singletons once they are
    doubled."""
    fine, coarse = Partition.singletons(d.points), Partition.one_block(d.points)
    return all_of(same(r_stop(d, r), coarse), same(r_stop(2 * d, r), fine))


@erratum(SIMOVICI)
@forall(d=dissimilarities, r=positive_reals)
@let(p=r_stop)
def r_stop_clusters_have_diameter_r(d: Dissimilarity, r: Number, p: Partition) -> Truth:
    """Under the r-stop, points of one cluster are at most r apart. The printed
    proof of consistency uses this, and overlooks chains of short steps."""
    return every_pair(d.points, lambda x, y: implies(p.together(x, y), d[x, y] <= r))


@theorem(SIMOVICI)
@forall(d=dissimilarities, r=positive_reals)
def r_stop_clusters_are_components(d: Dissimilarity, r: Number) -> Truth:
    """Under the r-stop, two points share a cluster exactly when a chain of
    steps of at most r joins them."""
    return same(r_stop(d, r), Partition.components(d.points, lambda x, y: d[x, y] <= r))


@theorem(SIMOVICI)
@forall(d=dissimilarities, r=positive_reals)
def r_stop_is_single_linkage_at_r(d: Dissimilarity, r: Number) -> Truth:
    """The r-stop, which is computed by Kruskal's algorithm, gives the blocks that merging the two nearest blocks has
    built by height r."""
    return same(r_stop(d, r), single_linkage(d).at(r))


@theorem(SIMOVICI)
def alpha_stop_is_scale_invariant() -> Parts:
    """The α-stop is the r-stop with r equal to α times the largest distance. It is scale invariant, for every
    0 < α < 1."""
    return meets(all_alpha_stops, scale_invariance)


def input_for_alpha_stop(p: Partition, alpha: Number) -> Dissimilarity:
    """α inside the blocks and 1 across. A single block needs one long pair, which the other points bridge."""
    d = two_level(p, alpha, 1)
    return d if len(p) > 1 else d.with_entry((0, 1), 1)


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
@forall(n=point_counts, alpha=positive_reals)
@assuming(below_one=lambda alpha: alpha < 1)
def alpha_stop_is_never_consistent(n: int, alpha: Number) -> Truth:
    """For every 0 < α < 1 and n ≥ 3, the α-stop gives singletons when all distances are α. Stretching one of them to 1
    is a transformation, and gives one block."""
    fine, coarse = Partition.singletons(range(n)), Partition.one_block(range(n))
    d = two_level(fine, alpha, alpha)
    e = d.with_entry((0, 1), 1)
    return all_of(same(alpha_stop(d, alpha), fine), transforms(d, e, fine), same(alpha_stop(e, alpha), coarse))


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
