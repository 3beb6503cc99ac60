"""Ctrl-C and the start of a worker."""

import signal
import subprocess
import sys

import pytest

from verify.runner.workers import Workers

INTERRUPTED_AT_THE_START = """
import signal, sys
from verify.runner.workers import Workers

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
    monkeypatch.setattr("verify.runner.workers.signal", type("Windows", (), {"SIGINT": signal.SIGINT}))
    with Workers(1) as workers:
        assert workers.call(repr, None) == "None"
