"""Pull a positive factor out of min, max, sums and comparisons, so that scaling leaves nothing non-linear to solve."""

from typing import Any

from verify.logic import Number, Truth, ratio
from verify.logic.graph import fold, identity, is_constant
from verify.logic.primitives import OPERATIONS
from verify.logic.terms import NUMBER, TRUTH, Sign, Term


def _is_factor(term: Term) -> bool:
    """A positive variable that is a number by itself, and not an entry of something."""
    return term.op == "input" and term.sign == Sign.POSITIVE and term.args[0].isidentifier()


def _visit(term: Term, args: list[Any]) -> tuple[Number, Any]:
    """The term as a positive factor times the rest. A condition has the factor 1."""
    if term.op == "input":
        return (term, 1) if _is_factor(term) else (1, term)
    factors, rests = zip(*args, strict=True)
    if term.op == "mul" and type(rests[0]) is not Term and rests[0] > 0:
        return factors[0] * rests[0] * factors[1], rests[1]
    if term.op == "mul":
        return factors[0] * factors[1], rests[0] * rests[1]
    numbers = args[1:] if term.op == "where" else args
    shared = {identity(factor): factor for factor, rest in numbers if not is_constant(rest, 0)}
    if len(shared) > 1:
        factor, rests = 1, tuple(rest if is_constant(factor, 1) else factor * rest for factor, rest in args)
    else:
        factor = next(iter(shared.values()), 1)
    if term.op == "div":  # the divisor is known not to be zero
        return 1, term.graph.node("div", rests, NUMBER) if Term in map(type, rests) else ratio(*rests)
    return 1 if term.sort == TRUTH else factor, OPERATIONS[term.op](*rests)


def factored(condition: Truth) -> Truth:
    """An equivalent condition."""
    return fold([condition], _visit, constant=lambda value: (1, value))[0][1]
