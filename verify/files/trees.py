"""Trees out. A tree is a list of merges, numbered as in SciPy: merge i of n points makes node n + i."""

import io
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from verify.objects import Dendrogram, Partition

Merge: TypeAlias = tuple[int, int, str, int]  # two nodes, the height, and the number of points under it


def merges_of(dendrogram: Dendrogram) -> list[Merge]:
    """A level that joins several blocks becomes several merges at one height."""
    size = len(dendrogram.points)
    node = list(dendrogram.points)  # of the block whose least point this is
    merges: list[Merge] = []
    current = Partition.singletons(dendrogram.points)
    for height, partition in dendrogram.levels:
        for block in partition.blocks:
            first, *others = (part for part in current.blocks if part[0] in block)
            count = len(first)
            for part in others:
                count += len(part)
                low, high = sorted((node[first[0]], node[part[0]]))
                node[first[0]] = size + len(merges)
                merges.append((low, high, str(height), count))
        current = partition
    return merges


def leaf_order(merges: Sequence[Merge]) -> list[int]:
    """The points as a drawing lists them: of two branches, the one with the least point comes first."""
    leaves = {x: [x] for x in range(len(merges) + 1)}
    for node, (a, b, _, _) in enumerate(merges, len(merges) + 1):
        first, second = sorted((leaves.pop(a), leaves.pop(b)))
        leaves[node] = first + second
    return leaves.popitem()[1]


def newick(labels: Sequence[str], merges: Sequence[Merge]) -> str:
    """Each node lies at its height above the leaves. Lengths are rounded to floats, as Newick has no fractions."""
    nodes = {x: (x, _newick_label(label), Fraction(0)) for x, label in enumerate(labels)}
    for node, (a, b, height, _) in enumerate(merges, len(labels)):
        children, top = sorted((nodes.pop(a), nodes.pop(b))), Fraction(height)
        branches = ",".join(f"{text}:{float(top - low)!r}".removesuffix(".0") for _, text, low in children)
        nodes[node] = (children[0][0], f"({branches})", top)
    return f"{nodes.popitem()[1][1]};\n"


def _newick_label(label: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*", label):  # a bare underscore would be read as a space
        return label
    return "'{}'".format(re.sub(r"[\x00-\x1f]", " ", label).replace("'", "''"))


def linkage_npy(merges: Sequence[Merge]) -> bytes:
    """SciPy's linkage matrix, for `numpy.load`."""
    import numpy as np

    stream = io.BytesIO()
    np.save(stream, np.array([(a, b, float(Fraction(h)), count) for a, b, h, count in merges], float).reshape(-1, 4))
    return stream.getvalue()
