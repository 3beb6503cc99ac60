"""Terms in ordinary notation, under their names where they have any."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, groupby
from typing import Any

from verify.claims.reading.phrases import NOTATIONS, joined
from verify.logic import any_of, negate, where
from verify.logic.every_size.binding import POSITION, applied, is_point
from verify.logic.every_size.extremes import GREATEST, LAST, LEAST
from verify.logic.graph import is_constant
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import Level, Notation, Phrase
from verify.logic.terms import NUMBER, TRUTH, Term
from verify.proving.printing.names import Call, Found, Kind, Letter, Names, ObjectRule, Rank, subscript
from verify.proving.printing.naming import (
    MOST_PARTS,
    RELATIONS,
    Naming,
    denied,
    indices,
    is_same_point,
    op_of,
    relation,
)

Literal = tuple[Any, bool]  # a condition, and whether it holds or fails
OPPOSITES = {"le": relation(">"), "lt": relation("≥"), "eq": relation("≠")}
IMPLIES = Notation("{} ⇒ {}", Level.ARROW, (Level.AND, Level.AND))


class Formulas(Naming):
    def __init__(self, names: Names, label: Callable[[Call], str]) -> None:
        super().__init__(names, label)
        self._letters: dict[Any, Letter] = {}  # of the unknown functions and the loops that have no name
        self._loops: list[Term] = []
        self._exists: list[tuple[Any, Any]] = []  # that a best point counts, and that some point does
        self._extremes: set[int] = set()  # the terms that were searched for them

    # Numbers and points.

    def _term(self, term: Term) -> Phrase:
        self._parts += 1
        if term.op == "input":
            return self._unknown(term)
        if self._parts > MOST_PARTS:
            return Phrase("…")
        self._note_extremes(term)
        if named := self._named(term):
            return named
        op, args = term.op, term.args
        if op == "apply" and args[0].startswith(f"{POSITION} in "):
            return self.value(args[1])
        if op == "sub" and is_constant(args[0], 0):
            return Phrase(f"−{self.value(args[1]).at(Level.POWER)}", Level.SUM)
        if op == "max" and len(args) == 2:
            for size, other in (args, args[::-1]):
                if (
                    type(other) is Term
                    and other.op == "sub"
                    and is_constant(other.args[0], 0)
                    and other.args[1] is size
                ):
                    return NOTATIONS["abs"](self.value(size))
        if op == "add" and op_of(args[1]) == "mul" and is_constant(args[1].args[0], -1):
            return OPERATIONS["sub"].words(self.value(args[0]), self.value(args[1].args[1]))
        if op == "where" and is_constant(args[1], 1) and is_constant(args[2], 0):
            return Phrase(f"[{self.condition(args[0]).text}]")
        if op == "where" and any(self._is_extreme(args[0], each.name) for each in self._found_for(args[1])):
            return Phrase(f"({self.value(args[1]).text}, or {self.value(args[2]).at(Level.OTHER)} if there is none)")
        if op == "sum":
            return self._sum(term)
        if op == "loop":
            return self._loop(term)
        if op == "best":
            return self._shortened(term, None, lambda: self._extreme(term)) if is_point(term) else self._extreme(term)
        return self._operation(term)

    def _found_for(self, value: Any) -> Iterator[Found]:
        return self._found(value) if type(value) is Term else iter(())

    def _is_extreme(self, exists: Term, name: Any) -> bool:
        """Whether the name is a least or greatest value, and the condition that there is anything to take it of."""
        if type(name) is not Term or name.op != "best":
            return False
        return self.names.matcher.alike(exists, applied(name.args[2], *self._best(name)))

    def _best(self, term: Term) -> list[Term]:
        kind, _, among, key = term.args
        return [self.graph.node("best", [kind, str(i), among, key], each.sort) for i, each in enumerate(key.args[:-1])]

    def _operation(self, term: Term) -> Phrase:
        if term.op == "where":
            alike, test = self.names.matcher.alike, term.args[0]
            test = next((some for best, some in self._exists if type(best) is Term and alike(best, test)), test)
            condition, then, otherwise = map(self.value, [test, *term.args[1:]])
            text = f"if {condition.at(Level.AND)} then {then.at(Level.AND)} else {otherwise.at(Level.IF)}"
            return Phrase(text, Level.IF)
        if term.op in OPERATIONS:
            return OPERATIONS[term.op].words(*map(self.value, term.args))
        parts: Sequence[Any] = term.args if term.op in ("apply", "entry") else (term.op, *term.args)
        head, *rest = parts
        if term.op == "apply" and rest and self.names.sets.get(rest[0].sort) == f"the {_stem(head)}":
            head, *rest = rest  # a member of a family goes by the point that numbers it
        name = self.value(head if type(head) is Term else self._letters.setdefault(head, Letter(_stem(head))))
        return Phrase(name.text + f"({self._listed(rest)})" * bool(rest))

    def _unknown(self, term: Term) -> Phrase:
        if term.index in self._bound:
            return Phrase(self._bound[term.index])
        return self.value(self.names.constants.setdefault(term.index, Letter(_stem(term.args[0]))))

    def _note_extremes(self, term: Any) -> None:
        """A least value is the value at a best point, and that point counts just if any does."""
        if type(term) is not Term or term.index in self._extremes or term.op in ("loop", "rule"):
            return
        self._extremes.add(term.index)
        if term.op != "best":
            for arg in term.args:
                self._note_extremes(arg)
        elif term.args[1] == "0":
            kind, _, among, key = term.args
            best = self._best(term)
            none = self.graph.node("every", [*among.args[:-1], negate(among.args[-1])], TRUTH)
            if type(among.args[-1]) is Term:
                self._exists.append((applied(among, *best), negate(none)))
            if kind in (LEAST, GREATEST) and type(key.args[-1]) is Term:
                extreme = self.graph.node("best", [kind, "value", among, key], NUMBER)
                self.names.add(Rank.HELPER, extreme, applied(key, *best))

    def _extreme(self, term: Term) -> Phrase:
        kind, place, among, key = term.args
        with self.binding(variables := among.args[:-1]) as letters:
            conditions = [] if among.args[-1] is True else [self.condition(among.args[-1]).at(Level.AND)]
            things, value = self._ranges(variables, letters, always=not conditions), applied(key, *variables)
            over = " with ".join([things, *conditions])
            if place == "value":
                return Phrase(f"{'min' if kind == LEAST else 'max'}{{{self.value(value).text} : {over}}}")
            if type(value) is Term:
                text = f"arg{'max' if kind == GREATEST else 'min'}{{{self.value(value).text} : {over}}}"
            else:
                text = f"{'last' if kind == LAST else 'first'}{{{over}}}" if conditions or variables[1:] else ""
                text = text or f"{'last' if kind == LAST else 'first'}({self._set(variables[0].sort)})"
        return Phrase(text + subscript(int(place) + 1) * (len(variables) > 1))

    def _loop(self, term: Term) -> Phrase:
        """Only the steps of an induction say what it does."""
        first = next((each for each in self._loops if self.names.matcher.alike(each, term)), None)
        self._loops += [term] * (first is None)
        index = term.index if first is None else first.index
        return self.value(self._letters.setdefault(index, Letter(f"{term.args[0]}_stages")))

    def _sum(self, term: Term) -> Phrase:
        variables, body = [], term
        while type(body) is Term and body.op == "sum" and (body is term or not self._name_of(body)):
            variable, body = body.args[0].args
            variables.append(variable)
        among: Any = True
        if type(body) is Term and body.op == "where" and is_constant(body.args[2], 0) and not self._name_of(body):
            among, body, _ = body.args
        with self.binding(variables) as letters:
            over = self._ranges(variables, letters, always=among is True)
            over += "" if among is True else f" with {self.condition(among).at(Level.AND)}"
            return Phrase(f"#{{{over}}}" if is_constant(body, 1) else f"∑{{{self.value(body).text} : {over}}}")

    def _set(self, sort: str) -> str:
        name = self.names.sets.get(sort, "ℝ" if sort == NUMBER else sort)
        return name if type(name) is str else self.value(name).text

    def _ranges(self, variables: Sequence[Term], letters: Sequence[str], always: bool = False) -> str:
        """With their sets, unless they are all in the only one."""
        only = [name for name in self.graph.point_sets if name not in self.names.sets]
        if not always and len(only) == 1 and all(each.sort == only[0] for each in variables):
            return ", ".join(letters)
        groups = groupby(zip(variables, letters, strict=True), lambda both: both[0].sort)
        return ", ".join(f"{', '.join(letter for _, letter in group)} ∈ {self._set(sort)}" for sort, group in groups)

    # Conditions.

    def condition(self, term: Any, holds: bool = True) -> Phrase:
        """That it holds, or that it fails."""
        self._parts += 1
        if type(term) is not Term:
            return self.value(bool(term) == holds)
        if term.op == "not":
            return self.condition(term.args[0], not holds)
        if self._parts > MOST_PARTS:
            return Phrase("…")
        self._note_extremes(term)
        if named := self._named(term, holds):
            return named
        op, args = term.op, term.args
        if op in OPPOSITES:
            sides = args[::-1] if op == "eq" and type(args[0]) is not Term else args
            return (OPERATIONS[op].words if holds else OPPOSITES[op])(*map(self.value, sides))
        if op == "every":
            return self._quantified(term, holds)
        if op in ("and", "or"):
            is_conjunction = (op == "and") == holds
            literals = [each for arg in args for each in self._literals(arg, holds, is_conjunction)]
            if is_conjunction:
                return self._all(literals)
            return self._any(literals) if holds else joined("or", [self.condition(*each) for each in literals])
        if op == "where" and negate(args[1]) is args[2]:
            phrase = Notation("{} ⇔ {}", Level.ARROW, (Level.NOT,))(*map(self.condition, args[:2]))
        else:
            phrase = self._unknown(term) if op == "input" else self._operation(term)
        return phrase if holds else denied(phrase)

    def _literals(self, term: Any, holds: bool, conjunction: bool) -> list[Literal]:
        """What a conjunction, or a disjunction, is made of."""
        self._parts += 1
        if type(term) is not Term or self._parts > MOST_PARTS:
            return [(term, holds)]
        if term.op == "not":
            return self._literals(term.args[0], not holds, conjunction)
        if term.op == ("and" if holds == conjunction else "or") and not self._name_of(term):
            return [each for arg in term.args for each in self._literals(arg, holds, conjunction)]
        return [(term, holds)]

    def _all(self, literals: Sequence[Literal]) -> Phrase:
        return joined("and", [self.condition(*each) for each in literals])

    def _any(self, literals: Sequence[Literal]) -> Phrase:
        """What is denied is a premise, and so is that two points differ. "For some" rather is a consequence."""

        def is_premise(term: Any, holds: bool) -> bool:
            return is_same_point(term) if holds else op_of(term) != "every"

        for test in (is_premise, lambda _, holds: not holds):
            premises = [(term, not holds) for term, holds in literals if test(term, holds)]
            rest = [each for each in literals if not test(*each)]
            if premises and rest:
                return IMPLIES(self._all(premises), joined("or", [self.condition(*each) for each in rest]))
        return joined("or", [self.condition(*each) for each in literals])

    def _quantified(self, term: Term, holds: bool) -> Phrase:
        *variables, body = term.args
        with self.binding(variables) as letters:
            literals, head = self._literals(body, True, False), self._ranges(variables, letters)
            pairs = [indices(pair) for pair in combinations(variables, 2)]
            rest = [(t, sign) for t, sign in literals if not (sign and is_same_point(t) and indices(t.args) in pairs)]
            equal = {tuple(indices(t.args)) for t, sign in literals if sign and is_same_point(t)}
            if rest and pairs and equal.issuperset(map(tuple, pairs)):
                literals, head = rest, f"distinct {head}" if pairs[1:] else head.replace(", ", " ≠ ", 1)
                if not pairs[1:] and not rest[1:] and rest[0][1] and (sides := self._sides(variables, rest[0][0])):
                    return RELATIONS["same"][not holds](*sides)
            said = self._any(literals) if holds else self._all([(each, not sign) for each, sign in literals])
        return Phrase(f"for {'all' if holds else 'some'} {head}: {said.text}", Level.QUANTIFIER)

    def _sides(self, pair: Sequence[Term], body: Any) -> list[Phrase]:
        """The two objects, if the condition is that their entries agree at these different points."""
        same, used = pair[0] == pair[1], len(self.used)
        if op_of(body) == "eq" and not is_same_point(body):
            kind, entries = Kind.DISTANCE, [where(same, 0, side) for side in body.args]
        elif op_of(body) == "where" and negate(body.args[1]) is body.args[2]:
            kind, entries = Kind.RELATION, [any_of(same, side) for side in body.args[:2]]
        else:
            return []
        if (
            len(sides := [*filter(None, (self._object(ObjectRule(kind, self.graph.rule(pair, e))) for e in entries))])
            == 2
        ):
            return sides
        del self.used[used:]
        return []


def _stem(name: str) -> str:
    return name.rpartition("#")[0] or name
