"""Agglomerative clustering: start from singletons, and keep merging the two nearest blocks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations, islice
from typing import Any, TypeAlias

from verify.logic import Number, argmin, branch, maximum, minimum, ratio, select
from verify.logic.definitions import observed
from verify.objects import Dendrogram, Dissimilarity, Partition

Group: TypeAlias = tuple[int, ...]
Candidate: TypeAlias = tuple[Group, Group]


def pairs_of_blocks(p: Partition) -> list[Candidate]:
    """Ties go to the first pair of blocks, ordered by least point."""
    return list(combinations(p.blocks, 2))


def pairs_of_points(p: Partition) -> list[Candidate]:
    """Ties go to the lexicographically first pair of points."""
    return [((x,), (y,)) for x, y in combinations(p.points, 2) if not p.together(x, y)]


def mean(values: list[Number]) -> Number:
    return ratio(sum(values), len(values))


@dataclass(frozen=True)
class Agglomerative:
    """`link` turns the distances between two groups into their gap."""

    name: str
    link: Callable[[list[Number]], Number]

    def gap(self, d: Dissimilarity, groups: Candidate) -> Number:
        return self.link([d[x, y] for x in groups[0] for y in groups[1]])

    def merges(self, d: Dissimilarity) -> Iterator[tuple[Number, Partition]]:
        """Each merge in turn: its gap, and the partition that it leaves."""
        raise NotImplementedError

    def __call__(self, d: Dissimilarity) -> Dendrogram:
        return observed(self.name, self._dendrogram, d)

    def ultrametric(self, d: Dissimilarity) -> Dissimilarity:
        """The height at which each two points merge."""
        return observed(self.name, lambda d: self._dendrogram(d).ultrametric(), d)

    def _dendrogram(self, d: Dissimilarity) -> Dendrogram:
        return Dendrogram(d.points, self.merges(d))


@dataclass(frozen=True)
class Linkage(Agglomerative):
    """The first candidate with the least gap merges."""

    candidates: Callable[[Partition], list[Candidate]] = pairs_of_blocks

    def merges(self, d: Dissimilarity) -> Iterator[tuple[Number, Partition]]:
        gap = cache(partial(self.gap, d))  # two groups meet again in many partitions

        def merge_nearest(p: Partition) -> Any:
            return branch(argmin(self.candidates(p), key=gap), lambda groups: p.joined(groups[0][0], groups[1][0]))

        state = Partition.singletons(d.points)
        for _ in d.points[1:]:
            least_gap = select(state, lambda p: minimum(map(gap, self.candidates(p))))
            state = branch(state, merge_nearest)
            yield least_gap, Partition.chosen(state)

    def cut(self, d: Dissimilarity, k: int) -> Partition:
        """Stop merging at k blocks."""
        return observed(f"{self.name}.cut", self._cut, d, k)

    def _cut(self, d: Dissimilarity, k: int) -> Partition:
        if not 1 <= k <= len(d.points):
            raise ValueError(f"cannot make {k} clusters of {len(d.points)} points")
        steps = list(islice(self.merges(d), len(d.points) - k))
        return steps[-1][1] if steps else Partition.singletons(d.points)


single_linkage = Linkage("single_linkage", minimum, pairs_of_points)
complete_linkage = Linkage("complete_linkage", maximum)
average_linkage = Linkage("average_linkage", mean)
