"""Claims on which abstract, unknown and listed points could disagree. Running the code on numbers is the oracle."""

import copy
import pickle
from dataclasses import replace

import pytest
from refusals import UNCONFIRMED, accepts, failing_case, rejects

from theorems.dendrograms import subdominant_is_maximal
from verify import (
    Dissimilarity,
    Links,
    conjecture,
    count,
    decide,
    dendrograms,
    dissimilarities,
    every,
    every_pair,
    exists,
    forall,
    least,
    of_first,
    one_of,
    partitions,
    positive_reals,
    ratio,
    relabellings,
    single_points,
    some,
    subsets,
    total,
    two_parameter,
)
from verify.logic import remembered
from verify.logic.every_size.maps import maps_of
from verify.logic.points import pairs_from, those_of
from verify.objects.representatives import all_choices, representatives_of
from verify.spaces import cluster_counts


def changes_all(d, chosen):
    e = d.changed_among(chosen, lambda x, y: 1)
    return every_pair(d.points, lambda x, y: e[x, y] == 1)


def near_pairs_ignore_the_radius(d):
    one, two = [pairs_from(d.points, lambda x: those_of(d.points, lambda y: d[x, y] <= r)) for r in (1, 2)]  # noqa: B023
    return count(one) == count(two)


def memory_follows_a_variable(d):
    r = 1
    known = remembered(d.points, lambda x: r)
    least(d.points, known)
    r = 2
    return least(d.points, known) == 2


def all_linked(d):
    return Links.from_rule(d.points, lambda x, y: True)


on_one_set = forall(d=dissimilarities)
FALSE = [
    (forall(d=dissimilarities, chosen=subsets)(changes_all), "a change among"),
    (forall(d=dissimilarities, e=dissimilarities.on("Y"))(lambda d, e: changes_all(d, e.points)), "a change among"),
    (on_one_set(near_pairs_ignore_the_radius), UNCONFIRMED),
    (on_one_set(memory_follows_a_variable), "variables change"),
    (on_one_set(lambda d: all_linked(d).linked(0, 7)), "a particular point"),
    (
        forall(d=dissimilarities, y=single_points.on("Y"), z=single_points.on("Y"))(
            lambda d, y, z: all_linked(d).linked(y, z)
        ),
        "a particular point",
    ),
    (on_one_set(lambda d: count(those_of(d.points, None)) == count(d.points)), "callable"),
]
TRUE = [
    on_one_set(lambda d: changes_all(d, those_of(d.points, lambda x: True))),
    on_one_set(lambda d: every(pairs_from(d.points, lambda x: d.pairs), lambda it: d[it[1]] > 0)),
    on_one_set(lambda d: every(all_choices(d.points), lambda choice: choice == choice)),
    forall(p=partitions)(
        lambda p: every(
            representatives_of(p), lambda c: every(maps_of(p.points, p.points), lambda m: (c.of == m) | (c.of != m))
        )
    ),
    forall(d=dissimilarities, k=cluster_counts)(
        lambda d, k: some(d.points, lambda x: two_parameter(d, 1, ratio(k, 1)).partition.together(x, x))
    ),
]


@pytest.mark.parametrize(("statement", "reason"), FALSE)
def test_what_fails_on_listed_points_is_not_proved(statement, reason):
    assert failing_case(statement)
    rejects(statement, reason)


@pytest.mark.parametrize("statement", TRUE)
def test_what_is_proved_runs_on_listed_points(statement):
    assert accepts(statement)
    assert not failing_case(statement, values=(1, 2))


def test_a_change_keeps_the_diagonal_and_is_exact():
    e = Dissimilarity([1, 2, 3]).changed_among((0, 0, 1), lambda x, y: 1)
    assert (e[0, 0], e[0, 1] / 3) == (0, ratio(1, 3))


def divides_again_outside_the_branch(d, a):
    known = remembered(d.points, lambda x: 1 / (a - 17))
    if a > 20:
        total(d.points, known)
    total(d.points, known)
    return len(d.points) > 0


def asks_for_values_that_do_not_count(d, a):
    asked = []
    of_first(d.points, lambda x: asked.append(x) or 1, lambda x: a != 17, 0)
    return len(asked) == len(d.points)


@pytest.mark.parametrize("conclusion", [divides_again_outside_the_branch, asks_for_values_that_do_not_count])
def test_a_claim_that_fails_at_17_is_not_verified_for_all_reals(conclusion):
    statement = forall(d=dissimilarities, a=positive_reals)(conclusion)
    assert failing_case(statement, values=(17,))
    verdict = decide(conjecture(statement), points=2, jobs=1)
    assert (verdict.status, verdict.values) != ("verified", "real")


@pytest.mark.parametrize("space", [relabellings, subsets, dendrograms])
def test_a_condition_that_listing_would_ignore_is_refused(space):
    with pytest.raises(TypeError, match="takes no condition"):
        forall(s=replace(space, condition=lambda s: False))(lambda s: True)


def test_an_offer_must_meet_the_condition_of_listed_numbers():
    above_one = replace(one_of(1, 2), condition=lambda k: k > 1)
    rejects(on_one_set(exists(k=above_one, candidate=lambda: 1)(lambda k: k == 1)), UNCONFIRMED)


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_catalogued_claim_is_not_the_catalogues(copied):
    mine = copied(subdominant_is_maximal)
    assert mine is not subdominant_is_maximal
    mine.dropped = tuple(mine.written.hypotheses)
    assert not mine.statements[0].hypotheses
    assert not mine.statements[0].is_catalogued
    assert pickle.loads(pickle.dumps(subdominant_is_maximal)).statements[0].hypotheses
