"""What the benchmarks share."""

import time

import verify

SUBDOMINANT = "subdominant-is-an-ultrametric"


def timed(function, *arguments, clock=time.process_time):
    start = clock()
    result = function(*arguments)
    return result, clock() - start


def by_this_suite(claim, points, largest, jobs=1):
    """How many cases it ran, and how many met the hypotheses."""
    verdict = verify.decide(claim, points=points, values=f"1..{largest}", brute_force=True, jobs=jobs)
    assert verdict.status == "verified", verdict
    return verdict.evaluated, verdict.admitted


def figure(number):
    return f"{float(f'{number:.3g}'):,g}" if number < 1000 else f"{float(f'{number:.3g}'):,.0f}"


def row(*cells):
    print("|", " | ".join(figure(cell) if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def header(first, *others):
    print()
    row(first, *others)
    print("|---|" + "--:|" * len(others))
