"""Three rules for stopping single linkage early. Each makes it a function from dissimilarities to partitions."""

from verify.logic import Number, Truth, all_of, any_of, definition, maximum, negate
from verify.methods.kruskal import kruskal_forests
from verify.methods.linkage import single_linkage
from verify.objects import Dissimilarity, Partition


def k_stop(d: Dissimilarity, k: int) -> Partition:
    """Merge until k blocks are left."""
    return single_linkage.cut(d, k)


@definition("r_stop")
def r_stop(d: Dissimilarity, r: Number) -> Partition:
    """Merge the nearest two blocks for as long as some two are at most r apart.

    The merges are found by Kruskal's algorithm, which a solver follows further than it does gaps between blocks.
    `r-stop-is-single-linkage-at-r` compares the two.
    """
    merges: list[tuple[Truth, Partition]] = []
    running, blocks = True, Partition.singletons(d.points)
    for merged in kruskal_forests(d):
        # The same as "the least gap is at most r", but far easier on a solver.
        near = any_of(all_of(negate(blocks.together(x, y)), d[x, y] <= r) for x, y in d.pairs)
        running, blocks = all_of(running, near), merged
        merges.append((running, merged))
    return Partition.from_equivalence(
        d.points, lambda x, y: any_of(all_of(made, partition.together(x, y)) for made, partition in merges)
    )


def alpha_stop(d: Dissimilarity, alpha: Number) -> Partition:
    """Merge for as long as the nearest two blocks are at most α times the largest distance apart."""
    return r_stop(d, alpha * maximum([0, *d.entries]))
