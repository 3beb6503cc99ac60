"""Ask z3 for a model, and make it one that a person can check: small integers, or else simple fractions."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from verify.kernel import smt
from verify.logic import Exact, Truth, exact
from verify.logic.graph import reachable
from verify.logic.terms import Sign, Term

Z3_WORK = 4_000_000  # z3's own units, for one query at effort 1: a second or two
SMALL = (1, 2, 3, 4, 6, 9, 20)  # bounds tried for a model in integers


def simple_model(goal: Truth, inputs: Sequence[Term], effort: float) -> tuple[smt.Answer, list[Exact] | None]:
    """Whether the goal can be true; and if so, values for the inputs. They are yet to be replayed."""
    if goal is False:
        return "unsat", None
    text = smt.script([goal])
    query = smt.Query(text, Z3_WORK * effort)
    if (answer := query.answer()) != "sat":
        return answer, None
    mentioned = {term.index for term in reachable([goal])}
    free = [term for term in inputs if term.index in mentioned]
    model = _in_integers(text, free, effort) or _in_fractions(text, free, query, effort)
    return "sat", [exact(model.get(term.index, 1)) for term in inputs]


def _model(text: str, free: Sequence[Term], effort: float) -> dict[int, Fraction] | None:
    query = smt.Query(text, Z3_WORK * min(effort, 1) / 4)
    return {term.index: query.value(term) for term in free} if query.answer() == "sat" else None


def _equals(term: Term, value: Fraction | int) -> str:
    return f"(= {smt.name_of(term)} {smt.literal(value)})"


def _in_integers(text: str, free: Sequence[Term], effort: float) -> dict[int, Fraction] | None:
    for bound in SMALL:
        choices = [[_equals(term, value) for value in range(term.sign == Sign.POSITIVE, bound + 1)] for term in free]
        if model := _model(text + "".join(f"(assert (or false {' '.join(c)}))" for c in choices), free, effort):
            return model
    return None


def _simpler_than(value: Fraction) -> Iterator[Fraction]:
    near = [Fraction(round(value, digits)) for digits in (-3, -2, -1)]
    near += [Fraction(value.__floor__()), Fraction(value.__ceil__())]
    near += [value.limit_denominator(most) for most in (2, 4, 10, 100, 1000, 10**6, 10**12)]
    yield from dict.fromkeys([Fraction(1), Fraction(2), Fraction(3), Fraction(1, 2), *near, value])


def _in_fractions(text: str, free: Sequence[Term], query: smt.Query, effort: float) -> dict[int, Fraction]:
    """Fix the coordinates one by one, each at the simplest value that leaves a model."""
    model = {term.index: query.value(term) for term in free}
    for term in free:
        for value in _simpler_than(model[term.index]):
            fixed = f"{text}(assert {_equals(term, value)})"
            if simpler := _model(fixed, free, effort):
                text, model = fixed, simpler
                break
    return model
