"""For each side condition of each rule: a false claim that would be proved without it.

Brute force shows that each claim is false, and the reason for its refusal names the step that does not go through.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import random

import pytest
from refusals import UNCONFIRMED, QuickProof, accepts, failing_case, no_steps, rejects, rejects_after_searching

from verify import (
    Dissimilarity,
    Partition,
    Stages,
    all_hold,
    all_of,
    any_of,
    assuming,
    at_least,
    axiom,
    cluster_counts,
    conjecture,
    correspondences,
    count,
    dissimilarities,
    every,
    every_pair,
    every_triple,
    exactly,
    exists,
    first_least,
    first_point,
    fold_over,
    forall,
    graphs,
    greatest,
    last_point,
    least,
    let,
    maps,
    metrics,
    negate,
    pairs_of,
    partitions,
    positive_reals,
    ratio,
    relabellings,
    same,
    single_points,
    some,
    subsets,
    total,
    where,
)
from verify.axioms.flat import consistency, scale_invariance
from verify.axioms.flat_methods import clustering_functions
from verify.kernel.abstract import NotProved
from verify.logic import of_first, of_last
from verify.objects.all_correspondences import correspondences_of
from verify.objects.partition import UnknownPartition
from verify.proving.proof import prove
from verify.spaces import injective_maps, non_negative_reals, point_pairs
from verify.spaces.lattice import partitions_of

on_d, on_dz = forall(d=dissimilarities), forall(d=dissimilarities, z=single_points)


def one_point(d):
    return every(d.points, lambda x, y: x == y)


def is_short(d):
    return every(d.points, lambda x, y: d[x, y] <= 1)


ONE_POINT, SHORT = on_d(one_point), on_d(is_short)


def refuses(statement, reason, proof=no_steps):
    assert failing_case(statement) is not None
    rejects(statement, reason, proof)


def lemma(statement, proof=None, name="lemma"):
    return conjecture(replace(statement, name=name, proof=proof))


# Extremes, sums and loops, with no rule but what the solver is told about them.


def row(d, z):
    return lambda x: d[x, z]


def counting(points, step=1):
    return Stages(points, lambda _: 0, lambda so_far, _: so_far + step)


FALSE = {
    "the least is the greatest": on_dz(lambda d, z: least(d.points, row(d, z)) >= greatest(d.points, row(d, z))),
    "the least bounds what does not count": on_dz(lambda d, z: least(d.points, row(d, z), lambda x: x != z, 0) <= 0),
    "something counts": on_dz(lambda d, z: first_least(d.points, row(d, z), lambda x: x != z) != z),
    "the least is below itself": on_dz(lambda d, z: least(d.points, row(d, z)) < 0),
    "the greatest is 0": on_dz(lambda d, z: greatest(d.points, row(d, z)) <= 0),
    "the first is the last": on_d(lambda d: first_point(d.points) >= last_point(d.points)),
    "ties go to the last": on_dz(lambda d, z: first_least(d.points, lambda _: 0) >= z),
    "the last comes first": on_dz(lambda d, z: last_point(d.points) <= z),
    "the first has the least key": on_dz(lambda d, z: first_least(d.points, row(d, z)) == first_point(d.points)),
    "the first and the last that count": on_dz(
        lambda d, z: of_first(d.points, row(d, z), None, 0) == of_last(d.points, row(d, z), None, 0)
    ),
    "a pair is one point": at_least(2)(on_d(lambda d: same(*first_least(d.pairs, lambda pair: d[pair])))),
    "where nothing counts, two collections agree": forall(r=correspondences, s=correspondences)(
        lambda r, s: same(*(first_least(each, lambda _: 0, lambda _: False) for each in (r, s)))
    ),
    "so do the points and the later ones": at_least(2)(on_d(lambda d: same(*(
        first_least(each, lambda _: 0, lambda _: False)
        for each in (d.points, Stages(d.points, lambda z: z, lambda _, z: z).later())
    )))),
    "a map has different images": forall(phi=maps)(lambda phi: every_pair(phi, lambda a, b: a != b)),
    "three different images": forall(phi=maps)(lambda phi: every_triple(phi, lambda a, b, c: a != c)),
    "sums with other parts": forall(y=single_points)(on_dz(
        lambda d, y, z: total(d.points, row(d, y)) == total(d.points, row(d, z))
    )),
    "sums with other constants": on_d(lambda d: total(d.points, lambda _: 1) == total(d.points, lambda _: 2)),
    "sums over other sets": forall(phi=maps)(lambda phi: count(phi) == count(pairs_of(phi))),
    "sums over two sets": forall(e=dissimilarities.on("Y"))(on_d(lambda d, e: count(d.points) == count(e.points))),
    "sums with parts in other places": forall(a=positive_reals, b=positive_reals)(on_dz(
        lambda d, z, a, b: total(d.points, lambda x: where(x == z, a, b) - a)
        == total(d.points, lambda x: where(x == z, a, b) - b)
    )),
    "sums with variables in other places": on_d(
        lambda d: total(d.points, lambda x, y: where(all_of(x < y, x == first_point(d.points)), 1, 0))
        == total(d.points, lambda x, y: where(all_of(x < y, y == first_point(d.points)), 1, 0))
    ),
    "sums with operands in another order": on_dz(
        lambda d, z: count(d.points, lambda x: x < z) == count(d.points, lambda x: z < x)
    ),
    "sums with another operation": on_dz(
        lambda d, z: count(d.points, lambda x: x < z) == count(d.points, lambda x: x <= z)
    ),
    "loops with other steps": on_d(lambda d: counting(d.points).final() == counting(d.points, 2).final()),
    "a loop at other points": on_dz(lambda d, z: counting(d.points).after(z) == counting(d.points).final()),
    "the parts of a state": on_d(lambda d: same(*Stages(d.points, lambda _: (0, 1), lambda state, _: state).final())),
}  # fmt: skip


@pytest.mark.parametrize("name", FALSE)
def test_the_solver_is_told_nothing_false(name):
    refuses(FALSE[name], UNCONFIRMED)


RAISING = {
    "the least of nothing": on_d(lambda d: 0 * least(d.pairs, lambda pair: d[pair]) == 0),
    "the first of nothing": on_d(lambda d: d[first_least(d.pairs, lambda pair: d[pair])] >= 0),
    "a quotient in a sum": on_dz(lambda d, z: 0 * total(d.points, lambda x: 1 / d[x, z]) == 0),
    "a quotient in a step": on_d(lambda d: 0 * Stages(d.points, lambda _: 0, lambda a, _: 1 / a).final() == 0),
    "a quotient at the start": on_d(
        lambda d: 0 * fold_over(d.points, 0, lambda a, z: 1 / d[z, first_point(d.points)]).final() == 0
    ),
    "a derived value": on_dz(let(a=lambda d, z: 1 / d[z, first_point(d.points)])(lambda: True)),
    "a hypothesis that a later one would excuse": forall(a=non_negative_reals)(
        assuming(first=lambda a: 1 / a > 0, second=lambda a: a > 0)(lambda a: a >= 0)
    ),
    "a conclusion that its own denial would excuse": forall(a=non_negative_reals)(lambda a: 0 * (1 / a) + a >= 0),
}


@pytest.mark.parametrize("name", RAISING)
def test_code_that_may_raise_is_not_proved(name):
    refuses(RAISING[name], "well defined")


def test_what_is_true_of_extremes_needs_no_steps():
    assert accepts(on_dz(lambda d, z: all_of(least(d.points, row(d, z)) == 0, first_point(d.points) <= z)))
    assert accepts(at_least(2)(RAISING["the first of nothing"]))
    assert accepts(forall(a=positive_reals)(lambda a: any_of(a == 1, where(a > 1, 1, 0) * ratio(1, a) < 1)))


def test_a_loop_sees_its_variables_as_they_are_when_it_is_made():
    made = [Stages(range(2), lambda _: k, lambda so_far, _: so_far) for k in (1, 2)]  # noqa: B023
    assert [loop.final() for loop in made] == [1, 2]
    with pytest.raises(TypeError, match="a step for each of the points"):
        counting((1, 0))


def test_a_state_keeps_its_kind():
    claim = on_d(lambda d: 0 * Stages(d.points, lambda _: 0, lambda a, _: a > 0).final() == 0)
    rejects(claim, "changes its kind")


def test_a_variable_that_is_put_into_a_rule_is_not_captured():
    def follows(proof, d):
        later = proof.map(d.points, d.points, lambda x: first_least(d.points, lambda _: 0, lambda y: y > x))
        proof.have("it stays", every(d.points, lambda x: later[later[x]] == later[x]))

    refuses(ONE_POINT, "that it stays", follows)


# showing and pick


def test_what_is_supposed_ends_with_its_part():
    def steps(proof, d):
        with proof.showing("a truth", any_of(one_point(d), negate(one_point(d)))):
            proof.have("anything", False)

    refuses(ONE_POINT, UNCONFIRMED, steps)


def test_a_part_must_refute_what_it_supposes():
    def shows(proof, d):
        with proof.showing("it", one_point(d)):
            pass

    def leaves_by_an_error(proof, d):
        with suppress(ZeroDivisionError), proof.showing("it", one_point(d)):
            raise ZeroDivisionError

    def swallows_the_refusal(proof, d):
        with suppress(NotProved):
            shows(proof, d)

    refuses(ONE_POINT, "that it", shows)
    refuses(ONE_POINT, UNCONFIRMED, leaves_by_an_error)
    refuses(ONE_POINT, UNCONFIRMED, swallows_the_refusal)


def test_a_part_must_be_finished():
    def never_ends(proof):
        proof.part = proof.showing("it", True)
        proof.part.__enter__()

    def ends_too_soon(proof, d):
        with proof.showing("outer", one_point(d)):
            never_ends(proof)

    refuses(ONE_POINT, "not finished", never_ends)
    refuses(ONE_POINT, "inside 'outer' is not finished", ends_too_soon)


def test_the_points_of_a_part_are_any_points():
    def shows(goal):
        def steps(proof, d):
            with proof.showing("it", lambda x, y: goal(d, x, y), for_all=d.points):
                pass

        return steps

    def of_the_pairs_only(proof, d):
        with proof.showing("it", lambda pair: d[pair] > 0, for_all=d.pairs):
            pass

    refuses(ONE_POINT, "that it", shows(lambda d, x, y: x == y))
    refuses(on_d(lambda d: every(d.points, lambda x, y: d[x, y] > 0)), UNCONFIRMED, of_the_pairs_only)


def test_a_pick_meets_its_condition_only_if_something_does():
    refuses(ONE_POINT, UNCONFIRMED, lambda proof, d: proof.pick(d.points, lambda x: x != x))
    two_points = on_d(lambda d: negate(one_point(d)))
    refuses(two_points, UNCONFIRMED, lambda proof, d: proof.pick(d.pairs, lambda pair: True))


def test_each_pick_has_points_of_its_own():
    def steps(proof, d, z):
        proof.pick(d.points, lambda x: x == z)
        proof.pick(d.points, lambda x: x != z)

    refuses(on_dz(one_point), UNCONFIRMED, steps)


def test_values_are_not_taken_inside_a_part():
    def steps(proof):
        with proof.showing("it", True):
            proof.take(a=1)

    rejects(exists(a=positive_reals)(lambda a: a < 0), "choose values for here", steps)


# induction


def by_induction(invariant):
    return lambda proof, d: proof.by_induction("it", d.points, lambda z: invariant(d, z))


def always(invariant):
    return on_d(lambda d: every(d.points, lambda z: invariant(d, z))), by_induction(invariant)


INVARIANTS = {
    "no start": (lambda d, z: counting(d.points).after(z) >= 1, "that it, at the start"),
    "no step": (lambda d, z: counting(d.points).after(z) <= 0, "that it$"),
    "only the first step": (
        lambda d, z: counting(d.points).after(z) <= where(z == first_point(d.points), 0, 1), "that it$"
    ),
    "the start at each point": (lambda d, z: z == first_point(d.points), "that it$"),
    "the step at the first point": (lambda d, z: counting(d.points, 1).after(z) > 0, "at the start"),
    "the step for the point before": (
        lambda d, z: Stages(d.points, lambda x: x, lambda _, x: x).after(z) <= first_point(d.points), "that it$"
    ),
    "one part for another": (
        lambda d, z: Stages(d.points, lambda _: (0, 1), lambda state, _: (state[1], state[1])).after(z)[0] == 0,
        "that it$",
    ),
    "one entry for all": (lambda d, z: same(fold_over(d.points, d, lambda u, _: 2 * u).after(z), 2 * d), "that it$"),
}  # fmt: skip


@pytest.mark.parametrize("name", INVARIANTS)
def test_an_invariant_must_start_and_pass_on(name):
    invariant, reason = INVARIANTS[name]
    statement, proof = always(invariant)
    refuses(statement, reason, proof)


def test_induction_proves_an_invariant():
    assert accepts(*always(lambda d, z: counting(d.points).after(z) >= 0))
    assert accepts(*always(lambda d, z: same(fold_over(d.points, d, lambda u, _: u).after(z), d)))


def test_the_step_of_an_induction_ends_with_it():
    """It supposes a point with a next one."""
    refuses(on_d(lambda d: negate(one_point(d))), UNCONFIRMED, by_induction(lambda d, z: d[z, z] == 0))


def test_a_loop_that_is_not_symmetric_proves_nothing():
    """A proof's code is not checked, so the kernel must say nothing of it that cannot be true."""

    def lopsided(d):
        return Stages(d.points, lambda _: d, lambda _, v: Dissimilarity.from_rule(d.points, lambda x, y: d[x, v]))

    def only_the_first(d, z):
        return all_of(z == first_point(d.points), same(lopsided(d).after(z), d))

    refuses(ONE_POINT, "that it$", by_induction(only_the_first))


