"""Turn many comparisons of integers into one: all of a ≤ b, a ≤ c, d < e hold when min(min(b, c) − a, e − d − 1) ≥ 0.

A processor compares vectors more slowly than it subtracts them, and in a conjunction each comparison waits its turn.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from verify.logic import all_of, minimum
from verify.logic.graph import identity, reachable
from verify.logic.operations import OPERATIONS
from verify.logic.terms import Term

FEWEST_COMPARISONS = 4


def _least_margin(comparisons: list[tuple[Any, ...]]) -> Any:
    bounds: dict[Any, tuple[str, Any, list[Any]]] = {}
    for op, low, high in comparisons:
        bounds.setdefault((op, identity(low)), (op, low, []))[2].append(high)
    return minimum(minimum(highs) - low - int(op == "lt") for op, low, highs in bounds.values())


def with_margins(roots: Sequence[Any]) -> list[Any]:
    """The same conditions, provided that every number in them is an integer."""
    terms = reachable(roots)
    uses = Counter(identity(arg) for args in (roots, *(term.args for term in terms)) for arg in args)
    in_conjunctions = {identity(arg) for term in terms if term.op == "and" for arg in term.args}
    rewritten: dict[int, Any] = {}
    waiting: dict[int, list[Term]] = {}  # the parts of a conjunction that only one other conjunction uses

    def new(values: Sequence[Any]) -> Iterator[Any]:
        return (rewritten[value.index] if type(value) is Term else value for value in values)

    def conjunction(parts: list[Term]) -> Any:
        merged = {part.index: part for part in parts if part.op in ("le", "lt") and uses[part.index] == 1}
        if len(merged) < FEWEST_COMPARISONS:
            return all_of(new(parts))
        margin = _least_margin([(part.op, *new(part.args)) for part in merged.values()])
        return all_of(margin >= 0, *new([part for part in parts if part.index not in merged]))

    for term in terms:
        if term.op != "and":
            rewritten[term.index] = term if term.op == "input" else OPERATIONS[term.op](*new(term.args))
            continue
        parts = [part for arg in term.args for part in waiting.pop(arg.index, [arg])]
        if uses[term.index] == 1 and term.index in in_conjunctions:
            waiting[term.index] = parts
        else:
            rewritten[term.index] = conjunction(parts)
    return list(new(roots))
