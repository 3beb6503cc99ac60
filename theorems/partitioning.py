"""Partitioning functions, which are told the number of clusters k. For them the axioms can all be met."""

from dataclasses import replace
from typing import Any

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Proof,
    Statement,
    Truth,
    all_of,
    any_of,
    assuming,
    at_least,
    average_linkage,
    cluster_counts,
    complete_linkage,
    definition,
    dissimilarities,
    distinct,
    erratum,
    forall,
    iff,
    implies,
    k_stop,
    let,
    meets,
    negate,
    non_theorem,
    point_pairs,
    positive_reals,
    same,
    same_order,
    select,
    theorem,
    transforms,
    two_level,
)
from verify.axioms.flat import consistency, k_richness, order_consistency, scale_invariance
from verify.axioms.flat_methods import average_linkage_cuts, complete_linkage_cuts, k_stops, partitioning_functions
from verify.methods.kruskal import kruskal_tree
from verify.methods.linkage import Linkage

Edge = tuple[int, int]


@definition("redundant")
def redundant(d: Dissimilarity, edge: Edge) -> Truth:
    """A path of strictly shorter edges joins the ends of this one."""
    return Partition.components(d.points, lambda x, y: d[x, y] < d[edge]).together(*edge)


def exceeds_some_outer_edge(d: Dissimilarity, p: Partition, edge: Edge) -> Truth:
    return any_of(all_of(negate(p.together(*other)), d[edge] > d[other]) for other in d.pairs)


def exceeds_every_outer_edge(d: Dissimilarity, p: Partition, edge: Edge) -> Truth:
    return all_of(any_of(p.together(*other), d[edge] > d[other]) for other in d.pairs)


def inner_edges_differ(d: Dissimilarity, p: Partition) -> Truth:
    return all_of(
        implies(all_of(p.together(*first), p.together(*second)), d[first] != d[second])
        for first in d.pairs
        for second in d.pairs
        if first < second
    )


@definition("examined")
def examined(d: Dissimilarity, k: int, edge: Edge) -> Truth:
    """Going through the edges from the shortest, single linkage still has more than k blocks on coming to this one."""

    def earlier(x: int, y: int) -> Truth:
        return d[x, y] <= d[edge] if (x, y) < edge else d[x, y] < d[edge]

    return Partition.components(d.points, earlier).block_count > k


def consistency_without_ties(linkage: Linkage) -> Statement:
    """Consistency on inputs whose distances all differ, and where the linkage never has two nearest pairs."""
    backwards = replace(linkage, candidates=lambda p: linkage.candidates(p)[::-1])

    def untied(d: Dissimilarity) -> Truth:
        steps = zip(linkage.merges(d), backwards.merges(d), strict=True)
        return all_of(distinct(d), all_of(first == last for (_, first), (_, last) in steps))

    return assuming(no_ties=lambda d, e: all_of(untied(d), untied(e)))(consistency)


@theorem(SIMOVICI)
def single_linkage_meets_partitioning_axioms() -> Parts:
    """For each k, single linkage stopped at k clusters is scale invariant, order consistent and consistent, and
    reaches every partition with k blocks."""
    axioms = scale_invariance, k_richness, order_consistency, consistency
    return meets(k_stops, *axioms, candidate=lambda p: two_level(p, 1, 2))


@theorem(SIMOVICI)
@forall(f=partitioning_functions, d=dissimilarities, factor=positive_reals)
@let(e=lambda d, factor: factor * d)
@assuming(order_consistency)
def order_consistency_implies_scale_invariance(f: Any, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """At each k, a partitioning function that depends only on the order of the distances is scale invariant."""
    return same(f(d), f(e))


@order_consistency_implies_scale_invariance.proof
def scaling_keeps_the_order(proof: Proof, d: Dissimilarity, e: Dissimilarity, factor: Number) -> None:
    proof.calculate("scaling keeps signs", lambda a: implies(a > 0, factor * a > 0))
    proof.calculate("scaling keeps order", lambda a, b: iff(a <= b, factor * a <= factor * b))
    proof.apply(order_consistency, d=d, e=e)


@theorem(SIMOVICI)
@forall(d=dissimilarities, factor=positive_reals)
def order_consistency_implies_scale_invariance_construction(d: Dissimilarity, factor: Number) -> Truth:
    """Multiplying every distance by the same positive factor keeps the order of the distances."""
    return same_order(d, factor * d)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities, length=positive_reals)
