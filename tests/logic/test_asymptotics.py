"""The unstable families, symbolic in ε."""

from fractions import Fraction

import pytest
from sympy import Rational, Symbol

from theorems.stability.instability import distances_in, four_points, three_points, unstable_in_the_limit
from verify import maximum, minimum, ratio, where
from verify.axioms import tree_methods
from verify.logic.algebra.asymptotics import formulas
from verify.methods.gromov_hausdorff import gh

EPS = Symbol("ε", positive=True)


@pytest.mark.parametrize(
    ("method", "family", "after"),
    [
        (tree_methods.complete_linkage_tree, four_points, Rational(1, 2)),
        (tree_methods.average_linkage_tree, four_points, (2 + EPS) / 6),
        (tree_methods.tie_merging_complete_tree, three_points, Rational(1, 2)),
        (tree_methods.tie_merging_average_tree, three_points, (1 + EPS) / 4),
    ],
)
def test_the_formulas_agree_with_the_definitions_on_numbers(method, family, after):
    found = distances_in(EPS, method, family)
    assert [formula.expand() for formula in found] == [EPS / 2, after]
    for eps in (Fraction(1, 11), Fraction(1, 1000)):
        d, e = family(eps)
        assert [Fraction(str(formula.subs(EPS, eps))) for formula in found] == [gh(d, e), gh(method(d), method(e))]


@pytest.mark.parametrize("family", [three_points, four_points])
def test_single_linkage_does_not_jump(family):
    assert not unstable_in_the_limit(tree_methods.single_linkage_tree, family)


def test_comparisons_are_settled_on_the_whole_interval_or_refused():
    def compute(eps):
        return [minimum(eps, 1 - eps), maximum(eps, eps * eps), where(eps < 1 - eps, ratio(1, eps), 0)]

    assert formulas(compute, EPS, below=Fraction(1, 2)) == [EPS, EPS, 1 / EPS]
    with pytest.raises(ValueError, match="keep its sign"):
        formulas(compute, EPS, below=Fraction(3, 4))