def test_an_induction_that_starts_from_the_denial_does_not_show_a_divisor_to_be_positive():
    claim = forall(a=non_negative_reals)(on_d(lambda a: 0 * (1 / a) + a + 1 > a))
    assert failing_case(claim)
    rejects_after_searching(
        claim, "well defined", lambda proof, d, a: proof.by_induction("it", d.points, lambda _: a > 0, [])
    )


def test_what_a_part_has_shown_may_excuse_a_quotient():
    def steps(proof, d):
        with proof.showing("there are points", count(d.points) >= 1):
            proof.add_up("the points", (1, count(d.points)))

    assert accepts(on_d(lambda d: 1 / count(d.points) > 0), steps)


# let


def test_a_name_has_a_sign_only_once_that_is_shown():
    positive = forall(a=non_negative_reals)(lambda a: a > 0)
    refuses(positive, "b is among the positive reals", lambda proof, a: proof.let("b", a, positive_reals))
    refuses(positive, UNCONFIRMED, lambda proof, a: proof.let("b", a, non_negative_reals))
    refuses(positive, UNCONFIRMED, lambda proof, a: proof.let("b", a - 1))


def test_a_name_is_new_and_does_not_vary():
    refuses(SHORT, UNCONFIRMED, lambda proof: [proof.let("b", 1), proof.let("b", 2)])
    refuses(SHORT, "under a quantifier", lambda proof, d: every(d.points, lambda x, y: proof.let("b", d[x, y]) > 0))


