"""Stories, read as a person would read them."""

import json
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verify.axioms.flat import consistency, richness, scale_invariance
from verify.claims.decorators import assuming, forall, let
from verify.claims.methods import Method
from verify.logic import Exact, all_of, any_of, definition, maximum, minimum, where
from verify.logic.definitions import observer
from verify.logic.graph import Graph
from verify.methods.linkage import complete_linkage, single_linkage
from verify.methods.subdominant import subdominant
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import same
from verify.report.story import story_lines
from verify.source.locating import pin
from verify.spaces import dissimilarities, positive_reals
from verify.stories.narrator import tell

D = Dissimilarity([1, 2, 1])
NEAR = Method("near", lambda d: Partition.components(d.points, lambda x, y: d[x, y] <= 1))


def lines(statement, **case):
    story = tell(statement, case)
    assert json.loads(json.dumps(story)) == story
    return [line.strip() for line in story_lines(story)]


def about_d(conclusion):
    return forall(d=dissimilarities)(conclusion)


def test_the_matrix_and_the_comparison_that_fails():
    claim = about_d(lambda d: all_of(d[x, z] <= maximum(d[x, y], d[y, z]) for x, y, z in permutations(d.points, 3)))
    told = lines(claim, d=D)
    assert told[0] == "d = (1, 2, 1)"
    assert told[3:6] == ["0 │ 0  1  2", "1 │ 1  0  1", "2 │ 2  1  0"]
    assert told[-1] == "d[0,2] ≤ max(d[0,1], d[1,2]) is false: 2 ≤ max(1, 1), that is 2 ≤ 1"


def test_pythons_own_all_is_told_like_the_primitive():
    claim = about_d(lambda d: all(d[x, z] < d[x, y] + d[y, z] for x, y, z in permutations(d.points, 3)))
    told = lines(claim, d=D)
    assert told[-2] == "The conclusion fails:" and told[-1].startswith("d[0,2] < d[0,1] + d[1,2] is false: 2 < 1 + 1")


def test_an_early_return_gives_its_last_comparison():
    def strict(d):
        for x, y, z in permutations(d.points, 3):
            if d[x, z] < d[x, y] + d[y, z]:
                continue
            return False
        return True

    told = lines(about_d(strict), d=D)
    assert "last comparison" in told[-2]
    assert told[-1].startswith("d[0,2] < d[0,1] + d[1,2] is false: 2 < 1 + 1")


def test_a_disjunction_gives_each_of_its_parts():
    told = lines(about_d(lambda d: any_of(d[0, 1] == 3, d[0, 2] < d[1, 2])), d=D)
    assert told[-2:] == ["3 = d[0,1] is false: 3 = 1", "d[0,2] < d[1,2] is false: 2 < 1"]


def test_a_method_its_derived_input_and_the_two_points():
    told = lines(scale_invariance.of(NEAR), d=D, factor=Exact(2))
    assert {"f = near", "e = d·factor = (2, 4, 2)", "f(d) = 012", "f(e) = 0|1|2"} <= set(told)
    assert told[-1] == "0 and 1 are together in f(d) but apart in f(e)"


def test_an_unknown_factor_scales_a_matrix_from_the_left():
    graph = Graph()
    factor, entry = graph.unknown("factor"), graph.unknown("d[0,1]")
    assert (factor * Dissimilarity([entry]))[0, 1] is factor * entry


def test_steps_are_outermost_and_told_once():
    twice = definition("twice")(lambda d: 2 * subdominant(d))
    told = lines(about_d(lambda d: all_of(same(twice(d), twice(d)), same(twice(d), d))), d=D)
    assert told.count("twice(d) = (2, 2, 2)") == 1
    assert not any("u*" in line for line in told)
    assert told[-1] == "d[0,1] = twice(d)[0,1] is false: 1 = 2"


def test_an_unnamed_argument_is_shown_too():
    claim = forall(d=dissimilarities, c=positive_reals)(lambda d, c: same(subdominant(c * d), subdominant(d)))
    assert {"d·c = (3, 6, 3)", "u*(d·c) = (3, 3, 3)"} <= set(lines(claim, d=D, c=Exact(3)))
    told = lines(about_d(lambda d: same(subdominant(d.pulled_back([1, 0, 2])), d)), d=D)
    assert {"d′ = (1, 1, 2)", "u*(d′) = (1, 1, 1)"} <= set(told)


