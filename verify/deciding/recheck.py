"""Check a stored counterexample or proof against today's definitions, with no search for a witness."""

from dataclasses import replace

from verify.claims.claim import Claim
from verify.claims.scope import MOST_POINTS, Scope
from verify.claims.statement import Statement
from verify.claims.verdict import Verdict
from verify.deciding.climb import proved
from verify.deciding.every_function import method_in, premises
from verify.deciding.goal import Goal, goal_for
from verify.deciding.tasks import IN_PROCESS, Runner, Work
from verify.engines.exact.existence import judge

REASONS = {
    "outside": "the witness is not in the claim's spaces",
    "rejected": "the witness does not meet the hypotheses",
    "holds": "the claim holds at the witness",
    "open": "the solver could not rule out the `exists` at the witness",
}


def recheck(claim: Claim, verdict: Verdict, runner: Runner = IN_PROCESS) -> str | None:
    """None if the verdict stands, or else why it does not."""
    return (_check_proof if verdict.status == "proved" else _check_counterexample)(claim, verdict, Work(runner))


def _check_proof(claim: Claim, verdict: Verdict, work: Work) -> str | None:
    """Stored obligations prove nothing by themselves: they must be the ones that the kernel derives and confirms."""
    today = proved(claim.statements, work)
    if today.status != "proved":
        return "".join(today.notes) or "the kernel does not prove the claim"
    if (today.obligations, today.relies_on) != (verdict.obligations, verdict.relies_on):
        return "its obligations are not those by which the kernel proves the claim today: run the claim again"
    return None


def _check_counterexample(claim: Claim, verdict: Verdict, work: Work) -> str | None:
    if not isinstance(verdict.premises, list) or not all(isinstance(each, dict) for each in verdict.premises):
        return "its premises are not a list of axioms"
    statement = next((s for s in claim.statements if s.name == verdict.part), None)
    if statement is None:
        return f"the claim has no part {verdict.part!r}"
    if verdict.status != "counterexample" or not isinstance(verdict.witness, dict):
        return "it does not hold a counterexample"
    goal = goal_for(claim, Scope())
    if not statement.functions:
        return "it lists premises, but names no method" if verdict.premises else _check_case(statement, verdict, goal)
    if not (method := method_in(verdict, statement)):
        return f"there is no method {verdict.witness.get('f')!r}"
    case = {name: value for name, value in verdict.witness.items() if name != "f"}
    if reason := _check_case(statement.of(method), replace(verdict, witness=case), goal, of_method=True):
        return reason
    sizes = [verdict.points, *(premise.get("points") for premise in verdict.premises)]
    up_to = min(max(size for size in sizes if type(size) is int), MOST_POINTS)
    met = premises(statement, method, verdict.points or 0, up_to, work)
    return None if met == verdict.premises else f"the premises were not confirmed for {method.name} as listed"


def _check_case(statement: Statement, verdict: Verdict, goal: Goal, of_method: bool = False) -> str | None:
    sizes, witness = verdict.sizes, verdict.witness or {}
    if not isinstance(sizes, dict) or sorted(sizes) != statement.point_sets:
        return "its sizes are not those of the claim's point sets"
    if not all(type(size) is int and 1 <= size <= MOST_POINTS for size in sizes.values()):
        return f"its sizes are not whole numbers from 1 to {MOST_POINTS}"
    points = max(sizes.values(), default=verdict.points if of_method else statement.most_points)
    if verdict.points != points or (of_method and (type(points) is not int or not 1 <= points <= MOST_POINTS)):
        return f"the witness has {points} points, not {verdict.points}"
    if points and not statement.least_points <= points <= (statement.most_points or points):
        return f"the claim is not about {points} points"
    if set(witness) != set(statement.variables):
        return f"the witness must give exactly these variables: {', '.join(statement.variables)}"
    try:
        case = statement.decode(witness, sizes)
    except (ValueError, TypeError) as error:
        return f"the witness is malformed: {error}"
    outcome, _ = judge(statement, sizes, case, goal.grid.values, goal.grid.effort)
    return None if outcome.result == "fails" else REASONS.get(outcome.result, f"the claim raises {outcome.error}")
