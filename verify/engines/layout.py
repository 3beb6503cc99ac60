"""The cases of one shape on a grid, in lexicographic order, as rows of lanes.

Each case is one choice from each of several tables. A plain coordinate has the grid as its table. A constrained space
has the table of its members, grown one coordinate at a time, so that ultrametrics are not sifted out of all matrices.
The last tables are multiplied out once and become the lanes; the others pick the row.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import lcm, prod
from typing import Any

import numpy as np

from verify.claims.statement import Case
from verify.engines import integers, lanes
from verify.kernel.tracing import unknowns
from verify.logic import Exact, all_of
from verify.logic.graph import Graph, reachable
from verify.logic.terms import Term
from verify.spaces.space import Space

LARGEST_TABLE, MOST_CANDIDATES = 2**22, 2**25  # past either, a space is sifted after all
IDEAL_LANES, FEWEST_LANES, MOST_LANES = 2**13, 2**6, 2**23
TILE = 2**15  # cases that the lanes engine takes at once


def conjuncts(condition: Any) -> list[Any]:
    if type(condition) is Term and condition.op == "and":
        return [part for arg in condition.args for part in conjuncts(arg)]
    return [] if condition is True else [condition]


def share(total: int, part: int, parts: int) -> range:
    return range(total * part // parts, total * (part + 1) // parts)


def _product(tables: Sequence[np.ndarray], start: int, stop: int, dtype: Any) -> np.ndarray:
    """Members start..stop of the tables' product. A table has one line for each coordinate."""
    index, lines = np.arange(start, stop), [np.empty((0, stop - start), dtype)]
    for table in reversed(tables):
        index, place = np.divmod(index, table.shape[1])
        lines.insert(0, table.take(place, axis=1))
    return np.concatenate(lines)


def _extended(table: np.ndarray, values: np.ndarray, sieve: integers.Program) -> np.ndarray | None:
    """Each member followed by each value that passes the sieve. None if that is too large."""
    if table.shape[1] * len(values) > MOST_CANDIDATES:
        return None
    pieces, size = [np.empty((len(table) + 1, 0), table.dtype)], 0
    for start in range(0, table.shape[1], TILE):
        members = table[:, start : start + TILE]
        width = members.shape[1]
        passes = [lanes.run(sieve, [*members, np.full(width, value, table.dtype)], width)[0] for value in values]
        kept = np.flatnonzero(np.stack(passes, axis=1))
        if (size := size + len(kept)) > LARGEST_TABLE:
            return None
        member = kept // len(values)
        pieces.append(np.vstack([members.take(member, axis=1), values.take(kept - member * len(values))]))
    return np.concatenate(pieces, axis=1)


@lru_cache(maxsize=16)
def _tables(space: Space, shape: Any, grid: tuple[int, ...], scale: int) -> tuple[list[np.ndarray], bool]:
    """The tables of one variable, and whether their product holds nothing but members of the space."""
    dtype = lanes.DTYPES[integers.bits_for(0, grid[-1])]
    plain = np.array([(0, *grid) if space.with_zeros else grid], dtype)
    _, inputs, domain = unknowns(Graph(), {"": space}, {"": shape})
    if domain is True:
        return [plain] * len(inputs), True
    if domain is False:
        return [np.empty((len(inputs), 0), dtype)], True
    due: dict[int, list[Term]] = {}  # each condition is applied as soon as its last coordinate is chosen
    for condition in conjuncts(domain):
        due.setdefault(max(term.index for term in reachable([condition]) if term.op == "input"), []).append(condition)
    table = np.empty((0, 1), dtype)
    for done, coordinate in enumerate(inputs):
        sieve = integers.program([all_of(due.get(coordinate.index, []))], inputs, scale, grid[-1])
        if (longer := _extended(table, plain[0], sieve)) is None:
            return [table, *[plain] * (len(inputs) - done)], False
        table = longer
    return [table], True


class Layout:
    def __init__(self, spaces: dict[str, Space], shapes: Case, values: Sequence[Exact]) -> None:
        self.spaces, self.shapes = spaces, shapes
        self.scale = lcm(*(value.denominator for value in values))
        grid = tuple(int(value * self.scale) for value in values)
        self.largest = grid[-1]
        self.dtype = lanes.DTYPES[integers.bits_for(0, self.largest)]
        found = [_tables(space, shapes[name], grid, self.scale) for name, space in spaces.items() if space.has_values]
        self.sifted = all(complete for _, complete in found)
        self._outer = [table for tables, _ in found for table in tables]
        self._inner: list[np.ndarray] = []
        self.size = prod(table.shape[1] for table in self._outer)
        self.lanes = 1
        while self.size and self._outer:
            wider = self.lanes * self._outer[-1].shape[1]
            if wider > (MOST_LANES if self.lanes < FEWEST_LANES else IDEAL_LANES):
                break
            self._inner.insert(0, self._outer.pop())
            self.lanes = wider
        self.rows = self.size // self.lanes

    @cached_property
    def inner(self) -> np.ndarray:
        """The last coordinates of each lane."""
        return self._inner[0] if len(self._inner) == 1 else _product(self._inner, 0, self.lanes, self.dtype)

    def outer(self, start: int, stop: int) -> np.ndarray:
        """The first coordinates of each of these rows."""
        return _product(self._outer, start, stop, self.dtype)

    def tiles(self, rows: range) -> Iterator[np.ndarray]:
        """The cases of these rows in order, a few thousand at a time, with one line for each coordinate."""
        step = max(1, TILE // self.lanes)
        for start in rows[::step]:
            outer = self.outer(start, min(start + step, rows.stop))
            for first in range(0, self.lanes, TILE):
                inner = self.inner[:, first : first + TILE]
                yield np.concatenate([outer.repeat(inner.shape[1], axis=1), np.tile(inner, outer.shape[1])])

    def coordinates(self, scaled: np.ndarray) -> list[Exact]:
        return [_unscaled(value, self.scale) for value in scaled.tolist()]

    def each(self, cases: range) -> Iterator[list[Exact]]:
        """The coordinates of these cases, one case at a time."""
        for start in cases[::TILE]:
            tile = _product(self._outer + self._inner, start, min(start + TILE, cases.stop), self.dtype)
            yield from map(self.coordinates, tile.T)

    def coordinates_at(self, index: int) -> list[Exact]:
        found: list[Exact] = []
        for table in reversed(self._outer + self._inner):
            index, place = divmod(index, table.shape[1])
            found[:0] = self.coordinates(table[:, place])
        return found


_unscaled = lru_cache(maxsize=4096)(Exact)