def test_a_subspace_does_not_take_the_name_of_its_space():
    told = lines(about_d(lambda d: subdominant(d.pulled_back([0, 1]))[0, 1] > 1), d=D)
    assert {"d′ = (1), on two points", "u*(d′) = (1), on two points"} <= set(told)


def test_a_where_says_which_branch_it_took():
    told = lines(about_d(lambda d: where(d[0, 1] < d[0, 2], d[1, 2], 9) > 5), d=D)
    assert told[-2:] == ["5 < d[1,2] is false: 5 < 1", "d[0,1] < d[0,2] is true: 1 < 2"]


def test_dendrograms_differ_at_a_height():
    told = lines(about_d(lambda d: same(single_linkage(d), complete_linkage(d))), d=D)
    assert "complete_linkage(d) = 01|2 at 1, 012 at 2" in told
    assert told[-1] == "0 and 2 are together in single_linkage(d) at 1 but apart in complete_linkage(d) at 1"


def test_hypotheses_and_derived_values():
    claim = about_d(let(u=lambda d: subdominant(d))(assuming(long=lambda d: d[0, 2] > 1)(lambda d, u: same(d, u))))
    told = lines(claim, d=D)
    assert "u = u*(d) = (1, 1, 1)" in told and "u*(d) = (1, 1, 1)" not in told
    assert "The hypothesis long holds." in told


def test_nothing_exists():
    told = lines(richness.of(NEAR), p=Partition([[0], [1]]))
    assert told[-2:] == ["p = 0|1", "No choice of d among the dissimilarities makes the conclusion true."]


@pytest.mark.parametrize("conclusion", [lambda d: 1 / 0, lambda d: exit(3), lambda d: d[0, 1] == 1, lambda d: 7])
def test_a_claim_that_misbehaves_leaves_the_inputs_alone(conclusion):
    assert [item["type"] for item in tell(about_d(conclusion), {"d": D})] == ["statement", "input"]
    assert observer.get() is None


def test_a_case_outside_the_hypotheses_gets_no_reason():
    story = tell(consistency.of(NEAR), {"d": D, "e": 2 * D})
    assert {item["type"] for item in story} == {"statement", "method", "input"}


def test_a_long_story_is_cut_short():
    def conclusion(d):
        return any_of(sum(d.entries * 40) + k < subdominant(k * d)[0, 1] for k in range(1, 30))

    told = lines(about_d(conclusion), d=D)
    assert max(map(len, told)) < 120
    assert any(line.startswith("u*(12·d) =") for line in told) and not any("13·d" in line for line in told)
    assert told[-1] == "and 17 more, not shown"


def test_an_impossibility_has_no_comparison():
    assert tell(replace(about_d(lambda: False), impossibility=True), {"d": D})[-1]["type"] == "input"


expressions = st.recursive(
    st.sampled_from(["d[0,1]", "d[0,2]", "d[1,2]", "Exact(-2)", "Exact(2,3)"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["({}+{})", "({}-{})", "({}*{})", "({}/(1+abs({})))", "minimum({},{})", "where(d[0,1]<2,{},{})"]
        ),
        inner,
        inner,
    ),
    max_leaves=5,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(expressions, st.lists(st.integers(1, 4), min_size=3, max_size=3))
def test_what_is_printed_computes_to_the_value_that_is_printed(expression, entries):
    import sympy

    names = {"Exact": Exact, "minimum": minimum, "where": where}
    d = Dissimilarity(entries)
    pin("<generated>", text := f"lambda d: d[0,1] + {expression} > 10**6")
    story = tell(about_d(eval(compile(text, "<generated>", "eval"), names)), {"d": d})
    reason = story[-1]["reasons"][0]
    expected = entries[0] + eval(expression, names | {"d": d})
    for text in (reason["sides"][1], reason["numbers"][1], reason["values"][1]):
        for x, y in d.pairs:
            text = text.replace(f"d[{x},{y}]", str(d[x, y]))
        assert str(sympy.sympify(text.replace("·", "*").replace("−", "-"))) == str(expected)
