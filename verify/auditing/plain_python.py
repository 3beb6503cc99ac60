"""Formulas and definitions as Python on floats, for a script that runs without this package."""

import ast
import inspect
import re
from itertools import combinations
from textwrap import dedent
from typing import Any

from verify.auditing.subject.calling import spelt, to_float
from verify.logic import maximum, minimum, ratio
from verify.logic.graph import fold
from verify.logic.numbers import is_truth
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import Level, Phrase
from verify.logic.terms import TRUTH, Term
from verify.objects import Correspondence
from verify.objects.all_correspondences import minimal_correspondences_between

LONGEST = 3000  # characters
POINTS = re.compile(r"(?<=\w)\[(\d+)(?:, (\d+))?\]")  # as in d[0, 1]
LETTERS = [f"{letter}{number}" for number in ("", 1, 2, 3) for letter in "xyvwst"]
PLAIN = {minimum: "min", maximum: "max", ratio: "np.divide", Correspondence: "tuple"}


class TooLong(Exception):
    """Nobody would read it."""


def expression(value: Any) -> str:
    def constant(value: Any) -> Phrase:
        return Phrase(str(value) if is_truth(value) else spelt(to_float(value)), Level.SUM if value < 0 else Level.ATOM)

    def visit(term: Term, args: list[Phrase]) -> Phrase:
        operation = OPERATIONS[term.op]
        if term.sort == TRUTH and operation.regroups and len(args) > 2 and (loop := _rolled(args)):
            return Phrase(f"{'all' if operation(True, False) is False else 'any'}({loop})")
        phrase = operation.words._replace(pattern=operation.python)(*args)
        if len(phrase.text) > LONGEST:
            raise TooLong
        return phrase

    return fold([value], visit, constant, unknown=lambda term: Phrase(term.args[0]))[0].text


def _rolled(parts: list[Phrase]) -> str | None:
    """As one generator expression, if the parts differ only in their points."""
    patterns = {POINTS.sub(lambda found: "[{}, {}]" if found[2] else "[{}]", part.text) for part in parts}
    if len(patterns) > 1:
        return None
    (pattern,) = patterns
    rows = [[int(x) for found in POINTS.findall(part.text) for x in found if x] for part in parts]
    places = list(zip(*rows, strict=True))  # for each place in the pattern, its point in each part
    varying = list(dict.fromkeys(place for place in places if len(set(place)) > 1))
    unused = [letter for letter in LETTERS if not re.search(rf"\b{letter}\b", pattern)]
    if not 1 < len(varying) <= len(unused):
        return None
    letters, listed = dict(zip(varying, unused, strict=False)), list(zip(*varying, strict=True))
    size = 1 + max(map(max, varying))
    among = f"combinations(range({size}), 2)" if listed == list(combinations(range(size), 2)) else listed
    each = pattern.format(*(letters.get(place, place[0]) for place in places))
    return f"{each} for {', '.join(letters.values())} in {among}"


class _OnLists:
    """All that a script needs of the functions that also run on abstract points."""

    def least(things: Any, value: Any, otherwise: Any = None) -> Any:
        return min(map(value, things), default=otherwise)

    def greatest(things: Any, value: Any, otherwise: Any = None) -> Any:
        return max(map(value, things), default=otherwise)

    def pairs_of(things: Any) -> Any:
        return combinations(things, 2)

    def correspondences_of(first: Any, second: Any, minimal: bool) -> Any:
        return minimal_correspondences_between(len(first), len(second))


def source_of(function: Any) -> str:
    """One of the suite's definitions on matrices, and those that it calls, without types, docstrings and guards."""
    sources: dict[str, str] = {}

    def add(function: Any) -> None:
        sources[function.__name__] = ""
        function = vars(_OnLists).get(function.__name__, function)
        node: Any = ast.parse(dedent(inspect.getsource(function))).body[0]
        for each in (each for each in ast.walk(node) if isinstance(each, ast.FunctionDef)):
            each.decorator_list, each.returns = [], None
            each.body = [step for step in each.body if not isinstance(step, ast.Expr)]
            for argument in each.args.args:
                argument.annotation = None
        for name in (each for each in ast.walk(node) if isinstance(each, ast.Name)):
            value = inspect.unwrap(function.__globals__.get(name.id))
            name.id = next((plain for own, plain in PLAIN.items() if own is value), name.id)
            if inspect.isfunction(value) and name.id == value.__name__ and name.id not in sources:
                add(value)
        sources[function.__name__] = re.sub(r"(\w+)\.points", r"range(len(\1))", ast.unparse(node))

    add(inspect.unwrap(function))
    return "\n".join(reversed(sources.values()))