def test_a_sign_that_the_denial_gives_does_not_show_a_divisor_to_be_positive():
    claim = forall(a=non_negative_reals)(lambda a: 0 * (1 / a) + a >= 0)
    refuses(claim, "well defined", lambda proof, a: proof.let("b", a, positive_reals))


# add_up and relabel_sums


def size(d):
    return count(d.points)


def adds(*terms, at=(), depth=0):
    return lambda proof, d, z: proof.add_up("it", *((w, s(d, z)) for w, s in terms), at=[z] * len(at), depth=depth)


def lowered(d, z):
    return total(d.points, lambda x: 1 - d[x, z])


SUMS = {
    "terms of both signs": (lambda d, z: lowered(d, z) >= 1, adds((1, lowered), at="z")),
    "terms of both signs, from above": (lambda d, z: lowered(d, z) >= 1, adds((-1, lowered), at="z")),
    "the other side": (lambda d, z: size(d) <= 1, adds((1, lambda d, z: size(d)), at="z")),
    "the other side, from below": (lambda d, z: size(d) <= 1, adds((-1, lambda d, z: size(d)), at="z")),
    "a strict bound": (lambda d, z: size(d) > 1, adds((1, lambda d, z: size(d)), at="z")),
    "a weight": (lambda d, z: size(d) >= 2, adds((2, lambda d, z: size(d)), at="z")),
    "a whole row for one pair": (
        lambda d, z: total(d.points, lambda x, y: where(x == z, d[x, y], 0)) <= 0,
        adds((1, lambda d, z: total(d.points, lambda x, y: where(x == z, d[x, y], 0))), at="zz"),
    ),
}


