"""Counting, and finding the object at an index without listing those before it."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb, perm
from typing import TypeVar

Group = TypeVar("Group")


def locate(index: int, groups: Iterable[tuple[Group, int]]) -> tuple[Group, int]:
    """The group that an index falls in, and the place within it, when groups of these lengths follow one another."""
    for group, length in groups:
        if 0 <= index < length:
            return group, index
        index -= length
    raise IndexError("no object has this index")


def nth_combination(items: Sequence[int], length: int, index: int) -> tuple[int, ...]:
    """In the order of `itertools.combinations`."""
    if length == 0:
        return ()
    first, index = locate(index, ((i, comb(len(items) - i - 1, length - 1)) for i in range(len(items))))
    return (items[first], *nth_combination(items[first + 1 :], length - 1, index))


def nth_arrangement(size: int, length: int, index: int) -> tuple[int, ...]:
    """In the order of `itertools.permutations(range(size), length)`."""
    unused, chosen = list(range(size)), []
    for left in reversed(range(length)):
        place, index = divmod(index, perm(len(unused) - 1, left))
        chosen.append(unused.pop(place))
    return tuple(chosen)


@cache
def partition_count(points: int, blocks: int | None = None, opened: int = 0) -> int:
    """The ways to place more points after `opened` blocks were begun, ending with `blocks` blocks or any number."""
    if points == 0:
        return int(blocks in (None, opened))
    return opened * partition_count(points - 1, blocks, opened) + partition_count(points - 1, blocks, opened + 1)


def nth_labels(points: int, index: int, blocks: int | None = None) -> tuple[int, ...]:
    """A restricted growth string, in dictionary order: each point's block, numbered as the blocks first appear."""
    labels, opened = [], 0
    for left in reversed(range(points)):
        each = partition_count(left, blocks, opened)
        if index < opened * each:
            label, index = divmod(index, each)
        else:
            label, index, opened = opened, index - opened * each, opened + 1
        labels.append(label)
    return tuple(labels)


@cache
def chain_count(points: int, steps: int) -> int:
    """The strict chains of partitions that lead from singletons to one block in this many steps."""
    if steps == 0:
        return int(points == 1)
    return sum(partition_count(points, blocks) * chain_count(blocks, steps - 1) for blocks in range(1, points))
