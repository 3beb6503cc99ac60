"""The kernel must prove nothing false, whatever a proof does with its rules."""

import operator
import re
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from theorems import antichain, characterization, kleinberg, partitioning, stability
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
    iff,
    implies,
    incompatible,
    is_ultrametric,
    let,
    maps,
    maximum,
    metrics,
    minimum,
    negate,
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
from verify.axioms.flat import consistency, richness, scale_invariance
from verify.axioms.flat_methods import clustering_functions, clustering_functions_on_metrics
from verify.axioms.tree import condition_1
from verify.axioms.tree_methods import hierarchical_methods
from verify.engines.exact.evaluation import evaluate
from verify.kernel.abstract import NotProved
from verify.logic.graph import Graph
from verify.logic.terms import Sign
from verify.methods.gromov_hausdorff import gh
from verify.objects.relations import is_definite
from verify.proving.proof import prove
from verify.spaces import non_negative_reals

ANTICHAIN = antichain.antichain_theorem.written
FORCING = antichain.forcing_lemma.written
KLEINBERG = kleinberg.kleinberg_impossibility.written
KLEINBERG_ON_METRICS = kleinberg.kleinberg_impossibility_on_metrics.written
TWO_CONDITIONS = characterization.two_conditions_suffice.written
ORDER = partitioning.order_consistency_implies_scale_invariance.written
STABLE = stability.single_linkage_is_stable.written
WRITTEN = [ANTICHAIN, FORCING, KLEINBERG, KLEINBERG_ON_METRICS, TWO_CONDITIONS, ORDER, STABLE]
UNCONFIRMED = "the negated conclusion is impossible"


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    """A false step uses up all the work that the solver is allowed. The true proofs below show that this is enough."""
    monkeypatch.setattr("verify.kernel.proof.WRITTEN_WORK", 1_000_000)
    monkeypatch.setattr("verify.kernel.proof.UNAIDED_WORK", 100_000)


def rejects(statement, reason, proof=None):
    with pytest.raises(NotProved, match=reason):
        prove(replace(statement, proof=proof or statement.proof))


def no_steps():
    pass


def failing_case(statement, values=(1, 2, 4), most=3):
    """A case on a few points, with these values, on which the statement is false or raises."""
    for points in range(statement.least_points, most + 1):
        for counts in statement.point_counts(points):
            for index in range(statement.shape_count(counts)):
                shapes = statement.shapes(counts, index)
                choices = [
                    [
                        space.build(shapes[name], list(map(ratio, chosen, [1] * len(chosen))))
                        for chosen in product(
                            (0,) * space.with_zeros + values, repeat=len(space.coordinate_names(shapes[name]))
                        )
                    ]
                    for name, space in statement.variables.items()
                ]
                for chosen in product(*choices):
                    case = dict(zip(statement.variables, chosen, strict=True))
                    if evaluate(statement, case).refutes:
                        return case
    return None


# The catalogue's proofs, and the same with one thing wrong.


@pytest.mark.parametrize("statement", WRITTEN, ids=lambda s: s.name)
def test_accepts_the_written_proofs(statement):
    answers = [obligation.answer for obligation in prove(statement).obligations]
    assert "unsat" in answers and answers.count("sat") == (not statement.impossibility)


@pytest.mark.parametrize(
    ("statement", "name"),
    [pytest.param(s, name, id=f"{s.name} {name}") for s in WRITTEN for name in (*s.premises, *s.hypotheses)],
)
def test_rejects_a_proof_without_one_premise(statement, name):
    rejects(statement.without(name), f"{name}.* not a premise" if name in statement.premises else "does not confirm")


class Skipping:
    """The rules, but for one application of an axiom, which is only pretended."""

    def __init__(self, proof, skipped):
        self.proof, self.left = proof, skipped + 1

    def __getattr__(self, name):
        return getattr(self.proof, name)

    def apply(self, premise, **values):
        self.left -= 1
        return self.proof.apply(premise, **values) if self.left else premise.environment(values)


@pytest.mark.parametrize("skipped", range(3))
def test_each_instance_is_needed(skipped):
    rejects(ANTICHAIN, UNCONFIRMED, lambda proof, f, d, e: ANTICHAIN.proof(Skipping(proof, skipped), f, d, e))


def test_rejects_an_instance_with_a_zero():
    rejects(ANTICHAIN, "in its domain", lambda proof, f, d: proof.apply(consistency, d=d, e=two_level(f(d), 0, 1)))
    rejects(ANTICHAIN, "in its domain", lambda proof, d: proof.apply(scale_invariance, d=d, factor=0))


