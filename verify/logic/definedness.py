"""Where a term is free of division by zero, as a term: so that no engine needs to know about UNDEFINED."""

from collections.abc import Sequence
from typing import Any

from verify.logic.graph import fold, is_partial
from verify.logic.numbers import UNDEFINED, Truth
from verify.logic.operations import OPERATIONS
from verify.logic.primitives import all_of, any_of, iff, negate, where
from verify.logic.terms import Term


def made_total(roots: Sequence[Any]) -> list[tuple[Any, Truth]]:
    """For each root, a term that never divides by zero, and the condition under which the two agree."""
    if not any(map(is_partial, roots)):
        return [_as_it_is(root) for root in roots]
    return fold(roots, _visit, constant=_as_it_is)


def _as_it_is(value: Any) -> tuple[Any, Truth]:
    return (False, False) if value is UNDEFINED else (value, True)


def _visit(term: Term, args: list[Any]) -> tuple[Any, Truth]:
    if not term.partial:
        return term, True
    values, defined = zip(*args, strict=True)
    operation = OPERATIONS[term.op]
    if operation.undefined:
        undefined = operation.undefined(*values)
        safe = term.graph.node(term.op, [*values[:-1], where(undefined, 1, values[-1])], term.sort)
        return safe, all_of(*defined, negate(undefined))
    value = operation(*values)
    if term.op == "where":
        return value, all_of(defined[0], where(values[0], defined[1], defined[2]))
    if term.op in ("and", "or"):
        decided = any_of(all_of(known, iff(part, term.op == "or")) for part, known in args)
        return value, any_of(all_of(defined), decided)
    return value, all_of(defined)
