"""Pull a positive factor out of min, max, sums and comparisons, so that scaling leaves nothing non-linear to solve.

A root keeps the order of its radicands, so it is pulled out of min, max and comparisons too.
"""

from collections.abc import Callable, Sequence
from typing import Any

from verify.logic import Number, Truth
from verify.logic.graph import MOST_BITS, fold, identity, is_constant, sign_of, sort_of
from verify.logic.operations import OPERATIONS
from verify.logic.terms import NUMBER, TRUTH, Sign, Term


def _is_scalar(value: Any) -> bool:
    """A positive variable that is a number by itself, and not an entry of something."""
    return type(value) is Term and value.op == "input" and value.sign == Sign.POSITIVE and value.args[0].isidentifier()


def _is_positive_constant(value: Any) -> bool:
    return type(value) not in (Term, bool) and value > 0


def _root(term: Term, factor: Number, rest: Number) -> tuple[Number, Number]:
    """The root of a product is the product of the roots."""
    root, degree = term.graph.root, term.args[1]
    if type(factor) is not Term:
        return 1, root(factor * rest, degree)
    return root(factor, degree), 1 if is_constant(rest, 1) else root(rest, degree)


def _radicands(values: Sequence[Number]) -> tuple[list[Number], int] | None:
    """Non-negative numbers of which these are the roots, and the one degree; if they are written so."""
    terms = [value for value in values if type(value) is Term]
    if not terms or not all(t.op == "root" and sign_of(t.args[0]) and t.args[1] == terms[0].args[1] for t in terms):
        return None
    degree, constants = terms[0].args[1], [value for value in values if type(value) is not Term]
    if any(c < 0 or max(c.numerator, c.denominator).bit_length() * degree > MOST_BITS for c in constants):
        return None
    return [value.args[0] if type(value) is Term else value**degree for value in values], degree


def _visit(term: Term, args: list[Any]) -> tuple[Number, Any]:
    """The term as a positive factor times the rest. A condition has the factor 1."""
    factors, rests = zip(*args, strict=True)
    if term.op == "mul":
        return factors[0] * factors[1], rests[0] * rests[1]
    if term.op == "root":
        return _root(term, *args[0])
    operation = OPERATIONS[term.op]
    numbers = [both for arg, both in zip(term.args, args, strict=True) if sort_of(arg) == NUMBER]
    shared = {identity(factor): factor for factor, rest in numbers if not is_constant(rest, 0)}
    if len(shared) > 1 or operation.scaling not in (0, 1):
        factor, rests = 1, tuple(rest if is_constant(factor, 1) else factor * rest for factor, rest in args)
    else:
        factor = next(iter(shared.values()), 1)
    factor = factor if operation.scaling and term.sort == NUMBER else 1
    if operation.undefined and Term in map(type, rests):  # here it is known to be defined
        return factor, term.graph.node(term.op, rests, term.sort)
    if operation.ordinal and len(numbers) == len(args) and (shared_root := _radicands(rests)):
        radicands, degree = shared_root
        inside = operation(*radicands)
        return factor, inside if term.sort == TRUTH else term.graph.root(inside, degree)
    return factor, operation(*rests)


def _pulled_out(condition: Truth, is_factor: Callable[[Any], bool]) -> Truth:
    def leaf(value: Any) -> tuple[Number, Any]:
        return (value, 1) if is_factor(value) else (1, value)

    return fold([condition], _visit, constant=leaf, unknown=leaf)[0][1]


def factored(condition: Truth) -> Truth:
    """An equivalent condition."""
    return _pulled_out(_pulled_out(condition, _is_scalar), _is_positive_constant)