def test_rejects_an_instance_that_is_no_metric():
    def stretches(proof, f, d):
        proof.apply(consistency, d=d, e=two_level(f(d), 3, 1))  # 3 > 1 + 1

    rejects(ANTICHAIN.over(metrics), "in its domain", stretches)
    rejects(ANTICHAIN, UNCONFIRMED, stretches)  # as a dissimilarity it is accepted


def test_the_scaled_input_is_built_by_the_kernel():
    def offers_one(proof, d, e):
        proof.apply(scale_invariance, d=d, factor=1, e=e)

    def uses_another(proof, f, d, e):
        low, high = proof.bounds(d, e)
        levels = antichain.three_level(f(d), f(e), low, high)
        proof.apply(consistency, d=e, e=levels)
        proof.apply(scale_invariance, d=levels, factor=ratio(high, low))
        proof.apply(consistency, d=d, e=two_level(f(d), low, high))

    rejects(ANTICHAIN, "and for nothing else", offers_one)
    rejects(ANTICHAIN, UNCONFIRMED, uses_another)


def test_rejects_hypotheses_that_contradict_each_other():
    rejects(assuming(absurd=lambda d, e: below(d, e) & negate(below(d, 2 * e)))(ANTICHAIN), "may contradict")
    rejects(replace(KLEINBERG, impossibility=False), "may contradict")
    rejects(forall(a=positive_reals)(assuming(absurd=lambda a: a + 1 < a)(KLEINBERG)), "may contradict")


@pytest.mark.parametrize("conclusion", [lambda d, e: same(d, e), lambda f, d, e: f(d) != f(e), lambda: False])
def test_rejects_a_different_conclusion(conclusion):
    rejects(replace(ANTICHAIN, conclusion=conclusion), UNCONFIRMED)


def test_does_not_prove_kleinberg_with_zeros():
    with_zeros = kleinberg.kleinberg_impossibility_with_zeros.written
    rejects(with_zeros, "values for antichain-theorem are in its domain", KLEINBERG.proof)
    rejects(with_zeros, "f still gives one block", KLEINBERG_ON_METRICS.proof)


@pytest.mark.parametrize("statement", [KLEINBERG, KLEINBERG_ON_METRICS], ids=lambda s: s.name)
def test_does_not_prove_kleinberg_for_one_point(statement):
    rejects(replace(statement, least_points=1), f"these results differ|{UNCONFIRMED}")


@pytest.mark.parametrize("own", ["X", "Y"])
def test_a_clustering_function_stays_on_the_claims_points(own):
    def on_two_other_points(proof, f):
        points, _ = proof.new_space("Y" if own == "X" else "X", 2)
        d = proof.apply(richness, p=Partition.singletons(points))["d"]
        e = proof.apply(richness, p=Partition.one_block(points))["d"]
        antichain.one_input_gives_both(proof, f, d, e)

    any_size = forall(g=metrics.on(own))(replace(KLEINBERG, least_points=1))
    rejects(any_size, "points", on_two_other_points)


def test_records_what_a_proof_relies_on():
    assert [len(prove(s).relies_on) for s in (ANTICHAIN, TWO_CONDITIONS, STABLE)] == [1, 1, 3]
    assert prove(forall(d=metrics)(lambda d: below(d, 2 * d))).relies_on == []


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
    assert prove(forall(f=hierarchical_methods, d=metrics)(lambda f, d: is_ultrametric(f(2 * d))))


def test_an_axiom_is_the_claims_own_even_if_another_has_its_name():
    stronger = replace(consistency, hypotheses={})
    only_consistent = replace(ANTICHAIN.without("scale-invariance"), hypotheses={})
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


def test_a_space_that_may_be_empty_is_refused():
    lonely = replace(metrics, condition=lambda d: every(d.points, lambda x, y: x == y))
    never_asked = axiom(forall(**D)(assuming(never=lambda: False)(exists(e=lonely)(lambda: True))))
    rejects(about_f(never_asked), "no form", lambda proof, d: proof.apply(never_asked, d=d))


def test_a_caught_rejection_stands():
    def ignores_it(proof):
        with suppress(NotProved):
            proof.have("anything", True)

    rejects(FALSE["a rule that is not transitive"], "well defined", ignores_it)


