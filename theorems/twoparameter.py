"""Two-parameter clustering, a remedy for chaining. The talk only names it; this is the form known as degree-Rips."""

from typing import Any

from theorems.lemmas import (
    components_are_finest,
    components_hold_the_links,
    r_stop_holds_the_short_edges,
    r_stop_is_finest,
    stopping_at_a_height_is_a_threshold,
)
from theorems.lemmas.relabelling import inverse_of
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Dissimilarity,
    Number,
    Proof,
    Truth,
    all_of,
    assuming,
    cluster_counts,
    dissimilarities,
    every,
    exactly,
    forall,
    iff,
    implies,
    r_stop,
    refines,
    relabellings,
    same,
    single_linkage,
    theorem,
    two_parameter,
)
from verify.methods.two_parameter import dense_links, neighbours
from verify.spaces import non_negative_reals


@theorem(CARLSSON_MEMOLI)
@forall(k=cluster_counts, lower=cluster_counts, d=dissimilarities, epsilon=non_negative_reals, wider=non_negative_reals)
@assuming(lowering_k=lambda k, lower: lower <= k, raising_epsilon=lambda epsilon, wider: epsilon <= wider)
def two_parameter_clusters_nest(d: Dissimilarity, epsilon: Number, k: int, wider: Number, lower: int) -> Truth:
    """A point stays if its closed ε-ball holds k or more points, and steps of at most ε join those that stay. Raising ε
    or lowering k drops no point and splits no cluster."""
    before, after = two_parameter(d, epsilon, k), two_parameter(d, wider, lower)
    return every(d.points, lambda x, y: implies(before.together(x, y), after.together(x, y)))


@two_parameter_clusters_nest.proof
def the_links_only_grow(proof: Proof, d: Dissimilarity, epsilon: Number, k: int, wider: Number, lower: int) -> None:
    before, after = two_parameter(d, epsilon, k), two_parameter(d, wider, lower)
    with proof.showing("no point is dropped", lambda x: implies(before.kept[x], after.kept[x]), d.points) as x:
        proof.add_up("a neighbour stays one", (1, neighbours(d, x, wider)), (-1, neighbours(d, x, epsilon)))
    proof.use(components_hold_the_links, g=dense_links(d, after.kept, wider))
    proof.use(components_are_finest, g=dense_links(d, before.kept, epsilon), q=after.partition)
    proof.have("no cluster is split", refines(before.partition, after.partition))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, epsilon=non_negative_reals)
def two_parameter_extends_single_linkage(d: Dissimilarity, epsilon: Number) -> Truth:
    """At k = 1 every point is kept, and the clusters are those of single linkage at height ε."""
    result = two_parameter(d, epsilon, 1)
    return all_of(every(d.points, lambda x: result.kept[x]), same(result.partition, single_linkage(d).at(epsilon)))


@two_parameter_extends_single_linkage.proof
def both_are_the_finest_with_the_short_edges(proof: Proof, d: Dissimilarity, epsilon: Number) -> None:
    result, stop = two_parameter(d, epsilon, 1), r_stop(d, epsilon)
    with proof.showing("every point is kept", lambda x: result.kept[x], d.points) as x:
        proof.add_up("it is its own neighbour", (1, neighbours(d, x, epsilon)), at=[x])
    links = dense_links(d, result.kept, epsilon)
    proof.use(components_hold_the_links, g=links)
    proof.use(r_stop_holds_the_short_edges, d=d, r=epsilon)
    proof.use(components_are_finest, g=links, q=stop)
    proof.use(r_stop_is_finest, d=d, r=epsilon, q=result.partition)
    proof.have("the clusters are those of the r-stop at ε", same(result.partition, stop))
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=epsilon)


@theorem(CARLSSON_MEMOLI)
@forall(k=cluster_counts, order=relabellings, d=dissimilarities, epsilon=non_negative_reals)
def two_parameter_ignores_point_order(d: Dissimilarity, epsilon: Number, k: int, order: tuple[int, ...]) -> Truth:
    """Relabelling the points relabels the kept points and their clusters, and changes nothing else."""
    before, after = two_parameter(d, epsilon, k), two_parameter(d.pulled_back(order), epsilon, k)
    return every(d.points, lambda x, y: iff(after.together(x, y), before.together(order[x], order[y])))


@two_parameter_ignores_point_order.proof
def the_links_are_relabelled(proof: Proof, d: Dissimilarity, epsilon: Number, k: int, order: Any) -> None:
    e, back = d.pulled_back(order), inverse_of(proof, order)
    before, after = two_parameter(d, epsilon, k), two_parameter(e, epsilon, k)
    with proof.showing("the same points are kept", lambda x: iff(after.kept[x], before.kept[order[x]]), d.points) as x:
        counts = neighbours(e, x, epsilon), neighbours(d, order[x], epsilon)
        proof.relabel_sums("a point has as many neighbours as before", *counts, order)
    old, new = dense_links(d, before.kept, epsilon), dense_links(e, after.kept, epsilon)
    proof.use(components_hold_the_links, g=old)
    proof.use(components_hold_the_links, g=new)
    old_relabelled, new_restored = before.partition.pulled_back(order), after.partition.pulled_back(back)
    with proof.showing("relabelling joins no clusters", refines(after.partition, old_relabelled)):
        proof.use(components_are_finest, g=new, q=old_relabelled)
    with proof.showing("relabelling splits no cluster", refines(before.partition, new_restored)):
        proof.use(components_are_finest, g=old, q=new_restored)


@theorem(CARLSSON_MEMOLI)
@exactly(points=11)
def two_parameter_cuts_a_chain() -> Truth:
    """Take the corners of two unit squares, 6 apart, and a bridge of three points between them. At ε = √3, k = 1
    chains all eleven points into one cluster, while k = 4 drops the middle of the bridge and gives two."""
    from sympy import S, sqrt

    left, right = ([(x + shift, y) for x in (0, 1) for y in (0, 1)] for shift in (0, 7))
    points = [*left, *((1 + 3 * S.Half * step, S.Half) for step in (1, 2, 3)), *right]
    chained, cut = (two_parameter(points, sqrt(3), k).clusters for k in (1, 4))
    return chained == (tuple(range(11)),) and cut == (tuple(range(5)), tuple(range(6, 11)))
