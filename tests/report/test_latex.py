"""`verify show ID --latex`"""

import shutil
import subprocess
import sys

import pytest

from verify import Verdict
from verify.report.latex import MATHS, PROSE, latex, verdict_latex

AWKWARD = "".join([*map(chr, range(0x250)), *MATHS, *PROSE]) + r" \input{x} ^^5c 中 x²′ Bₙ* a٣ ≤π ₁"


def show(*arguments):
    command = [sys.executable, "-m", "verify", "show", *arguments, "--latex"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("u*(d) ≤ Ψ⁻¹", r"u{*}(d) $\le$ $\Psi{}{}^{-}{}{}^{1}$"),
        (r"50% of \input{my_file}", r"50\% of \textbackslash{}input\{my\_file\}"),
        ("Mémoli 中 one--two", r"M\'{e}moli {[}U+4E2D{]} one-{}-two"),
    ],
)
def test_translation(text, expected):
    assert latex(text) == expected


def test_the_reading_is_set_as_mathematics_and_the_statement_is_not():
    body = verdict_latex(Verdict("a", statement="f(d) = x", reading="For all d in metrics:\n  my_f(d)² ≤ 2^n."))
    assert "Statement & f(d) = x" in body
    assert r"For all $d$ in metrics:\newline \hspace*{1em}my\_f$(d){}^{2} \le 2{}^{n}$." in body


def test_the_command_prints_the_verdict_with_its_scope_and_witness():
    done = show("complete-linkage--permutation-invariance")
    assert done.returncode == 0 and done.stdout.isascii()
    assert "counterexample (on 3 points" in done.stdout and r"\begin{array}{ccc}" in done.stdout


def test_latex_goes_without_json():
    done = show("any", "--json")
    assert done.returncode == 2 and "--latex" in done.stderr


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_any_text_compiles_without_packages(tmp_path):
    story = [
        {"type": "input", "name": AWKWARD, "kind": "dissimilarity", "value": ["1", "1/2", "2"], "text": ""},
        {"type": "method", "name": "[*"},
        {"type": "failure", "reasons": [], "more": 0, "traced": True},
    ]
    body = verdict_latex(
        Verdict(AWKWARD, status="counterexample", statement=AWKWARD, reading=AWKWARD, notes=[AWKWARD], story=story)
    )
    (tmp_path / "paper.tex").write_text(rf"\documentclass{{article}}\begin{{document}}{body}\end{{document}}", "ascii")
    done = subprocess.run(["pdflatex", "-interaction=batchmode", "-no-shell-escape", "paper"], cwd=tmp_path)
    log = (tmp_path / "paper.log").read_text("latin-1")
    assert done.returncode == 0 and "Missing character" not in log, log
