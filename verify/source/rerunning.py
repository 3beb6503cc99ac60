"""Run again, in exact arithmetic, the few statements that gave a constant its value."""

import ast
import builtins
import pickle
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from fractions import Fraction
from functools import partial, reduce
from importlib.util import resolve_name
from itertools import count, islice, product
from types import SimpleNamespace
from typing import Any

from verify.source.contents import contents
from verify.source.hooks import exact
from verify.source.hooks.reading_state import CallState, current
from verify.source.locating import FunctionNode, Refused, Text, text_of, texts_sharing
from verify.source.rewriting import HOOKS, Exactly, hook, parsed
from verify.source.slicing import bound_by, simple_steps, sliced, with_step_before
from verify.source.syntax import defaults_of, names_in, parameters_of

NEVER_ROUND = {"collections", "dataclasses", "fractions", "functools", "itertools", "pytest", "typing", "verify"}
MOST_STEPS, MOST_BITS = 200_000, 20_000  # what rounding keeps short may never end in exact numbers
MOST_CALLS = 200  # of one function, that are followed
PYTEST = SimpleNamespace(
    param=lambda *row, **marks: row if len(row) > 1 else row[0], raises=lambda *kinds, **options: nullcontext()
)


def could_round(node: ast.AST) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        modules = [node.module or "."] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
        return any(module.partition(".")[0] not in NEVER_ROUND for module in modules)
    if isinstance(getattr(node, "op", None), ast.Pow):
        return type(getattr(getattr(node, "right", None), "value", None)) is not int
    return isinstance(getattr(node, "op", None), ast.Div) or hasattr(node, "spelled")


class _Bounded(Exactly):
    def visit_Global(self, node: ast.Global) -> Any:
        return node

    def visit_While(self, node: Any) -> Any:
        self.generic_visit(node)
        node.test = hook("bounded", node.test)
        return node

    def visit_BinOp(self, node: Any) -> Any:
        return hook("bounded", super().visit_BinOp(node))

    def visit_AugAssign(self, node: Any) -> Any:
        check = [parsed(f"{HOOKS}.bounded({node.target.id})", node)] if isinstance(node.target, ast.Name) else []
        return [super().visit_AugAssign(node), *check]


