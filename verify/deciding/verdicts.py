"""The whole verdict on a claim: its status, what it is about, and whether each hypothesis is needed."""

from dataclasses import replace
from typing import Any

from verify.claims.claim import Claim
from verify.claims.reading import as_run, reading_of
from verify.claims.verdict import Verdict
from verify.deciding.decision import Decider
from verify.deciding.experiments import conduct
from verify.deciding.goal import Goal
from verify.deciding.progress import Progress
from verify.deciding.scopes import unused_values
from verify.running.workers import WorkerDied, Workers

SHOWN_WITHOUT = (
    "status", "points", "values", "least_points", "restrictions", "tried", "witness", "premises", "error", "notes",
    "story",
)  # fmt: skip


def verdict_on(claim: Claim, goal: Goal, workers: Workers, progress: Progress) -> Verdict:
    decider = Decider(claim.id, workers, progress)
    statements = claim.statements
    reading = reading_of(claim)
    try:
        if claim.experiment:
            progress.working(claim.id, "experiment", 0, 1)
            verdict = workers.call(conduct, claim.experiment, goal.quick)
        else:
            verdict = decider.decide(statements, goal)
            verdict.story += decider.breaches(claim.written, claim.dropped, verdict, goal)
        counted = {(entry.get("part", statements[0].name), entry["name"]): entry for entry in verdict.hypotheses}
        verdict.hypotheses = []
        for statement in statements:
            for name in (*statement.premises, *statement.hypotheses):
                part: dict[str, Any] = {"part": statement.name} if len(statements) > 1 else {}
                entry = counted.get((statement.name, name), {"name": name, "admitted": None, **part})
                if goal.drops_hypotheses and verdict.status in ("proved", "verified") and not claim.dropped:
                    weaker = decider.decide([statement.without(name)], goal.for_dropping())
                    weaker.story += decider.breaches(statement, [name], weaker, goal.for_dropping())
                    entry["without"] = {field: getattr(weaker, field) for field in SHOWN_WITHOUT}
                verdict.hypotheses.append(entry)
    except WorkerDied as error:
        verdict = Verdict(status="error", error=str(error))
    if goal.names_values:
        verdict.notes += unused_values(claim, verdict)
    return replace(
        verdict,
        id=claim.id,
        module=claim.module,
        expected=claim.expected,
        kind=claim.kind,
        statement=claim.text,
        reading=as_run(reading, claim, verdict),
        source=claim.source,
        file=claim.file,
        without=list(claim.dropped),
        least_points=min(statement.least_points for statement in statements),
    )
