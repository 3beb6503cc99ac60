"""A function whose source Python did not keep, as on standard input, runs as it is if nothing in it could round."""

import dis
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from math import isfinite
from types import CodeType
from typing import Any

from verify.source.hooks.calls import ONLY_READ
from verify.source.locating import Refused, nested

# The beginnings of the names of the instructions that neither change an object nor ask what it is.
STRAIGHT = (
    "BINARY_", "BUILD_", "CALL", "COMPARE_OP", "CONTAINS_OP", "COPY", "DICT_MERGE", "END_FOR", "EXTENDED_ARG",
    "FOR_ITER", "GET_ITER", "JUMP", "KW_NAMES", "LIST_", "LOAD_", "MAKE_", "MAP_ADD", "NOP", "NOT_TAKEN", "POP_",
    "PRECALL", "PUSH_NULL", "RERAISE", "RESUME", "RETURN_", "SET_", "STORE_DEREF", "STORE_FAST", "SWAP", "TO_BOOL",
    "UNARY_", "UNPACK_", "YIELD_VALUE",
)  # fmt: skip
CHANGING = {name for kind in (list, dict, set, deque) for name in dir(kind)} - ONLY_READ


def _holds_float(constant: Any) -> bool:
    if isinstance(constant, tuple | frozenset):
        return any(map(_holds_float, constant))
    return isinstance(constant, complex) or (isinstance(constant, float) and isfinite(constant))


def _slips(code: CodeType) -> Iterator[str]:
    for before, step in pairwise(dis.get_instructions(code)):
        sign = step.argrepr.removesuffix("=") if step.opname == "BINARY_OP" else ""
        whole = before.opname.startswith("LOAD_") and type(before.argval) is int and before.argval >= 0
        if sign == "/" or (sign == "**" and not whole):
            yield f"its `{sign}` could round"
        is_nonlocal = step.opname == "STORE_DEREF" and step.argval in code.co_freevars
        if is_nonlocal or step.opname in ("STORE_GLOBAL", "DELETE_GLOBAL", "PUSH_EXC_INFO"):
            yield "its `try`, `with`, `global` or `nonlocal` cannot be followed"
    if any(map(_holds_float, code.co_consts)):
        yield "its floats may be rounded"


def check_without_source(function: CodeType) -> None:
    for slip in (slip for code in nested(function) for slip in _slips(code)):
        raise Refused(
            f"Python kept no source for {function.co_name}, so {slip}: save it in a file, or use `ratio` and `exact`"
        )


def is_straight(function: CodeType) -> bool:
    """Whether it changes nothing and cannot tell a term from a number, so that it traces until it branches on one."""
    steps = [step for code in nested(function) for step in dis.get_instructions(code)]
    in_place = any(step.opname == "BINARY_OP" and step.argrepr.endswith("=") for step in steps)
    attributes = {step.argval for step in steps if step.opname in ("LOAD_ATTR", "LOAD_METHOD")}
    return all(step.opname.startswith(STRAIGHT) for step in steps) and not in_place and not attributes & CHANGING
