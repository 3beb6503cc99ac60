"""The results of several paths through the same code, made into as few values as their kinds allow."""

from collections.abc import Sequence
from numbers import Rational
from typing import Any, TypeAlias

from verify.logic.graph import sort_of
from verify.logic.numbers import Truth
from verify.logic.primitives import any_of, where
from verify.logic.terms import NUMBER, TRUTH, Term

Outcome: TypeAlias = tuple[Truth, Any]  # in a list of these, the first whose condition holds is the one that counts
APART = object()


def scalar_sort(value: Any) -> str | None:
    """The sort of a number, a truth or an abstract point. None for anything that a term cannot be."""
    if type(value) is Term or type(value) is bool:
        return sort_of(value)
    return NUMBER if isinstance(value, Rational) else None


def _equal_constants(a: Any, b: Any) -> bool:
    return a is b or (type(a) is type(b) and isinstance(a, Rational | str | range | float) and a == b)


def joined(condition: Term, a: Any, b: Any) -> Any:
    """One value that is a where the condition holds and b elsewhere, or APART."""
    if _equal_constants(a, b):
        return a
    if sort := scalar_sort(a):
        return where(condition, a, b) if sort == scalar_sort(b) else APART
    if type(a) is tuple is type(b) and len(a) == len(b):
        items = tuple(joined(condition, *both) for both in zip(a, b, strict=True))
        return APART if any(item is APART for item in items) else items
    return a.joined_with(condition, b) if hasattr(type(a), "joined_with") else APART


def merged(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The same outcomes, with neighbours made one wherever that can be done."""
    runs: list[tuple[list[Truth], Any]] = []
    for condition, value in outcomes:
        if runs and _equal_constants(runs[-1][1], value):
            runs[-1][0].append(condition)  # one flat `or`, however many early returns there were
        elif condition is not False:
            runs.append(([condition], value))
    later: list[Outcome] = []
    for conditions, value in reversed(runs):
        condition = any_of(conditions)
        if condition is True:
            later = [(True, value)]
        elif later and (both := joined(condition, value, later[0][1])) is not APART:
            later[0] = (True if len(later) == 1 else any_of(condition, later[0][0])), both
        else:
            later.insert(0, (condition, value))
    return later


def is_condition(value: Any) -> bool:
    return scalar_sort(value) == TRUTH
