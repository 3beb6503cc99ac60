"""Run again, in exact arithmetic, the few statements that gave a constant its value."""

import ast
import builtins
import pickle
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from gc import get_referents
from importlib.util import resolve_name
from itertools import count
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

from verify.logic import Number
from verify.logic.irrational import Irrational, from_sympy, is_sympy
from verify.objects import Dissimilarity, Partition
from verify.source.hooks import exact
from verify.source.hooks.libraries import Treatment, treatment
from verify.source.hooks.running import Run, current
from verify.source.locating import FunctionNode, Refused, Text, texts_sharing
from verify.source.rewriting import HOOKS, Exactly, hook, parsed
from verify.source.slicing import BLOCKS, bound_by, is_compound, names_in, simple_steps, sliced

NEVER_ROUND = {"collections", "dataclasses", "fractions", "functools", "itertools", "pytest", "typing", "verify"}
OPAQUE = (
    "dataclasses",
    "verify.claims.claim",
    "verify.claims.statement",
    "verify.kernel",
    "verify.logic",
    "verify.source",
)
CONTAINERS = (list, tuple, set, frozenset, dict, staticmethod, partial)
MOST_TURNS, MOST_BITS = 10_000, 100_000  # a loop that rounding ends may never end in exact numbers


def numbers_in(value: Any) -> list[Number]:
    """All that it holds, however deep. Those of a function are its defaults."""
    found, seen, waiting = [], {}, [value]
    while waiting:
        if id(thing := waiting.pop()) in seen:
            continue
        seen[id(thing)] = thing
        if isinstance(thing, int | float | Fraction | Irrational):
            found.append(thing)
        elif is_sympy(thing):
            with suppress(Exception):
                found += [from_sympy(thing)] if thing.is_number else []
        elif type(thing).__module__.startswith(("numpy", "verify.source")) and hasattr(thing, "tolist"):
            waiting.append(thing.tolist())
        elif isinstance(thing, FunctionType):
            waiting += [thing.__defaults__, thing.__kwdefaults__] if thing.__name__ in ("__init__", "__new__") else []
        elif isinstance(thing, type):
            is_own = hasattr(thing, HOOKS) or treatment(thing) is Treatment.READ
            waiting += [*(v for name, v in vars(thing).items() if name != HOOKS), *thing.__bases__] if is_own else []
        elif isinstance(thing, Dissimilarity):
            waiting.append(thing.entries)
        elif not isinstance(thing, ModuleType | Partition) and not type(thing).__module__.startswith(OPAQUE):
            waiting += get_referents(thing) if isinstance(thing, CONTAINERS) or _has_parts(thing) else []
    return found


def _has_parts(thing: Any) -> bool:
    return treatment(type(thing)) in (Treatment.READ, Treatment.LANGUAGE, Treatment.PURE) and not isinstance(
        thing, Iterator
    )


def could_round(node: ast.AST) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        modules = [node.module or "."] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
        return any(module.partition(".")[0] not in NEVER_ROUND for module in modules)
    if isinstance(getattr(node, "op", None), ast.Pow):
        return type(getattr(getattr(node, "right", None), "value", None)) is not int
    return isinstance(getattr(node, "op", None), ast.Div) or hasattr(node, "spelled")


class _AtTopLevel(Exactly):
    def visit_Global(self, node: ast.Global) -> Any:
        return node

    def visit_While(self, node: Any) -> Any:
        self.generic_visit(node)
        node.test = hook("looping", node.test)
        return node


