"""The "fixed" linkages, which need no tie rule: all the pairs of blocks with the least gap merge at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from verify.logic import Number, argmin, branch, maximum, minimum, select
from verify.logic.definitions import observed
from verify.methods.linkage import Candidate, mean, pairs_of_blocks
from verify.objects import Dendrogram, Dissimilarity, Partition


@dataclass(frozen=True)
class TieMergingLinkage:
    """`link` turns the distances between two blocks into their gap. Each component of nearest pairs becomes a block."""

    name: str
    link: Callable[[list[Number]], Number]

    def __call__(self, d: Dissimilarity) -> Dendrogram:
        return observed(self.name, self._dendrogram, d)

    def ultrametric(self, d: Dissimilarity) -> Dissimilarity:
        """The height at which each two points merge."""
        return observed(self.name, lambda d: self._dendrogram(d).ultrametric(), d)

    def _dendrogram(self, d: Dissimilarity) -> Dendrogram:
        def gap(blocks: Candidate) -> Number:
            return self.link([d[x, y] for x in blocks[0] for y in blocks[1]])

        def next_height(p: Partition, height: Number = None) -> Number:
            # Ties reach one block early, and then the last level repeats.
            return minimum(map(gap, pairs_of_blocks(p))) if len(p) > 1 else height

        def merge_nearest(p: Partition) -> Any:
            least, merged = next_height(p), p
            for blocks in pairs_of_blocks(p):
                is_nearest = argmin([True, False], key={True: gap(blocks), False: least}.__getitem__)
                merged = branch(merged, partial(_joined_if, is_nearest, blocks))
            return merged

        state, height, levels = Partition.singletons(d.points), None, []
        for _ in d.points[1:]:
            height = select(state, partial(next_height, height=height))
            state = branch(state, merge_nearest)
            levels.append((height, Partition.chosen(state)))
        return Dendrogram(d.points, levels)


def _joined_if(choice: Any, blocks: Candidate, p: Partition) -> Any:
    return branch(choice, lambda join: p.joined(blocks[0][0], blocks[1][0]) if join else p)


tie_merging_complete_linkage = TieMergingLinkage("tie_merging_complete_linkage", maximum)
tie_merging_average_linkage = TieMergingLinkage("tie_merging_average_linkage", mean)
