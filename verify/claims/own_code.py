"""The author's own code that a statement can reach, and the habits in it that no engine could notice while it runs."""

import dis
import os
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, TypeGuard

BUILT_IN = (f"{Path(__file__).parents[1]}{os.sep}", sysconfig.get_path("stdlib"), "<frozen")
ASKING = {"isinstance", "type", "id", "__class__"}
RANDOM = {"random", "secrets", "urandom"}


def is_library(file: str) -> bool:
    return file.startswith(BUILT_IN) or "site-packages" in file or "dist-packages" in file


class OwnCode:
    """All that the roots refer to, short of libraries. `home` is the author's module, which may be installed too."""

    def __init__(self, roots: Iterable[Any], home: str | None) -> None:
        self._package = (home or "").partition(".")[0]
        reached: dict[int, Any] = {}
        waiting = list(roots)
        while waiting:
            if id(thing := waiting.pop()) not in reached:
                reached[id(thing)] = thing
                waiting += self._referred_to(thing)
        self._reached = list(reached.values())
        self.functions = [thing for thing in self._reached if self._is_own(thing)]

    @cached_property
    def inspects_types(self) -> bool:
        """Whether it asks what kind of object a value is. A term would give the wrong answer."""
        return any(_asks(code) for function in self.functions for code in _with_nested(function.__code__))

    @cached_property
    def is_random(self) -> bool:
        """Whether it names a source of random numbers, or holds a generator or one of its functions."""
        names = {name for function in self.functions for name in _names(function)}
        for thing in self._reached:
            owner = getattr(thing, "__self__", thing) if callable(thing) else thing
            names |= {str(getattr(owner, "__module__", "")) if callable(owner) else type(owner).__module__}
            names |= {owner.__name__} if isinstance(owner, ModuleType) else set()
        return any(RANDOM.intersection(name.split(".")) for name in names)

    def _is_own(self, thing: Any) -> TypeGuard[FunctionType]:
        """A function that is neither a library's nor a method that `dataclass` generated."""
        if not isinstance(thing, FunctionType):
            return False
        file = thing.__code__.co_filename
        if file == "<string>" and thing.__name__.startswith("__"):
            return False
        at_home = str(thing.__globals__.get("__name__")).partition(".")[0] == self._package != "verify"
        return at_home or not (is_library(file) or is_library(thing.__globals__.get("__file__") or ""))

    def _referred_to(self, thing: Any) -> Iterator[Any]:
        """The objects through which using this one can reach more of the author's code."""
        kind: Any = type(thing)
        if isinstance(thing, FunctionType):
            for cell in thing.__closure__ or ():
                with suppress(ValueError):  # an empty cell
                    yield cell.cell_contents
            if self._is_own(thing):
                yield from (thing.__defaults__, thing.__kwdefaults__, *_looked_up(_names(thing), thing.__globals__))
        elif isinstance(thing, partial):
            yield from (thing.func, thing.args, thing.keywords)
        elif isinstance(thing, dict | list | tuple):
            yield from thing.values() if isinstance(thing, dict) else thing
        elif isinstance(thing, MethodType):
            yield from (thing.__func__, thing.__self__) if self._is_own(thing.__func__) else ()
        elif isinstance(thing, type):
            yield from filter(self._is_own, _methods(thing))
        elif callable(thing) or any(map(self._is_own, _methods(kind))):
            yield from (kind, getattr(thing, "__dict__", None))


@lru_cache(maxsize=256)
def _methods(kind: Any) -> list[FunctionType]:
    members = (_plain(member) for base in kind.__mro__ for member in vars(base).values())
    return [member for member in members if isinstance(member, FunctionType)]


def _plain(member: Any) -> Any:
    """The function behind a member of a class."""
    if isinstance(member, staticmethod | classmethod):
        return member.__func__
    if isinstance(member, cached_property):
        return member.func
    return member.fget if isinstance(member, property) else member


def _looked_up(names: set[str], namespace: dict[str, Any]) -> list[Any]:
    """What the names stand for, here and in the modules that they lead to, as in `helpers.scores.rand`."""
    found: dict[int, Any] = {}
    waiting = [namespace]
    while waiting:
        space = waiting.pop()
        new = {id(space[name]): space[name] for name in names if name in space and id(space[name]) not in found}
        waiting += [vars(thing) for thing in new.values() if isinstance(thing, ModuleType)]
        found |= new
    return list(found.values())


def _with_nested(code: CodeType) -> list[CodeType]:
    return [code, *(inner for c in code.co_consts if isinstance(c, CodeType) for inner in _with_nested(c))]


def _names(function: FunctionType) -> set[str]:
    return {name for code in _with_nested(function.__code__) for name in code.co_names}


@lru_cache(maxsize=1024)
def _asks(code: CodeType) -> bool:
    steps = list(dis.get_instructions(code))
    return any(
        step.opname == "MATCH_CLASS"
        or (step.opname in ("LOAD_GLOBAL", "LOAD_ATTR") and step.argval in ASKING)
        or (step.opname == "IS_OP" and not _is_harmless(before))
        for before, step in zip(steps, steps[1:], strict=False)
    )


def _is_harmless(operand: dis.Instruction) -> bool:
    """`is None`, or the test that Python 3.14 itself adds before `tuple(... for ...)`."""
    return (operand.opname, operand.argval) == ("LOAD_CONST", None) or operand.opname == "LOAD_COMMON_CONSTANT"
