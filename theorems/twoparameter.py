"""Two-parameter clustering, a remedy for chaining. The talk only names it; this is the form known as degree-Rips."""

from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Dissimilarity,
    Number,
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
    relabellings,
    same,
    single_linkage,
    theorem,
    two_parameter,
)
from verify.spaces import non_negative_reals


@theorem(CARLSSON_MEMOLI)
@forall(k=cluster_counts, lower=cluster_counts, d=dissimilarities, epsilon=non_negative_reals, wider=non_negative_reals)
@assuming(lowering_k=lambda k, lower: lower <= k, raising_epsilon=lambda epsilon, wider: epsilon <= wider)
def two_parameter_clusters_nest(d: Dissimilarity, epsilon: Number, k: int, wider: Number, lower: int) -> Truth:
    """A point stays if its closed ε-ball holds k or more points, and steps of at most ε join those that stay. Raising ε
    or lowering k drops no point and splits no cluster."""
    before, after = two_parameter(d, epsilon, k), two_parameter(d, wider, lower)
    return every(d.points, lambda x, y: implies(before.together(x, y), after.together(x, y)))


@theorem(CARLSSON_MEMOLI)
@forall(d=dissimilarities, epsilon=non_negative_reals)
def two_parameter_extends_single_linkage(d: Dissimilarity, epsilon: Number) -> Truth:
    """At k = 1 every point is kept, and the clusters are those of single linkage at height ε."""
    result = two_parameter(d, epsilon, 1)
    return all_of(*result.kept, same(result.partition, single_linkage(d).at(epsilon)))


@theorem(CARLSSON_MEMOLI)
@forall(k=cluster_counts, order=relabellings, d=dissimilarities, epsilon=non_negative_reals)
def two_parameter_ignores_point_order(d: Dissimilarity, epsilon: Number, k: int, order: tuple[int, ...]) -> Truth:
    """Relabelling the points relabels the kept points and their clusters, and changes nothing else."""
    before, after = two_parameter(d, epsilon, k), two_parameter(d.pulled_back(order), epsilon, k)
    return every(d.points, lambda x, y: iff(after.together(x, y), before.together(order[x], order[y])))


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
