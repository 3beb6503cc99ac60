"""Count the objects of a space by going through them."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from math import comb, factorial

from verify.claims.scope import MOST_POINTS, UsageError
from verify.claims.statement import Statement, always
from verify.deciding.chunks import Plan
from verify.deciding.feasibility import refuse_past
from verify.deciding.goal import WORK_IN_A_DAY
from verify.deciding.progress import Progress
from verify.deciding.tasks import IN_PROCESS, Runner, Work
from verify.engines.grid.orbits import MOST_RELABELLED_POINTS, ORBIT_STREAMS, grid_orbits
from verify.engines.grid.sweep import GridOptions, grid_size
from verify.logic import Exact
from verify.spaces import Space, dissimilarities, metrics, ultrametrics
from verify.spaces.ranking import chain_count
from verify.spaces.streams import STREAMS, Chunk, stream_size

ON_A_GRID = {space.name: space for space in (dissimilarities, metrics, ultrametrics)}
SPACE_NAMES = (*ON_A_GRID, *STREAMS)
# About the nanoseconds that each object takes.
WORK_PER_STREAMED = {
    "partitions": 1, "maps": 1, "antichains": 4, "order-types": 6, "correspondences": 10, "dendrograms": 400,
}  # fmt: skip
WORK_PER_ORBIT, WORK_PER_SPARSE_CANDIDATE = 120, 50


def count(
    space_name: str,
    points: int,
    values: tuple[Exact, ...] | None = None,
    runner: Runner = IN_PROCESS,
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
    work = Work(runner, partial((progress or Progress()).working, space_name))
    if up_to_relabelling:
        chunks, expected = _orbits(space_name, points, values)
    elif values:
        return _on_grid(ON_A_GRID[space_name], points, values, work)
    else:
        expected = stream_size(space_name, points)
        _refuse_past_a_day(space_name, points, expected, expected * WORK_PER_STREAMED[space_name])
        chunks = STREAMS[space_name](points)
    total = 0
    for chunk in chunks:
        total += len(chunk)
        work.report(f"{points} points", total, max(total, expected))
    return total


def _refuse_past_a_day(name: str, points: int, cases: int, work: int, jobs: int = 1) -> None:
    """Far sooner than a run is refused, because a count cannot be resumed."""
    refuse_past(cases, work, jobs, f"counting {name} on {points} points", most=WORK_IN_A_DAY)


def _on_grid(space: Space, points: int, values: tuple[Exact, ...], work: Work) -> int:
    trivial = Statement(space.name, "", __name__, always, {"d": space})
    size = grid_size(trivial, dict.fromkeys(trivial.point_sets, points), values)
    _refuse_past_a_day(space.name, points, size, size // 10, work.runner.jobs)
    return Plan.of(trivial, points, GridOptions(values), work).swept().cases


def _orbits(name: str, points: int, values: tuple[Exact, ...] | None) -> tuple[Iterable[Chunk], int]:
    """With about how many there are."""
    if name not in MOST_RELABELLED_POINTS:
        raise UsageError(f"{name} are not listed up to relabelling: choose {', '.join(MOST_RELABELLED_POINTS)}")
    if points > (most := MOST_RELABELLED_POINTS[name]):
        raise UsageError(f"{name} are listed up to relabelling on at most {most} points, not {points}")
    if values:
        labelled = len(values) ** comb(points, 2)
        work = labelled // 2 + labelled // factorial(points) * WORK_PER_ORBIT
        if ON_A_GRID[name] is ultrametrics:  # far fewer: a dendrogram and its heights. But every value is tried.
            labelled = sum(chain_count(points, steps) * comb(len(values), steps) for steps in range(points))
            work = (labelled + labelled // factorial(points) * len(values)) * WORK_PER_SPARSE_CANDIDATE
        _refuse_past_a_day(name, points, labelled, work)
        chunks = grid_orbits(ON_A_GRID[name], points, values)
    else:
        labelled, chunks = stream_size(name, points), ORBIT_STREAMS[name](points)
    return chunks, labelled // factorial(points)
