"""What the tracing copy of a function calls. See `branching` for where, and `logic.paths` for how paths merge."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from inspect import CO_GENERATOR
from types import CellType, FunctionType
from typing import Any

from verify.logic import Truth, all_of, any_of, negate
from verify.logic.choice import Choice
from verify.logic.merging import Outcome, is_condition
from verify.logic.paths import NOTHING
from verify.logic.terms import Term
from verify.objects import Dissimilarity
from verify.source.hooks import exact as exact_hooks
from verify.source.hooks.calls import born, callee, cannot, changing, guarded, listener, updating
from verify.source.hooks.reading_state import Once, is_fixed
from verify.source.hooks.reducers import REDUCERS, Guarded, Listed, paths, truth

__all__ = ["Guarded", "born", "callee", "cannot", "changing", "guarded", "updating"]  # besides those defined here

ON, UNBOUND = object(), object()  # a branch that did not return; a variable without a value
STEPS_IN_A_LOOP = 100  # so that a `while` which only the unknowns could end is given up soon


def __getattr__(name: str) -> Any:
    """Every other hook is that of the exact copy."""
    if name not in exact_hooks.__all__:
        raise AttributeError(name)
    return globals().setdefault(name, getattr(exact_hooks, name))


def settable(thing: Any) -> Any:
    return changing(exact_hooks.settable(thing))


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


def unbranched(function: FunctionType) -> Any:
    """A function that is not rewritten. Nothing in it is hooked, so it may not fork."""

    def straight(*args: Any, **kwargs: Any) -> Any:
        with paths().without_forks(f"a branch in {function.__name__}, whose source Python did not keep"):
            return function(*args, **kwargs)

    vars(straight)["__wrapped__"] = function
    return straight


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
