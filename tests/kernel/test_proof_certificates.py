"""A second opinion on every obligation, and proofs and dropped hypotheses as the command reports them."""

import json
import re
import subprocess
import sys
from functools import cache

import cvc5
import pytest
import sympy

from verify.claims.verdict import Verdict
from verify.kernel.abstract import NotProved
from verify.logic import negate
from verify.logic.graph import Graph, fold
from verify.logic.terms import Sign
from verify.proving.proof import prove
from verify.report.certificate import smtlib_of
from verify.running.catalogue import catalogue

CVC5_WORK = 60_000  # its own units, for one obligation
WRITTEN = [claim.id for claim in catalogue() if claim.written.proof]


def cvc5_says(text):
    """The stated status of each script in an exported file, and cvc5's answer."""
    results = []
    for script in text.split("(reset)\n"):
        # Told the status, cvc5 would abort the process where it disagrees.
        status = re.search(r"\(set-info :status (\w+)\)", script)
        solver = cvc5.Solver(cvc5.TermManager())
        solver.setOption("full-saturate-quant", "true")
        solver.setOption("rlimit-per", str(CVC5_WORK))
        parser = cvc5.InputParser(solver)
        parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, script.replace(status[0], ""), "obligation")
        printed = ""
        while not (command := parser.nextCommand()).isNull():
            printed += command.invoke(solver, parser.getSymbolManager())
        (answer,) = re.findall(r"^(sat|unsat|unknown)\b", printed, re.MULTILINE)
        assert "error" not in printed
        results.append((status[1], answer))
    return results


SYMPY = {
    "add": sympy.Add,
    "sub": lambda a, b: a - b,
    "mul": sympy.Mul,
    "div": lambda a, b: a / b,
    "eq": lambda a, b: sympy.Eq(sympy.cancel(a - b), 0),
    "and": sympy.And,
    "not": sympy.Not,
}


def sympy_refutes(assertions):
    """Whether the assertions deny identities between rational functions."""

    def meaning(term, args):
        if term.op == "input":
            return sympy.Symbol(args[0], **{"positive" if term.sign == Sign.POSITIVE else "real": True})
        return SYMPY[term.op](*args)

    return sympy.And(*fold(assertions, meaning, constant=sympy.sympify)) is sympy.false


@cache
def proved_claims():
    found = {}
    for claim in catalogue():
        try:
            found[claim.id] = [each for statement in claim.statements for each in prove(statement).obligations]
        except NotProved:
            continue
    return found


def test_the_kernel_proves_every_written_proof_and_nothing_that_should_fail():
    assert set(WRITTEN) < set(proved_claims())
    assert {claim.expected for claim in catalogue() if claim.id in proved_claims()} == {"holds"}


def test_cvc5_or_sympy_confirms_every_obligation():
    left_to_sympy = set()
    for name, obligations in proved_claims().items():
        stored = [{"name": each.name, "answer": each.answer, "smtlib": each.smtlib} for each in obligations]
        answers = cvc5_says(smtlib_of(Verdict(id=name, obligations=stored)))
        for obligation, (stated, answer) in zip(obligations, answers, strict=True):
            assert stated == obligation.answer
            assert answer in (stated, "unknown"), (name, obligation.name)
            if answer == "unknown":
                assert stated == "unsat" and sympy_refutes(obligation.assertions), (name, obligation.name)
                left_to_sympy.add(obligation.name)
    assert left_to_sympy <= {"scaling moves each level up to the next"}


def test_the_second_opinions_can_disagree():
    graph = Graph()
    a, b = (graph.unknown(name, sign=Sign.POSITIVE) for name in "ab")
    assert sympy_refutes([negate(b / a * a == b)])
    assert not sympy_refutes([negate(b / a * b == a)])
    script = "(set-info :status unsat)\n(set-logic ALL)(declare-const a Real)(assert (> a 0.0))(check-sat)\n"
    assert cvc5_says(script) == [("unsat", "sat")]


def verify(*arguments, cwd):
    command = [sys.executable, "-m", "verify", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)


