"""Checking a claim from Python."""

from collections.abc import Iterable
from typing import Any

from verify.claims.claim import Claim
from verify.claims.scope import Scope, read_values
from verify.claims.verdict import Verdict


def decide(
    claim: Claim | str,
    *,
    points: int | None = None,
    values: str | Iterable[Any] | None = None,
    profile: str = "standard",
    brute_force: bool = False,
    without: str | None = None,
    jobs: int | None = None,
) -> Verdict:
    """The verdict on a claim, or on the catalogue's claim with this id. The options are those of `verify run`."""
    from verify.runner.catalogue import catalogue, find
    from verify.runner.run import run

    if not isinstance(claim, Claim | str):
        raise TypeError("this is not a claim: put @conjecture on top of it")
    grid = None if values is None else read_values(values if isinstance(values, str) else ",".join(map(str, values)))
    scope = Scope(profile, points, grid, brute_force)
    chosen = find(claim, catalogue()) if isinstance(claim, str) else claim
    return run([chosen.without(without) if without else chosen], scope, jobs, isolated=False)[0]


def check(claim: Claim | str, **options: Any) -> Verdict:
    """`decide`, for a test: raises AssertionError, with the story, unless the claim comes out as expected."""
    __tracebackhide__ = True  # pytest shows the test's own line
    from verify.report.text import describe

    verdict = decide(claim, **options)
    if not verdict.as_expected:
        raise AssertionError(describe(verdict))
    return verdict
