"""Goals on which a shortcut would give a wrong answer, were its licence a little wider."""

from itertools import product

import pytest

from verify import all_of, any_of, exact, negate, ratio
from verify.engines.reals.factoring import factored
from verify.engines.reals.finite_reductions import two_values_suffice
from verify.logic.graph import Graph
from verify.logic.operations import substitute
from verify.logic.terms import Sign


def unknowns(names, sign=Sign.POSITIVE):
    graph = Graph()
    return [graph.unknown(name, sign=sign) for name in names]


def truth_table(goal, names, values):
    points = product(map(exact, values), repeat=len(names))
    return [substitute([goal], dict(zip(names, point, strict=True)))[0] for point in points]


@pytest.mark.parametrize(
    "chain", [lambda a, b, c: all_of(a < b, b < c), lambda a, b, c: negate(any_of(b <= a, c <= b))], ids=["and", "or"]
)
def test_a_strict_chain_needs_three_values(chain):
    goal = chain(*unknowns("abc"))
    assert any(truth_table(goal, "abc", (1, 2, 3))) and not any(truth_table(goal, "abc", (1, 2)))
    assert not two_values_suffice(goal)


def test_a_factor_that_may_be_zero_is_not_cancelled():
    names = ["c", "d[0]", "d[1]"]
    c, x, y = unknowns(names, Sign.NON_NEGATIVE)
    goal = c * x <= c * y
    assert truth_table(factored(goal), names, (0, 1, 2)) == truth_table(goal, names, (0, 1, 2))


def test_a_factor_of_both_sides_of_a_ratio_is_gone():
    names = ["c", "d[0]", "d[1]"]
    c, x, y = unknowns(names)
    assert truth_table(factored(ratio(c * x, c * y) <= 1), names, (1, 2)) == truth_table(x <= y, names, (1, 2))
