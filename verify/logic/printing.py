"""Terms as plain Python, which needs nothing of this package."""

from collections.abc import Callable, Sequence
from typing import Any

from verify.logic.graph import fold, uses_in
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import Level, Phrase
from verify.logic.terms import Term

LONGEST = 60  # characters; a longer part gets a line of its own


def as_python(roots: Sequence[Any], written: Callable[[str], str] = str) -> tuple[list[str], list[str]]:
    """Assignments for the long or repeated parts, and an expression for each root. `written` spells an input's name.

    On Fractions it is exact, but for roots. Unlike the graph, it raises at any division by zero that it comes to.
    """
    uses = uses_in(roots)
    lines: list[str] = []

    def constant(value: Any) -> Phrase:
        if value.denominator == 1:
            return Phrase(str(value), Level.SUM if value < 0 else Level.ATOM)
        return Phrase(f"Fraction({value.numerator}, {value.denominator})")

    def visit(term: Term, args: list[Phrase]) -> Phrase:
        operation = OPERATIONS[term.op]
        if term.op == "div" and not any(type(arg) is Term and arg.op == "input" for arg in term.args):
            args = [Phrase(f"Fraction({args[0].text})"), args[1]]  # two integers would give a float
        phrase = operation.words._replace(pattern=operation.python)(*args)
        # What may divide by zero stays behind the conditions that guard it.
        if term.partial or (uses[term.index] == 1 and len(phrase.text) <= LONGEST):
            return phrase
        lines.append(f"t{len(lines) + 1} = {phrase.text}")
        return Phrase(f"t{len(lines)}")

    phrases = fold(roots, visit, constant, unknown=lambda term: Phrase(written(term.args[0])))
    return lines, [phrase.text for phrase in phrases]
