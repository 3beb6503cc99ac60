"""Random statements about one dissimilarity, for testing the engines against each other."""

import operator
from fractions import Fraction

from hypothesis import strategies as st

from verify import all_of, any_of, argmin, implies, maximum, minimum, negate, ratio, select, where
from verify.claims.statement import Statement

OPERATIONS = {
    "min": minimum, "max": maximum, "where": where, "+": operator.add, "-": operator.sub, "*": operator.mul,
    "ratio": ratio, "<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, "and": all_of,
    "or": any_of, "not": negate, "implies": implies,
    "argmin": lambda a, b, x, y: select(argmin([0, 1], key=[a, b].__getitem__), [x, y].__getitem__),
}  # fmt: skip
ENTRIES = st.tuples(st.just("entry"), st.integers(0, 2))
CONSTANTS = st.tuples(
    st.just("constant"), st.sampled_from([0, 1, 2, 3, -1, Fraction(1, 2), Fraction(5, 3), 100, 10**10])
)


def value(tree, d):
    op, *args = tree
    if op == "entry":
        return d.entries[args[0]]
    return args[0] if op == "constant" else OPERATIONS[op](*(value(arg, d) for arg in args))


def conditions(arithmetic=("+", "-", "*", "ratio"), constants=True, selecting=True):
    def compared(numbers):
        return st.tuples(st.sampled_from(["<", "<=", "<=", "==", "!="]), numbers, numbers)

    def combined(numbers):
        options = [st.tuples(st.sampled_from(["min", "max", *arithmetic]), numbers, numbers)] * 3
        if selecting:
            options.append(st.tuples(st.just("where"), compared(numbers), numbers, numbers))
            options.append(st.tuples(st.just("argmin"), numbers, numbers, numbers, numbers))
        return st.one_of(options)

    numbers = st.recursive(ENTRIES | ENTRIES | CONSTANTS if constants else ENTRIES, combined, max_leaves=5)
    return st.recursive(
        compared(numbers),
        lambda parts: (
            st.tuples(st.sampled_from(["and", "or", "or", "implies", "=="]), parts, parts)
            | st.tuples(st.just("not"), parts)
            | st.tuples(st.just("where"), parts, parts, parts)
        ),
        max_leaves=4,
    )


def statement(space, conclusion, hypothesis=None):
    hypotheses = {"given": lambda d: value(hypothesis, d)} if hypothesis else {}
    return Statement(
        "random", "", __name__, lambda d: value(conclusion, d), {"d": space}, hypotheses=hypotheses, least_points=3
    )
