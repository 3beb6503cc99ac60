"""Dendrograms are ultrametrics, and single linkage is the greatest ultrametric below the input."""

from itertools import combinations, pairwise, permutations
from math import comb, factorial
from typing import Any

from theorems.lemmas import (
    chains_between_blocks_cross_a_gap,
    count_down,
    count_the_last,
    count_the_singletons,
    is_equivalence,
    no_detour_improves_the_subdominant,
    only_the_whole_has_one_block,
    refinements_have_more_blocks,
    stopping_at_a_height_is_a_threshold,
)
from theorems.sources import CARLSSON_MEMOLI, SIMOVICI
from verify import (
    Dendrogram,
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Point,
    Proof,
    Truth,
    all_hold,
    all_of,
    any_of,
    assuming,
    at_least,
    average_linkage,
    below,
    check_listable,
    complete_linkage,
    count_from,
    dendrograms,
    dissimilarities,
    every,
    every_pair,
    exactly,
    first_point,
    forall,
    iff,
    implies,
    is_ultrametric,
    last_point,
    maximum,
    minimum,
    negate,
    of_last,
    one_of,
    pairs_of,
    partitions,
    point_pairs,
    refines,
    same,
    select,
    separation,
    single_linkage,
    some,
    subdominant,
    theorem,
    ultrametrics,
    where,
)
from verify.methods.gromov_hausdorff import greatest_difference
from verify.methods.kruskal import joined_by, kruskal, kruskal_tree
from verify.methods.linkage import Linkage
from verify.methods.subdominant import chain_stages
from verify.objects.dendrogram import ultrametric_stages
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


@dendrograms_are_ultrametrics.proof_of(ultrametric_gives_back_the_blocks)
def points_stay_together_once_they_merge(proof: Proof, theta: Dendrogram, t: Number) -> None:
    u, X, levels = theta.ultrametric(), theta.points, theta.levels

    def is_where_they_merge(x: Point, y: Point) -> Truth:
        at_a_level = some(levels, lambda level: all_of(level[0] == u[x, y], level[1].together(x, y)))
        return all_of(at_a_level, every(levels, lambda level: iff(level[1].together(x, y), u[x, y] <= level[0])))

    def rises(lower: Any, higher: Any) -> Truth:
        return all_of(lower[0] < higher[0], refines(lower[1], higher[1]))

    def is_a_partition(p: Partition) -> Truth:
        return all_of(is_equivalence(p), every(X, lambda x, y: iff(p.together(x, y), p.together(y, x))))

    rising = proof.have("later levels are higher and coarser", every(pairs_of(levels), lambda two: rises(*two)))
    each = proof.have(
        "each level is a partition at a positive height",
        every(levels, lambda level: all_of(level[0] > 0, is_a_partition(level[1]))),
    )
    top = proof.have(
        "the last level is one block",
        every_pair(X, lambda x, y: of_last(levels, lambda level: level[1].together(x, y), None, False)),
    )
    merge = "two points are together in the levels from height Ψ(θ) on, and one level has just that height"
    with proof.showing(merge, lambda x, y: implies(x != y, is_where_they_merge(x, y)), for_all=X) as (x, y):
        proof.have("the first level that joins them is such", implies(x != y, is_where_they_merge(x, y)), [rising, top])
    proof.have("Ψ(θ) is symmetric", every_pair(X, lambda x, y: u[x, y] == u[y, x]), using=[merge, each])
    proof.have("Ψ(θ) is an ultrametric", is_ultrametric(u), using=[merge, each])
    proof.have(
        "θ(t) has the classes of Ψ(θ) ≤ t",
        every_pair(X, lambda x, y: iff(theta.at(t).together(x, y), u[x, y] <= t)),
        using=[merge, rising],
    )


@dendrograms_are_ultrametrics.proof_of(every_ultrametric_is_reached)
def rise_through_the_values(proof: Proof, u: Dissimilarity) -> None:
    X, stages = u.points, ultrametric_stages(u)

    def height(z: Point) -> Number:
        return stages.after(z)[0]

    def blocks(z: Point) -> Partition:
        return stages.after(z)[1]

    def has_the_classes(z: Point) -> Truth:
        classes = every_pair(X, lambda x, y: iff(blocks(z).together(x, y), u[x, y] <= height(z)))
        return all_of(classes, where(z == first_point(X), height(z) == 0, height(z) > 0))

    def has_risen(z: Point) -> Truth:
        return every(X, lambda w: height(w) <= height(z), among=lambda w: w <= z)

    def has_few_blocks(z: Point) -> Truth:
        return blocks(z).block_count <= count_from(X, z)

    classes = "each stage has the classes of u at its height, which is positive after the first"
    proof.by_induction(classes, X, has_the_classes)
    proof.by_induction(rising := "the heights do not fall", X, has_risen)
    count_the_singletons(proof, blocks(first_point(X)))
    with proof.induction("the blocks are no more than the points left", X, has_few_blocks) as (before, z):
        p, q = blocks(before), blocks(z)
        count_down(proof, before, z)
        proof.have("the step only merges blocks", refines(p, q))
        proof.have("it merges some, if there are two", any_of(same(q, Partition.one_block(X)), negate(same(p, q))))
        proof.use(refinements_have_more_blocks, p=p, q=q)
        proof.use(only_the_whole_has_one_block, p=q)
    last = blocks(last_point(X))
    with proof.showing(whole := "in the end all points are together", same(last, Partition.one_block(X))):
        count_the_last(proof)
        proof.use(only_the_whole_has_one_block, p=last)
    proof.forget("each point is a block", "the blocks are no more than the points left")
    theta = Dendrogram.from_ultrametric(u)
    proof.have("so the stages form a dendrogram θ", theta.is_valid(), using=[classes, rising, whole])
    offending = "two points at which Ψ(θ) is not u"
    x, y = proof.pick(X, lambda x, y: theta.ultrametric()[x, y] != u[x, y], offending)
    with (
        proof.showing("some stage has the height u(x, y)", some(X, lambda w: height(w) == u[x, y])),
        proof.induction("otherwise all stages stay below it", X, lambda z: height(z) < u[x, y]) as (before, z),
    ):
        apart = negate(any_of(blocks(before).together(x, y), blocks(before).together(y, x)))
        proof.have("the two points are apart before the step", apart)
        symmetric = proof.have("u is symmetric", u[x, y] == u[y, x])
        proof.have("so the step rises no further", height(z) <= u[x, y], using=[apart, symmetric, "the step"])
    there = theta.ultrametric()[x, y] == u[x, y]
    proof.have("it is the first to join them", there, using=[classes, rising, "some stage has the height u(x, y)"])
    proof.have("so Ψ(θ) is u", same(theta.ultrametric(), u), using=[there, offending])
    proof.forget(offending, "it is the first to join them", "some stage has the height u(x, y)")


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
@assuming(interleaved=lambda u, v, eta: every(u.pairs, lambda pair: interleaved(u, v, eta, u[pair], v[pair])))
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
    by_blocks = Linkage("by the gaps of blocks", minimum)  # `single_linkage` picks edges, much as Kruskal does
    return all_of(same(Dendrogram(d.points, levels), linkage(d)) for linkage in (single_linkage, by_blocks))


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
