"""The letters of a printed proof. No two things share one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from typing import Any

from verify.logic.precedence import Phrase
from verify.logic.terms import NUMBER, Term
from verify.proving.printing.names import Letter, Names, subscript

BOUND = 0xE000  # until a formula is complete, its bound variables are characters from here on


class Lettering:
    def __init__(self, names: Names) -> None:
        self.names, self.graph = names, names.graph
        functions = {call.label or getattr(call.function, "__name__", "") for call in names.record.calls}
        self.taken = {"f", *self.graph.point_sets, *functions} - names.given.keys()
        self._spelled: dict[Letter, str] = {}
        self._bound: dict[int, str] = {}
        self._in_use = ""  # by the quantifiers that are open
        self._sorts: list[str] = []  # of the formula's bound variables
        self._parts = 0  # that the formula has cost so far
        for letter in names.given.values():
            self.spelled(letter)

    def spelled(self, letter: Letter) -> str:
        """No two letters are spelled alike."""
        if letter not in self._spelled:
            wanted = "".join(filter(str.isprintable, letter.wanted))[:40]
            options = chain([wanted, f"{wanted}′", f"{wanted}″"], (wanted + subscript(n) for n in count(3)))
            self._spelled[letter] = next(each for each in options if each not in self.taken)
            self.taken.add(self._spelled[letter])
        return self._spelled[letter]

    def text(self, make: Callable[[], Any]) -> str:
        """The formula that `make` prints, with letters for its bound variables that stand for nothing else."""
        self._parts, self._sorts = 0, []
        text = made.text if type(made := make()) is Phrase else made

        def letters(preferred: str) -> Iterator[str]:
            every = (first + tail for tail in chain(["", "′", "″"], map(subscript, count(3))) for first in preferred)
            return (each for each in every if each not in self.taken)

        pools = {"point": letters("xyzvwab"), "number": letters("cst"), "other": letters("mij")}
        return text.translate({BOUND + place: next(pools[pool]) for place, pool in enumerate(self._sorts)})

    @contextmanager
    def binding(self, variables: Sequence[Term]) -> Iterator[list[str]]:
        before = self._bound, self._in_use
        for each in variables:
            pool = "number" if each.sort == NUMBER else "other" if each.sort in self.names.sets else "point"
            unused = (i for i, own in enumerate(self._sorts) if own == pool and chr(BOUND + i) not in self._in_use)
            if (place := next(unused, len(self._sorts))) == len(self._sorts):
                self._sorts.append(pool)
            self._bound = self._bound | {each.index: chr(BOUND + place)}
            self._in_use += chr(BOUND + place)
        try:
            yield [self._bound[each.index] for each in variables]
        finally:
            self._bound, self._in_use = before
