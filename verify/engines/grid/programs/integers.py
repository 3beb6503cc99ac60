"""Turn terms over rationals into a straight-line program over integers, each wide enough never to overflow."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import gcd, lcm
from typing import Any, TypeAlias

from verify.engines.grid.programs.margins import with_margins
from verify.logic import Number, where
from verify.logic.graph import Graph, fold, identity, sign_of
from verify.logic.primitives import OPERATIONS
from verify.logic.terms import TRUTH, Sign, Term, Untraceable

Quotient: TypeAlias = tuple[Number, Number]  # a numerator over a positive denominator
UNBOUNDED = 128  # stands for any width past 64 bits


@dataclass(frozen=True)
class Step:
    """`args` are places of earlier steps; for an "input", its column; for a "constant", its value."""

    op: str
    args: tuple[int, ...]
    bits: int  # of the result: 1 for a condition
    working_bits: int  # to which the numbers among the arguments are widened first

    @property
    def operands(self) -> tuple[int, ...]:
        """The places of the steps that it uses."""
        return () if self.op in ("input", "constant") else self.args


@dataclass(frozen=True, eq=False)
class Program:
    steps: tuple[Step, ...]
    results: tuple[int, ...]
    bits: int  # the widest of the steps and the columns


def bits_for(low: int, high: int) -> int:
    return next((bits for bits in (8, 16, 32, 64) if -(2 ** (bits - 1)) <= low and high < 2 ** (bits - 1)), UNBOUNDED)


def program(roots: Sequence[Any], inputs: Sequence[Term], scale: int, largest: int, margins: bool = False) -> Program:
    """The conditions `roots`, where input i is column i divided by `scale`, and no column exceeds `largest`."""
    graph = Graph()
    columns = {term.index: graph.unknown(str(i), sign=term.sign) for i, term in enumerate(inputs)}

    def visit(term: Term, args: list[Any]) -> Any:
        return (columns[term.index], scale) if term.op == "input" else _on_quotients(term, args)

    def constant(value: Any) -> Any:
        return value if isinstance(value, bool) else (value.numerator, value.denominator)

    on_integers = fold(roots, visit, constant)
    return _with_widths(with_margins(on_integers) if margins else on_integers, largest)


def _cheap_to_align(a: Quotient, b: Quotient) -> bool:
    return identity(a[1]) == identity(b[1]) or Term not in (type(a[1]), type(b[1]))


def _aligned(a: Quotient, b: Quotient) -> tuple[Number, Number, Number]:
    """Both numerators over one denominator."""
    if identity(a[1]) == identity(b[1]):
        return a[0], b[0], a[1]
    if _cheap_to_align(a, b):
        common = lcm(int(a[1]), int(b[1]))
        return a[0] * (common // a[1]), b[0] * (common // b[1]), common
    return a[0] * b[1], b[0] * a[1], a[1] * b[1]


def _select(condition: Any, a: Quotient, b: Quotient) -> Quotient:
    if _cheap_to_align(a, b):
        then, otherwise, denominator = _aligned(a, b)
        return where(condition, then, otherwise), denominator
    return where(condition, a[0], b[0]), where(condition, a[1], b[1])


def _extreme(op: str, a: Quotient, b: Quotient) -> Quotient:
    first, second, denominator = _aligned(a, b)
    if _cheap_to_align(a, b):
        return OPERATIONS[op](first, second), denominator
    return _select(first <= second if op == "min" else second <= first, a, b)


def _divide(a: Quotient, b: Quotient) -> Quotient:
    shared = 1 if Term in (type(a[1]), type(b[1])) else gcd(int(a[1]), int(b[1]))
    top, bottom = (a[0] * b[1], b[0] * a[1]) if shared == 1 else (a[0] * (b[1] // shared), b[0] * (a[1] // shared))
    if sign_of(bottom) == Sign.POSITIVE:
        return top, bottom
    return where(bottom < 0, -top, top), abs(bottom)


def _on_quotients(term: Term, args: list[Any]) -> Any:
    op = term.op
    if op in ("add", "sub"):
        first, second, denominator = _aligned(*args)
        return OPERATIONS[op](first, second), denominator
    if op in ("le", "lt", "eq"):
        return OPERATIONS[op](*_aligned(*args)[:2])
    if op in ("min", "max"):
        return reduce(lambda a, b: _extreme(op, a, b), args)
    if op == "mul":
        return args[0][0] * args[1][0], args[0][1] * args[1][1]
    if op == "div":
        return _divide(*args)
    if op == "root":
        raise Untraceable("a root, which integers cannot hold")
    return OPERATIONS[op](*args) if term.sort == TRUTH else _select(*args)


def _interval(op: str, args: list[tuple[int, int]]) -> tuple[int, int]:
    lows, highs = zip(*args, strict=True)
    if op == "add":
        return sum(lows), sum(highs)
    if op == "sub":
        return lows[0] - highs[1], highs[0] - lows[1]
    if op == "mul":
        corners = [a * b for a in args[0] for b in args[1]]
        return min(corners), max(corners)
    if op == "where":
        return min(lows[1:]), max(highs[1:])
    return (min(lows), min(highs)) if op == "min" else (max(lows), max(highs))


def _with_widths(roots: list[Any], largest: int) -> Program:
    steps: list[Step] = []
    intervals: list[tuple[int, int]] = []
    constants: dict[tuple[type, int], int] = {}

    def emit(op: str, args: Sequence[int], interval: tuple[int, int] | None, widest_argument: int = 1) -> int:
        working_bits = max(widest_argument, bits_for(*interval) if interval else 1)
        steps.append(Step(op, tuple(args), working_bits if interval else 1, working_bits))
        intervals.append(interval or (0, 1))
        return len(steps) - 1

    def constant(value: Any) -> int:
        key = bool if isinstance(value, bool) else int, int(value)
        if key not in constants:
            constants[key] = emit("constant", [key[1]], None if key[0] is bool else (key[1], key[1]))
        return constants[key]

    def operation(term: Term, args: Sequence[int]) -> int:
        interval = None if term.sort == TRUTH else _interval(term.op, [intervals[arg] for arg in args])
        return emit(term.op, args, interval, max(steps[arg].bits for arg in args))

    def visit(term: Term, args: list[Any]) -> int:
        if term.op == "input":
            return emit("input", [int(args[0])], (0, largest))
        if term.op in ("min", "max", "and", "or"):
            return reduce(lambda a, b: operation(term, [a, b]), args)
        return operation(term, args)

    results = fold(roots, visit, constant)
    return Program(tuple(steps), tuple(results), max([bits_for(0, largest), *(step.working_bits for step in steps)]))
