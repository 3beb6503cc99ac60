"""Ctrl-C, and the start and end of a worker."""

import signal
import subprocess
import sys

import psutil
import pytest

from verify.running.workers import Workers

INTERRUPTED_AT_THE_START = """
import signal, sys
from verify.running.workers import Workers

class Interrupting(str):
    def __reduce__(self):  # a worker unpickles the path before it is prepared
        return eval, ("__import__('signal').raise_signal(2) or ''",)

sys.path.append(Interrupting())
with Workers(1) as workers:
    print(workers.call(repr, None), signal.SIGINT in signal.pthread_sigmask(signal.SIG_BLOCK, []))
"""


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs signal masks")
def test_ctrl_c_spares_a_starting_worker_and_still_reaches_the_parent():
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPTED_AT_THE_START],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.stdout, done.stderr) == ("None False\n", "")


def test_workers_start_without_signal_masks(monkeypatch):
    monkeypatch.setattr("verify.running.workers.signal", type("Windows", (), {"SIGINT": signal.SIGINT}))
    with Workers(1) as workers:
        assert workers.call(repr, None) == "None"


ORPHANING = """
import os, time
from verify.running.workers import Workers

def as_on_windows(_, parent):
    os.getppid = lambda: parent
    return os.getpid()

print(Workers(1).call(as_on_windows, None, os.getpid()), flush=True)
time.sleep(60)
"""


def test_a_worker_leaves_with_its_parent_where_an_orphan_keeps_the_parents_id():
    with subprocess.Popen([sys.executable, "-c", ORPHANING], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
        parent.wait()
        try:
            parent.communicate(timeout=20)  # stderr stays open for as long as the worker lives
        except subprocess.TimeoutExpired:
            worker.kill()
            raise


def test_loky_reads_the_memory_setting():
    def allowed(_):
        return sys.modules["loky.process_executor"]._MAX_MEMORY_LEAK_SIZE

    with Workers(1) as workers:
        assert workers.call(allowed, None) == 10**9
