"""Each guard of the kernel by itself. Many back each other up, so a rejection must give the guard's own reason."""

from dataclasses import replace
from fractions import Fraction

import pytest
from refusals import UNCONFIRMED, accepts, rejects, rejects_after_searching

from verify import (
    Dissimilarity,
    PairTables,
    Partition,
    all_of,
    assuming,
    at_least,
    axiom,
    dissimilarities,
    every,
    every_triple,
    exact,
    exists,
    forall,
    metrics,
    partitions,
    positive_reals,
    ratio,
    single_points,
    some,
    two_level,
)
from verify.axioms.flat_methods import clustering_functions
from verify.axioms.tree import condition_1
from verify.axioms.tree_methods import hierarchical_methods
from verify.engines.exact.evaluation import evaluate
from verify.engines.exact.tracing import trace
from verify.kernel import smt
from verify.logic import require
from verify.logic.every_size.binding import AbstractGraph, substituted
from verify.logic.graph import Graph
from verify.logic.operations import substitute
from verify.logic.points import AbstractPoints
from verify.methods.gromov_hausdorff import gh
from verify.objects.partition import UnknownPartition, is_transitive
from verify.proving.proof import prove
from verify.solver import Query
from verify.spaces import non_negative_reals

OTHER_POINTS = "compared with another|not one of the|between other points"
on_one_set = forall(d=dissimilarities)
on_two_sets = forall(d=dissimilarities, e=dissimilarities.on("Y"))
TRIVIAL = on_one_set(lambda: True)


def assumes(premise, functions=clustering_functions):
    return forall(f=functions)(assuming(premise)(on_one_set(lambda: False)))


def on_new_points(proof, size):
    return two_level(Partition.singletons(proof.new_space("P", size)[0]), 1, 1)


def test_a_map_goes_from_its_source_to_its_target():
    def asks(proof, source, target):
        points, (point,) = proof.new_space("P", 1)
        sets = {"X": proof.points, "P": points}
        return proof.map(sets[source], sets[target], lambda x: point)[point]

    assert accepts(replace(TRIVIAL, proof=lambda proof: asks(proof, "P", "P")))
    rejects(TRIVIAL, "a particular point", lambda proof: asks(proof, "X", "P"))
    rejects(TRIVIAL, "a particular point", lambda proof: asks(proof, "P", "X"))


def test_a_value_that_is_taken_is_on_the_claims_points():
    a_point = on_one_set(exists(z=single_points)(lambda: True))
    rejects(a_point, "a particular point", lambda proof: proof.take(z=proof.new_space("P", 1)[1][0]))
    one_point = on_one_set(exists(e=dissimilarities)(lambda e: every(e.points, lambda x, y: x == y)))
    rejects(one_point, OTHER_POINTS, lambda proof: proof.take(e=on_new_points(proof, 1)))


def test_a_partition_that_is_taken_is_transitive():
    def takes_a_threshold_graph(proof, d):
        proof.take(p=UnknownPartition(d.points, lambda x, y: d[x, y] <= 1))

    claim = exists(p=partitions)(lambda d, p: every(d.points, lambda x, y: p.together(x, y) == (d[x, y] <= 1)))
    rejects(on_one_set(claim), UNCONFIRMED, takes_a_threshold_graph)
    assert accepts(forall(p=partitions)(lambda p: is_transitive(p.points, p.together)))


def test_a_number_that_is_taken_belongs_to_this_proof():
    kept = [Graph().unknown("a")]
    rejects(exists(a=positive_reals)(lambda a: a > 0), "earlier call", lambda proof: proof.take(a=kept[0]))


def test_the_solver_is_not_asked_about_a_division_by_zero():
    """To z3, 1/0 is some number."""
    rejects(forall(a=non_negative_reals)(lambda a: require(ratio(1, a) * 0 == 0, "") or True), "well defined")


def test_a_hypothesis_does_not_vouch_for_its_own_constructions():
    def looks_symmetric(d, z):
        from_one_end = Dissimilarity.from_rule(d.points, lambda x, y: d[x, z])
        return every(d.points, lambda x, y: from_one_end[x, y] == from_one_end[y, x])

    rejects(forall(z=single_points)(assuming(h=looks_symmetric)(TRIVIAL)), "well defined")


def test_claims_of_other_forms_are_refused():
    inner = forall(e=dissimilarities.on("Y"))(lambda: True)
    rejects(on_one_set(exists(a=positive_reals)(inner)), "points of its own", lambda proof: proof.take(a=1))


def test_a_claim_about_some_sizes_is_proved_for_just_those():
    no_three = on_one_set(lambda d: every_triple(d.points, lambda x, y, z: False))
    assert accepts(replace(no_three, most_points=2))
    rejects(replace(no_three, most_points=3), UNCONFIRMED)


def test_an_axiom_with_a_forall_below_its_exists_is_refused():
    nested = axiom(on_one_set(exists(a=positive_reals)(forall(b=positive_reals)(lambda: True))))
    rejects(assumes(nested), "not a plain axiom", lambda proof, d: proof.apply(nested, d=d))


