"""The translation of terms to SMT-LIB, and the one place where z3 is asked."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from verify.logic.graph import reachable
from verify.logic.terms import NUMBER, TRUTH, Sign, Term

Answer: TypeAlias = Literal["sat", "unsat", "unknown"]
SYMBOLS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "le": "<=", "lt": "<", "eq": "=", "where": "ite"}
SIGNS = {Sign.POSITIVE: ">", Sign.NON_NEGATIVE: ">="}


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


def _binders(variables: Sequence[Term]) -> str:
    return " ".join(f"({name_of(v)} {_sort(v.sort)})" for v in variables)


def _expression(term: Term, args: list[str]) -> str:
    if term.op in ("min", "max"):
        result = args[0]
        for other in args[1:]:
            result = f"({term.op}2 {result} {other})"
        return result
    if term.op == "every":
        return f"(forall ({_binders(term.args[:-1])}) {args[-1]})"
    return f"({' '.join(args)})" if term.op == "apply" else f"({SYMBOLS.get(term.op, term.op)} {' '.join(args)})"


def script(assertions: Sequence[Any]) -> str:
    """Declarations and assertions. Each term is one definition, whose parameters are the bound variables free in it."""
    terms = reachable(assertions)
    bound = {v.index for term in terms if term.op == "every" for v in term.args[:-1]}
    lines = [f"(declare-sort {_sort(sort)} 0)" for sort in sorted({t.sort for t in terms} - {NUMBER, TRUTH})]
    lines += [
        f"(define-fun {op}2 ((a Real) (b Real)) Real (ite ({c} a b) a b))" for op, c in (("min", "<="), ("max", ">="))
    ]
    free: dict[int, dict[int, Term]] = {}
    use: dict[int, str] = {}
    functions: dict[str, str] = {}

    def refer(arg: Any) -> str:
        return use[arg.index] if type(arg) is Term else functions[arg] if type(arg) is str else literal(arg)

    for term in terms:
        name = name_of(term)
        if term.op == "input":
            free[term.index], use[term.index] = {term.index: term} if term.index in bound else {}, name
            if term.index not in bound:
                lines.append(f"(declare-const {name} {_sort(term.sort)}) ; {term.args[0]!a}")
                lines += [f"(assert ({SIGNS[term.sign]} {name} 0.0))"] if term.sign else []
            continue
        if term.op == "apply" and term.args[0] not in functions:
            functions[term.args[0]] = f"f{len(functions)}"
            domain = " ".join(_sort(point.sort) for point in term.args[1:])
            lines.append(f"(declare-fun {functions[term.args[0]]} ({domain}) {_sort(term.sort)}) ; {term.args[0]!a}")
        variables = {i: v for arg in term.args if type(arg) is Term for i, v in free[arg.index].items()}
        for variable in term.args[:-1] if term.op == "every" else ():
            del variables[variable.index]
        free[term.index] = variables
        use[term.index] = f"({name} {' '.join(map(name_of, variables.values()))})" if variables else name
        body = _expression(term, [refer(arg) for arg in term.args])
        lines.append(f"(define-fun {name} ({_binders(list(variables.values()))}) {_sort(term.sort)} {body})")
    return "\n".join([*lines, *(f"(assert {refer(assertion)})" for assertion in assertions), ""])


class Query:
    """One question to z3, in a context of its own and limited by work, so that the answer is repeatable."""

    def __init__(self, text: str, limit: float) -> None:
        import z3

        self.context = z3.Context()
        self.solver = z3.Solver(ctx=self.context)
        self.solver.set(rlimit=min(int(limit), 2**32 - 1), ctrl_c=False)
        self.solver.from_string(text)

    def answer(self) -> Answer:
        return str(self.solver.check())  # type: ignore[return-value]

    def value(self, term: Term) -> Fraction:
        """A coordinate in the last model. An irrational one is approximated, so every model has to be replayed."""
        import z3

        value = self.solver.model().eval(z3.Real(name_of(term), self.context), model_completion=True)
        return (value.approx(30) if z3.is_algebraic_value(value) else value).as_fraction()
