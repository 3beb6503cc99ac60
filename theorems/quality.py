"""Quality measures, which score a partition. For them the axioms can all be met. Lower is better."""

from dataclasses import replace

from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Partition,
    Parts,
    Truth,
    assuming,
    at_least,
    dissimilarities,
    erratum,
    exactly,
    exists,
    forall,
    let,
    maximum,
    meets,
    metrics,
    non_theorem,
    one_of,
    own_margin,
    partitions,
    positive_reals,
    ratio,
    relabellings,
    relative_margin,
    same,
    theorem,
    two_level,
    weakest_link,
)
from verify.axioms.quality import (
    by_own_margin,
    by_relative_margin,
    by_weakest_link,
    consistency,
    is_sole_best,
    permutation_invariance,
    richness,
    scale_invariance,
)
from verify.methods.quality import is_non_trivial


def swap(points: range) -> tuple[int, ...]:
    return (1, 0, *points[2:])


def rotation(points: range) -> tuple[int, ...]:
    return (*points[1:], 0)


# Every relabelling is a product of these two, and each step keeps the score of every d and p.
invariance_under_generators = replace(
    permutation_invariance,
    variables={"p": partitions, "generator": one_of(swap, rotation), "d": dissimilarities},
    derived={"permutation": lambda generator, p: generator(p.points)} | permutation_invariance.derived,
)
AXIOMS = (scale_invariance, consistency, richness, invariance_under_generators)


def stars(p: Partition) -> Dissimilarity:
    """Each block's least point is 1 from the rest of its block and 3 from the rest of the others. All else is 2."""
    centres = {block[0] for block in p}
    return Dissimilarity.from_rule(
        p.points, lambda x, y: 2 if (x in centres) == (y in centres) else 1 if p.together(x, y) else 3
    )


@theorem(SIMOVICI)
def relative_margin_is_scale_invariant() -> Parts:
    """Multiplying every distance by the same positive factor does not change the relative margin."""
    return meets(by_relative_margin, scale_invariance)


@erratum(SIMOVICI)
def relative_margin_is_consistent() -> Parts:
    """On metrics, shrinking distances inside the blocks and stretching those across them never raises the relative
    margin. The printed proof takes a point's closest representative to be that of its own block."""
    return meets(by_relative_margin, consistency.over(metrics))


@erratum(SIMOVICI)
def relative_margin_is_rich() -> Parts:
    """Each non-trivial partition is alone in having the least relative margin on some input. But the margins depend
    only on the representatives, and these always represent another partition too."""
    return meets(by_relative_margin, richness)


@theorem(SIMOVICI)
def own_margin_meets_quality_axioms() -> Parts:
    """Let a point's margin be its distance to its own block's representative over that to the closest other one.
    So repaired, the relative margin is scale invariant, consistent, rich and invariant under isometries. The last is
    checked for a swap and a rotation of the points, which generate every relabelling."""
    return meets(by_own_margin, *AXIOMS, candidate=stars)


@theorem(SIMOVICI)
@exactly(points=3)
@forall(d=dissimilarities)
def own_margin_on_three_points(d: Dissimilarity) -> Truth:
    """For the partition 01|2 the better representative is the one nearer to point 2, so the own margin is d(0, 1) over
    the larger of d(0, 2) and d(1, 2)."""
    return own_margin(d, Partition([[0, 1], [2]])) == ratio(d[0, 1], maximum(d[0, 2], d[1, 2]))


@theorem(SIMOVICI)
def weakest_link_meets_quality_axioms() -> Parts:
    """The weakest link is scale invariant, consistent, rich and invariant under isometries. The last is checked for
    a swap and a rotation of the points, which generate every relabelling."""
    return meets(by_weakest_link, *AXIOMS, candidate=lambda p: two_level(p, 1, 2))


@erratum(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, q=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=lambda p, q: is_non_trivial(p) and is_non_trivial(q), separated=lambda a, b: a < b)
def two_level_maximises_quality_as_printed(p: Partition, q: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, no non-trivial partition has a greater weakest
    link than p. The talk defines richness by the greatest score, although lower is better."""
    return weakest_link(d, q) <= weakest_link(d, p)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=is_non_trivial, separated=lambda a, b: a < b)
def two_level_minimises_quality(p: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, every other non-trivial partition has a greater
    weakest link than p."""
    return is_sole_best(weakest_link, d, p)


@non_theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=is_non_trivial, separated=lambda a, b: a < b)
def two_level_minimises_own_margin(p: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, every other non-trivial partition has a greater
    repaired margin than p. If so, the input of the printed proof of richness would serve for the repair too."""
    return is_sole_best(own_margin, d, p)


@erratum(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, permutation=relabellings, d=metrics)
@let(q=lambda p, permutation: p.pulled_back(permutation))
@assuming(non_trivial=is_non_trivial)
def isomorphism_invariance_as_printed(p: Partition, q: Partition, d: Dissimilarity) -> Truth:
    """If a bijection of the points carries one non-trivial partition to another, the two have the same relative margin
    on each metric. The talk does not ask that the bijection preserve distances."""
    return same(relative_margin(d, p), relative_margin(d, q))


@theorem(SIMOVICI)
def relative_margin_is_isometry_invariant() -> Parts:
    """If a bijection that preserves distances carries one partition to another, the two have the same relative
    margin. The bijection may go from one space to another."""
    return meets(by_relative_margin, permutation_invariance)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions)
@assuming(non_trivial=is_non_trivial)
@exists(permutation=relabellings)
def non_trivial_partitions_have_isomorphic_rivals(p: Partition, permutation: tuple[int, ...]) -> Truth:
    """Some bijection carries each non-trivial partition to a different one. A measure that is isomorphism invariant
    as printed gives the two the same score on every input, so it cannot be rich."""
    return p.pulled_back(permutation) != p
