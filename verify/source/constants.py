"""The exact value of a number that Python computed before the claim was read, as for `STRETCH = 1 + 1e-20`.

The statements that made it are run again exactly. If that gives the same value but for rounding, the claim gets theirs.
"""

import ast
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from types import FrameType, FunctionType, ModuleType
from typing import Any

from verify.logic import Exact, Number
from verify.logic.irrational import exp, from_sympy
from verify.source.contents import approximately, contents, is_number
from verify.source.hooks.reading_state import with_items
from verify.source.locating import Refused, Text, is_library, locate, text_of, texts_read
from verify.source.rerunning import Rerun, could_round
from verify.source.rewriting import HOOKS

NEXT_TO = Fraction(1, 10**9)  # what rounding may account for
LONG = 40  # bits: over a power of two, a numerator so long is a float's


@dataclass
class Spellings:
    """What each number in one value stands for. None where that is not known."""

    meanings: dict[tuple[bool, Any], Number | None] = field(default_factory=dict)  # by (is a float, its value)
    differs: bool = False  # by more than the last digits of its floats

    def exact(self, value: Any, name: str) -> Number:
        is_float = isinstance(value, float)
        if is_float and math.isinf(value):
            return float(value)
        meant = self.meanings.get((is_float, value), None if is_float or _is_float_in_disguise(value) else value)
        if meant is None:
            raise Refused(
                f"`{name}` holds {'the float ' * is_float}{str(value)[:40]}, whose exact value is not known: "
                'write it with exact("0.1") or Fraction(1, 3), or compute it inside the claim'
            )
        return meant

    def check(self, name: str) -> None:
        if self.differs:
            raise Refused(
                f"`{name}` is not what its statements give in exact numbers, so its exact value is not known: "
                'write it with exact("0.1") or Fraction(1, 3), or compute it inside the claim'
            )


def _is_float_in_disguise(value: Any) -> bool:
    top, bottom = value.as_integer_ratio() if isinstance(value, Fraction) else (0, 1)
    return bottom.bit_count() == 1 and min(top.bit_length(), bottom.bit_length()) > LONG


def _agree(live: Any, exact: Any) -> bool:
    if not is_number(live) or not is_number(exact) or not isinstance(live, float | Fraction):
        return is_number(live) == is_number(exact) and live == exact
    return abs(Fraction(live) - approximately(exact)) <= NEXT_TO * (abs(Fraction(live)) + NEXT_TO)


def _matched(live: list[Any], found: list[list[Any]], rerun: Rerun) -> Spellings:
    spellings = Spellings()
    alike = [exact for exact in found if len(exact) == len(live) and all(map(_agree, live, exact))]
    if not rerun.could_round:
        alike.append([None if isinstance(part, float) else part for part in live])
    for part, meant in (pair for exact in alike for pair in zip(live, exact, strict=True)):
        if isinstance(part, float | Fraction) and meant is not None:
            meant = Exact(meant) if isinstance(meant, int) else meant
            if spellings.meanings.setdefault(key := (isinstance(part, float), part), meant) != meant:
                spellings.meanings[key] = None
    spellings.differs = not alike and rerun.is_whole
    return spellings


def _spellings(value: Any, text: Text | None, namespace: Mapping[str, Any], ask: Callable[[Rerun], Any]) -> Spellings:
    if not text:
        return Spellings()
    live = list(contents(value))
    rerun = Rerun(text, namespace, insists=any(isinstance(part, float) for part in live))
    return _matched(live, [exact for _, exact in ask(rerun)], rerun)


def _of_variable(name: str, value: Any, home: Text | None, namespace: Any, seen_from: ast.AST | None) -> Spellings:
    """Nothing is known if another text has `module.name = ...`, with something that could round."""
    steps = (step for text in list(texts_read) if text is not home for step in text.assignments_to(name))
    if any(could_round(node) for step in steps for node in ast.walk(step)):
        return Spellings()
    return _spellings(value, home, namespace, lambda rerun: rerun.of_name(name, seen_from))


def spellings_of_name(function: FunctionType, name: str, value: Any) -> Spellings:
    """For a global or a variable of the function's closure."""
    text, node = locate(function) or (None, None)
    return _of_variable(name, value, text, function.__globals__, node)


def spellings_of_attribute(module: ModuleType, name: str, value: Any) -> Spellings:
    if module.__name__ in ("math", "numpy"):
        return Spellings({(True, value): _named(name)} if name in ("e", "pi", "tau") else {})
    file = str(getattr(module, "__file__", ""))
    text = text_of(file, vars(module)) if not is_library(file) else None
    return _of_variable(name, value, text, vars(module), None)


def _named(name: str) -> Number:
    from sympy import pi

    return exp(1) if name == "e" else from_sympy(pi) * (2 if name == "tau" else 1)


def _of_expressions(values: Iterable[Any], nodes: Iterable[Any], text: Text | None, namespace: Any) -> Spellings:
    """Of several values, each from one of the expressions."""
    joint = Spellings()
    for value, node in zip(values, nodes, strict=False):
        found = _spellings(value, text, namespace, partial(Rerun.of_expression, node=node))
        joint.differs |= found.differs
        for key, meant in found.meanings.items():
            joint.meanings[key] = meant if joint.meanings.get(key, meant) == meant else None
    return joint


def spellings_of_defaults(function: FunctionType, value: Any = None) -> Spellings:
    text, node = locate(function) or (None, None)
    values = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    nodes = [*node.args.defaults, *filter(None, node.args.kw_defaults)] if node else []
    return _of_expressions(values, nodes, text, function.__globals__)


def spellings_in_decorators(function: FunctionType, roots: list[Any]) -> Spellings:
    """For what a claim holds itself, as in `partial(helper, limit=0.5)`. A claim made of parts has that in its body."""
    text, node = locate(function) or (None, None)
    calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)] if node else []
    given = [each for call in calls for each in (*call.args, *(keyword.value for keyword in call.keywords))]
    holders = [root for root in roots if any(isinstance(part, float) for part in contents(root))]
    pairs = [(root, each) for root in holders for each in given if isinstance(each, ast.Call | ast.Name)]
    found = _of_expressions([root for root, _ in pairs], [each for _, each in pairs], text, function.__globals__)
    return Spellings(found.meanings)


def spellings_at(frame: FrameType, arguments: tuple[Any, ...]) -> Spellings:
    """For the call that this frame is making."""
    if HOOKS in frame.f_globals or str(frame.f_globals.get("__name__")).startswith(("verify.", "theorems.")):
        return Spellings()
    text = text_of(frame.f_code.co_filename, frame.f_globals)
    _, line, _, column = list(frame.f_code.co_positions())[frame.f_lasti // 2]
    calls = (node for node in (text.parents if text else ()) if isinstance(node, ast.Call))
    call = next((call for call in calls if (call.end_lineno, call.end_col_offset) == (line, column)), None)
    if not (call and text):
        return Spellings()
    text.parents[together := ast.copy_location(ast.Tuple(call.args, ast.Load()), call)] = call
    try:
        return _of_expressions([arguments], [together], text, frame.f_globals)
    finally:
        del text.parents[together]


def as_meant(value: Any, spellings: Spellings, name: str) -> Any:
    """A number, or plain data, with each number as it was meant."""
    spellings.check(name)
    if type(value) in (list, tuple, set, frozenset, dict):
        return with_items(value, lambda item: as_meant(item, spellings, name))
    return spellings.exact(value, name) if isinstance(value, int | float | Fraction) else value
