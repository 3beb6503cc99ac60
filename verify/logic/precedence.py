"""Formulas as text that knows how tightly it binds, so that brackets go only where they are needed."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import cycle
from typing import NamedTuple

Level = IntEnum("Level", "QUANTIFIER ARROW IF AND NOT RELATION OTHER SUM QUOTIENT PRODUCT POWER ATOM")


class Phrase(NamedTuple):
    text: str
    level: Level = Level.ATOM
    pieces: Sequence[str] = ()  # of a conjunction or disjunction, which a long line is broken between

    def at(self, level: Level) -> str:
        """In brackets, unless it binds at least this tightly."""
        return self.text if self.level >= level else f"({self.text})"


class Notation(NamedTuple):
    pattern: str
    level: Level = Level.ATOM
    operands: tuple[Level, ...] = (Level.QUANTIFIER,)  # how tightly each must bind to go without brackets

    def __call__(self, *operands: Phrase) -> Phrase:
        return Phrase(filled(self.pattern, list(map(Phrase.at, operands, cycle(self.operands)))), self.level)

    @property
    def symbol(self) -> str:
        """What stands between two operands."""
        return filled(self.pattern, ["", ""]).strip()


def filled(pattern: str, parts: Sequence[str]) -> str:
    """The parts in the pattern's braces. A pattern such as "min(…, …)" takes any number of them."""
    if "…" not in pattern:
        return pattern.format(*parts)
    before, between, after = pattern.split("…")
    return before + between.join(parts) + after
