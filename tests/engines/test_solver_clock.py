"""z3's clock is only a backstop: it changes no answer and no certificate."""

import signal
import subprocess
import sys
import time
from itertools import combinations

import pytest

from verify import solver as asking
from verify.kernel.abstract import NotProved
from verify.kernel.ledger import HYPOTHESIS, Ledger, ask
from verify.logic import all_of, any_of

SOLVERS = {"default": "", "non-linear": asking.NON_LINEAR, "quantified": "(declare-sort Point 0)"}
ANNOUNCING = """
import sys, z3
from verify import solver as asking

check, asking.BACKSTOP = z3.Solver.check, 0
z3.Solver.check = lambda solver: print("asked", flush=True) or check(solver)
print(asking.Query(sys.argv[1], 1e9).answer())
"""


def pigeons(holes):
    """One too many for the holes, which takes z3 long to see."""
    seats = [[f"p{pigeon}_{hole}" for hole in range(holes)] for pigeon in range(holes + 1)]
    lines = [f"(declare-const {seat} Bool)" for row in seats for seat in row]
    lines += [f"(assert (or {' '.join(row)}))" for row in seats]
    lines += [f"(assert (not (and {a} {b})))" for hole in zip(*seats, strict=True) for a, b in combinations(hole, 2)]
    return "".join(lines)


def hurried(monkeypatch, first):
    """The first few tries get a millisecond, for a problem that needs far more. Returns the time meant for each try."""
    tries, real = [], asking.Query._try

    def attempt(query, seconds):
        tries.append(seconds)
        if len(tries) > first:
            return real(query, seconds)
        with monkeypatch.context() as patch:
            patch.setattr(query, "text", query.text if "p0_0" in query.text else pigeons(9))
            return real(query, 0.001)

    monkeypatch.setattr(asking.Query, "_try", attempt)
    return tries


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs SIGSTOP")
def test_a_pause_does_not_change_the_answer():
    with subprocess.Popen([sys.executable, "-c", ANNOUNCING, pigeons(8)], stdout=subprocess.PIPE, text=True) as child:
        child.stdout.readline()
        time.sleep(0.02)
        child.send_signal(signal.SIGSTOP)
        time.sleep(1.1)
        child.send_signal(signal.SIGCONT)
        assert child.stdout.read().split()[-1] == "unsat"


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(("limit", "first", "count", "late"), [(5e4, 0, 1, False), (1e9, 9, 3, True)])
def test_only_the_clock_earns_more_tries_and_only_two(monkeypatch, solver, limit, first, count, late):
    tries, query = hurried(monkeypatch, first), asking.Query(SOLVERS[solver] + pigeons(12), limit)
    assert (query.answer(), len(tries), query.out_of_time) == ("unknown", count, late)


def test_a_query_that_had_the_processor_is_not_asked_again(monkeypatch):
    monkeypatch.setattr(asking, "thread_time", iter([0, 10**6]).__next__)
    tries = hurried(monkeypatch, 1)
    assert (asking.Query(pigeons(12), 1e9).answer(), len(tries)) == ("unknown", 1)


def obligations():
    """Of a step that has two scripts, either of which would do."""
    ledger = Ledger(10**8, lambda *_: [([0, 1], [], opaque) for opaque in (True, False)])
    x = [ledger.graph.unknown(f"x{i}") for i in range(6)]
    among = all_of(any_of(each == hole for hole in range(5)) for each in x)
    ledger.know(HYPOTHESIS, "a product", x[0] * x[1] >= 0)
    ledger.know(HYPOTHESIS, "five holes", among)
    ask.cache_clear()
    return ledger.show("they do not fit", any_of(a == b for a, b in combinations(x, 2))).obligation


def test_the_clock_does_not_choose_the_script_of_a_proof(monkeypatch):
    unhurried = obligations()
    tries = hurried(monkeypatch, 1)
    assert obligations() == unhurried and len(tries) == 2
    hurried(monkeypatch, 3)
    with pytest.raises(NotProved, match="ran out of time"):
        obligations()
