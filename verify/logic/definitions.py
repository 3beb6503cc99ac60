"""Named definitions: the steps that a counterexample's story shows, and that a proof may treat as unknowns."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeAlias, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Observer: TypeAlias = Callable[[str, Callable[..., Any], tuple[Any, ...], dict[str, Any]], Any]

observer: ContextVar[Observer | None] = ContextVar("observer", default=None)
"""While set, `observer(name, function, args, kwargs)` answers each call of a named definition."""


def observed(name: str, function: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    watching = observer.get()
    return watching(name, function, args, kwargs) if watching else function(*args, **kwargs)


def definition(name: str) -> Callable[[Function], Function]:
    """Give a function the name by which stories call it."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def named(*args: Any, **kwargs: Any) -> Any:
            return observed(name, function, *args, **kwargs)

        return cast(Function, named)

    return decorate
