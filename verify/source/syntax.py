"""Questions about a syntax tree: its names, its scopes and its parameters."""

import ast
from collections.abc import Iterator
from typing import Any

from verify.source.locating import FunctionNode


def names_in(*nodes: ast.AST) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def in_scope(*nodes: ast.AST, scopes: Any = FunctionNode) -> Iterator[ast.AST]:
    """The nodes and all below them, short of the insides of other scopes."""
    waiting = list(nodes)
    while waiting:
        yield (node := waiting.pop())
        waiting += [] if isinstance(node, scopes) else ast.iter_child_nodes(node)


def assigned_in(*nodes: ast.AST, scopes: Any = ()) -> set[str]:
    found = in_scope(*nodes, scopes=scopes)
    return {each.id for each in found if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def steps_of(node: FunctionNode) -> list[ast.stmt]:
    """The function's statements, without its docstring."""
    if isinstance(node, ast.Lambda):
        return [ast.Return(node.body)]
    return [each for each in node.body if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))]


def parameters_of(arguments: ast.arguments) -> list[str]:
    return [each.arg for each in ast.iter_child_nodes(arguments) if isinstance(each, ast.arg)]


def defaults_of(arguments: ast.arguments) -> dict[str, ast.expr]:
    last_first = zip([*arguments.posonlyargs, *arguments.args][::-1], arguments.defaults[::-1], strict=False)
    pairs = [*last_first, *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)]
    return {parameter.arg: default for parameter, default in pairs if default}
