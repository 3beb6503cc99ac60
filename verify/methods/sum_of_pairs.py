"""Sum-of-pairs clustering: of some allowed partitions, take the one whose blocks are tightest."""

from verify.logic import Collection, Number, definition, first_least, total
from verify.objects import Dissimilarity, Partition


@definition("Φ")
def inner_sum(d: Dissimilarity, p: Partition) -> Number:
    """Φ: the total distance over the pairs that share a block."""
    return total(d.pairs, lambda pair: d[pair], among=lambda pair: p.together(*pair))


def sum_of_pairs(d: Dissimilarity, allowed: Collection) -> Partition:
    """The first allowed partition with the least Φ."""
    return Partition.chosen(first_least(allowed, lambda p: inner_sum(d, p)))
