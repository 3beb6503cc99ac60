"""A seeded experiment. It can support a statement or fail to, but it neither verifies nor refutes one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from verify.logic import Number, exact


@dataclass(frozen=True)
class Axis:
    label: str
    ticks: Sequence[Number]
    logarithmic: bool = False

    def encode(self, values: Sequence[Number]) -> dict[str, Any]:
        if len(set(self.ticks)) < 2:
            raise ValueError(f"the axis {self.label!r} needs two ticks")
        if self.logarithmic and min([*self.ticks, *values]) <= 0:
            raise ValueError(f"the axis {self.label!r} is logarithmic, so its values must be positive")
        return {"label": self.label, "ticks": [str(exact(t)) for t in self.ticks], "logarithmic": self.logarithmic}


@dataclass(frozen=True)
class Series:
    label: str
    points: Mapping[Number, Number]
    reference: bool = False  # a line to compare with, and no measurement

    def encode(self) -> dict[str, Any]:
        points = [[str(exact(x)), str(exact(y))] for x, y in self.points.items()]
        return {"label": self.label, "points": points, "reference": self.reference}


@dataclass(frozen=True)
class Plot:
    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]

    def encode(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "x": self.x.encode([x for each in self.series for x in each.points]),
            "y": self.y.encode([y for each in self.series for y in each.points.values()]),
            "series": [each.encode() for each in self.series],
        }


@dataclass(frozen=True)
class Criterion:
    """What was asked of the samples, what they showed, and whether that is enough."""

    asked: str
    found: str
    met: bool


@dataclass(frozen=True)
class Findings:
    samples: int
    criteria: Sequence[Criterion]
    plot: Plot | None = None


@dataclass(frozen=True)
class Experiment:
    """`run(random, quick)` draws from `random` alone, and does less if `quick`."""

    run: Callable[[Random, bool], Findings]
    seed: int
