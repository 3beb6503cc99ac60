"""Dendrograms are ultrametrics, and single linkage is the greatest ultrametric below the input."""

from itertools import combinations, pairwise, permutations
from math import comb, factorial

from theorems.lemmas import (
    chains_between_blocks_cross_a_gap,
    no_detour_improves_the_subdominant,
    stopping_at_a_height_is_a_threshold,
)
from theorems.sources import CARLSSON_MEMOLI, SIMOVICI
from verify import (
    Dendrogram,
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Proof,
    Truth,
    all_hold,
    all_of,
    assuming,
    at_least,
    average_linkage,
    below,
    check_listable,
    complete_linkage,
    dendrograms,
    dissimilarities,
    exactly,
    forall,
    is_ultrametric,
    maximum,
    minimum,
    one_of,
    partitions,
    point_pairs,
    refines,
    same,
    select,
    separation,
    single_linkage,
    subdominant,
    theorem,
    ultrametrics,
)
from verify.methods.gromov_hausdorff import greatest_difference
from verify.methods.kruskal import joined_by, kruskal, kruskal_tree
from verify.methods.linkage import Linkage
from verify.methods.subdominant import chain_stages
from verify.spaces import non_negative_reals


def blocks_at(u: Dissimilarity, t: Number) -> Partition:
    """Ψ⁻¹(u) at height t, for an ultrametric u: the classes of u ≤ t."""
    return Partition.from_rule(u.points, lambda x, y: u[x, y] <= t)


@forall(theta=dendrograms, t=non_negative_reals)
def ultrametric_gives_back_the_blocks(theta: Dendrogram, t: Number) -> Truth:
    """Ψ(θ) is an ultrametric, and x, y share a block of θ(t) exactly when Ψ(θ)(x, y) ≤ t. So Ψ is injective."""
    u = theta.ultrametric()
    return all_of(is_ultrametric(u), same(theta.at(t), blocks_at(u, t)))


@forall(u=ultrametrics)
def every_ultrametric_is_reached(u: Dissimilarity) -> Truth:
    """The classes of u ≤ t form a dendrogram θ with Ψ(θ) = u."""
    theta = Dendrogram.from_ultrametric(u)
    return all_of(theta.is_valid(), same(theta.ultrametric(), u))


@theorem(CARLSSON_MEMOLI)
def dendrograms_are_ultrametrics() -> Parts:
    """Let Ψ(θ)(x, y) be the height at which x and y merge in θ. Then Ψ is a bijection from dendrograms to
    ultrametrics, and x, y share a block of θ(t) exactly when Ψ(θ)(x, y) ≤ t."""
    return all_hold(ultrametric_gives_back_the_blocks, every_ultrametric_is_reached)


@theorem(CARLSSON_MEMOLI)
@forall(linkage=one_of(single_linkage, complete_linkage, average_linkage), d=dissimilarities)
def linkages_return_dendrograms(linkage: Linkage, d: Dissimilarity) -> Truth:
    """Single, complete and average linkage start from singletons at height 0, only coarsen as the height grows, and
    end in one block. Each partition lasts from its own height up to the next, so the result is right-continuous."""
    return linkage(d).is_valid()


@theorem(CARLSSON_MEMOLI)
@forall(linkage=one_of(single_linkage, complete_linkage, average_linkage), u=ultrametrics)
def linkages_keep_ultrametrics(linkage: Linkage, u: Dissimilarity) -> Truth:
    """On an ultrametric u, single, complete and average linkage all return the dendrogram Ψ⁻¹(u)."""
    return same(linkage.ultrametric(u), u)


@theorem(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(linkage=one_of(single_linkage, complete_linkage, average_linkage), d=dissimilarities)
def linkages_start_at_the_separation(linkage: Linkage, d: Dissimilarity) -> Truth:
    """Single, complete and average linkage make their first merge at the separation of d."""
    first_height, _ = linkage(d).levels[0]
    return same(first_height, separation(d))


def interleaved(u: Dissimilarity, v: Dissimilarity, eta: Number, *heights: Number) -> Truth:
    """At each of these heights t, either dendrogram refines the other at t + η."""
    return all_of(refines(blocks_at(a, t), blocks_at(b, t + eta)) for t in heights for a, b in ((u, v), (v, u)))


@forall(u=ultrametrics, v=ultrametrics, eta=non_negative_reals, t=non_negative_reals)
@assuming(close=lambda u, v, eta: greatest_difference(u, v) <= eta)
def close_ultrametrics_interleave(u: Dissimilarity, v: Dissimilarity, eta: Number, t: Number) -> Truth:
    """If max |u − v| ≤ η, then either dendrogram at t refines the other at t + η."""
    return interleaved(u, v, eta, t)


@forall(u=ultrametrics, v=ultrametrics, eta=non_negative_reals, pair=point_pairs)
@assuming(interleaved=lambda u, v, eta: interleaved(u, v, eta, *u.entries, *v.entries))
def interleaved_ultrametrics_are_close(u: Dissimilarity, v: Dissimilarity, eta: Number, pair: tuple[int, int]) -> Truth:
    """If either dendrogram at t refines the other at t + η, if only at the merge heights t, then |u − v| ≤ η."""
    return abs(u[pair] - v[pair]) <= eta


@theorem(CARLSSON_MEMOLI)
def close_ultrametrics_merge_close() -> Parts:
    """Two ultrametrics differ nowhere by more than η exactly when, for every t, the dendrogram of either at height t
    refines that of the other at height t + η."""
    return all_hold(close_ultrametrics_interleave, interleaved_ultrametrics_are_close)


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities)
def subdominant_is_minimax_over_chains(d: Dissimilarity) -> Truth:
    """The computed u*(x, y) is the least, over chains of distinct points from x to y, of the longest step."""
    check_listable(factorial(max(0, len(d.points) - 2)), f"chains between two of {len(d.points)} points")

    def minimax(x: int, y: int) -> Number:
        others = [z for z in d.points if z not in (x, y)]
        chains = [(x, *stops, y) for count in range(len(others) + 1) for stops in permutations(others, count)]
        return minimum(maximum(d[step] for step in pairwise(chain)) for chain in chains)

    return same(subdominant(d), Dissimilarity.from_rule(d.points, minimax))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities)
