"""The catalogue's unstable family of four-point metrics, measured at one ε and plotted against all."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from theorems.stability.instability import four_points
from verify.claims.experiment import Axis, Plot, Series
from verify.logic import Exact, Number
from verify.methods.gromov_hausdorff import gh
from verify.methods.linkage import complete_linkage, single_linkage
from verify.objects import Dendrogram, Dissimilarity

LINKAGES = {"complete": complete_linkage, "single": single_linkage}
STEP, LIMIT = Exact(1, 100), Exact(1, 2)  # the catalogue's theorem is for ε below the limit
PLOTTED = [Exact(0), STEP, *(Exact(i, 20) for i in range(1, 10)), LIMIT - STEP]


@dataclass(frozen=True)
class Outputs:
    trees: tuple[Dendrogram, Dendrogram]
    distance: Number  # GH, between their ultrametrics


@dataclass(frozen=True)
class Measurement:
    inputs: tuple[Dissimilarity, Dissimilarity]
    distance: Number
    outputs: dict[str, Outputs]

    @property
    def differing(self) -> list[tuple[int, int]]:
        d, e = self.inputs
        return [pair for pair in d.pairs if d[pair] != e[pair]]


@lru_cache(maxsize=128)
def measure(eps: Exact) -> Measurement:
    d, e = four_points(eps)
    trees = {name: (linkage(d), linkage(e)) for name, linkage in LINKAGES.items()}
    outputs = {name: Outputs((s, t), gh(s.ultrametric(), t.ultrametric())) for name, (s, t) in trees.items()}
    return Measurement((d, e), gh(d, e), outputs)


@cache
def _curves() -> dict[str, Any]:
    found = {eps: measure(eps) for eps in PLOTTED}
    series = [
        Series(f"Outputs of {name} linkage", {eps: each.outputs[name].distance for eps, each in found.items()})
        for name in LINKAGES
    ]
    series.append(Series("Inputs", {eps: each.distance for eps, each in found.items()}))
    ticks = [Exact(i, 10) for i in range(6)]
    return Plot("GH against ε", Axis("ε", ticks), Axis("GH", ticks), series).encode()


def plot_at(eps: Exact) -> dict[str, Any]:
    """The curves, with an upright line at this ε."""
    curves = _curves()
    ends = [[str(eps), curves["y"]["ticks"][end]] for end in (0, -1)]
    return curves | {"series": [*curves["series"], {"label": f"ε = {eps}", "points": ends, "reference": True}]}
