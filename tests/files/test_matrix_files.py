"""Matrix files, as people and programs save them."""

import io
import json
import re
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import pairwise_distances

from verify import Dissimilarity, UsageError, read_matrix
from verify.files import matrices
from verify.files.matrices import parse_matrix

SQUARE = [["0", "1.5", "2", "3"], ["1.5", "0", "4", "0.1"], ["2", "4", "0", "6.25"], ["3", "0.1", "6.25", "0"]]
D = Dissimilarity(["3/2", 2, 3, 4, "1/10", "25/4"])
NAMES = ["ant", "bee", "cat", "dog"]
SHAPES = {
    "square": lambda x, row: row,
    "dashes": lambda x, row: [*row[:x], "-", *row[x + 1 :]],
    "lower": lambda x, row: row[: x + 1],
    "strictly lower": lambda x, row: row[:x],
    "padded lower": lambda x, row: row[:x] + [""] * (4 - x),
    "lower and zeros": lambda x, row: row[:x] + ["0"] * (4 - x),
    "upper": lambda x, row: row[x:],
    "strictly upper": lambda x, row: row[x + 1 :],
    "padded upper": lambda x, row: [""] * x + row[x:],
    "padded strictly upper": lambda x, row: [""] * (x + 1) + row[x + 1 :],
}


def parse(content):
    return parse_matrix(content if isinstance(content, bytes) else content.encode(), "m")


def npy(array, **options):
    stream = io.BytesIO()
    np.save(stream, array, **options)
    return stream.getvalue()


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("delimiter", ",;\t ")
def test_every_layout_gives_the_same_matrix(shape, delimiter):
    for header, side, title in product([False, True], repeat=3):
        rows = [[NAMES[x]] * side + SHAPES[shape](x, row) for x, row in enumerate(SQUARE)]
        text = "\r\n".join(map(delimiter.join, [[""] * side + NAMES] * header + rows))
        text = "\ufeff" + "Distances in km\r\n\r\n" * title + (text.replace(".", ",") if delimiter == ";" else text)
        matrix = parse(text)
        assert (matrix.dissimilarity(), matrix.labels) == (D, NAMES if header or side else list("0123")), text


@pytest.mark.parametrize(
    "content, labels, entries",
    [
        (",0,1,2\n0,0,1,2\n1,1,0,3\n2,2,3,0", "012", [1, 2, 3]),
        ("id,7,5,9\n7,0,1,2\n5,1,0,3\n9,2,3,0", "759", [1, 2, 3]),
        ("0,1,2\n0,1,2\n1,0,3\n2,3,0", "012", [1, 2, 3]),
        (",a,b,c\n0,0,1,2\n1,1,0,3\n2,2,3,0", "abc", [1, 2, 3]),
        (",0,1,2\na,0,1,2\nb,1,0,3\nc,2,3,0", "abc", [1, 2, 3]),
        ('"a" "b" "c"\n"a" 0 1 2\n"b" 1 0 3\n"c" 2 3 0', "abc", [1, 2, 3]),
        ("  a b\nb 1\nc 2 3", "abc", [1, 2, 3]),
        (",b,c\na,1,2\nb,,3", "abc", [1, 2, 3]),
        ("# a,b,c\n0,1,2\n1,0,3\n2,3,0", "abc", [1, 2, 3]),
        ("Table 1\n0 1 2\n1 0 3\n2 3 0\nSource: us", "012", [1, 2, 3]),
        ("c,a,,b,name,note\n2,0,,1,a,ok\n3,1,,0,b,\n0,2,,3,c,ok", "abc", [1, 2, 3]),
        ("| |a|b|\n|---|---|---|\n|a|0|1/3|\n|b|1/3|0|", "ab", ["1/3"]),
        ("\tS 1\tS 2\nS 1\t0\t5\nS 2\t5\t0", ["S 1", "S 2"], [5]),
        (',"x, y",=1+1\n"x, y",0,5\n=1+1,5,0', ["x, y", "=1+1"], [5]),
        ("0;1.234,5\n1.234,5;0", "01", ["1234.5"]),
        ("0;1,234\n1,234;0", "01", ["1.234"]),
        ('0,"1,234.5"\n"1,234.5",0', "01", ["1234.5"]),
        ("1\n2,3", "012", [1, 2, 3]),
        ("2\n1 3", "012", [2, 1, 3]),
        ("0", "0", []),
        (",a,b,Total\na,0,1,2\nb,1,0,3\nTotal,2,3,0", ["a", "b", "Total"], [1, 2, 3]),
        (",a,\xe9\na,0,1\ne\u0301,1,0", ["a", "e\u0301"], [1]),
        ("3\na\nb 1\nc 2\n  3", "abc", [1, 2, 3]),
        ("3\n1 0 1 2\n2 1 0 3\n3 2 3 0", "123", [1, 2, 3]),
        ("3\na 1 2\nb 3\nc", "abc", [1, 2, 3]),
        ("2\nsample00010.0 0.5\nE. coli 2 0.5 0.0", ["sample0001", "E. coli 2"], ["1/2"]),
        ("[[0, 0.1], [0.1, 0]]", "01", ["1/10"]),
        ('{"labels": ["a", "b", "c"], "d": ["1/3", 2, 1e-3]}', "abc", ["1/3", 2, "1/1000"]),
        ('{"a": {"b": 1, "c": 2}, "b": {"c": 3}}', "abc", [1, 2, 3]),
        (npy(np.array([0.1, 2, 3], np.float32)), "012", ["1/10", 2, 3]),
        (npy(np.array([[0, 2**60 + 1], [2**60 + 1, 0]])), "01", [2**60 + 1]),
    ],
)
def test_ordinary_files(content, labels, entries):
    matrix = parse(content)
    assert (matrix.labels, matrix.dissimilarity()) == (list(labels), Dissimilarity(entries))


