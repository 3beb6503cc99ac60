"""The exact value of a number that Python computed before the claim was read, as for `STRETCH = 1 + 1e-20`.

The statements that made it are run again exactly. It stands for the one result of theirs that lies next to it.
"""

import ast
import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from types import FrameType, FunctionType, ModuleType
from typing import Any

from verify.logic import Exact, Number
from verify.logic.irrational import Irrational, exp, from_sympy
from verify.source.hooks.running import with_items
from verify.source.locating import Refused, Text, is_library, locate, text_of, texts_read
from verify.source.rerunning import Rerun, could_round, numbers_in
from verify.source.rewriting import HOOKS

NEXT_TO = Fraction(1, 10**14)  # relative: a few dozen roundings
LONG = 40  # bits: over a power of two, a numerator so long is a float's


@dataclass
class Spellings:
    """What each number in one value stands for. None where that is not known."""

    meanings: dict[tuple[bool, Any], Number | None] = field(default_factory=dict)  # by (is a float, its value)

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
        """Floats and fractions are looked up one by one. This is for the numbers that cannot be replaced."""
        for _, value in self.meanings:
            if not isinstance(value, float | Fraction):
                self.exact(value, name)


def _is_float_in_disguise(value: Any) -> bool:
    top, bottom = value.as_integer_ratio() if isinstance(value, Fraction) else (0, 1)
    return bottom.bit_count() == 1 and min(top.bit_length(), bottom.bit_length()) > LONG


def _near(number: Number) -> Fraction:
    return Fraction(str(number.expression.evalf(30))) if type(number) is Irrational else Fraction(number)


def _matched(live: list[Number], rerun: Rerun) -> Spellings:
    exact = dict.fromkeys(rerun.numbers)
    ordered = sorted(exact, key=_near)
    places = list(map(_near, ordered))
    all_there = exact.keys() <= {each for each in live if not isinstance(each, float)}
    found = Spellings()
    for value in live:
        if isinstance(value, float | Fraction):
            if not isinstance(value, float) and (all_there and value in exact or not rerun.could_round):
                continue
            if value - value != 0:  # not finite
                continue
            middle, reach = Fraction(value), abs(Fraction(value)) * NEXT_TO
            near = ordered[bisect_left(places, middle - reach) : bisect_right(places, middle + reach)]
            if near or rerun.is_whole:
                meant = near[0] if len(near) == 1 else None
                found.meanings[isinstance(value, float), value] = Exact(meant) if isinstance(meant, int) else meant
        elif rerun.could_round and rerun.is_whole and value not in exact:
            found.meanings[False, value] = None
    return found


def _spellings(value: Any, text: Text | None, namespace: Mapping[str, Any], ask: Callable[[Rerun], None]) -> Spellings:
    if not text or not (live := numbers_in(value)):
        return Spellings()
    ask(rerun := Rerun(text, namespace, insists=any(isinstance(each, float) for each in live)))
    return _matched(live, rerun)


def _set_from_outside(name: str, home: Text | None) -> bool:
    """Whether another text has `module.name = ...`, with something that could round."""
    steps = (step for text in list(texts_read) if text is not home for step in text.assignments_to(name))
    return any(could_round(node) for step in steps for node in ast.walk(step))


def spellings_of_name(function: FunctionType, name: str, value: Any) -> Spellings:
    """For a global or a variable of the function's closure."""
    text, node = locate(function) or (None, None)
    if _set_from_outside(name, text):
        return Spellings()
    return _spellings(value, text, function.__globals__, lambda rerun: rerun.name(name, node))


def spellings_of_attribute(module: ModuleType, name: str, value: Any) -> Spellings:
    if module.__name__ in ("math", "numpy"):
        return Spellings({(True, value): _named(name)} if name in ("e", "pi", "tau") else {})
    file = str(getattr(module, "__file__", ""))
    text = text_of(file, vars(module)) if numbers_in(value) and not is_library(file) else None
    if _set_from_outside(name, text):
        return Spellings()
    return _spellings(value, text, vars(module), lambda rerun: rerun.name(name, None))


def _named(name: str) -> Number:
    from sympy import pi

    return exp(1) if name == "e" else from_sympy(pi) * (2 if name == "tau" else 1)


def spellings_of_defaults(function: FunctionType, value: Any) -> Spellings:
    text, node = locate(function) or (None, None)
    defaults = [*node.args.defaults, *filter(None, node.args.kw_defaults)] if node else []
    return _spellings(value, text, function.__globals__, lambda rerun: _each_of(defaults, rerun))


def spellings_in_decorators(function: FunctionType, value: Any) -> Spellings:
    """For what a claim holds itself, as in `partial(helper, limit=0.5)`. A claim made of parts has that in its body."""
    text, node = locate(function) or (None, None)
    calls = [each for each in ast.walk(node) if isinstance(each, ast.Call)] if node else []
    given = [each for call in calls for each in (*call.args, *(keyword.value for keyword in call.keywords))]
    given = [each for each in given if not isinstance(each, ast.Lambda)]
    has_floats = any(isinstance(each, float | Fraction) for each in numbers_in(value))

    def ask(rerun: Rerun) -> None:
        rerun.expressions(given)
        rerun.is_whole = False  # an axiom is given its method elsewhere

    return _spellings(value, text if has_floats else None, function.__globals__, ask)


def spellings_at(frame: FrameType, value: Any) -> Spellings:
    """For the arguments of the call that this frame is making."""
    if HOOKS in frame.f_globals or str(frame.f_globals.get("__name__")).startswith(("verify.", "theorems.")):
        return Spellings()
    text = text_of(frame.f_code.co_filename, frame.f_globals)
    _, line, _, column = list(frame.f_code.co_positions())[frame.f_lasti // 2]
    calls = (node for node in (text.parents if text else ()) if isinstance(node, ast.Call))
    given = next((call.args for call in calls if (call.end_lineno, call.end_col_offset) == (line, column)), [])
    return _spellings(value, text, frame.f_globals, lambda rerun: _each_of(given, rerun))


def _each_of(expressions: list[Any], rerun: Rerun) -> None:
    rerun.is_whole &= bool(expressions)
    rerun.expressions(expressions)


def as_meant(value: Any, spellings: Spellings, name: str) -> Any:
    """A number, or plain data, with each number as it was meant."""
    if type(value) in (list, tuple, set, frozenset, dict):
        return with_items(value, lambda item: as_meant(item, spellings, name))
    return spellings.exact(value, name) if isinstance(value, int | float | Fraction) else value
