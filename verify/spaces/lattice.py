"""Spaces drawn from the lattice of partitions: its members, comparable pairs, antichains and chains."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, pairwise
from random import Random
from typing import Any

from verify.logic import Collection, Exact, Number, Points, Truth, all_of, any_of, every, first_point, negate, pairs_of
from verify.logic.every_size.families import Family, whole_family
from verify.logic.points import AbstractCollection, AbstractPoints, is_abstract
from verify.logic.terms import NUMBER, TRUTH
from verify.objects.dendrogram import Dendrogram
from verify.objects.limits import TooManyPoints
from verify.objects.partition import Partition, UnknownPartition, is_transitive
from verify.objects.relations import refines
from verify.spaces.finite import FiniteSpace, read_points
from verify.spaces.notation import joined, parted, read_list, read_number
from verify.spaces.ranking import chain_count, locate, nth_labels, partition_count
from verify.spaces.space import Order, Sizes, Space, Symbols

MOST_ANTICHAIN_POINTS = 5


@lru_cache(maxsize=8192)
def _partition(labels: tuple[int, ...]) -> Partition:
    return Partition.from_labels(labels)


def _strictly_refines(fine: Partition, coarse: Partition) -> bool:
    return len(coarse) < len(fine) == len(set(zip(fine.labels, coarse.labels, strict=True)))


def _comparable(p: Partition, q: Partition) -> bool:
    return p == q or _strictly_refines(p, q) or _strictly_refines(q, p)


class Partitions(FiniteSpace):
    """In the order of their restricted growth strings: one block first, singletons last."""

    member_class = Partition
    nesting, hint = 2, "blocks, as in 0 1 | 2 or 01|2"

    def shape_count(self, sizes: Sizes) -> int:
        return partition_count(sizes[0])

    def shape(self, sizes: Sizes, index: int) -> Partition:
        return _partition(nth_labels(sizes[0], index))

    def renumbered(self, value: Partition, *orders: Order) -> Partition:
        """A new point is a block of its own."""
        return _partition(tuple(value.labels[x] if x in value.points else x for x in orders[0]))

    def simpler(self, value: Partition, sizes: Sizes) -> Iterator[Partition]:
        """Two blocks joined, or a point moved to an earlier block."""
        labels = value.labels
        yield from (value.joined(one[0], other[0]) for one, other in combinations(value.blocks, 2))
        yield from (_partition((*labels[:x], to, *labels[x + 1 :])) for x in value.points for to in range(labels[x]))

    def encode(self, value: Partition) -> list[list[int]]:
        return value.as_data()

    def read(self, data: Any, sizes: Sizes) -> Partition:
        blocks = [read_points(block, sizes[0], "a block") for block in read_list(data, "a partition")]
        if sum(map(len, blocks)) != sizes[0]:
            raise ValueError(f"a partition of {sizes[0]} points holds each of them once")
        return Partition(blocks)

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Partition:
        return UnknownPartition(sets[0], symbols.function(TRUTH))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if type(value) is not UnknownPartition or [value.points] != sets:
            return None
        together = value.together
        both_ways = every(value.points, lambda x, y: all_of(together(x, x), together(x, y) == together(y, x)))
        return all_of(both_ways, is_transitive(value.points, together))


partitions = Partitions("partitions")


def partitions_of(points: Points) -> Collection:
    """All the partitions of some points."""
    if not is_abstract(points):
        return partitions.all_shapes((len(points),))

    def admits(p: Any) -> Truth:
        fits = partitions.well_formed(p, [points])
        return False if fits is None else fits

    return whole_family("partitions", [points], partial(UnknownPartition, points), admits, partitions_of)


class PartitionTuples(FiniteSpace):
    nesting, hint = 3, "partitions, as in 0 1 | 2; 0 | 1 2"

    def parse(self, line: str, sizes: Sizes) -> Any:
        """Printed partitions, as in `(01|2, 02|1)`, have no semicolons between them."""
        words, point = line.strip("(){}, ").split(), "[0-9]" if self.by_digit(sizes) else "[0-9]+"
        is_printed = ";" not in line and all(len(re.findall(point, word)) == sizes[0] for word in words)
        return super().parse(";".join(words) if is_printed else line, sizes)

    def renumbered(self, value: Sequence[Partition], *orders: Order) -> tuple[Partition, ...]:
        return tuple(partitions.renumbered(partition, *orders) for partition in value)

    def encode(self, value: Sequence[Partition]) -> list[Any]:
        return [partitions.encode(partition) for partition in value]

    def read(self, data: Any, sizes: Sizes) -> tuple[Partition, ...]:
        return tuple(partitions.decode(blocks, sizes) for blocks in read_list(data, f"one of the {self.name}"))


class ComparablePartitions(PartitionTuples):
    """Pairs (fine, coarse). The coarse one is a partition of the fine one's blocks, other than into singletons."""

    def _by_fine_blocks(self, size: int) -> list[tuple[int, int]]:
        return [(k, partition_count(size, k) * (partition_count(k) - 1)) for k in range(2, size + 1)]

    def shape_count(self, sizes: Sizes) -> int:
        return sum(count for _, count in self._by_fine_blocks(sizes[0]))

    def shape(self, sizes: Sizes, index: int) -> tuple[Partition, Partition]:
        blocks, index = locate(index, self._by_fine_blocks(sizes[0]))
        first, second = divmod(index, partition_count(blocks) - 1)
        fine, merged = nth_labels(sizes[0], first, blocks), nth_labels(blocks, second)
        return _partition(fine), _partition(tuple(merged[label] for label in fine))

    def contains(self, value: Sequence[Partition]) -> bool:
        return len(value) == 2 and _strictly_refines(*value)

    is_inhabited = False

    def unknown(self, symbols: Symbols, sets: list[Points]) -> tuple[Partition, Partition]:
        return partitions.unknown(symbols, sets), partitions.unknown(symbols, sets)

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        each = [partitions.well_formed(p, sets) for p in value] if type(value) is tuple else []
        if len(each) != 2 or any(fits is None for fits in each):
            return None
        return all_of(*each, refines(*value), value[0] != value[1])


