"""Live values in words, and the names under which a reading refers to them. None of the author's code is run."""

import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import partial
from inspect import isroutine
from itertools import islice
from numbers import Number
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any

from verify.claims.methods import Method
from verify.claims.reading.phrases import MEANINGS, RESERVED, clipped
from verify.logic import Exact
from verify.logic.irrational import Irrational
from verify.source.constants import as_meant, spellings_of_defaults, spellings_of_name
from verify.source.copying import CACHE
from verify.source.locating import Refused, is_library, looked_up
from verify.spaces.space import Space

KNOWN_AS = {"io": "builtins", "_io": "builtins", "posix": "os", "nt": "os"}
KNOWN_AS |= dict.fromkeys(("genericpath", "ntpath", "posixpath"), "os.path")
LONGEST_VALUE, MOST_ITEMS, DEEPEST = 200, 2000, 6


def value_of(function: FunctionType, name: str) -> Any:
    """A default argument, closure value or global. Raises KeyError if there is none."""
    code = function.__code__
    last_first = zip(code.co_varnames[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1], strict=False)
    defaults = dict(last_first) | (function.__kwdefaults__ or {})
    value = defaults[name] if name in defaults else looked_up(function, name)
    if type(value) not in (float, Fraction, Exact, list, tuple, set, frozenset, dict):
        return value
    try:
        found = spellings_of_defaults(function) if name in defaults else spellings_of_name(function, name, value)
        return as_meant(value, found, name)
    except (Refused, RecursionError):  # the verdict says so
        return value


def unwrapped(value: Any) -> Any:
    """Without the wrappers that change no result: a cache, `@definition`, a Method, and the atlas's check of kinds."""
    home = value.__globals__.get("__name__") if isinstance(value, FunctionType) else None
    if isinstance(value, CACHE) or home == "verify.logic.definitions":
        return unwrapped(value.__wrapped__) if hasattr(value, "__wrapped__") else value
    if isinstance(value, partial) and origin(value.func) == "verify._checked":
        return unwrapped(value.args[0])
    return unwrapped(value.function) if isinstance(value, Method) else value


def is_own(value: Any) -> bool:
    """Whether a function or class is the author's or the catalogue's."""
    if isinstance(value, FunctionType):
        module, file = (
            value.__globals__.get("__name__"),
            value.__globals__.get("__file__") or value.__code__.co_filename,
        )
    elif isinstance(value, type):
        module = value.__module__
        file = getattr(sys.modules.get(module), "__file__", None) or "<frozen" * (module in sys.builtin_module_names)
    else:
        return False
    return str(module).startswith("theorems.") or not is_library(file)


def _is_bound(value: Any) -> bool:
    is_method = isinstance(value, MethodType | BuiltinMethodType)
    return is_method and not isinstance(value.__self__, ModuleType | None)


def origin(value: Any) -> str:
    """The package and name of a library's function or class, as in "math.sqrt". Otherwise nothing."""
    if not (isroutine(value) or isinstance(value, type)) or _is_bound(value) or is_own(value):
        return ""
    package = str(getattr(value, "__module__", "")).partition(".")[0]
    return f"{KNOWN_AS.get(package, package)}.{getattr(value, '__qualname__', '')}"


