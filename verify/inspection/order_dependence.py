"""A linkage's tree on a given matrix, and whether another order of the points gives another tree."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from verify.files.trees import merges_of
from verify.inspection.triangles import as_square
from verify.methods.linkage import Linkage, single_linkage
from verify.objects import Dendrogram, Dissimilarity, Partition

SHUFFLES = 3


class Tree(Protocol):
    """One linkage on one matrix, in exact numbers or in floats."""

    method: Linkage
    error: float  # relative: heights that are no further apart count as equal
    without_ties: str  # why no order matters, if `tie` finds none

    def merges(self) -> list[Any]: ...

    def tie(self) -> tuple[int, int, int] | None:
        """Points of clusters a, b, c, where b could merge with either of the others."""

    def heights(self, order: list[int] | None) -> NDArray[Any]:
        """The square of heights at which points merge, once they are put in this order."""


def order_dependence(tree: Tree) -> dict[str, Any]:
    def answer(status: str, reason: str, witness: dict[str, Any] | None = None) -> dict[str, Any]:
        return {"status": status, "reason": reason, "witness": witness}

    if tree.method is single_linkage:
        return answer("no", "in any order its heights are u*, the least longest step of a chain")
    if not (tie := tree.tie()):
        return answer("no", tree.without_ties)
    u, (a, b, c), random = tree.heights(None), tie, np.random.default_rng(0)
    points = range(len(u))
    orders = [[*front, *(x for x in points if x not in front)] for front in ((b, c), (a, b), (c, b))]
    orders += [list(reversed(points)), *(random.permutation(points).tolist() for _ in range(SHUFFLES))]
    for order in orders:
        before, after = u[np.ix_(order, order)], tree.heights(order)
        if (differs := abs(after - before) > tree.error * before).any():
            at = divmod(int(differs.argmax()), len(u))
            witness = {"order": order, "pair": [order[x] for x in at], "heights": [str(before[at]), str(after[at])]}
            return answer("yes", "another order gives another tree", witness)
    return answer("undecided", f"some gaps tie or nearly tie, but {len(orders)} other orders gave the same tree")


@dataclass
class ExactTree:
    """By the definitions that the theorems use."""

    method: Linkage
    d: Dissimilarity
    error: float = 0
    without_ties: str = "no tie offers a choice between different trees"

    @cached_property
    def dendrogram(self) -> Dendrogram:
        return self.method(self.d)

    def merges(self) -> list[Any]:
        return merges_of(self.dendrogram)

    def heights(self, order: list[int] | None) -> NDArray[Any]:
        dendrogram = self.method(self.d.pulled_back(order)) if order else self.dendrogram
        return as_square(np.array(dendrogram.ultrametric().entries, object), len(self.d.points))

    def tie(self) -> tuple[int, int, int] | None:
        """For complete and average linkage, a union is at the least gap from a block only if both its parts are.

        So blocks that all tie with each other merge at that height in any order. But where a ties with b, and b with
        c, and a not with c, the pair that comes first merges and shuts the third block out.
        """
        before = Partition.singletons(self.d.points)
        for height, after in dict(self.dendrogram.levels).items():
            tied: dict[int, set[int]] = {block[0]: set() for block in before.blocks}
            for one, other in combinations(before.blocks, 2):
                if self.method.link([self.d[x, y] for x in one for y in other]) == height:
                    tied[one[0]].add(other[0])
                    tied[other[0]].add(one[0])
            for b, ends in tied.items():
                for a, c in combinations(sorted(ends), 2):
                    if c not in tied[a]:
                        return a, b, c
            before = after
        return None
