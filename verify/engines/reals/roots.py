"""Split a goal with roots into cases. z3 settles a few roots at once, and gets lost among many."""

from collections.abc import Iterator, Sequence
from itertools import islice

from verify.engines.reals.models import is_impossible, simple_model
from verify.logic import Exact, Truth, all_of, negate
from verify.logic.graph import inputs_in, reachable
from verify.logic.terms import Term
from verify.solver import Answer

MOST_CASES = 1000
MOST_DEPTH = 4
MOST_MODELS = 3  # replay may reject one, if it stands for irrational values


def _has_roots(condition: Truth) -> bool:
    return any(term.op == "root" for term in reachable([condition]))


def _parts(condition: Truth, op: str) -> list[Truth]:
    """Conditions whose "and", or whose "or", is this one."""
    if type(condition) is Term and condition.op == op:
        return [part for arg in condition.args for part in _parts(arg, op)]
    if type(condition) is Term and condition.op == "not":
        return [negate(part) for part in _parts(condition.args[0], "or" if op == "and" else "and")]
    return [condition]


def _cases(goal: Truth, depth: int = 0) -> Iterator[tuple[Truth, list[Truth]]]:
    """Each case, and what is assumed beside it. The goal holds just if one case does, with its assumptions."""
    parts = _parts(goal, "and")
    choices = [part for part in parts if len(_parts(part, "or")) > 1 and _has_roots(part)]
    if not choices or depth == MOST_DEPTH:
        yield goal, []
        return
    chosen = choices[-1]  # the negated conclusion is recorded last
    others = [part for part in parts if part is not chosen]
    for option in _parts(chosen, "or"):
        for case, assumed in _cases(option, depth + 1):
            yield case, others + assumed


def _inputs(condition: Truth) -> set[int]:
    return {term.index for term in inputs_in([condition])}


def answers(goal: Truth, inputs: Sequence[Term], effort: float) -> Iterator[tuple[Answer, list[Exact] | None]]:
    """A few models to replay; or that there is none; or, where z3 gives up, "unknown"."""
    cases = list(islice(_cases(goal), MOST_CASES + 1)) if _has_roots(goal) else []
    if not 1 < len(cases) <= MOST_CASES:
        yield simple_model(goal, inputs, effort)
        return
    parts = {part.index: part for _, assumed in cases for part in assumed}
    mentioned = {index: _inputs(part) for index, part in parts.items()}
    models = 0
    for case, assumed in cases:
        # With fewer assumptions a case is easier to meet, so "unsat" stands.
        own = _inputs(case)
        if is_impossible(all_of(case, *(part for part in assumed if mentioned[part.index] <= own)), effort):
            continue
        answer, model = simple_model(all_of(case, *assumed), inputs, effort)
        if answer != "unsat":
            yield answer, model
            models += 1
            if answer == "unknown" or models == MOST_MODELS:
                return
    if not models:
        yield "unsat", None