@pytest.mark.parametrize("name", SUMS)
def test_sums_are_added_only_term_by_term(name):
    conclusion, proof = SUMS[name]
    refuses(on_dz(conclusion), UNCONFIRMED, proof)


def test_sums_are_over_the_same_points():
    claim = forall(e=dissimilarities.on("Y"))(on_d(lambda d, e: size(d) == size(e)))
    refuses(claim, "not sums over the same", lambda proof, d, e: proof.add_up("it", (1, size(d)), (-1, size(e))))
    refuses(claim, "not sums over the same", lambda proof, d: proof.add_up("it", (1, size(d) + 1)))
    claim = forall(order=relabellings)(claim)
    refuses(
        claim, "not sums over the same", lambda proof, d, e, order: proof.relabel_sums("it", size(d), size(e), order)
    )
    assert accepts(on_dz(lambda d: size(d) >= 1), adds((1, lambda d, z: size(d)), at="z"))


def test_sums_are_relabelled_only_by_a_permutation_that_matches_their_terms():
    def by_a_constant(proof, d, z):
        constant = proof.map(d.points, d.points, lambda _: z)
        proof.relabel_sums("it", size(d), count(d.points, lambda x: x == z), constant)

    def doubles(proof, d, order):
        proof.relabel_sums("it", size(d), total(d.points, lambda _: 2), order)

    def moves(proof, d, z, order):
        proof.relabel_sums("it", total(d.points, lambda x: d[order[x], z]), total(d.points, row(d, z)), order)

    refuses(on_dz(lambda d, z: size(d) == count(d.points, lambda x: x == z)), "it is a relabelling", by_a_constant)
    ordered = forall(order=relabellings)
    refuses(ordered(on_d(lambda d: size(d) == total(d.points, lambda _: 2))), UNCONFIRMED, doubles)
    moved = on_dz(lambda d, z, order: total(d.points, lambda x: d[order[x], z]) == total(d.points, row(d, z)))
    assert prove(replace(ordered(moved), proof=moves))


