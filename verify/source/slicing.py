"""The part of a module, or of a function's surroundings, that some names depend on."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

BLOCKS = ("body", "orelse", "finalbody")
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def names_in(*nodes: ast.AST) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def is_compound(step: ast.AST) -> bool:
    return hasattr(step, "body") and not isinstance(step, Definition)


def simple_steps(steps: list[Any]) -> Iterator[Any]:
    """The statements of one scope, also those inside its loops and branches."""
    for step in steps:
        yield step
        for block in BLOCKS if is_compound(step) else ():
            yield from simple_steps(getattr(step, block, []))


def _head(step: Any) -> list[ast.AST]:
    if not is_compound(step):
        return [step]
    return [getattr(step, field) for field in ("target", "iter", "test") if hasattr(step, field)] + getattr(
        step, "items", []
    )


def bound_by(step: Any) -> set[str]:
    if isinstance(step, Definition):
        return {step.name}
    if isinstance(step, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in step.names}
    targets = [*getattr(step, "targets", ()), *filter(None, [getattr(step, "target", None)])]
    targets += [item.optional_vars for item in getattr(step, "items", ()) if item.optional_vars]
    stored = (each for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))
    return {each.id for each in stored if isinstance(each.ctx, ast.Store)}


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
            changed.update(map(_root, call.args) if getattr(call.func, "id", None) in functions else ())
        if isinstance(each, ast.Call) and (called := getattr(each.func, "id", None)) in functions:
            changed |= _changed_by(functions[called], {name: f for name, f in functions.items() if name != called})
    return changed


def sliced(steps: list[Any], wanted: set[str], kept: set[ast.AST]) -> tuple[list[Any], set[str]]:
    """The steps in `kept`, and those that give or change what they or the `wanted` names need; and all those names."""
    every = list(simple_steps(steps))
    functions = {step.name: step for step in every if isinstance(step, ast.FunctionDef)}
    modules = {name for step in every if isinstance(step, ast.Import) for name in bound_by(step)}
    affects = {
        step: bound_by(step) | (set() if hasattr(step, "body") else _changed_by(step, functions) - modules)
        for step in every
    }
    needed, chosen = wanted | names_in(*kept), set(kept)
    while more := [
        step
        for step in every
        if step not in chosen and (affects[step] & needed or chosen.intersection(simple_steps([step])))
    ]:
        chosen.update(more)
        needed |= names_in(*(part for step in more for part in _head(step)))
    return _pruned(steps, chosen | {step for step in every if "*" in bound_by(step)}), needed


def _pruned(steps: list[Any], chosen: set[ast.AST]) -> list[Any]:
    pruned = [copy(step) for step in steps if step in chosen or isinstance(step, ast.Break | ast.Continue)]
    for step in filter(is_compound, pruned):
        for block in (block for block in BLOCKS if getattr(step, block, None)):
            setattr(step, block, _pruned(getattr(step, block), chosen) or [ast.copy_location(ast.Pass(), step)])
    return pruned
