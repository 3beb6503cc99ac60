"""Quality measures: a score for a partition of a dissimilarity space. Lower is better."""

from collections.abc import Callable
from itertools import combinations, product
from math import prod

from verify.logic import Number, definition, maximum, minimum, ratio, require
from verify.methods.subdominant import subdominant
from verify.objects import Dissimilarity, Partition
from verify.objects.limits import TooManyPoints
from verify.objects.pair_table import symmetric

MOST_DISTANCES_READ = 2_000_000  # by one margin, over all its sets of representatives

Representatives = tuple[int, ...]  # one point of each block, in the order of the blocks


def is_non_trivial(p: Partition) -> bool:
    """Neither one block nor all singletons: only such a partition has a score."""
    return 1 < len(p) < len(p.points)


def _check(d: Dissimilarity, p: Partition) -> None:
    if symmetric(d).points != p.points:
        raise ValueError(f"the dissimilarity has {len(d.points)} points, but the partition has {len(p.points)}")
    if not is_non_trivial(p):
        raise ValueError(f"a partition into {'singletons' if len(p) > 1 else 'one block'} has no quality score")


def _quotient(near: Number, far: Number) -> Number:
    require(far > 0, "the score is undefined: it divides by a distance between points that is not positive")
    return ratio(near, far)


def _least_mean(d: Dissimilarity, p: Partition, margin: Callable[[int, Representatives], Number]) -> Number:
    """The least, over sets of representatives, of the mean margin of the other points."""
    _check(d, p)
    others = len(p.points) - len(p)
    if prod(map(len, p)) * others * len(p) > MOST_DISTANCES_READ:
        raise TooManyPoints(
            f"too many sets of representatives: a margin reads at most {MOST_DISTANCES_READ:,} distances, "
            "which is (product of block sizes) × blocks × (points − blocks)"
        )
    totals = (sum(margin(x, chosen) for x in p.points if x not in chosen) for chosen in product(*p))
    return ratio(minimum(totals), others)


@definition("relative margin")
def relative_margin(d: Dissimilarity, p: Partition) -> Number:
    """A point's margin is its distance to the closest representative over that to the second closest."""

    def margin(x: int, chosen: Representatives) -> Number:
        distances = [d[x, c] for c in chosen]
        return _quotient(minimum(distances), minimum(maximum(two) for two in combinations(distances, 2)))

    return _least_mean(d, p, margin)


@definition("own margin")
def own_margin(d: Dissimilarity, p: Partition) -> Number:
    """A point's margin is its distance to its own block's representative over that to the closest other one."""

    def margin(x: int, chosen: Representatives) -> Number:
        own = chosen[p.labels[x]]
        return _quotient(d[x, own], minimum(d[x, c] for c in chosen if c != own))

    return _least_mean(d, p, margin)


@definition("weakest link")
def weakest_link(d: Dissimilarity, p: Partition) -> Number:
    """The longest step needed to join two points without leaving their block, over the least distance across."""
    _check(d, p)
    links = (link for block in p for link in subdominant(d.pulled_back(block)).entries)
    return _quotient(maximum(links), minimum(d[pair] for pair in d.pairs if not p.together(*pair)))
