"""Kruskal's algorithm: keep taking the lightest edge that closes no cycle."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from verify.logic import Number, any_of, argmin, branch, select
from verify.objects import Dissimilarity, Partition

Edge: TypeAlias = tuple[int, int]


def _steps(points: range, weights: Mapping[Edge, Number]) -> Iterator[tuple[Any, Any]]:
    """Each edge that is taken, and the trees of the forest that it leaves."""

    def lightest_edge(forest: Partition) -> Any:
        crossing = [edge for edge in weights if not forest.together(*edge)]
        if not crossing:
            raise ValueError("the graph is not connected, so it has no spanning tree")
        return argmin(crossing, key=weights.__getitem__)

    def grow(forest: Partition) -> Any:
        return branch(lightest_edge(forest), lambda edge: forest.joined(*edge))

    state = Partition.singletons(points)
    for _ in points[1:]:
        edge, state = branch(state, lightest_edge), branch(state, grow)
        yield edge, state


def kruskal(points: range, weights: Mapping[Edge, Number]) -> list[Any]:
    """The edges of a connected graph that are taken, in turn. Of equally light edges the first listed goes first."""
    return [edge for edge, _ in _steps(points, weights)]


def kruskal_tree(d: Dissimilarity) -> list[Any]:
    """Kruskal's edges in the complete graph that d weights."""
    return kruskal(d.points, dict(zip(d.pairs, d.entries, strict=True)))


def joined_by(points: range, edges: Sequence[Any]) -> Partition:
    """The connected components of these edges, each of which may be a result of `argmin`."""
    return Partition.components(points, lambda x, y: any_of(select(e, lambda ends: {*ends} == {x, y}) for e in edges))
