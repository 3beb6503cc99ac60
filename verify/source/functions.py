"""The private copy of one of the author's functions, with its globals, closure, defaults and imports."""

from __future__ import annotations

import ast
import builtins
import dis
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any

from verify.source.branching import Branching
from verify.source.constants import Spellings, spellings_of_attribute, spellings_of_defaults, spellings_of_name
from verify.source.hooks import forking
from verify.source.locating import Definition, Refused, looked_up, nested, place
from verify.source.notes import Origin
from verify.source.rewriting import HOOKS, Exactly, rewritten
from verify.source.sourceless import check_without_source, is_straight

if TYPE_CHECKING:
    from verify.source.copying import Copy

NOWHERE = Origin("a module", None, Spellings)


class Module:
    """Stands for a module, and copies each attribute when it is first asked for."""

    def __init__(self, module: ModuleType, copy: Copy) -> None:
        vars(self).update(_module=module, _copy=copy)

    def __getattr__(self, name: str) -> Any:
        module, copy = self._module, self._copy
        key, search = (module.__name__, name), partial(spellings_of_attribute, module, name)
        return vars(self).setdefault(name, copy.of_named(getattr(module, name), name, key, search, copy.is_own(module)))


def copied_function(copy: Copy, function: FunctionType, origin: Origin) -> Any:
    written, definition = function.__code__, copy.notes.definition(function)
    if definition:
        code = rewritten(definition, written.co_freevars, Branching if copy.traces else Exactly)
    else:
        check_without_source(code := written)
        if not is_straight(code):
            copy.obstacle = copy.obstacle or f"{code.co_name}, whose source Python did not keep: save it in a file"
    serial = copy.notes.serial(function)
    live = dict(zip(written.co_freevars, function.__closure__ or (), strict=True))
    cells = {name: live[name] if name == "__class__" else CellType() for name in code.co_freevars}
    if (home := id(function.__globals__)) not in copy.namespaces:
        copy.namespaces[home] = private_globals(copy, function.__globals__)
    namespace = copy.namespaces[home]
    plain = FunctionType(code, namespace, function.__name__, None, tuple(cells.values()))
    made = copy.keep(function, (forking.merging if definition else forking.unbranched)(plain) if copy.traces else plain)
    closed = {}  # the copies of what its closure holds
    for name, line in _lines_of_names(code).items():
        if name == "__class__":
            continue
        with _at(code, line), suppress(KeyError):  # a name that is not bound fails where it is used
            is_global = name not in cells and name in function.__globals__
            key, search = (written, name, None if is_global else serial), partial(spellings_of_name, function, name)
            value = copy.of_named(looked_up(function, name), name, key, search, is_global)
            # Without source no call is rewritten, so a class has to be guarded here.
            value = copy.hooks.callee(value) if isinstance(value, type) and not definition else value
            if name in cells:
                cells[name].cell_contents = closed[name] = value
            else:
                namespace.setdefault(name, value)
    if function.__defaults__ or function.__kwdefaults__:
        defaults = function.__defaults__, function.__kwdefaults__
        with _at(code, code.co_firstlineno):
            search = partial(spellings_of_defaults, function)
            plain.__defaults__, plain.__kwdefaults__ = copy.of_named(
                defaults, f"a default of {code.co_name}", serial, search
            )
    vars(made).update({name: copy.of(value, origin) for name, value in vars(function).items() if name[:2] != "__"})
    copy.watch(vars(made), origin)
    if definition:
        _look_ahead(definition, namespace | closed)
    return made


def private_globals(copy: Copy, live: Mapping[str, Any]) -> dict[str, Any]:
    def copied_import(*args: Any, **kwargs: Any) -> Any:
        return copy.of(builtins.__import__(*args, **kwargs), NOWHERE)

    own = {name: live.get(name) for name in ("__name__", "__file__", "__package__")}
    return own | {HOOKS: copy.hooks, "__builtins__": vars(builtins) | {"__import__": copied_import}}


@contextmanager
def _at(code: CodeType, line: int | None) -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise error if error.is_placed else Refused(f"{error}{place(code.co_filename, line)}") from None


def _lines_of_names(code: CodeType) -> dict[str, int | None]:
    """The globals and closure variables that it uses, each with the first line that does."""
    lines: dict[str, int | None] = {}
    for step in (step for inner in nested(code) for step in _loads(inner)):
        if "DEREF" not in step.opname or step.argval in code.co_freevars:
            lines.setdefault(step.argval, step.positions and step.positions.lineno)
    return lines | {name: code.co_firstlineno for name in code.co_freevars if name not in lines}


@lru_cache(maxsize=4096)
def _loads(code: CodeType) -> list[dis.Instruction]:
    kinds = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS", "LOAD_DEREF")
    return [step for step in dis.get_instructions(code) if step.opname in kinds]


def _look_ahead(definition: Definition, known: dict[str, Any]) -> None:
    """Copy now what the function will take from modules. Whatever fails here fails again if it is reached."""
    nodes = list(ast.walk(definition.node))
    for node in (node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)):
        with suppress(Exception):
            exec(compile(ast.Module([node], []), definition.file, "exec"), known)
    for attribute in (node for node in nodes if isinstance(node, ast.Attribute)):
        with suppress(Exception):
            _attribute(attribute, known)


def _attribute(node: ast.AST, known: dict[str, Any]) -> Any:
    if isinstance(node, ast.Attribute):
        return getattr(owner, node.attr) if type(owner := _attribute(node.value, known)) is Module else None
    return known.get(getattr(node, "id", ""))
