"""The translation of terms to SMT-LIB."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import Any, TypeAlias

from verify.logic.graph import reachable, sign_of
from verify.logic.operations import OPERATIONS
from verify.logic.precedence import filled
from verify.logic.terms import NUMBER, TRUTH, Sign, Term, Untraceable
from verify.solver import NON_LINEAR

Sizes: TypeAlias = Mapping[str, int] | None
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