def subdominant_is_an_ultrametric(d: Dissimilarity) -> Truth:
    """u* lies nowhere above d, and is an ultrametric."""
    u = subdominant(d)
    return all_of(is_ultrametric(u), below(u, d))


@subdominant_is_an_ultrametric.proof
def chains_are_no_shorter_than_the_separation(proof: Proof, d: Dissimilarity) -> None:
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(chains_between_blocks_cross_a_gap, d=d, p=Partition.singletons(d.points))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, u=ultrametrics)
@assuming(below_d=lambda d, u: below(u, d))
def subdominant_is_maximal(d: Dissimilarity, u: Dissimilarity) -> Truth:
    """Every ultrametric u ≤ d has u ≤ u*."""
    return below(u, subdominant(d))


@subdominant_is_maximal.proof
def no_detour_goes_below_it(proof: Proof, d: Dissimilarity, u: Dissimilarity) -> None:
    stages = chain_stages(d)
    proof.by_induction("the entries never fall below u", d.points, lambda z: below(u, stages.after(z)))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, t=non_negative_reals, p=partitions)
@assuming(classes=lambda d, t, p: same(blocks_at(subdominant(d), t), p))
def single_linkage_is_subdominant(d: Dissimilarity, t: Number, p: Partition) -> Truth:
    """Merging the two nearest blocks, again and again, builds the dendrogram Ψ⁻¹(u*): at every height t its blocks
    are the classes p of u* ≤ t."""
    return same(single_linkage(d).at(t), p)


@single_linkage_is_subdominant.proof
def its_levels_are_thresholds(proof: Proof, d: Dissimilarity, t: Number) -> None:
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=t)


@forall(d=dissimilarities)
def kruskal_tree_is_lightest(d: Dissimilarity) -> Truth:
    """Kruskal's n − 1 edges connect all n points, and no n − 1 edges that do so weigh less."""
    check_listable(comb(len(d.pairs), len(d.points) - 1), f"sets of edges that may span {len(d.points)} points")
    tree = kruskal_tree(d)
    weight = sum(select(edge, d.__getitem__) for edge in tree)
    rivals = [edges for edges in combinations(d.pairs, len(d.points) - 1) if len(joined_by(d.points, edges)) == 1]
    spans = same(joined_by(d.points, tree), Partition.one_block(d.points))
    return all_of(len(tree) == len(d.points) - 1, spans, *(weight <= sum(d[e] for e in edges) for edges in rivals))


@forall(d=dissimilarities)
def kruskal_tree_merges_as_single_linkage(d: Dissimilarity) -> Truth:
    """Joining the ends of each of Kruskal's edges, at its weight, builds the single linkage dendrogram."""
    tree = kruskal_tree(d)
    levels = [(select(edge, d.__getitem__), joined_by(d.points, tree[: i + 1])) for i, edge in enumerate(tree)]
    return same(Dendrogram(d.points, levels), single_linkage(d))


@theorem(SIMOVICI)
def kruskal_gives_a_minimum_spanning_tree() -> Parts:
    """Kruskal's algorithm finds a spanning tree of least weight, whose edges give the single linkage dendrogram."""
    return all_hold(kruskal_tree_is_lightest, kruskal_tree_merges_as_single_linkage)


V1, V2, V3, V4, V5, V6 = VERTICES = range(6)
EDGES = (V1, V2), (V1, V4), (V2, V3), (V2, V4), (V2, V5), (V3, V5), (V4, V6), (V5, V6)


@theorem(SIMOVICI)
@exactly(points=6)
def kruskal_example() -> Truth:
    """Let v₁v₂, v₁v₄, v₂v₃, v₂v₄, v₂v₅, v₃v₅, v₄v₆, v₅v₆ weigh 5, 7, 6, 1, 3, 4, 2, 8. Kruskal's algorithm takes
    v₂v₄, v₄v₆, v₂v₅, v₃v₅ and v₁v₂, in that order, and they weigh 15 together."""
    weights = dict(zip(EDGES, (5, 7, 6, 1, 3, 4, 2, 8), strict=True))
    tree = kruskal(VERTICES, weights)
    return all_of(tree == [(V2, V4), (V4, V6), (V2, V5), (V3, V5), (V1, V2)], sum(weights[e] for e in tree) == 15)


@theorem(SIMOVICI)
@exactly(points=6)
def single_linkage_example() -> Truth:
    """Let v₁v₂, v₃v₅, v₄v₆ weigh 2, let v₁v₄, v₂v₃, v₂v₄, v₂v₅, v₅v₆ weigh 3, and put the pairs without an edge 4
    apart. Single linkage merges v₁v₂, v₃v₅ and v₄v₆ at height 2, and everything at height 3."""
    weights = dict(zip(EDGES, (2, 3, 3, 3, 3, 2, 2, 3), strict=True))
    d = Dissimilarity.from_rule(VERTICES, lambda x, y: weights.get((min(x, y), max(x, y)), 4))
    levels = [(2, Partition([[V1, V2], [V3, V5], [V4, V6]])), (3, Partition.one_block(VERTICES))]
    return same(single_linkage(d), Dendrogram(VERTICES, levels))
