"""Each status means what it says, through `decide` and `check`."""

import math
import os
import random
import sys
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from verify import (
    UsageError,
    all_of,
    assuming,
    at_least,
    check,
    cluster_counts,
    conjecture,
    decide,
    dissimilarities,
    distinct,
    exactly,
    exists,
    forall,
    maximum,
    metrics,
    partitions,
    positive_reals,
    ratio,
    same,
    single_linkage,
    two_level,
    where,
)
from verify.claims.scope import Scope, read_values
from verify.running.run import run


def about_pairs(body, points=2):
    body.__name__ = "claim"
    return conjecture(at_least(points=points)(forall(d=dissimilarities)(body)))


@conjecture
@forall(d=metrics)
def metrics_are_ultrametrics(d):
    return all_of(d[x, z] <= maximum(d[x, y], d[y, z]) for x, y, z in permutations(d.points, 3))


def test_the_witness_is_the_smallest():
    verdict = decide(metrics_are_ultrametrics)
    assert (verdict.status, verdict.points, verdict.witness) == ("counterexample", 3, {"d": ["1", "1", "2"]})


def test_small_values_come_before_the_order_of_enumeration():
    claim = about_pairs(lambda d: d[0, 1] + d[0, 2] + d[1, 2] != 9, points=3)
    assert decide(claim, points=3, values="1..9").witness == {"d": ["3", "3", "3"]}


def test_check_raises_with_the_story_and_returns_a_pass():
    with pytest.raises(AssertionError, match=r"d = \(1, 1, 2\)"):
        check(metrics_are_ultrametrics)
    assert check(metrics_are_ultrametrics, points=2, values=[1, 2]).status == "verified"


def test_cases_sum_the_sizes():
    @conjecture
    @forall(d=metrics)
    @assuming(no_ties=distinct)
    def positive(d):
        return all_of(entry > 0 for entry in d.entries)

    verdict = decide(positive, points=4, values="1..4")
    assert (verdict.status, verdict.points, verdict.values) == ("verified", 4, ["1", "2", "3", "4"])
    assert (verdict.cases, verdict.admitted, verdict.evaluated) == (1 + 4 + 52 + 2030, 1 + 4 + 18, 2087)
    assert "No case on more than 3 points met the hypotheses." in verdict.notes


@pytest.mark.parametrize("values", [None, "1..3"])
def test_an_unsatisfiable_hypothesis_is_vacuous(values):
    claim = conjecture(
        forall(d=dissimilarities, c=positive_reals)(assuming(never=lambda c: c + 1 < c)(lambda d: False))
    )
    verdict = decide(claim, points=3, values=values)
    assert (verdict.status, verdict.admitted, verdict.as_expected) == ("vacuous", 0, False)