# member


def test_only_what_a_whole_family_admits_is_its_member():
    def threshold(d):
        return UnknownPartition(d.points, lambda x, y: d[x, y] <= 1)

    transitive = on_d(lambda d: every(d.points, lambda x, y, z: any_of(d[x, y] > 1, d[y, z] > 1, d[x, z] <= 1)))
    refuses(transitive, "p is one of the", lambda proof, d: proof.member("p", partitions_of(d.points), threshold(d)))
    minimal = forall(r=correspondences)(lambda r: r.is_minimal())
    refuses(minimal, "r is one of the", lambda proof, r: proof.member("r", correspondences_of(*r.sets, True), r))
    refuses(ONE_POINT, "not the family of all", lambda proof, d: proof.member("p", d.pairs, 0))


def test_two_members_are_not_one():
    def steps(proof, p, q):
        proof.member("p", partitions_of(p.points), p)
        proof.member("p", partitions_of(p.points), q)

    refuses(forall(p=partitions, q=partitions)(lambda p, q: p == q), UNCONFIRMED, steps)
    assert accepts(
        forall(p=partitions)(lambda p: some(partitions_of(p.points), lambda q: q == p)),
        lambda proof, p: steps(proof, p, p),
    )


# use


def uses(claim):
    return lambda proof, d: proof.use(claim, d=d)