class AntichainMasks:
    """Sets of partitions as the bits of a number. Increasing numbers put an antichain after all its subsets."""

    def __init__(self, size: int) -> None:
        if size > MOST_ANTICHAIN_POINTS:
            raise TooManyPoints(
                f"antichains are listed on at most {MOST_ANTICHAIN_POINTS} points: no formula counts them on {size}, "
                f"where there are at least 2^{max(partition_count(size, k) for k in range(size + 1))}"
            )
        listed = partitions.all_shapes((size,))
        # This puts the widest level in the lowest bits. Any subset of it is an antichain, which ends the recursion.
        self.members = sorted(listed, key=lambda p: sum(_comparable(p, q) for q in listed))
        self.unrelated = [
            sum(1 << i for i, q in enumerate(self.members) if not _comparable(p, q)) for p in self.members
        ]
        self.free_bits = next((i for i, mask in enumerate(self.unrelated) if ~mask & ((1 << i) - 1)), len(listed))
        self.everything = (1 << len(listed)) - 1
        self.count = cache(self._count)

    def split(self, allowed: int) -> tuple[int, int, int]:
        """The highest allowed bit; what stays allowed if it is left out; and what stays allowed if it is taken."""
        top = allowed.bit_length() - 1
        return top, allowed ^ (1 << top), allowed & self.unrelated[top]

    def _count(self, allowed: int) -> int:
        """The antichains within a set, the empty one included."""
        if allowed >> self.free_bits == 0:
            return 2 ** allowed.bit_count()
        _, left_out, taken = self.split(allowed)
        return self.count(left_out) + self.count(taken)


antichain_masks = cache(AntichainMasks)


class Antichains(PartitionTuples):
    """Non-empty tuples of partitions, none of which refines another."""

    def shape_count(self, sizes: Sizes) -> int:
        masks = antichain_masks(sizes[0])
        return masks.count(masks.everything) - 1

    def shape(self, sizes: Sizes, index: int) -> tuple[Partition, ...]:
        masks = antichain_masks(sizes[0])
        allowed, index, chosen = masks.everything, index + 1, []
        while index:
            top, allowed, taken = masks.split(allowed)
            if index >= (earlier := masks.count(allowed)):
                allowed, index = taken, index - earlier
                chosen.append(masks.members[top])
        return tuple(sorted(chosen, key=lambda p: p.labels))

    def contains(self, value: Sequence[Partition]) -> bool:
        return len(value) > 0 and not any(_comparable(p, q) for p, q in combinations(value, 2))

    def renumbered(self, value: Sequence[Partition], *orders: Order) -> tuple[Partition, ...]:
        return tuple(sorted(super().renumbered(value, *orders), key=lambda p: p.labels))

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Family:
        return Family(symbols.name, sets, partial(UnknownPartition, sets[0]))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if type(value) is not Family or value.on != sets:
            return None
        apart = every(pairs_of(value), lambda two: negate(any_of(refines(*two), refines(*reversed(two)))))
        return all_of(every(value, lambda p: partitions.well_formed(p, sets)), apart)


