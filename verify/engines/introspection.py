"""Find code that asks what kind of object a value is. A term cannot notice that, and would give the wrong answer."""

import dis
import os
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeGuard

from verify.claims.statement import Statement

ASKING = {"isinstance", "type", "id", "__class__"}
LIBRARIES = (f"{Path(__file__).parents[1]}{os.sep}", *(sysconfig.get_path(name) for name in ("stdlib", "purelib")))


def _is_authors(thing: Any) -> TypeGuard[FunctionType]:
    """A function that is neither a library's nor a method that `dataclass` generated."""
    if not isinstance(thing, FunctionType):
        return False
    file = thing.__code__.co_filename
    return not file.startswith((*LIBRARIES, "<frozen")) and not (file == "<string>" and thing.__name__.startswith("__"))


def _asks(code: CodeType) -> bool:
    steps = list(dis.get_instructions(code))
    return any(
        step.opname == "MATCH_CLASS"
        or (step.opname in ("LOAD_GLOBAL", "LOAD_ATTR") and step.argval in ASKING)
        or (step.opname == "IS_OP" and (before.opname, before.argval) != ("LOAD_CONST", None))
        for before, step in zip(steps, steps[1:], strict=False)
    )


def _with_nested(code: CodeType) -> list[CodeType]:
    return [code, *(inner for c in code.co_consts if isinstance(c, CodeType) for inner in _with_nested(c))]


def _referred_to(thing: Any) -> Iterator[Any]:
    """The objects through which calling this one can reach more of the author's code."""
    if isinstance(thing, FunctionType):
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # an empty cell
                yield cell.cell_contents
        if _is_authors(thing):
            names = {name for code in _with_nested(thing.__code__) for name in code.co_names}
            used = [thing.__globals__[name] for name in names if name in thing.__globals__]
            modules = [vars(module) for module in used if isinstance(module, ModuleType)]
            yield from (*used, *(thing.__defaults__ or ()), *(m[name] for m in modules for name in names if name in m))
    elif isinstance(thing, partial):
        yield from (thing.func, *thing.args, *thing.keywords.values())
    elif isinstance(thing, dict | list | tuple):
        yield from thing.values() if isinstance(thing, dict) else thing
    elif callable(thing) or isinstance(thing, Statement | staticmethod):
        yield from (type(thing), *getattr(thing, "__dict__", {}).values())


@lru_cache(maxsize=64)
def inspects_types(statement: Statement) -> bool:
    seen: dict[int, Any] = {}
    waiting = [statement.conclusion, statement.hypotheses, statement.derived, statement.candidate, statement.method]
    while waiting:
        if id(thing := waiting.pop()) in seen:
            continue
        seen[id(thing)] = thing
        if _is_authors(thing) and any(map(_asks, _with_nested(thing.__code__))):
            return True
        waiting += _referred_to(thing)
    return False
