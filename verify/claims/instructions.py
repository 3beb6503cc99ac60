"""What the bytecode of one function says: its names, its imports, and its tests that a term cannot follow."""

import dis
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.util import resolve_name
from itertools import pairwise
from types import CodeType, FunctionType

ASKING = {"isinstance", "type", "id", "__class__", "hasattr", "getattr", "suppress"}
SAFE_TO_CATCH = {"FileNotFoundError", "ImportError", "KeyError", "StopIteration", "ZeroDivisionError"}


def _with_nested(code: CodeType) -> list[CodeType]:
    return [code, *(inner for c in code.co_consts if isinstance(c, CodeType) for inner in _with_nested(c))]


def names_in(function: FunctionType) -> set[str]:
    return {name for code in _with_nested(function.__code__) for name in code.co_names}


def globals_in(function: FunctionType) -> set[str]:
    steps = (step for code in _with_nested(function.__code__) for step in _steps(code))
    return {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}


@lru_cache(maxsize=1024)
def _steps(code: CodeType) -> list[dis.Instruction]:
    return [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]


def imports_in(function: FunctionType) -> Iterator[str]:
    """The full names in its import statements. After `from a import b`, a.b may or may not be a module."""
    for steps in map(_steps, _with_nested(function.__code__)):
        for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                with suppress(ImportError):
                    name = resolve_name("." * level.argval + step.argval, function.__globals__.get("__package__"))
                    yield from (name, *(f"{name}.{member}" for member in members.argval or ()))


def could_tell_terms(function: FunctionType) -> bool:
    """Whether it asks for the type of a value, or catches what a term raises where a number would not."""
    return any(
        step.opname == "MATCH_CLASS"
        or (step.opname in ("LOAD_GLOBAL", "LOAD_ATTR", "LOAD_METHOD") and step.argval in ASKING)
        or (step.opname == "IS_OP" and not _is_none(before))
        or (step.opname in ("CHECK_EXC_MATCH", "CHECK_EG_MATCH") and before.argval not in SAFE_TO_CATCH)
        or (before.opname, step.opname) == ("PUSH_EXC_INFO", "POP_TOP")  # a bare `except`
        for code in _with_nested(function.__code__)
        for before, step in pairwise(_steps(code))
    )


def _is_none(operand: dis.Instruction) -> bool:
    """`is None`, or the test that Python 3.14 itself adds before `tuple(... for ...)`."""
    return (operand.opname, operand.argval) == ("LOAD_CONST", None) or operand.opname == "LOAD_COMMON_CONSTANT"
