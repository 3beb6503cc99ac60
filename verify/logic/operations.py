"""The table of operations: one row for each, with all that any engine, shortcut or printer knows about it.

Whatever needs a field that a row leaves out declines the claim. Besides these operations, a graph has only its unknowns
("input"), and in proofs a quantifier ("every") and the values of an unknown function ("apply").
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from verify.logic.graph import fold
from verify.logic.irrational import power
from verify.logic.numbers import UNDEFINED, Exact, Number
from verify.logic.precedence import Level, Notation
from verify.logic.primitives import all_of, any_of, graph_of, maximum, minimum, negate, ratio, where
from verify.logic.terms import NUMBER, TRUTH, Sign, Term

Rule: TypeAlias = Callable[..., Any]
DEGREE = "degree"  # the sort of a whole constant, at least 2
OPERATIONS: dict[str, "Operation"] = {}


@dataclass(frozen=True, eq=False)
class Operation:
    """Making one enters it in OPERATIONS. Call it as a primitive: on numbers it computes, and on terms it records."""

    name: str
    takes: tuple[str, ...]
    gives: str
    value: Rule  # exactly
    words: Notation
    python: str  # a pattern, bracketed as `words` is
    numbers_only: bool = False  # `value` takes no terms. The others record themselves, and simplify as they do.

    # For the engines. The first three are on integers, and get no more arguments than `takes` has.
    bounds: Rule | None = None  # (least, greatest) of a number, from those of the arguments
    numpy: str | Rule | None = None  # the name of NumPy's function, or a function of NumPy and the arrays
    llvm: str | None = None  # instructions on {vector}s, between "; ". Each one's result is one more argument.
    smt: str | None = None  # a pattern
    sympy: str | Rule | None = None  # as for NumPy
    gate: Rule | None = None  # of a circuit and wires. A number is a wire: whether it reaches some threshold.

    # For the shortcuts.
    regroups: bool = False  # it is associative and commutative
    ordinal: bool = False  # it only compares its numbers and picks among them
    scaling: int | None = None  # scaling every number by t > 0 scales the result by t to this power
    monotone: tuple[int, ...] = ()  # in each argument it never falls (1), never rises (-1), or nothing is known (0) ...
    monotone_on: tuple[Sign, ...] = ()  # ... while the arguments have these signs
    undefined: Rule | None = None  # where it has no value. It has one wherever its last argument is 1.

    def __post_init__(self) -> None:
        if OPERATIONS.setdefault(self.name, self) is not self:
            raise ValueError(f"there is already an operation named {self.name}")

    def __call__(self, *args: Any) -> Any:
        if not self.numbers_only:
            return self.value(*args)
        if graph := graph_of(args):
            typed = [(graph.truth if sort == TRUTH else graph.number)(arg) for sort, arg in self.with_sorts(args)]
            return graph.node(self.name, typed, self.gives, partial=self.undefined is not None)
        if any(arg is UNDEFINED for arg in args) or (self.undefined and self.undefined(*args)):
            return UNDEFINED
        return self.value(*args)

    def with_sorts(self, args: Sequence[Any]) -> list[tuple[str, Any]]:
        """Each argument after its sort."""
        return list(zip(self.takes[:1] * len(args) if self.regroups else self.takes, args, strict=True))


def in_library(library: Any, form: Any) -> Rule:
    """A `numpy` or `sympy` form as a function. The library is passed in, so that the table imports neither."""
    return getattr(library, form) if isinstance(form, str) else partial(form, library)


def substitute(roots: Sequence[Any], inputs: Mapping[str, Any]) -> list[Any]:
    """The roots, with a number or a term in place of each named input."""
    return fold(roots, lambda term, args: OPERATIONS[term.op](*args), unknown=lambda term: inputs[term.args[0]])


def _root(radicand: Number, degree: int) -> Number:
    if type(radicand) is Term:
        return radicand.graph.root(radicand, degree)
    return power(maximum(radicand, 0), Exact(1, degree))


def _product_bounds(a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
    corners = [x * y for x in a for y in b]
    return min(corners), max(corners)


NUMBERS, TRUTHS = (NUMBER, NUMBER), (TRUTH, TRUTH)
SQUARE_ROOT = Notation("√{}", Level.POWER, (Level.ATOM,))

# fmt: off
# Where readers disagree, as on a / b · c, the brackets stay.
Operation(
    "add", NUMBERS, NUMBER, operator.add, Notation("{} + {}", Level.SUM, (Level.SUM, Level.QUOTIENT)), "{} + {}",
    bounds=lambda a, b: (a[0] + b[0], a[1] + b[1]), numpy="add", llvm="add {vector} {0}, {1}",
    smt="(+ {} {})", sympy="Add", regroups=True, scaling=1, monotone=(1, 1))
Operation(
    "sub", NUMBERS, NUMBER, operator.sub, Notation("{} − {}", Level.SUM, (Level.SUM, Level.QUOTIENT)), "{} - {}",
    bounds=lambda a, b: (a[0] - b[1], a[1] - b[0]), numpy="subtract", llvm="sub {vector} {0}, {1}",
    smt="(- {} {})", sympy=lambda _, a, b: a - b, scaling=1, monotone=(1, -1))
Operation(
    "mul", NUMBERS, NUMBER, operator.mul, Notation("{} · {}", Level.PRODUCT, (Level.PRODUCT, Level.POWER)), "{} * {}",
    bounds=_product_bounds, numpy="multiply", llvm="mul {vector} {0}, {1}", smt="(* {} {})", sympy="Mul",
    regroups=True, scaling=2, monotone=(1, 1), monotone_on=(Sign.NON_NEGATIVE, Sign.NON_NEGATIVE))
Operation(  # on a grid, it is multiplied out
    "div", NUMBERS, NUMBER, ratio, Notation("{} / {}", Level.QUOTIENT, (Level.PRODUCT, Level.POWER)), "{} / {}",
    smt="(/ {} {})", sympy=lambda _, a, b: a / b,
    scaling=0, monotone=(1, -1), monotone_on=(Sign.NON_NEGATIVE, Sign.POSITIVE), undefined=lambda a, b: b == 0)
Operation(  # 0 for a negative radicand, where `power` notes that Python raises. To a solver it is a new unknown.
    "root", (NUMBER, DEGREE), NUMBER, _root, Notation("{}^(1/{})", Level.POWER, (Level.ATOM,)),
    "max({}, 0) ** (1 / {})", sympy="root", monotone=(1, 0))
Operation(
    "min", NUMBERS, NUMBER, minimum, Notation("min(…, …)"), "min(…, …)",
    bounds=lambda a, b: (min(a[0], b[0]), min(a[1], b[1])), numpy="minimum",
    llvm="call {vector} @llvm.smin.{suffix}({vector} {0}, {vector} {1})", smt="(min2 {} {})", sympy="Min",
    gate=lambda circuit, *wires: circuit.all(wires), regroups=True, ordinal=True, scaling=1, monotone=(1, 1))
Operation(
    "max", NUMBERS, NUMBER, maximum, Notation("max(…, …)"), "max(…, …)",
    bounds=lambda a, b: (max(a[0], b[0]), max(a[1], b[1])), numpy="maximum",
    llvm="call {vector} @llvm.smax.{suffix}({vector} {0}, {vector} {1})", smt="(max2 {} {})", sympy="Max",
    gate=lambda circuit, *wires: circuit.any(wires), regroups=True, ordinal=True, scaling=1, monotone=(1, 1))

# A comparison's gate gets all the wires of each number.
Operation(
    "le", NUMBERS, TRUTH, operator.le, Notation("{} ≤ {}", Level.RELATION, (Level.OTHER,)), "{} <= {}",
    numpy="less_equal", llvm="icmp sle {vector} {0}, {1}", smt="(<= {} {})", sympy="Le",
    gate=lambda circuit, a, b: circuit.at_most(a, b), ordinal=True, scaling=0)
Operation(
    "lt", NUMBERS, TRUTH, operator.lt, Notation("{} < {}", Level.RELATION, (Level.OTHER,)), "{} < {}",
    numpy="less", llvm="icmp slt {vector} {0}, {1}", smt="(< {} {})", sympy="Lt",
    gate=lambda circuit, a, b: -circuit.at_most(b, a), ordinal=True, scaling=0)
Operation(  # also of two abstract points
    "eq", NUMBERS, TRUTH, operator.eq, Notation("{} = {}", Level.RELATION, (Level.OTHER,)), "{} == {}",
    numpy="equal", llvm="icmp eq {vector} {0}, {1}", smt="(= {} {})", sympy="Eq",
    gate=lambda circuit, a, b: circuit.all([circuit.at_most(a, b), circuit.at_most(b, a)]), ordinal=True, scaling=0)

Operation(
    "and", TRUTHS, TRUTH, all_of, Notation("… and …", Level.AND, (Level.NOT,)), "… and …",
    numpy="logical_and", llvm="and {vector} {0}, {1}", smt="(and … …)", sympy="And",
    gate=lambda circuit, *wires: circuit.all(wires), regroups=True, ordinal=True, scaling=0)
Operation(
    "or", TRUTHS, TRUTH, any_of, Notation("… or …", Level.AND, (Level.NOT,)), "… or …",
    numpy="logical_or", llvm="or {vector} {0}, {1}", smt="(or … …)", sympy="Or",
    gate=lambda circuit, *wires: circuit.any(wires), regroups=True, ordinal=True, scaling=0)
Operation(
    "not", (TRUTH,), TRUTH, negate, Notation("not {}", Level.NOT, (Level.ATOM,)), "not {}",
    numpy="logical_not", llvm="icmp eq {vector} {0}, zeroinitializer", smt="(not {})", sympy="Not",
    gate=lambda _, wire: -wire, ordinal=True, scaling=0)
Operation(  # also of two conditions, or of two abstract points
    "where", (TRUTH, NUMBER, NUMBER), NUMBER, where, Notation("if {} then {} else {}", Level.IF, (Level.AND,)),
    "{1} if {0} else {2}", bounds=lambda _, a, b: (min(a[0], b[0]), max(a[1], b[1])),
    numpy=lambda _, condition, a, b: b ^ ((a ^ b) * condition),  # several times faster than np.where, which branches
    llvm="select {mask} {0}, {vector} {1}, {vector} {2}", smt="(ite {} {} {})",
    sympy=lambda sympy, condition, a, b: sympy.Piecewise((a, condition), (b, True)),
    gate=lambda circuit, *wires: circuit.select(*wires), ordinal=True, scaling=1)
# fmt: on
