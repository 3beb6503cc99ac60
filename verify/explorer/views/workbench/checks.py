"""One case of a claim, line by line: its spaces, each hypothesis, and the conclusion. This runs in a worker."""

from dataclasses import dataclass, field, replace
from typing import Any

from verify.claims.claim import Claim
from verify.claims.methods import Method
from verify.claims.scope import Scope, UsageError
from verify.claims.statement import Case, PointCounts, Statement
from verify.claims.verdict import Verdict
from verify.engines.existence import judge
from verify.engines.story import tell
from verify.kernel.replay import Outcome, evaluate
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.report.story import story_lines
from verify.runner.deciding import Decider
from verify.runner.goal import goal_for
from verify.runner.progress import Progress
from verify.runner.workers import Workers

TRUTHS = {"holds": "true", "fails": "false", "open": "open", "error": "undefined"}
DRAWN = (Dissimilarity, Partition, Dendrogram)


@dataclass(frozen=True)
class Question:
    part: int
    method: str | None  # the f of a claim about every function
    counts: PointCounts
    witness: dict[str, Any]

    @property
    def points(self) -> int | None:
        return max(self.counts.values(), default=None)


@dataclass(frozen=True)
class Line:
    role: str
    name: str
    truth: str  # one of TRUTHS' values
    why: list[str] = field(default_factory=list)


@dataclass
class Answer:
    result: str  # an Outcome's, or "unconfirmed": it fails, but f is not known to meet the premises
    lines: list[Line]
    verdict: Verdict | None = None  # the story, if it fails
    derived: Case = field(default_factory=dict)
    results: Case = field(default_factory=dict)  # f of each matrix


def method_named(statement: Statement, name: str | None) -> Method:
    assert statement.functions
    for method in statement.functions.examples:
        if name in (None, method.name):
            return method
    raise UsageError(f"the claim has no named method {name or 'to try'!r:.60}")


def part_names(claim: Claim) -> list[str]:
    return [statement.name for statement in claim.statements]


def assess(claim: Claim, question: Question, search: bool, premises: dict[str, Any]) -> Answer:
    """With `search`, an open `exists` goes to the solver. `premises` is what `check_premises` found, if it has run."""
    stated = claim.statements[question.part]
    statement = stated.of(method_named(stated, question.method)) if stated.functions else stated
    case = statement.decode(question.witness, question.counts)
    grid = goal_for(claim, Scope()).grid

    def settled(asked: Statement) -> Outcome:
        return judge(asked, question.counts, case, grid.values, grid.effort)[0] if search else evaluate(asked, case)

    outcome = settled(statement)
    lines = [_premise(name, premises) for name in stated.premises]
    lines += [
        Line("Space", f"{name} among the {space}", "true" if space.contains(case[name]) else "false")
        for name, space in statement.variables.items()
        if space.has_values
    ]
    # `evaluate` stops at the first false line. The others are asked one at a time, as statements of their own.
    bare = replace(statement, hypotheses={})
    if outcome.result == "outside" and not statement.sought:
        bare = replace(bare, variables={})
    for place, (name, hypothesis) in enumerate(statement.hypotheses.items()):
        alone = replace(statement, hypotheses={}, sought={}, conclusion=hypothesis, impossibility=False)
        found = Outcome("holds") if place < outcome.passed else evaluate(replace(alone, variables={}), case)
        lines.append(_line("Hypothesis", name, found, tell(alone, case) if found.result == "fails" else []))
    ending = settled(bare) if outcome.result in ("outside", "rejected") else outcome
    told = statement if outcome.result == "fails" else replace(statement, hypotheses={})
    story = tell(told, case) if ending.result == "fails" else []
    lines.append(_line("Conclusion", statement.name, ending, story))

    answer = Answer(outcome.result, lines, None, *_computed(statement, case))
    if outcome.result == "fails":
        answer.result = "fails" if all(premises.get(name) for name in stated.premises) else "unconfirmed"
        answer.verdict = Verdict(
            id=claim.id,
            status="counterexample",
            statement=claim.text,
            file=claim.file,
            without=list(claim.dropped),
            part=stated.name,
            points=question.points or stated.most_points,
            sizes={name: question.counts[name] for name in stated.point_sets},
            witness=({"f": question.method} if stated.functions else {}) | question.witness,
            premises=[premises[name] for name in stated.premises if premises.get(name)],
            story=story,
        )
    return answer


def check_premises(claim: Claim, question: Question) -> dict[str, Any]:
    """For each premise, how far f meets it, as a run would list it; or None if that is not verified."""
    statement, points = claim.statements[question.part], question.points or 1
    method, up_to = method_named(statement, question.method), max(points, goal_for(claim, Scope()).method_points)
    found = {}
    with Workers(jobs=1, isolated=False) as workers:
        for name, premise in statement.premises.items():
            alone = replace(statement, premises={name: premise})
            listed = Decider(claim.id, workers, Progress()).premises(alone, method, points, up_to)
            found[name] = listed[0] if listed else None
    return found


def _premise(name: str, premises: dict[str, Any]) -> Line:
    if found := premises.get(name):
        sizes = " to ".join(map(str, dict.fromkeys([found["least_points"], found["points"]])))
        return Line("Premise", name, "true", [f"Verified for f on {sizes} point{'s' * (sizes != '1')}, and no others."])
    why = "A search did not verify it: f breaks it, or the search was too large." if name in premises else None
    return Line("Premise", name, "open", [why or "Not checked yet: it is about every input, not this one."])


def _line(role: str, name: str, outcome: Outcome, story: list[dict[str, Any]]) -> Line:
    why = [outcome.error] if outcome.error else []
    for item in story:
        if item["type"] == "none-exists":
            why += story_lines([item])
        elif item["type"] == "failure":
            why += [("" if item["traced"] else "Last compared: ") + text.strip() for text in story_lines([item])[1:]]
    return Line(role, name, TRUTHS.get(outcome.result, "open"), why)


def _computed(statement: Statement, case: Case) -> tuple[Case, Case]:
    """What there is to draw. An error is left to the lines to report."""
    derived, results = {}, {}
    try:
        values = statement.environment(case)
        derived = {name: values[name] for name in statement.derived if isinstance(values[name], DRAWN)}
        for name, value in (case | derived).items():
            if (
                statement.method
                and isinstance(value, Dissimilarity)
                and isinstance(result := values["f"](value), DRAWN)
            ):
                results[name] = result
    except (Exception, SystemExit):  # a quality measure also wants a partition
        pass
    return derived, results
