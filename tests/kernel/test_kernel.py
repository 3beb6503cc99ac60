"""The kernel must prove nothing false, whatever a proof does with its rules."""

from contextlib import suppress
from dataclasses import replace

import pytest
from refusals import UNCONFIRMED, accepts, failing_case, no_steps, rejects, rejects_after_searching

from theorems import antichain, kleinberg
from verify import (
    Dissimilarity,
    Method,
    Partition,
    all_of,
    any_of,
    assuming,
    at_least,
    axiom,
    below,
    dissimilarities,
    dissimilarities_with_zeros,
    every,
    every_pair,
    exists,
    forall,
    incompatible,
    is_ultrametric,
    let,
    maps,
    metrics,
    minimum,
    partitions,
    positive_reals,
    ratio,
    same,
    single_points,
    some,
    subdominant,
    two_level,
    ultrametrics,
    where,
)
from verify.axioms.flat import consistency
from verify.axioms.flat_methods import clustering_functions, clustering_functions_on_metrics
from verify.axioms.tree import condition_1
from verify.axioms.tree_methods import hierarchical_methods
from verify.kernel.abstract import NotProved
from verify.logic.graph import Graph
from verify.logic.terms import Sign
from verify.methods.gromov_hausdorff import gh
from verify.objects.relations import is_definite
from verify.spaces import non_negative_reals

# False claims that abstract points might make look true.


def multiples(d):
    return [Dissimilarity.from_rule(d.points, lambda x, y: k * d[x, y]) for k in (1, 2)]  # noqa: B023


def cuts(u):
    return [Partition.from_rule(u.points, lambda x, y: u[x, y] <= t) for t in (1, 2)]  # noqa: B023


def from_one_end(d, z):
    return Dissimilarity.from_rule(d.points, lambda x, y: d[x, z])


def looks_symmetric(e):
    return every(e.points, lambda x, y: e[x, y] == e[y, x])


def has_no_length(thing):
    try:
        return len(thing) < 0
    except TypeError:
        return True


