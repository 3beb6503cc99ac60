"""Memory as the cases grow, and a second core."""

import multiprocessing
import os
import resource
import sys
import time

from measuring import SUBDOMINANT, by_this_suite, header, row, timed


def _first_call(largest):
    (cases, _), seconds = timed(by_this_suite, SUBDOMINANT, 5, largest)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{cases:,}", seconds, peak


def memory():
    header("Values, on 5 points", "Cases", "CPU seconds", "Peak MB")
    for largest in (2, 6, 8, 10, 12):
        with multiprocessing.get_context("forkserver").Pool(1) as fresh:  # a spawned one inherits this process's peak
            row(f"1..{largest}", *fresh.apply(_first_call, [largest]))


def cores(largest=13):
    load = os.getloadavg()[0]
    runs = [timed(by_this_suite, SUBDOMINANT, 5, largest, jobs, clock=time.perf_counter) for jobs in (1, 2)]
    (counts, one), (same_counts, two) = runs
    assert counts == same_counts
    header("Cases", "One core, wall seconds", "Two cores", "Times faster", "Load beforehand")
    row(f"{counts[0]:,}", one, two, one / two, load)
