"""Partitioning functions, which are told the number of clusters k. For them the axioms can all be met."""

from dataclasses import replace
from typing import Any

from theorems.kleinberg import k_stop_is_consistent, k_stop_is_scale_invariant
from theorems.lemmas.blocks import equal_counts_do_not_refine
from theorems.lemmas.chains import components_are_finest, components_hold_the_links, holds_the_links
from theorems.lemmas.edges import earlier_edges, examined, examined_edges_are_early, redundant, shorter_edges
from theorems.lemmas.merging import Edge
from theorems.lemmas.stopping import (
    deciding_edges,
    is_early,
    k_stop_has_k_blocks,
    k_stop_is_built_from_early_edges,
    scaling_keeps_order,
    splits_early,
)
from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Links,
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
    dissimilarities,
    distinct,
    erratum,
    every,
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
    refines,
    same,
    same_order,
    select,
    theorem,
    transforms,
    two_level,
)
from verify.axioms.flat import consistency, k_richness, order_consistency, returns_k_clusters, scale_invariance
from verify.axioms.flat_methods import average_linkage_cuts, complete_linkage_cuts, k_stops, partitioning_functions
from verify.methods.kruskal import kruskal_tree
from verify.methods.linkage import Linkage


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


def examine_the_same(d: Dissimilarity, e: Dissimilarity, k: int) -> Truth:
    return every(d.pairs, lambda edge: iff(examined(d, k, edge), examined(e, k, edge)))


def consistency_without_ties(linkage: Linkage) -> Statement:
    """Consistency on inputs whose distances all differ, and where the linkage never has two nearest pairs."""
    backwards = replace(linkage, candidates=lambda p: linkage.candidates(p)[::-1])

    def untied(d: Dissimilarity) -> Truth:
        steps = zip(linkage.merges(d), backwards.merges(d), strict=True)
        return all_of(distinct(d), all_of(first == last for (_, first), (_, last) in steps))

    return assuming(no_ties=lambda d, e: all_of(untied(d), untied(e)))(consistency)


@theorem(SIMOVICI)
def single_linkage_meets_partitioning_axioms() -> Parts:
    """For each k, single linkage stopped at k clusters is scale invariant, order consistent and consistent. Its
    results have k blocks, and it reaches every partition that has."""
    axioms = scale_invariance, k_richness, order_consistency, consistency, returns_k_clusters
    return meets(k_stops, *axioms, candidate=lambda p: two_level(p, 1, 2))


@single_linkage_meets_partitioning_axioms.proof_of(scale_invariance)
def as_for_scaling_the_k_stop(proof: Proof, k: int, d: Dissimilarity, factor: Number) -> None:
    proof.use(k_stop_is_scale_invariant, k=k, d=d, factor=factor)


@single_linkage_meets_partitioning_axioms.proof_of(returns_k_clusters)
def the_merges_are_counted(proof: Proof, k: int, d: Dissimilarity) -> None:
    proof.use(k_stop_has_k_blocks, k=k, d=d)


@single_linkage_meets_partitioning_axioms.proof_of(k_richness)
def inner_edges_come_first(proof: Proof, k: int, p: Partition) -> None:
    """A cluster that p split would hold an edge of length 2 that comes before one of length 1."""
    d = two_level(p, 1, 2)
    proof.take(d=d)
    proof.use(k_stop_has_k_blocks, k=k, d=d)
    proof.use(equal_counts_do_not_refine, p=k_stop(d, k), q=p)
    proof.use(k_stop_is_built_from_early_edges, k=k, d=d, q=p)


