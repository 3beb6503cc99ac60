"""The Gromov-Hausdorff distance between two given spaces, by bisection on the distortion and a SAT solver.

"Some correspondence has distortion at most t" is a SAT problem: one variable for each pair (x, y), a partner for every
point, and no two pairs whose distances differ by more than t.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import inf, lcm
from time import monotonic

import numpy as np
from pysat.solvers import Solver

from verify.claims.scope import UsageError
from verify.engines.sat import solve_within
from verify.inspection.triangles import as_square
from verify.logic import Exact
from verify.objects import Dissimilarity
from verify.objects.correspondence import Correspondence, Pair

MOST_POINTS = 1000
MOST_PAIRS = 10_000  # of a point from each space; past this only the first bounds are computed
MOST_CLAUSES = 5_000_000
EASY_CONFLICTS, HARD_THRESHOLDS = 6000, 3
CONFLICTS_BETWEEN_CHECKS = 2000  # of the clock


@dataclass(frozen=True)
class GHBounds:
    """lower ≤ GH ≤ upper, and a correspondence whose distortion is twice `upper`."""

    lower: Exact
    upper: Exact
    correspondence: Correspondence

    @property
    def distance(self) -> Exact | None:
        """GH itself, if the bounds met."""
        return self.upper if self.lower == self.upper else None


class _GaveUp(Exception):
    """Out of time, or too large for the solver."""


class _Ranked:
    """A space as its distinct distances, scaled to integers of any size, and a matrix of places among those."""

    def __init__(self, d: Dissimilarity, scale: int) -> None:
        entries = [entry.numerator * (scale // entry.denominator) for entry in d.entries]
        self.values = sorted({0, *entries})
        place = {value: i for i, value in enumerate(self.values)}
        self.places = as_square(np.array([place[entry] for entry in entries], np.int32), len(d.points))
        self.matrix = np.array(self.values, object)[self.places]


def _distortion(pairs: Iterable[Pair], d: _Ranked, e: _Ranked) -> int:
    xs, ys = map(list, zip(*pairs, strict=True))
    return abs(d.matrix[np.ix_(xs, xs)] - e.matrix[np.ix_(ys, ys)]).max()


def _first_lower_bound(d: _Ranked, e: _Ranked) -> int:
    """Partners are about equally far from their farthest points."""
    gaps = abs(d.matrix.max(axis=1)[:, None] - e.matrix.max(axis=1))
    return max(gaps.min(axis=0).max(), gaps.min(axis=1).max())


def _greedy(d: _Ranked, e: _Ranked) -> list[Pair]:
    """A fair correspondence: keep giving the worst-placed point its best partner. Floats only steer the choice."""
    largest = max(d.values[-1], e.values[-1], 1)
    first, second = (np.array([value / largest for value in space.values])[space.places] for space in (d, e))
    cost = abs(first.max(axis=1)[:, None] - second.max(axis=1))
    lonely_x, lonely_y, pairs = np.ones(len(first), bool), np.ones(len(second), bool), []
    while lonely_x.any() or lonely_y.any():
        need_x, need_y = np.where(lonely_x, cost.min(axis=1), -1), np.where(lonely_y, cost.min(axis=0), -1)
        x, y = int(need_x.argmax()), int(need_y.argmax())
        x, y = (x, int(cost[x].argmin())) if need_x[x] >= need_y[y] else (int(cost[:, y].argmin()), y)
        pairs.append((x, y))
        lonely_x[x] = lonely_y[y] = False
        np.maximum(cost, abs(first[x][:, None] - second[y]), out=cost)
    return pairs


def _compatible(d: _Ranked, e: _Ranked, t: int) -> tuple[np.ndarray, int]:
    """At [x, y, v, w], whether |d[x, v] − e[y, w]| ≤ t; and the least such difference above t."""
    low = [bisect_left(e.values, value - t) for value in d.values]
    high = [bisect_right(e.values, value + t) for value in d.values]
    beyond = [value - e.values[i - 1] for value, i in zip(d.values, low, strict=True) if i]
    beyond += [e.values[i] - value for value, i in zip(d.values, high, strict=True) if i < len(e.values)]
    first, last = (np.array(ends, np.int32)[d.places][:, None, :, None] for ends in (low, high))
    places = e.places[None, :, None, :]
    return (first <= places) & (places < last), min(beyond)


def _viable(compatible: np.ndarray) -> np.ndarray:
    """Strike out, until none is left to strike, each pair that would leave some point without a partner."""
    viable = np.ones(compatible.shape[:2], bool)
    while True:
        options = compatible[viable] & viable
        kept = options.any(axis=1).all(axis=1) & options.any(axis=2).all(axis=1)
        if kept.all():
            return viable
        viable[viable.nonzero()] = kept


class _Search:
    """One SAT solver, asked about ever lower thresholds. What it has learnt at one holds at the next."""

    def __init__(self, compatible: np.ndarray) -> None:
        self.viable = _viable(compatible)
        self.variables = self.viable.cumsum().reshape(self.viable.shape) * self.viable
        self.forbidden = np.zeros((self.variables.max(),) * 2, bool)
        self.solver = Solver(name="cadical195")
        for line in (*self.variables, *self.variables.T):
            self.solver.add_clause(line[line > 0].tolist())

    def within(self, compatible: np.ndarray, deadline: float, conflicts: float) -> list[Pair] | None:
        """A correspondence of compatible pairs, or None if there is none."""
        clashing = np.triu(~compatible[self.viable][:, self.viable])
        if np.count_nonzero(clashing) > MOST_CLAUSES:
            raise _GaveUp
        self.solver.append_formula((-1 - np.argwhere(clashing & ~self.forbidden)).tolist())
        self.forbidden = clashing
        found = None
        while found is None:
            if monotonic() > deadline or (conflicts := conflicts - CONFLICTS_BETWEEN_CHECKS) < 0:
                raise _GaveUp
            found = solve_within(self.solver, CONFLICTS_BETWEEN_CHECKS)
        if not found:
            return None
        chosen = np.isin(self.variables, [literal for literal in self.solver.get_model() if literal > 0])
        forth = [(x, int(y)) for x, y in enumerate(chosen.argmax(axis=1))]
        reached = {y for _, y in forth}
        return forth + [(int(x), y) for y, x in enumerate(chosen.argmax(axis=0)) if y not in reached]


def check_size(points: int) -> None:
    if points > MOST_POINTS:
        raise UsageError(f"GH is computed on at most {MOST_POINTS:,} points, not {points:,}")


def gh_bounds(
    d: Dissimilarity, e: Dissimilarity, seconds: float = 60, report: Callable[[GHBounds], None] = lambda bounds: None
) -> GHBounds:
    """GH exactly, or else the bounds proven when the time ran out. `report` hears of each improvement."""
    check_size(max(len(d.points), len(e.points)))
    deadline = monotonic() + seconds
    scale = lcm(*{entry.denominator for entry in (*d.entries, *e.entries)})
    first, second = _Ranked(d, scale), _Ranked(e, scale)
    best = _greedy(first, second)
    lower, upper = _first_lower_bound(first, second), _distortion(best, first, second)

    def bounds() -> GHBounds:
        return GHBounds(Exact(lower, 2 * scale), Exact(upper, 2 * scale), Correspondence(best))

    def ask(t: int, search: _Search | None, conflicts: float) -> None:
        nonlocal best, lower, upper
        report(bounds())
        compatible, next_difference = _compatible(first, second, t)
        if found := (search or _Search(compatible)).within(compatible, deadline, conflicts):
            best, upper = found, _distortion(found, first, second)
        else:
            lower = next_difference

    if len(d.points) * len(e.points) > MOST_PAIRS:
        return bounds()
    # Bisect among the thresholds that are answered easily. Those near the optimum are not: there one solver descends.
    hard = [upper]
    while lower < min(upper, *hard) and len(hard) <= HARD_THRESHOLDS and monotonic() < deadline:
        try:
            ask(middle := (lower + min(upper, *hard)) // 2, None, EASY_CONFLICTS)
        except _GaveUp:
            hard.append(middle)
    if lower < upper and monotonic() < deadline:
        descent = _Search(_compatible(first, second, upper - 1)[0])
        with suppress(_GaveUp):
            while lower < upper:
                ask(upper - 1, descent, inf)
    return bounds()
