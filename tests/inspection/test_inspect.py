"""`verify inspect`, against brute force and SciPy."""

import json
import sys
from fractions import Fraction
from itertools import permutations
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import cophenet, is_valid_linkage, linkage
from scipy.spatial.distance import pdist, squareform

from verify import UsageError
from verify.cli import main
from verify.files.matrices import parse_matrix
from verify.inspection.inspecting import METHODS, inspect_matrix


def matrix_of(entries):
    return parse_matrix(json.dumps([str(entry) for entry in entries]).encode(), "m")


def inspect(entries):
    return inspect_matrix(matrix_of(entries))


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["inspect", *map(str, arguments)])
    return stop.value.code, *capsys.readouterr()


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.integers(1, 7), min_size=10, max_size=10))
def test_order_dependence_agrees_with_trying_every_order(entries):
    d = matrix_of(entries).dissimilarity()
    for found in inspect(entries)["methods"]:
        method, finding = METHODS[found["id"]], found["order_dependent"]
        u = method.ultrametric(d)
        depends = any(method.ultrametric(d.pulled_back(p)) != u.pulled_back(p) for p in permutations(d.points))
        assert finding["status"] == ("yes" if depends else "no")
        assert np.allclose(
            cophenet(np.array([[a, b, Fraction(h), n] for a, b, h, n in found["merges"]], float)),
            [float(Fraction(height)) for height in u.entries],
        )
        if depends:
            order, (x, y) = finding["witness"]["order"], finding["witness"]["pair"]
            other = method.ultrametric(d.pulled_back(order))[order.index(x), order.index(y)]
            assert finding["witness"]["heights"] == [str(u[x, y]), str(other)] and other != u[x, y]


@pytest.mark.parametrize(
    "entries, metric, ultrametric",
    [
        ([1, 2, 2], "yes", "yes"),
        ([0.1, 0.7, 0.8], "yes", "no"),
        ([1, 1, 3], "no", "no"),
        ([0.2, 0.3, 0.6], "no", "no"),
        ([0.1, 0.2, 0.1 + 0.2], "rounding", "no"),
        ([0.3333, 0.3333, 0.6667], "rounding", "no"),
        ([0.3333, 0.3333, 0.6669], "no", "no"),
        ([10**20, 10**20, 2 * 10**20 + 1], "no", "no"),
        ([1, 10**20, 10**20 + 1], "yes", "no"),
    ],
)
@pytest.mark.parametrize("size", [3, 51])
def test_triangles(entries, metric, ultrametric, size):
    square = np.full((size, size), max(entries), object)
    square[0, 1], square[0, 2], square[1, 2] = entries
    matrix = matrix_of(square[np.triu_indices(size, 1)])
    found = inspect_matrix(matrix)
    assert (found["metric"]["status"], found["ultrametric"]["status"]) == (metric, ultrametric)
    assert found["arithmetic"] == ("exact" if size == 3 else "float")
    for finding, bound in ((found["metric"], sum), (found["ultrametric"], max)):
        if finding["status"] != "yes":
            x, y, z = finding["triple"]
            assert matrix.entry(x, z) > bound([matrix.entry(x, y), matrix.entry(y, z)])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.integers(1, 5), min_size=10, max_size=10), st.integers(0, 9), st.booleans())
def test_triangles_agree_with_trying_every_triple(entries, place, nearly_ultrametric):
    if nearly_ultrametric:
        heights = cophenet(linkage(np.array(entries, float))).astype(int).tolist()
        entries = [*heights[:place], entries[0], *heights[place + 1 :]]
    d, found = squareform(entries), inspect(entries)
    for name, bound in (("metric", sum), ("ultrametric", max)):
        failing = [[x, y, z] for x, y, z in permutations(range(5), 3) if d[x, z] > bound([d[x, y], d[y, z]])]
        assert found[name]["triple"] in (failing or [None])


@pytest.mark.parametrize("size", [12, 60])
def test_collinear_floats_are_rounding(size):
    points = np.random.default_rng(1).random((size, 1)) * [1, 2]
    assert inspect(pdist(points))["metric"]["status"] == "rounding"


def test_ties_are_exact():
    ties = inspect(["0.5", "1/2", "0.50000000000000000001"])["ties"]
    assert ties["groups"] == [{"value": "1/2", "count": 2, "pairs": [[0, 1], [0, 2]]}]


def test_order_dependence_on_floats():
    random = np.random.default_rng(0)
    assert {m["order_dependent"]["status"] for m in inspect(pdist(random.random((60, 3))))["methods"]} == {"no"}
    assert [m["order_dependent"]["status"] for m in inspect([1] * 1770)["methods"]] == ["no", "undecided", "undecided"]
    entries = random.integers(1, 9, 1770).astype(float)
    witness = inspect(entries)["methods"][1]["order_dependent"]["witness"]
    order, (x, y) = witness["order"], witness["pair"]
    u = squareform(cophenet(linkage(squareform(squareform(entries)[np.ix_(order, order)]), "complete")))
    assert u[order.index(x), order.index(y)] == float(witness["heights"][1]) != float(witness["heights"][0])


def test_without_scipy(monkeypatch):
    monkeypatch.delitem(sys.modules, "verify.inspection.scipy_trees", raising=False)
    monkeypatch.setitem(sys.modules, "scipy.cluster.hierarchy", None)
    assert inspect([1, 2, 2])["ultrametric"]["status"] == "yes"
    with pytest.raises(UsageError, match="need SciPy"):
        inspect([1] * 1275)


def test_the_command_writes_trees_only_when_asked_and_keeps_other_files(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    labels = ["<b>x</b>", "=1+1", "it's_a"]
    (tmp_path / "m.json").write_text(json.dumps({"labels": labels, "d": [1, 2.5, 4]}))
    code, out, _ = run(capsys, "m.json", "--json")
    assert (code, json.loads(out)["labels"], json.loads(out)["d"]) == (0, labels, ["1", "5/2", "4"])
    assert [path.name for path in tmp_path.iterdir()] == ["m.json"]
    for _ in range(2):
        code, out, _ = run(capsys, "m.json", "--out", "trees")
        assert code == 0 and "at 1: <b>x</b> | =1+1" in out
    trees = tmp_path / "trees"
    assert (trees / "average-linkage.nwk").read_text() == "(('<b>x</b>':1,'=1+1':1):2.25,'it''s_a':3.25);\n"
    merges = np.load(trees / "average-linkage.npy")
    assert is_valid_linkage(merges) and (merges == linkage([1, 2.5, 4], "average")).all()
    picture = ElementTree.parse(trees / "single-linkage.svg")
    assert set(labels) <= {text.text for text in picture.findall(".//{*}text")}
    (trees / "single-linkage.nwk").write_text("mine")
    code, _, error = run(capsys, "m.json", "--out", "trees")
    assert code == 2 and "not written by verify" in error and (trees / "single-linkage.nwk").read_text() == "mine"


def test_one_point(tmp_path, capsys):
    (tmp_path / "m.csv").write_text("0")
    assert run(capsys, tmp_path / "m.csv", "--out", tmp_path)[0] == 0
    assert (tmp_path / "single-linkage.nwk").read_text() == "0;\n"
