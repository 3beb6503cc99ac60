"""A run that is interrupted, or spread over a cluster, ends in the same report as a plain one."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from verify.runner.checkpoints import read_checkpoint

VERIFY = [sys.executable, "-m", "verify"]
RUN = [*VERIFY, "run", "mine.py", "-n", "4", "--values", "1..3", "--out"]
CASES = 1 + 3 + 27 + 729

# Each case is logged. A case takes a few milliseconds, and waits for as long as a file named "hold" exists.
MINE = """
import functools, os, time
from neighbour import LIMIT
from verify import conjecture, dissimilarities, forall

@functools.cache
def stored_limit():
    with open(os.path.join(FOLDER, "limit.txt")) as file:
        return int(file.read())

class Loaded:
    limit = int(open(os.path.join(FOLDER, "loaded.txt")).read())

def slowly(d):
    for _ in range(10_000):
        len(d.entries)
    time.sleep(0.002)
    with open(os.path.join(FOLDER, "log"), "a") as log:
        log.write(f"{os.getpid()}\\n")
    while d.entries[:4] == (3, 1, 1, 2) and os.path.exists(os.path.join(FOLDER, "hold")):
        open(os.path.join(FOLDER, "held"), "w").write(str(os.getpid()))
        time.sleep(0.05)

@conjecture
@forall(d=dissimilarities)
def totals_are_small(d):
    total = int(sum(d.entries))
    slowly(d)
    most = min(Loaded.limit, int(os.environ.get("MOST_TOTAL", 99)))
    return total < LIMIT and total < most and total < stored_limit() and str(total) not in {"a", "b", "c", "d"}
"""


def prepare(folder, limit=18):
    folder.mkdir(exist_ok=True)
    (folder / "mine.py").write_text(f"FOLDER = {str(folder)!r}\n{MINE}")
    (folder / "neighbour.py").write_text(f"LIMIT = {limit}\n")
    (folder / "limit.txt").write_text("99")
    (folder / "loaded.txt").write_text("99")
    return folder


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def logged(folder):
    count = len((folder / "log").read_text().splitlines())
    (folder / "log").unlink()
    return count


def wait_until(condition):
    for _ in range(1200):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("gave up waiting")


def started(stack, command, folder):
    process = subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )

    def stop():
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    stack.callback(stop)
    return process


def holder(folder):
    return int(wait_until(lambda: (folder / "held").exists() and (folder / "held").read_text()))


def interrupted(folder, how):
    (folder / "hold").touch()
    with ExitStack() as stack:
        process = started(stack, [*RUN, "out", "--jobs", "1"], folder)
        holder(folder)
        wait_until(lambda: list(folder.glob(".verify_cache/*.json")))
        os.killpg(process.pid, how)
        process.wait()
    (folder / "hold").unlink()
    logged(folder)
    assert not (folder / "out").exists()


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = prepare(tmp_path_factory.mktemp("plain"))
    assert subprocess.run([*RUN, "out"], cwd=folder, capture_output=True).returncode == 1
    (verdict,) = json.loads((folder / "out/report.json").read_text())["claims"]
    assert (verdict["witness"], verdict["evaluated"]) == ({"d": ["3"] * 6}, CASES)
    return contents(folder / "out"), logged(folder)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill-9"])
def test_the_same_command_resumes_to_the_same_bytes(plain, tmp_path, how):
    interrupted(prepare(tmp_path), how)
    subprocess.run([*RUN, "out"], cwd=tmp_path, capture_output=True)
    assert contents(tmp_path / "out") == plain[0]
    assert logged(tmp_path) < plain[1] - 100
    assert not (tmp_path / ".verify_cache").exists()


@pytest.mark.parametrize("change", ["claim", "definition", "data", "scope", "checkpoint", "variable", "class"])
def test_a_change_makes_it_start_afresh(tmp_path, monkeypatch, change):
    interrupted(prepare(tmp_path, limit=19), signal.SIGKILL)
    command = [*RUN, "out", "--json"]
    if change == "claim":
        (tmp_path / "mine.py").write_text((tmp_path / "mine.py").read_text().replace("< LIMIT", "!= 10"))
    elif change == "definition":
        (tmp_path / "neighbour.py").write_text("LIMIT = 10 # not 19\n")
    elif change == "data":
        (tmp_path / "limit.txt").write_text("10")
    elif change == "variable":
        monkeypatch.setenv("MOST_TOTAL", "10")
    elif change == "class":
        (tmp_path / "loaded.txt").write_text("10")
    elif change == "scope":
        command[command.index("1..3")] = "1,2,4"
    for path in tmp_path.glob(".verify_cache/*.json") if change == "checkpoint" else ():
        path.write_text(path.read_text().replace('"counts": [', '"counts": [1'))
    (verdict,) = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True).stdout)["claims"]
    assert verdict["evaluated"] <= min(logged(tmp_path), CASES)
    assert change not in ("data", "variable", "class") or verdict["witness"] == {"d": ["1", "1", "2", "2", "2", "2"]}
    assert verdict["status"] == ("verified" if change == "checkpoint" else "counterexample")


def test_a_format_1_checkpoint_opens():
    (path,) = (Path(__file__).parent / "format-1" / "checkpoint").glob("*.json")
    done, tally = read_checkpoint(path)
    assert (done, tally.counts, tally.routes, tally.finding.witness) == (3, [90, 12], {"lanes"}, {"d": ["1", "1", "2"]})


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_a_cluster_that_loses_a_worker_gives_the_same_report(plain, tmp_path):
    folder, elsewhere, port = prepare(tmp_path / "user"), tmp_path, free_port()
    address, dask = f"tcp://127.0.0.1:{port}", [sys.executable, "-m", "dask"]
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    (folder / "hold").touch()
    with ExitStack() as stack:
        started(stack, [*dask, "scheduler", "--port", str(port), *local], elsewhere)
        workers = [
            started(stack, [*dask, "worker", address, "--nthreads", "1", "--no-nanny", *local], elsewhere) for _ in "ab"
        ]
        from distributed import Client

        with Client(address, timeout=60) as client:
            client.wait_for_workers(2, timeout=60)
        run = started(stack, [*RUN, "out", "--cluster", address], folder)
        victim = holder(folder)
        assert victim in [worker.pid for worker in workers]
        os.kill(victim, signal.SIGKILL)
        (folder / "hold").unlink()
        assert run.wait(timeout=120) == 1
        assert contents(folder / "out") == plain[0]

        proofs = [*VERIFY, "run", "antichain-theorem", "k-stop-is-consistent", "--out"]
        subprocess.run([*proofs, "there", "--cluster", address], cwd=folder, capture_output=True, check=True)
    subprocess.run([*proofs, "here"], cwd=folder, capture_output=True, check=True)
    assert contents(folder / "there") == contents(folder / "here")


def test_an_unreachable_scheduler_gets_one_line(tmp_path):
    command = [*VERIFY, "run", "lattice", "--cluster", f"tcp://127.0.0.1:{free_port()}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("verify: cannot reach a Dask scheduler at")
