"""The graph that terms are recorded in. Equal terms are one node, and what is already decided is not recorded."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from math import inf
from numbers import Rational
from typing import TYPE_CHECKING, Any

from verify.logic.irrational import Irrational
from verify.logic.numbers import Number, Truth, exact, is_truth
from verify.logic.terms import NUMBER, TRUTH, Sign, Term, Untraceable

if TYPE_CHECKING:
    from verify.logic.paths import Paths

MOST_NODES = 1_000_000
MOST_BITS = 3000  # in a constant. A solver gets it as text, and Python refuses to write very long numbers.


class TooLarge(Exception):
    """The graph outgrew MOST_NODES."""


def sign_of(value: Number) -> Sign:
    if type(value) is Term:
        return value.sign
    return Sign.POSITIVE if value > 0 else Sign.NON_NEGATIVE if value == 0 else Sign.ANY


def is_partial(value: Any) -> bool:
    return type(value) is Term and value.partial


def is_constant(value: Any, constant: int) -> bool:
    return type(value) is not Term and value == constant


def sort_of(value: Any) -> str:
    return value.sort if type(value) is Term else TRUTH if is_truth(value) else NUMBER


def identity(value: Any) -> Any:
    """A key that is equal for equal terms and for equal constants, and for nothing else."""
    return value.index if type(value) is Term else (value,)


def _in_order(a: Any, b: Any) -> tuple[Any, Any]:
    """A constant first, and otherwise the older term."""
    return (b, a) if type(a) is Term and (type(b) is not Term or b.index < a.index) else (a, b)


class Graph:
    """Records terms. Every method takes terms and constants, of which at least one is a term."""

    knows_values = False

    def __init__(self) -> None:
        self.nodes: dict[tuple[Any, ...], Term] = {}
        self._names = count()
        self.needed: list[Truth] = []  # where one of these is undefined or false, running the code on numbers raises
        self.refusal: str | None = None  # kept, because the traced code may swallow the exception
        self.paths: Paths | None = None  # of the code that is running, if it may fork

    def node(self, op: str, args: Sequence[Any], sort: str, sign: Sign = Sign.ANY, partial: bool = False) -> Term:
        key = (op, sort, *[a.index if type(a) is Term else (a,) for a in args])
        term = self.nodes.get(key)
        if term is None:
            if len(self.nodes) >= MOST_NODES:
                self.refusal = f"more than {MOST_NODES:,} operations"
                raise TooLarge(self.refusal)
            for arg in args:
                if type(arg) is Term:
                    partial = partial or arg.partial
                    if arg.graph is not self:
                        self.refuse("a value kept from an earlier call")
            term = self.nodes[key] = Term(self, op, tuple(args), sort, Sign.ANY if partial else sign, partial)
        return term

    def unknown(self, name: str, sort: str = NUMBER, sign: Sign = Sign.ANY) -> Term:
        return self.node("input", [name], sort, sign)

    def fresh(self, name: str) -> str:
        """A name that nothing in this graph has yet."""
        return f"{name}#{next(self._names)}"

    def refuse(self, need: str) -> Any:
        self.refusal = self.refusal or need
        raise Untraceable(need)

    def reveal(self, term: Term, need: str) -> Any:
        """The value of a term, for code that cannot go on without it."""
        return self.paths.reveal(term, need) if self.paths else self.refuse(need)

    def need(self, condition: Truth) -> None:
        """Note that the code raises here unless the condition holds."""
        self.needed.append(self.paths.guarded(condition) if self.paths else condition)

    def evaluated(self, value: Number) -> Number:
        """Note that Python raises here if the value is undefined, even in a branch that `where` discards."""
        if is_partial(value):
            self.need(value == value)
        return value

    def number(self, value: Any) -> Number:
        if type(value) is Term:
            if value.sort == NUMBER:
                return value
            return self.select(self.truth(value), 1, 0)
        if type(value) is int and value.bit_length() <= MOST_BITS:
            return value
        if type(value) is Irrational:
            return value.recorded_in(self)
        if not isinstance(value, Rational | float) or abs(value) == float("inf"):
            self.refuse(f"arithmetic with {type(value).__name__} values")
        number = exact(value)
        if max(number.numerator.bit_length(), number.denominator.bit_length()) > MOST_BITS:
            self.refuse(f"a number of more than {MOST_BITS:,} bits")
        return number

    def truth(self, value: Any) -> Truth:
        if sort_of(value) != TRUTH:
            self.refuse("a condition that is not True or False")
        return value if type(value) is Term else bool(value)

    def add(self, a: Number, b: Number) -> Number:
        a, b = _in_order(self.number(a), self.number(b))
        if is_constant(a, 0):
            return b
        signs = sign_of(a), sign_of(b)
        return self.node("add", [a, b], NUMBER, max(signs) if min(signs) else Sign.ANY)

    def subtract(self, a: Number, b: Number) -> Number:
        a, b = self.number(a), self.number(b)
        if a is b and not a.partial:
            return exact(0)
        return a if is_constant(b, 0) else self.node("sub", [a, b], NUMBER)

    def multiply(self, a: Number, b: Number) -> Number:
        a, b = _in_order(self.number(a), self.number(b))
        if is_constant(a, 0) and not b.partial:
            return exact(0)
        return b if is_constant(a, 1) else self.node("mul", [a, b], NUMBER, min(sign_of(a), sign_of(b)))

    def divide(self, a: Number, b: Number) -> Number:
        a, b = self.number(a), self.number(b)
        if type(b) is not Term and b != 0:
            return self.multiply(a, 1 / exact(b))
        return self.node("div", [a, b], NUMBER, sign_of(a), partial=sign_of(b) != Sign.POSITIVE)

    def python_quotient(self, a: Number, b: Number) -> Number:
        """`a / b`, which unlike `ratio` may raise when it runs on numbers."""
        return self.evaluated(self.divide(a, b))

    def root(self, radicand: Number, degree: int) -> Term:
        """The non-negative root, and 0 for a negative radicand: `power` notes that Python raises there."""
        radicand = self.number(radicand)
        return self.node("root", [radicand, degree], NUMBER, max(sign_of(radicand), Sign.NON_NEGATIVE))

    def extreme(self, op: str, values: Iterable[Number]) -> Number:
        """The "min" or "max" of the values."""
        pick = min if op == "min" else max
        numbers = [self.number(value) for value in values]
        terms = {value.index: value for value in numbers if type(value) is Term}
        args: list[Any] = [terms[index] for index in sorted(terms)]
        if constants := [value for value in numbers if type(value) is not Term]:
            constant = pick(constants)
            if constant > 0 or not all(term.sign for term in args):
                args.insert(0, constant)
            elif op == "min":
                return exact(constant)
        return args[0] if len(args) == 1 else self.node(op, args, NUMBER, pick(map(sign_of, args)))

    def compare(self, op: str, a: Number, b: Number) -> Truth:
        """a ≤ b for "le", a < b for "lt", a = b for "eq"."""
        if (type(a) is float and abs(a) == inf) or (
            type(b) is float and abs(b) == inf
        ):  # as for the least value so far
            term, is_below = (a, b > 0) if type(a) is Term else (b, a < 0)
            self.evaluated(self.number(term))
            return op != "eq" and is_below
        a, b = self.number(a), self.number(b)
        if a is b and not a.partial:
            return op != "lt"
        if type(a) is not Term and a <= 0 and (b.sign == Sign.POSITIVE or (b.sign and op == "le")):
            return op != "eq"
        if type(b) is not Term and b <= 0 and (a.sign == Sign.POSITIVE or (a.sign and op == "lt")):
            return False
        return self.node(op, [a, b], TRUTH)

    def equal(self, a: Any, b: Any) -> Truth:
        sorts = {sort_of(a), sort_of(b)}
        a, b = _in_order(a, b)
        if sorts == {TRUTH}:
            return self.select(b, a, self.negate(a))
        if sorts <= {NUMBER, TRUTH}:
            return self.compare("eq", a, b)
        if len(sorts) > 1:
            self.refuse("a point compared with something else")
        return a is b or self.node("eq", [a, b], TRUTH)

    def negate(self, value: Truth) -> Truth:
        value = self.truth(value)
        if type(value) is not Term:
            return not value
        return value.args[0] if value.op == "not" else self.node("not", [value], TRUTH)

    def connect(self, op: str, values: Iterable[Truth]) -> Truth:
        """The "and" or "or" of the values."""
        decisive = op == "or"
        terms, decided = {}, False
        for value in values:
            if type(value) is Term and value.sort == TRUTH:
                terms[value.index] = value
            elif value is not (not decisive):
                decided = self.truth(value) is decisive or decided
        if decided:
            return decisive
        args = [terms[index] for index in sorted(terms)]
        return self.node(op, args, TRUTH) if len(args) > 1 else args[0] if args else not decisive

    def select(self, condition: Term, then: Any, otherwise: Any) -> Any:
        self.truth(condition)
        if sort_of(then) == TRUTH == sort_of(otherwise):
            return self._select_truth(condition, self.truth(then), self.truth(otherwise))
        sorts = {sort_of(then), sort_of(otherwise)}
        if len(sorts) > 1:
            self.refuse("a `where` whose branches are of different kinds")
        if sorts != {NUMBER}:
            return self.node("where", [condition, then, otherwise], then.sort)
        then, otherwise = self.number(then), self.number(otherwise)
        if identity(then) == identity(otherwise) and not condition.partial:
            return then
        return self.node("where", [condition, then, otherwise], NUMBER, min(sign_of(then), sign_of(otherwise)))

    def _select_truth(self, condition: Term, then: Truth, otherwise: Truth) -> Truth:
        if not condition.partial:
            if then is condition:
                then, otherwise = True, otherwise is self.negate(condition) or otherwise
            if then is otherwise:
                return then
            if type(then) is bool:
                return condition | otherwise if then else self.connect("and", [self.negate(condition), otherwise])
            if type(otherwise) is bool:
                return self.connect("or", [self.negate(condition), then]) if otherwise else condition & then
        return self.node("where", [condition, then, otherwise], TRUTH)


def reachable(roots: Iterable[Any]) -> list[Term]:
    """The terms that the roots depend on, each after its arguments."""
    found: dict[int, Term] = {}
    waiting = list(roots)
    while waiting:
        term = waiting.pop()
        if type(term) is Term and term.index not in found:
            found[term.index] = term
            waiting += term.args
    return [found[index] for index in sorted(found)]


def inputs_in(roots: Iterable[Any]) -> list[Term]:
    return [term for term in reachable(roots) if term.op == "input"]


def parts_of(value: Any, op: str = "and") -> list[Any]:
    """What it joins by this operation, however that is nested."""
    if type(value) is Term and value.op == op:
        return [part for arg in value.args for part in parts_of(arg, op)]
    return [value]


def fold(
    roots: Sequence[Any],
    visit: Callable[[Term, list[Any]], Any],
    constant: Callable[[Any], Any] = lambda value: value,
    unknown: Callable[[Term], Any] | None = None,
) -> list[Any]:
    """Give each term a meaning, from the meanings of its arguments, and return those of the roots.

    Without `unknown`, an input is visited like any term, with its name as the argument.
    """
    meanings: dict[int, Any] = {}

    def meaning(arg: Any) -> Any:
        return meanings[arg.index] if type(arg) is Term else arg if type(arg) is str else constant(arg)

    for term in reachable(roots):
        if unknown and term.op == "input":
            meanings[term.index] = unknown(term)
        else:
            args = [meanings[arg.index] if type(arg) is Term else meaning(arg) for arg in term.args]
            meanings[term.index] = visit(term, args)
    return [meaning(root) for root in roots]
