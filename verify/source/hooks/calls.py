"""Which functions may be called on unknowns, and what each call changes."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from enum import EnumType
from functools import lru_cache, partial
from types import FunctionType, MethodType
from typing import Any

from verify.logic.choice import Choice
from verify.objects import Dissimilarity, PairTable, Partition
from verify.source.hooks import exact as exact_hooks
from verify.source.hooks.reading_state import CONSTANTS, current, is_fixed
from verify.source.hooks.reducers import REDUCERS, paths
from verify.source.hooks.stand_ins import STAND_INS
from verify.source.hooks.treatments import Treatment, module_of, name_of, owner_of, treatment

# These treat a term as they treat a number, or ask it for its value.
TRACED = {
    "builtins": {
        "abs", "all", "any", "bool", "dict", "divmod", "enumerate", "filter", "frozenset", "int", "len", "list", "map",
        "max", "min", "next", "property", "range", "reversed", "round", "set", "slice", "sorted", "sum", "tuple", "zip",
    },
    "collections": {"Counter", "defaultdict", "deque"},
    "dataclasses": {"replace"},
    "functools": {"partial", "reduce"},
    "itertools": {
        "accumulate", "chain", "combinations", "combinations_with_replacement", "compress", "count", "dropwhile",
        "filterfalse", ".from_iterable", "islice", "pairwise", "permutations", "product", "repeat", "starmap",
        "takewhile", "zip_longest",
    },
    "math": {"ceil", "comb", "factorial", "floor", "prod", "trunc"},
    "operator": {"abs", "add", "and_", "ge", "gt", "itemgetter", "le", "lt", "mul", "neg", "not_", "or_", "sub"},
}  # fmt: skip
CONTAINERS = (list, tuple, dict, set, frozenset, range, Counter, defaultdict, deque)
ONLY_READ = {
    "__contains__", "__getitem__", "copy", "count", "difference", "get", "index", "intersection", "isdisjoint",
    "issubset", "issuperset", "items", "keys", "most_common", "symmetric_difference", "total", "union", "values",
}  # fmt: skip
MAKE_NEW = {"Counter", "defaultdict", "deque", "dict", "list", "set", "sorted", ".copy", ".union", ".difference"}
KNOWN = {*CONSTANTS, Partition, Dissimilarity}  # as arguments, they give one of the suite's functions no cause to fork
LOOSE_ITERATORS = {"groupby", "tee"}  # nothing would see them being used up

_GUARDED: dict[FunctionType, Any] = {}  # the suite's own functions

listener: ContextVar[Callable[..., Any] | None] = ContextVar("listener", default=None)
"""`listener(function, run, args, kwargs)` answers each call of the author's code, the methods and the objects."""


def cannot(what: str, value: Any = None) -> Any:
    """Code that could tell a term from a number. A story is no part of the verdict, and a proof's steps are checked."""
    return value if paths().graph.knows_values or current.get().is_proof else paths().graph.refuse(what)


def born(thing: Any) -> Any:
    return paths().born(thing)


def changing(thing: Any) -> Any:
    return paths().changing(thing)


def updating(value: Any) -> None:
    if not is_fixed(value):
        changing(value)


def _is_known(value: Any) -> bool:
    """Whether it is plain data that holds no unknown."""
    if type(value) in CONTAINERS[:5]:
        return all(map(_is_known, value.items() if type(value) is dict else value))
    if type(value) in (PairTable, Dissimilarity):
        return _is_known(value.cells)
    return type(value) in CONSTANTS or type(value) in (float, Partition) or module_of(type(value)).startswith("sympy")


def callee(function: Any) -> Any:
    plain = function.__func__ if type(function) is MethodType else function
    if type(plain) is FunctionType:
        if known := _GUARDED.get(plain):
            return known if plain is function else MethodType(known, function.__self__)
        if exact_hooks.is_copy(plain):
            return function
        if (
            exact_hooks.is_standard(plain)
            and "<" not in plain.__qualname__
            and not exact_hooks.is_copy(getattr(plain, "__wrapped__", None))
        ):
            _GUARDED[plain] = guarded(plain)
            return callee(function)
    if type(function) is Choice:
        return callee(function.taken())
    return (
        _guarded_class(function) if type(function) is type and exact_hooks.is_standard(function) else guarded(function)
    )


