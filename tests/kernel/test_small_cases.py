"""A step that is not confirmed is named, with its line and a case in which it is false."""

import re
from dataclasses import replace
from inspect import getsourcelines

import pytest

from theorems import antichain, lemmas
from verify import (
    Dissimilarity,
    assuming,
    at_least,
    below,
    check,
    conjecture,
    dissimilarities,
    every,
    every_pair,
    first_point,
    forall,
    gh,
    metrics,
    partitions,
    positive_reals,
    ratio,
    same,
    subdominant,
    ultrametrics,
)
from verify.kernel.abstract import NotProved
from verify.methods.subdominant import chain_stages
from verify.proving import small_case
from verify.proving.proof import prove
from verify.proving.small_case import explained
from verify.spaces import non_negative_reals

# It needs an induction. From the denial of a claim that the solver sees through, any step would follow.
FALLING = forall(d=metrics)(lambda d: every(d.points, lambda z: below(chain_stages(d).after(z), d)))


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr("verify.kernel.proof.WRITTEN_WORK", 60_000)


def why_not(statement, proof):
    with pytest.raises(NotProved) as caught:
        prove(replace(statement, proof=proof))
    return explained(caught.value)


def shown(name, reason):
    return Dissimilarity(re.search(rf"\b{name} = \((.*?)\)", reason)[1].split(", "))


def mistaken(proof, d):
    proof.have("u* is d", same(subdominant(d), d))


def test_a_false_step_has_its_line_and_a_least_case_that_meets_the_hypotheses():
    reason = why_not(FALLING, mistaken)
    line = getsourcelines(mistaken)[1] + 1
    assert f"that u* is d (line {line} of test_small_cases.py). The step is false on 3 points at d = " in reason
    d = shown("d", reason)
    assert metrics.contains(d) and subdominant(d) != d


def test_a_true_step_gets_no_case():
    def too_long_a_step(proof, d):
        proof.have("each stage is d", every(d.points, lambda z: same(chain_stages(d).after(z), d)))

    reason = why_not(FALLING.over(ultrametrics), too_long_a_step)
    assert reason.endswith("No case of up to 4 points fails it, so it may be true and need smaller steps")


def test_a_case_meets_what_is_supposed_and_names_the_points_of_the_step():
    def induction(proof, d):
        proof.by_induction("nothing changes", d.points, lambda z: same(chain_stages(d).after(z), d))

    def later_step(proof, d):
        first = chain_stages(d).after
        proof.by_induction(
            "no later change", d.points, lambda z: every(d.points, lambda y: below(first(y), first(z)) | (y > z))
        )

    assert "that nothing changes, at the start" in why_not(FALLING, induction)
    reason = why_not(FALLING, later_step)
    before, z = (int(re.search(rf"\b{name} = (\d)", reason)[1]) for name in ("before", "z"))
    stages = chain_stages(shown("d", reason))
    assert z == before + 1 and stages.after(z) != stages.after(before)


def test_a_false_step_in_a_true_part_has_a_case_too():
    def steps(proof, d):
        with proof.showing("it falls", lambda z: below(chain_stages(d).after(z), d), for_all=d.points) as z:
            proof.have("z is first", z == first_point(d.points))

    reason = why_not(FALLING, steps)
    assert re.search(r"false on 2 points at d = .\d.; z = 1, where what is supposed for a contradiction does", reason)


def test_a_supposition_that_is_closed_does_not_narrow_the_case():
    def steps(proof, d):
        with proof.showing("d is positive", every_pair(d.points, lambda x, y: d[x, y] > 0)):
            pass
        mistaken(proof, d)

    assert "false on 3 points" in why_not(FALLING, steps)


def test_a_number_keeps_its_meaning_though_its_definition_is_forgotten():
    def steps(proof, d):
        low, high = proof.bounds(d)
        proof.have("the bounds meet", low == high)

    assert re.search(r"on 2 points at d = \((\d)\); low = 1; high = \1$", why_not(FALLING, steps))


def test_a_proof_that_stops_short_shows_the_results_of_f_that_it_leaves_open():
    reason = why_not(antichain.antichain_theorem.written, lambda: None)
    d, e = re.search(r"on 2 points at d = .(\d).; e = .(\d).; f.\1. = 0\|?1; f.\2. = 0\|?1$", reason).groups()
    assert d != e


def test_sums_families_and_two_sets_are_listed():
    claim = forall(p=partitions, q=partitions)(lambda p: p.block_count >= 1)
    reason = why_not(claim, lambda proof, p, q: proof.have("as many", p.block_count <= q.block_count + 1))
    assert reason.endswith("on 3 points at p = 0|1|2; q = 012")
    claim = forall(e=metrics.on("Y"))(FALLING)
    reason = why_not(claim, lambda proof, d, e: proof.have("GH is 0", gh(d, e) == 0))
    assert "on 1 point in X and 2 points in Y at e = (" in reason


def test_arithmetic_has_a_case_without_points():
    assert why_not(FALLING, lambda proof: proof.calculate("it", lambda t: t * t > 0)).endswith("false at t = 0")
    undefined = forall(a=non_negative_reals, b=positive_reals)(lambda a, b: ratio(b, a) * 0 <= b)
    assert re.search("well defined.*false at a = 0", why_not(undefined, lambda: None))


def test_an_irrational_case_is_not_shown_rounded():
    root = forall(a=positive_reals)(assuming(root=lambda a: a * a == 2)(FALLING))
    assert "false" not in why_not(root, lambda proof, a: proof.have("it is large", a > 2))


def test_the_step_of_a_lemma_is_shown():
    @conjecture
    @at_least(2)
    @forall(d=dissimilarities)
    def wrong(d):
        return same(subdominant(d), d)

    wrong.proof(mistaken)
    reason = why_not(at_least(2)(FALLING), lambda proof, d: proof.use(wrong, d=d))
    assert re.match(r"its lemma wrong is not proved: .* that u\* is d \(line \d+ of .*false on 3 points", reason)


def test_a_step_of_the_catalogue_has_its_line():
    statement = lemmas.blocks.a_merge_leaves_one_block_fewer.written
    assert re.search(
        r"line \d+ of blocks.py\). The step is false on 1 point", why_not(statement.without("apart"), statement.proof)
    )


def test_the_verdict_has_the_case_in_its_note():
    (note,) = check(conjecture(replace(FALLING, proof=mistaken))).notes
    assert re.fullmatch(r"The proof was not accepted: .* u\* is d \(line .* false on 3 points at d = .*\)\.", note)


def test_the_search_is_bounded(monkeypatch):
    monkeypatch.setattr(small_case, "STEPS", 5)
    assert why_not(FALLING, mistaken).endswith("was too large: try smaller steps")
