"""A variable as one line of text, such as `0 1 | 2` for a partition. The space's own `decode` judges what it spells."""

import json
from typing import Any

from verify.explorer.fields import read_real
from verify.spaces.between import Correspondences, Maps
from verify.spaces.finite import Listed, Relabellings, SinglePoints, Subsets
from verify.spaces.lattice import Dendrograms, Partitions, PartitionTuples
from verify.spaces.point_sets import GridPoints
from verify.spaces.space import Sizes, Space
from verify.spaces.valued import Reals

LONGEST_LINE = 1000
JOINTS = (" ", " | ", "; ")  # between numbers, between lists of them, and between lists of lists
NOTATIONS: dict[type, tuple[int | None, str]] = {  # how deeply whole numbers are nested, and a hint
    SinglePoints: (0, "a point"),
    Subsets: (1, "points in order, as in 0 2"),
    Relabellings: (1, "each point once, as in 1 0 2"),
    Maps: (1, "the image of each point, as in 0 0 1"),
    Partitions: (2, "blocks, as in 0 1 | 2"),
    Correspondences: (2, "pairs, as in 0 0 | 1 0 | 2 1"),
    GridPoints: (2, "the coordinates of each point, with | between points"),
    PartitionTuples: (3, "partitions, as in 0 1 | 2; 0 | 1 2"),
    Dendrograms: (None, "levels, as in 0 1 | 2 at 1; 0 1 2 at 3/2"),
    Reals: (None, "such as 2, 3/2 or 0.25"),
    Listed: (None, ""),
    Space: (None, "as JSON"),
}


def _notation(space: Space) -> tuple[int | None, str]:
    return next(entry for kind, entry in NOTATIONS.items() if isinstance(space, kind))


def hint(space: Space) -> str:
    return _notation(space)[1]


def written(space: Space, value: Any) -> str:
    data, (depth, _) = space.encode(value), _notation(space)
    if isinstance(space, Dendrograms):
        return "; ".join(f"{_joined(level['blocks'], 2)} at {level['height']}" for level in data)
    if depth is not None:
        return _joined(data, depth)
    return data if isinstance(space, Reals | Listed) else json.dumps(data, ensure_ascii=False)


def read(space: Space, text: str, sizes: Sizes) -> Any:
    """The inverse of `written`. Raises ValueError or TypeError with the cause."""
    if len(text) > LONGEST_LINE:
        raise ValueError(f"more than {LONGEST_LINE:,} characters, which is the limit")
    if isinstance(space, Reals):
        return read_real(text, space.with_zeros)
    if isinstance(space, Dendrograms):
        levels = [level.partition(" at ") for level in text.split(";") if level.strip()]
        return space.decode([{"blocks": _split(p, 2), "height": height} for p, _, height in levels], sizes)
    if (depth := _notation(space)[0]) is not None:
        return space.decode(_split(text, depth), sizes)
    return space.decode(text if isinstance(space, Listed) else json.loads(text), sizes)


def on_points(space: Space, text: str, kept: list[int], size: int) -> str:
    """The text when only `kept` remain of `size` points, renumbered. A point beyond them is new, and on its own."""
    if not isinstance(space, Subsets | Relabellings | Partitions | PartitionTuples | SinglePoints):
        return text
    new = [place for place, x in enumerate(kept) if x >= size]

    def moved(data: Any, depth: int) -> Any:
        if depth == 0:
            return kept.index(data)
        if depth == 1:
            return [kept.index(x) for x in data if x in kept] + (new if isinstance(space, Relabellings) else [])
        parts = [part for item in data if (part := moved(item, depth - 1))]
        return parts + [[x] for x in new if depth == 2]

    depth = _notation(space)[0] or 0
    try:
        return _joined(moved(_split(text, depth), depth), depth)
    except ValueError:
        return text


def _joined(data: Any, depth: int) -> str:
    return JOINTS[depth - 1].join(_joined(item, depth - 1) for item in data) if depth else str(data)


def _split(text: str, depth: int) -> Any:
    if depth:
        items = text.split(JOINTS[depth - 1].strip()) if depth > 1 else text.replace(",", " ").split()
        return [_split(item, depth - 1) for item in items]
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a whole number") from None
