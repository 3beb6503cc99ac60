"""What surrounds the kernel: which claims get a proof, the cases beside it, and lemmas that are proved once."""

import pickle
from dataclasses import replace

import cloudpickle
import pytest

from theorems.lemmas import components_are_finest, no_detour_improves_the_subdominant
from verify import (
    all_hold,
    below,
    conjecture,
    dissimilarities,
    dissimilarities_with_zeros,
    every,
    exactly,
    forall,
    is_metric,
    one_of,
    subdominant,
)
from verify.auditing.atlas import Cell, cell_claims
from verify.axioms.flat import consistency, scale_invariance
from verify.axioms.flat_methods import clustering_functions, r_stops
from verify.claims.scope import Scope
from verify.claims.verdict import Verdict
from verify.deciding import climb
from verify.kernel.abstract import NotProved
from verify.proving.proof import Proof, prove
from verify.report.text import facts
from verify.running.catalogue import find
from verify.running.run import run


def decided(claim, **scope):
    (verdict,) = run([claim], Scope(**scope), jobs=1, isolated=False)
    return verdict


@forall(d=dissimilarities)
def doubling_raises(d):
    return below(d, 2 * d)


@exactly(points=2)
@forall(d=dissimilarities)
def two_points_are_a_metric(d):
    return is_metric(d)


@conjecture
def mixed():
    return all_hold(two_points_are_a_metric, doubling_raises)


@conjecture
@forall(d=dissimilarities)
def no_four_points(d):
    return every(d.points, lambda w, x, y, z: (w == x) | (w == y) | (w == z) | (x == y) | (x == z) | (y == z))


def test_a_proved_claim_is_enumerated_too():
    verdict = decided(conjecture(doubling_raises))
    assert (verdict.status, verdict.evaluated) == ("proved", 1 + 4 + 4**3 + 4**6)
    assert ("Also", "verified (up to 4 points, values 1..4)") in facts(verdict)


def test_a_claim_about_every_function_is_enumerated_on_the_named_methods():
    (covered,) = decided(find("forcing-lemma"), profile="quick").also
    assert (covered["status"], covered["points"]) == ("verified", 3)
    assert all(method.name in covered["restrictions"][0]["to"] for method in clustering_functions.examples)


def test_a_counterexample_wins_over_a_proof(monkeypatch):
    monkeypatch.setattr(climb, "proved", lambda *_: Verdict(status="proved"))
    verdict = decided(no_four_points)
    assert (verdict.status, verdict.points) == ("counterexample", 4) and "fault of the suite" in verdict.notes[-1]


def test_only_a_claim_with_a_part_of_every_size_is_proved():
    assert decided(conjecture(two_points_are_a_metric)).status == "verified"
    assert decided(mixed).status == "proved"
    about_every_function = find("forcing-lemma")
    on_two_points = replace(about_every_function, written=about_every_function.written.within(2, 2))
    assert decided(on_two_points, profile="quick").status == "undecided"


@pytest.mark.parametrize("scope", [{"points": 3}, {"values": (1, 2)}, {"brute_force": True, "profile": "quick"}])
def test_a_scope_that_is_asked_for_is_enumerated(scope):
    assert decided(no_detour_improves_the_subdominant, **scope).status == "verified"


def test_a_proof_covers_just_the_listed_numbers():
    def scaled(factors):
        return forall(d=dissimilarities, c=factors)(lambda d, c: below(d, c * d))

    verdict = decided(conjecture(replace(scaled(one_of(1, "3/2")), name="scaled")))
    assert (verdict.status, verdict.restrictions) == ("proved", [{"name": "c", "to": "one of 1, 3/2"}])
    with pytest.raises(NotProved):
        prove(scaled(one_of(1, "1/2")))


def using(lemma):
    statement = forall(d=dissimilarities_with_zeros)(lambda d: below(subdominant(d), d))
    theorem = prove(replace(statement, proof=lambda proof, d: proof.use(lemma, d=d)))
    return next(fact.about["theorem"] for fact in theorem.facts if fact.name == lemma.id)


def test_a_lemma_of_the_catalogue_is_proved_once_and_a_copy_each_time():
    lemma = no_detour_improves_the_subdominant
    assert using(lemma) is using(pickle.loads(cloudpickle.dumps(lemma))) is prove(lemma.statements[0])
    copy = lemma.afresh()
    assert using(copy) is not using(copy)


def test_a_claim_of_the_catalogue_with_a_users_proof_travels_with_it(monkeypatch):
    claim = components_are_finest
    assert pickle.loads(cloudpickle.dumps(claim.statements[0])) is claim.statements[0]
    for name in ("written", "statements"):
        monkeypatch.setattr(claim, name, getattr(claim, name))
    claim.proof(lambda proof: proof.have("the impossible", False))
    with pytest.raises(NotProved, match="the impossible"):
        prove(pickle.loads(cloudpickle.dumps(claim.statements[0])))


def test_a_cell_is_matched_by_its_statement_and_not_by_its_names():
    def proof_of(method, axiom):
        return Cell(method, axiom).claim.written.proof

    assert proof_of(replace(r_stops, name="other"), consistency).keywords["claim"].id == "r-stop-is-consistent"
    assert proof_of(replace(r_stops, function=lambda d, r: r_stops.function(d, 2 * r)), consistency) is None
    assert proof_of(r_stops, replace(consistency, hypotheses={})) is None


def test_the_kernel_checks_the_match():
    cells = {claim.id: claim.written for claim in cell_claims()}
    false = replace(cells[f"sum-of-pairs--{scale_invariance.name}"], conclusion=lambda f, d: f(d).block_count == 1)
    assert false.proof.func is Proof.as_special_case
    with pytest.raises(NotProved, match="does not confirm"):
        prove(false, brief=True)