def test_a_lemma_is_proved_first():
    refuses(ONE_POINT, "its lemma lemma is not proved", uses(lemma(ONE_POINT)))


def test_no_claim_rests_on_itself():
    first, second = lemma(ONE_POINT, name="first"), lemma(ONE_POINT, name="second")
    first.proof(lambda proof, d: proof.use(CYCLE["second"], d=d))
    second.proof(lambda proof, d: proof.use(CYCLE["first"], d=d))
    CYCLE.update(first=first, second=second)
    refuses(first.written, "first would rest on itself", first.written.proof)


CYCLE = {}


def test_a_lemma_keeps_its_hypotheses_its_spaces_and_its_sizes():
    def is_triangular(d):
        return every(d.points, lambda x, y, z: d[x, z] <= d[x, y] + d[y, z])

    refuses(SHORT, UNCONFIRMED, uses(lemma(on_d(assuming(short=is_short)(is_short)))))
    refuses(on_d(is_triangular), "in its domain", uses(lemma(forall(d=metrics)(is_triangular))))
    refuses(ONE_POINT, "in its domain", uses(lemma(exactly(1)(ONE_POINT))))
    two_points = on_d(lambda d: negate(one_point(d)))
    refuses(two_points, "in its domain", uses(lemma(at_least(2)(two_points))))
    assert accepts(at_least(3)(two_points), uses(lemma(at_least(2)(two_points))))


def test_the_size_of_a_lemma_is_that_of_the_points_it_is_used_on():
    large = lemma(at_least(2)(on_d(lambda d: negate(one_point(d)))))
    claim = forall(e=dissimilarities.on("Y"))(
        on_d(assuming(two=lambda d: negate(one_point(d)))(lambda e: negate(one_point(e))))
    )
    refuses(claim, "in its domain", lambda proof, e: proof.use(large, d=e))


def test_the_objects_for_a_lemma_are_on_the_same_points():
    both = lemma(forall(e=dissimilarities)(on_d(lambda d, e: size(d) == size(e))))
    claim = forall(e=dissimilarities.on("Y"))(on_d(lambda d, e: size(d) == size(e)))
    refuses(claim, "compared with another", lambda proof, d, e: proof.use(both, d=d, e=e))


def test_what_a_lemma_finds_is_new_each_time_and_may_not_exist():
    above = lemma(forall(a=positive_reals)(exists(lambda a: a, b=positive_reals)(lambda a, b: a == b)))
    refuses(SHORT, UNCONFIRMED, lambda proof: [proof.use(above, a=1), proof.use(above, a=2)])
    pair = lemma(
        on_d(assuming(two=lambda d: negate(one_point(d)))(exists(pair=point_pairs)(lambda d, pair: d[pair] > 0))),
        lambda proof, d: proof.take(pair=(first_point(d.points), last_point(d.points))),
    )
    refuses(on_d(lambda d: negate(one_point(d))), UNCONFIRMED, uses(pair))


