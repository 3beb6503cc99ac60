"""Count the objects of a space by going through them."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from math import comb, factorial

from verify.claims.scope import MOST_POINTS, UsageError
from verify.claims.statement import Statement
from verify.engines.grid import Grid
from verify.engines.layout import Layout
from verify.engines.orbits import MOST_RELABELLED_POINTS, ORBIT_STREAMS, grid_orbits
from verify.logic import Exact
from verify.runner.climb import Climb
from verify.runner.feasibility import refuse_past
from verify.runner.goal import Goal
from verify.runner.progress import Progress
from verify.runner.workers import Workers
from verify.spaces import Space, TooManyPoints, dissimilarities, metrics, ultrametrics
from verify.spaces.ranking import chain_count
from verify.spaces.streams import STREAMS, Chunk, stream_size

ON_A_GRID = {space.name: space for space in (dissimilarities, metrics, ultrametrics)}
SPACE_NAMES = (*ON_A_GRID, *STREAMS)
WORK_PER_STREAMED = 10


def count(
    space_name: str,
    points: int,
    values: tuple[Exact, ...] | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    up_to_relabelling: bool = False,
) -> int:
    """How many objects the enumerator yields on exactly this many points."""
    if space_name not in SPACE_NAMES:
        nearest = get_close_matches(space_name, SPACE_NAMES, n=1)
        advice = f"did you mean {nearest[0]}?" if nearest else f"choose {', '.join(SPACE_NAMES)}"
        raise UsageError(f"no space {space_name!r}: {advice}")
    if not 1 <= points <= MOST_POINTS:
        raise UsageError(f"the number of points must be from 1 to {MOST_POINTS}, not {points}")
    if (space_name in ON_A_GRID) != bool(values):
        raise UsageError(
            f"{space_name} have no values: leave out --values"
            if values
            else f"counting {space_name} needs --values, such as 1..4"
        )
    report = partial((progress or Progress()).working, space_name)
    if up_to_relabelling:
        return _orbits(space_name, points, values, report)
    with Workers(jobs, isolated=False) as workers:
        if values:
            return _on_grid(ON_A_GRID[space_name], points, values, workers, report)
        return _streamed(space_name, points, report)


def _on_grid(space: Space, points: int, values: tuple[Exact, ...], workers: Workers, report: partial[None]) -> int:
    size = Layout({"d": space}, {"d": points}, values).size
    refuse_past(size, size // 10, workers.jobs, f"counting {space.name} on {points} points")
    trivial = Statement(space.name, "", __name__, lambda: True, {"d": space}, least_points=points, most_points=points)
    climb = Climb(trivial, Goal(points, 0, Grid(values), float("inf"), required=True), workers, report)
    climb.step(points)
    return climb.grid.tallies[points].cases


def _streamed(name: str, points: int, report: partial[None]) -> int:
    try:
        expected = stream_size(name, points)
    except TooManyPoints as error:
        raise UsageError(str(error)) from None
    refuse_past(expected, expected * WORK_PER_STREAMED, 1, f"counting {name} on {points} points")
    return _total(STREAMS[name](points), points, expected, report)


def _orbits(name: str, points: int, values: tuple[Exact, ...] | None, report: partial[None]) -> int:
    if name not in MOST_RELABELLED_POINTS:
        raise UsageError(f"{name} are not listed up to relabelling: choose {', '.join(MOST_RELABELLED_POINTS)}")
    if points > (most := MOST_RELABELLED_POINTS[name]):
        raise UsageError(f"{name} are listed up to relabelling on at most {most} points, not {points}")
    if values:
        labelled = len(values) ** comb(points, 2)
        if ON_A_GRID[name] is ultrametrics:  # far fewer: a dendrogram and its heights
            labelled = sum(chain_count(points, steps) * comb(len(values), steps) for steps in range(points))
        refuse_past(labelled, labelled // 2, 1, f"counting {name} on {points} points")
        chunks = grid_orbits(ON_A_GRID[name], points, values)
    else:
        labelled, chunks = stream_size(name, points), ORBIT_STREAMS[name](points)
    return _total(chunks, points, labelled // factorial(points), report)


def _total(chunks: Iterable[Chunk], points: int, expected: int, report: partial[None]) -> int:
    total = 0
    for chunk in chunks:
        total += len(chunk)
        report(f"{points} points", total, max(total, expected))
    return total