class Rerun:
    """Finds the values that an expression has when the code before it is exact."""

    def __init__(self, text: Text, namespace: Mapping[str, Any], insists: bool) -> None:
        self.texts, self.live = texts_sharing(text, namespace), namespace
        self.insists = insists  # on running code in which nothing seems to round
        self.could_round, self.is_whole = False, True
        self._following: set[ast.AST] = set()

    def of_name(self, name: str, at: ast.AST | None) -> list[Any]:
        """Of a variable as the function `at` sees it now, or else of a global. Each value comes with its `contents`."""
        around = self._around(at)
        start = next((i for i, scope in enumerate(around) if _binds(scope, name)), len(around))
        return self._values(ast.Name(name, ast.Load()), around[start:], self._running_in(around[start:]))

    def of_expression(self, node: Any) -> list[Any]:
        holders = (each for text in self.texts for each in text.around(node) if isinstance(each, ast.stmt))
        return self._values(node, self._around(node), next(holders, None))

    def _around(self, node: Any) -> list[Any]:
        """The functions and comprehensions around a node, from the inside out. A default stands outside its own."""
        path = [node, *(each for text in self.texts for each in text.around(node))]
        steps = zip(path, path[1:], strict=False)
        return [outer for inner, outer in steps if inner in _body(outer) or inner is getattr(outer, "elt", None)]

    def _running_in(self, scopes: list[Any]) -> ast.AST | None:
        """The statement that the innermost scope has come to, if it is still running."""
        name = getattr(scopes[0], "name", None) if scopes else "<module>"
        for frame, line in traceback.walk_stack(sys._getframe()):
            if frame.f_globals is self.live and frame.f_code.co_name == name:
                source = getattr(text_of(frame.f_code.co_filename, self.live), "source", "").strip()
                bodies = (
                    [_body(scopes[0])] if scopes else [t.tree.body for t in self.texts if t.source.strip() == source]
                )
                steps = [step for step in simple_steps(bodies[-1] if bodies else []) if isinstance(step, ast.stmt)]
                return next((step for step in reversed(steps) if step.lineno <= line <= (step.end_lineno or 0)), None)
        return None

    def _values(self, target: Any, scopes: list[Any], holder: ast.AST | None) -> list[Any]:
        """The module and the bodies of the functions around the target run as one, once for each call of those."""
        first = self.texts[0].tree.body[0]
        steps = [step for text in self.texts for step in text.tree.body]
        note = parsed(f"{HOOKS}_note(0)", first)
        note.value.args = [target]
        for scope in scopes:
            for loop in reversed(getattr(scope, "generators", ())):
                note = ast.copy_location(ast.For(loop.target, loop.iter, [note], []), first)
        functions = {name: each for each in reversed(scopes) for name in _parameters(each)}
        for function in (each for each in reversed(scopes) if isinstance(each, ast.FunctionDef)):
            steps += [parsed(f"{name} = {HOOKS}_given[{name!r}]", first) for name in _parameters(function)]
            steps += function.body
        steps = with_step_before(steps, holder, note)
        program, needed = sliced(steps if note in simple_steps(steps) else [*steps, note], {*simple_steps([note])})
        self.could_round |= any(could_round(node) for step in program for node in ast.walk(step))
        given = {name: self._arguments(function, name) for name, function in functions.items() if name in needed}
        if not (self.could_round or self.insists or self._following):
            return []
        self.is_whole &= all(given.values())
        calls = islice(product(*given.values()), MOST_CALLS)
        return [found for call in calls for found in self._run(program, needed, dict(zip(given, call, strict=True)))]

    def _arguments(self, function: Any, name: str) -> list[Any]:
        """What these texts pass for a parameter: in calls, as its default, or through pytest's `parametrize`."""
        if function in self._following:
            return []
        self._following.add(function)
        try:
            return [value for node in self._passed(function, name) for value, _ in self.of_expression(node)] + [
                value for node, place in self._parametrized(function, name) for value in self._column(node, place)
            ]
        finally:
            self._following.remove(function)

    def _passed(self, function: Any, name: str) -> Iterator[ast.AST]:
        positional = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
        for node in (node for text in self.texts for node in text.parents if isinstance(node, ast.Call)):
            if getattr(node.func, "id", None) == getattr(function, "name", ""):
                bound = defaults_of(function.args) | dict(zip(positional, node.args, strict=False))
                bound |= {keyword.arg: keyword.value for keyword in node.keywords}
                yield from filter(None, [bound.get(name)])

    def _parametrized(self, function: Any, name: str) -> Iterator[tuple[ast.AST, int | None]]:
        decorated = [function, *(each for text in self.texts for each in text.around(function))]
        for call in (call for each in decorated for call in getattr(each, "decorator_list", ())):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "parametrize" and len(call.args) > 1:
                written = [each.value for each in ast.walk(call.args[0]) if isinstance(each, ast.Constant)]
                if name in (names := ",".join(map(str, written)).replace(" ", "").split(",")):
                    yield call.args[1], names.index(name) if len(names) > 1 else None

    def _column(self, rows: ast.AST, place: int | None) -> list[Any]:
        return [row if place is None else row[place] for value, _ in self.of_expression(rows) for row in value]

    def _run(self, program: list[Any], needed: set[str], given: dict[str, Any]) -> list[Any]:
        from verify.source.copying import Copy
        from verify.source.functions import NOWHERE, private_globals
        from verify.source.notes import Notes

        copy, found = Copy(Notes(), str(self.live.get("__name__")), traces=False), []
        space: dict[str, Any] = private_globals(copy, self.live) | {HOOKS: _bounded_hooks(), f"{HOOKS}_given": given}
        space |= {name: copy.of(vars(builtins)[name], NOWHERE) for name in needed & vars(builtins).keys()}
        space["sum"] = space[HOOKS].bounded_sum
        space[f"{HOOKS}_note"] = lambda value: found.append((value, [*contents(value)]))
        token = current.set(CallState(partial(copy.of, origin=NOWHERE), None, is_random=False, is_sealed=True))
        try:
            for step in pickle.loads(pickle.dumps(program)):
                self._step(step, space, needed)
        finally:
            current.reset(token)
        self.is_whole &= bool(found)
        return found

    def _step(self, step: Any, space: dict[str, Any], needed: set[str]) -> None:
        """One that fails leaves its names without a value."""
        names = {name for each in simple_steps([step]) for name in bound_by(each)}
        try:
            if isinstance(step, ast.Import) and "pytest" in names:
                space["pytest"] = PYTEST
            elif not isinstance(step, ast.ImportFrom) or self._name_imports(step, needed):
                module = _Bounded(self.texts[0].file).visit(ast.Module([step], []))
                exec(compile(ast.fix_missing_locations(module), "<rerun>", "exec"), space)
        except (Exception, SystemExit):
            for name in names:
                space.pop(name, None)

    def _name_imports(self, step: ast.ImportFrom, needed: set[str]) -> bool:
        """Keep only the names that are needed, and say whether any is."""
        if step.names[0].name == "*":
            module = sys.modules[resolve_name("." * step.level + (step.module or ""), self.live.get("__package__"))]
            step.names = [ast.alias(name) for name in sorted(needed & {*getattr(module, "__all__", vars(module))})]
        step.names = [alias for alias in step.names if (alias.asname or alias.name) in needed]
        return bool(step.names)


def _body(node: Any) -> list[Any]:
    return [] if not isinstance(node, FunctionNode) else node.body if isinstance(node.body, list) else [node.body]


def _parameters(scope: Any) -> list[str]:
    return parameters_of(scope.args) if isinstance(scope, FunctionNode) else []


def _binds(scope: Any, name: str) -> bool:
    looped = names_in(*(loop.target for loop in getattr(scope, "generators", ())))
    return name in {*looped, *_parameters(scope)} or any(name in bound_by(step) for step in simple_steps(_body(scope)))


def _bounded_hooks() -> Any:
    steps = count()

    def bounded(value: Any) -> Any:
        bits = sum(map(int.bit_length, value.as_integer_ratio())) if isinstance(value, int | Fraction) else 0
        if next(steps) > MOST_STEPS or bits > MOST_BITS:
            raise Refused("it takes too long in exact numbers")
        return value

    def bounded_sum(terms: Any, start: Any = 0) -> Any:
        return reduce(lambda total, term: bounded(total + term), terms, start)

    return SimpleNamespace(**vars(exact), bounded=bounded, bounded_sum=bounded_sum)
