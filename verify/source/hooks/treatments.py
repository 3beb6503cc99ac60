"""What a claim may call besides its own code. Whatever is not listed here could round unseen, and is refused."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from types import BuiltinFunctionType, FunctionType, MethodType, MethodWrapperType, ModuleType
from typing import Any

from verify.source.locating import Refused, is_library


class Treatment(Enum):
    READ = auto()  # the author's own, or a library in plain Python: its source is read like the claim's
    LANGUAGE = auto()  # the suite's primitives, objects and methods
    PURE = auto()  # exact on exact values, and without a memory
    ARRAYS = auto()
    OUTSIDE = auto()  # exact, but it reads or changes the world
    CHANCE = auto()
    REFUSED = auto()


NOT_LANGUAGE = ("api", "cli", "deciding", "files", "report", "running")  # they use files, clocks or processes
PURE = {
    "abc", "bisect", "builtins", "collections", "contextlib", "copy", "dataclasses", "enum", "fractions", "functools",
    "graphlib", "heapq", "itertools", "math", "numbers", "operator", "re", "statistics", "string", "sympy", "types",
    "typing",
}  # fmt: skip
ROUNDING = {"array", "cmath", "ctypes", "decimal", "struct"}
UNREAD_NAMES = {"__import__", "compile", "eval", "exec", "globals", "locals", "vars"}
CHANCE = {"random", "secrets", "uuid"}
CHANCE_NAMES = {"datetime", "date", "getrandom", "urandom", "monotonic_ns", "perf_counter_ns", "time_ns", "localtime"}
# NetworkX's graphs, and those of its algorithms that only count, add and compare.
GRAPHS = (
    "classes", "convert", "relabel", "exception", "generators.classic", "algorithms.components", "algorithms.cycles",
    "algorithms.clique", "algorithms.dag", "algorithms.isomorphism", "algorithms.operators", "algorithms.traversal",
    "algorithms.shortest_paths.generic", "algorithms.shortest_paths.unweighted", "algorithms.shortest_paths.weighted",
    "algorithms.simple_paths", "algorithms.tree.mst", "algorithms.tree.recognition", "algorithms.bridges",
    "utils.union_find", "algorithms.chordal", "algorithms.distance_measures", "algorithms.shortest_paths.dense",
)  # fmt: skip


def module_of(thing: Any) -> str:
    if isinstance(thing, MethodType):
        return module_of(thing.__func__)
    if isinstance(thing, ModuleType):
        return thing.__name__
    if isinstance(thing, FunctionType) and not str(thing.__module__).startswith(("networkx.", "numpy")):
        return str(thing.__globals__.get("__name__"))  # a decorator gives its wrapper the `__module__` of another
    if isinstance(thing, BuiltinFunctionType | MethodWrapperType) and thing.__self__ is not None:
        owner = thing.__self__
        if isinstance(owner, list | dict | set | tuple):  # also of the author's subclass
            return "builtins"
        if hasattr(type(owner), "__array_function__"):
            return "numpy"
        return module_of(owner if isinstance(owner, ModuleType | type) else type(owner))
    return str(getattr(getattr(thing, "__objclass__", thing), "__module__", None) or type(thing).__module__)


def owner_of(thing: Any) -> Any:
    """The object that a method is bound to, or None."""
    is_bound = (
        isinstance(thing, MethodType | BuiltinFunctionType | MethodWrapperType) or module_of(thing)[:5] == "numpy"
    )
    owner = getattr(thing, "__self__", None) if is_bound else None
    return None if isinstance(owner, ModuleType) else owner


def name_of(thing: Any) -> tuple[str, str]:
    """Its library and name, as in ("math", "sqrt"). A method's name has a dot in front."""
    is_method = hasattr(thing, "__objclass__") or owner_of(thing) is not None
    name = getattr(thing, "__name__", type(thing).__name__)
    return module_of(thing).partition(".")[0].lstrip("_"), "." * is_method + str(name)


def treatment(thing: Any, home: str = "") -> Treatment:
    """For a function, class or module. `home` is the author's package, which may be installed like a library."""
    module = module_of(thing)
    (top, _, rest), (library, name) = module.partition("."), name_of(thing)
    if top == "verify":
        return Treatment.OUTSIDE if rest.startswith(NOT_LANGUAGE) else Treatment.LANGUAGE
    if top in ("numpy", "sympy", "networkx"):
        if "rand" in rest or name.lstrip(".").startswith("rand"):
            return Treatment.REFUSED if top == "networkx" else Treatment.CHANCE
        if top == "networkx":
            return Treatment.PURE if rest.startswith(GRAPHS) else Treatment.REFUSED
        return Treatment.ARRAYS if top == "numpy" else Treatment.PURE
    file = thing.__globals__.get("__file__") if isinstance(thing, FunctionType) else None
    file = file or getattr(sys.modules.get(module), "__file__", None)
    if top in sys.stdlib_module_names and (not file or is_library(file)):
        if library in ROUNDING or (library == "builtins" and name in {"complex", *UNREAD_NAMES}):
            return Treatment.REFUSED
        if library in CHANCE or name in CHANCE_NAMES:
            return Treatment.CHANCE
        return Treatment.PURE if library in PURE and name != "input" else Treatment.OUTSIDE
    return Treatment.REFUSED if top != home and _is_compiled(top) else Treatment.READ


@cache
def _is_compiled(package: str) -> bool:
    files = (
        getattr(module, "__file__", None)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] == package
    )
    return any(str(file).endswith(tuple(EXTENSION_SUFFIXES)) for file in files)


def refusal(thing: Any) -> Refused:
    library, name = name_of(thing)
    called = f"{library}.{name.lstrip('.')}".removeprefix("builtins.")
    if name in UNREAD_NAMES:
        return Refused(f"{called} runs code that cannot be read beforehand: call your functions by their names")
    return Refused(
        f"{called} could round or overflow unseen: write that step in plain Python, or test it with `verify audit`"
    )


def refusing(thing: Any) -> Callable[..., Any]:
    def refuse(*args: Any, **kwargs: Any) -> Any:
        raise refusal(thing)

    return refuse
