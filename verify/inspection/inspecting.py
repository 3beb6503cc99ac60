"""What a matrix satisfies and how each method clusters it, as JSON data. Points are indices into `labels`."""

from decimal import Decimal
from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.claims.scope import UsageError
from verify.files.matrices import Matrix
from verify.inspection.order_dependence import ExactTree, Tree, order_dependence
from verify.inspection.triangles import triangles
from verify.logic import exact
from verify.methods.linkage import average_linkage, complete_linkage, single_linkage

METHODS = {"single-linkage": single_linkage, "complete-linkage": complete_linkage, "average-linkage": average_linkage}
MOST_EXACT_POINTS = 50
MOST_DENOMINATOR_DIGITS = 1000
TIES_LISTED = PAIRS_LISTED = 100


def inspect_matrix(matrix: Matrix) -> dict[str, Any]:
    ranks, is_exact = _ranks(matrix), len(matrix.labels) <= MOST_EXACT_POINTS
    trees = _exact_trees(matrix) if is_exact else _float_trees(matrix)
    metric, ultrametric = triangles(matrix, ranks)
    return {
        "labels": matrix.labels,
        "layout": matrix.layout,
        "notes": matrix.notes,
        "arithmetic": "exact" if is_exact else "float",
        "metric": metric,
        "ultrametric": ultrametric,
        "zeros": _zeros(matrix),
        "ties": _ties(matrix, ranks),
        "methods": [
            {"id": name, "merges": tree.merges(), "order_dependent": order_dependence(tree)}
            for name, tree in zip(METHODS, trees, strict=True)
        ],
    }


def _exact_trees(matrix: Matrix) -> list[Tree]:
    d = matrix.dissimilarity()
    if lcm(*(entry.denominator for entry in d.entries)) >= 10**MOST_DENOMINATOR_DIGITS:
        raise UsageError(f"the common denominator has more than {MOST_DENOMINATOR_DIGITS:,} digits, which is the limit")
    return [ExactTree(method, d) for method in METHODS.values()]


def _float_trees(matrix: Matrix) -> list[Tree]:
    try:
        from verify.inspection.scipy_trees import SciPyTree
    except ImportError:
        raise UsageError(
            f"more than {MOST_EXACT_POINTS} points need SciPy: pip install 'clustering-axioms[audit]'"
        ) from None
    return [SciPyTree(method, name.removesuffix("-linkage"), matrix.floats) for name, method in METHODS.items()]


def exact_entries(matrix: Matrix) -> list[str]:
    """`matrix.dissimilarity()` as JSON, several times faster."""
    ratios = ((exact(text) if "/" in text else Decimal(text)).as_integer_ratio() for text in matrix.texts)
    return [f"{top}/{bottom}" if bottom > 1 else str(top) for top, bottom in ratios]


def _ranks(matrix: Matrix) -> NDArray[Any]:
    """Whole numbers in the exact order of the entries. Floats settle it, except between texts with the same float."""
    texts = np.array(matrix.texts, object)
    _, first, ranks = np.unique(matrix.floats, return_index=True, return_inverse=True)
    doubtful = np.flatnonzero(np.isin(ranks, ranks[texts != texts[first[ranks]]]))
    values = {text: exact(text) for text in set(texts[doubtful])}
    order = {value: rank for rank, value in enumerate(sorted(set(values.values())))}
    finer = {text: order[value] for text, value in values.items()}
    ranks = ranks * (len(order) + 1)
    ranks[doubtful] += np.array([finer[text] for text in texts[doubtful]], int)
    return np.unique(ranks, return_inverse=True)[1] + 1


def _zeros(matrix: Matrix) -> dict[str, Any]:
    at = np.flatnonzero(matrix.floats == 0)
    xs, ys = np.triu_indices(len(matrix.labels), 1)
    return {"count": len(at), "pairs": np.column_stack([xs[at], ys[at]])[:PAIRS_LISTED].tolist()}


def _ties(matrix: Matrix, ranks: NDArray[Any]) -> dict[str, Any]:
    counts = np.bincount(ranks)
    tied = np.flatnonzero(counts > 1)
    xs, ys = np.triu_indices(len(matrix.labels), 1)
    groups = []
    for rank in tied[:TIES_LISTED]:
        at = np.flatnonzero(ranks == rank)[:PAIRS_LISTED]
        pairs = np.column_stack([xs[at], ys[at]]).tolist()
        groups.append({"value": str(matrix.entry(*pairs[0])), "count": int(counts[rank]), "pairs": pairs})
    return {"values": len(tied), "pairs": int(counts[tied].sum()), "groups": groups}