def test_using_lends_nothing_unproved():
    def assumes_it(proof, d):
        goal = ONE_POINT.conclusion(d)
        proof.have("the goal", goal, using=[goal, False])

    rejects(ONE_POINT, "that the goal", assumes_it)


def test_calculate_keeps_the_identity_that_it_checked():

    def two_faced(proof):
        answers = iter([True, False])
        proof.calculate("it", lambda: next(answers))

    rejects(ONE_POINT, UNCONFIRMED, two_faced)
    rejects(ONE_POINT, "that it", lambda proof: proof.calculate("it", lambda a: a * a > 0))
    rejects(ONE_POINT, "divisor", lambda proof: proof.calculate("it", lambda a: ratio(a, a) == 1))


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
    rejects(doubled, "distorts no more", lambda proof, d, e: proof.by_correspondence(2 * d, 2 * e, (d, e), using=None))


def test_a_term_from_another_proof_is_refused():
    a = Graph().unknown("a", sign=Sign.POSITIVE)
    kept = [a, a + 1 > a]
    rejects(ONE_POINT, "earlier call", lambda proof: proof.have("a step", kept[1]))
    rejects(forall(p=partitions)(SOME_BOUND), "earlier call", lambda proof: proof.take(a=kept[0]))


# Random claims. An expression is a function of the case `c` and of a tuple of three points `v`.

places = st.integers(0, 2)


def combined(operations, *parts):
    def build(operation, *arguments):
        return lambda c, v: operation(*(argument(c, v) for argument in arguments))

    return st.builds(build, st.sampled_from(operations), *parts)


def entry(name, i, j):
    return lambda c, v: c[name][v[i], v[j]]


def ruled(rule, i, j):
    return lambda c, v: Dissimilarity.from_rule(c["d"].points, lambda x, y: rule(c, (x, y, v[2])))[v[i], v[j]]


def grouped(rule, i, j):
    return lambda c, v: Partition.from_rule(c["d"].points, lambda x, y: rule(c, (x, y, v[2]))).together(v[i], v[j])


def bound(quantifier, body, i):
    return lambda c, v: quantifier(c["d"].points, lambda z: body(c, (*v[:i], z, *v[i + 1 :])))


on_points = st.builds(lambda i, j: lambda c, v: v[i] == v[j], places, places) | st.builds(
    lambda i, j: lambda c, v: c["p"].together(v[i], v[j]), places, places
)
numbers = st.recursive(
    st.builds(entry, st.just("d"), places, places)
    | st.sampled_from([lambda c, v: c["a"], lambda c, v: 0, lambda c, v: 1]),
    lambda inner: (
        combined([operator.add, operator.sub, operator.mul, minimum, maximum, ratio], inner, inner)
        | combined([where], on_points, inner, inner)
        | st.builds(ruled, inner, places, places)
    ),
    max_leaves=3,
)
conditions = st.recursive(
    on_points | combined([operator.le, operator.lt, operator.eq, operator.ge], numbers, numbers),
    lambda inner: (
        combined([any_of, all_of, implies, iff], inner, inner)
        | combined([negate], inner)
        | st.builds(bound, st.sampled_from([every, some]), inner, places)
        | st.builds(grouped, inner, places, places)
    ),
    max_leaves=4,
)


def test_what_is_proved_holds_by_brute_force():
    outcomes = []

    @settings(derandomize=True, deadline=None, max_examples=120, database=None)
    @given(
        conditions,
        st.sampled_from([dissimilarities, dissimilarities_with_zeros, metrics, ultrametrics]),
        st.sampled_from([positive_reals, non_negative_reals]),
        st.integers(1, 3),
    )
    def check(condition, space, reals, least):
        def conclusion(d, p, a):
            return every(d.points, lambda x, y, z: condition({"d": d, "p": p, "a": a}, (x, y, z)))

        statement = at_least(least)(forall(d=space, p=partitions, a=reals)(conclusion))
        try:
            prove(statement)
        except NotProved:
            outcomes.append(False)
        else:
            outcomes.append(True)
            assert failing_case(statement, values=(1, 3)) is None

    check()
    assert min(outcomes.count(True), outcomes.count(False)) >= 20


def test_the_manuals_example_is_proved_and_needs_its_steps():
    manual = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text()
    names = {"__name__": "example"}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    statement = names["results_come_from_two_levels"].written
    assert len(prove(statement).relies_on) == 1
    rejects(statement, UNCONFIRMED, lambda proof: proof.take(a=1, b=2))
