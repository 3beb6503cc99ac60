"""List a claim's witnesses, smallest first, leaving out those that are relabellings of earlier ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from threading import Event, Thread

from verify.claims.canonical import canonical
from verify.claims.claim import Claim
from verify.claims.scope import Scope, UsageError
from verify.claims.statement import Statement
from verify.claims.verdict import Verdict
from verify.deciding.chunks import Plan
from verify.deciding.decision import story_of
from verify.deciding.feasibility import check_feasible
from verify.deciding.goal import Goal, goal_for
from verify.deciding.progress import Progress
from verify.deciding.verdicts import verdict_on
from verify.engines.grid.failures import failures
from verify.running.workers import Workers
from verify.spaces import TooManyPoints

MOST_WITNESSES = 1000
SHORT_GRIDS = 8  # the grid's first few beginnings are searched one by one, so that small values come first


@dataclass
class Listing:
    verdict: Verdict = field(default_factory=Verdict)  # on the claim itself
    witnesses: list[Verdict] = field(default_factory=list)
    exhausted: bool = False  # there are no more in `scope`
    scope: str = ""
    note: str = ""


def list_witnesses(
    claim: Claim,
    scope: Scope,
    count: int,
    progress: Progress | None = None,
    cancel: Event | None = None,
    jobs: int | None = None,
    goal_of: Callable[[Claim, Scope], Goal] = goal_for,
) -> Listing:
    """The verdict's own witness, and then those of the grid, up to `count` in all."""
    if not 1 <= count <= MOST_WITNESSES:
        raise UsageError(f"from 1 to {MOST_WITNESSES:,} witnesses can be listed, not {count:,}")
    listing, goal, finished = Listing(), goal_of(claim, scope), Event()
    with Workers(jobs) as workers:
        if cancel:
            Thread(target=_stop_when, args=(cancel, finished, workers), daemon=True).start()
        try:
            check_feasible(claim, goal, workers)
            listing.verdict = verdict_on(claim, goal, workers, progress or Progress())
            _Lister(claim, goal, workers, progress or Progress(), listing).fill(count)
        except Exception:
            if not (cancel and cancel.is_set()):
                raise
            listing.exhausted, listing.note = False, "The search was cancelled."
        finally:
            finished.set()
    return listing


def _stop_when(cancel: Event, finished: Event, workers: Workers) -> None:
    while not finished.wait(0.1):
        if cancel.is_set():
            workers.close()


@dataclass
class _Lister:
    claim: Claim
    goal: Goal
    workers: Workers
    progress: Progress
    listing: Listing

    def fill(self, count: int) -> None:
        listing, first = self.listing, self.listing.verdict
        if first.status != "counterexample":
            listing.exhausted = first.status in ("proved", "verified", "vacuous")
            listing.scope = "the scope of the verdict"
            return
        listing.witnesses, listing.exhausted = [first], True
        further = self._further(count + 1)
        listing.witnesses += islice(further, count - 1)
        if next(further, None):
            listing.exhausted = False

    def _statements(self) -> list[Statement]:
        """With a method as the witness, its premises were checked for that size only."""
        first, statement = self.listing.verdict, self.claim.statements[0]
        if not statement.functions or not first.witness:
            return list(self.claim.statements)
        method = next(m for m in statement.functions.examples if m.name == first.witness["f"])
        self.listing.note = f"Only the method {method.name} is searched, at the size of its first witness."
        return [replace(statement.of(method), least_points=first.points or 1, most_points=first.points)]

    def _further(self, most: int) -> Iterator[Verdict]:
        listing, first, statements = self.listing, self.listing.verdict, self._statements()
        assert first.witness is not None and first.sizes is not None
        refuted = next(statement for statement in statements if statement.name == first.part)
        case = refuted.decode(first.witness, first.sizes)
        seen = {(refuted.name, canonical(refuted, first.sizes, case))}
        method = {"f": first.witness["f"]} if self.claim.statements[0].functions else {}
        breaches = [item for item in first.story if item["type"] == "breach"]  # the method stays the same
        valued = any(space.has_values for statement in statements for space in statement.variables.values())
        values = [str(value) for value in self.goal.grid.values] if valued else None
        top = max(s.most_points or (self.goal.points if s.point_sets else 1) for s in statements)
        top = min(top, self.goal.points) if self.goal.required else top
        for points in range(1, max(top, first.points or 1) + 1):
            try:
                plans = [(s, plan) for s in statements for plan in self._plans(s, points)]
            except TooManyPoints:
                plans = None
            if plans is None or sum(plan.grid_work for _, plan in plans) > 5 * self.goal.budget:
                listing.exhausted &= points > (first.points or 1)
                listing.note = f"Size {points} is past the budget: name it with -n, or take fewer values."
                return
            listing.scope = f"up to {points} point{'s' * (points > 1)}" + (
                f", values {', '.join(values)}" if values else ""
            )
            listing.scope += "".join(f"; {each['name']} {each['to']}" for each in first.restrictions)
            for statement, plan in plans:
                total, chunks = plan.grid_chunks()
                results = self.workers.map(failures, statement, ((most, *chunk) for chunk in chunks))
                for done, (found, settled) in enumerate(results, 1):
                    self.progress.working(self.claim.id, f"n = {points}, further witnesses", done, total)
                    if not settled:
                        listing.exhausted, listing.note = False, "Some cases raised an error, or were left open."
                    for key, sizes, witness in found:
                        if (statement.name, key) not in seen:
                            seen.add((statement.name, key))
                            yield replace(
                                first,
                                points=points if first.points else None,
                                values=values,
                                witness=method | witness,
                                part=statement.name,
                                sizes=sizes,
                                story=self.workers.call(story_of, statement, witness, sizes) + breaches,
                                hypotheses=[entry | {"admitted": None} for entry in first.hypotheses],
                                **dict.fromkeys(["cases", "admitted", "evaluated"]),  # type: ignore[arg-type]
                                routes=[],
                                notes=[],
                            )

    def _plans(self, statement: Statement, points: int) -> Iterator[Plan]:
        most = statement.most_points or (points if statement.point_sets else statement.least_points)
        if statement.least_points <= points <= most:
            values = self.goal.grid.values
            valued = any(space.has_values for space in statement.variables.values())
            for length in [*range(1, min(len(values), SHORT_GRIDS) if valued else 1), len(values)]:
                yield Plan.of(
                    statement, points, replace(self.goal.grid, values=values[:length], engine="lanes"), self.workers
                )
