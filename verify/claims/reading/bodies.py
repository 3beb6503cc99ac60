"""A function of the author's as lines: in place of a hypothesis or conclusion, or as a definition under "where"."""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import FunctionType
from typing import Any

from verify.claims.reading.expressions import Printer
from verify.claims.reading.phrases import NOTATIONS, indented, local
from verify.claims.reading.values import Glossary, is_own, unwrapped
from verify.claims.statement import parameters
from verify.logic.precedence import Level, Phrase
from verify.source.locating import FunctionNode, Refused, definition_of
from verify.source.syntax import defaults_of, in_scope, names_in, parameters_of, steps_of

WIDTH = 90  # of what stays on one line
SCOPES = FunctionNode | ast.ClassDef | ast.comprehension


def _source(function: FunctionType) -> FunctionNode | str:
    """The tree, or the words for why there is none."""
    try:
        found = definition_of(function)
    except Refused:
        return "whose file has changed since it was loaded"
    return found.node if found else "whose source Python did not keep"


def _entering(printer: Printer, node: FunctionNode) -> Printer:
    """The printer, with the names that the body binds."""
    stored, outer, imported = set(), set(), dict[str, str]()
    for each in in_scope(*steps_of(node), scopes=SCOPES):
        match each:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                stored.add(name)
            case ast.Global(names) | ast.Nonlocal(names):
                outer |= set(names)
            case ast.Import(aliases) | ast.ImportFrom(names=aliases):
                package = f"{str(each.module).partition('.')[0]}." if isinstance(each, ast.ImportFrom) else ""
                imported |= {alias.asname or alias.name.partition(".")[0]: package + alias.name for alias in aliases}
    inner = printer.binding((stored - outer) | set(imported))
    return replace(inner, imported={**inner.imported, **{n: o for n, o in imported.items() if n not in stored}})


def _broken(start: str, phrase: Phrase) -> list[str]:
    if len(start + phrase.text) <= WIDTH or not phrase.pieces:
        return [start + phrase.text]
    return [start + phrase.pieces[0], *indented(phrase.pieces[1:])]


def _block(printer: Printer, body: Sequence[ast.stmt]) -> list[str]:
    return [line for statement in body for line in _lines(printer, statement)]


def _lines(printer: Printer, node: ast.stmt) -> list[str]:
    def under(head: str, body: Sequence[ast.stmt]) -> list[str]:
        return [f"{head}:", *indented(_block(printer, body))] if body else []

    match node:
        case ast.Return(result) if result:
            return _broken("return ", printer.phrase(result))
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if _is_parallel(targets, values):
            pairs = zip(targets, values, strict=True)
            return [f"let {printer.at(name)} = {_named(printer.phrase(value))}" for name, value in pairs]
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            pattern = "set {} to " if isinstance(target, ast.Subscript | ast.Attribute) else "let {} = "
            return [pattern.format(printer.at(target)) + _named(printer.phrase(value))]
        case ast.AugAssign(target, operator, value):
            changed = NOTATIONS[type(operator)](printer.phrase(target), printer.phrase(value))
            return [f"set {printer.at(target)} to {changed.text}"]
        case ast.Expr(value):
            return [f"evaluate {printer.at(value)}"]
        case ast.If(test, body, otherwise):
            rest = under("otherwise", otherwise)
            if [type(each) for each in otherwise] == [ast.If]:
                first, *others = _block(printer, otherwise)
                rest = [f"otherwise, {first}", *others]
            return under(f"if {printer.at(test, Level.AND)}", body) + rest
        case ast.For(target, over, body, []):
            return under(f"for each {printer.ranging(target, over)}", body)
        case ast.While(test, body, []):
            return under(f"while {printer.at(test, Level.AND)}", body)
        case ast.FunctionDef(name, signature, decorator_list=decorators):
            head = f"let {local(name)}({printer.signature(signature)})"
            return [*(f"@{printer.at(each)}" for each in decorators), *_defined(printer, head, node)]
    return printer.as_python(node).split("\n")


def _is_parallel(targets: Sequence[ast.expr], values: Sequence[ast.expr]) -> bool:
    """Whether `a, b = …` means the same when it is taken one name at a time."""
    names = {each.id for each in targets if isinstance(each, ast.Name)}
    is_apart = not any(names & names_in(each) or isinstance(each, ast.Starred) for each in values)
    return len(names) == len(targets) == len(values) and is_apart