@pytest.mark.parametrize(
    "content, message",
    [
        (",a,b\na,0,1\nb,2,0", "line 2, column 3 ('a' to 'b'): not symmetric: 1 here, but 2 at line 3, column 2"),
        ("0,1000000000000\n1000000000001,0", "not symmetric"),
        ("0,1,2\n1,0,\n2,3,0", "line 2, column 3: the distance is missing"),
        (",a,b,c\na\nb,NA\nc,2,3", "line 3, column 2 ('b' to 'a'): the distance is missing"),
        ("0,-1\n-1,0", "line 1, column 2: the distance -1 is negative"),
        ("0,1\n1,2", "line 2, column 2: the diagonal holds 2"),
        (",a,a\na,0,1\na,1,0", "the label 'a' is repeated"),
        (",a,b,c\na,0,1,2\nx,1,0,3\nc,2,3,0", "the header has 'b' where the rows have 'x'"),
        (",a,b,c\nx,0,1,2\nb,1,0,3\nc,2,3,0", "the header has 'a' where the rows have 'x'"),
        ("0,1,2\n1,0,x\n2,3,0", "line 2, column 3: 'x' is not a number"),
        ("0,1/0\n1/0,0", "divides by zero"),
        ('0,"1,234"\n"1,234",0', "1,234 is ambiguous"),
        ("0;1.234\n1.234;0", "1.234 is ambiguous"),
        ("1\n0.5,1\n0.2,0.3,1", "ambiguous: similarities"),
        ("oops,1.5,2\n1.5,0,3\n2,3,0", "line 1 is ambiguous"),
        ("#DIV/0!,1.5,2\n1.5,0,3\n2,3,0", "line 1 is ambiguous"),
        (",1,2\n1,,3\n2,3,", "line 1 is ambiguous"),
        ("1,2\n3,4\n5,6\n7,8", "not coordinates"),
        ("3\na 0 1 2\nb 1 0 3", "announces 3 points"),
        ("3\na 0 1 2\nb 1 0\nc 2 3 0", "line 3: 2 distances follow the name"),
        ("[1, 2]", "not one for each pair"),
        ("[[0, true], [true, 0]]", "'True' is not a number"),
        ("[" * 100_000, "nested too deeply"),
        ("0,1e999999999\n1,0", "outside the limits"),
        (f"0,{'1' * 65}\n1,0", "more than 64 characters"),
        ("2001\na 0", "more than 2,000 points"),
        ("0,1\n" * 3000, "more than 2,000 points"),
        ("", "no distances"),
        *(("0,1\n1,0".encode(encoding), "UTF-16") for encoding in ("utf-16-le", "utf-16-be")),
        ("// exported\n[[0, 1], [1, 0]]", "line 1, column 1: not JSON"),
        ("```json\n[[0, 1], [1, 0]]\n```", "line 1, column 1: not JSON"),
        ("0,1,2\n1,0,3\n2,3,0\n3,4,5", "remove a row of totals"),
        ("0,1,2,3\n1,0,3,4\n2,3,0,5", "does the last column hold totals?"),
        ("a\nb,1\nwords\nc,4,2\nd,7,3,5", "Skipped as titles or notes: line 1, 2, 3"),
        (npy(np.array([{}], object), allow_pickle=True), "not a pickle"),
        *((npy(np.ones(shape)), "not coordinates") for shape in [(5, 2), (1, 10), (10, 1)]),
        (npy(np.ones(3))[:-4], "not a sound .npy"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_faults_are_named(content, message):
    with pytest.raises(UsageError, match=f"^m: .*{re.escape(message)}"):
        parse(content)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_damaged_cell_never_gives_another_matrix(shape):
    for header, side, x, y, junk in product([0, 1], [0, 1], range(4), range(4), ["", "NA", "x", "#DIV/0!"]):
        rows = [list(SHAPES[shape](i, row)) for i, row in enumerate(SQUARE)]
        rows[x][y : y + 1] = [junk][: len(rows[x][y:])]
        rows = [[""] * side + NAMES] * header + [[NAMES[i]] * side + row for i, row in enumerate(rows)]
        with suppress(UsageError):
            assert parse("\n".join(map(",".join, rows))).dissimilarity() == D, rows


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("delimiter", ",;\t ")
def test_totals_are_named_and_never_read_as_a_point(shape, delimiter):
    sums = [str(sum(map(float, row))) for row in SQUARE]
    for name, below, beside, corner in product(["Total", "Grand total", "SUM"], [0, 1], [0, 1], [[], ["33.7"]]):
        rows = [[NAMES[x], *SHAPES[shape](x, row)] for x, row in enumerate(SQUARE)]
        rows = [row + ([""] * (5 - len(row)) + [sums[x]]) * beside for x, row in enumerate(rows)]
        label = f'"{name}"'
        rows = [["", *NAMES] + [label] * beside, *rows] + [[label, *sums, *corner * beside]] * below
        if below or beside:
            with pytest.raises(UsageError, match=f"'{name}' looks like a {'row' if below else 'column'} of totals"):
                parse("\n".join(map(delimiter.join, rows)))


def test_totals_of_any_name_are_not_read_as_a_point():
    text = ",a,b,c,Razem\na,0,1,2,3\nb,1,0,3,4\nc,2,3,0,5\nRazem,3,4,5,"
    with pytest.raises(UsageError, match="looks like totals"):
        parse(text)
    assert len(parse(text + "0").labels) == 4


def test_files_that_cannot_be_read(tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="cannot read"):
        read_matrix(tmp_path / "none.csv")
    monkeypatch.setattr(matrices, "MOST_BYTES", 5)
    (tmp_path / "m.csv").write_text("0,1\n1,0")
    with pytest.raises(UsageError, match="5 bytes, which is the limit"):
        read_matrix(tmp_path / "m.csv")


def test_last_bit_asymmetry_takes_the_upper_triangle():
    square = pairwise_distances(np.random.default_rng(0).random((30, 5)))
    square[1, 0] = np.nextafter(square[0, 1], 9)
    upper = tuple(Fraction(str(square[pair])) for pair in combinations(range(30), 2))
    for content in (npy(square), json.dumps(square.tolist()), "\n".join(",".join(map(str, row)) for row in square)):
        matrix = parse(content)
        assert matrix.dissimilarity().entries == upper and "rounding" in matrix.notes[0]


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.lists(st.sampled_from([*'0123ab,,,;\t  \n\n\n"-#[]', "1.5", "0,1\n1,0", ",a,b\n"]), max_size=16))
def test_any_text_is_read_or_refused(pieces):
    try:
        matrix = parse("".join(pieces))
    except UsageError as error:
        assert "\n" not in str(error)
    else:
        d = matrix.dissimilarity()
        assert len(d.points) == len(matrix.labels) and all(entry >= 0 for entry in d.entries)


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if "upper" in shape])
@pytest.mark.parametrize("delimiter", ",;\t ")
def test_an_upper_triangle_that_lost_its_last_column_is_refused(shape, delimiter):
    for top, side, stub in product([0, 3, 4], [0, 1], [[], ["NA"]]):
        if not (top == 4 or side or stub):
            continue  # nothing is left of the last point
        kept = (SHAPES[shape](x, row) for x, row in enumerate(SQUARE))
        rows = [[NAMES[x]] * side + row[:-1] + stub * any(row) for x, row in enumerate(kept)]
        text = "\n".join(map(delimiter.join, [[""] * side + NAMES[:top]] * bool(top) + rows))
        with pytest.raises(UsageError):
            pytest.fail(f"{text!r} was read as {parse(text)}")


@pytest.mark.parametrize(
    "content",
    [
        "[[1, 2, null], [3, null], [null]]",
        "0,1,2,nan\n1,0,3,nan\n2,3,0,nan\nnan,nan,nan,nan",
        ",a,b,c\na,0,1,2,NA\nb,1,0,3,NA\nc,2,3,0,NA\nd,NA,NA,NA,NA",
        "a,0\nb,1,0\nc,2,3,0\nd,NA,NA,NA,NA",
    ],
)
def test_a_last_point_without_distances_is_not_dropped(content):
    with pytest.raises(UsageError, match="missing"):
        parse(content)


@pytest.mark.parametrize("note", ["Source: us", "# ours", "\nOurs", "All in km"])
def test_a_note_below_an_upper_triangle_is_skipped(note):
    matrix = parse(f"a,0,1,2\nb,,0,3\nc,,,0\n{note}")
    assert matrix.dissimilarity() == Dissimilarity([1, 2, 3]) and "Skipped" in matrix.notes[0]
