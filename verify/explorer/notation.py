"""A variable as one line of text, such as `0 1 | 2` for a partition, or `01|2` as the pages print it.

The space's own `decode` judges what a line spells.
"""

import json
import re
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
    Partitions: (2, "blocks, as in 0 1 | 2 or 01|2"),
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
    return spelled(space, space.encode(value))


def spelled(space: Space, data: Any) -> str:
    if isinstance(space, Dendrograms):
        return "; ".join(f"{_joined(level['blocks'], 2)} at {level['height']}" for level in data)
    if (depth := _notation(space)[0]) is not None:
        return _joined(data, depth)
    return data if isinstance(space, Reals | Listed) else json.dumps(data, ensure_ascii=False)


def read(space: Space, text: str, sizes: Sizes) -> Any:
    """The inverse of `written`. Raises ValueError or TypeError with the cause."""
    data = parsed(space, text, sizes)
    return read_real(data, space.with_zeros) if isinstance(space, Reals) else space.decode(data, sizes)


def parsed(space: Space, text: str, sizes: Sizes) -> Any:
    """The inverse of `spelled`."""
    if len(text) > LONGEST_LINE:
        raise ValueError(f"more than {LONGEST_LINE:,} characters, which is the limit")
    by_digit = max(sizes, default=0) <= 10 and not isinstance(space, GridPoints)  # then 01 can only be two points
    if isinstance(space, Dendrograms):
        levels = [
            each.partition(" at ") for each in re.sub(r"( at +[^ ,;]+) *,", r"\1;", text).split(";") if each.strip()
        ]
        return [{"blocks": _split(p, 2, by_digit), "height": height.strip()} for p, _, height in levels]
    if (depth := _notation(space)[0]) is not None:
        return _split(_with_joints(space, text, sizes, by_digit), depth, by_digit)
    return text if isinstance(space, Reals | Listed) else json.loads(text)


def _with_joints(space: Space, text: str, sizes: Sizes, by_digit: bool) -> str:
    """A printed value, such as `(0, 2)`, `{0↔0, 1↔0}` or `01|2 02|1`, with JOINTS for its brackets and commas."""
    text = re.sub(r"\) *, *\(", "|", text).strip("(){}, ")
    if isinstance(space, Correspondences) and "↔" in text:
        return text.replace(",", "|").replace("↔", " ")
    if isinstance(space, PartitionTuples) and ";" not in text:
        words = text.split()
        if all(len(re.findall("[0-9]" if by_digit else "[0-9]+", word)) == sizes[0] for word in words):
            return ";".join(words)
    return text


def _joined(data: Any, depth: int) -> str:
    return JOINTS[depth - 1].join(_joined(item, depth - 1) for item in data) if depth else str(data)


def _split(text: str, depth: int, by_digit: bool) -> Any:
    if depth > 1:
        return [_split(item, depth - 1, by_digit) for item in text.split(JOINTS[depth - 1].strip())]
    if depth:
        spaced = re.sub(r"(?<=[0-9])(?=[0-9])", " ", text) if by_digit else text
        return [_split(item, 0, by_digit) for item in spaced.replace(",", " ").split()]
    if not re.fullmatch(r"-?(0|[1-9][0-9]*)", text):
        raise ValueError(f"{text[:40]!r} is not a whole number")
    return int(text)
