"""The author's own code that a statement can reach, and the habits in it that no engine could notice while it runs."""

import gc
import os
import sys
import sysconfig
import traceback
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import BuiltinMethodType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType, SimpleNamespace
from typing import Any, TypeGuard

from verify.claims.instructions import could_tell_terms, globals_in, imports_in, names_in

BUILT_IN = (f"{Path(__file__).parents[1]}{os.sep}", sysconfig.get_path("stdlib"), "<frozen")
CACHE = type(cache(len))
CONTAINERS = (dict, list, tuple, set, frozenset, deque, MappingProxyType, SimpleNamespace)
WRAPPERS = (partial, CACHE, property, staticmethod, classmethod, cached_property)
RANDOM_MODULES, RANDOM_NAMES = {"random", "secrets"}, {"urandom", "default_rng", "RandomState"}


def is_library(file: str) -> bool:
    return file.startswith(BUILT_IN) or "site-packages" in file or "dist-packages" in file


def place_of(error: BaseException) -> str:
    """The user's line at which it was raised, as words to follow its message."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = frame.f_globals.get("__file__") or frame.f_code.co_filename  # pickled code forgets its file
        if not is_library(file) and not str(frame.f_globals.get("__name__")).startswith("theorems."):
            return f" (line {line} of {Path(file).name})"
    return ""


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
        self.floats = frozenset(thing for thing in self._reached if isinstance(thing, float))
        self.clear_caches()

    def clear_caches(self) -> None:
        """Results are exact within a claim and may be floats outside it, so neither side may get the other's."""
        for thing in self._reached:
            if type(thing) is CACHE and self._is_own(thing.__wrapped__):
                thing.cache_clear()

    @cached_property
    def inspects_values(self) -> bool:
        """Whether it could tell a term from a number, by asking for its type or by catching what it raises."""
        return any(could_tell_terms(function) for function in self.functions if not _is_generated(function))

    @cached_property
    def is_random(self) -> bool:
        """Whether it names a source of random numbers, or holds a generator or one of its functions."""
        modules = [*map(_module_of, self._reached), *(name for f in self.functions for name in imports_in(f))]
        return any(RANDOM_MODULES.intersection(module.split(".")) for module in modules) or any(
            RANDOM_NAMES & names_in(function) for function in self.functions
        )

    def _is_own_module(self, name: str, file: str | None) -> bool:
        at_home = name.partition(".")[0] == self._package != "verify"
        return at_home or name == "__main__" or bool(file and not is_library(file))

    def _is_own(self, thing: Any) -> TypeGuard[FunctionType]:
        if not isinstance(thing, FunctionType):
            return False
        file = thing.__globals__.get("__file__") or thing.__code__.co_filename  # a library may generate code
        return self._is_own_module(str(thing.__globals__.get("__name__")), file)

    def _is_own_class(self, kind: type) -> bool:
        module = sys.modules.get(kind.__module__)  # a user's file is not kept there
        return module is None or self._is_own_module(module.__name__, vars(module).get("__file__"))

    def _referred_to(self, thing: Any) -> Iterator[Any]:
        """The objects through which using this one can reach more of the author's code."""
        if str(type(thing).__module__).startswith("numba."):  # it compiles bytecode, which has to stay as written
            return
        if isinstance(thing, FunctionType):
            for cell in thing.__closure__ or ():
                with suppress(ValueError):  # an empty cell
                    yield cell.cell_contents
            if self._is_own(thing):
                yield from (thing.__defaults__, thing.__kwdefaults__, thing.__code__, *self._looked_up(thing))
        elif isinstance(thing, CodeType):
            yield thing.co_consts
        elif isinstance(thing, MethodType):
            yield from (thing.__func__, thing.__self__) if self._is_own(thing.__func__) else ()
        elif isinstance(thing, type):
            yield from (vars(base) for base in thing.__mro__ if self._is_own_class(base))
        elif isinstance(thing, CONTAINERS + WRAPPERS) or self._is_own_class(type(thing)):
            yield from (type(thing), *gc.get_referents(thing))
        elif callable(thing):
            yield getattr(thing, "__dict__", None)

    def _looked_up(self, function: FunctionType) -> list[Any]:
        """What its names stand for, among its globals and in the modules that they lead to, as in `scores.rand`."""
        names = names_in(function)
        found: dict[int, Any] = {}
        waiting = [(function.__globals__, globals_in(function)), *((vars(m), names) for m in self._imported(function))]
        while waiting:
            space, wanted = waiting.pop()
            asked_by_string = ("globals" if space is function.__globals__ else "getattr") in names
            by_string = asked_by_string and self._is_own_module(str(space.get("__name__")), space.get("__file__"))
            used = [
                space[name] for name in (space if by_string else wanted) if name in space and name != "__builtins__"
            ]
            waiting += [(vars(each), names) for each in used if isinstance(each, ModuleType) and id(each) not in found]
            found |= {id(thing): thing for thing in used}
        return list(found.values())

    def _imported(self, function: FunctionType) -> Iterator[ModuleType]:
        """The author's modules that it imports as it runs."""
        for name in imports_in(function):
            with suppress(Exception):  # if the claim comes to that import, it fails there
                top = find_spec(name.partition(".")[0])
                if top and self._is_own_module(name, top.origin or next(iter(top.submodule_search_locations or []))):
                    yield import_module(name)


def _is_generated(function: FunctionType) -> bool:
    """As `dataclass` makes them. Its `__eq__` compares classes, which is harmless."""
    return function.__code__.co_qualname.startswith("__create_fn__")


def _module_of(thing: Any) -> str:
    owner = thing.__self__ if isinstance(thing, MethodType | BuiltinMethodType) else thing
    if isinstance(owner, ModuleType):
        return owner.__name__
    return str(getattr(owner, "__module__", "")) if callable(owner) else type(owner).__module__
