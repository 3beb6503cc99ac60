"""A small matrix, inspected with the definitions that the theorems use."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from verify.files.matrices import Matrix
from verify.files.trees import merges_of
from verify.inspection.findings import (
    SINGLE_REASON,
    Finding,
    moved_to_front,
    order,
    reordering,
    rounding_slack,
    triangle,
)
from verify.methods.linkage import Linkage, single_linkage
from verify.objects import Dendrogram, Dissimilarity, Partition


def triangles(matrix: Matrix, d: Dissimilarity) -> tuple[Finding, Finding]:
    """The triangle inequality, and the strong one. Each failing triple is the one that fails by most."""
    triples = [(x, y, z) for x, z in d.pairs for y in d.points if y not in (x, z)]
    strong = {(x, y, z): over for x, y, z in triples if (over := d[x, z] - max(d[x, y], d[y, z])) > 0}
    if not strong:
        return triangle("yes", matrix), triangle("yes", matrix)
    ultrametric = triangle("no", matrix, max(strong, key=strong.__getitem__))
    excess = {(x, y, z): over for x, y, z in strong if (over := d[x, z] - d[x, y] - d[y, z]) > 0}
    if not excess:
        return triangle("yes", matrix), ultrametric
    slack = dict(zip(d.pairs, map(Fraction, rounding_slack(matrix).tolist()), strict=True))
    beyond = [triple for triple, over in excess.items() if over > slack[triple[::2]]]
    return triangle("no" if beyond else "rounding", matrix, max(beyond or excess, key=excess.__getitem__)), ultrametric


def tree(method: Linkage, d: Dissimilarity) -> Finding:
    dendrogram = method(d)
    return {"merges": merges_of(dendrogram), "order_dependent": _order_dependence(method, d, dendrogram)}


def _order_dependence(method: Linkage, d: Dissimilarity, dendrogram: Dendrogram) -> Finding:
    """For complete and average linkage, a union is at the least gap from a block only if both its parts are.

    So blocks that all tie with each other merge at that height in any order. But where a ties with b, and b with c,
    and a not with c, the pair that comes first merges and shuts the third block out.
    """
    if method is single_linkage:
        return order("no", SINGLE_REASON)
    fork = next(_forks(method, d, dendrogram), None)
    if fork is None:
        return order("no", "no tie offers a choice between different trees")
    u = dendrogram.ultrametric()
    for pair in sorted((fork[:2], fork[1:]), key=u.__getitem__, reverse=True):
        points = moved_to_front(pair, len(d.points))
        height = method.ultrametric(d.pulled_back(points))[0, 1]
        if height != u[pair]:
            return reordering(points, pair, u[pair], height)
    return order("undecided", "a tie offers a choice, but no order that was tried changes the tree")


def _forks(method: Linkage, d: Dissimilarity, dendrogram: Dendrogram) -> Iterator[tuple[int, int, int]]:
    """Points of blocks a, b, c, where b is at the least gap from both a and c, and those two are further apart."""
    before = Partition.singletons(d.points)
    for height, after in dict(dendrogram.levels).items():
        tied: dict[int, set[int]] = {block[0]: set() for block in before.blocks}
        for a, b in combinations(before.blocks, 2):
            if method.link([d[x, y] for x in a for y in b]) == height:
                tied[a[0]].add(b[0])
                tied[b[0]].add(a[0])
        for middle, ends in tied.items():
            yield from ((x, middle, z) for x, z in combinations(sorted(ends), 2) if z not in tied[x])
        before = after