class Glossary:
    """Gives different things different names, by primes, and keeps those that the reading has to define."""

    def __init__(self, variables: Iterable[str], inline: Callable[[FunctionType, "Glossary"], str | None]) -> None:
        self.inline = inline  # prints a lambda
        self.entries: list[tuple[str, Any]] = []  # a name with a function, a class, an axiom or a constant's text
        self._taken, self._room = {*RESERVED, *variables}, MOST_ITEMS
        self._names: dict[Any, str] = {}

    def name(self, wanted: str, key: Any, entry: Any = None) -> str:
        if key not in self._names:
            while wanted in self._taken:
                wanted += "′"
            self._taken.add(wanted)
            self._names[key] = wanted
            self.entries += [] if entry is None else [(wanted, entry)]
        return self._names[key]

    def reference(self, spelled: str, value: Any) -> str:
        """A function goes by its own name, and a constant by the one that the code spells."""
        value = unwrapped(value)
        if name := self._proper_name(value, spelled):
            return name
        text = self.value(value)
        return self.name(spelled, (spelled, text), text)

    def value(self, value: Any) -> str:
        self._room = MOST_ITEMS
        return clipped(self._text(value, 0), LONGEST_VALUE)

    def applied(self, function: Any, arguments: Iterable[str], depth: int = 0) -> str:
        function = unwrapped(function)
        if not isinstance(function, partial):
            return f"{self._text(function, depth)}({', '.join(arguments)})"
        first = [self._text(each, depth + 1) for each in function.args]
        last = [f"{name}={self._text(each, depth + 1)}" for name, each in function.keywords.items()]
        return self.applied(function.func, [*first, *arguments, *last], depth + 1)

    def _proper_name(self, value: Any, spelled: str) -> str | None:
        if is_own(value):
            return self.name(spelled if value.__name__ == "<lambda>" else value.__name__, value, value)
        if (source := origin(value)) and "<" not in source:
            package, _, name = source.partition(".")
            module = getattr(value, "__module__", None)
            if MEANINGS.get(source) in RESERVED:
                return MEANINGS[source]
            is_plain = package in ("verify", "builtins", "itertools") or source in MEANINGS
            return self.name(name if is_plain else source.lstrip("_").removeprefix("None."), (source, module))
        if isinstance(value, ModuleType):
            return self.name(value.__name__, value)
        if isinstance(value, Space) and (name := value.name.replace(" ", "_")).isidentifier():
            return self.name(name, (Space, repr(value)))
        if origin(type(value)).startswith("verify.") and is_dataclass(value):  # such as single_linkage
            for name, each in vars(sys.modules[type(value).__module__]).items():
                if type(each) is type(value) and each == value:
                    return self.name(name, id(each))
        return None

    def _text(self, value: Any, depth: int) -> str:
        self._room -= 1
        value, kind = unwrapped(value), type(unwrapped(value))
        if depth > DEEPEST or self._room < 0:
            return "…"
        if isinstance(value, FunctionType) and value.__name__ == "<lambda>" and not is_own(value):
            return f"({self.inline(value, self)})"
        if name := self._proper_name(value, "function"):
            return name
        if isinstance(value, partial):
            return self.applied(value, ["…"], depth)
        if _is_bound(value):
            return f"{self._text(value.__self__, depth + 1)}.{value.__name__}"
        if isinstance(value, FunctionType):  # a library made it, so only what it holds tells it from the next
            held = {name: looked_up(value, name) for name in value.__code__.co_freevars}
            return self._made(value.__name__, held, depth)
        if isinstance(value, Enum):
            return f"{kind.__name__}.{value.name}"
        if isinstance(value, int | Fraction) and max(map(int.bit_length, value.as_integer_ratio())) > 10_000:
            return "/".join(map(hex, value.as_integer_ratio())).removesuffix("/0x1")  # Python refuses so many decimals
        if isinstance(value, tuple | list | set | frozenset | dict):
            return (self._text(kind, depth) if is_own(kind) else "") + self._collection(value, depth + 1)
        if not is_own(kind):
            if isinstance(value, Number | Decimal | Irrational) or origin(kind).startswith("sympy."):
                return str(value)
            if isinstance(value, str) and len(value) > 1 and os.path.isabs(value):  # it differs from machine to machine
                return "a path"
            if value is None or isinstance(value, str | bytes | range):
                return repr(value)
            if kind.__module__.startswith("verify.objects."):
                return f"{kind.__name__} {value!r}"
            if origin(kind) == "numpy.ndarray":
                return f"array({self._text(value.tolist(), depth)}, {value.dtype})"
        if is_dataclass(value):
            held = {each.name: getattr(value, each.name, None) for each in fields(value)}
            if not is_own(kind):
                held.pop("text", None)  # a docstring
            return self._made(self._text(kind, depth), held, depth)
        if is_own(kind) or origin(kind) == "types.SimpleNamespace":
            return self._made(self._text(kind, depth), getattr(value, "__dict__", {}), depth)
        return f"an object of type {kind.__name__}"

    def _made(self, maker: str, held: dict[str, Any], depth: int) -> str:
        return f"{maker}({', '.join(f'{name}={self._text(each, depth + 1)}' for name, each in held.items())})"

    def _collection(self, value: Any, depth: int) -> str:
        if isinstance(value, tuple | list):
            items = ", ".join(self._text(each, depth) for each in islice(value, max(self._room, 1)))
            return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
        if len(value) > self._room:
            return f"{{{len(value):,} items}}"
        keys = sorted(value, key=lambda each: _natural(Glossary((), self.inline)._text(each, depth)))
        tail = (lambda key: f": {self._text(value.get(key), depth)}") if isinstance(value, dict) else lambda _: ""
        return f"{{{', '.join(self._text(key, depth) + tail(key) for key in keys)}}}"


def _natural(text: str) -> tuple[int, str]:
    return len(text), text