D, Z, Y = {"d": dissimilarities}, {"d": dissimilarities_with_zeros}, {"e": dissimilarities.on("Y")}
FALSE = {
    "a rule that closes over a loop variable": forall(**D)(lambda d: same(*multiples(d))),
    "the same for partitions": forall(u=ultrametrics)(lambda u: same(*cuts(u))),
    "an asymmetric rule": forall(**D, z=single_points)(
        lambda d, z: every_pair(d.points, lambda x, y: from_one_end(d, z)[x, y] == d[x, z])
    ),
    "an asymmetric rule in a hypothesis": forall(**D, z=single_points)(
        assuming(h=lambda d, z: looks_symmetric(from_one_end(d, z)))(lambda d: every(d.points, lambda x, y: x == y))
    ),
    "a rule that is not transitive": forall(**D)(
        let(p=lambda d: Partition.from_rule(d.points, lambda x, y: d[x, y] <= 1))(lambda p: p == p)
    ),
    "one point": forall(**D)(lambda d: some(d.points, lambda x, y: x != y)),
    "two points": at_least(2)(
        forall(**D)(lambda d: some(d.points, lambda x, y, z: all_of(x != y, y != z, x != z)))
    ),
    "two points in one of two sets": at_least(2)(forall(**D, **Y)(lambda d, e: some(d.points, lambda x, y: x != y))),
    "dissimilarities on two sets": forall(**D, **Y)(lambda d, e: d != e),
    "partitions on two sets": forall(p=partitions, q=partitions.on("Y"))(lambda p, q: p != q),
    "two sets": forall(**D, **Y)(lambda d, e: d.points != e.points),
    "a listed set": forall(**D)(lambda d: d.points != range(3)),
    "a listed dissimilarity": forall(**D)(lambda d: d != Dissimilarity([1, 2, 4])),
    "a listed partition": forall(p=partitions)(lambda p: p != Partition([[0, 2], [1]])),
    "a set as text": forall(**D)(lambda d: "range" not in str(d.points)),
    "two maps": forall(phi=maps, psi=maps)(lambda phi, psi: phi != psi),
    "a listed map": forall(phi=maps)(lambda phi: phi != (0, 1)),
    "a swallowed error on a map": forall(phi=maps)(lambda phi: has_no_length(phi)),
    "a swallowed error on a set": forall(**D)(lambda d: has_no_length(d.points)),
    "a choice of points": forall(**D)(lambda d: every_pair(d.points, lambda x, y: d[where(d[x, y] > 1, x, y), y] > 0)),
    "an order on points": forall(**D)(lambda d: every(d.points, lambda x, y: x <= y)),
    "division by zero": forall(**Z)(lambda d: every_pair(d.points, lambda x, y: ratio(1, d[x, y]) * 0 == 0)),
    "the sign of a product": forall(a=non_negative_reals, b=positive_reals)(lambda a, b: a * b > 0),
    "the sign of a minimum": forall(a=non_negative_reals, b=positive_reals)(lambda a, b: minimum(a, b) > 0),
    "rounding on the diagonal": forall(**D)(lambda d: every(d.points, lambda x: (d[x, x] + 1) / 10 * 3 > 0.3)),
    "u* with zeros": forall(**Z)(lambda d: is_definite(subdominant(d))),
    "u* under a quantifier": forall(**D)(
        lambda d: every(
            d.points, lambda x, y: same(*(subdominant(two_level(Partition.singletons(d.points), 1, 1 + d[x, z]))
                                          for z in (x, y)))
        )
    ),
    "GH in a rule": forall(**D)(
        let(e=lambda d: Dissimilarity.from_rule(d.points, lambda x, y: gh(d, d[x, y] * d)))(
            lambda e: every_pair(e.points, lambda x, y: every_pair(e.points, lambda v, w: e[x, y] == e[v, w]))
        )
    ),
    "a method's parameter": forall(**D)(lambda f, d: below(d, f(d))).of(
        Method("shrunk", lambda d, r: ratio(1, r) * d, {"r": positive_reals})
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", FALSE)
def test_rejects_what_is_false_on_listed_points(name):
    assert failing_case(FALSE[name]) is not None
    rejects(FALSE[name], None)
    rejects(FALSE[name], None, no_steps)


# Misuse of each rule. These claims are false too.

ONE_POINT = forall(**D)(lambda d: every(d.points, lambda x, y: x == y))
SOME_BOUND = exists(a=positive_reals)(forall(**D)(lambda a, d: every(d.points, lambda x, y: d[x, y] <= a)))


def about_f(*premises, functions=clustering_functions):
    return forall(f=functions)(assuming(*premises)(ONE_POINT))


def test_f_is_not_applied_outside_its_domain():
    rejects(forall(f=hierarchical_methods, d=metrics)(lambda f, d: is_ultrametric(f(0 * d))), "well defined")
    rejects(forall(f=clustering_functions_on_metrics, **D)(lambda f, d: f(d) == f(d)), "well defined")
    assert accepts(forall(f=hierarchical_methods, d=metrics)(lambda f, d: is_ultrametric(f(2 * d))))


def test_an_axiom_is_the_claims_own_even_if_another_has_its_name():
    stronger = replace(consistency, hypotheses={})
    only_consistent = replace(antichain.antichain_theorem.written.without("scale-invariance"), hypotheses={})
    rejects(only_consistent, UNCONFIRMED, lambda proof, d, e: proof.apply(stronger, d=d, e=e))


def test_an_axiom_holds_only_at_its_sizes():
    claim = forall(f=hierarchical_methods, d=metrics)(assuming(condition_1)(lambda f, d: same(f(d), d)))
    rejects(claim, "in its domain", lambda proof, d: proof.apply(condition_1, d=d))


def test_an_axiom_does_not_lose_its_own_premises():
    conditional = incompatible(*kleinberg.AXIOMS)(at_least(2)(forall(**D)(no_steps)))
    claim = at_least(2)(forall(f=clustering_functions)(forall(**D)(incompatible(conditional)(no_steps))))
    rejects(claim, "is not a plain axiom", lambda proof, d: proof.apply(conditional, d=d))


def test_an_instance_does_not_vouch_for_its_own_constructions():
    true_on_listed_points = axiom(forall(**D, z=single_points)(lambda d, z: looks_symmetric(from_one_end(d, z))))
    claim = at_least(2)(
        forall(f=clustering_functions, **D, z=single_points)(incompatible(true_on_listed_points)(no_steps))
    )
    rejects(claim, "well defined", lambda proof, d, z: proof.apply(true_on_listed_points, d=d, z=z))


def test_a_space_that_may_be_empty_gives_no_member():
    lonely = replace(metrics, condition=lambda d: every(d.points, lambda x, y: x == y))
    never_asked = axiom(forall(**D)(assuming(never=lambda: False)(exists(e=lonely)(lambda: True))))
    rejects(about_f(never_asked), UNCONFIRMED, lambda proof, d: proof.apply(never_asked, d=d))


def test_a_caught_rejection_stands():
    def ignores_it(proof):
        with suppress(NotProved):
            proof.have("anything", True)

    rejects(FALSE["a rule that is not transitive"], "well defined", ignores_it)


def test_using_lends_nothing_unproved():
    def assumes_it(proof, d):
        goal = ONE_POINT.conclusion(d)
        proof.have("the goal", goal, using=[goal, False])

    rejects_after_searching(ONE_POINT, "that the goal", assumes_it)


def test_calculate_keeps_the_identity_that_it_checked():

    def two_faced(proof):
        answers = iter([True, False])
        proof.calculate("it", lambda: next(answers))

    rejects(ONE_POINT, "changes something outside itself", two_faced)
    rejects(ONE_POINT, "that it", lambda proof: proof.calculate("it", lambda a: a * a > 0))
    rejects(ONE_POINT, "that it", lambda proof: proof.calculate("it", lambda a: ratio(a, a) == 1))


def test_pick_pair_picks_for_one_condition():
    def two_faced(proof, d):
        proof.pick_pair(d.points, lambda *chosen: ONE_POINT.conclusion(d) if chosen else True)

    rejects(ONE_POINT, UNCONFIRMED, two_faced)


@pytest.mark.parametrize(
    "rule",
    [
        lambda proof, d, z: proof.pick_pair(d.points, lambda x, y: x == z)[0] == z,
        lambda proof, d, z: proof.bounds(two_level(Partition.singletons(d.points), 1, d[z, proof.anchor]))[0] > 1,
        lambda proof, d, z: proof.have("a step", d[z, proof.anchor] >= 0),
    ],
)
def test_no_rule_is_used_under_a_quantifier(rule):
    def steps(proof, d):
        proof.anchor, _ = proof.pick_pair(d.points, lambda x, y: True)
        every(d.points, lambda z: rule(proof, d, z))

    rejects(ONE_POINT, "under a quantifier", steps)


def test_take_comes_before_the_inner_variables_and_only_once():
    def twice(proof):
        proof.take(a=proof.bounds(proof.take(a=1)["d"])[1])

    claim = forall(p=partitions)(SOME_BOUND)
    rejects(claim, "no `exists` left", twice)
    rejects(claim, "takes no values", no_steps)
    rejects(claim, "does not run", lambda proof, d: proof.take(a=proof.bounds(d)[1]))


@pytest.mark.parametrize("value", [float("inf"), 1e22, -1, 0, True, "1"])
def test_take_wants_an_exact_member_of_the_space(value):
    rejects(exists(a=positive_reals)(lambda a: any_of(a + 1 == a, a <= 0)), None, lambda proof: proof.take(a=value))


def test_a_new_space_does_not_stand_in_for_the_claims():
    def shrinks_y(proof):
        proof.new_space("Y", 1)
        proof.take(a=1)

    inner = forall(**Y)(lambda a, e: every(e.points, lambda x, y: e[x, y] <= a))
    rejects(forall(**D)(exists(a=positive_reals)(inner)), "points", shrinks_y)
    rejects(ONE_POINT, "cannot name", lambda proof: proof.new_space("X", 1))
    rejects(ONE_POINT, "not empty", lambda proof: proof.new_space("P", 0))


def test_maximality_is_for_ultrametrics_below_d():
    rejects(
        forall(d=metrics)(lambda d: below(d, subdominant(d))), "ultrametric", lambda proof, d: proof.by_maximality(d, d)
    )
    above = forall(u=ultrametrics)(lambda u: below(2 * u, subdominant(u)))
    rejects(above, "ultrametric", lambda proof, u: proof.by_maximality(2 * u, u))


def test_a_correspondence_must_distort_no_more():
    doubled = forall(**D, **Y)(lambda d, e: gh(2 * d, 2 * e) <= gh(d, e))
    rejects_after_searching(
        doubled, "distorts no more", lambda proof, d, e: proof.by_correspondence(2 * d, 2 * e, (d, e), using=None)
    )


def test_a_term_from_another_proof_is_refused():
    a = Graph().unknown("a", sign=Sign.POSITIVE)
    kept = [a, a + 1 > a]
    rejects(ONE_POINT, "earlier call", lambda proof: proof.have("a step", kept[1]))
    rejects(forall(p=partitions)(SOME_BOUND), "earlier call", lambda proof: proof.take(a=kept[0]))
