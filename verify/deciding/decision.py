"""Reach a verdict on one claim: by a proof, by a search through its cases, or by a search through named methods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

from verify.claims.methods import Method
from verify.claims.statement import Statement
from verify.claims.verdict import Verdict
from verify.deciding import summary
from verify.deciding.climb import Climb
from verify.deciding.goal import Goal
from verify.deciding.progress import Progress
from verify.deciding.scopes import restrictions
from verify.kernel.abstract import NotProved
from verify.kernel.proof import prove
from verify.running.workers import Workers
from verify.spaces import TooManyPoints
from verify.stories.narrator import tell


@dataclass(frozen=True)
class Decider:
    claim_id: str
    workers: Workers
    progress: Progress

    def decide(self, statements: Sequence[Statement], goal: Goal) -> Verdict:
        about_functions = any(statement.functions for statement in statements)
        verdict = self._for_every_function(statements, goal) if about_functions else self.search(statements, goal)
        verdict.least_points = min(statement.least_points for statement in statements)
        verdict.restrictions = restrictions(statements)
        return verdict

    def _for_every_function(self, statements: Sequence[Statement], goal: Goal) -> Verdict:
        (statement,) = statements
        for axiom in statement.premises.values():
            if error := self._rehearse(statement, axiom, goal):
                return _in_axiom(error)
        attempt = self.proved(statements) if statement.proof or goal.proves else Verdict()
        if attempt.status == "proved":
            return self._rehearse(statement, statement, goal) or attempt
        verdict = self.among_methods(statement, goal)
        verdict.notes += attempt.notes if verdict.status == "undecided" else []
        return verdict

    def proved(self, statements: Sequence[Statement]) -> Verdict:
        """`proved`, or else `undecided` with the reason why a written proof was not accepted."""
        self.progress.working(self.claim_id, "proof", 0, 1)
        spaces = [space for s in statements for space in (s.variables | s.sought | s.inner).values()]
        valued = any(space.has_values for space in spaces) or any(s.functions for s in statements)
        verdict = Verdict(status="proved", values="real" if valued else None, routes=["kernel"])
        for statement in statements:
            result = self.workers.call(_prove, statement)
            if isinstance(result, str):
                return Verdict(notes=[f"The proof was not accepted: {result}."] if statement.proof else [])
            verdict.obligations += result[0]
            verdict.relies_on = sorted({*verdict.relies_on, *result[1]})
        return verdict

    def search(self, statements: Sequence[Statement], goal: Goal) -> Verdict:
        """All statements climb together, so that a witness has the fewest points of any of them."""
        report = partial(self.progress.working, self.claim_id)
        climbs = [Climb(statement, goal, self.workers, report) for statement in statements]
        top = goal.points
        if not goal.required or not any(statement.point_sets for statement in statements):
            top = max(top, *(climb.least for climb in climbs))
        if all(climb.most for climb in climbs):
            top = min(top, max(climb.most or 0 for climb in climbs))
        proof = Verdict()
        for points in range(1, top + 1):
            for climb in climbs:
                if verdict := self._step(climbs, climb, points):
                    return _with_hint(verdict, climbs)
            if goal.proves and points == min(top, goal.cross_check) and all(climb.is_provable for climb in climbs):
                proof = self.proved(statements)
                if proof.status == "proved":
                    return summary.proved(proof, climbs, points, goal)
        verdict = summary.unrefuted(climbs, top, goal)
        verdict.notes += proof.notes
        return _with_hint(verdict, climbs)

    def _step(self, climbs: Sequence[Climb], climb: Climb, points: int) -> Verdict | None:
        try:
            found = climb.step(points)
        except TooManyPoints as error:
            climb.grid.stopped = str(error)
            return None
        if not found:
            return None
        verdict = summary.refuted(climbs, climb, points, found, climb.goal)
        verdict.story = self.workers.call(story_of, climb.statement, verdict.witness, verdict.sizes)
        return verdict

    def _on_one_size(self, statement: Statement, method: Method, points: int, goal: Goal) -> Verdict:
        try:
            asked = replace(statement.of(method), least_points=points, most_points=points)
        except TypeError as error:
            return _of_method(Verdict(status="error", error=f"TypeError: {error}"), method)
        return _of_method(self.search([asked], replace(goal, points=points, proves=False)), method)

    def _rehearse(self, claim: Statement, part: Statement, goal: Goal) -> Verdict | None:
        """The first error of the claim, or of one of its axioms, on a named method. A proof may never run either."""
        assert claim.functions
        if goal.weakened:
            return None
        sized = [part, claim] if claim.functions.returns == "partition" else [part]
        least = max(each.least_points for each in sized)
        enough = max(least, 3 if len(part.point_sets) < 2 else 2)  # pairs of spaces have many more cases
        most = min([enough, *(each.most_points for each in sized if each.most_points)])
        for points, method in product(range(least, most + 1), claim.functions.examples):
            verdict = self._on_one_size(part, method, points, goal.for_rehearsal())
            if verdict.status == "error":
                return verdict
        return None

    def among_methods(self, statement: Statement, goal: Goal) -> Verdict:
        """Look among the named methods for one that breaks the conclusion and meets the premises."""
        assert statement.functions
        waiting, least = list(statement.functions.examples), statement.least_points
        top = min(max(goal.points, least), goal.method_points, statement.most_points or goal.points)
        tried: dict[str, int] = {}
        for points in range(least, max(top, least) + 1):
            for method in list(waiting):
                verdict = self._on_one_size(statement, method, points, goal)
                if verdict.status == "error" and not goal.weakened:
                    return verdict
                if verdict.status != "undecided" and tried.get(method.name, least - 1) == points - 1:
                    tried[method.name] = points
                if verdict.status not in ("counterexample", "error"):
                    continue
                last, premises = self._premises(statement, method, points, max(points, goal.method_points))
                if premises is not None:
                    return replace(verdict, premises=premises, notes=verdict.notes + _open_sizes(statement, premises))
                if last.status == "error" and not goal.weakened:
                    return _in_axiom(_of_method(last, method))
                if statement.functions.returns != "partition":  # its premises are the same at every size
                    waiting.remove(method)
        return Verdict(
            tried=[{"name": name, "points": points} for name, points in tried.items()],
            notes=[f"No counterexample was found among {len(tried)} named method{'s' * (len(tried) != 1)}."],
        )

    def premises(self, statement: Statement, method: Method, points: int, up_to: int) -> list[dict[str, Any]] | None:
        """The status and scope of each premise for this method, or None unless all are verified for all reals."""
        return self._premises(statement, method, points, up_to)[1]

    def _premises(
        self, statement: Statement, method: Method, points: int, up_to: int
    ) -> tuple[Verdict, list[dict[str, Any]] | None]:
        """With the verdict on the last premise that was checked."""
        verdict, found = Verdict(), []
        for name in statement.premises:
            verdict, entry = self.premise(statement, name, method, points, up_to)
            if entry is None:
                return verdict, None
            found.append(entry)
        return verdict, found

    def premise(
        self, statement: Statement, name: str, method: Method, points: int, up_to: int
    ) -> tuple[Verdict, dict[str, Any] | None]:
        """The verdict on one premise; and its entry for `premises`, if that verdict is enough.

        A clustering function lives on the witness's points alone. A hierarchical method spans every size.
        """
        assert statement.functions
        asked = axiom = statement.premises[name].of(method)
        if statement.functions.returns == "partition":
            asked = replace(asked, least_points=points, most_points=points)
        reached = min(up_to, asked.most_points or up_to)
        verdict = self.search([asked], Goal.for_premises(reached))
        if verdict.status == "error" and not axiom.least_points <= asked.least_points <= (axiom.most_points or points):
            return Verdict(), None  # the axiom is not stated for this size, so it may well raise
        if (verdict.status, verdict.points) != ("verified", reached) or verdict.values not in ("real", None):
            return verdict, None
        scope = {"least_points": asked.least_points, "points": reached, "values": verdict.values}
        return verdict, {"name": name, "status": verdict.status, **scope}

    def breaches(self, stated: Statement, dropped: Sequence[str], found: Verdict, goal: Goal) -> list[dict[str, Any]]:
        """Story items: for each dropped axiom, an input on which the method that was found breaks it."""
        if not stated.functions or found.status != "counterexample" or not found.witness:
            return []
        method = next(each for each in stated.functions.examples if each.name == found.witness["f"])
        points, items = found.points or 1, []
        for name in filter(stated.premises.__contains__, dropped):
            verdict, _ = self.premise(stated, name, method, points, max(points, goal.method_points))
            if verdict.status == "counterexample":
                story = [item for item in verdict.story if item["type"] not in ("statement", "method")]
                text = stated.premises[name].text
                items.append({"type": "breach", "name": name, "text": text, "points": verdict.points, "story": story})
        return items


def _of_method(verdict: Verdict, method: Method) -> Verdict:
    if verdict.status not in ("counterexample", "error"):
        return verdict
    return replace(verdict, witness={"f": method.name, **(verdict.witness or {})})


def _open_sizes(statement: Statement, premises: list[dict[str, Any]]) -> list[str]:
    """A hierarchical method must meet its axioms on every size, and a search ends."""
    if statement.functions and statement.functions.returns == "partition":
        return []
    reached = [each["points"] for each in premises if each["points"] != statement.premises[each["name"]].most_points]
    return [f"That f meets the assumed axioms is verified up to {min(reached)} points, not proved."] if reached else []


def _in_axiom(error: Verdict) -> Verdict:
    """The counts are left out, since they are of the axiom's cases and not of the claim's."""
    notes = [f"The exception is in the assumed axiom {error.part}."] if error.part else []
    return replace(error, hypotheses=[], cases=None, admitted=None, evaluated=None, notes=notes)


def _prove(statement: Statement) -> tuple[list[dict[str, str]], list[str]] | str:
    if statement.reader.is_random:
        return "the claim draws random numbers"
    try:
        theorem = prove(statement)
    except NotProved as reason:
        return str(reason)
    obligations = [{"name": o.name, "answer": o.answer, "smtlib": o.smtlib} for o in theorem.obligations]
    return obligations, theorem.relies_on


def story_of(statement: Statement, witness: dict[str, Any], sizes: dict[str, int]) -> list[dict[str, Any]]:
    return tell(statement, statement.decode(witness, sizes))


def _with_hint(verdict: Verdict, climbs: Sequence[Climb]) -> Verdict:
    if verdict.status == "error":
        return verdict
    for climb in (climb for climb in climbs if climb.obstacle):
        verdict.case_by_case.append(climb.obstacle or "")
        if not climb.statement.sought:
            verdict.notes.append(f"Run case by case, and so only on a grid, because {climb.obstacle}.")
        elif verdict.status != "counterexample":
            verdict.notes.append(
                "Run case by case. With a `candidate` that always works, an `exists` covers all reals."
            )
    verdict.notes = list(dict.fromkeys(verdict.notes))
    return verdict