def guarded(function: Any) -> Any:
    """A function that is not the author's. It is called only where that is known to mean the same on unknowns."""
    if not callable(function):
        return function
    (library, name), how = name_of(function), treatment(function)
    if how is Treatment.READ and not exact_hooks.is_copy(getattr(function, "__func__", function)):
        return callee(exact_hooks.guarded(function)) if not issubclass(type(function), EnumType) else function
    exact = REDUCERS.get(function) if name[0] != "." and function.__hash__ else None
    exact = exact or exact_hooks.guarded(function, callee)
    if module_of(function) == "verify.logic.primitives":  # they take no functions, and never fork
        return exact
    if type(function) is FunctionType and module_of(function).startswith(("verify.methods.", "verify.objects.")):
        exact = _heard(function, exact)
    owner = owner_of(function)
    on_container = isinstance(owner, CONTAINERS)
    is_own = exact_hooks.is_copy(function) or how is Treatment.READ or type(function) is partial
    traces = is_own or on_container or how is Treatment.LANGUAGE or (library, name) in STAND_INS
    traces = traces or name in TRACED.get(library, ()) or _is_exception(function)
    changes = (on_container and name[1:] not in ONLY_READ) or isinstance(owner, defaultdict)
    changes = changes or (hasattr(type(owner), "TAKES_STEPS") and name != "._f")  # a proof's rules, but not its f
    is_plain = how is Treatment.LANGUAGE and not changes
    site = getattr(function, "__code__", (library, name))

    def call(*args: Any, **kwargs: Any) -> Any:
        if is_plain and not kwargs and KNOWN.issuperset(map(type, args)):
            return exact_hooks.as_once(exact(*args))
        if not traces:
            given = (*args, *kwargs.values(), *[owner] * (name[0] == "."))
            pure = how is Treatment.PURE and name not in LOOSE_ITERATORS and library != "networkx"
            if not pure or not all(_is_known(each) or isinstance(each, type) for each in given):
                cannot(f"`{name}`" if library == "builtins" else f"`{library}.{name.lstrip('.')}`")
            for each in (each for each in given if type(each) in CONTAINERS):
                updating(each)
        elif changes:
            changing(owner)
        for each in (each for each in args if isinstance(each, defaultdict)):
            changing(each)
        if name not in exact_hooks.TAKE_CLASSES and library != "sympy":
            args, kwargs = exact_hooks.with_functions(args, kwargs, _passed_on)
        if is_own and isinstance(function, type):
            return _instance(function, args, kwargs)
        if changes or any(isinstance(each, Iterator) for each in args):  # these calls cannot be repeated
            result = exact(*args, **kwargs)
        else:
            result = paths().call(site, lambda: exact(*args, **kwargs))
        return born(result) if name in MAKE_NEW else exact_hooks.as_once(result)

    call.__name__ = name.lstrip(".")
    vars(call).update(__wrapped__=function)
    return call


_guarded_class = lru_cache(maxsize=512)(guarded)


def _heard(function: FunctionType, call: Callable[..., Any]) -> Callable[..., Any]:
    def heard(*args: Any, **kwargs: Any) -> Any:
        listening = listener.get()
        return listening(function, lambda: call(*args, **kwargs), args, kwargs) if listening else call(*args, **kwargs)

    return heard


def _passed_on(function: Any) -> Any:
    """The suite's own functions and methods are data too, as when a proof is given an axiom."""
    return (
        function if treatment(function) is Treatment.LANGUAGE and type(function) is not MethodType else callee(function)
    )


def _is_exception(function: Any) -> bool:
    return isinstance(function, type) and issubclass(function, BaseException)


def _instance(kind: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if type(kind).__call__ is not type.__call__ or kind.__new__ is not object.__new__:
        return kind(*args, **kwargs)
    born(made := object.__new__(kind)).__init__(*args, **kwargs)
    return made