def test_an_axiom_is_not_applied_just_outside_its_sizes():
    from_two = axiom(at_least(2)(on_one_set(lambda d: some(d.points, lambda x, y: x != y))))
    rejects(assumes(from_two), "in its domain", lambda proof, d: proof.apply(from_two, d=d))
    claim = assumes(condition_1, hierarchical_methods)
    rejects(claim, UNCONFIRMED, lambda proof: proof.apply(condition_1, d=on_new_points(proof, 2)))  # this one applies
    rejects(claim, "in its domain", lambda proof: proof.apply(condition_1, d=on_new_points(proof, 3)))


def test_neither_a_clustering_function_nor_its_axioms_reach_other_points():
    premise = axiom(TRIVIAL)
    rejects(assumes(premise), OTHER_POINTS, lambda proof: proof.apply(premise, d=on_new_points(proof, 2)))
    rejects(assumes(premise), "the claim's points only", lambda proof, f: f(on_new_points(proof, 2)))


def test_different_inputs_get_different_unknown_results():
    claim = forall(f=clustering_functions, d=metrics)
    rejects(claim(lambda f, d: f(d) == f(2 * d)), UNCONFIRMED)
    assert accepts(claim(lambda f, d: f(2 * d) == f(2 * d)))


def test_calculate_is_about_negative_numbers_too():
    rejects(TRIVIAL, "that it", lambda proof: proof.calculate("it", lambda a: a >= 0))


def test_gh_may_be_zero_and_a_correspondence_gives_no_strict_bound():
    rejects(on_two_sets(lambda d, e: gh(d, e) > 0), UNCONFIRMED)

    def halved(proof, d, e):
        proof.by_correspondence(ratio(1, 2) * d, ratio(1, 2) * e, (d, e), using=None)

    def halved_gh(d, e):
        return gh(ratio(1, 2) * d, ratio(1, 2) * e)

    assert prove(replace(on_two_sets(lambda d, e: halved_gh(d, e) <= gh(d, e)), proof=halved))
    rejects_after_searching(on_two_sets(lambda d, e: halved_gh(d, e) < gh(d, e)), UNCONFIRMED, halved)


def test_a_correspondence_stays_between_its_points():
    claim = on_two_sets(lambda: True)
    rejects(claim, OTHER_POINTS, lambda proof, d, e: proof.by_correspondence(e, d, (d, e), using=None))


# The translation to SMT-LIB.


@pytest.mark.parametrize("number", [-1, Fraction(-3, 2), Fraction(3, 2)])
def test_a_constant_reaches_the_solver_unchanged(number):
    a = Graph().unknown("a")
    query = Query(smt.script([a == exact(number)]), 10_000)
    assert (query.answer(), query.value(smt.name_of(a))) == ("sat", number)


def test_a_variable_does_not_leave_its_quantifier():
    points, leaked = AbstractPoints(AbstractGraph(), "X"), []
    one_point = every(points, lambda x, y: leaked.append(x == y) or leaked[0])
    with pytest.raises(ValueError, match="outside its quantifier"):
        smt.script([all_of(one_point, leaked[0])])


def test_a_product_or_a_quotient_has_a_sign_only_if_both_its_parts_have():
    two = forall(a=positive_reals, b=positive_reals)
    rejects(two(lambda a, b: a * (b - 1) >= 0), UNCONFIRMED)
    rejects(two(assuming(apart=lambda b: b != 1)(lambda a, b: a / (b - 1) > 0)), UNCONFIRMED)


def test_a_value_that_is_put_under_a_quantifier_is_not_captured():
    points = AbstractPoints(graph := AbstractGraph(), "X")
    x = points.fresh()
    alone = every(points, lambda y: x == y)
    y = alone.args[0]
    assert graph.free(substituted(alone, {x.index: y})).keys() == {y.index}


def test_a_space_has_only_the_form_that_its_own_class_gives_it():
    class Tables(PairTables):
        pass

    rejects(forall(w=Tables("my tables"))(lambda: True), "my tables have no form")


def test_an_opaque_quotient_is_not_a_product():
    rejects(forall(a=positive_reals, b=positive_reals)(lambda a, b: ratio(a, b) == a * b), UNCONFIRMED)


# Tracing and replay. Each claim holds at a = 2; with it, what replay says at a = 1.


def undefined_at_one(a):
    return ratio(1, a - 1) >= 0


def raises_at_one(a):
    require(a != 1, "one")
    return True


AT_ONE = {
    "an undefined conclusion": (undefined_at_one, "error"),
    "a conclusion that raises": (raises_at_one, "error"),
    "an undefined hypothesis": (assuming(h=undefined_at_one)(lambda: True), "error"),
    "a hypothesis that raises": (assuming(h=raises_at_one)(lambda: True), "error"),
    "a candidate outside its space": (exists(lambda a: a - 1, b=positive_reals)(lambda: True), "open"),
    "a candidate that fails": (exists(lambda a: a, b=positive_reals)(lambda b: b > 1), "open"),
}


@pytest.mark.parametrize("name", AT_ONE)
def test_a_case_that_does_not_hold_is_suspect(name):
    body, at_one = AT_ONE[name]
    claim = forall(a=positive_reals)(body)
    suspect = trace(claim, claim.shapes({}, 0)).suspect
    for a, result in [(1, at_one), (2, "holds")]:
        assert evaluate(claim, {"a": exact(a)}).result == result
        assert substitute([suspect], {"a": exact(a)})[0] == (result != "holds")