@let(e=lambda d, edge, length: d.with_entry(edge, length))
@assuming(redundant_before=redundant, redundant_after=lambda e, edge: redundant(e, edge))
def redundant_edges_do_not_matter(k: int, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Call an edge redundant when a path of strictly shorter edges joins its ends. Changing the length of an edge
    that is redundant both before and after does not change the k clusters of single linkage."""
    return same(k_stop(d, k), k_stop(e, k))


@erratum(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities)
@let(p=k_stop)
@assuming(has_outer_edges=lambda k: k > 1, inner=lambda p, edge: p.together(*edge))
def redundant_definitions_agree(d: Dissimilarity, p: Partition, edge: Edge) -> Truth:
    """For k > 1, an edge inside a cluster of single linkage has its ends joined by a path of shorter edges exactly when
    it is longer than any edge between clusters, on at least one reading of "any": some, or every. The talk calls
    both kinds of edge redundant."""
    by_path = redundant(d, edge)
    return any_of(iff(by_path, exceeds_some_outer_edge(d, p, edge)), iff(by_path, exceeds_every_outer_edge(d, p, edge)))


@theorem(SIMOVICI)
@forall(k=cluster_counts, d=dissimilarities)
def examined_edges_give_the_clusters(k: int, d: Dissimilarity) -> Truth:
    """Go through the edges from the shortest, joining the ends of each, until k blocks are left. These blocks are the
    clusters that single linkage gets by merging nearest clusters."""
    return same(Partition.components(d.points, lambda x, y: examined(d, k, (min(x, y), max(x, y)))), k_stop(d, k))


@theorem(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities, length=positive_reals)
@let(p=k_stop, e=lambda d, edge, length: d.with_entry(edge, length))
@assuming(outer=lambda p, edge: negate(p.together(*edge)), stretching=lambda d, edge, length: length > d[edge])
def stretching_keeps_the_prefix(k: int, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Stretching an edge between two clusters does not change which edges single linkage examines before it stops."""
    return all_of(iff(examined(d, k, other), examined(e, k, other)) for other in d.pairs)


def in_tree(d: Dissimilarity, edge: Edge) -> Truth:
    return any_of(select(step, lambda taken: taken == edge) for step in kruskal_tree(d))


@erratum(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities, e=dissimilarities)
@let(p=lambda d, k: k_stop(d, k))
@assuming(transformation=transforms, no_ties=lambda d, e: all_of(distinct(d), distinct(e)))
@assuming(inner=lambda p, edge: p.together(*edge), in_first_tree=in_tree)
def transformations_keep_tree_edges(e: Dissimilarity, edge: Edge) -> Truth:
    """Let π be the k clusters of single linkage on d, and d ≤π e, both without ties. An edge of the minimum spanning
    tree of d that lies inside a cluster is also in that of e. The first printed proof of consistency relies on it."""
    return in_tree(e, edge)


@erratum(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities, length=positive_reals)
@let(p=k_stop, e=lambda d, edge, length: d.with_entry(edge, length))
@assuming(has_outer_edges=lambda k: k > 1, inner=lambda p, edge: p.together(*edge))
@assuming(short=lambda d, p, edge: negate(exceeds_some_outer_edge(d, p, edge)))
@assuming(shrinking=lambda d, edge, length: length < d[edge])
@assuming(no_inner_ties=lambda d, e, p: all_of(inner_edges_differ(d, p), inner_edges_differ(e, p)))
def shrinking_keeps_the_prefix(k: int, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Let k > 1, with no ties inside the clusters. Shrinking an edge that lies inside a cluster, and is longer than no
    edge between clusters, does not change which edges single linkage examines before it stops. The printed proof
    of consistency says so, if its prefix is read as those edges; only the clusters stay the same."""
    return all_of(iff(examined(d, k, other), examined(e, k, other)) for other in d.pairs)


@non_theorem(SIMOVICI)
def complete_linkage_is_consistent() -> Parts:
    """Complete linkage stopped at k clusters is consistent, at least on inputs without ties."""
    return meets(complete_linkage_cuts, consistency_without_ties(complete_linkage))


@non_theorem(SIMOVICI)
def average_linkage_is_consistent() -> Parts:
    """Average linkage stopped at k clusters is consistent, at least on inputs without ties."""
    return meets(average_linkage_cuts, consistency_without_ties(average_linkage))