def test_the_forall_below_an_exists_has_a_member():
    claim = on_d(exists(a=positive_reals)(forall(pair=point_pairs)(lambda d, a: negate(one_point(d)))))
    rejects(claim, "may have no member", lambda proof: proof.take(a=1))


def test_a_lemma_does_not_clear_what_the_claim_needs():
    simple = lemma(on_d(lambda d: every(d.points, lambda x, y: d[x, y] >= 0)))

    def steps(proof, d):
        proof.use(simple, d=d)
        proof.take(b=1)

    claim = on_dz(let(a=lambda d, z: 1 / d[z, first_point(d.points)])(exists(b=positive_reals)(lambda b: b > 0)))
    refuses(claim, "well defined", steps)


@cache
def inverse(a):
    return 1 / a


def test_a_proof_does_not_run_a_cached_function_for_the_claim():
    def steps(proof, a):
        inverse(a)
        proof.take(b=1)

    claim = forall(a=non_negative_reals)(exists(b=positive_reals)(lambda a, b: 0 * inverse(a) + b > 0))
    rejects(claim, "well defined", steps)


def test_a_candidate_that_may_raise_proves_nothing():
    refuses(
        forall(a=non_negative_reals)(exists(lambda a: 0 * (1 / a) + 1, b=positive_reals)(lambda: True)),
        "well defined",
        None,
    )


def test_an_unconfirmed_proposal_of_the_search_is_no_proof(monkeypatch):
    monkeypatch.setattr(
        QuickProof, "search", staticmethod(lambda ledger, name, denied, pool, using: [(range(len(pool)), [], False)])
    )
    rejects(ONE_POINT, UNCONFIRMED)
    monkeypatch.setattr("verify.kernel.ledger.ask", lambda *_: ("unknown", []))
    rejects(ONE_POINT, UNCONFIRMED)


def test_a_refusal_that_is_swallowed_stands():
    def steps(proof, d):
        with suppress(TypeError):
            len(d.points)

    rejects(on_d(lambda: True), "it uses the number of points", steps)


def test_a_lemma_whose_domain_the_denial_gives_does_not_show_a_divisor_to_be_positive():
    positive = lemma(forall(a=positive_reals)(lambda a: a > 0))
    claim = forall(a=non_negative_reals)(lambda a: 0 * (1 / a) + a >= 0)
    refuses(claim, "well defined", lambda proof, a: proof.use(positive, a=a))


def test_a_domain_is_recalled_only_for_the_same_values():
    def is_apart(d):
        return every_pair(d.points, lambda x, y: d[x, y] > 0)

    definite = lemma(on_d(is_apart))
    claim = forall(a=non_negative_reals, b=positive_reals)(on_d(lambda a, d: is_apart(a * d)))

    def steps(proof, a, b, d):
        proof.have("another multiple", is_apart(b * d))
        proof.use(definite, d=a * d)

    refuses(claim, "in its domain", steps)


def test_a_lemma_draws_no_random_numbers():
    lucky = lemma(on_d(lambda d: any_of(random() < 2, one_point(d))))
    refuses(ONE_POINT, "the claim draws random numbers", uses(lucky))


def test_one_part_of_a_lemma_is_named():
    true = replace(on_d(lambda d: size(d) == size(d)), name="true")
    parts = conjecture(lambda: all_hold(true, replace(ONE_POINT, name="false")))
    refuses(ONE_POINT, "name one part", uses(parts))
    refuses(ONE_POINT, UNCONFIRMED, lambda proof, d: proof.use(parts, true, d=d))