def _named(phrase: Phrase) -> str:
    """After an equals sign, a condition needs brackets."""
    return phrase.text if phrase.level == Level.ARROW or phrase.text.startswith("if ") else phrase.at(Level.OTHER)


def _defined(printer: Printer, head: str, node: FunctionNode) -> list[str]:
    inner = _entering(printer.binding(parameters_of(node.args)), node)
    match steps_of(node):
        case [ast.Return(ast.expr() as result)]:
            phrase = inner.phrase(result)
            head += " =" if _named(phrase) == phrase.text else " mean" if head.startswith("let ") else " means"
            is_short = len(head + phrase.text) < WIDTH
            return [f"{head} {phrase.text}"] if is_short else [head, *indented(phrase.pieces or [phrase.text])]
        case body:
            return [f"{head}:", *indented(_block(inner, body))]


def definition_lines(name: str, value: Any, glossary: Glossary) -> list[str]:
    """Of a function or class."""
    if isinstance(value, type):
        bases = [glossary.value(base) for base in value.__bases__ if base is not object]
        lines = [f"{name} is a class" + f" that extends {', '.join(bases)}" * bool(bases)]
        for key, member in vars(value).items():
            inner = member.fget if isinstance(member, property) else member
            inner = unwrapped(inner.__func__ if isinstance(inner, staticmethod | classmethod) else inner)
            if isinstance(inner, FunctionType):
                is_written = is_own(inner) and not inner.__code__.co_filename.startswith("<string")
                lines += indented(definition_lines(key, inner, glossary)) if is_written else []
            elif not key.startswith("_") and not hasattr(type(inner), "__get__"):
                lines.append(f"  {key} = {glossary.value(inner)}")
        return lines
    if isinstance(node := _source(value), str):
        return [f"{name}, {node}"]
    printer = Printer(value, glossary)
    return _defined(printer, f"{name}({printer.signature(node.args, live=True)})", node)


def lambda_text(function: FunctionType, glossary: Glossary) -> str:
    node, printer = _source(function), Printer(function, glossary)
    if not isinstance(node, ast.Lambda):
        return f"a lambda, {node}"
    return printer.binding(parameters_of(node.args)).arrow(printer.signature(node.args, live=True), node.body).text


def _in_place(function: Any, glossary: Glossary, points: Mapping[str, str]) -> tuple[Printer, list[ast.stmt]] | None:
    """The body of a function whose parameters are the claim's variables. Those with defaults are constants."""
    node = _source(function) if isinstance(function, FunctionType) else ""
    if isinstance(node, str) or node.args.vararg or node.args.kwarg:
        return None
    defaults = defaults_of(node.args)
    given = frozenset(parameters_of(node.args)) - set(defaults)
    on = {name: points[name] for name in given if name in points}
    printer = _entering(Printer(function, glossary, on, given), node)
    return None if printer.bound & set(defaults) else (printer, steps_of(node))


def expression_lines(start: str, function: Any, glossary: Glossary, points: Mapping[str, str]) -> list[str]:
    """A hypothesis or a `let`: a lambda's body, or the call of anything that has a name."""
    function = unwrapped(function)
    is_lambda = isinstance(function, FunctionType) and function.__code__.co_name == "<lambda>"
    match is_lambda and _in_place(function, glossary, points):
        case (Printer() as printer, [ast.Return(ast.expr() as result)]):
            phrase = printer.phrase(result)
            return [start + _named(phrase)] if start.endswith("= ") else _broken(start, phrase)
    return [start + glossary.applied(function, parameters(function))]


def conclusion_lines(function: Any, glossary: Glossary, points: Mapping[str, str]) -> list[str]:
    if not (found := _in_place(unwrapped(function), glossary, points)):
        return [f"{glossary.applied(function, parameters(function))}."]
    printer, body = found
    returns = [each for each in in_scope(*body, scopes=SCOPES) if isinstance(each, ast.Return)]
    if not returns or returns != body[-1:] or not returns[0].value:
        return ["this returns true:", *indented(_block(printer, body))]
    *lines, last = _block(printer, body[:-1]) + _broken("", printer.phrase(returns[0].value))
    return [*lines, f"{last}."]
