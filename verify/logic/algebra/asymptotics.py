"""A definition as a SymPy formula in a small parameter ε: its graph, with every comparison settled for all small ε."""

from collections.abc import Callable, Sequence
from functools import cache, cmp_to_key
from typing import Any

from verify.logic.definedness import made_total
from verify.logic.graph import Graph, fold
from verify.logic.numbers import Number, is_truth
from verify.logic.operations import OPERATIONS, in_library
from verify.logic.primitives import all_of
from verify.logic.terms import TRUTH, Term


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

    def compare(a: Any, b: Any) -> int:
        return sign(a - b)

    def meaning(term: Term, args: list[Any]) -> Any:
        operation = OPERATIONS[term.op]
        if operation.ordinal:
            result = operation(*(arg if is_truth(arg) else cmp_to_key(compare)(arg) for arg in args))
            return result if term.sort == TRUTH else result.obj
        if operation.sympy is None:
            raise ValueError(f"{term.op} has no SymPy form")
        return in_library(sympy, operation.sympy)(*args)

    def constant(value: Any) -> Any:
        return value if is_truth(value) else sympy.Rational(value.numerator, value.denominator)

    def settled(roots: Sequence[Any]) -> list[Any]:
        return fold(roots, meaning, constant, unknown=lambda _: eps)

    graph = Graph()
    results = made_total(compute(graph.unknown("eps")))
    if not all(settled([defined for _, defined in results])):
        raise ZeroDivisionError("division by zero")
    if not all(settled([all_of(both) for both in made_total(graph.needed)])):
        raise ValueError(f"it raises for 0 < {eps} < {below}, as at the root of a negative number")
    return [sympy.factor(value) for value in settled([value for value, _ in results])]
