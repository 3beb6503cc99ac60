"""Single linkage as a walk through the edges from the shortest: which it examines, and which are redundant."""

from theorems.lemmas.blocks import refinements_have_more_blocks
from theorems.lemmas.chains import components_are_finest, components_hold_the_links
from theorems.lemmas.merging import Edge
from theorems.lemmas.stopping import is_early, k_stop_has_k_blocks, splits_early
from theorems.sources import LEMMA
from verify import (
    Dissimilarity,
    Links,
    Partition,
    Proof,
    Truth,
    all_of,
    any_of,
    at_least,
    cluster_counts,
    definition,
    dissimilarities,
    forall,
    implies,
    k_stop,
    let,
    negate,
    point_pairs,
    precedes,
    refines,
    theorem,
    where,
)


def shorter_edges(d: Dissimilarity, edge: Edge) -> Links:
    return Links.from_rule(d.points, lambda x, y: d[x, y] < d[edge])


def earlier_edges(d: Dissimilarity, edge: Edge) -> Links:
    """The shorter edges, and those as long that come first in dictionary order."""
    return Links.from_rule(d.points, lambda x, y: where(precedes((x, y), edge), d[x, y] <= d[edge], d[x, y] < d[edge]))


@definition("redundant")
def redundant(d: Dissimilarity, edge: Edge) -> Truth:
    """A path of strictly shorter edges joins the ends of this one."""
    return Partition.joined_by(shorter_edges(d, edge)).together(*edge)


@definition("examined")
def examined(d: Dissimilarity, k: int, edge: Edge) -> Truth:
    """Going through the edges from the shortest, single linkage still has more than k blocks on coming to this one."""
    return Partition.joined_by(earlier_edges(d, edge)).block_count > k


@theorem(LEMMA)
@at_least(points=2)
@forall(k=cluster_counts, edge=point_pairs, d=dissimilarities)
@let(p=k_stop, reached=lambda d, edge: Partition.joined_by(earlier_edges(d, edge)))
def examined_edges_are_early(k: int, edge: Edge, d: Dissimilarity, p: Partition, reached: Partition) -> Truth:
    """Single linkage examines an edge just if the earlier edges do not yet hold each of its k clusters together. Such
    an edge comes before every edge between clusters."""
    spanned = refines(p, reached)
    return where(examined(d, k, edge), all_of(negate(spanned), is_early(d, p, edge)), spanned)


@examined_edges_are_early.proof
def one_refines_the_other(proof: Proof, k: int, edge: Edge, d: Dissimilarity, p: Partition, reached: Partition) -> None:
    links, spanned = earlier_edges(d, edge), refines(p, reached)
    early, more = is_early(d, p, edge), reached.block_count > k
    proof.use(k_stop_has_k_blocks, k=k, d=d)
    proof.use(components_hold_the_links, g=links)
    with proof.showing(
        "if the earlier edges span the clusters, they leave at most k blocks", implies(spanned, negate(more))
    ):
        proof.use(refinements_have_more_blocks, p=p, q=reached)
    with proof.showing("otherwise the edge is early, and they leave more", any_of(spanned, all_of(early, more))):
        split = proof.have("the components of the earlier edges split a cluster", negate(spanned))
        _, first = splits_early(proof, k, d, reached, split)
        proof.have("the given edge comes no later than that one", early, using=[first, components_hold_the_links.id])
        proof.use(components_are_finest, g=links, q=p)
        finer = proof.have(
            "so the earlier edges stay inside clusters", refines(reached, p), using=[early, components_are_finest.id]
        )
        proof.use(refinements_have_more_blocks, p=reached, q=p)
        counts = [refinements_have_more_blocks.id, k_stop_has_k_blocks.id]
        proof.have("so they leave more than k blocks", more, using=[finer, split, *counts])