@single_linkage_meets_partitioning_axioms.proof_of(order_consistency)
def the_same_edges_are_early(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> None:
    deciding_edges(proof, k, d, e)


@single_linkage_meets_partitioning_axioms.proof_of(consistency)
def as_for_transforming_the_k_stop(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity) -> None:
    proof.use(k_stop_is_consistent, k=k, d=d, e=e)


@theorem(SIMOVICI)
@forall(f=partitioning_functions, d=dissimilarities, factor=positive_reals)
@let(e=lambda d, factor: factor * d)
@assuming(order_consistency)
def order_consistency_implies_scale_invariance(f: Any, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """At each k, a partitioning function that depends only on the order of the distances is scale invariant."""
    return same(f(d), f(e))


@order_consistency_implies_scale_invariance.proof
def scaling_keeps_the_order(proof: Proof, d: Dissimilarity, e: Dissimilarity, factor: Number) -> None:
    scaling_keeps_order(proof, factor)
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


@redundant_edges_do_not_matter.proof
def the_deciding_edges_are_others(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity, edge: Edge) -> None:
    """Different results would need two edges to change places. Each of those is the earliest edge across some
    partition, so it is not redundant, and its length has not changed."""
    first, second = deciding_edges(proof, k, d, e)
    for name, (x, y), lengths, q in (("first", first, d, k_stop(e, k)), ("second", second, e, k_stop(d, k))):
        with proof.showing(f"the {name} of them is not the redundant edge", any_of(x != edge[0], y != edge[1])):
            shorter = shorter_edges(lengths, edge)
            split = proof.have("if it were, the redundant edge would be split", negate(q.together(*edge)))
            inside = proof.have("no shorter edge would be", holds_the_links(q, shorter.linked), using=[])
            proof.use(components_are_finest, g=shorter, q=q)
            known = [inside, split, components_are_finest.id]
            proof.have("so no path of shorter edges would join its ends", negate(redundant(lengths, edge)), known)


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


def examined_edges(d: Dissimilarity, k: int) -> Links:
    return Links.from_rule(d.points, lambda x, y: all_of(x < y, examined(d, k, (x, y))))


@theorem(SIMOVICI)
@forall(k=cluster_counts, d=dissimilarities)
def examined_edges_give_the_clusters(k: int, d: Dissimilarity) -> Truth:
    """Go through the edges from the shortest, joining the ends of each, until k blocks are left. These blocks are the
    clusters that single linkage gets by merging nearest clusters."""
    return same(Partition.joined_by(examined_edges(d, k)), k_stop(d, k))


@examined_edges_give_the_clusters.proof
def each_refines_the_other(proof: Proof, k: int, d: Dissimilarity) -> None:
    links, p = examined_edges(d, k), k_stop(d, k)
    blocks = Partition.joined_by(links)
    proof.use(k_stop_has_k_blocks, k=k, d=d)

    def is_inner(edge: Edge) -> Truth:
        return implies(examined(d, k, edge), p.together(*edge))

    with proof.showing("examined edges lie inside clusters", is_inner, for_all=d.pairs) as edge:
        proof.use(examined_edges_are_early, k=k, d=d, edge=edge)
    proof.use(components_are_finest, g=links, q=p)
    finer = proof.have("so each block lies in a cluster", refines(blocks, p))
    proof.use(components_hold_the_links, g=links)
    with proof.showing("each cluster lies in a block", coarser := refines(p, blocks)):
        edge, _ = splits_early(proof, k, d, blocks, negate(coarser))
        proof.have("that edge is between blocks, so it is not examined", negate(examined(d, k, edge)))
        proof.use(examined_edges_are_early, k=k, d=d, edge=edge)
        proof.use(components_are_finest, g=earlier_edges(d, edge), q=blocks)
        reached = Partition.joined_by(earlier_edges(d, edge))
        proof.have("so the edges before it already span the clusters", refines(p, reached))
        proof.have("but those edges lie inside blocks", refines(reached, blocks))
    proof.have("the blocks are the clusters", same(blocks, p), using=[finer, coarser])


@theorem(SIMOVICI)
@at_least(points=3)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities, length=positive_reals)
@let(p=k_stop, e=lambda d, edge, length: d.with_entry(edge, length))
@assuming(outer=lambda p, edge: negate(p.together(*edge)), stretching=lambda d, edge, length: length > d[edge])
def stretching_keeps_the_prefix(k: int, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Stretching an edge between two clusters does not change which edges single linkage examines before it stops."""
    return examine_the_same(d, e, k)


@stretching_keeps_the_prefix.proof
def the_stretched_edge_comes_later(proof: Proof, k: int, d: Dissimilarity, e: Dissimilarity, p: Partition) -> None:
    """An edge that is examined for one input comes before the stretched one in both, so the same edges precede it."""
    proof.use(k_stop_is_consistent, k=k, d=d, e=e)
    stay = proof.have("stretching is a transformation, so the clusters stay", same(p, k_stop(e, k)))
    stays_examined(proof, "an edge that is examined before stretching is examined after it", k, d, e, stay)
    stays_examined(proof, "an edge that is examined after stretching was examined before", k, e, d, stay)


def stays_examined(proof: Proof, name: str, k: int, one: Dissimilarity, other: Dissimilarity, stay: Truth) -> None:
    """For two inputs that have the same clusters, and differ only on an edge between those."""

    def stays(edge: Edge) -> Truth:
        return implies(examined(one, k, edge), examined(other, k, edge))

    with proof.showing(name, stays, for_all=one.pairs) as edge:
        links, others, p = earlier_edges(one, edge), earlier_edges(other, edge), k_stop(other, k)
        reached, beyond = Partition.joined_by(links), Partition.joined_by(others)
        proof.use(examined_edges_are_early, k=k, d=one, edge=edge)
        proof.use(examined_edges_are_early, k=k, d=other, edge=edge)
        known = [examined_edges_are_early.id, stay]
        early = proof.have(
            "where it is examined, it precedes all edges between clusters", is_early(one, p, edge), known
        )
        split = proof.have(
            "there the components of the earlier edges split a cluster", negate(refines(p, reached)), known
        )
        spanned = proof.have("for the other input they would split none", refines(p, beyond), known)
        proof.use(components_hold_the_links, g=links)
        _, also = splits_early(proof, k, other, reached, split)
        known = [early, also, stay, "outer", components_hold_the_links.id]
        held = proof.have(
            "so the other input's earlier edges join no more", holds_the_links(reached, others.linked), known
        )
        proof.use(components_are_finest, g=others, q=reached)
        known = [held, spanned, components_are_finest.id]
        proof.have("so the first components split no cluster after all", refines(p, reached), known)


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
    return examine_the_same(d, e, k)


@non_theorem(SIMOVICI)
def complete_linkage_is_consistent() -> Parts:
    """Complete linkage stopped at k clusters is consistent, at least on inputs without ties."""
    return meets(complete_linkage_cuts, consistency_without_ties(complete_linkage))


@non_theorem(SIMOVICI)
def average_linkage_is_consistent() -> Parts:
    """Average linkage stopped at k clusters is consistent, at least on inputs without ties."""
    return meets(average_linkage_cuts, consistency_without_ties(average_linkage))
