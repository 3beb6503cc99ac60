"""What the tracing copy of a function calls. See `branching` for where, and `logic.paths` for how paths merge."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from enum import EnumType
from functools import lru_cache, partial
from inspect import CO_GENERATOR
from types import CellType, FunctionType, MethodType
from typing import Any

from verify.logic import Truth, all_of, any_of, negate
from verify.logic.choice import Choice
from verify.logic.merging import Outcome, is_condition
from verify.logic.paths import NOTHING
from verify.logic.terms import Term
from verify.objects import Dissimilarity, Partition
from verify.source.hooks import exact as exact_hooks
from verify.source.hooks.libraries import Treatment, module_of, name_of, owner_of, treatment
from verify.source.hooks.reducers import REDUCERS, Guarded, Listed, paths, truth
from verify.source.hooks.running import CONSTANTS, Once, current, is_fixed
from verify.source.hooks.stand_ins import STAND_INS

ON, UNBOUND = object(), object()  # a branch that did not return; a variable without a value
_GUARDED: dict[FunctionType, Any] = {}  # the suite's own functions
STEPS_IN_A_LOOP = 100  # so that a `while` which only the unknowns could end is given up soon

listener: ContextVar[Callable[..., Any] | None] = ContextVar("listener", default=None)
"""For stories: `listener(function, run, args, kwargs)` answers each call of the author's functions and the methods."""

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


def __getattr__(name: str) -> Any:
    """Every other hook is that of the exact copy."""
    if name not in exact_hooks.__all__:
        raise AttributeError(name)
    return globals().setdefault(name, getattr(exact_hooks, name))


def cannot(what: str, value: Any = None) -> Any:
    """Code that could tell a term from a number. A story is no part of the verdict, and a proof's steps are checked."""
    return value if paths().graph.knows_values or current.get().is_proof else paths().graph.refuse(what)


def born(thing: Any) -> Any:
    return paths().born(thing)


def changing(thing: Any) -> Any:
    return paths().changing(thing)


def settable(thing: Any) -> Any:
    return changing(exact_hooks.settable(thing))


def updating(value: Any) -> None:
    if not is_fixed(value):
        changing(value)


def looping(test: Any) -> Any:
    paths().step(STEPS_IN_A_LOOP)
    return test


def merging(function: FunctionType) -> Any:
    """The author's function, with its paths merged where it returns."""
    code = function.__code__

    def merged(*args: Any, **kwargs: Any) -> Any:
        if code.co_flags & CO_GENERATOR:
            return Once(function(*args, **kwargs))
        if listening := listener.get():
            return listening(function, lambda: paths().call(code, lambda: function(*args, **kwargs)), args, kwargs)
        return paths().call(code, lambda: function(*args, **kwargs))

    merged.__name__ = function.__name__
    vars(merged)["__wrapped__"] = function
    return merged


def _heard(function: FunctionType, call: Callable[..., Any]) -> Callable[..., Any]:
    def heard(*args: Any, **kwargs: Any) -> Any:
        listening = listener.get()
        return listening(function, lambda: call(*args, **kwargs), args, kwargs) if listening else call(*args, **kwargs)

    return heard


def unbranched(function: FunctionType) -> Any:
    """A function that is not rewritten. Nothing in it is hooked, so it may not fork."""

    def straight(*args: Any, **kwargs: Any) -> Any:
        with paths().without_forks(f"a branch in {function.__name__}, whose source Python did not keep"):
            return function(*args, **kwargs)

    vars(straight)["__wrapped__"] = function
    return straight


def _is_known(value: Any) -> bool:
    """Whether it is plain data that holds no unknown."""
    if type(value) in CONTAINERS[:5]:
        return all(map(_is_known, value.items() if type(value) is dict else value))
    if type(value) is Dissimilarity:
        return _is_known(value.entries)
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
    if type(function) is FunctionType and module_of(function).startswith("verify.methods."):
        exact = _heard(function, exact)
    owner = owner_of(function)
    on_container = isinstance(owner, CONTAINERS)
    is_own = exact_hooks.is_copy(function) or how is Treatment.READ or type(function) is partial
    traces = is_own or on_container or how is Treatment.LANGUAGE or (library, name) in STAND_INS
    traces = traces or name in TRACED.get(library, ()) or _is_exception(function)
    changes = (on_container and name[1:] not in ONLY_READ) or isinstance(owner, defaultdict)
    changes = changes or module_of(function) == "verify.kernel.proof"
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
            for each in given:
                updating(each) if type(each) in CONTAINERS else None
        elif changes:
            changing(owner)
        for each in args:
            changing(each) if isinstance(each, defaultdict) else None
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


