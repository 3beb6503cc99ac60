"""Sum-of-pairs clustering: of some allowed partitions, take the one whose blocks are tightest."""

from collections.abc import Iterable

from verify.logic import Number, argmin, definition, where
from verify.objects import Dissimilarity, Partition


@definition("Φ")
def inner_sum(d: Dissimilarity, p: Partition) -> Number:
    """Φ: the total distance over the pairs that share a block."""
    return sum(where(p.together(x, y), d[x, y], 0) for x, y in d.pairs)


def sum_of_pairs(d: Dissimilarity, allowed: Iterable[Partition]) -> Partition:
    """The first allowed partition with the least Φ."""
    return Partition.chosen(argmin(allowed, key=lambda p: inner_sum(d, p)))
