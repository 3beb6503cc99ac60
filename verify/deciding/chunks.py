"""Estimate the work of one size of a statement, and cut it into chunks. The cuts are the same on any machine."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import Any

from verify.claims.statement import PointCounts, Statement
from verify.engines.grid.sweep import PER_SHAPE, PER_SOLVER_CALL, PER_TRACED_NODE, Estimate, Grid, estimate
from verify.running.workers import Workers

CHUNK_WORK = 2e8


@dataclass(frozen=True)
class Block:
    """The shapes for one choice of sizes, with the estimates of a few of them."""

    counts: PointCounts
    shapes: int
    estimates: list[Estimate]

    def _mean(self, values: Iterator[float]) -> float:
        return sum(values) / len(self.estimates)

    @property
    def grid_work(self) -> float:
        return self._mean(e.work for e in self.estimates)

    @property
    def solver_work(self) -> float:
        """For one shape, if the solver finds it easy."""
        return self._mean(
            PER_SOLVER_CALL / 4 + 2 * e.nodes * PER_TRACED_NODE if e.nodes else e.work for e in self.estimates
        )

    def batches(self, work: float) -> tuple[int, Iterator[tuple[PointCounts, range]]]:
        step = max(1, int(CHUNK_WORK // max(work, PER_SHAPE / 10)))
        starts = range(0, self.shapes, step)
        return -(-self.shapes // step), ((self.counts, range(i, min(i + step, self.shapes))) for i in starts)


@dataclass(frozen=True)
class Plan:
    blocks: list[Block]
    grid: Grid

    @staticmethod
    def of(statement: Statement, points: int, grid: Grid, workers: Workers) -> "Plan":
        sizes = list(statement.point_counts(points))
        estimates = workers.call(_estimates, statement, sizes, grid)
        found = zip(sizes, estimates, strict=True)
        return Plan([Block(counts, statement.shape_count(counts), some) for counts, some in found if some], grid)

    @property
    def grid_work(self) -> float:
        return sum(block.shapes * block.grid_work for block in self.blocks)

    @property
    def solver_work(self) -> float:
        return sum(block.shapes * block.solver_work for block in self.blocks)

    @property
    def obstacle(self) -> str | None:
        return next((e.obstacle for block in self.blocks for e in block.estimates if e.obstacle), None)

    @property
    def cases(self) -> int | None:
        """None where only going through them would tell."""
        if all(e.sifted and e.cases == block.estimates[0].cases for block in self.blocks for e in block.estimates):
            return sum(block.shapes * block.estimates[0].cases for block in self.blocks)
        return None

    def grid_chunks(self) -> tuple[int, Iterator[tuple[Any, ...]]]:
        """How many there are, and the arguments of `sweep` for each."""
        cuts = [
            (*b.batches(b.grid_work), min(ceil(b.grid_work / CHUNK_WORK), max(e.pieces for e in b.estimates)) or 1)
            for b in self.blocks
        ]
        chunks = (
            (*batch, self.grid, part, parts) for _, batches, parts in cuts for batch in batches for part in range(parts)
        )
        return sum(count * parts for count, _, parts in cuts), chunks

    def solver_chunks(self) -> tuple[int, Iterator[tuple[Any, ...]]]:
        cuts = [block.batches(block.solver_work) for block in self.blocks]
        return sum(count for count, _ in cuts), ((*batch, self.grid) for _, batches in cuts for batch in batches)


def _estimates(statement: Statement, sizes: list[PointCounts], grid: Grid) -> list[list[Estimate]]:
    return [estimate(statement, counts, grid) for counts in sizes]
