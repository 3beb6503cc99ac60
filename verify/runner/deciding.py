"""Reach a verdict on one claim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from verify.claims.claim import Claim
from verify.claims.methods import Method
from verify.claims.statement import Statement
from verify.claims.verdict import Verdict
from verify.engines.story import tell
from verify.runner import summary
from verify.runner.climb import Climb
from verify.runner.goal import Goal
from verify.runner.progress import Progress
from verify.runner.workers import WorkerDied, Workers
from verify.spaces import TooManyPoints

PREMISE_POINTS = 4  # a witness method's own premises are checked up to this size, or the witness's if larger


@dataclass(frozen=True)
class Decider:
    claim_id: str
    workers: Workers
    progress: Progress

    def decide(self, statements: Sequence[Statement], goal: Goal) -> Verdict:
        if len(statements) == 1 and statements[0].functions:
            return self.among_methods(statements[0], goal)
        return self.search(statements, goal)

    def search(self, statements: Sequence[Statement], goal: Goal) -> Verdict:
        """All statements climb together, so that a witness has the fewest points of any of them."""
        climbs = [Climb(s, goal, self.workers, partial(self.progress.working, self.claim_id)) for s in statements]
        top = goal.points
        if not goal.required or not any(statement.point_sets for statement in statements):
            top = max(top, *(climb.least for climb in climbs))
        if all(climb.most for climb in climbs):
            top = min(top, max(climb.most or 0 for climb in climbs))
        for climb in climbs:
            climb.goal = replace(goal, real_points=max(goal.real_points, climb.least)) if goal.real_points else goal
        for points in range(1, top + 1):
            for climb in climbs:
                try:
                    found = climb.step(points)
                except TooManyPoints as error:
                    climb.grid.stopped, found = str(error), None
                if found:
                    verdict = summary.refuted(climbs, climb, points, found, goal)
                    verdict.story = self.workers.call(_story, climb.statement, verdict.witness, verdict.sizes)
                    return _with_hint(verdict, climbs)
        return _with_hint(summary.unrefuted(climbs, top, goal), climbs)

    def among_methods(self, statement: Statement, goal: Goal) -> Verdict:
        """Look among the named methods for one that meets the premises and breaks the conclusion."""
        assert statement.functions
        examples = statement.functions.examples
        tried = [(self.search([statement.of(method)], goal), method) for method in examples]
        broken = [(verdict, method) for verdict, method in tried if verdict.status == "counterexample"]
        for verdict, method in sorted(broken, key=lambda pair: pair[0].points or statement.least_points):
            verdict.points = verdict.points or statement.least_points
            premises = self.premises(statement, method, goal.for_premises(max(verdict.points, PREMISE_POINTS)))
            if premises is not None:
                verdict.witness, verdict.premises = {"f": method.name, **(verdict.witness or {})}, premises
                return verdict
        note = f"No counterexample among {len(examples)} named methods. Only a proof can settle it for every function."
        return Verdict(status="undecided", notes=[note])

    def premises(self, statement: Statement, method: Method, goal: Goal) -> list[dict[str, Any]] | None:
        """The status and scope of each premise for this method, or None unless all hold for all reals."""
        found = []
        for name, premise in statement.premises.items():
            least = max(premise.least_points, 1 if premise.most_points else statement.least_points)
            verdict = self.search([replace(premise.of(method), least_points=least)], goal)
            reached = min(goal.points, premise.most_points or goal.points)
            if (
                verdict.status != "verified"
                or verdict.values not in ("real", None)
                or (verdict.points or reached) < reached
            ):
                return None
            found.append({"name": name, "status": verdict.status, "points": verdict.points, "values": verdict.values})
        return found


def _story(statement: Statement, witness: dict[str, Any], sizes: dict[str, int]) -> list[dict[str, Any]]:
    return tell(statement, statement.decode(witness, sizes))


def _with_hint(verdict: Verdict, climbs: Sequence[Climb]) -> Verdict:
    obstacle = next((climb.obstacle for climb in climbs if climb.obstacle), None)
    if obstacle and verdict.status != "error":
        verdict.notes.append(
            f"Run case by case, because it uses {obstacle}. Written with all_of, any_of, where, minimum and maximum, "
            "a claim runs thousands of times faster, and for all reals."
        )
    return verdict


def verdict_on(claim: Claim, goal: Goal, workers: Workers, progress: Progress) -> Verdict:
    try:
        verdict = Decider(claim.id, workers, progress).decide(claim.statements, goal)
    except WorkerDied as error:
        verdict = Verdict(status="error", error=str(error))
    premises = [{"name": name, "admitted": None} for statement in claim.statements for name in statement.premises]
    named = [{"name": name, "admitted": None} for statement in claim.statements for name in statement.hypotheses]
    return replace(
        verdict,
        id=claim.id,
        module=claim.module,
        expected=claim.expected,
        kind=claim.kind,
        statement=claim.text,
        source=claim.source,
        file=claim.file,
        least_points=min(statement.least_points for statement in claim.statements),
        hypotheses=premises + (verdict.hypotheses or named),
    )