def run(folder, name, *options):
    """The exit status, the verdict, and the path of the certificate."""
    done = verify("run", name, *options, "--out", "out", "--jobs", 1, "--json", cwd=folder)
    (verdict,) = json.loads(done.stdout)["claims"]
    return done.returncode, verdict, folder / "out" / "certificates" / f"{name}.json"


@pytest.fixture(scope="module")
def antichain(tmp_path_factory):
    return run(tmp_path_factory.mktemp("antichain"), "antichain-theorem")


def test_a_proof_has_a_certificate_that_replays(antichain):
    status, verdict, path = antichain
    assert (status, verdict["status"], verdict["points"], verdict["values"]) == (0, "proved", None, "real")
    certificate = json.loads(path.read_text())
    assert [each["smtlib"] for each in certificate["obligations"]] == [
        each.smtlib for each in proved_claims()["antichain-theorem"]
    ]
    assert path.with_suffix(".smt2").read_text() == smtlib_of(
        Verdict(id="antichain-theorem", obligations=certificate["obligations"])
    )
    done = verify("replay", path, cwd=path.parent)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "antichain-theorem: the certificate stands: proved")


def test_the_report_says_that_each_hypothesis_is_needed(antichain):
    dropped = {entry["name"]: entry["without"]["status"] for entry in antichain[1]["hypotheses"]}
    assert dropped == dict.fromkeys(["scale-invariance", "consistency", "refinement"], "counterexample")


EDITS = {
    "an obligation": lambda c: c["obligations"][-1].update(smtlib="(assert false)\n"),
    "an answer": lambda c: c["obligations"][0].update(answer="sat"),
    "one obligation fewer": lambda c: c["obligations"].pop(),
    "the id of a false claim": lambda c: c.update(id="antichain-theorem-with-zeros"),
    "the id of a true claim": lambda c: c.update(id="kleinberg-impossibility"),
    "without an axiom": lambda c: c.update(without=["consistency"]),
    "without a hypothesis": lambda c: c.update(without=["refinement"]),
    "what it relies on": lambda c: c.update(relies_on=[]),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_certificate_does_not_stand(antichain, edit, tmp_path):
    certificate = json.loads(antichain[2].read_text())
    EDITS[edit](certificate)
    (tmp_path / "edited.json").write_text(json.dumps(certificate))
    done = verify("replay", "edited.json", cwd=tmp_path)
    assert done.returncode == 1 and "does not stand" in done.stdout and not done.stderr


def test_without_a_plain_hypothesis(tmp_path):
    status, verdict, path = run(tmp_path, "subdominant-is-maximal", "--without", "below-d")
    assert (status, verdict["status"], verdict["points"], verdict["without"]) == (1, "counterexample", 2, ["below-d"])
    assert verdict["witness"] == {"d": ["1"], "u": ["2"]}
    assert verify("replay", path, cwd=tmp_path).returncode == 0


def test_without_an_axiom_the_witness_is_a_method(tmp_path):
    status, verdict, path = run(tmp_path, "antichain-theorem", "--without", "scale-invariance")
    assert (status, verdict["status"], verdict["points"]) == (1, "counterexample", 2)
    assert verdict["witness"]["f"] == "r-stop at r = 1"
    assert [(each["name"], each["status"], each["values"]) for each in verdict["premises"]] == [
        ("consistency", "verified", "real")
    ]
    assert verify("replay", path, cwd=tmp_path).returncode == 0


def test_the_third_condition_is_not_needed(tmp_path):
    status, verdict, path = run(tmp_path, "characterization-theorem", "--without", "condition-3")
    assert (status, verdict["status"], verdict["without"]) == (0, "proved", ["condition-3"])
    assert verify("replay", path, cwd=tmp_path).returncode == 0
    shown = verify("run", "characterization-theorem", "--out", "whole", "--jobs", 1, cwd=tmp_path)
    report = (tmp_path / "whole" / "report.md").read_text()
    assert shown.returncode == 0
    assert [name for name in "123" if re.search(rf"condition-{name}.*not needed", report)] == ["3"]


def test_an_unknown_hypothesis_is_bad_usage(tmp_path):
    done = verify("run", "antichain-theorem", "--without", "richness", cwd=tmp_path)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2 and "no hypothesis 'richness'" in line and "scale-invariance" in line
    assert not list(tmp_path.iterdir())
