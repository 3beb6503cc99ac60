"""Every object of a space, in NumPy arrays with one object to a row. Memory does not grow with their number."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import permutations, product
from math import comb, factorial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.spaces.between import correspondences, maps
from verify.spaces.lattice import MOST_ANTICHAIN_POINTS, antichain_masks, antichains, dendrograms, partitions
from verify.spaces.ranking import chain_count, partition_count

Chunk: TypeAlias = NDArray[Any]
CHUNK = 2**16  # the most rows in one array


def _prefixed(prefix: tuple[int, ...], endings: Chunk) -> Chunk:
    # Stored column by column, so that each copy is one long run.
    rows = np.empty((len(endings), len(prefix) + endings.shape[1]), endings.dtype, order="F")
    rows[:, : len(prefix)], rows[:, len(prefix) :] = prefix, endings
    return rows


def _crossed(slow: Iterable[Chunk], fast: Callable[[], Iterable[Chunk]], count: int) -> Iterator[tuple[Chunk, Chunk]]:
    """Pairs of arrays whose products fit in a chunk. `fast()` yields `count` rows, in one array if they fit."""
    step = max(1, CHUNK // count)
    for chunk in slow:
        for start in range(0, len(chunk), step):
            for other in fast():
                yield chunk[start : start + step], other


def _next_labels(left: int, blocks: int | None, opened: int) -> list[tuple[int, int]]:
    """The labels that the next of `left` points may take, each with the number of blocks begun after it."""
    options = [(label, max(opened, label + 1)) for label in range(opened + 1)]
    return [(label, after) for label, after in options if partition_count(left - 1, blocks, after)]


@lru_cache(maxsize=256)
def _label_endings(left: int, blocks: int | None, opened: int) -> Chunk:
    if left == 0:
        return np.empty((1, 0), np.uint8)
    options = _next_labels(left, blocks, opened)
    return np.concatenate([_prefixed((label,), _label_endings(left - 1, blocks, after)) for label, after in options])


def partition_stream(points: int, blocks: int | None = None) -> Iterator[Chunk]:
    """Restricted growth strings, in the order of `partitions`; if asked, only those with so many blocks."""

    def extend(prefix: tuple[int, ...], opened: int) -> Iterator[Chunk]:
        left = points - len(prefix)
        if 0 < partition_count(left, blocks, opened) <= CHUNK:
            yield _prefixed(prefix, _label_endings(left, blocks, opened))
        else:
            for label, after in _next_labels(left, blocks, opened):
                yield from extend((*prefix, label), after)

    return extend((), 0)


def antichain_stream(points: int) -> Iterator[Chunk]:
    """Numbers whose bit i stands for `antichain_masks(points).members[i]`, in the order of `antichains`."""
    masks = antichain_masks(points)
    waiting = [(0, masks.everything)]
    while waiting:
        chosen, allowed = waiting.pop()
        if allowed >> masks.free_bits or masks.count(allowed) > CHUNK:
            top, left_out, taken = masks.split(allowed)
            waiting += [(chosen | 1 << top, taken), (chosen, left_out)]
            continue
        chunk = np.full(masks.count(allowed), chosen, np.uint64)
        for place, bit in enumerate(bit for bit in range(masks.free_bits) if allowed >> bit & 1):
            chunk[2**place : 2 ** (place + 1)] = chunk[: 2**place] | (1 << bit)
        if len(non_empty := chunk if chosen else chunk[1:]):
            yield non_empty


def _merge_levels(points: int, steps: int) -> Iterator[Chunk]:
    """For each chain of this many steps, the square matrix of the steps at which points come together."""
    if (points, steps) == (1, 0):
        yield np.zeros((1, 1, 1), np.uint8)
    for blocks in range(1, points):
        if steps and chain_count(blocks, steps - 1):
            first_steps, count = partial(partition_stream, points, blocks), partition_count(points, blocks)
            for later, labels in _crossed(_merge_levels(blocks, steps - 1), first_steps, count):
                levels = later[:, labels[:, :, None], labels[:, None, :]] + (1 - np.eye(points, dtype=np.uint8))
                yield levels.reshape(-1, points, points)


def dendrogram_stream(points: int) -> Iterator[Chunk]:
    """Condensed ultrametrics with the heights 1, 2, 3, ..., in the order of `dendrograms`."""
    xs, ys = np.triu_indices(points, 1)
    for steps in range(points):
        for levels in _merge_levels(points, steps):
            yield levels[:, xs, ys]


@lru_cache(maxsize=16)
def _all_orders(length: int) -> Chunk:
    return np.array(list(permutations(range(length))), np.uint8)


def _orders(length: int) -> Iterator[Chunk]:
    last = max(k for k in range(length + 1) if factorial(k) <= CHUNK)
    for prefix in permutations(range(length), length - last):
        unused = np.array([rank for rank in range(length) if rank not in prefix], np.uint8)
        yield _prefixed(prefix, unused[_all_orders(last)])


def order_type_stream(points: int) -> Iterator[Chunk]:
    """The weak orders of the pairs, as condensed dissimilarities that use each of 1 to k, for k = 1, 2, 3, ..."""
    pairs = comb(points, 2)
    for values in range(min(1, pairs), pairs + 1):
        for ties, ranks in _crossed(partition_stream(pairs, values), partial(_orders, values), factorial(values)):
            yield (ranks.T + 1)[ties.T].reshape(pairs, len(ties) * len(ranks)).T


def _words(length: int, letters: int) -> Iterator[Chunk]:
    last = max(k for k in range(length + 1) if letters**k <= CHUNK)
    endings = np.indices((letters,) * last, np.min_scalar_type(letters)).reshape(last, letters**last).T
    for prefix in product(range(letters), repeat=length - last):
        yield _prefixed(prefix, endings)


def map_stream(points: int) -> Iterator[Chunk]:
    """The images under each map between two sets of this many points, in the order of `maps`."""
    return _words(points, points)


def correspondence_stream(points: int) -> Iterator[Chunk]:
    """Rows in which bit y of entry x says that x is related to y, in the order of `correspondences`."""
    everyone = 2**points - 1
    for words in _words(points, everyone):
        partners = words + 1
        if len(covering := partners[np.bitwise_or.reduce(partners, axis=1) == everyone]):
            yield covering


STREAMS: dict[str, Callable[[int], Iterator[Chunk]]] = {
    "partitions": partition_stream,
    "antichains": antichain_stream,
    "dendrograms": dendrogram_stream,
    "order-types": order_type_stream,
    "maps": map_stream,
    "correspondences": correspondence_stream,
}


def stream_size(name: str, points: int) -> int:
    """How many objects a stream yields, without running it. For antichains past five points, a lower bound."""
    if name == "order-types":
        counts = [1]
        for pairs in range(1, comb(points, 2) + 1):
            counts.append(sum(comb(pairs, least) * counts[pairs - least] for least in range(1, pairs + 1)))
        return counts[-1]
    if name == "antichains" and points > MOST_ANTICHAIN_POINTS:
        # Any set of partitions into three blocks is an antichain. The cap keeps the bound short enough to print.
        return 2 ** min(partition_count(points, 3), 1000) - 1
    space = {space.name: space for space in (partitions, antichains, dendrograms, maps, correspondences)}[name]
    return space.shape_count((points,) * len(space.point_sets))
