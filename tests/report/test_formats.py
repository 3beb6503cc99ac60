"""Files of format 1 stay readable. Those in format-1/ were written by version 0.1.0: never write them anew."""

import json
import shutil
from pathlib import Path

import pytest

from verify.cli import main
from verify.report.document import FORMAT, read_report
from verify.report.index import index_html

KEPT = Path(__file__).parents[1] / "format-1"
COUNTEREXAMPLES = {
    "metrics-are-a-sublattice": 3,
    "kleinberg-impossibility-with-zeros": 2,  # this witness and the next are methods
    "characterization-without-first-condition": 2,
}
PROOF = "ultrametrics-are-metrics"
WRITTEN_PROOF = "order-consistency-implies-scale-invariance"


@pytest.fixture
def verify(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return command


def newer(source, target):
    target.write_text(json.dumps(json.loads(source.read_text()) | {"format": FORMAT + 1}))
    return f"has format {FORMAT + 1}, which is newer than this program's {FORMAT}"


def test_a_report_opens():
    statuses = {claim["id"]: claim["status"] for claim in read_report(KEPT / "report.json")["claims"]}
    assert statuses == dict.fromkeys(COUNTEREXAMPLES, "counterexample") | {PROOF: "proved"}


def test_a_report_is_shown():
    page = index_html(KEPT, {})
    assert all(name in page for name in (*COUNTEREXAMPLES, PROOF))


def test_a_run_replaces_an_old_report_and_says_where_to_look(verify):
    shutil.copytree(KEPT, "old")
    code, out, _ = verify("run", "lattice-bounds-as-printed", "--jobs", 1, "--out", "old")
    assert code == 0 and out.endswith("Report: old/report.md\nIn a browser: old/index.html\n")
    assert [path.stem for path in Path("old/certificates").iterdir()] == ["lattice-bounds-as-printed"]


@pytest.mark.parametrize(("name", "points"), COUNTEREXAMPLES.items())
def test_a_counterexample_replays(verify, name, points):
    code, out, _ = verify("replay", KEPT / "certificates" / f"{name}.json")
    assert (code, out.splitlines()[0]) == (0, f"{name}: the certificate stands: counterexample on {points} points")


@pytest.mark.parametrize("name", [PROOF, WRITTEN_PROOF])
def test_a_proof_replays(verify, name):
    """The kernel has been rewritten since, so z3 is asked about each of the old obligations."""
    path = KEPT / "certificates" / f"{name}.json"
    code, out, _ = verify("replay", path)
    assert (code, out.splitlines()[0]) == (0, f"{name}: the certificate stands: proved")
    assert f"{len(json.loads(path.read_text())['obligations'])} no part of today's proof, but confirmed again" in out


def first_script(change):
    return lambda certificate: (first := certificate["obligations"][0]).update(smtlib=change(first["smtlib"]))


DAMAGE = {
    "no assertions": (first_script(lambda text: text.partition("(assert")[0]), "should be unsat, and is sat"),
    "half a script": (first_script(lambda text: text[:-5]), "no script of a proof"),
    "another command": (first_script(lambda text: text + "( get-model)"), "no script of a proof"),
    "a file to write": (first_script(lambda text: text + '(set-option :regular-output-channel "x")'), "no script"),
    "no last obligation": (lambda c: c["obligations"].pop(), "do not end as a proof does"),
    "no obligations": (lambda c: c.update(obligations=[]), "not a list of scripts"),
    "a number for a script": (first_script(len), "not a list of scripts"),
    "a false claim": (lambda c: c.update(id="metrics-are-a-sublattice"), "does not prove the claim"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_proof_does_not_stand(verify, damage):
    certificate, (change, reason) = json.loads((KEPT / "certificates" / f"{PROOF}.json").read_text()), DAMAGE[damage]
    change(certificate)
    Path("old.json").write_text(json.dumps(certificate))
    code, out, err = verify("replay", "old.json")
    assert (code, err, [path.name for path in Path().iterdir()]) == (1, "", ["old.json"])
    assert reason in out.splitlines()[0]


@pytest.mark.parametrize("name", [*COUNTEREXAMPLES, PROOF])
def test_a_newer_certificate_is_refused_in_one_line(verify, name):
    message = newer(KEPT / "certificates" / f"{name}.json", Path("new.json"))
    assert verify("replay", "new.json") == (2, "", f"verify: new.json {message}\n")


def test_a_newer_report_is_not_replaced(verify):
    report = Path("report.json")
    message, before = newer(KEPT / "report.json", report), report.read_text()
    code, out, err = verify("run", "lattice-bounds-as-printed", "--out", ".")
    assert (code, out, report.read_text()) == (2, "", before)
    assert message in err and err.count("\n") == 1


def test_the_changelog_has_this_version(verify):
    code, out, _ = verify("--version")
    assert code == 0 and f"## {out.split()[1]}\n" in (KEPT.parents[1] / "CHANGELOG.md").read_text()
