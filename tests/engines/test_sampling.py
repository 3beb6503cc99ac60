from itertools import product
from unittest.mock import patch

import pytest

from verify import spaces
from verify.claims.decorators import assuming, forall
from verify.engines.exact.evaluation import evaluate
from verify.engines.sampling import Sampled, sample
from verify.logic import Exact, maximum
from verify.objects import Dissimilarity
from verify.objects.relations import distinct, is_metric, is_ultrametric

GAPPED = tuple(map(Exact, ["1/2", "2", "3", "7"]))
SPACES = [space for space in vars(spaces).values() if isinstance(space, spaces.Space)]


def watched(statement, *scope):
    """The result of sampling, and each case that it evaluated."""
    with patch("verify.engines.sampling.evaluate", wraps=evaluate) as evaluating:
        return sample(statement, *scope), [call.args[1] for call in evaluating.call_args_list]


def drawn(space, points, values, examples=40, seed=0):
    statement = forall(v=space)(lambda v: True)
    result, cases = watched(statement, points, values, examples, seed)
    seen = [case["v"] for case in cases if evaluate(statement, case).result == "holds"]
    assert result == Sampled(len(seen), len(seen), None)
    return seen


@pytest.mark.parametrize("values", [None, GAPPED], ids=["rationals", "grid"])
def test_draws_of_one_or_more_are_discarded_for_reals_below_one(values):
    seen = drawn(spaces.reals_between_0_and_1, 1, values, examples=100)
    assert seen and all(0 < value < 1 for value in seen)


@pytest.mark.parametrize("values", [None, GAPPED], ids=["rationals", "grid"])
@pytest.mark.parametrize("space", [space for space in SPACES if space != spaces.reals_between_0_and_1], ids=repr)
def test_every_drawn_case_is_in_its_space(space, values):
    statement = forall(v=space)(lambda v: True)
    _, cases = watched(statement, 5, values, 15, 0)
    assert {evaluate(statement, case).result for case in cases} == {"holds"}


@pytest.mark.parametrize(("space", "condition"), [(spaces.metrics, is_metric), (spaces.ultrametrics, is_ultrametric)])
def test_all_members_on_a_small_grid_are_reached_and_counted_once(space, condition):
    members = [entries for entries in product(GAPPED, repeat=3) if condition(Dissimilarity(entries))]
    assert sorted(d.entries for d in drawn(space, 3, GAPPED, examples=500)) == members


def test_a_grid_limits_the_levels_of_a_dendrogram():
    trees = drawn(spaces.dendrograms, 6, GAPPED[:2])
    assert {height for tree in trees for height, _ in tree.levels} == set(GAPPED[:2])


def test_rationals_include_ties_and_fractions_and_zeros_only_where_allowed():
    positive = drawn(spaces.dissimilarities, 4, None, examples=100)
    assert {distinct(d) for d in positive} == {True, False}
    assert any(entry.denominator > 1 for d in positive for entry in d.entries)
    assert all(type(entry) is Exact and entry > 0 for d in positive for entry in d.entries)
    for values in (None, GAPPED):
        assert 0 in drawn(spaces.non_negative_reals, 1, values)


def test_the_largest_point_set_has_the_asked_size():
    sizes = {r.sizes for r in drawn(spaces.correspondences, 3, None, examples=100)}
    assert sizes == {(1, 3), (2, 3), (3, 3), (3, 2), (3, 1)}


def test_spaces_too_large_to_list_are_sampled():
    assert len(drawn(spaces.partitions, 20, None, examples=20)) > 10


@pytest.mark.parametrize("values", [None, (Exact(1), Exact(2), Exact(3))])
def test_a_failing_case_is_shrunk(values):
    result = sample(forall(d=spaces.metrics)(lambda d: is_ultrametric(d)), 4, values, 100, 0)
    counts, case = result.failing
    assert counts == {"X": 4}
    assert sorted(case["d"].entries) == [1, 1, 1, 1, 1, 2]


def test_a_raising_case_is_shrunk_and_shrinking_is_not_counted():
    result, cases = watched(forall(k=spaces.cluster_counts)(lambda k: ([True] * 7)[k]), 20, None, 100, 0)
    assert result.failing == ({"X": 20}, {"k": 7})
    assert result.evaluated == 1 + next(i for i, case in enumerate(cases) if case["k"] >= 7)


def test_a_witness_that_needs_a_fraction_gets_a_plain_one():
    whole = forall(c=spaces.positive_reals)(lambda c: c.denominator == 1)
    assert sample(whole, 1, None, 100, 0).failing[1] == {"c": Exact(1, 2)}


def test_rejected_cases_are_not_admitted():
    never = forall(d=spaces.metrics)(assuming(tiny=lambda d: maximum(d.entries) < 0)(lambda d: False))
    result = sample(never, 3, None, 30, 0)
    assert result.evaluated > 0 and (result.admitted, result.failing) == (0, None)
    even = forall(k=spaces.cluster_counts)(assuming(even=lambda k: k % 2 == 0)(lambda k: k > 1))
    assert sample(even, 7, None, 100, 0) == Sampled(7, 3, None)


def test_nothing_is_drawn_from_an_empty_space():
    assert sample(forall(pair=spaces.point_pairs)(lambda pair: False), 1, None, 10, 0) == Sampled(0, 0, None)


def test_the_seed_decides_the_cases():
    first, again, other = (drawn(spaces.metrics, 4, None, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_the_counterexamples_that_need_ties_fractions_or_luck_are_found():
    claims = [
        forall(d=spaces.dissimilarities)(lambda d: len(set(d.entries)) > 1),
        forall(d=spaces.metrics)(lambda d: d[0, 1] != d[0, 2] + d[1, 2] or not distinct(d.pulled_back([0, 1, 2]))),
        forall(d=spaces.dissimilarities)(lambda d: max(d.entries) < 100 * min(d.entries)),
        forall(c=spaces.positive_reals, d=spaces.ultrametrics)(lambda c, d: not 0 < d[0, 1] - c < 1),
    ]
    for claim, seed in product(claims, range(3)):
        assert evaluate(claim, sample(claim, 4, None, 500, seed).failing[1]).result == "fails"
