"""Zeros, similarities, lists of distances, workbooks and other programs' formats."""

import gzip
import io
import json
import re
from itertools import combinations, product

import numpy as np
import pytest
from openpyxl import Workbook

from verify import Dissimilarity, UsageError, audit
from verify.cli import main
from verify.files.matrices import parse_matrix

D = ["0.1", "0.4", "0.5", "0.3", "0.6", "0.2"]
IDENTITIES = "3\ng1\ng2\t99.900000\ng3\t80.000000\t80.500000\n"
TWINS = "snps\ts1\ts2\ts3\ns1\t0\t0\t7\ns2\t0\t0\t7\ns3\t7\t7\t0\n"


def parse(content, **options):
    return parse_matrix(content if isinstance(content, bytes) else content.encode(), "m", **options)


def workbook(*sheets):
    book, stream = Workbook(), io.BytesIO()
    for sheet, rows in ((book.create_sheet(), rows) for rows in sheets):
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Runs a command beside the file `m`."""

    def run(content, *arguments):
        (tmp_path / "m").write_text(content)
        monkeypatch.chdir(tmp_path)
        with pytest.raises(SystemExit) as end:
            main(list(arguments))
        return end.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "content, labels, entries",
    [
        (TWINS, ["s1", "s2", "s3"], [0, 7, 7]),
        ("0,0,1\n0,0,1\n1,1,0", "012", [0, 1, 1]),
        ("0 1 1\n1 0 1\n1 1 0", "012", [1, 1, 1]),
        ("0\n0,0\n7,7,7", "0123", [0, 0, 7, 0, 7, 7]),
        ("0\n7 7", "012", [0, 7, 7]),
        ("a\nb,0\nc,7,7", "abc", [0, 7, 7]),
        ("a,7,7\nb,0\nc", "abc", [7, 7, 0]),
        ("3\na\nb 0\nc 7 7", "abc", [0, 7, 7]),
        ("3\n101 0\n104 0 0\n107 7 7 0", ["101", "104", "107"], [0, 7, 7]),
        ("8\n3 7\n5 4 6", "0123", [8, 3, 5, 7, 4, 6]),
        ("\n".join(D), "0123", D),
        (" ".join(D), "0123", D),
        ("0,0,2,12\n1,2,0,10\n2,12,10,0", "012", [2, 12, 10]),
        ("2\na - 8\nb 8 -", "ab", [8]),
        ("3\n4\n5", "012", [3, 4, 5]),
        ("  1 2\n2 0\n3 0 0", "123", [0, 0, 0]),
        ("1\n2 1", "012", [1, 2, 1]),
        (",1,6,3\n,,5,2\n,,,3", "0123", [1, 6, 3, 5, 2, 3]),
        ("  a b\nb 0\nc 0 0", "abc", [0, 0, 0]),
        (",0\n0,0\n1,7\n2,7", "012", [0, 7, 7]),
        ("0   0.1\n1   0.4\n2   0.3\nName: d, dtype: float64", "012", ["0.1", "0.4", "0.3"]),
        (",id,a,b\n0,a,0,5\n1,b,5,0", "ab", [5]),
        ("index,id,7,9\n0,7,0,5\n1,9,5,0", "79", [5]),
        ("    1   2   3\n2 0.1\n3 0.4 0.3\n4 0.5 0.6 0.2", "1234", D),
        ("a\ta\t0\t0\t9/9\na\tb\t0.01\t0\t6/9\nb\ta\t0.01\t0\t6/9", "ab", ["0.01"]),
        ("E. coli\tB. sub\t1,5", ["E. coli", "B. sub"], ["1.5"]),
        ("1.5e-8\n1,0\n2,3,2.1e-8", "012", [1, 2, 3]),
        ("\té\tb\r\né\t0\t1\r\nb\t1\t0".encode("utf-16"), "éb", [1]),
        (",é,Š\né,0,1\nŠ,1,0".encode("cp1252"), "éŠ", [1]),
        (workbook([["Title"], [], [None, "a", "b"], ["a", 0, 1.234], ["b", 1.234, 0]]), "ab", ["1.234"]),
        (workbook([["a", "b", 1], ["a", "c", 2], ["b", "c", 3]]), "abc", [1, 2, 3]),
    ],
    ids=lambda value: repr(value[:4] if isinstance(value, bytes) else value[:30]),
)
def test_ordinary_files(content, labels, entries):
    matrix = parse(content)
    assert (matrix.labels, matrix.dissimilarity()) == (list(labels), Dissimilarity(entries))


@pytest.mark.parametrize("names", ["abcd", "0123", "1234"])
@pytest.mark.parametrize("delimiter", ",;\t ")
def test_pairs_in_any_order(names, delimiter):
    d, upper = Dissimilarity(D), list(combinations(range(4), 2))
    orders = [upper, sorted((y, x) for x, y in upper), list(product(range(4), repeat=2))]
    for pairs, header in product(orders, [[], [["from", "to", "d"]], [["level_0", "level_1", "0"]]]):
        rows = header + [[names[x], names[y], str(d[x, y])] for x, y in pairs]
        matrix = parse("\n".join(map(delimiter.join, rows)))
        assert (matrix.labels, matrix.dissimilarity()) == (list(names), d)


@pytest.mark.parametrize(
    "content, advice, options, entries",
    [
        (IDENTITIES, "--similarity 100", {"similarity": 100}, ["0.1", 20, "19.5"]),
        (IDENTITIES, "--distances", {"distances": True}, ["99.9", 80, "80.5"]),
        ("a b 99\na c 80\nb c 81", "--similarity 100", {"similarity": 100}, [1, 20, 19]),
        ("1,.5,-.2\n.5,1,1\n-.2,1,1", "--similarity 1 ", {"similarity": 1}, ["0.5", "1.2", 0]),
        ("100,40\n40,100", "--similarity 100", {"distances": True}, [40]),
        ("100\n50,100\n40,30,100", "--similarity 100", {"similarity": "100"}, [50, 60, 70]),
        ("1\n1,1\n.5,.5,1", "--similarity 1 ", {"similarity": 1}, [0, "0.5", "0.5"]),
        ("x,y,identity\na,b,0.9", "--similarity 1 ", {"similarity": 1}, ["0.1"]),
        ("0\n1,0\n1,3,5", "--distances", {"distances": True}, [0, 1, 1, 0, 3, 5]),
        ("a,0,0,0\nb,99,0,0\nc,80,81,0", "--similarity 100", {"similarity": 100}, [1, 20, 19]),
        ("a,0,99,80\nb,0,0,81\nc,0,0,0", "--distances", {"distances": True}, [99, 80, 81]),
        ("0\n1,7", "--layout row-labels", {"layout": "row-labels"}, [7]),
        ("2\n1 3\n4 5 6", "--layout matrix", {"layout": "matrix"}, [2, 1, 4, 3, 5, 6]),
        ("i j d\n1 2 0.5", "--layout pairs", {"layout": "pairs"}, ["0.5"]),
        ("i j d\n1 2 99", "--layout condensed", {"layout": "condensed"}, [1, 2, 99]),
        ("101\n205,1\n33,2,3", "--layout row-labels", {"layout": "row-labels"}, [1, 2, 3]),
        ("101\n205,1\n33,2,3", "--layout matrix", {"layout": "matrix"}, [101, 205, 33, 1, 2, 3]),
        ("101,1,2\n205,3\n33", "--layout row-labels", {"layout": "row-labels"}, [1, 2, 3]),
        ("101,205,33\n,1,2\n,,3", "--layout column-labels", {"layout": "column-labels"}, [1, 2, 3]),
        (",1,2\n1,,3\n2,3,", "--layout column-labels", {"layout": "column-labels"}, [3]),
        ("x,y,p,q\na,b,1,2\nb,a,1,2", "--column", {"column": 4}, [2]),
        ("0,0\n1,0\n2,7.5", "--layout condensed", {"layout": "condensed"}, [0, 0, "7.5"]),
        ("1,5\n2,5\n3,5", "--layout condensed", {"layout": "condensed"}, [5, 5, 5]),
        ("1 2 8 0\n1 3 5 0\n2 3 3 0", "--layout pairs", {"layout": "pairs"}, [8, 5, 3]),
    ],
)
def test_a_refusal_names_the_option_that_settles_it(content, advice, options, entries):
    with pytest.raises(UsageError, match=advice):
        parse(content)
    assert parse(content, **options).dissimilarity() == Dissimilarity(entries)


@pytest.mark.parametrize(
    "content, options, message",
    [
        ("a b 1\na c 2", {}, "('b' to 'c'): the distance is missing"),
        ("a,d,NA\na,b,1\na,c,2\nb,c,3", {}, "('a' to 'd'): the distance is missing"),
        ("a,d,oops\na,b,1\na,c,2\nb,c,3", {}, "line 1: a pair has no distance"),
        ("a b 0\nb a 2\na c 1\nb c 1", {}, "('a' to 'b'): not symmetric: 0 here, but 2 at line 2"),
        ("a b 1\na b 2\na c 1\nb c 1", {}, "('a' to 'b'): 1 here, but 2 at line 2"),
        ("NA\n0.1\n0.2\n0.3", {}, "4 entries are not one for each pair"),
        ("a,b,c\n0,1,2", {}, "3 labels for 1 points"),
        ("0\n3 0\n13 0\n7 10 3 0", {}, "line 3, column 3: the row ends early"),
        ("0\n1,5\n2,5,10", {}, "may be labels"),
        ("0,2,17\n1,19\n2", {}, "may be labels"),
        (",0\n0,\n1,\n2,", {}, "entry 1: the distance is missing"),
        ("a,0,1,2\nb,9,3\nc,0\nSource: us", {}, "the diagonal holds 9"),
        ("a,b,#N/A!,0\na,c,2,0\nb,c,3,0", {}, "'#N/A!' is not a number"),
        ("0.001,1\n1,0", {}, "the diagonal holds 0.001"),
        ("#NEXUS\n0 1\n1 0", {}, "NEXUS"),
        ("#mega\n0.1\n0.4 0.3", {}, "MEGA"),
        ("NAME: x\nEDGE_WEIGHT_SECTION\n0 1\n1 0", {}, "TSPLIB"),
        ("    1\n2 0.1\n", {}, "R's print"),
        (gzip.compress(b"0,1\n1,0"), {}, "gzip"),
        (b"PK\x03\x04", {}, "no sound .xlsx"),
        (workbook([[0]], [[0]]), {}, "2 sheets"),
        (IDENTITIES, {"similarity": 1}, "the similarity 99.900000 is above 1"),
        (TWINS, {"similarity": 100}, "the diagonal holds 0, not 100"),
        (TWINS, {"similarity": "x"}, "must be a positive number"),
        (TWINS, {"similarity": 1, "distances": True}, "not both"),
        (TWINS, {"layout": "wide"}, "no layout"),
        (TWINS, {"column": 3}, "--column is for a list of pairs"),
        ("[[0, 1], [1, 0]]", {"column": 3}, "--column is for a list of pairs"),
        ("100,75\n75,99.8", {"similarity": 100}, "holds 99.8, not 100: each point must have exactly that"),
        ("100\n75,99.8\n25,60,100", {"similarity": 100}, "holds 99.8, not 100: each point must have exactly that"),
        ("0\n" + "\n".join(D), {}, "7 entries are not one for each pair"),
        ("x,y,n,distance\nA,B,12,\nA,C,30,6\nB,C,14,7", {"column": 4}, "missing"),
        ("a b 1", {"column": 9}, "no column 9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_are_named(content, options, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        parse(content, **options)


def test_distances_from_correlations():
    series = np.random.default_rng(0).random((20, 30))
    series[1] = 3 * series[0]
    square = np.sqrt(2 * (1 - np.corrcoef(series)))
    assert square.diagonal().any()
    assert parse(json.dumps(square.tolist())).floats.tolist() == square[np.triu_indices(20, 1)].tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [4, 60])
@pytest.mark.parametrize("step", [0, 1 / 1024])
def test_inspect_merges_identical_samples_at_zero(verify, size, step):
    rows = [[step * (x // 2 != y // 2) for y in range(size)] for x in range(size)]
    code, out, _ = verify(json.dumps(rows), "inspect", "m", "--json", "--out", "trees")
    found = json.loads(out)
    assert (code, found["metric"]["status"], found["ultrametric"]["status"]) == (0, "pseudo", "pseudo")
    assert found["zeros"]["pairs"][0] == [0, 1]
    assert all(float(method["merges"][0][2]) == 0 for method in found["methods"])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [4, 60])
def test_a_zero_hides_no_failing_triangle(verify, size):
    rows = np.full((size, size), 1.234567) * (1 - np.eye(size))
    rows[0, 1] = rows[1, 0] = rows[1, 2] = rows[2, 1] = 0
    _, out, _ = verify(json.dumps(rows.tolist()), "inspect", "m")
    assert "Metric: no" in out and "At distance 0: (0, 1), (1, 2)" in out


def test_every_command_takes_zeros_and_the_options(verify):
    assert verify(TWINS, "gh", "m", "m")[1].startswith("GH = 0")
    assert verify(IDENTITIES, "gh", "m", "m", "--distances")[0] == 0
    assert "at 0.1: g1 | g2" in verify(IDENTITIES, "inspect", "m", "--similarity", "100")[1]
    command = ["audit", "numpy:sum", "--kind", "flat", "--data", "m", "--similarity", "1"]
    assert "is above 1" in verify(IDENTITIES, *command)[2]


def test_an_audit_leaves_out_a_twin_and_says_so():
    result = audit(lambda d: [0] * len(d), "flat", axioms=["scale-invariance"], data=parse(TWINS))
    assert any(note.endswith("left out: s2.") for note in result.notes)


@pytest.mark.parametrize(
    ("text", "options", "entries"),
    [
        ("from,to,minutes,distance,toll\nA,B,12,5,\nA,C,30,6,yes\nB,C,14,7,\n", {"column": 4}, "5 6 7"),
        ("x,y,snps,distance\n# note\na,b,1,5\na,c,2,6\nb,c,3,7\n", {"column": 4}, "5 6 7"),
        ("x,y,jc_distance,distance_se\na,b,5,1\na,c,6,2\nb,c,7,3\n", {"column": 3}, "5 6 7"),
        ("x,y,distance,note\na,b,5,\na,c,6,\nb,c,7,\n", {"column": 3}, "5 6 7"),
        ("# x y n distance\na b 1 5\na c 2 6\nb c 3 7\n", {"column": 4}, "5 6 7"),
        ("3\n1 100\n2 75 100\n3 25 60 100\n", {"similarity": 100}, "25 75 40"),
        ("1\n2 1\n3 2 1\n", {"distances": True, "layout": "matrix"}, "1 2 3 1 2 1"),
    ],
)
def test_headings_and_counts_are_matched_to_their_columns(text, options, entries):
    assert parse_matrix(text.encode(), "file", **options).texts == entries.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y,n,distance\nA,B,12,\nA,C,30,6\nB,C,14,7\n", "--column"),
        ("x,y,identity,note\na,b,.9,\na,c,.2,hi\nb,c,.3,\n", "--column"),
        ("x,y,identity\n# note\na,b,.9\na,c,.2\nb,c,.3\n", "--similarity"),
        ("x,y,fastANI\na,b,.9\na,c,.2\nb,c,.3\n", "--similarity"),
        ("identity\n0.99\n0.80\n0.81\n", "--similarity"),
        ("s t time distance (km)\na b 5 .1\na c 6 .2\nb c 7 .3\n", "--column"),
        ("x,y,pvalue,distance\na,b,.1,5,note\na,c,.2,6\nb,c,.3,7\n", "--column"),
        ("1\n2\t0.1\n3\t0.4\t0.3\n", "may be labels"),
        ("3\n1 100\n2 75 100\n3 25 60 100\n", "--similarity"),
        ("100\n75,99.8\n25,60,100\n", "--similarity"),
        ("d\n1,5\n2,5\n3,25\n", "decimal commas"),
    ],
)
def test_a_file_that_could_be_another_matrix_is_refused(text, cause):
    with pytest.raises(UsageError, match=cause):
        parse_matrix(text.encode(), "file")


def test_a_formula_without_a_saved_value_is_not_a_blank():
    book, saved = Workbook(), io.BytesIO()
    for row in ([0], [1, 0], [2, 3, 0], ["=1", "=2", "=3", "=0"]):
        book.active.append(row)
    book.save(saved)
    with pytest.raises(UsageError, match="no saved value"):
        parse_matrix(saved.getvalue(), "file")
