"""Take one statement through the sizes, smallest first, on the grid and for all reals."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Any

from verify.claims.statement import Statement
from verify.deciding.chunks import CHUNK_WORK, Plan
from verify.deciding.goal import INSISTING, MOST_WORK, Goal
from verify.engines.grid import sweep
from verify.engines.reals import solving
from verify.engines.tally import Finding, Tally
from verify.kernel.evaluation import evaluate
from verify.logic import exact
from verify.objects.limits import TooManyPoints
from verify.running.data_files import noting_files
from verify.running.workers import Workers

CROSS_CHECK_WORK = 1e8  # a grid this cheap is run even where the solver can do more


@dataclass
class Track:
    """How far one kind of check has come: it covers every size from the statement's least up to `points`."""

    points: int
    tallies: dict[int, Tally] = field(default_factory=dict)
    stopped: str | None = None  # why it does not cover the next size


class Climb:
    def __init__(
        self, statement: Statement, goal: Goal, workers: Workers, report: Callable[[str, int, int], None]
    ) -> None:
        self.statement, self.workers, self.report = statement, workers, report
        self.least = statement.least_points
        self.goal = replace(goal, real_points=max(goal.real_points, self.least)) if goal.real_points else goal
        self.most = statement.most_points or (None if statement.point_sets else self.least)
        self.has_values = any(space.has_values for space in statement.variables.values())
        self.grid, self.real, self.sampled = (Track(self.least - 1) for _ in range(3))
        self.plans: dict[int, Plan] = {}
        self.obstacle: str | None = None

    @property
    def is_random(self) -> bool:
        return self.statement.reader.is_random

    @property
    def is_provable(self) -> bool:
        """Whether the kernel is worth asking."""
        return not (self.most or self.obstacle or self.is_random)

    def covers(self, track: Track) -> float:
        """The size up to which the track settles the statement: every size, once it is past the largest stated."""
        return float("inf") if self.most and track.points >= self.most else track.points

    def step(self, points: int) -> Tally | None:
        """Check one more size. Returns the tally that holds a finding, if there is one."""
        if points < self.least or (self.most and points > self.most):
            return None
        on_grid = self.grid.points == points - 1
        for_reals = self.has_values and self.real.points == points - 1 < self.goal.real_points
        if on_grid or for_reals:
            plan = self.plans[points] = Plan.of(self.statement, points, self.goal.grid, self.workers)
            self.obstacle = plan.obstacle or self.obstacle
            cheap = on_grid and plan.grid_work <= CROSS_CHECK_WORK
            if cheap and (found := self._on_grid(points, plan)):
                return found
            if for_reals and (found := self._for_reals(points, plan)):
                return found
            if on_grid and not cheap and self.real.points < points and (found := self._on_grid(points, plan)):
                return found
        return self._by_sampling(points)

    def _gather(self, label: str, function: Any, plan: Plan, chunks: tuple[int, Iterator[Any]], heavy: bool) -> Tally:
        total, tasks = chunks
        step = self.workers.checkpoints.step(self.statement, f"{label} {plan}")
        self.report(label, step.done, total)
        remaining = () if step.tally.stops else islice(tasks, step.done, None)
        for part in self.workers.map(partial(noting_files, function), self.statement, remaining, heavy):
            step.add(part, last=step.done + 1 == total)
            self.report(label, step.done, total)
            if step.tally.stops:
                break
        self.obstacle = step.tally.obstacle or self.obstacle
        return step.tally

    def _record(self, track: Track, points: int, tally: Tally) -> Tally | None:
        kind, _, cause = (tally.finding and tally.finding.error or "").partition(": ")
        if kind == TooManyPoints.__name__:  # a limit of the suite, and no fault of the claim
            tally = Tally(gave_up=cause)
        track.tallies[points], track.stopped = tally, tally.gave_up
        if not tally.stops:
            track.points = points
        return tally if tally.finding else None

    def _sweep(self, points: int, plan: Plan) -> Tally:
        return self._gather(f"n = {points}", sweep.sweep, plan, plan.grid_chunks(), plan.grid_work > 4 * CHUNK_WORK)

    def _on_grid(self, points: int, plan: Plan) -> Tally | None:
        only_way = self.goal.required and (not self.has_values or plan.obstacle)
        budget = MOST_WORK if only_way else self.goal.budget * (INSISTING if points == self.most else 1)
        if plan.grid_work > min(budget, MOST_WORK * self.workers.jobs):
            return self._record(self.grid, points, Tally(gave_up="the grid is past the budget"))
        tally = self._sweep(points, plan)
        if tally.finding and plan.grid_work <= 10 * self.goal.budget:
            tally.finding = self._with_small_values(points, tally.finding)
        return self._record(self.grid, points, tally)

    def _with_small_values(self, points: int, finding: Finding) -> Finding:
        """The first witness on the shortest beginning of the grid that has one."""
        values = [value for value in self.goal.grid.values if finding.largest and value < exact(finding.largest)]
        found = {len(values): finding}

        def has_witness(last: int) -> bool:
            plan = Plan.of(
                self.statement, points, replace(self.goal.grid, values=tuple(values[: last + 1])), self.workers
            )
            smaller = self._sweep(points, plan).finding if plan.grid_work <= self.goal.grid.work_limit else None
            found.update({last: smaller} if smaller else {})
            return smaller is not None

        bisect_left(range(len(values)), True, key=has_witness)
        return found[min(found)]

    def _for_reals(self, points: int, plan: Plan) -> Tally | None:
        if plan.obstacle:
            tally = Tally(gave_up="it does not trace")
        elif plan.solver_work > self.goal.solver_budget:
            tally = Tally(gave_up="there are too many queries for the budget")
        else:
            chunks = plan.solver_chunks()
            tally = self._gather(f"n = {points}, all reals", solving.solve, plan, chunks, chunks[0] > 4)
        return self._record(self.real, points, tally)

    def _by_sampling(self, points: int) -> Tally | None:
        settled = self.real.points if self.has_values else self.grid.points
        if not self.goal.samples or settled >= points or self.statement.sought:
            return None
        self.report(f"n = {points}, sampling", 0, 1)
        tally = self.workers.call(_sample, self.statement, points, self.goal.samples)
        return self._record(self.sampled, points, tally)

    def admits(self, points: int) -> bool | None:
        """Whether some case of this size, among those covered, meets the hypotheses. None if that is unknown."""
        if points in self.grid.tallies and self.grid.tallies[points].admitted:
            return True
        if self.real.points < points:
            return False
        known = True
        for answer in self.workers.map(solving.admits, self.statement, self.plans[points].solver_chunks()[1]):
            if answer:
                return True
            known = known and answer is not None
        return False if known else None


def _sample(statement: Statement, points: int, examples: int) -> Tally:
    from verify.engines.sampling import sample

    result = sample(statement, points, None, examples, seed=0)
    tally = Tally([result.evaluated, result.admitted], {"sampling"})
    if result.failing and (outcome := evaluate(statement, result.failing[1])).refutes:
        tally.finding = Finding.of(statement, *result.failing, outcome)
    return tally
