"""Complete and average linkage are not stable under GH, whatever they do about ties."""

from collections.abc import Callable
from typing import Any

from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Dissimilarity,
    Method,
    Number,
    Parts,
    Truth,
    all_of,
    assuming,
    dissimilarities,
    exactly,
    forall,
    gh,
    is_metric,
    let,
    meets,
    non_theorem,
    one_of,
    positive_reals,
    ratio,
    relabellings,
    same,
    theorem,
)
from verify.axioms.tree import permutation_invariance, relabelled, stability
from verify.axioms.tree_methods import (
    average_linkage_tree,
    complete_linkage_tree,
    tie_merging_average_tree,
    tie_merging_complete_tree,
)
from verify.logic.algebra.asymptotics import formulas

Family = Callable[[Number], tuple[Dissimilarity, Dissimilarity]]


@non_theorem(CARLSSON_MEMOLI)
def complete_linkage_is_stable() -> Parts:
    """The complete linkage ultrametrics of two metrics are no further apart in GH than the metrics are."""
    return meets(complete_linkage_tree, stability)


@non_theorem(CARLSSON_MEMOLI)
def average_linkage_is_stable() -> Parts:
    """The average linkage ultrametrics of two metrics are no further apart in GH than the metrics are."""
    return meets(average_linkage_tree, stability)


def four_points(eps: Number) -> tuple[Dissimilarity, Dissimilarity]:
    return Dissimilarity([1, 2, 2, 1 + eps, 2, 1]), Dissimilarity([1 + eps, 2, 2, 1, 2, 1 + eps])


def three_points(eps: Number) -> tuple[Dissimilarity, Dissimilarity]:
    return Dissimilarity([1, 2, 1]), Dissimilarity([1, 2, 1 + eps])


def jumps(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """d and e are metrics within ε/2 of each other, and their outputs are at least 1/4 apart."""
    return all_of(is_metric(d), is_metric(e), gh(d, e) <= eps / 2, gh(method(d), method(e)) >= ratio(1, 4))


@theorem(CARLSSON_MEMOLI)
@exactly(points=4)
@forall(method=one_of(complete_linkage_tree, average_linkage_tree), eps=positive_reals)
@assuming(small=lambda eps: eps < ratio(1, 2))
@let(d=lambda eps: four_points(eps)[0], e=lambda eps: four_points(eps)[1])
def linkages_are_unstable_for_any_constant(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """For 0 < ε < 1/2 the metrics (1, 2, 2, 1+ε, 2, 1) and (1+ε, 2, 2, 1, 2, 1+ε) are within ε/2 in GH, but their
    outputs under complete linkage, or under average linkage, are at least 1/4 apart."""
    return jumps(method, d, e, eps)


@theorem(CARLSSON_MEMOLI)
@exactly(points=3)
@forall(method=one_of(tie_merging_complete_tree, tie_merging_average_tree), eps=positive_reals)
@assuming(small=lambda eps: eps < ratio(1, 2))
@let(d=lambda eps: three_points(eps)[0], e=lambda eps: three_points(eps)[1])
def tie_merging_linkages_are_unstable(method: Method, d: Dissimilarity, e: Dissimilarity, eps: Number) -> Truth:
    """For 0 < ε < 1/2 the metrics (1, 2, 1) and (1, 2, 1+ε) are within ε/2 in GH, but their outputs are at least 1/4
    apart under the complete or the average linkage that merges all ties at once."""
    return jumps(method, d, e, eps)


def distances_in(eps: Any, method: Method, family: Family) -> list[Any]:
    """GH between the inputs, and between the outputs, as formulas in a SymPy symbol. They hold for 0 < ε < 1/10."""

    def distances(value: Number) -> list[Number]:
        d, e = family(value)
        return [gh(d, e), gh(method(d), method(e))]

    return formulas(distances, eps, below=ratio(1, 10))


def unstable_in_the_limit(method: Method, family: Family) -> bool:
    """As ε → 0 the inputs' GH tends to 0, the outputs' GH to at least 1/4, and their ratio to ∞."""
    from sympy import Rational, Symbol, limit, oo

    eps = Symbol("ε", positive=True)
    before, after = distances_in(eps, method, family)
    limits = [limit(formula, eps, 0, "+") for formula in (before, after, after / before)]
    return bool(limits[0] == 0 and limits[1] >= Rational(1, 4) and limits[2] == oo)


@theorem(CARLSSON_MEMOLI)
@exactly(points=4)
@forall(method=one_of(complete_linkage_tree, average_linkage_tree))
def linkages_are_unstable_in_the_limit(method: Method) -> Truth:
    """As ε → 0, the GH distance of (1, 2, 2, 1+ε, 2, 1) and (1+ε, 2, 2, 1, 2, 1+ε) tends to 0. That of their outputs
    under complete linkage, or under average linkage, tends to at least 1/4, and the ratio to ∞. Symbolic in ε."""
    return unstable_in_the_limit(method, four_points)


@theorem(CARLSSON_MEMOLI)
@exactly(points=3)
@forall(method=one_of(tie_merging_complete_tree, tie_merging_average_tree))
def tie_merging_linkages_are_unstable_in_the_limit(method: Method) -> Truth:
    """As ε → 0, the GH distance of (1, 2, 1) and (1, 2, 1+ε) tends to 0. That of their outputs under the complete or
    the average linkage that merges all ties at once tends to at least 1/4, and the ratio to ∞. Symbolic in ε."""
    return unstable_in_the_limit(method, three_points)


@non_theorem(CARLSSON_MEMOLI)
def complete_linkage_ignores_point_order() -> Parts:
    """Relabelling a metric relabels its complete linkage ultrametric, entry by entry."""
    return meets(complete_linkage_tree, permutation_invariance)


@non_theorem(CARLSSON_MEMOLI)
def average_linkage_ignores_point_order() -> Parts:
    """Relabelling a metric relabels its average linkage ultrametric, entry by entry."""
    return meets(average_linkage_tree, permutation_invariance)


@theorem(CARLSSON_MEMOLI)
@forall(method=one_of(tie_merging_complete_tree, tie_merging_average_tree), d=dissimilarities, permutation=relabellings)
def tie_merging_linkages_ignore_point_order(method: Method, d: Dissimilarity, permutation: Any) -> Truth:
    """If complete or average linkage merges each component of equally near blocks at once, then it commutes with every
    relabelling of the points."""
    return same(method(relabelled(d, permutation)), relabelled(method(d), permutation))
