"""The order of π-transformations: d ≤π e when e is no larger inside the blocks of π and no smaller across them."""

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Truth,
    all_of,
    assuming,
    dissimilarities,
    erratum,
    forall,
    implies,
    is_definite,
    is_metric,
    is_ultrametric,
    let,
    maximum,
    metrics,
    minimum,
    non_theorem,
    partitions,
    positive_reals,
    same,
    theorem,
    transforms,
    two_level,
    where,
)
from verify.spaces import non_negative_reals


def join(d: Dissimilarity, e: Dissimilarity, p: Partition) -> Dissimilarity:
    """d ∨ e: the smaller distance inside the blocks, the larger across them."""
    return Dissimilarity.from_rule(
        d.points, lambda x, y: where(p.together(x, y), minimum(d[x, y], e[x, y]), maximum(d[x, y], e[x, y]))
    )


def meet(d: Dissimilarity, e: Dissimilarity, p: Partition) -> Dissimilarity:
    """d ∧ e: the larger distance inside the blocks, the smaller across them."""
    return Dissimilarity.from_rule(
        d.points, lambda x, y: where(p.together(x, y), maximum(d[x, y], e[x, y]), minimum(d[x, y], e[x, y]))
    )


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, g=dissimilarities)
def transformation_is_a_partial_order(p: Partition, d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> Truth:
    """Write d ≤π e when e is no larger than d inside the blocks of π and no smaller across them. For each
    partition π this relation is reflexive, antisymmetric and transitive."""
    return all_of(
        transforms(d, d, p),
        implies(all_of(transforms(d, e, p), transforms(e, d, p)), same(d, e)),
        implies(all_of(transforms(d, e, p), transforms(e, g, p)), transforms(d, g, p)),
    )


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, g=dissimilarities)
def transformation_order_is_a_lattice(p: Partition, d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> Truth:
    """Under ≤π any two dissimilarities have a least upper bound, which takes the minimum inside the blocks and the
    maximum across them, and a greatest lower bound, which does the reverse."""
    upper, lower = join(d, e, p), meet(d, e, p)
    return all_of(
        all_of(is_definite(upper), transforms(d, upper, p), transforms(e, upper, p)),
        all_of(is_definite(lower), transforms(lower, d, p), transforms(lower, e, p)),
        implies(all_of(transforms(d, g, p), transforms(e, g, p)), transforms(upper, g, p)),
        implies(all_of(transforms(g, d, p), transforms(g, e, p)), transforms(g, lower, p)),
    )


@theorem(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities, g=dissimilarities)
def transformation_lattice_is_distributive(p: Partition, d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> Truth:
    """In the lattice of ≤π, d ∧ (e ∨ g) = (d ∧ e) ∨ (d ∧ g)."""
    return same(meet(d, join(e, g, p), p), join(meet(d, e, p), meet(d, g, p), p))


@erratum(SIMOVICI)
@forall(p=partitions, d=dissimilarities, e=dissimilarities)
@let(infimum=join)
def lattice_bounds_as_printed(p: Partition, d: Dissimilarity, e: Dissimilarity, infimum: Dissimilarity) -> Truth:
    """Taking the minimum inside the blocks and the maximum across them gives a lower bound of d and e under ≤π.
    The printed proof calls it the infimum, but it is the supremum."""
    return all_of(transforms(infimum, d, p), transforms(infimum, e, p))


@non_theorem(SIMOVICI)
@forall(p=partitions, d=metrics, e=metrics)
@let(upper=join, lower=meet)
def metrics_are_a_sublattice(upper: Dissimilarity, lower: Dissimilarity) -> Truth:
    """Under ≤π the join and the meet of two metrics are metrics."""
    return all_of(is_metric(upper), is_metric(lower))


@theorem(SIMOVICI)
@forall(p=partitions, a=positive_reals, b=positive_reals)
@assuming(ordered=lambda a, b: a <= b)
def two_level_is_an_ultrametric(p: Partition, a: Number, b: Number) -> Truth:
    """For 0 < a ≤ b, the dissimilarity δ that is a inside the blocks of π and b across them is an ultrametric."""
    return is_ultrametric(two_level(p, a, b))


@erratum(SIMOVICI)
@forall(p=partitions, a=non_negative_reals, b=non_negative_reals)
@let(delta=lambda p, a, b: two_level(p, a, b))
@assuming(ordered=lambda a, b: a <= b)
def two_level_with_zero_as_printed(delta: Dissimilarity) -> Truth:
    """For 0 ≤ a ≤ b, the dissimilarity δ that is a inside the blocks of π and b across them is an ultrametric.
    The talk allows a = 0, yet asks an ultrametric to keep different points apart."""
    return is_ultrametric(delta)
