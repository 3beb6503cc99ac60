"""The translation of terms to SMT-LIB, and the one place where z3 is asked."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from math import ceil
from time import perf_counter, thread_time
from typing import Any, Literal, TypeAlias

from verify.logic.graph import reachable, sign_of
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import filled
from verify.logic.terms import NUMBER, TRUTH, Sign, Term, Untraceable

Answer: TypeAlias = Literal["sat", "unsat", "unknown"]
Sizes: TypeAlias = Mapping[str, int] | None
# Milliseconds for a unit of work, many times what one takes. On hard products z3 can stop counting work for minutes.
BACKSTOP = 0.003
STRETCHES = (1, 2, 4)  # of the backstop, for each try
NON_LINEAR = "(set-logic QF_NRA)"
SIGNS = {Sign.POSITIVE: ">", Sign.NON_NEGATIVE: ">="}
EXTREMES = (
    "(define-fun min2 ((a Real) (b Real)) Real (ite (<= a b) a b))",
    "(define-fun max2 ((a Real) (b Real)) Real (ite (<= a b) b a))",
)
OPAQUE = ("(declare-fun some_mul (Real Real) Real)", "(declare-fun some_div (Real Real) Real)")


def name_of(term: Term) -> str:
    return f"t{term.index}"


def literal(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    number = Fraction(value)
    text = f"{abs(number.numerator)}.0"
    text = text if number.denominator == 1 else f"(/ {text} {number.denominator}.0)"
    return text if number >= 0 else f"(- {text})"


def _sort(sort: str) -> str:
    return {NUMBER: "Real", TRUTH: "Bool"}.get(sort, f"Point{sort}")


def _members(sort: str, sizes: Mapping[str, int]) -> list[str]:
    return [f"{_sort(sort)}.{place}" for place in range(sizes[sort])]


def _declaration(sort: str, sizes: Sizes) -> str:
    if sizes:
        return f"(declare-datatype {_sort(sort)} ({' '.join(f'({member})' for member in _members(sort, sizes))}))"
    return f"(declare-sort {_sort(sort)} 0)"


def _binders(variables: Sequence[Term]) -> str:
    return " ".join(f"({name_of(v)} {_sort(v.sort)})" for v in variables)


def _is_non_linear(term: Term) -> bool:
    return term.op in ("div", "root") or (term.op == "mul" and type(term.args[0]) is Term)


def _expression(term: Term, args: list[str], opaque: bool, sizes: Sizes) -> str:
    if term.op == "every" and sizes:
        choices = product(*([f"({name_of(v)} {member})" for member in _members(v.sort, sizes)] for v in term.args[:-1]))
        return "(and " + " ".join(f"(let ({' '.join(choice)}) {args[-1]})" for choice in choices) + ")"
    if term.op == "every":
        return f"(forall ({_binders(term.args[:-1])}) {args[-1]})"
    if term.op == "apply":
        return f"({' '.join(args)})" if args[1:] else args[0]
    if opaque and _is_non_linear(term):
        return f"(some_{term.op} {' '.join(args)})"
    operation = OPERATIONS[term.op]
    if (pattern := operation.smt) is None:
        raise Untraceable(f"{term.op}, which has no form for a solver")
    return reduce(pattern.format, args) if operation.regroups and "…" not in pattern else filled(pattern, args)


def _root(term: Term, root: str, radicand: str, variables: Sequence[Term]) -> list[str]:
    """A new unknown, or under a quantifier a new function. Just one value fits, so no model is gained or lost."""
    power = " ".join([root] * term.args[1])
    # A bound number ranges over all reals, whatever sign the graph takes it to have.
    part = radicand if sign_of(term.args[0]) and not variables else f"(max2 {radicand} 0.0)"
    fact = f"(and (>= {root} 0.0) (= (* {power}) {part}))"
    return [
        f"(declare-fun {name_of(term)} ({' '.join(_sort(v.sort) for v in variables)}) Real)",
        f"(assert (forall ({_binders(variables)}) {fact}))" if variables else f"(assert {fact})",
    ]


def bound_variables(terms: Sequence[Term]) -> set[int]:
    return {variable.index for term in terms if term.op == "every" for variable in term.args[:-1]}


def free_variables(terms: Sequence[Term], bound: set[int]) -> dict[int, dict[int, Term]]:
    """For each term, those of the bound variables that no quantifier inside it binds."""
    free: dict[int, dict[int, Term]] = {}
    for term in terms:
        inside = {i: v for arg in term.args if type(arg) is Term for i, v in free[arg.index].items()} if bound else {}
        for variable in term.args[:-1] if term.op == "every" else ():
            del inside[variable.index]
        free[term.index] = {term.index: term} if term.index in bound else inside
    return free


def script(assertions: Sequence[Any], opaque: bool = False, sizes: Sizes = None, switched: Sequence[Any] = ()) -> str:
    """Declarations and assertions. Each term is one definition, whose parameters are the bound variables free in it.

    With `opaque`, a product or quotient of unknowns is some function of them, of which only the sign is known.
    With `sizes`, each set has that many points, and quantifiers over them are written out.
    The assertions in `switched` each come with a switch, so that the solver can say which of them it needed.
    """
    terms = reachable([*assertions, *switched])
    free = free_variables(terms, bound_variables(terms))
    if any(free[assertion.index] for assertion in (*assertions, *switched) if type(assertion) is Term):
        raise ValueError("a variable is used outside its quantifier")
    non_linear = any(map(_is_non_linear, terms))
    opaque = opaque and non_linear
    numbers_only = not opaque and all(term.op != "every" and term.sort in (NUMBER, TRUTH) for term in terms)
    lines = [
        NON_LINEAR if non_linear and numbers_only and not switched else "(set-logic ALL)",
        *EXTREMES,
        *(OPAQUE if opaque else ()),
    ]
    lines += [_declaration(sort, sizes) for sort in sorted({t.sort for t in terms} - {NUMBER, TRUTH})]
    functions: dict[str, str] = {}

    def refer(arg: Any) -> str:
        if type(arg) is not Term:
            return functions[arg] if type(arg) is str else literal(arg)
        variables = () if arg.op == "input" else free[arg.index].values()
        return f"({' '.join(map(name_of, (arg, *variables)))})" if variables else name_of(arg)

    for term in terms:
        name, sort, variables = name_of(term), _sort(term.sort), list(free[term.index].values())
        if term.op == "apply" and term.args[0] not in functions:
            functions[term.args[0]] = f"f{len(functions)}"
            domain = " ".join(_sort(point.sort) for point in term.args[1:])
            lines.append(f"(declare-fun {functions[term.args[0]]} ({domain}) {sort}) ; {term.args[0]!a}")
        if term.op == "root":
            lines += _root(term, refer(term), refer(term.args[0]), variables)
        elif term.op != "input":
            body = _expression(term, [refer(arg) for arg in term.args], opaque, sizes)
            lines.append(f"(define-fun {name} ({_binders(variables)}) {sort} {body})")
        elif not variables:
            lines.append(f"(declare-const {name} {sort}) ; {term.args[0]!a}")
        if opaque and term.op == "mul" and _is_non_linear(term) and not variables:
            lines.append(f"(assert (= {name} (some_mul {refer(term.args[1])} {refer(term.args[0])})))")
        if term.sign and not variables and (term.op == "input" or (opaque and _is_non_linear(term))):
            lines.append(f"(assert ({SIGNS[term.sign]} {name} 0.0))")
    for place, assertion in enumerate(switched):
        lines += [f"(declare-const on{place} Bool)", f"(assert (=> on{place} {refer(assertion)}))"]
    return "\n".join([*lines, *(f"(assert {refer(assertion)})" for assertion in assertions), ""])


class Query:
    """One question to z3, in a context of its own and limited by work, so that the answer is repeatable."""

    def __init__(self, text: str, limit: float, switches: int = 0) -> None:
        self.text, self.limit, self.switches = text, min(int(limit), 2**32 - 1), switches
        self.out_of_time = False  # whether the answer is "unknown" by the clock, and so may differ on another machine

    def answer(self) -> Answer:
        """The clock also runs while the process is paused or waits for a core. A try that it ends is repeated."""
        seconds = self.limit * BACKSTOP / 1000 + 1
        for stretch in STRETCHES:
            before = thread_time()
            answer = self._try(seconds * stretch)
            if not self.out_of_time or thread_time() - before > 0.75 * seconds:  # then z3 did have its time
                break
        return answer

    def _try(self, seconds: float) -> Answer:
        import z3

        self.context = z3.Context()
        if self.text.startswith(NON_LINEAR):  # the default changes tactics by the clock, and one cannot be stopped
            self.solver = z3.Tactic("qfnra-nlsat", self.context).solver()
        else:  # on quantified points, the default's preprocessing only gets in the way
            self.solver = (z3.SimpleSolver if "(declare-sort" in self.text else z3.Solver)(ctx=self.context)
        self.solver.set(rlimit=self.limit, timeout=ceil(seconds * 1000), ctrl_c=False)
        self.solver.from_string(self.text)
        start, work = perf_counter(), self._work()
        answer = str(self.solver.check(*(z3.Bool(f"on{place}", self.context) for place in range(self.switches))))
        # z3's reason is often "canceled" for either limit, so its count of work tells them apart.
        late = answer == "unknown" and (self.solver.reason_unknown() == "timeout" or perf_counter() - start >= seconds)
        self.out_of_time = late and self._work() - work < self.limit
        return answer  # type: ignore[return-value]

    def core(self) -> list[int]:
        """After "unsat": the switches that it needed."""
        return (
            sorted(int(str(switch).removeprefix("on")) for switch in self.solver.unsat_core()) if self.switches else []
        )

    def _work(self) -> int:
        statistics = self.solver.statistics()
        return statistics.get_key_value("rlimit count") if "rlimit count" in statistics.keys() else 0  # noqa: SIM118

    def value(self, term: Term) -> Fraction:
        """A coordinate in the last model. An irrational one is approximated, so every model has to be replayed."""
        import z3

        value = self.solver.model().eval(z3.Real(name_of(term), self.context), model_completion=True)
        return (value.approx(30) if z3.is_algebraic_value(value) else value).as_fraction()
