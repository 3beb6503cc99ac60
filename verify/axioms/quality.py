"""Axioms for a quality measure f(d, p), and the named measures. Lower is better; trivial partitions have no score."""

from typing import Any

from verify.axioms.moves import RELABELLING, SCALING, TRANSFORMING_PARTITION
from verify.claims.decorators import assuming, at_least, axiom, exists, forall, let
from verify.claims.methods import Method
from verify.logic import Truth, all_of, every
from verify.methods.quality import is_non_trivial, own_margin, relative_margin, weakest_link
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import same, transforms, two_level
from verify.spaces import dissimilarities, partitions, partitions_of, positive_reals, relabellings

MARGIN = "The least, over choices of one representative from each block, of the mean over the other points of"

by_relative_margin = Method(
    "relative margin",
    relative_margin,
    text=f"{MARGIN} the distance to the closest one over that to the second closest.",
    kind="quality",
)
by_own_margin = Method(
    "own margin",
    own_margin,
    text=f"{MARGIN} the distance to their own over that to the closest other one.",
    kind="quality",
)
by_weakest_link = Method("weakest link", weakest_link, kind="quality", candidate=lambda p: two_level(p, 1, 2))


def is_sole_best(f: Any, d: Dissimilarity, p: Partition) -> Truth:
    """p scores better than every other non-trivial partition."""
    score = f(d, p)
    return every(partitions_of(p.points), lambda q: score < f(d, q), among=lambda q: all_of(is_non_trivial(q), q != p))


@axiom(kind="quality", moves=SCALING)
@at_least(points=3)
@forall(p=partitions, d=dissimilarities, factor=positive_reals)
@let(e=lambda d, factor: factor * d)
@assuming(non_trivial=is_non_trivial)
def scale_invariance(f: Any, p: Partition, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Multiplying every distance by the same positive factor leaves the score as it is."""
    return same(f(d, p), f(e, p))


@axiom(kind="quality")
@at_least(points=3)
@forall(p=partitions)
@assuming(non_trivial=is_non_trivial)
@exists(d=dissimilarities)
def richness(f: Any, p: Partition, d: Dissimilarity) -> Truth:
    """Each non-trivial partition scores better than all the others on some input. Ties would let a constant pass."""
    return is_sole_best(f, d, p)


@axiom(kind="quality", moves=TRANSFORMING_PARTITION)
@at_least(points=3)
@forall(p=partitions, d=dissimilarities, e=dissimilarities)
@assuming(non_trivial=is_non_trivial, transformation=transforms)
def consistency(f: Any, p: Partition, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """Shrinking distances inside the blocks and stretching those across them makes the score no worse."""
    return f(e, p) <= f(d, p)


@axiom(kind="quality", moves=RELABELLING)
@at_least(points=3)
@forall(p=partitions, permutation=relabellings, d=dissimilarities)
@let(e=lambda d, permutation: d.pulled_back(permutation), q=lambda p, permutation: p.pulled_back(permutation))
@assuming(non_trivial=is_non_trivial)
def permutation_invariance(f: Any, p: Partition, d: Dissimilarity, q: Partition, e: Dissimilarity) -> Truth:
    """Relabelling the points, in the distances and the partition alike, leaves the score as it is."""
    return same(f(d, p), f(e, q))
