"""Whether a term is an instance of another, whatever its variables are called and its operands' order."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from verify.kernel.translation import UNORDERED
from verify.logic.every_size.binding import BINDERS, AbstractGraph, is_point
from verify.logic.terms import Term

Values: TypeAlias = dict[int, Term]  # by the index of each variable
MOST_WORK = 300_000  # for one proof. After that nothing matches, and formulas are written out.


class Matcher:
    def __init__(self, graph: AbstractGraph) -> None:
        self.free, self._work = graph.free, 0
        self._outlines: dict[int, int] = {}
        self._numbers: dict[Any, int] = {}
        self._ways: dict[Any, list[Values]] = {}
        self._alike: dict[tuple[int, int], bool] = {}

    def outline(self, term: Term) -> int:
        """A number that a term shares with its instances: it leaves out which points are used."""
        if term.index not in self._outlines:
            args = list(map(self._operand, term.args))
            if term.op == "input":
                args = [] if self.free(term) else [term.index]
            written = (term.op, term.sort, *(sorted(args) if term.op in UNORDERED else args))
            self._outlines[term.index] = self._numbers.setdefault(written, len(self._numbers))
        return self._outlines[term.index]

    def _operand(self, arg: Any) -> int:
        if type(arg) is Term and not is_point(arg):
            return self.outline(arg)
        return self._numbers.setdefault(arg.sort if is_point(arg) else (str(arg),), len(self._numbers))

    def alike(self, a: Term, b: Term) -> bool:
        """Whether they are the same term, but for the names of bound variables and the order of operands."""
        if a is b or "input" in (a.op, b.op):
            return a is b
        if (key := (a.index, b.index)) not in self._alike:
            self._alike[key] = any(True for _ in self._nodes(a, b, self.free(a), frozenset()))
        return self._alike[key]

    def matches(self, pattern: Any, term: Any, values: Values, inner: frozenset[int] = frozenset()) -> Iterator[Values]:
        """Each way to give the pattern's free variables values that make it the term, and that are free of `inner`."""
        self._work += 1
        if type(pattern) is not Term or type(term) is not Term:
            if type(pattern) is not Term and type(term) is not Term and pattern == term:
                yield values
        elif pattern.sort != term.sort or self._work > MOST_WORK:
            return
        elif not self.free(pattern) or pattern.index in values:
            if self.alike(values.get(pattern.index, pattern), term):
                yield values
        elif pattern.op != "input":
            yield from (values | found for found in self._remembered(pattern, term, values, inner))
        elif inner.isdisjoint(self.free(term)):
            yield values | {pattern.index: term}

    def _remembered(self, pattern: Term, term: Term, values: Values, inner: frozenset[int]) -> list[Values]:
        """Terms share their parts, and a symmetric one matches in many ways that come to the same."""
        known = {index: values[index] for index in self.free(pattern) if index in values}
        inner = inner.intersection(self.free(term))
        if (key := (pattern.index, term.index, _indices(known), inner)) not in self._ways:
            self._ways[key] = list({_indices(way): way for way in self._nodes(pattern, term, known, inner)}.values())
        return self._ways[key]

    def _nodes(self, pattern: Term, term: Term, values: Values, inner: frozenset[int]) -> Iterator[Values]:
        if self.outline(pattern) != self.outline(term):
            return
        if pattern.op not in BINDERS:
            yield from self._operands(pattern.args, term.args, pattern.op in UNORDERED, values, inner)
            return
        bound = {own.index: other for own, other in zip(pattern.args[:-1], term.args[:-1], strict=True)}
        inside = inner | {each.index for each in bound.values()}
        for found in self.matches(pattern.args[-1], term.args[-1], values | bound, inside):
            yield {index: value for index, value in found.items() if index not in bound} | values

    def _operands(
        self, patterns: Sequence[Any], terms: Sequence[Any], any_order: bool, values: Values, inner: frozenset[int]
    ) -> Iterator[Values]:
        if not patterns:
            yield values
        for place in range(len(terms) if any_order else min(1, len(terms))):
            for found in self.matches(patterns[0], terms[place], values, inner):
                yield from self._operands(patterns[1:], [*terms[:place], *terms[place + 1 :]], any_order, found, inner)


def _indices(values: Values) -> frozenset[tuple[int, int]]:
    return frozenset((index, value.index) for index, value in values.items())
