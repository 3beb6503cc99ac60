"""Do nothing twice: a step that ignores the lanes runs once a row, and one that ignores the row runs once in all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from verify.engines import lanes
from verify.engines.integers import Program, Step

MOST_STORED_BYTES = 2**26
LOAD_COST = 2  # of a stored value, in operations


def _arguments(step: Step) -> tuple[int, ...]:
    return () if step.op in ("input", "constant") else step.args


def _needed(program: Program, wanted: Sequence[int], stored: Sequence[int] = ()) -> list[int]:
    needed, given = set(wanted), set(stored)
    for place in reversed(range(len(program.steps))):
        if place in needed and place not in given:
            needed.update(_arguments(program.steps[place]))
    return sorted(needed)


@dataclass(frozen=True)
class Hoisting:
    by_lane: list[bool]  # for each step, whether it differs from lane to lane
    stored: list[int]  # the steps that are computed beforehand for every lane, the widest first
    needed: list[int]  # the steps that the loop loads or computes

    def stored_values(self, program: Program, columns: Sequence[Any]) -> list[np.ndarray]:
        kept = {place: new for new, place in enumerate(_needed(program, self.stored))}
        steps = [program.steps[place] for place in kept]
        steps = [replace(step, args=tuple(kept[arg] for arg in _arguments(step)) or step.args) for step in steps]
        beforehand = replace(program, steps=tuple(steps), results=tuple(kept[place] for place in self.stored))
        return lanes.run(beforehand, columns, len(columns[-1]))


def hoisting(program: Program, outer_columns: int, lane_count: int) -> Hoisting:
    by_row: list[bool] = []
    by_lane: list[bool] = []
    for step in program.steps:
        is_outer = step.op == "input" and step.args[0] < outer_columns
        by_row.append(is_outer or any(by_row[arg] for arg in _arguments(step)))
        by_lane.append((step.op == "input" and not is_outer) or any(by_lane[arg] for arg in _arguments(step)))
    used_by_rows = {
        arg for step, varies in zip(program.steps, by_row, strict=True) if varies for arg in _arguments(step)
    }
    frontier = [place for place in sorted({*used_by_rows, *program.results}) if by_lane[place] and not by_row[place]]
    inputs = [place for place, step in enumerate(program.steps) if step.op == "input" and by_lane[place]]

    def plan(stored: list[int]) -> Hoisting:
        widest_first = sorted(stored, key=lambda place: -program.steps[place].bits)
        return Hoisting(by_lane, widest_first, _needed(program, program.results, stored))

    def cost(option: Hoisting) -> int:
        return sum(by_lane[place] for place in option.needed) + LOAD_COST * len(option.stored)

    fits = sum(program.steps[place].bits for place in frontier) * lane_count <= 8 * MOST_STORED_BYTES
    return min(plan(inputs), plan(frontier), key=cost) if fits and outer_columns else plan(inputs)
