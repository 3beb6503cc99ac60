"""The figures, the typesetting, and what a notebook shows."""

from fractions import Fraction
from html import unescape
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from verify import UsageError, Verdict
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.report.figures.correspondence import correspondence_svg
from verify.report.figures.hasse import hasse_svg
from verify.report.figures.partition import partition_svg
from verify.report.figures.shortening import numeral, short_labels, short_number
from verify.report.figures.weighted_graph import graph_svg
from verify.report.html import environment
from verify.report.typeset import in_pieces, typeset

D = Dissimilarity([5, "7/2", 9])
texts = st.text(st.sampled_from("adxI1 (),|<>&≤π₁²*′=-") | st.characters(), max_size=30)


def found(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def words(svg):
    return [element.text for element in found(svg, "text")]


def test_each_weight_stands_on_its_own_edge():
    d = Dissimilarity(range(100, 128))
    places = {e.text: complex(float(e.get("x")), float(e.get("y"))) for e in found(graph_svg(d), "text")}
    for x, y in d.pairs:
        a, b, spot = places[str(x)], places[str(y)], places[str(d[x, y])]
        assert abs(a - spot) + abs(spot - b) == pytest.approx(abs(a - b), abs=0.2)


def test_a_graph_says_in_words_what_it_marks():
    [description] = found(graph_svg(D, "abc", [(1, 0)], Partition([[0, 1], [2]]), [(2, 0)]), "desc")
    assert "a to b: 5, in the tree. a to c: 7/2, marked. b to c: 9. The blocks are a, b | c." in description.text


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 4), min_size=1, max_size=40))
def test_each_point_lies_in_the_box_of_its_block(labels):
    p = Partition.from_labels(labels)
    svg = partition_svg(p)
    boxes = [[float(e.get(k)) for k in ("x", "y", "width", "height")] for e in found(svg, "rect") if e.get("fill")]
    points = [(int(e.text), float(e.get("x")), float(e.get("y"))) for e in found(svg, "text")]
    assert Partition([n for n, x, y in points if a < x < a + w and b < y < b + h] for a, b, w, h in boxes) == p


@pytest.mark.parametrize(("size", "bell", "covers"), [(1, 1, 0), (3, 5, 6), (4, 15, 31), (5, 52, 160)])  # OEIS A003128
def test_a_hasse_diagram_has_every_partition_and_cover(size, bell, covers):
    svg = hasse_svg(size, link=lambda p: f"?p={p}&n={size}")
    assert len(set(words(svg))) == len(found(svg, "a")) == bell
    assert len(found(svg, "path")) == covers


def test_a_large_hasse_diagram_is_refused():
    with pytest.raises(UsageError, match="1 to 6 points"):
        hasse_svg(7)


def test_a_correspondence_has_a_line_for_each_pair():
    svg = correspondence_svg(D, Dissimilarity([8]), [(0, 0), (1, 0), (2, 1)])
    assert sum("ink-0" in path.get("class") for path in found(svg, "path")) == 3
    assert {"5", "7/2", "9", "8"} <= set(words(svg))


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**30), st.sampled_from([1, 3, 8, 700, 10**4, 10**17, 2**60]), st.booleans())
def test_a_number_reads_as_its_value_in_full_and_shortened(above, below, decimal):
    value = Fraction(above, below)
    full = numeral(value, decimal)
    assert Fraction(full) == value and ("/" in full) == bool((10**60 if decimal else 1) % value.denominator)
    shown = Fraction((short := short_number(full)).removeprefix("≈"))
    assert abs(shown - value) <= value / 2000 and short.startswith("≈") == (shown != value) and len(short) <= 10


def test_an_irrational_number_is_left_as_it_is():
    assert short_number(numeral(1 + sympy.sqrt(2), decimal=True)) == "1 + sqrt(2)"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab_", max_size=30), max_size=8))
def test_short_labels_differ_where_the_labels_do(labels):
    assert len(set(short_labels(labels, 6))) == len(set(labels))


def test_short_labels_keep_the_words_that_differ():
    assert short_labels(["Sample_0010_gut", "Sample_0011_gut", "Ash"], 10) == ["…0010_gut", "…0011_gut", "Ash"]


def test_labels_stay_text():
    labels = ["<b>x</b>", "\x00", '"&']
    for svg in graph_svg(D, labels, title="<i>"), partition_svg(Partition([[0], [1, 2]]), labels, "<i>"):
        assert {"<b>x</b>", "\ufffd", '"&', "<i>"} <= set(words(svg))
    table = environment().get_template("parts.html.jinja").module.matrix(D, labels, [(2, 0)])
    assert "<b>" not in table and table.count(">7/2</mark>") == 2 == table.count("<mark")


@pytest.mark.parametrize(
    ("reading", "formulas"),
    [
        ("For every finite set X with |X| ≥ 2 and all d, e in metrics:", ["X", "|X| ≥ 2", "d, e"]),
        ("assume (no-ties) k_stop(d, k)² ≤ 0.5 · a.", ["(", ")", "(d, k)² ≤ 0.5 · a"]),
        ("let f = g('a b'), the method “k ≤ 2”, a lambda", ["f = g(", ")"]),
        ("p.\nRuns case by case: a set in f(x).", ["p"]),
    ],
)
def test_the_formulas_of_a_reading_are_set_and_its_words_are_not(reading, formulas):
    assert [piece for _, pieces in in_pieces(reading) for piece, is_formula in pieces if is_formula] == formulas


def test_variables_are_italic_and_exponents_raised():
    assert list(typeset("  2^n < max(b^f(x))")) == [
        (2, "2<sup><var>n</var></sup> &lt; max(<var>b</var>^<var>f</var>(<var>x</var>))")
    ]


@settings(derandomize=True, max_examples=200)
@given(texts.filter(str.isprintable))
def test_typesetting_loses_nothing_and_adds_only_mathematics(text):
    [(_, line)] = typeset(text)
    tree = ElementTree.fromstring(f"<p>{line}</p>")
    assert {e.tag for e in tree.iter()} <= {"p", "var", "sup"}
    assert "".join(tree.itertext()).replace("^", "") == text.strip().replace("^", "")


def test_objects_show_as_pictures():
    assert words(Partition([[0, 2], [1]])._repr_svg_()) == ["0", "2", "1"]
    assert "7/2" in words(D._repr_svg_())
    assert "merges are at 1, 3/2." in Dendrogram.from_ultrametric(Dissimilarity([1, "3/2", "3/2"]))._repr_svg_()


@pytest.mark.parametrize(
    "value",
    [
        Partition.one_block(range(61)),
        Dissimilarity([1] * 45),
        Dissimilarity([sympy.Symbol("a")]),
        Dendrogram(range(3), [(1, Partition([[0, 1], [2]]))]),
        Dendrogram(range(2), [(sympy.sqrt(2), Partition([[0, 1]]))]),
    ],
)
def test_what_cannot_be_drawn_falls_back_to_text(value):
    assert value._repr_svg_() is None


def test_a_verdict_shows_its_scope_and_its_witness():
    story = [{"type": "input", "name": "d", "kind": "dissimilarity", "value": ["1", "1", "2"], "text": "(1, 1, 2)"}]
    shown = Verdict("<b>x</b>", status="counterexample", points=3, story=story)._repr_html_()
    assert "<b>" not in shown and "<b>x</b>" in unescape(shown)
    assert "on 3 points" in shown and "1 to 2: 2." in shown and ":root" not in shown
