"""A typed line after a point has come or gone. A point that has gone may leave a `?`, for the user to fill in."""

from dataclasses import dataclass
from typing import Any

from verify.explorer import notation
from verify.spaces.between import Correspondences, Maps
from verify.spaces.finite import Relabellings, SinglePoints, Subsets
from verify.spaces.lattice import Dendrograms, Partitions, PartitionTuples
from verify.spaces.point_sets import GridPoints
from verify.spaces.space import Sizes, Space

GAP = "?"


@dataclass(frozen=True)
class Change:
    """Of `size` points, those in `kept` remain, and are numbered in that order. One beyond `size` is new."""

    size: int
    kept: list[int]

    @property
    def new(self) -> list[int]:
        return [place for place, x in enumerate(self.kept) if x >= self.size]

    def point(self, x: int) -> int | str:
        return self.kept.index(x) if x in self.kept else GAP

    def points(self, listed: list[int]) -> list[int]:
        return [self.kept.index(x) for x in listed if x in self.kept]

    def blocks(self, blocks: list[list[int]]) -> list[list[int]]:
        return [moved for block in blocks if (moved := self.points(block))] + [[x] for x in self.new]

    def rows(self, rows: list[Any], fresh: Any) -> list[Any]:
        """Of a list with an entry for each point."""
        return [rows[x] if x < self.size else fresh for x in self.kept]


def renumbered(space: Space, text: str, changes: list[Change]) -> str:
    """There is a change for each of the space's point sets. A line that is not well formed stays as it is."""
    sizes: Sizes = tuple(change.size for change in changes)
    if all(change.kept == list(range(change.size)) for change in changes):
        return text
    try:
        data = notation.parsed(space, text, sizes)
        space.decode(data, sizes)
    except (ValueError, TypeError, RecursionError):
        return text
    return notation.spelled(space, _moved(space, data, changes[0], changes[-1]))


def _moved(space: Space, data: Any, first: Change, last: Change) -> Any:
    match space:
        case SinglePoints():
            return first.point(data)
        case Subsets():
            return first.points(data)
        case Relabellings():
            return first.points(data) + first.new
        case Partitions():
            return first.blocks(data)
        case PartitionTuples():
            return [first.blocks(blocks) for blocks in data]
        case Dendrograms():
            return _levels(data, first)
        case GridPoints():
            return first.rows(data, [GAP])
        case Maps():
            images = [last.point(y) for y in data]
            return first.rows(images, next((y for y in range(len(last.kept)) if y not in images), 0))
        case Correspondences():
            pairs = [[first.point(x), last.point(y)] for x, y in data if x in first.kept and y in last.kept]
            return pairs + [[x, 0] for x in first.new] + [[0, y] for y in last.new]
    return data


def _levels(levels: list[dict[str, Any]], change: Change) -> list[dict[str, Any]]:
    """A new point joins at the top, and a level that no longer merges anything goes."""
    moved = [(level["height"], change.blocks(level["blocks"])) for level in levels[:-1]]
    moved.append((levels[-1]["height"] if levels else "1", [list(range(len(change.kept)))]))
    kept, count = [], len(change.kept)
    for height, blocks in moved:
        if len(blocks) < count:
            kept.append({"height": height, "blocks": blocks})
            count = len(blocks)
    return kept