class Dendrograms(Space):
    """A shape is a strict chain of partitions from singletons to one block, the shortest first.

    Each partition after the singletons has a height, and those are the coordinates.
    """

    member_class, hint = Dendrogram, "levels, as in 0 1 | 2 at 1; 0 1 2 at 3/2"

    def shape_count(self, sizes: Sizes) -> int:
        return sum(chain_count(sizes[0], steps) for steps in range(sizes[0]))

    def shape(self, sizes: Sizes, index: int) -> tuple[Partition, ...]:
        size = sizes[0]
        steps, index = locate(index, ((steps, chain_count(size, steps)) for steps in range(size)))
        chain = [_partition(tuple(range(size)))]
        for left in reversed(range(steps)):
            size = len(chain[-1])
            blocks, index = locate(index, ((k, partition_count(size, k) * chain_count(k, left)) for k in range(size)))
            index, place = divmod(index, partition_count(size, blocks))
            merged = nth_labels(size, place, blocks)
            chain.append(_partition(tuple(merged[label] for label in chain[-1].labels)))
        return tuple(chain)

    def coordinate_names(self, shape: tuple[Partition, ...]) -> list[str]:
        return [f"[{level}]" for level in range(len(shape) - 1)]

    def build(self, shape: tuple[Partition, ...], coordinates: Sequence[Number]) -> Dendrogram:
        return Dendrogram(shape[0].points, zip(coordinates, shape[1:], strict=True))

    def split(self, value: Dendrogram) -> tuple[tuple[Partition, ...], list[Number]]:
        chain = (Partition.singletons(value.points), *(p for _, p in value.levels))
        return chain, [height for height, _ in value.levels]

    def propose(self, random: Random, sizes: Sizes, values: Sequence[Exact]) -> Dendrogram:
        heights = list(dict.fromkeys(random.sample(values, min(len(values), 2 * sizes[0]))))
        # The shortest chains come first, and there are heights only for those.
        count = sum(chain_count(sizes[0], steps) for steps in range(min(sizes[0], len(heights) + 1)))
        shape = self.shape(sizes, random.randrange(count))
        return self.build(shape, sorted(heights[: len(shape) - 1]))

    def contains(self, value: Dendrogram) -> Truth:
        return all_of(low < high for low, high in pairwise([0, *(height for height, _ in value.levels)]))

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Dendrogram:
        """The first of its indices stands for no level, since a single point has none."""
        height, together = symbols.function(NUMBER), symbols.function(TRUTH)
        indices = AbstractPoints.indices(sets[0].graph, "Levels")

        def level(i: Any) -> tuple[Number, Partition]:
            return height(i), UnknownPartition(sets[0], partial(together, i))

        return Dendrogram(sets[0], AbstractCollection([indices], lambda i: i != first_point(indices), level))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if self.points_of(value) != sets:
            return None
        bottom = Partition.singletons(sets[0])
        each = every(value.levels, lambda level: all_of(partitions.well_formed(level[1], sets), level[1] != bottom))

        def rises(lower: Any, higher: Any) -> Truth:
            return all_of(lower[0] < higher[0], refines(lower[1], higher[1]), lower[1] != higher[1])

        return all_of(each, every(pairs_of(value.levels), lambda two: rises(*two)), value.is_valid())

    laws, takes_condition = Space.contains, False

    def admits(self, value: Any, sizes: Sizes) -> Truth:
        return self.sizes_shown_by(value) == sizes and all_of(self.contains(value), value.is_valid())

    def renumbered(self, value: Dendrogram, *orders: Order) -> Dendrogram:
        """A new point joins at the top, and a level that no longer merges anything goes."""
        points = range(len(orders[0]))
        levels = [(height, partitions.renumbered(p, *orders)) for height, p in value.levels[:-1]]
        levels.append((value.levels[-1][0] if value.levels else 1, Partition.one_block(points)))
        counts = [len(points), *(len(p) for _, p in levels)]
        return Dendrogram(points, [level for i, level in enumerate(levels) if counts[i + 1] < counts[i]])

    def encode(self, value: Dendrogram) -> list[dict[str, Any]]:
        return [{"height": str(height), "blocks": partitions.encode(partition)} for height, partition in value.levels]

    def written(self, value: Dendrogram) -> str:
        return "; ".join(f"{joined(p.blocks, 2)} at {height}" for height, p in value.levels)

    def parse(self, line: str, sizes: Sizes) -> Dendrogram:
        line = re.sub(r"( at +[^ ,;]+) *,", r"\1;", line)  # printed levels have commas between them
        levels = [each.partition(" at ") for each in line.split(";") if each.strip()]
        by_digit = partitions.by_digit(sizes)
        return self.decode([{"blocks": parted(p, 2, by_digit), "height": at.strip()} for p, _, at in levels], sizes)

    def decode(self, data: Any, sizes: Sizes) -> Dendrogram:
        levels = read_list(data, "a dendrogram")
        if not all(isinstance(level, dict) and set(level) == {"height", "blocks"} for level in levels):
            raise ValueError('each level of a dendrogram has a "height" and "blocks"')
        chain = (
            Partition.singletons(range(sizes[0])),
            *(partitions.decode(level["blocks"], sizes) for level in levels),
        )
        if len(chain[-1]) != 1 or not all(_strictly_refines(fine, coarse) for fine, coarse in pairwise(chain)):
            raise ValueError("each level of a dendrogram merges blocks of the one before, and the last is one block")
        return self.build(chain, [read_number(level["height"]) for level in levels])


comparable_partitions = ComparablePartitions("comparable pairs of partitions")
antichains = Antichains("antichains")
dendrograms = Dendrograms("dendrograms")
