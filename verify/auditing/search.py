"""The search for a breach of one axiom. Its budgets count cases, so it ends the same way on any machine."""

from collections import Counter
from random import Random
from typing import Any

from verify.auditing.cases import GRID_MOVES, grid_cases, grid_of, random_case, random_setting
from verify.auditing.inputs import POWERS, TWO, patterns, probe, sample
from verify.auditing.judging import Judge, points_of
from verify.auditing.reproduction import witness_of
from verify.auditing.results import WITNESS_KINDS, Finding
from verify.auditing.shrinking import shrink
from verify.auditing.subject.isolation import Fault
from verify.claims.statement import Case
from verify.logic import Number
from verify.objects import Dissimilarity

PROBE_POINTS = 12
SAMPLES = {2: 10, 3: 40, 4: 140, 5: 100, 6: 70, 7: 50, 8: 50, 9: 16, 12: 16}  # inputs of each size
OWN_SAMPLES = {
    "condition-1": {2: 100},
    "condition-2": {2: 10, 3: 80, 4: 80, 5: 40, 6: 20, 7: 20, 8: 20},
    "order-consistency": {2: 10, 3: 40, 4: 100, 5: 60, 6: 30, 7: 20, 8: 20},
    "stability": {2: 20, 3: 150, 4: 80, 5: 30, 6: 20, 7: 10, 8: 10},
}
MOVES = {"consistency": 3, "permutation-invariance": 2}  # cases around each input
PATTERN_POINTS = 6
CLASSIFIED_ON_A_GRID = 25  # breaches of each size; the rest are only counted
DATA_CASES = 12  # of each size
MOST_DATA_POINTS = {"condition-1": 2, "stability": 8, "order-consistency": 16, "tree": 20, "other": 100}


