"""A definition as a SymPy formula in a small parameter ε: its graph, with every comparison settled for all small ε."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from verify.logic.graph import Graph, fold
from verify.logic.numbers import Number, is_truth
from verify.logic.primitives import OPERATIONS
from verify.logic.terms import Term


def formulas(compute: Callable[[Number], Sequence[Number]], eps: Any, below: Number) -> list[Any]:
    """`compute(ε)` in the SymPy symbol `eps`, exact for all 0 < ε < below.

    Raises ValueError unless SymPy shows that each comparison comes out the same way on that whole interval.
    """
    import sympy

    t = sympy.Dummy(positive=True)

    @cache
    def sign(difference: Any) -> int:
        value = sympy.factor(difference.subs(eps, sympy.Rational(below) / (1 + t)))  # t > 0 sweeps the interval
        if not (value.is_positive or value.is_negative or value.is_zero):
            raise ValueError(f"{difference} is not known to keep its sign for 0 < {eps} < {below}")
        return int(sympy.sign(value))

    def meaning(term: Term, args: list[Any]) -> Any:
        if term.op == "input":
            return eps
        if term.op in ("le", "lt", "eq"):
            return OPERATIONS[term.op](sign(args[0] - args[1]), 0)
        if term.op in ("min", "max"):
            best, *others = args
            for other in others:
                best = other if sign(other - best) == (1 if term.op == "max" else -1) else best
            return best
        if term.op == "div" and sign(args[1]) == 0:
            raise ZeroDivisionError("division by zero")
        if term.op == "root":
            if sign(args[0]) < 0:
                raise ValueError(f"{args[0]} is negative, and has no root")
            return sympy.root(*args)
        return OPERATIONS[term.op](*args)

    def constant(value: Any) -> Any:
        return value if is_truth(value) else sympy.Rational(value.numerator, value.denominator)

    return [sympy.factor(value) for value in fold(compute(Graph().unknown("eps")), meaning, constant)]
