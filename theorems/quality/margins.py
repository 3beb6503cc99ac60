"""The relative margin, and its repair."""

from dataclasses import replace
from typing import Any

from theorems.quality.invariance import margins_are_relabelled, margins_scale
from theorems.sources import SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Proof,
    Truth,
    assuming,
    at_least,
    dissimilarities,
    erratum,
    exactly,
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
    theorem,
    two_level,
)
from verify.axioms.quality import (
    by_own_margin,
    by_relative_margin,
    consistency,
    is_sole_best,
    permutation_invariance,
    richness,
    scale_invariance,
)
from verify.methods.quality import (
    closest_two,
    is_non_trivial,
)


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


@relative_margin_is_scale_invariant.proof
def the_closest_two_scale(proof: Proof, p: Partition, d: Dissimilarity, factor: Number) -> None:
    margins_scale(proof, closest_two, p, d, factor)


@theorem(SIMOVICI)
def relative_margin_is_isometry_invariant() -> Parts:
    """If a bijection that preserves distances carries one partition to another, the two have the same relative
    margin. The bijection may go from one space to another."""
    return meets(by_relative_margin, permutation_invariance)


@relative_margin_is_isometry_invariant.proof
def the_closest_two_are_relabelled(proof: Proof, p: Partition, d: Dissimilarity, permutation: Any) -> None:
    margins_are_relabelled(proof, closest_two, p, d, permutation)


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


@non_theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=is_non_trivial, separated=lambda a, b: a < b)
def two_level_minimises_own_margin(p: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, every other non-trivial partition has a greater
    repaired margin than p. If so, the input of the printed proof of richness would serve for the repair too."""
    return is_sole_best(own_margin, d, p)