class Search:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.axiom, self.kind = judge, judge.name, judge.subject.kind
        self.found: dict[str, Case] = {}
        self.judged: Counter[str] = Counter()  # by where the cases came from
        self.largest: Counter[str] = Counter()
        self.grid: dict[str, int] = {}
        self.failed = 0
        self.fault: tuple[int, Fault] | None = None

    def attempt(self, case: Case, origin: str, classify: bool = True) -> bool:
        """Judge a case, keep it if it is the smallest witness of its kind, and say whether it is a breach."""
        result, size = self.judge(case), points_of(case)
        if result == "error":
            self._record_fault(size)
        elif result in ("holds", "fails"):
            self.judged[origin] += 1
            self.largest[origin] = max(self.largest[origin], size)
        if result == "fails" and classify and (kind := self.judge.kind_of(case)):
            known = self.found.get(kind)
            if not known or ("rows" not in known and size < points_of(known)):
                if self.judge.repeats(case):
                    self.found[kind] = case
                else:
                    self._record_fault(size)
        return result == "fails"

    def _record_fault(self, size: int) -> None:
        self.failed += 1
        if self.judge.fault and (not self.fault or size < self.fault[0]):
            self.fault = size, self.judge.fault

    def _allowed(self, by_size: dict[int, int]) -> list[tuple[int, int]]:
        return sorted(item for item in by_size.items() if item[0] >= self.judge.subject.min_points)

    def on_data(self, d: Dissimilarity, labels: list[str]) -> None:
        """The whole matrix if exact judging can afford it, and random parts of it."""
        limit = MOST_DATA_POINTS.get(self.axiom) or MOST_DATA_POINTS.get(self.kind, MOST_DATA_POINTS["other"])
        most, random = min(limit, len(d.points)), Random(0)
        for size, count in self._allowed({min(most, size): DATA_CASES for size in (4, 6, 8, 12, most)}):
            for _ in range(count):
                if "robust" in self.found:
                    return
                rows = sorted(random.sample(d.points, size))
                start = {"d": d.pulled_back(rows), "rows": tuple(labels[x] for x in rows)}
                start |= random_setting(self.kind, size, random)
                self.attempt(random_case(self.judge.subject, self.axiom, start, random), "data")

    def on_grids(self) -> None:
        for size, largest in self._allowed(grid_of(self.kind, self.axiom)):
            breaches, failed = 0, self.failed
            for case in grid_cases(self.kind, self.axiom, size):
                breaches += self.attempt(case, "grid", breaches < CLASSIFIED_ON_A_GRID)
            if failed == self.failed:
                self.grid[str(size)] = largest
            if "robust" in self.found and "rows" not in self.found["robust"]:
                return

    def on_samples(self, thresholds: list[tuple[Number, Number]]) -> None:
        for size, count in self._allowed(OWN_SAMPLES.get(self.axiom, SAMPLES)):
            inputs, moves = Random(size), Random(-size)  # the axioms share their inputs, and so their calls
            if "robust" in self.found:
                return
            for _ in range(count):
                self._around(sample(inputs, size, self.kind == "tree", thresholds), inputs, moves, "sample")
            if thresholds and size <= PATTERN_POINTS and "robust" not in self.found:
                for d in patterns(inputs, size, self.kind == "tree", thresholds[0][0]):
                    self._around(d, inputs, moves, "built")
                    if self.axiom == "permutation-invariance" and "robust" not in self.found:
                        backwards = {
                            "d": d,
                            "permutation": tuple(reversed(d.points)),
                        }  # changes the order of every pair
                        self.attempt(backwards | random_setting(self.kind, size, moves), "built")

    def _around(self, d: Dissimilarity, inputs: Random, moves: Random, origin: str) -> None:
        start = {"d": d} | random_setting(self.kind, len(d.points), inputs)
        for _ in range(MOVES.get(self.axiom, 1)):
            if "robust" not in self.found:
                self.attempt(random_case(self.judge.subject, self.axiom, start, moves), origin)

    def across_scales(self, thresholds: list[tuple[Number, Number]]) -> None:
        cases: list[Case] = []
        if self.axiom == "scale-invariance":
            d = probe(PROBE_POINTS)
            setting: Any = {"k": 2} if self.kind == "k" else random_setting(self.kind, PROBE_POINTS, Random(0))
            cases = [{"d": d * low, "factor": high / low} | setting for low, high in thresholds]
            cases += [{"d": d, "factor": TWO**power} | setting for power in sorted(POWERS, key=abs)]
        elif self.axiom == "stability":
            cases = [{"d": probe(n) * low, "e": probe(n) * high} for n in (2, 3) for low, high in thresholds]
        elif self.axiom == "condition-1":
            cases = [{"d": Dissimilarity([TWO**power])} for power in sorted(POWERS, key=abs)]
        for case in cases:
            if "robust" not in self.found:
                self.attempt(case, "built")

    def finding(self) -> Finding:
        witnesses = []
        for kind in WITNESS_KINDS:
            if case := self.found.get(kind):
                smaller = shrink(self.judge, case, kind)
                if stable := next((c for c in (smaller, case) if self.judge.repeats(c)), None):
                    witnesses.append(witness_of(self.judge, stable, kind))
                else:
                    self._record_fault(points_of(case))
        fault = self.fault[1] if self.fault else None
        cases = self.judged.total()
        return Finding(
            self.axiom,
            "counterexample" if witnesses else "error" if fault else "sampled" if cases else "undecided",
            witnesses[0].points if witnesses else max(self.largest.values(), default=0),
            cases,
            self.judge.statement.text,
            self._scope(),
            witnesses,
            self.grid,
            self.judged["sample"],
            failed=self.failed,
            error=f"the function {fault}" if fault else None,
        )

    def _scope(self) -> str:
        parts = []
        if self.grid:
            sizes = ", ".join(f"{size} points with values 1..{largest}" for size, largest in self.grid.items())
            extras = [
                {"k": "every k", "quality": "every non-trivial partition"}.get(self.kind),
                GRID_MOVES.get(self.axiom),
            ]
            using = " and ".join(filter(None, extras))
            parts.append(
                f"every {'metric' if self.kind == 'tree' else 'input'} on {sizes}" + f", for {using}" * bool(using)
            )
        for origin, words in (("sample", "sampled"), ("built", "constructed"), ("data", "from your matrix")):
            if self.judged[origin]:
                parts.append(f"{self.judged[origin]:,} {words}, on up to {self.largest[origin]} points")
        return "; ".join(parts) or "no grid was completed, and no sample judged"
