"""Three conditions single out T*, the method that takes d to u*: that is, single linkage."""

from typing import Any

from theorems.sources import CARLSSON_MEMOLI
from verify.axioms.tree import condition_1, condition_2, condition_2_for_injections, condition_3
from verify.axioms.tree_methods import (
    average_linkage_tree,
    complete_linkage_tree,
    hierarchical_methods,
    subdominant_tree,
)
from verify.claims.claim import Parts
from verify.claims.decorators import assuming, at_least, forall, let, meets, non_theorem, theorem
from verify.logic import Number, Truth, all_of, iff, negate
from verify.methods.subdominant import subdominant
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import below, same, two_level
from verify.spaces import dissimilarities, metrics, point_pairs


@theorem(CARLSSON_MEMOLI)
def single_linkage_meets_the_conditions() -> Parts:
    """Single linkage, computed as u*, merges a space of two points at their distance (I); a non-expanding map,
    injective or not, makes no two points merge later (II); and nothing merges below the least distance (III)."""
    return meets(subdominant_tree, *(axiom.over(dissimilarities) for axiom in (condition_1, condition_2, condition_3)))


@theorem(CARLSSON_MEMOLI)
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_1, condition_2, condition_3)
def characterization_theorem(f: Any, d: Dissimilarity) -> Truth:
    """Every method that meets conditions I, II and III takes d to u*."""
    return same(f(d), subdominant(d))


@theorem(CARLSSON_MEMOLI)
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_1, condition_2)
def two_conditions_suffice(f: Any, d: Dissimilarity) -> Truth:
    """Condition III is not needed: every method that meets conditions I and II takes d to u*."""
    return same(f(d), subdominant(d))


def collapse_parts(p: Partition, d: Dissimilarity, pair: tuple[int, int], t: Number) -> Truth:
    """Sending the blocks of p to points that are all t apart is non-expanding, and keeps the pair apart."""
    return all_of(t > 0, below(two_level(p, 0, t), d), negate(p.together(*pair)))


@theorem(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(d=metrics, pair=point_pairs)
@let(u=lambda d: subdominant(d), t=lambda u, pair: u[pair])
def characterization_theorem_construction(d: Dissimilarity, pair: Any, u: Dissimilarity, t: Number) -> Truth:
    """For t = u*(x, y), the relation u* < t is an equivalence. Sending its classes to points that are all t apart is
    non-expanding, and keeps x and y apart. This is the map by which II and III keep x and y from merging below t."""
    return collapse_parts(Partition.from_rule(d.points, lambda v, w: u[v, w] < t), d, pair, t)


@theorem(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(d=metrics, pair=point_pairs)
@let(u=lambda d: subdominant(d), t=lambda u, pair: u[pair])
def two_conditions_suffice_construction(d: Dissimilarity, pair: Any, u: Dissimilarity, t: Number) -> Truth:
    """For t = u*(x, y), sending {z : u*(x, z) < t} and the rest to two points t apart is non-expanding, and keeps x
    and y apart. This is the map by which I and II keep x and y from merging below t."""
    near = [u[pair[0], z] < t for z in d.points]
    return collapse_parts(Partition.from_rule(d.points, lambda v, w: iff(near[v], near[w])), d, pair, t)


@non_theorem(CARLSSON_MEMOLI)
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_2, condition_3)
def characterization_without_first_condition(f: Any, d: Dissimilarity) -> Truth:
    """Every method that meets conditions II and III takes d to u*."""
    return same(f(d), subdominant(d))


@non_theorem(CARLSSON_MEMOLI)
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_1, condition_3)
def characterization_without_second_condition(f: Any, d: Dissimilarity) -> Truth:
    """Every method that meets conditions I and III takes d to u*."""
    return same(f(d), subdominant(d))


@non_theorem(CARLSSON_MEMOLI)
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_1, condition_2_for_injections, condition_3)
def characterization_with_injective_maps(f: Any, d: Dissimilarity) -> Truth:
    """Every method that meets conditions I and III, and condition II for injective maps, takes d to u*."""
    return same(f(d), subdominant(d))


@non_theorem(CARLSSON_MEMOLI)
def complete_linkage_meets_second_condition() -> Parts:
    """Under complete linkage, a non-expanding map makes no two points merge later."""
    return meets(complete_linkage_tree, condition_2)


@non_theorem(CARLSSON_MEMOLI)
def average_linkage_meets_second_condition() -> Parts:
    """Under average linkage, a non-expanding map makes no two points merge later."""
    return meets(average_linkage_tree, condition_2)
