"""The r-stop, which merges up to a distance r, is rich and consistent, but not scale invariant."""

from theorems.lemmas.chains import components_are_finest, components_hold_the_links
from theorems.lemmas.stopping import (
    r_stop_holds_the_short_edges,
    r_stop_is_finest,
    r_stops_agree,
    stopping_at_a_height_is_a_threshold,
)
from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Links,
    Number,
    Partition,
    Parts,
    Proof,
    Truth,
    all_of,
    assuming,
    at_least,
    dissimilarities,
    erratum,
    every_pair,
    forall,
    implies,
    let,
    meets,
    non_theorem,
    partitions,
    positive_reals,
    r_stop,
    refines,
    same,
    single_linkage,
    theorem,
    two_level,
)
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import (
    r_stops,
)


@theorem(SIMOVICI)
def r_stop_is_rich() -> Parts:
    """The r-stop is single linkage that fuses no clusters over r apart. For each r > 0 it reaches every partition."""
    return meets(r_stops, richness, candidate=lambda p, r: two_level(p, r, 2 * r))


@r_stop_is_rich.proof
def only_inner_edges_are_short(proof: Proof, p: Partition, r: Number) -> None:
    d = two_level(p, r, 2 * r)
    proof.take(d=d)
    proof.use(r_stop_holds_the_short_edges, d=d, r=r)
    proof.have("edges inside blocks are short, so each block lies in a cluster", refines(p, r_stop(d, r)))
    proof.forget(r_stop_holds_the_short_edges.id)
    proof.use(r_stop_is_finest, d=d, r=r, q=p)
    proof.have("edges across are long, so each cluster lies in a block", refines(r_stop(d, r), p))


@theorem(SIMOVICI)
def r_stop_is_consistent() -> Parts:
    """For each r > 0, the r-stop is consistent."""
    return meets(r_stops, consistency)


@r_stop_is_consistent.proof
def the_short_edges_stay_inside(proof: Proof, d: Dissimilarity, e: Dissimilarity, r: Number) -> None:
    """Short edges lie inside the clusters, so they stay short. Edges across are long, and stay so."""
    r_stops_agree(proof, d, r, e, r)


@non_theorem(SIMOVICI)
def r_stop_is_scale_invariant() -> Parts:
    """The r-stop is scale invariant."""
    return meets(r_stops, scale_invariance)


@theorem(SIMOVICI)
@at_least(points=2)
@forall(p=partitions, r=positive_reals)
@let(d=lambda p, r: two_level(p, r, r))
@assuming(one_block=lambda p: same(p, Partition.one_block(p.points)))
def r_stop_is_never_scale_invariant(p: Partition, d: Dissimilarity, r: Number) -> Truth:
    """For every r > 0 and n ≥ 2, the r-stop gives one block when all distances are r, and singletons once they are
    doubled."""
    return all_of(same(r_stop(d, r), p), same(r_stop(2 * d, r), Partition.singletons(d.points)))


@r_stop_is_never_scale_invariant.proof
def doubling_leaves_no_short_edge(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(r_stop_holds_the_short_edges, d=d, r=r)
    proof.use(r_stop_is_finest, d=2 * d, r=r, q=Partition.singletons(d.points))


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


@r_stop_clusters_are_components.proof
def both_are_finest(proof: Proof, d: Dissimilarity, r: Number) -> None:
    """Each is the finest partition that keeps the ends of every short edge together."""
    short = Links.from_rule(d.points, lambda x, y: d[x, y] <= r)
    proof.use(components_hold_the_links, g=short)
    proof.use(r_stop_holds_the_short_edges, d=d, r=r)
    proof.use(components_are_finest, g=short, q=r_stop(d, r))
    proof.use(r_stop_is_finest, d=d, r=r, q=Partition.joined_by(short))


@theorem(SIMOVICI)
@forall(d=dissimilarities, r=positive_reals)
def r_stop_is_single_linkage_at_r(d: Dissimilarity, r: Number) -> Truth:
    """The r-stop, which ends at the first merge above r, gives the blocks that single linkage has at height r."""
    return same(r_stop(d, r), single_linkage(d).at(r))


@r_stop_is_single_linkage_at_r.proof
def both_are_thresholds(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)
