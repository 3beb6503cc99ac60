"""A linkage's tree on a matrix that is too large for exact numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform

from verify.methods.linkage import Linkage


class SciPyTree:
    error = 1e-9  # far above what 2,000 updates of a mean can gather
    without_ties = "each merge joins two clusters that are clearly nearest to each other"

    def __init__(self, method: Linkage, name: str, entries: NDArray[Any]) -> None:
        self.method, self.name, self.entries, self.steps = method, name, entries, linkage(entries, name)

    def merges(self) -> list[Any]:
        return [(int(a), int(b), repr(height), int(count)) for a, b, height, count in self.steps.tolist()]

    def heights(self, order: list[int] | None) -> NDArray[Any]:
        if order is None:
            return squareform(cophenet(self.steps))
        entries = squareform(squareform(self.entries)[np.ix_(order, order)], checks=False)
        return squareform(cophenet(linkage(entries, self.name)))

    def tie(self) -> tuple[int, int, int] | None:
        """Floats cannot tell a tie from a near tie, so either counts."""
        gaps = squareform(self.entries)
        np.fill_diagonal(gaps, np.inf)
        point, weight = list(range(len(gaps))), [1.0] * len(gaps)
        for first, second, height, count in self.steps.tolist():
            a, b = point[int(first)], point[int(second)]
            gaps[a, b] = gaps[b, a] = np.inf
            nearest = np.minimum(gaps[a], gaps[b])
            if nearest.min() <= height * (1 + self.error):
                return int(nearest.argmin()), a, b
            if self.name == "complete":
                gaps[a] = gaps[:, a] = np.maximum(gaps[a], gaps[b])
            else:
                gaps[a] = gaps[:, a] = (weight[a] * gaps[a] + weight[b] * gaps[b]) / count
            gaps[b] = gaps[:, b] = np.inf
            point.append(a)
            weight[a] = count
        return None