class Rerun:
    """Collects the `numbers` that some expressions have, at any time, when the code before them is exact."""

    def __init__(self, text: Text, namespace: Mapping[str, Any], insists: bool) -> None:
        self.texts, self.live = texts_sharing(text, namespace), namespace
        self.insists = insists  # on running code in which nothing seems to round
        self.numbers: list[Number] = []
        self.could_round, self.is_whole = False, True
        self._asked: set[tuple[ast.AST, str]] = set()

    def name(self, name: str, at: ast.AST | None) -> None:
        """A variable, as the function `at` sees it, or else a global."""
        if (at, name) in self._asked:
            return None
        self._asked.add((at, name))  # type: ignore[arg-type]
        for scope in self._around(at):
            if name in names_in(*(each.target for each in getattr(scope, "generators", ()))):
                self.is_whole = False
                return self.expressions([each.iter for each in scope.generators])
            if isinstance(scope, FunctionNode) and name in _parameters(scope):
                self.is_whole = False
                self.expressions(list(self._arguments(scope)))
                break
        self._run(ast.Name(name, ast.Load()), at, throughout=True)
        return None

    def expressions(self, nodes: list[Any]) -> None:
        for node in nodes:
            if isinstance(node := node.value if isinstance(node, ast.Starred) else node, ast.Name):
                self.name(node.id, node)
            else:
                self._run(node, node, throughout=False)

    def _around(self, node: ast.AST | None) -> list[Any]:
        """The code around a node, from the inside out. A function is not around its own defaults and decorators."""
        path = [node, *(each for text in self.texts for each in text.around(node))]  # type: ignore[arg-type]
        inside = zip(path, path[1:], strict=False)
        return [outer for inner, outer in inside if not isinstance(outer, FunctionNode) or inner in _body(outer)]

    def _arguments(self, function: Any) -> Iterator[ast.AST]:
        """All that these texts pass to a function."""
        yield from filter(None, function.args.defaults + function.args.kw_defaults)
        calls = [each for each in getattr(function, "decorator_list", ()) if isinstance(each, ast.Call)]
        for node in (node for text in self.texts for node in text.parents if isinstance(node, ast.Call)):
            calls += [node] * (getattr(node.func, "id", None) == getattr(function, "name", ""))
        yield from (each for call in calls for each in (*call.args, *(keyword.value for keyword in call.keywords)))

    def _run(self, target: Any, at: Any, throughout: bool) -> None:
        """The module and the bodies of the functions around `at` run as one, and their parameters are unknown."""
        around = self._around(at)
        steps = [step for text in self.texts for step in text.tree.body]
        for function in (each for each in reversed(around) if isinstance(each, FunctionNode)):
            steps += [parsed(f"{name} = {HOOKS}.unknown", function) for name in _parameters(function)]
            steps += function.body if isinstance(function.body, list) else []
        note = parsed(f"{HOOKS}_note(0)", at or self.texts[0].tree.body[0])
        note.value.args = [target]
        holders = (each for text in self.texts for each in text.around(at) if isinstance(each, ast.stmt))
        holder = None if throughout else next(holders, None)
        steps = _before(steps, holder, note)
        program, needed = sliced(steps if note in simple_steps(steps) else [*steps, note], set(), {note})
        rounds = any(could_round(node) for step in program for node in ast.walk(step))
        self.could_round |= rounds
        if rounds or self.insists:
            self._execute(program, needed, target.id if throughout else None)

    def _execute(self, program: list[Any], needed: set[str], watched: str | None) -> None:
        from verify.source.copying import Copy
        from verify.source.functions import NOWHERE, private_globals
        from verify.source.notes import Notes

        copy = Copy(Notes(), str(self.live.get("__name__")), traces=False)
        space = private_globals(copy, self.live)
        space |= {name: copy.of(vars(builtins)[name], NOWHERE) for name in needed & vars(builtins).keys()}
        space |= {HOOKS: _bounded_hooks(), f"{HOOKS}_note": self._note, "print": lambda *args, **kwargs: None}
        token = current.set(Run(partial(copy.of, origin=NOWHERE), None, is_random=False, is_sealed=True))
        try:
            for step in pickle.loads(pickle.dumps(program)):
                try:
                    if isinstance(step, ast.ImportFrom) and not self._name_imports(step, needed):
                        continue
                    new = _AtTopLevel(self.texts[0].file).visit(step)
                    exec(compile(ast.fix_missing_locations(ast.Module([new], [])), "<rerun>", "exec"), space)
                except (Exception, SystemExit):
                    self.is_whole = False
                    for name in (name for each in simple_steps([step]) for name in bound_by(each)):
                        space.pop(name, None)
                self._note(space.get(watched))  # type: ignore[arg-type]
        finally:
            current.reset(token)

    def _note(self, value: Any) -> None:
        self.numbers += [each for each in numbers_in(value) if not isinstance(each, float)]

    def _name_imports(self, step: ast.ImportFrom, needed: set[str]) -> bool:
        """Keep only the names that are needed, and say whether any is."""
        if step.names[0].name == "*":
            module = sys.modules[resolve_name("." * step.level + (step.module or ""), self.live.get("__package__"))]
            step.names = [ast.alias(name) for name in sorted(needed & {*getattr(module, "__all__", vars(module))})]
        step.names = [alias for alias in step.names if (alias.asname or alias.name) in needed]
        return bool(step.names)


def _body(function: Any) -> list[Any]:
    return function.body if isinstance(function.body, list) else [function.body]


def _parameters(function: Any) -> list[str]:
    return [each.arg for each in ast.iter_child_nodes(function.args) if isinstance(each, ast.arg)]


def _before(steps: list[Any], holder: ast.AST | None, note: ast.stmt) -> list[Any]:
    """The same steps, with the note just before the one that holds its expression."""
    new = []
    for step in steps:
        new += [note] * (step is holder)
        if is_compound(step) and step is not holder and holder in simple_steps([step]):
            blocks = {block: _before(getattr(step, block), holder, note) for block in BLOCKS if hasattr(step, block)}
            step = type(step)(**vars(step) | blocks)
        new.append(step)
    return new


def _bounded_hooks() -> Any:
    turns = count()

    def looping(test: Any) -> Any:
        if next(turns) > MOST_TURNS:
            raise Refused("the loop does not end in exact numbers")
        return test

    def divide(a: Any, b: Any) -> Any:
        quotient = exact.divide(a, b)
        if isinstance(quotient, Fraction) and quotient.denominator.bit_length() > MOST_BITS:
            raise Refused("the numbers grow without end")
        return quotient

    return SimpleNamespace(**vars(exact) | {"looping": looping, "divide": divide})
