"""In place of `functools.cache`. What could be changed is kept for one case only, so that no case can reach another."""

from collections.abc import Callable, Hashable
from gc import get_referents
from types import FunctionType
from typing import Any

from verify.logic.paths import Paths
from verify.objects import Partition
from verify.source.hooks.reading_state import CONSTANTS, current, is_fixed
from verify.source.rewriting import HOOKS


def remembered(function: Callable[..., Any], by_identity: bool = False) -> Callable[..., Any]:
    kept: dict[Hashable, Any] = {}

    def recall(*args: Any, **kwargs: Any) -> Any:
        run = current.get()
        if run.paths and not run.paths.graph.knows_values:
            return _on_unknowns(run.paths, function, args, kwargs)
        key = (function, _key(args) if by_identity or run.paths else args, *kwargs.items())
        if (found := kept.get(key) or run.memory.get(key)) is None:
            result = function(*args, **kwargs)
            lasts = is_fixed(result) and is_fixed(args) and not run.paths
            found = (kept if lasts else run.memory)[key] = (
                result,
                args,
            )  # holding them keeps their ids from being reused
        return found[0]

    def clear() -> None:
        kept.clear()
        current.get().memory.clear()

    vars(recall).update(__wrapped__=function, cache_clear=clear)
    return recall


def remembered_for(points: Any, function: Callable[..., Any]) -> Callable[..., Any]:
    """In place of the language's `remembered`, whose plain cache would carry a result from one branch to another."""
    return remembered(function)


def remembered_property(function: Callable[..., Any]) -> property:
    return property(remembered(function, by_identity=True))


def _on_unknowns(paths: Paths, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Two unknowns may be equal and so share a result. That cannot matter if the function always gives the same."""
    for watched in (function, *(each for each in args if not is_fixed(each))):
        if paths.memory.setdefault(id(watched), (held := _held(watched, set()), watched))[0] != held:
            paths.graph.refuse("a cached function whose variables change between its calls")
    reached = _key(tuple(paths.conditions()))
    key = (function, reached, _key(args), _key(tuple(kwargs.items())))
    if key in paths.memory:
        return paths.memory[key][0]
    if not is_fixed(result := function(*args, **kwargs)):
        paths.graph.refuse(f"a cached {type(result).__name__}, which could be changed")
    if reached == _key(tuple(paths.conditions())):  # or else it holds on this path only
        paths.memory[key] = result, args, kwargs
    return result


def _held(value: Any, seen: set[int]) -> Any:
    """What can be seen through a value, such as the variables around a function."""
    if is_fixed(value) or id(value) in seen:
        return _key(value) if is_fixed(value) else None
    seen.add(id(value))
    if type(value) is FunctionType and HOOKS in value.__globals__:
        parts = [part for cell in value.__closure__ or () for part in get_referents(cell)]
    elif isinstance(value, list | tuple | set | dict):
        parts = [*value, *(value.values() if isinstance(value, dict) else ())]
    elif type(value) is FunctionType or hasattr(type(value), HOOKS):
        parts = list(getattr(value, "__dict__", {}).values())
    else:
        parts = []
    return [_held(part, seen) for part in parts]


def _key(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_key, value))
    return (type(value), value) if type(value) in CONSTANTS or type(value) is Partition else id(value)