def test_a_lemma_about_every_function_gets_the_claims_own_axioms():
    def doubling(*premises):
        return forall(f=clustering_functions)(assuming(*premises)(on_d(lambda f, d: f(2 * d) == f(d))))

    scaled = lemma(doubling(scale_invariance), lambda proof, d: proof.apply(scale_invariance, d=d, factor=2))
    assert accepts(doubling(consistency, scale_invariance), uses(scaled))
    rejects(doubling(consistency), "not a premise", uses(scaled))
    rejects(doubling(replace(scale_invariance, conclusion=lambda: True)), "its lemma lemma is not", uses(scaled))
    rejects(ONE_POINT, "not a premise", uses(scaled))


def test_a_later_axiom_does_not_show_a_hypothesis_to_be_well_defined():
    positive = axiom(forall(a=non_negative_reals)(lambda a: a > 0))
    claim = forall(a=non_negative_reals)(assuming(positive, first=lambda a: 1 / a > 0)(lambda a: a + 1 > 1))
    rejects(forall(f=clustering_functions)(claim), "well defined", lambda proof, a: proof.apply(positive, a=a))


def test_a_forgotten_hypothesis_still_has_to_be_met():
    claim = forall(a=positive_reals)(assuming(absurd=lambda a: a + 1 < a)(lambda a: a + 1 > a))
    rejects(claim, "may contradict", lambda proof: proof.forget("absurd"))


def test_hypotheses_are_met_by_what_a_sum_or_a_loop_computes():
    claim = on_d(assuming(absurd=lambda d: size(d) < 0)(lambda d: size(d) < 1))
    rejects(claim, "may contradict")
    assert accepts(on_d(assuming(three=lambda d: size(d) == 3)(lambda d: size(d) > 1)))


# The abstract forms of spaces say no more than that a thing is a member.

MEMBERS = {
    "k is 1": forall(k=cluster_counts)(lambda k: k == 1),
    "k is not 1": forall(k=cluster_counts)(lambda k: k > 1),
    "a subset is everything": forall(s=subsets)(
        on_d(lambda d, s: every(d.points, lambda x: some(s, lambda y: x == y)))
    ),
    "a subset has two points": forall(s=subsets)(lambda s: some(s, lambda x, y: x != y)),
    "a relabelling moves nothing": forall(order=relabellings)(on_dz(lambda order, z: order[z] == z)),
    "an injection is onto": forall(phi=injective_maps, y=single_points.on("Y"))(
        lambda phi, y: some(phi, lambda v: v == y)
    ),
    "a graph is transitive": forall(g=graphs)(
        lambda g: every(g.points, lambda x, y, z: any_of(g.linked(x, z), negate(g.linked(x, y) & g.linked(y, z))))
    ),
    "a correspondence is a map": forall(r=correspondences)(
        lambda r: every(r, lambda a, b: (a[0] != b[0]) | (a[1] == b[1]))
    ),
}


@pytest.mark.parametrize("name", MEMBERS)
def test_nothing_more_is_known_of_a_member(name):
    refuses(MEMBERS[name], UNCONFIRMED)


@pytest.mark.parametrize(
    ("space", "offer"),
    [
        (cluster_counts, lambda proof, d: ratio(1, 2)),
        (point_pairs, lambda proof, d: (first_point(d.points), first_point(d.points))),
        (relabellings, lambda proof, d: proof.map(d.points, d.points, lambda _: first_point(d.points))),
        (subsets, lambda proof, d: proof.map(d.points, d.points, lambda _: first_point(d.points))),
        (partitions, lambda proof, d: Partition.from_rule(d.points, lambda x, y: x < y)),
        (dissimilarities, lambda proof, d: Dissimilarity.from_rule(d.points, lambda x, y: where(x < y, 1, 2))),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_what_is_no_member_cannot_be_taken(space, offer):
    rejects(on_d(exists(it=space)(lambda: True)), UNCONFIRMED, lambda proof, d: proof.take(it=offer(proof, d)))


def test_the_condition_of_a_space_of_partitions_may_not_raise():
    risky = replace(partitions, condition=lambda p: 1 / (p.block_count - 1) > 0)
    rejects(forall(p=risky)(lambda p: p.block_count != 0), "condition may raise")