@pytest.mark.parametrize(
    ("body", "witness"),
    [
        (lambda d: max(d.entries) < 3, ["3"]),
        (lambda d: sorted(d.entries)[0] != 2, ["2"]),
        (lambda d: d[0, 1] not in (2, 4), ["2"]),
        (lambda d: d[0, 1] not in {3}, ["3"]),
        (lambda d: len(set(d.entries)) < 3, ["1", "2", "3"]),
        (lambda d: str(d[0, 1]) != "4", ["4"]),
        (lambda d: d[0, 1].numerator % 3 != 0, ["3"]),
        (lambda d: int(d[0, 1]) // 2 != 2, ["4"]),
        (lambda d: not isinstance(d[0, 1], Fraction), ["1"]),
        (lambda d: (d[0, 1] > 3) is not True, ["4"]),
        (lambda d: 0.1 * d[0, 1] != 0.3, ["3"]),
    ],
)
def test_ordinary_python_gets_the_right_verdict(body, witness):
    assert decide(about_pairs(body), points=3, values="1..4").witness == {"d": witness}


def test_swallowing_the_refusal_does_not_hide_a_witness():
    def body(d):
        try:
            return bool(d[0, 1] != 777)
        except Exception:
            return True

    verdict = decide(about_pairs(body), points=2, values="1..999")
    assert verdict.witness == {"d": ["777"]}
    assert "case by case" in verdict.notes[0]


@pytest.mark.parametrize(
    ("body", "message", "witness"),
    [
        (lambda d: None, "gave None", ["1"]),
        (lambda d: (entry > 0 for entry in d.entries), "gave a generator", ["1"]),
        (lambda d: d[0, 1], "gave a number", ["1"]),
        (lambda d: all_of(d.entries), "expected True or False", ["1"]),
        (lambda d: 1 / (d[0, 1] - 3) < 9, "division by zero", ["3"]),
        (lambda d: ratio(1, d[0, 1] - 3) * 0 == 0, "division by zero", ["3"]),
        (lambda d: where(d[0, 1] > 1, ratio(1, d[0, 1] - 2) < 9, True), "division by zero", ["2"]),
        (lambda d: math.sin(d[0, 1]) <= 1, "float", ["1"]),
        (lambda d: math.sqrt(2 - d[0, 1]) >= 0, "negative", ["3"]),
        (lambda d: d[0, 1] < 2 or sys.exit(0), "SystemExit", ["2"]),
    ],
)
def test_an_error_comes_with_its_case(body, message, witness):
    verdict = decide(about_pairs(body), points=3, values="1..4")
    assert (verdict.status, verdict.witness) == ("error", {"d": witness})
    assert message in verdict.error


@pytest.mark.parametrize("divide", [ratio, lambda a, b: a / b])
def test_a_discarded_division_by_zero_is_no_error(divide):
    claim = about_pairs(lambda d: where(d[0, 1] == 2, 1, divide(d[0, 1] - 2, d[0, 1] - 2)) == 1)
    assert decide(claim, points=2, values="1..4").status == "verified"


def test_a_random_claim_is_never_taken_for_a_traced_one():
    source = random.Random(1)
    verdict = decide(about_pairs(lambda d: d[0, 1] <= source.randint(1000, 10**6)), points=2, values="1..4")
    assert (verdict.status, verdict.routes) == ("sampled", ["exact"])
    assert "belongs to random" in verdict.notes[-1]


def test_one_claim_cannot_stop_the_others():
    claims = [about_pairs(lambda d: os._exit(3)), about_pairs(lambda d: d[0, 7] > 0), metrics_are_ultrametrics]
    verdicts = run(claims, Scope(points=3, values=read_values("1..2")), jobs=2)
    assert [verdict.status for verdict in verdicts] == ["error", "error", "counterexample"]


def test_the_number_of_cores_changes_nothing():
    claim = about_pairs(lambda d: sum(d.entries) != 27 or d[0, 1] < 3)
    one, two = (run([claim], Scope(points=5, values=read_values("1..3")), jobs=jobs) for jobs in (1, 2))
    assert one == two
    assert one[0].points == 5


def test_a_grid_never_refutes_an_exists():
    @conjecture
    @forall(c=positive_reals)
    @exists(between=positive_reals)
    def something_lies_between(c, between):
        return all_of(c < between, between < c + Fraction(1, 7))

    @conjecture
    @forall(c=positive_reals)
    @exists(between=positive_reals)
    def without_tracing(c, between):
        return c < Fraction(str(between)) < c + Fraction(1, 7)

    assert decide(something_lies_between, values="1..3").status == "verified"
    assert decide(without_tracing, values="1..3").status == "undecided"


def test_a_wrong_candidate_does_not_refute_and_a_false_one_does_not_pass():
    def rich(candidate, space=dissimilarities):
        @conjecture
        @forall(p=partitions)
        @exists(candidate, d=space)
        def reached(p, d):
            return same(single_linkage.cut(d, len(p)), p)

        return decide(reached, points=3)

    assert rich(lambda p: two_level(p, 2, 1)).status == "verified"

    @conjecture
    @exactly(points=2)
    @forall(p=partitions)
    @exists(lambda p: two_level(p, -1, -1), d=dissimilarities)
    def negative(d):
        return d[0, 1] < 0

    assert decide(negative).status == "counterexample"


def test_finite_variables_have_no_values():
    claim = conjecture(forall(p=partitions, k=cluster_counts)(lambda p, k: len(p) <= len(p.points) >= k))
    verdict = decide(claim, points=4)
    assert (verdict.status, verdict.values, verdict.cases) == ("verified", None, 1 + 2 * 2 + 5 * 3 + 15 * 4)


@pytest.mark.parametrize("points", [9, 500])
def test_a_hopeless_scope_is_refused_with_its_size(points):
    claim = about_pairs(lambda d: all_of(a + b > a for a, b in combinations(d.entries, 2)))
    with pytest.raises(UsageError, match=r"e\d+ cases"):
        decide(claim, points=points, values="1..9")


@pytest.mark.parametrize(
    "text", ["", "0..3", "3..1", "1/0", "a", "1,,2", "-1", "1..10000000000", "1e999999999", "1/2..3"]
)
def test_bad_values_are_refused(text):
    with pytest.raises(UsageError, match="bad values"):
        read_values(text)


def test_values_are_sorted_and_exact():
    assert read_values("3, 0.1,1/2,1..3") == (Fraction(1, 10), Fraction(1, 2), 1, 2, 3)


def _is_small(value):
    return value < 777 if isinstance(value, Fraction) else True


@pytest.mark.parametrize(
    "body", [lambda d: (d[0, 1] == 777) is not True, lambda d: _is_small(d[0, 1]) | (d[0, 1] > 777)]
)
def test_asking_for_a_type_cannot_hide_a_rare_witness(body):
    assert decide(about_pairs(body), points=2, values="1,777").witness == {"d": ["777"]}
    assert decide(about_pairs(body), profile="quick").values != "real"


def test_a_fixed_size_has_a_budget_too():
    claim = conjecture(exactly(points=9)(forall(p=partitions, q=partitions, r=partitions)(lambda p: len(p) > 0)))
    assert decide(claim).status == "undecided"


def test_a_claim_that_stops_tracing_late_is_refused():
    claim = about_pairs(lambda d: all(str(seven) != "" for seven in combinations(d.entries, 7)))
    with pytest.raises(UsageError, match="cases"):
        decide(claim, points=8)


def test_an_inner_forall_needs_its_size_fixed():
    with pytest.raises(TypeError, match="fixes the size"):
        conjecture(exists(c=positive_reals)(forall(d=metrics)(lambda c: c > 0)))
