"""Further witnesses: all of them, each once up to relabelling."""

import subprocess
import sys
from concurrent.futures import CancelledError
from itertools import permutations, product

import pytest

from verify import Dissimilarity, conjecture, forall, is_metric, is_ultrametric, metrics
from verify.claims.scope import Scope, read_values
from verify.deciding.progress import Progress
from verify.deciding.recheck import recheck
from verify.deciding.witnesses import list_witnesses
from verify.running.catalogue import find
from verify.running.workers import Workers

SCOPE = Scope(points=4, values=read_values("1..3"))
TRACED = conjecture(forall(d=metrics)(lambda d: is_ultrametric(d)))
PYTHON = conjecture(forall(d=metrics)(lambda d: bool(is_ultrametric(d))))


def least_relabelling(entries):
    d = Dissimilarity(entries)
    return min(d.pulled_back(order).entries for order in permutations(d.points))


@pytest.mark.parametrize("claim", [TRACED, PYTHON])
def test_the_list_is_complete_and_free_of_relabellings(claim):
    grid = [Dissimilarity(entries) for size in (3, 6) for entries in product((1, 2, 3), repeat=size)]
    expected = {least_relabelling(d.entries) for d in grid if is_metric(d) and not is_ultrametric(d)}
    listing = list_witnesses(claim, SCOPE, 1000)
    found = [least_relabelling(each.witness["d"]) for each in listing.witnesses]
    assert sorted(found) == sorted(expected)
    assert found == sorted(found, key=lambda entries: (len(entries), max(entries)))
    assert (listing.exhausted, listing.scope) == (True, "up to 4 points, values 1, 2, 3")
    assert not list_witnesses(claim, SCOPE, len(found) - 1).exhausted


def test_further_witnesses_of_a_method_replay():
    claim = find("antichain-theorem-with-zeros")
    listing = list_witnesses(claim, Scope(), 3)
    assert len({str(each.witness) for each in listing.witnesses}) == 3
    assert [recheck(claim, each) for each in listing.witnesses] == [None] * 3


def test_a_cancelled_search_claims_nothing():
    class Impatient(Progress):
        def working(self, claim_id, label, done, total):
            if total > 10:
                workers.close()

    scope = Scope(points=6, values=read_values("1..7"))
    with Workers(1) as workers, pytest.raises(CancelledError):
        list_witnesses(find("subdominant-is-an-ultrametric"), scope, 1, workers, Impatient())


def test_the_command_says_when_there_are_no_more():
    command = [
        sys.executable,
        "-m",
        "verify",
        "show",
        "lattice-bounds-as-printed",
        "-n2",
        "--values",
        "1..2",
        "--next",
        "9",
    ]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Witness 4" in shown and "Witness 5" not in shown
    assert shown.endswith("No more in this scope: up to 2 points, values 1, 2.\n")
