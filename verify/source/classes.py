"""The private copies of the author's classes, and of objects."""

from __future__ import annotations

import copyreg
import sys
from collections import deque
from dataclasses import is_dataclass
from enum import Enum
from functools import partial
from types import CellType, FunctionType
from typing import TYPE_CHECKING, Any

from verify.source.constants import spellings_of_attribute
from verify.source.hooks.reading_state import with_items
from verify.source.hooks.treatments import module_of
from verify.source.locating import Refused
from verify.source.notes import Origin
from verify.source.rewriting import HOOKS

if TYPE_CHECKING:
    from verify.source.copying import Copy


def copied_class(copy: Copy, kind: Any, origin: Origin) -> type:
    """A subclass in which each attribute is a copy. The copies of its bases follow the class, where `super()` looks."""
    if issubclass(kind, Enum):
        parts = [*vars(kind).values(), *(member.value for member in kind)]
        if any(
            isinstance(each, float) or (isinstance(each, FunctionType | property) and _is_code(copy, each))
            for each in parts
        ):
            raise Refused(f"{kind.__name__} is an Enum with floats or methods, which are not read: use one_of")
        return kind
    bases = [copy.of(base, origin) for base in kind.__bases__ if copy.is_own(base)]
    names = {"__module__": kind.__module__, "__qualname__": kind.__qualname__, "__slots__": (), HOOKS: True}
    made = copy.keep(kind, type(kind)(kind.__name__, (kind, *bases), names))
    module = sys.modules.get(kind.__module__)
    if origin.name != kind.__name__ and module and id(vars(module).get(kind.__name__)) == id(kind):
        search = partial(spellings_of_attribute, module, kind.__name__, kind)
        origin = Origin(kind.__name__, (kind.__module__, kind.__name__), search)
    for name, value in vars(kind).items():
        is_slot = hasattr(type(value), "__set__") and not isinstance(value, property)
        is_bookkeeping = (name.startswith("__") or name == "_abc_impl") and not _is_code(copy, value, own=False)
        if not (is_slot or is_bookkeeping) or (name, value) == ("__hash__", None):
            if not _is_code(copy, value, own=False) and not callable(value) and not hasattr(value, "__get__"):
                value = copy.notes.values.setdefault((kind.__module__, kind.__qualname__, name), value)
            setattr(made, name, _member(copy, kind, value, origin))
    copyreg._slotnames(made)  # type: ignore[attr-defined]  # copying an instance would add them later
    copy.watch(vars(made), origin)
    return made


def _is_code(copy: Copy, value: Any, own: bool = True) -> bool:
    function = value.fget if isinstance(value, property) else getattr(value, "__func__", value)
    return isinstance(function, FunctionType) and (not own or copy.is_own(function))


def _member(copy: Copy, kind: type, value: Any, origin: Origin) -> Any:
    function = getattr(value, "__func__", value)
    if not (isinstance(function, FunctionType) and (is_dataclass(kind) or issubclass(kind, tuple))):
        return copy.of(value, origin)
    is_generated = function.__code__.co_qualname.startswith("__create_fn__") or not copy.is_own(function)
    if not is_generated and not function.__globals__.get("__name__", "").startswith("namedtuple_"):
        return copy.of(value, origin)

    # What `dataclass` and `NamedTuple` generate only stores and compares fields, but it may hold defaults.
    def default(thing: Any) -> Any:
        is_theirs = module_of(type(thing)) == "dataclasses" or (callable(thing) and not copy.is_own(thing))
        return thing if is_theirs or thing is kind else copy.of(thing, origin)

    cells = function.__closure__ if function.__name__ != "__init__" else None
    cells = cells or tuple(CellType(default(cell.cell_contents)) for cell in function.__closure__ or ())
    made = FunctionType(function.__code__, function.__globals__ | {HOOKS: True}, function.__name__, None, cells)
    made.__defaults__ = function.__defaults__ and with_items(function.__defaults__, default)
    made.__kwdefaults__ = function.__kwdefaults__ and with_items(function.__kwdefaults__, default)
    return made if function is value else type(value)(made)


def rebuilt(copy: Copy, thing: Any, origin: Origin) -> Any:
    """Any other object, from the parts that `pickle` would take it to."""
    inner = partial(copy.of, origin=origin)
    try:
        parts: list[Any] = [*thing.__reduce_ex__(4), None, None, None]
    except TypeError:
        raise Refused(f"`{origin.name}` is a {type(thing).__name__}, which cannot be read: use plain data") from None
    make, args, state, items, entries = parts[:5]
    made = copy.keep(thing, (inner(make) if isinstance(make, type) else make)(*inner(tuple(args))))
    if hasattr(made, "__setstate__"):
        state = state is not None and made.__setstate__(inner(state))
    attributes, slots = state if type(state) is tuple else (state, None)
    for name, value in (attributes or {}).items():
        vars(made)[name] = inner(value)
    for name, value in (slots or {}).items():
        object.__setattr__(made, name, inner(value))
        copy.watch(_Slot(made, name), origin)
    for item in items or ():
        made.append(inner(item))
    for key, value in entries or ():
        made[inner(key)] = inner(value)
    if isinstance(made, dict | list | set | deque | bytearray):
        copy.watch(made, origin)
    if hasattr(made, "__dict__") and not module_of(type(made)).startswith("networkx"):  # its graphs keep views there
        copy.watch(vars(made), origin)
    return made


class _Slot:
    """Equal to anything for as long as the slot holds what it held."""

    def __init__(self, owner: Any, name: str) -> None:
        self.owner, self.name, self.value = owner, name, getattr(owner, name)

    def __eq__(self, other: object) -> bool:
        return getattr(self.owner, self.name, None) is self.value
