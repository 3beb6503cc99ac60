"""Three conditions single out T*, the method that takes d to u*: that is, single linkage."""

from typing import Any

from theorems.dendrograms import subdominant_is_an_ultrametric
from theorems.lemmas import chains_between_blocks_cross_a_gap, maps_stretch_the_subdominant_no_more
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Point,
    Proof,
    Truth,
    all_of,
    assuming,
    at_least,
    below,
    dissimilarities,
    erratum,
    every,
    forall,
    iff,
    let,
    meets,
    metrics,
    negate,
    non_expanding,
    non_theorem,
    point_pairs,
    same,
    separation,
    subdominant,
    theorem,
    two_level,
    where,
)
from verify.axioms.tree import condition_1, condition_2, condition_2_for_injections, condition_3
from verify.axioms.tree_methods import (
    average_linkage_tree,
    complete_linkage_tree,
    hierarchical_methods,
    subdominant_tree,
)


@theorem(CARLSSON_MEMOLI)
def single_linkage_meets_the_conditions() -> Parts:
    """Single linkage, computed as u*, merges a space of two points at their distance (I); a non-expanding map,
    injective or not, makes no two points merge later (II); and nothing merges below the least distance (III)."""
    return meets(subdominant_tree, *(axiom.over(dissimilarities) for axiom in (condition_1, condition_2, condition_3)))


@single_linkage_meets_the_conditions.proof_of(condition_1, condition_3)
def between_the_separation_and_d(proof: Proof, d: Dissimilarity) -> None:
    proof.use(subdominant_is_an_ultrametric, d=d)
    proof.use(chains_between_blocks_cross_a_gap, d=d, p=Partition.singletons(d.points))


@single_linkage_meets_the_conditions.proof_of(condition_2)
def the_map_stretches_by_nothing(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any) -> None:
    proof.use(maps_stretch_the_subdominant_no_more, d=d, e=e, phi=phi, eta=0)


@erratum(CARLSSON_MEMOLI)
@at_least(points=2)
@forall(d=metrics)
@let(u=lambda d: subdominant(d))
def third_condition_as_printed(d: Dissimilarity, u: Dissimilarity) -> Truth:
    """u*(x, y) is at least the separation of d for all x and y, equal or not. The slide on condition III drops the
    x ≠ y that the theorem has."""
    return every(d.points, lambda x, y: u[x, y] >= separation(d))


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


def two_points(proof: Proof, f: Any, name: str, distance: Number) -> tuple[Dissimilarity, Point, Point]:
    """A space of two points, which by condition I merge at their distance; and those points."""
    points, (p, q) = proof.new_space(name, size=2)
    space = Dissimilarity.from_rule(points, lambda x, y: distance)
    proof.apply(condition_1, d=space)
    proof.have(f"the two points of {name} merge at their distance", f(space)[p, q] == distance)
    return space, p, q


@characterization_theorem.proof
def the_first_two_suffice(proof: Proof, d: Dissimilarity) -> None:
    proof.use(two_conditions_suffice, d=d)


@two_conditions_suffice.proof
def maps_from_and_to_two_points(proof: Proof, f: Any, d: Dissimilarity) -> None:
    """Mapping two points into X shows f(d) ≤ d, and so f(d) ≤ u*. Mapping X onto two points shows u* ≤ f(d)."""
    u, star = f(d), subdominant(d)
    proof.use(subdominant_is_an_ultrametric, d=d)

    x, y = proof.pick_pair(d.points, lambda x, y: u[x, y] > d[x, y])
    edge, p, _ = two_points(proof, f, "P", where(x == y, 1, d[x, y]))
    proof.apply(condition_2, d=edge, e=d, phi=proof.map(edge.points, d.points, lambda z: where(z == p, x, y)))
    proof.by_maximality(u, d)

    v, w = proof.pick_pair(d.points, lambda v, w: u[v, w] < star[v, w])
    t = where(v == w, 1, star[v, w])
    gap, near, far = two_points(proof, f, "Q", t)
    split = proof.map(d.points, gap.points, lambda z: where(star[v, z] < t, near, far))
    proof.have("the split is non-expanding", non_expanding(split, d, gap))
    proof.apply(condition_2, d=d, e=gap, phi=split)
    proof.have("u* is below f(d)", below(star, u))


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
    """For t = u*(x, y), collapse the points z with u*(x, z) < t into one, and all others into a second at distance t.
    That is non-expanding, and keeps x and y apart. With it, I and II keep x and y from merging below t."""

    def is_near(z: Point) -> Truth:
        return u[pair[0], z] < t

    return collapse_parts(Partition.from_rule(d.points, lambda v, w: iff(is_near(v), is_near(w))), d, pair, t)


@characterization_theorem_construction.proof
@two_conditions_suffice_construction.proof
def the_subdominant_is_an_ultrametric_below_d(proof: Proof, d: Dissimilarity) -> None:
    proof.use(subdominant_is_an_ultrametric, d=d)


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
