"""The `verify` command, as a user meets it."""

import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from verify.claims.verdict import Verdict
from verify.cli import main, progress

COMMAND = [sys.executable, "-m", "verify"]
README = (Path(__file__).parents[2] / "README.md").read_text()
MINE = '''
from itertools import permutations
from verify import all_of, assuming, conjecture, forall, maximum, metrics
from neighbour import LIMIT

print("said on loading")

@conjecture
@forall(d=metrics)
def metrics_are_ultrametrics(d):
    """No side is [bold]longer[/bold] than <b>both</b> others."""
    return all_of(d[x, z] <= maximum(d[x, y], d[y, z]) for x, y, z in permutations(d.points, 3))

@conjecture
@forall(d=metrics)
@assuming(impossible=lambda d: sum(d.entries) < 0)
def nothing_admitted(d):
    return True

@conjecture
@forall(d=metrics)
def raises(d):
    if sum(d.entries) == 2:
        raise RuntimeError("[red]two")
    return True

@conjecture
@forall(d=metrics)
def holds(d):
    print("said in a worker")
    return all(entry >= LIMIT for entry in d.entries)
'''
SMALL = ["-n", "3", "--values", "1..2"]


def verify(*arguments, cwd):
    return subprocess.run([*COMMAND, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, timeout=300)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_mine(folder):
    (folder / "mine.py").write_text(MINE)
    (folder / "neighbour.py").write_text("LIMIT = 1\n")
    return folder


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    """A folder in which mine.py has been run, and how that went."""
    folder = write_mine(tmp_path_factory.mktemp("mine"))
    return folder, verify("run", "mine.py", *SMALL, "--json", "--out", "out", cwd=folder)


@pytest.fixture
def here(tmp_path, monkeypatch, capsys):
    """Runs a command that starts no worker, in this process and an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def call(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return call


def test_each_claim_gets_its_verdict_whatever_the_others_do(ran):
    folder, done = ran
    report = json.loads(done.stdout)
    assert done.returncode == 1
    assert report == json.loads((folder / "out/report.json").read_text())
    assert [claim["status"] for claim in report["claims"]] == ["counterexample", "vacuous", "error", "verified"]
    refuted, _, raised, holds = report["claims"]
    assert (refuted["module"], refuted["points"], sorted(refuted["witness"]["d"])) == ("mine", 3, ["1", "1", "2"])
    assert raised["witness"] == {"d": ["2"]}
    assert (holds["points"], holds["values"], holds["expected"]) == (3, ["1", "2"], "holds")
    assert "said on loading" in done.stderr and "said in a worker" in done.stderr


def test_a_second_run_elsewhere_gives_the_same_bytes_and_tells_the_story(ran, tmp_path):
    done = verify("run", ran[0] / "mine.py", *SMALL, "--jobs", "1", cwd=tmp_path)
    files = contents(tmp_path / "reports/partial")
    assert files == contents(ran[0] / "out")
    assert set(files) == {"index.html", "report.json", "report.md", "certificates/metrics-are-ultrametrics.json"}
    assert re.search(r"holds +verified +up to 3 points, values 1\.\.2", done.stdout)
    for text in ("is false: 2 ≤ max(1, 1)", "[bold]longer[/bold]", "[red]two", "3 not as expected"):
        assert text in done.stdout
    assert not re.search("^said", done.stdout, re.M)  # a reading quotes the call of print


def test_the_conjecture_in_the_readme_does_what_the_readme_says(tmp_path):
    (tmp_path / "mine.py").write_text(re.search(r"```python\n(.*?)```", README, re.S)[1])
    done = verify("run", "mine.py", cwd=tmp_path)
    assert done.returncode == 1
    assert re.search(r"```text\n(.*?)```", README, re.S)[1] in done.stdout


def test_show_needs_no_earlier_run_and_writes_nothing(ran, tmp_path):
    done = verify("show", "r_stop_is_scale_invariant", cwd=tmp_path)
    assert done.returncode == 0
    assert "counterexample (on 2 points" in done.stdout and "0 and 1 are together in f(" in done.stdout
    done = verify("show", "nothing-admitted", ran[0] / "mine.py", *SMALL, "--json", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["claims"][0]["status"]) == (1, "vacuous")
    assert not contents(tmp_path)


def test_count(tmp_path):
    assert verify("count", "partitions", "-n", 6, cwd=tmp_path).stdout == "203\n"
    done = verify("count", "metrics", "-n", 4, "--values", "1..4", "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["count"] == 2030


def test_list(here):
    code, out, _ = here("list", "--json")
    claims = {claim["id"]: claim for claim in json.loads(out)["claims"]}
    assert (code, claims["conforming-as-printed"]["expected"]) == (0, "fails")
    assert all(name in here("list")[1] for name in list(claims)[::20])


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["run", "--help"]])
def test_help_and_list_import_nothing_heavy(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in imported
    assert not imported & {"numpy", "sympy", "z3", "networkx", "hypothesis", "scipy", "llvmlite", "loky", "jinja2"}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("run k-stop-is-ritch", "did you mean k-stop-is-rich?"),
        ("show k-stop-is-ritch", "did you mean k-stop-is-rich?"),
        ("show lattice", "verify list lattice"),
        ("run --values 3..1", "bad values"),
        ("run --values 0,1", "positive"),
        ("run --profile slow", "no profile"),
        ("run -n 0", "at least 1"),
        ("run -n many", "'-n'"),
        ("run --jobs 0", "--jobs"),
        ("run --colour", "--colour"),
        ("rum", "rum"),
        ("count partitions", "-n"),
        ("count partitons -n 3", "partitions"),
        ("run broken.py", "broken.py, line 1: syntax error"),
        ("run empty.py", "no claims"),
        ("run noisy.py", "line 1: ValueError: two lines \\x1b[2J"),
        ("run absent.py", "No such file"),
        ("run subdominant-is-an-ultrametric -n 9 --values 1..9 --brute-force", "cases"),
        ("run lattice --out empty.py/reports", "cannot write"),
        ("run lattice --out whole", "never replaces"),
        ("replay absent.json", "No such file"),
        ("replay broken.py", "not JSON"),
        ("replay whole/report.json", "not a certificate"),
        ("replay newer.json", "newer"),
    ],
)
def test_bad_usage_is_one_line_and_changes_nothing(here, tmp_path, arguments, said):
    Path("broken.py").write_text("def f(:\n")
    Path("empty.py").touch()
    Path("noisy.py").write_text("raise ValueError('two\\nlines \\x1b[2J')")
    Path("newer.json").write_text('{"format": 2}')
    Path("whole").mkdir()
    Path("whole/report.json").write_text('{"format": 1, "whole_catalogue": true, "claims": []}')
    before = contents(tmp_path)
    code, out, err = here(*arguments.split())
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert said in err
    assert contents(tmp_path) == before and not Path("reports").exists()


def test_replay_finds_the_users_file(ran, here, tmp_path):
    certificate = ran[0] / "out/certificates/metrics-are-ultrametrics.json"
    report = json.loads(ran[1].stdout)
    assert json.loads(certificate.read_text())["witness"] == report["claims"][0]["witness"]
    code, _, err = here("replay", certificate)
    assert code == 2 and "--claims" in err
    assert here("replay", certificate, "--claims", ran[0] / "mine.py")[0] == 0
    (tmp_path / "mine.py").write_text("open('was-run', 'w')")
    assert here("replay", certificate)[0] == 2 and not Path("was-run").exists()
    write_mine(tmp_path)
    code, out, _ = here("replay", certificate, "--json")
    assert (code, json.loads(out)["stands"]) == (0, True)
    (tmp_path / "mine.py").write_text(MINE.replace("maximum(d[x, y], d[y, z])", "d[x, y] + d[y, z]"))
    assert here("replay", certificate)[0] == 1


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    """One of each kind: with values, with a method's part, with nothing that exists, and with a method for f."""
    folder = tmp_path_factory.mktemp("catalogue")
    names = [
        "conforming-as-printed",
        "r-stop-is-scale-invariant",
        "k-stop-is-rich",
        "kleinberg-impossibility-with-zeros",
    ]
    done = verify("run", *names, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return [folder / f"reports/partial/certificates/{name}.json" for name in names]


@pytest.mark.parametrize("which", [0, 1, 2, pytest.param(3, marks=pytest.mark.slow)])
def test_every_edit_of_a_certificate_fails(certificates, here, which):
    assert here("replay", certificates[which])[0] == 0
    good = json.loads(certificates[which].read_text())
    edits = [good | {"comment": "x"}, good | {"points": good["points"] + 1}, good | {"status": "proved"}]
    edits += [good | {"witness": good["witness"] | {"extra": "1"}}, good | {"id": "r-stop-is-rich"}]
    for field in sorted(set(good) - {"format"}):
        edits += [good | {field: value} for value in (None, "x", 7, [], [{}], {}, {"X": 9}) if value != good[field]]
        if field not in ("id", "status"):
            edits.append({name: value for name, value in good.items() if name != field})
    for edited in edits:
        Path("edited.json").write_text(json.dumps(edited))
        code, out, _ = here("replay", "edited.json")
        first, *readings = out.splitlines()
        assert code == 1 and "does not stand" in first and all(line.startswith("  ") for line in readings), edited


def test_a_witness_that_is_no_counterexample_fails(ran, here, tmp_path):
    good = json.loads((ran[0] / "out/certificates/metrics-are-ultrametrics.json").read_text())
    for entries in (["1", "1", "1"], ["1", "1", "3"]):  # an ultrametric; not a metric
        Path("edited.json").write_text(json.dumps(good | {"witness": {"d": entries}}))
        assert here("replay", "edited.json", "--claims", ran[0] / "mine.py")[0] == 1


def test_a_whole_run_tells_only_unexpected_stories(tmp_path):
    # `python -m` looks in the current folder first, so this is the catalogue.
    (tmp_path / "theorems").mkdir()
    (tmp_path / "theorems/__init__.py").write_text("MODULES = ('small',)")
    (tmp_path / "theorems/reach.toml").touch()
    (tmp_path / "theorems/errata.toml").touch()
    claim = "@{}('a talk')\n@forall(c=positive_reals)\ndef {}(c):\n    return c < {}\n"
    head = "from verify.claims.decorators import *\nfrom verify.spaces import positive_reals\n"
    (tmp_path / "theorems/small.py").write_text(
        head + claim.format("erratum", "a", 2) + claim.format("theorem", "b", 3)
    )
    done = verify("run", "--values", "1..3", cwd=tmp_path)
    assert done.returncode == 1
    assert "c < 3 is false" in done.stdout and "c < 2" not in done.stdout
    assert json.loads((tmp_path / "reports/report.json").read_text())["whole_catalogue"] is True


ENDLESS = """
import os, time
from verify import conjecture, forall, metrics

def linger():
    if os.getpid() != os.getpgrp():  # in a worker
        open(f"{os.getpid()}.pid", "w").close()
        time.sleep(200)
    return True
""" + "".join(f"@conjecture\n@forall(d=metrics)\ndef {name}(d):\n    return linger()\n" for name in "ab")


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("gave up waiting")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state and not state.startswith("Z")


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["terminal", "parent-only"])
def test_ctrl_c_stops_the_workers_and_leaves_the_old_report(ran, tmp_path, send):
    old = contents(ran[0] / "out")
    (tmp_path / "endless.py").write_text(ENDLESS)
    process = subprocess.Popen(
        [*COMMAND, "run", "endless.py", "--jobs", "2", "--out", ran[0] / "out"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job starts with it ignored
    )
    try:
        wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        send(process.pid, signal.SIGINT)
        _, err = process.communicate(timeout=60)
    finally:
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, err) == (130, "verify: interrupted\n")
    assert not any(is_running(path.stem) for path in tmp_path.glob("*.pid"))
    assert contents(ran[0] / "out") == old


@pytest.mark.parametrize(
    ("terminal", "estimate"), [(True, r"50% +\d+:\d\d:\d\d left"), (False, r"50%, about \d+ s left")]
)
def test_long_work_shows_an_estimate(monkeypatch, terminal, estimate):
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stderr)
    monkeypatch.setattr(os, "environ", {"TERM": "xterm", "COLUMNS": "100"})
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    with progress.Bars(claims=2) as bars:
        bars.finished(Verdict(id="quick"))
        for done in range(6):
            bars.working("[b]slow", "5 points", done, 10)
    shown = re.sub(r"\x1b\[[\d;?]*\w", "", stderr.getvalue())
    assert "[b]slow: 5 points" in shown and re.search(estimate, shown)


def test_a_terminal_without_greek_gets_escapes(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "list", "kleinberg"], cwd=tmp_path, env=environment, capture_output=True)
    assert done.returncode == 0 and rb"\u03b1-stop" in done.stdout
