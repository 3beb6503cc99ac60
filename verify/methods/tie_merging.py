"""The "fixed" linkages, which need no tie rule: all the pairs of blocks with the least gap merge at once."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from verify.logic import Number, Point, Stages, branch, maximum, minimum, select
from verify.methods.linkage import Agglomerative, Candidate, at_most, mean, pairs_of_blocks
from verify.objects import Dissimilarity, Partition


@dataclass(frozen=True)
class TieMergingLinkage(Agglomerative):
    """Each component of nearest pairs becomes a block."""

    def stages(self, d: Dissimilarity) -> Stages:
        gap = partial(self.gap, d)

        def next_height(p: Partition, height: Number = None) -> Number:
            # Ties reach one block early, and then the last level repeats.
            return minimum(map(gap, pairs_of_blocks(p))) if len(p) > 1 else height

        def merge_nearest(p: Partition) -> Any:
            least, merged = next_height(p), p
            for blocks in pairs_of_blocks(p):
                is_nearest = at_most(gap(blocks), least)
                merged = branch(merged, partial(_joined_if, is_nearest, blocks))
            return merged

        def step(before: tuple[Number, Any], _: Point) -> tuple[Number, Any]:
            height, state = before
            return select(state, partial(next_height, height=height)), branch(state, merge_nearest)

        return Stages(d.points, lambda _: (0, Partition.singletons(d.points)), step, self.name)


def _joined_if(choice: Any, blocks: Candidate, p: Partition) -> Any:
    return branch(choice, lambda join: p.joined(blocks[0][0], blocks[1][0]) if join else p)


tie_merging_complete_linkage = TieMergingLinkage("tie_merging_complete_linkage", maximum)
tie_merging_average_linkage = TieMergingLinkage("tie_merging_average_linkage", mean)
