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
    """Obligations are compared as text, so a kernel that words them anew needs a new format and a migration."""
    code, out, _ = verify("replay", KEPT / "certificates" / f"{name}.json")
    assert (code, out.splitlines()[0]) == (0, f"{name}: the certificate stands: proved")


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
