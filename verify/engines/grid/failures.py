"""All the counterexamples of one chunk of a grid, without those that are relabellings of earlier ones."""

from collections.abc import Iterator
from typing import Any

from verify.claims.canonical import canonical, encoded, orbit
from verify.claims.statement import PointCounts, Statement
from verify.engines.exact.instance import Instance, instance
from verify.engines.grid.layout import share
from verify.engines.grid.programs import lanes
from verify.engines.grid.sweep import GridOptions, Sweep, judged
from verify.logic import Exact

Failure = tuple[str, PointCounts, dict[str, Any]]  # a key for all its relabellings, its sizes, and the witness


def _suspects(subject: Instance, grid: GridOptions, part: int, parts: int) -> Iterator[list[Exact]]:
    if not subject.width:
        yield from [[]] if part == 0 else []
        return
    job = Sweep(subject, grid)
    if not job.program:
        yield from job.layout.each(share(job.layout.size, part, parts))
        return
    for tile in job.layout.tiles(share(job.layout.rows, part, parts)):
        suspect = lanes.run(job.program, list(tile), tile.shape[1])[-1]
        yield from map(job.layout.coordinates, tile.compress(suspect, axis=1).T)


def failures(
    statement: Statement, most: int, counts: PointCounts, shapes: range, grid: GridOptions, part: int, parts: int
) -> tuple[list[Failure], bool]:
    """The first few, each replayed; and whether every case that was looked at came out true or false."""
    found: list[Failure] = []
    seen: set[str] = set()
    settled = True
    for subject in (instance(statement, counts, index) for index in shapes):
        for coordinates in _suspects(subject, grid, part, parts):
            if encoded(statement, case := subject.case(coordinates)) in seen:
                continue
            tally = judged(subject, coordinates, grid)
            if not tally.finding or tally.finding.status != "counterexample":
                settled = settled and not tally.stops
                continue
            seen |= orbit(statement, counts, case)
            found.append((canonical(statement, counts, case), counts, tally.finding.witness))
            if len(found) == most:
                return found, settled
    return found, settled
