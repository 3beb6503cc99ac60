"""Terms in ordinary notation, under their names where they have any."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, combinations, count, groupby, islice
from typing import Any

from verify.claims.reading.phrases import NOTATIONS, joined
from verify.logic import any_of, negate, where
from verify.logic.every_size.binding import POSITION, applied, is_point
from verify.logic.every_size.extremes import GREATEST, LAST, LEAST
from verify.logic.graph import is_constant
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import Level, Notation, Phrase
from verify.logic.terms import NUMBER, TRUTH, Term
from verify.objects import relations
from verify.proving.printing.names import Call, Found, Kind, Letter, Names, Rank, Table, is_method, subscript

Literal = tuple[Any, bool]  # a condition, and whether it holds or fails
MOST_PARTS = 1500  # that are looked at for one formula
SHORT = 80  # a helper's condition that is no longer than this is written out
MULTIPLE = "({} · {})"
BOUND = 0xE000  # until a formula is complete, its bound variables are characters from here on


def _relation(sign: str) -> Notation:
    return Notation(f"{{}} {sign} {{}}", Level.RELATION, (Level.OTHER,))


OPPOSITES = {"le": _relation(">"), "lt": _relation("≥"), "eq": _relation("≠")}
RELATIONS = {  # as they hold, and as they fail
    "same": (_relation("="), _relation("≠")),
    "refines": (_relation("refines"), _relation("does not refine")),
    "below": (_relation("≤"), None),
}
IMPLIES = Notation("{} ⇒ {}", Level.ARROW, (Level.AND, Level.AND))


class Formulas:
    def __init__(self, names: Names, label: Callable[[Call], str]) -> None:
        self.names, self.graph, self._label = names, names.graph, label
        self.is_ready: Callable[[Letter], bool] = lambda letter: True  # whether a step could define it by now
        self.used: list[Any] = []  # the letters and calls that were printed
        self.taken = {"f", *self.graph.point_sets}
        self._spelled: dict[Any, str] = {}
        self._letters: dict[Any, Letter] = {}
        self._bound: dict[int, str] = {}
        self._sorts: list[str] = []  # of the formula's bound variables
        self._open: list[Term] = []  # whose names are being printed
        self._defining: Term | None = None
        self._parts = 0
        self._extremes: dict[int, None] = {}
        self.taken |= {call.label or getattr(call.function, "__name__", "") for call in names.record.calls}
        self.taken -= names.given.keys()
        self._reserved = set(self.taken)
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
        before, self._bound = self._bound, dict(self._bound)
        for each in variables:
            pool = "number" if each.sort == NUMBER else "other" if each.sort in self.names.sets else "point"
            unused = (i for i, own in enumerate(self._sorts) if own == pool and chr(BOUND + i) not in self._in_use)
            if (place := next(unused, len(self._sorts))) == len(self._sorts):
                self._sorts.append(pool)
            self._bound[each.index] = self._bound[-len(self._bound) - 1] = chr(BOUND + place)
        try:
            yield [self._bound[each.index] for each in variables]
        finally:
            self._bound = before

    @property
    def _in_use(self) -> Any:
        return self._bound.values()

    # Names.

    def _found(self, term: Term) -> Iterator[Found]:
        if self._parts > MOST_PARTS or any(self.names.matcher.alike(term, each) for each in self._open):
            return
        defining = self._defining is not None and term is self._defining
        for found in islice(self.names.of(term), 50):
            letter = found.name if type(found.name) is Letter else None
            if not letter or letter.stands_for is None or (not defining and self.is_ready(letter)):
                yield found

    @contextmanager
    def _naming(self, term: Term) -> Iterator[None]:
        self._open.append(term)
        try:
            yield
        finally:
            self._open.pop()

    def value(self, value: Any) -> Phrase:
        """A number, a point, a condition, an object, or a name."""
        if type(value) is Term:
            return self.condition(value) if value.sort == TRUTH else self._term(value)
        if type(value) is Letter:
            self.used.append(value)
            return Phrase(self.spelled(value))
        if type(value) is Call:
            return self._call(value, True)
        if type(value) is Table:
            return self._object(value) or self._rule(value)
        if type(value) is tuple:
            return Phrase(f"({self._listed(value)})")
        if type(value) is bool:
            return Phrase(str(value).lower())
        try:
            shown = self.names.instance(value, {})
        except KeyError:
            return Phrase("…")
        if shown is not value:
            return self.value(shown)
        text = str(getattr(value, "name", value)).replace("-", "−")
        return Phrase(text, Level.SUM if text[0] == "−" else Level.QUOTIENT if "/" in text else Level.ATOM)

    def _listed(self, values: Sequence[Any]) -> str:
        return ", ".join(self.value(each).at(Level.IF) for each in values)

    def _call(self, call: Call, holds: bool) -> Phrase:
        name = getattr(call.function, "__name__", "")
        if name in RELATIONS and call.function.__module__ == relations.__name__:
            notation = RELATIONS[name][not holds]
            return notation(*map(self.value, call.args)) if notation else _not(self._call(call, True))
        if call.function is None:
            text = call.label.format(
                *(self.value(each).at(Level.ATOM if call.label[0] == "{" else Level.IF) for each in call.args)
            )
        elif is_method(call.function):
            self.used.append(call)
            text = f"{self.value(call.args[0]).at(Level.ATOM)}.{call.label}({self._listed(call.args[1:])})"
        else:
            self.used.append(call)
            text = f"{self._label(call)}({self._listed(call.args)})"
        return Phrase(text) if holds else _not(Phrase(text))

    def _named(self, term: Term, holds: bool = True) -> Phrase | None:
        if found := self._name_of(term):
            with self._naming(term):
                holds ^= found.negated
                if found.kind:
                    return self._entry(found.kind, self.value(found.name), found.at, holds)
                if type(found.name) is Call:
                    return self._call(found.name, holds)
                return self.value(found.name) if holds else _not(self.value(found.name))
        return None

    def _name_of(self, term: Term) -> Found | None:
        found = None
        for each in self._found(term):  # the entry at a best point is better known as a least or greatest value
            found = found or each
            if not any(point.op == "best" and point.args[0] in (LEAST, GREATEST) for point in each.at):
                found = each
                break
        if not found:
            return self._unnamed_entry(term)
        if term.sort == TRUTH and not found.kind and type(found.name) is Call and found.name.is_helper:
            used = len(self.used)
            with self._naming(term):
                is_short = len(self.condition(term).text) <= SHORT
            del self.used[used:]
            return None if is_short else found
        return found

    def _unnamed_entry(self, term: Term) -> Found | None:
        """A loop's stage or a multiple, perhaps under what makes an object 0, or together, on the diagonal."""
        if term.op == "stage":
            part, loop, z, *at = term.args
            label = "{}[{}]" + subscript(int(part) + 1) * (len(loop.args) > 3)
            kind = Kind.RELATION if term.sort == TRUTH else Kind.DISTANCE
            return Found(Call(label, None, (loop, z)), False, kind if at else None, tuple(at))
        if term.op == "where" and term.sort == NUMBER and is_constant(term.args[1], 0):
            ways = [(term.args[0], term.args[2], Kind.DISTANCE)]
        else:
            is_either = term.op == "or" and len(term.args) == 2
            ways = [(*both, Kind.RELATION) for both in (term.args, term.args[::-1]) if is_either]
        for equal, rest, kind in ways:
            if equal.op == "eq" and type(rest) is Term and is_point(equal.args[0]):
                for factor, entry in [(None, rest), *([rest.args, rest.args[::-1]] if rest.op == "mul" else [])]:
                    found = self._name_of(entry) if type(entry) is Term else None
                    if found and found.kind == kind and _indices(found.at) == _indices(equal.args):
                        scaled = Call(MULTIPLE, None, (factor, found.name))
                        return found if factor is None else found._replace(name=scaled)
        return None

    def _entry(self, kind: Kind, name: Phrase, at: Sequence[Term], holds: bool = True) -> Phrase:
        points = [self.value(each).at(Level.OTHER) for each in at]
        if kind == Kind.RELATION:
            return Phrase(f"{points[0]} {'∼' if holds else '≁'} {points[1]} in {name.at(Level.ATOM)}", Level.RELATION)
        if kind == Kind.CORRESPONDENCE:
            return Phrase(f"({', '.join(points)}) {'∈' if holds else '∉'} {name.at(Level.ATOM)}", Level.RELATION)
        return Phrase(f"{name.at(Level.ATOM)}({', '.join(points)})")

    def _object(self, table: Table) -> Phrase | None:
        """The name of an object whose entries these are."""
        *at, entry = table.rule.args
        if type(entry) is not Term:
            return Phrase("one block") if entry is True and table.kind == Kind.RELATION else None
        if entry.op == "eq" and table.kind == Kind.RELATION and _indices(entry.args) == _indices(at):
            return Phrase("singletons")
        negated = entry.op == "not"
        entry = entry.args[0] if negated else entry
        for found in chain(self._found(entry), filter(None, map(self._unnamed_entry, [entry]))):
            fits = found.kind == table.kind and found.negated == negated
            fits = fits and [each.index for each in found.at] == [each.index for each in at]
            if fits and not any(self._mentions(found.name, each) for each in at):
                with self._naming(entry):
                    name = self.value(found.name)
                is_multiple = type(found.name) is Call and found.name.label == MULTIPLE
                return Phrase(name.text[1:-1], Level.PRODUCT) if is_multiple else name
        return None

    def _mentions(self, part: Any, variable: Term) -> bool:
        if isinstance(part, tuple):
            return any(self._mentions(each, variable) for each in part)
        return variable.index in self.graph.free(part)

    def _rule(self, table: Table, name: Phrase | None = None) -> Phrase:
        """`name(x, y) = ...`, or without a name `(x, y) ↦ ...`. A dissimilarity's diagonal goes without saying."""
        *at, entry = table.rule.args
        if table.kind == Kind.DISTANCE and type(entry) is Term and entry.op == "where":
            equal, zero, rest = entry.args
            entry = (
                rest if equal.op == "eq" and _indices(equal.args) == _indices(at) and is_constant(zero, 0) else entry
            )
        with self.binding(at) as letters:
            body, apart = self.value(entry), f"{letters[0]} ≠ {letters[-1]}"
            if not name:
                given = apart if table.kind == Kind.DISTANCE else ", ".join(letters)
                return Phrase(f"({given} ↦ {body.text})")
            sign = "⇔" if table.kind in (Kind.RELATION, Kind.CORRESPONDENCE) else "="
            rest = f", for {apart}" * (table.kind == Kind.DISTANCE)
            return Phrase(f"{self._entry(table.kind, name, at).text} {sign} {body.at(Level.IF)}{rest}")

    def definition(self, letter: Letter) -> Phrase:
        """What follows "Let"."""
        name, value = Phrase(self.spelled(letter)), letter.stands_for
        table = self.names.table(value)
        root = table.rule.args[-1] if table else value
        self._defining = root.args[0] if type(root) is Term and root.op == "not" else root
        try:
            if not table:
                return Phrase(f"{name.text} = {self.value(value).text}")
            used = len(self.used)
            known = self._object(table)
            if known and not any(type(each) is Call and each.is_helper for each in self.used[used : used + 1]):
                return Phrase(f"{name.text} = {known.text}")
            if type(root) is not Term or (known and self._unnamed_entry(root)):
                return Phrase(f"{name.text} = {known.text}") if known else self._rule(table, name)
            del self.used[used:]
            with self._naming(root):
                return self._rule(table, name)
        finally:
            self._defining = None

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
        if op == "add" and getattr(args[1], "op", "") == "mul" and is_constant(args[1].args[0], -1):
            return OPERATIONS["sub"].words(self.value(args[0]), self.value(args[1].args[1]))
        if op == "where" and is_constant(args[1], 1) and is_constant(args[2], 0):
            return Phrase(f"[{self.condition(args[0]).text}]")
        if op == "where" and any(self._is_extreme(args[0], each.name) for each in self._found_for(args[1])):
            return Phrase(f"({self.value(args[1]).text}, or {self.value(args[2]).at(Level.OTHER)} if there is none)")
        if op == "sum":
            return self._sum(term)
        if op == "best" or op == "loop":
            return self._construct(term)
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
            condition, then, otherwise = map(self.value, term.args)
            text = f"if {condition.at(Level.AND)} then {then.at(Level.AND)} else {otherwise.at(Level.IF)}"
            return Phrase(text, Level.IF)
        if term.op in OPERATIONS:
            return OPERATIONS[term.op].words(*map(self.value, term.args))
        head, *rest = term.args if term.op in ("apply", "entry") else (term.op, *term.args)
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
        self._extremes[term.index] = None
        if term.op != "best":
            for arg in term.args:
                self._note_extremes(arg)
        elif term.args[1] == "0":
            kind, _, among, key = term.args
            best = self._best(term)
            none = self.graph.node("every", [*among.args[:-1], negate(among.args[-1])], TRUTH)
            if type(among.args[-1]) is Term:
                self.names.add(Rank.HELPER, Call("{}", None, (negate(none),)), applied(among, *best))
            if kind in (LEAST, GREATEST) and type(key.args[-1]) is Term:
                extreme = self.graph.node("best", [kind, "value", among, key], NUMBER)
                self.names.add(Rank.HELPER, extreme, applied(key, *best))

    def _construct(self, term: Term) -> Phrase:
        if term.op == "loop":
            known = (each for each in self._letters.values() if each.wanted.endswith("stages"))
            same = next((each for each in known if self.names.matcher.alike(self._letters[each], term)), None)
            return self.value(same or self._loop(term))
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

    def _loop(self, term: Term) -> Letter:
        letter = Letter(f"{term.args[0]}_stages")
        self._letters[letter.wanted, term.index], self._letters[letter] = letter, term
        return letter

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
        return phrase if holds else _not(phrase)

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
            return _is_same_point(term) if holds else getattr(term, "op", "") != "every"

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
            pairs = [_indices(pair) for pair in combinations(variables, 2)]
            rest = [(t, sign) for t, sign in literals if not (sign and _is_same_point(t) and _indices(t.args) in pairs)]
            equal = {tuple(_indices(t.args)) for t, sign in literals if sign and _is_same_point(t)}
            if rest and pairs and equal.issuperset(map(tuple, pairs)):
                literals, head = rest, f"distinct {head}" if pairs[1:] else head.replace(", ", " ≠ ", 1)
                if not pairs[1:] and not rest[1:] and rest[0][1] and (sides := self._sides(variables, rest[0][0])):
                    return RELATIONS["same"][not holds](*sides)
            said = self._any(literals) if holds else self._all([(each, not sign) for each, sign in literals])
        return Phrase(f"for {'all' if holds else 'some'} {head}: {said.text}", Level.QUANTIFIER)

    def _sides(self, pair: Sequence[Term], body: Any) -> list[Phrase]:
        """The two objects, if the condition is that their entries agree at these different points."""
        same, used = pair[0] == pair[1], len(self.used)
        if getattr(body, "op", "") == "eq" and not _is_same_point(body):
            kind, entries = Kind.DISTANCE, [where(same, 0, side) for side in body.args]
        elif getattr(body, "op", "") == "where" and negate(body.args[1]) is body.args[2]:
            kind, entries = Kind.RELATION, [any_of(same, side) for side in body.args[:2]]
        else:
            return []
        if len(sides := [*filter(None, (self._object(Table(kind, self.graph.rule(pair, e))) for e in entries))]) == 2:
            return sides
        del self.used[used:]
        return []


def _is_same_point(term: Any) -> bool:
    return type(term) is Term and term.op == "eq" and is_point(term.args[0])


def _not(phrase: Phrase) -> Phrase:
    return OPERATIONS["not"].words(phrase)


def _stem(name: str) -> str:
    return name.rpartition("#")[0] or name


def _indices(values: Sequence[Any]) -> list[int]:
    return sorted(each.index if type(each) is Term else -1 for each in values)
