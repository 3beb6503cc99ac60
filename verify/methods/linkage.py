"""Agglomerative clustering: start from singletons, and keep merging the two nearest blocks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations, islice, product
from typing import Any, TypeAlias

from verify.logic import Number, argmin, branch, maximum, minimum, ratio, select
from verify.logic.definitions import observed
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.objects.pair_table import symmetric

Group: TypeAlias = tuple[int, ...]
Candidate: TypeAlias = tuple[Group, Group]


def pairs_of_blocks(p: Partition) -> list[Candidate]:
    """Ties go to the first pair of blocks, ordered by least point."""
    return list(combinations(p.blocks, 2))


def at_most(a: Number, b: Number) -> Any:
    """Whether a ≤ b, as something to `branch` on."""
    return argmin([True, False], key={True: a, False: b}.__getitem__)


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
        return Dendrogram(d.points, self.merges(symmetric(d)))


@dataclass(frozen=True)
class Linkage(Agglomerative):
    """The first candidate with the least gap merges."""

    candidates: Callable[[Partition], list[Candidate]] = pairs_of_blocks

    def nearest(self, d: Dissimilarity, p: Partition, gap: Callable[[Candidate], Number]) -> Any:
        """The two blocks that merge next."""
        return argmin(self.candidates(p), key=gap)

    def merges(self, d: Dissimilarity) -> Iterator[tuple[Number, Partition]]:
        gap = cache(partial(self.gap, d))  # two groups meet again in many partitions

        def merge_nearest(p: Partition) -> Any:
            return branch(self.nearest(d, p, gap), lambda groups: p.joined(groups[0][0], groups[1][0]))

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
        steps = list(islice(self.merges(symmetric(d)), len(d.points) - k))
        return steps[-1][1] if steps else Partition.singletons(d.points)


@dataclass(frozen=True)
class LinkageWithPointTies(Linkage):
    """Two blocks with the least gap merge: those of the lexicographically first two points that are so near.

    No two edges are ever compared. Kruskal's algorithm does that, and claims test each against the other.
    """

    def nearest(self, d: Dissimilarity, p: Partition, gap: Callable[[Candidate], Number]) -> Any:
        least = minimum(map(gap, self.candidates(p)))
        *bridges, last = sorted((sorted(pair), blocks) for blocks in self.candidates(p) for pair in product(*blocks))

        def first_that_near(pair: list[int], blocks: Candidate, found: Candidate | None) -> Any:
            return found or branch(at_most(d[pair[0], pair[1]], least), lambda near: blocks if near else None)

        chosen = None
        for pair, blocks in bridges:
            chosen = branch(chosen, partial(first_that_near, pair, blocks))
        return branch(chosen, lambda found: found or last[1])


single_linkage = LinkageWithPointTies("single_linkage", minimum)
complete_linkage = Linkage("complete_linkage", maximum)
average_linkage = Linkage("average_linkage", mean)
