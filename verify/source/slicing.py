"""The part of a module, or of a function's surroundings, that some names depend on."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

from verify.source.syntax import assigned_in, names_in

BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
TAKE_OUT = ("pop", "popitem", "popleft", "setdefault")  # change a container, and have a result too
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def is_compound(step: ast.AST) -> bool:
    return (hasattr(step, "body") and not isinstance(step, Definition | ast.expr)) or isinstance(step, ast.Match)


def simple_steps(steps: list[Any]) -> Iterator[Any]:
    """The statements of one scope, also those inside its loops and branches."""
    for step in steps:
        yield step
        for block in BLOCKS if is_compound(step) else ():
            yield from simple_steps(getattr(step, block, []))


def _head(step: Any) -> list[ast.AST]:
    if not is_compound(step):
        return [step]
    parts = (getattr(step, field, None) for field in ("target", "iter", "test", "subject", "type", "guard"))
    return [*filter(None, parts), *getattr(step, "items", [])]


def bound_by(step: Any) -> set[str]:
    if isinstance(step, Definition):
        return {step.name}
    if isinstance(step, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in step.names}
    targets = [*getattr(step, "targets", ()), *filter(None, [getattr(step, "target", None)])]
    targets += [item.optional_vars for item in getattr(step, "items", ()) if item.optional_vars]
    return assigned_in(*targets)


def _root(node: ast.AST) -> str | None:
    return _root(node.value) if isinstance(node, ast.Attribute | ast.Subscript) else getattr(node, "id", None)


def _changed_by(node: ast.AST, functions: dict[str, Any]) -> set[str]:
    """What it may change: by `name[i] = ...`, by `name.append(...)`, or through a function of the same scope."""
    changed: set[Any] = set()
    for each in ast.walk(node):
        if isinstance(each, ast.Attribute | ast.Subscript) and not isinstance(each.ctx, ast.Load):
            changed.add(_root(each))
        elif isinstance(each, ast.Global | ast.Nonlocal):
            changed.update(each.names)
        elif isinstance(each, ast.Expr) and isinstance(call := each.value, ast.Call):
            changed.add(_root(call.func) if isinstance(call.func, ast.Attribute) else None)
            changed.update(map(_root, call.args) if getattr(call.func, "id", None) != "print" else ())
        if isinstance(each, ast.Call) and (called := getattr(each.func, "id", None)) in functions:
            changed |= _changed_by(functions[called], {name: f for name, f in functions.items() if name != called})
        elif isinstance(each, ast.Call) and (method := getattr(each.func, "attr", "")):
            changed.add(_root(each.func) if f".{method}" in functions or method in TAKE_OUT else None)
    return changed


def _aliased(step: Any) -> str | None:
    """The name of which the step's target becomes a part, as in `for row in table` or `row = table[0]`."""
    source = step.iter if isinstance(step, ast.For) else step.value if isinstance(step, ast.Assign) else None
    return _root(source) if source else None


def sliced(steps: list[Any], kept: set[ast.AST]) -> tuple[list[Any], set[str]]:
    """The steps in `kept`, and those that give or change what they need; and all the names that are needed."""
    every = list(simple_steps(steps))
    functions = {step.name: step for step in every if isinstance(step, ast.FunctionDef)}
    for kind in (step for step in every if isinstance(step, ast.ClassDef)):
        functions |= {f".{step.name}": step for step in kind.body if isinstance(step, ast.FunctionDef)}
    modules = {name for step in every if isinstance(step, ast.Import) for name in bound_by(step)}
    changes = {step: set() if hasattr(step, "body") else _changed_by(step, functions) - modules for step in every}
    changed = set().union(*changes.values())
    affects = {step: bound_by(step) | changes[step] for step in every}
    for step in (step for step in every if bound_by(step) & changed):
        affects[step] |= {_aliased(step) or ""}
    needed, chosen = names_in(*kept), set(kept)
    while more := [
        step
        for step in every
        if step not in chosen and (affects[step] & needed or chosen.intersection(simple_steps([step])))
    ]:
        chosen.update(more)
        tried = {each for step in more if isinstance(step, ast.Try) for each in simple_steps(step.body)}
        chosen |= tried  # they decide whether a handler runs
        needed |= names_in(*(part for step in (*more, *tried) for part in _head(step)))
    return _pruned(steps, chosen | {step for step in every if "*" in bound_by(step)}), needed


def _pruned(steps: list[Any], chosen: set[ast.AST]) -> list[Any]:
    always = ast.Break | ast.Continue | ast.ExceptHandler | ast.match_case
    pruned = [copy(step) for step in steps if step in chosen or isinstance(step, always)]
    for step in filter(is_compound, pruned):
        for block in (block for block in BLOCKS if getattr(step, block, None)):
            setattr(step, block, _pruned(getattr(step, block), chosen) or [ast.Pass()])
    return pruned


def with_step_before(steps: list[Any], holder: ast.AST | None, new: ast.stmt) -> list[Any]:
    """The same steps, with a new one just before the `holder`, however deep that lies."""
    found = []
    for step in steps:
        found += [new] * (step is holder)
        if is_compound(step) and step is not holder and holder in simple_steps([step]):
            blocks = {
                each: with_step_before(getattr(step, each), holder, new) for each in BLOCKS if hasattr(step, each)
            }
            step = type(step)(**vars(step) | blocks)
        found.append(step)
    return found