def item(container: Any, key: Any) -> Any:
    if (
        type(key) is tuple
        and len(key) == 2
        and type(key[0]) is int is type(key[1])
        and type(container) is Dissimilarity
    ):
        return container[key]
    if isinstance(container, defaultdict):  # a look-up adds its key
        return changing(container)[key]
    parts = key if type(key) is tuple else (key,)
    if type(container) is Choice or any(type(part) is Term or type(part) is Choice for part in parts):
        return paths().call(item, lambda: container[key])
    return born(container[key]) if type(key) is slice and type(container) is list else container[key]


def identical(a: Any, b: Any) -> bool:
    a, b = (side.taken() if type(side) is Choice else side for side in (a, b))
    if a is not None and b is not None:
        cannot("`is`")
    return a is b


def not_identical(a: Any, b: Any) -> bool:
    return not identical(a, b)


def negated(value: Any) -> Truth:
    return negate(truth(value))


def choose(test: Any, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
    condition, following = truth(test), paths()
    if (
        type(condition) is not Term
        or following.graph.knows_values
        or {then.__code__, otherwise.__code__} & following.unmerged
    ):
        return then() if condition else otherwise()
    found = [(condition, following.under(condition, then)), (True, following.under(negate(condition), otherwise))]
    return following.one_of([outcome for outcome in found if outcome[1] is not NOTHING])


def _connected(first: Any, rest: Callable[[], Any], decisive: bool) -> Any:
    holds, following = truth(first), paths()
    if type(holds) is not Term:
        return first if holds is decisive else rest()
    goes_on = negate(holds) if decisive else holds
    second = following.under(goes_on, rest)
    if second is NOTHING:
        return first
    if is_condition(first) and is_condition(second):
        return any_of(first, second) if decisive else all_of(first, second)
    return following.one_of([(goes_on, second), (True, first)])


both, either = partial(_connected, decisive=False), partial(_connected, decisive=True)


def chain(tests: tuple[Callable[..., Any], ...], left: Any, right: Any, *later: Callable[[], Any]) -> Any:
    result = tests[0](left, right)
    return both(result, lambda: chain(tests[1:], right, later[0](), *later[1:])) if later else result


def passes(guard: Truth, test: Callable[[], Any]) -> list[Truth]:
    """A filter of a generator expression: the condition under which an item gets past it, unless none does."""
    passed = paths().under(guard, lambda: truth(test()))
    condition = passed is not NOTHING and all_of(guard, passed)
    return [] if condition is False else [condition]


def reached(guard: Truth, items: Callable[[], Iterable[Any]]) -> Iterable[Any]:
    found = paths().under(guard, lambda: tuple(items()))
    return () if found is NOTHING else found


def on_list(function: Any, items: Iterator[Any]) -> Any:
    """`function([...])`. Only a built-in reducer can take the list without a fork for each item that is filtered."""
    if getattr(function, "__wrapped__", None) in REDUCERS:
        return REDUCERS[function.__wrapped__](Listed(Guarded(items).with_conditions()))
    return callee(function)(born(list(Guarded(items))))


def _contents(cell: CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return UNBOUND


def _restore(cells: tuple[CellType, ...], values: tuple[Any, ...]) -> None:
    for cell, value in zip(cells, values, strict=True):
        cell.cell_contents = value
        if value is UNBOUND:
            del cell.cell_contents


def branches(test: Any, then: Callable[[], Any], otherwise: Callable[[], Any], variables: FunctionType) -> Any:
    """An `if` statement. Gives ON, with the `variables` merged, unless it returns on every path."""
    condition, following, site = truth(test), paths(), then.__code__
    if type(condition) is not Term or following.graph.knows_values or site in following.unmerged:
        return then() if condition else otherwise()
    cells = variables.__closure__ or ()
    before = tuple(map(_contents, cells))

    def run(branch: Callable[[], Any]) -> Any:
        _restore(cells, before)
        result = branch()
        return _Onward(map(_contents, cells)) if result is ON else result

    found = [
        (all_of(condition, further), value)
        for further, value in following.outcomes(site, partial(run, then), condition)
    ]
    found += [
        (all_of(negate(condition), further), value)
        for further, value in following.outcomes(site, partial(run, otherwise), negate(condition))
    ]
    onward: list[Outcome] = [(further, tuple(value)) for further, value in found if type(value) is _Onward]
    if not onward:
        return following.one_of(found)
    passed: list[Truth] = []
    for further, value in found:
        if type(value) is _Onward:
            passed.append(further)
        elif is_fixed(value) and following.open[-1].forks:
            following.leave(all_of(further, *map(negate, passed)) if passed else further, value)
        else:  # what follows could change the value, or the function itself does not merge
            following.give_up_merging(site)
    _restore(cells, following.one_of(onward))
    return ON


class _Onward(tuple[Any, ...]):
    """The values of the variables where a branch ends without returning."""
