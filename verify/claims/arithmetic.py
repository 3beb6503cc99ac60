"""Exact arithmetic in the author's own code.

The suite's numbers are exact, but `len(a) / len(b)` meets none of them, and Python would round it. While a claim
runs, its functions get bytecode in which such arithmetic is exact, and a call that returns a rounded float raises.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import isfinite
from numbers import Integral, Rational
from threading import RLock
from types import CodeType
from typing import Any

from verify.claims.own_code import OwnCode
from verify.logic.numbers import Inexact, exact, floats_in_reach

OPERATORS = {
    "ADD": "add",
    "SUBTRACT": "sub",
    "MULTIPLY": "mul",
    "TRUE_DIVIDE": "truediv",
    "FLOOR_DIVIDE": "floordiv",
    "REMAINDER": "mod",
    "POWER": "pow",
}
# After these, a value that is new to the author's code is on top of the stack: a result, or a caught exception.
ARRIVALS = ("PUSH_EXC_INFO", "CALL", "CALL_KW", "CALL_FUNCTION_EX")

_swapping = RLock()
_caught: list[Inexact] = []


def call_exactly(own: OwnCode, function: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    """`function(**arguments)`, with that code exact for as long as it runs."""
    if not own.functions:
        return function(**arguments)
    with _swapping:
        written = [(each, each.__code__) for each in own.functions]
        token = floats_in_reach.set(own.floats)
        try:
            for each, code in written:
                each.__code__ = _exact_code(code)
            result = function(**arguments)
            if _caught:  # the author's `except` took a refusal of ours for an error of Python's
                raise _caught[0]
            return result
        finally:
            floats_in_reach.reset(token)
            _caught.clear()
            for each, code in written:
                each.__code__ = code


# Bytecode reaches these as `guard + value`, which unlike a call is written the same way in every Python.


class _Unrounded:
    def __add__(self, value: Any) -> Any:
        kind = type(value)
        if kind is float or ((kind is list or kind is tuple) and float in map(type, value)):
            _refuse_rounded([value] if kind is float else value)
        elif kind.__module__ == "numpy" and hasattr(value, "ravel") and value.dtype.kind == "f":
            _refuse_rounded(value.ravel().tolist())
        elif kind is Inexact:
            _caught.append(value)
        return value


def _refuse_rounded(values: Sequence[Any]) -> None:
    for value in values:
        if type(value) is float and isfinite(value):
            exact(value)


_unrounded = _Unrounded()


class _Operator:
    def __init__(self, name: str) -> None:
        self.apply = getattr(operator, name)

    def __add__(self, operands: tuple[Any, Any]) -> Any:
        result = self.apply(*operands)
        if isinstance(result, float) and all(map(_is_finite_number, operands)):
            return self.apply(*map(exact, operands))
        if type(result).__module__ != "numpy":
            return result
        if all(isinstance(value, Integral) for value in (result, *operands)):  # NumPy's integers wrap around
            return result if int(result) == (whole := self.apply(*map(int, operands))) else whole
        return _unrounded + result


class _Comparable:
    """Gives the two sides back, in the order in which unpacking leaves them as they were."""

    def __add__(self, sides: tuple[Any, Any]) -> tuple[Any, Any]:
        a, b = sides
        if (isinstance(a, float) or isinstance(b, float)) and all(map(_is_finite_number, sides)):
            return exact(b), exact(a)
        return b, a


def _is_finite_number(value: Any) -> bool:
    return isinstance(value, Rational) or (isinstance(value, float) and isfinite(value))


@lru_cache(maxsize=4096)
def _exact_code(code: CodeType) -> CodeType:
    from bytecode import BinaryOp, Bytecode, Instr
    from bytecode.instr import InstrLocation

    def guarded(step: Any) -> Iterator[Any]:
        def through(guard: Any) -> list[Any]:
            parts = ("LOAD_CONST", guard), ("SWAP", 2), ("BINARY_OP", BinaryOp.ADD)
            return [Instr(name, argument, location=step.location) for name, argument in parts]

        name = step.name if isinstance(step, Instr) else None
        if name and step.location:  # `bytecode` garbles columns past 127, and a garbled table can crash Python
            step.location = InstrLocation(step.location.lineno, step.location.lineno, None, None)
        if name == "BINARY_OP" and (sign := step.arg.name.removeprefix("INPLACE_")) in OPERATORS:
            yield Instr("BUILD_TUPLE", 2, location=step.location)
            yield from through(_Operator("i" * (sign != step.arg.name) + OPERATORS[sign]))
        elif name == "COMPARE_OP":
            yield Instr("BUILD_TUPLE", 2, location=step.location)
            yield from [*through(_Comparable()), Instr("UNPACK_SEQUENCE", 2, location=step.location), step]
        elif name == "LOAD_CONST" and isinstance(step.arg, CodeType):
            step.arg = _exact_code(step.arg)
            yield step
        else:
            yield from [step, *through(_unrounded)] if name in ARRIVALS else [step]

    if any(isinstance(constant, _Unrounded | _Operator | _Comparable) for constant in code.co_consts):
        return code  # already exact, as for a claim within a claim
    steps = Bytecode.from_code(code)
    steps[:] = [new for step in steps for new in guarded(step)]
    return steps.to_code()
