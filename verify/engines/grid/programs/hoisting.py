"""Do nothing twice: a step that ignores the lanes runs once a row, and one that ignores the row runs once in all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from verify.engines.grid.programs import lanes
from verify.engines.grid.programs.integers import Program

MOST_STORED_BYTES = 2**26
LOAD_COST = 2  # of a stored value, in operations


def _needed(program: Program, wanted: Sequence[int], stored: Sequence[int] = ()) -> list[int]:
    needed, given = set(wanted), set(stored)
    for place in reversed(range(len(program.steps))):
        if place in needed and place not in given:
            needed.update(program.steps[place].operands)
    return sorted(needed)


@dataclass(frozen=True)
class Hoisting:
    program: Program
    by_lane: list[bool]  # for each step, whether it differs from lane to lane
    stored: list[int]  # the steps that are computed beforehand for every lane, the widest first
    needed: list[int]  # the steps that the loop loads or computes

    def stored_values(self, columns: Sequence[Any]) -> list[np.ndarray]:
        return lanes.run(self._beforehand, columns, len(columns[-1]))

    @cached_property
    def _beforehand(self) -> Program:
        kept = {place: new for new, place in enumerate(_needed(self.program, self.stored))}
        steps = [self.program.steps[place] for place in kept]
        steps = [replace(step, args=tuple(kept[arg] for arg in step.operands) or step.args) for step in steps]
        return replace(self.program, steps=tuple(steps), results=tuple(kept[place] for place in self.stored))


def hoisting(program: Program, outer_columns: int, lane_count: int) -> Hoisting:
    by_row: list[bool] = []
    by_lane: list[bool] = []
    for step in program.steps:
        is_outer = step.op == "input" and step.args[0] < outer_columns
        by_row.append(is_outer or any(by_row[arg] for arg in step.operands))
        by_lane.append((step.op == "input" and not is_outer) or any(by_lane[arg] for arg in step.operands))
    used_by_rows = {arg for step, varies in zip(program.steps, by_row, strict=True) if varies for arg in step.operands}
    frontier = [place for place in sorted({*used_by_rows, *program.results}) if by_lane[place] and not by_row[place]]
    inputs = [place for place, step in enumerate(program.steps) if step.op == "input" and by_lane[place]]

    def plan(stored: list[int]) -> Hoisting:
        widest_first = sorted(stored, key=lambda place: -program.steps[place].bits)
        return Hoisting(program, by_lane, widest_first, _needed(program, program.results, stored))

    def cost(option: Hoisting) -> int:
        return sum(by_lane[place] for place in option.needed) + LOAD_COST * len(option.stored)

    fits = sum(program.steps[place].bits for place in frontier) * lane_count <= 8 * MOST_STORED_BYTES
    return min(plan(inputs), plan(frontier), key=cost) if fits and outer_columns else plan(inputs)
