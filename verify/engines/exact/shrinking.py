"""Make a witness small. Each step is a guess, which is kept only if the case replays as before."""

from collections.abc import Iterator
from math import ceil, lcm

from verify.engines.exact.instance import Instance
from verify.logic import Exact, exact

MOST_REPLAYS = 600
COARSE_SCALES = range(2, 21)  # what the largest coordinate may be rescaled to
SMALL_INTEGERS = range(1, 10)


def _size(coordinates: list[Exact]) -> tuple[int, Exact, Exact]:
    return sum(c.denominator > 1 for c in coordinates), max(coordinates), exact(sum(coordinates))


def _rescaled(values: list[Exact]) -> Iterator[list[Exact]]:
    """Ranks keep the order; a common factor keeps every homogeneous condition, and rounding it often does."""
    levels = sorted({exact(0), *values})
    yield [exact(levels.index(value)) for value in values]
    if largest := levels[-1]:
        yield from ([exact(ceil(value * top / largest)) for value in values] for top in COARSE_SCALES)
        yield [value * lcm(*(level.denominator for level in levels)) for value in values]
        yield [exact(ceil(value / 2)) for value in values]


def _guesses(coordinates: list[Exact], entries: list[int]) -> Iterator[list[Exact]]:
    yield from _rescaled(coordinates)
    if len(entries) < len(coordinates):  # a number by itself may be a ratio, which does not scale
        for values in _rescaled([coordinates[i] for i in entries]):
            changed = dict(zip(entries, values, strict=True))
            yield [changed.get(i, old) for i, old in enumerate(coordinates)]
    for level in sorted(set(coordinates)):
        if level > 1:
            yield [c - 1 if c >= level else c for c in coordinates]
            yield [c - 1 if c == level else c for c in coordinates]
    for i in range(len(coordinates)):
        yield from ([*coordinates[:i], exact(new), *coordinates[i + 1 :]] for new in SMALL_INTEGERS)


def shrunk(subject: Instance, coordinates: list[Exact]) -> list[Exact]:
    """A witness of the same kind, with fewer fractions, then a lower largest value, then a lower sum."""
    result = subject.replay(coordinates).result
    spaces = subject.statement.variables
    suffixes = [suffix for name, space in spaces.items() for suffix in space.coordinate_names(subject.shapes[name])]
    entries = [i for i, suffix in enumerate(suffixes) if suffix]
    tried: set[tuple[Exact, ...]] = set()
    while result != "open":  # an open case may not stay a witness, and replay cannot tell
        for guess in _guesses(coordinates, entries):
            if len(tried) < MOST_REPLAYS and _size(guess) < _size(coordinates) and tuple(guess) not in tried:
                tried.add(tuple(guess))
                if subject.replay(guess).result == result:
                    coordinates = guess
                    break
        else:
            break
    return coordinates
