"""The lanes engine: a program run on NumPy arrays, one case in each lane. It has no limit of width."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy as np

from verify.engines.grid.programs.integers import UNBOUNDED, Program
from verify.logic.operations import OPERATIONS, in_library

MOST_BYTES, PYTHON_INTEGER_BYTES = 2**27, 64  # in all the arrays of one run; in one lane past 64 bits
DTYPES: dict[int, Any] = {1: np.bool_, 8: np.int8, 16: np.int16, 32: np.int32, 64: np.int64, UNBOUNDED: object}


@lru_cache(maxsize=8)
def _last_uses(program: Program) -> list[list[int]]:
    """For each step, the values that nothing needs after it. Dropping them keeps the arrays in the cache."""
    last = {arg: i for i, step in enumerate(program.steps) for arg in step.operands}
    finished: list[list[int]] = [[] for _ in program.steps]
    for place in last.keys() - program.results:
        finished[last[place]].append(place)
    return finished


@lru_cache(maxsize=8)
def _most_lanes(program: Program) -> int:
    """How many cases can run at once. A minimum over every correspondence holds thousands of arrays."""
    sizes = [PYTHON_INTEGER_BYTES if step.bits == UNBOUNDED else max(1, step.bits // 8) for step in program.steps]
    changes = (size - sum(sizes[i] for i in done) for size, done in zip(sizes, _last_uses(program), strict=True))
    return max(1, MOST_BYTES // max(accumulate(changes), default=1))


def run(program: Program, columns: Sequence[Any], length: int) -> list[np.ndarray]:
    """The program's results on `length` cases, given an array for each input that it uses."""
    most = _most_lanes(program)
    if length <= most:
        return _run(program, columns, length)
    parts = [
        _run(program, [c if c is None else c[start : start + most] for c in columns], min(most, length - start))
        for start in range(0, length, most)
    ]
    return [np.concatenate(pieces) for pieces in zip(*parts, strict=True)]


def _run(program: Program, columns: Sequence[Any], length: int) -> list[np.ndarray]:
    values: list[Any] = []
    for step, finished in zip(program.steps, _last_uses(program), strict=True):
        dtype = DTYPES[step.working_bits]
        if step.op == "input":
            values.append(columns[step.args[0]].astype(dtype, copy=False))
        elif step.op == "constant":
            values.append(np.full(length, step.args[0], dtype))
        else:
            args = [
                values[i] if program.steps[i].bits in (1, step.working_bits) else values[i].astype(dtype)
                for i in step.args
            ]
            values.append(in_library(np, OPERATIONS[step.op].numpy)(*args))
            for place in finished:
                values[place] = None
    return [values[place] for place in program.results]
