"""Quality measures against plain brute force, known witnesses, and axioms that can fail."""

from fractions import Fraction
from itertools import combinations, pairwise, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from theorems import quality
from verify import Dissimilarity, Method, Partition, conjecture, decide, exact, meets, ratio
from verify.axioms import quality as axioms
from verify.engines.exact.evaluation import evaluate
from verify.methods.quality import own_margin, relative_margin, weakest_link

MEASURES = (relative_margin, own_margin, weakest_link)


def D(*entries):
    return Dissimilarity(entries)


def P(text):
    return Partition(map(int, block) for block in text.split("|"))


def brute_force(entries, labels):
    points = range(len(labels))
    d = {}
    for (x, y), entry in zip(combinations(points, 2), entries, strict=True):
        d[x, y] = d[y, x] = Fraction(entry)
    printed, repaired = [], []
    for chosen in combinations(points, len(set(labels))):
        if {labels[c] for c in chosen} == set(labels):
            rest = [x for x in points if x not in chosen]
            nearest = [sorted(d[x, c] for c in chosen) for x in rest]
            own_first = [sorted((labels[c] != labels[x], d[x, c]) for c in chosen) for x in rest]
            printed.append(sum(row[0] / row[1] for row in nearest) / len(rest))
            repaired.append(sum(row[0][1] / row[1][1] for row in own_first) / len(rest))
    links = {}
    for path in (path for length in range(2, len(labels)) for path in permutations(points, length)):
        if len({labels[x] for x in path}) == 1:
            links.setdefault((path[0], path[-1]), []).append(max(d[step] for step in pairwise(path)))
    gap = min(d[x, y] for x, y in d if labels[x] != labels[y])
    return [min(printed), min(repaired), max(map(min, links.values())) / gap]


@st.composite
def scored_inputs(draw):
    size = draw(st.integers(3, 6))
    labels = draw(st.lists(st.integers(0, size - 2), min_size=size, max_size=size).filter(lambda x: len(set(x)) > 1))
    return [Fraction(draw(st.integers(1, 12)), 3) for _ in combinations(labels, 2)], labels


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(scored_inputs())
def test_the_measures_agree_with_brute_force(case):
    d, p = Dissimilarity(case[0]), Partition.from_labels(case[1])
    assert [measure(d, p) for measure in MEASURES] == brute_force(*case)


def test_known_scores():
    assert [relative_margin(d, P("0|12")) for d in (D(1, 1, 2), D(1, 1, 1))] == [exact("1/2"), 1]
    assert [relative_margin(D(1, 2, 3), P(p)) for p in ("02|1", "0|12")] == [exact("1/2"), exact("1/3")]
    assert quality.stars(P("01|23")) == D(1, 2, 3, 3, 2, 1)


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize(
    ("d", "p", "message"),
    [
        (D(1, 2, 3), "012", "one block has no quality score"),
        (D(1, 2, 3), "0|1|2", "singletons has no quality score"),
        (D(1, 2, 3), "01|23", "has 3 points, but the partition has 4"),
        (D(0, 0, 0), "01|2", "divides by a distance"),
    ],
)
def test_bad_input_is_named(measure, d, p, message):
    with pytest.raises(ValueError, match=message):
        measure(d, P(p))


def test_too_many_representatives_are_refused():
    d, p = Dissimilarity([1] * 780), Partition.from_labels(x % 10 for x in range(40))
    for measure in (relative_margin, own_margin):
        with pytest.raises(ValueError, match="too many sets of representatives"):
            measure(d, p)
    assert weakest_link(d, p) == 1


WITNESSES = {
    quality.relative_margin_is_consistent: {"p": P("0|12"), "d": D(1, 1, 2), "e": D(1, 1, 1)},
    quality.two_level_maximises_quality_as_printed: {"p": P("01|2"), "q": P("0|12"), "a": 1, "b": 2},
    quality.isomorphism_invariance_as_printed: {"p": P("02|1"), "permutation": (1, 0, 2), "d": D(1, 2, 3)},
}


@pytest.mark.parametrize("claim", WITNESSES, ids=lambda claim: claim.id)
def test_a_known_witness_refutes_the_claim(claim):
    assert evaluate(claim.statements[0], WITNESSES[claim]).result == "fails"


def test_the_least_relative_margin_is_always_shared():
    for entries in product(range(1, 6), repeat=3):
        scores = sorted(brute_force(entries, labels)[0] for labels in ("001", "010", "011"))
        assert scores[0] == scores[1]


def test_a_swap_and_a_rotation_generate_every_relabelling():
    for points in map(range, (3, 4, 5)):
        reached, moves = {tuple(points)}, (quality.swap(points), quality.rotation(points))
        while new := {tuple(order[x] for x in move) for order in reached for move in moves} - reached:
            reached |= new
        assert reached == set(permutations(points))


@pytest.mark.parametrize(
    ("axiom", "measure"),
    [
        (axioms.scale_invariance, lambda d, p: d[0, 1] * weakest_link(d, p)),
        (axioms.consistency, lambda d, p: ratio(1, weakest_link(d, p))),
        (axioms.richness, lambda d, p: 1),
        (axioms.permutation_invariance, lambda d, p: ratio(d[0, 1], d[0, 2])),
        (quality.invariance_under_generators, lambda d, p: d[0, 1]),  # only the rotation changes it
        (quality.invariance_under_generators, lambda d, p: ratio(d[0, 2], d[1, 2])),
    ],
)
def test_each_axiom_can_fail(axiom, measure):
    @conjecture
    def faulty():
        return meets(Method("faulty", measure), axiom)

    verdict = decide(faulty)
    assert (verdict.status, verdict.points) == ("counterexample", 3)
