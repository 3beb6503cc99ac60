"""Seeded random cases, drawn and shrunk by Hypothesis. They can refute a statement but never verify it."""

from __future__ import annotations

import operator
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, permutations
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from verify.claims.statement import Case, PointCounts, Statement, sizes_of
from verify.kernel.evaluation import Outcome, evaluate
from verify.logic import Exact
from verify.objects.dissimilarity import pairs
from verify.objects.relations import is_metric, is_ultrametric
from verify.spaces.lattice import Dendrograms
from verify.spaces.ranking import chain_count
from verify.spaces.space import Sizes, Space

# Hypothesis mixes in integers of 100 or more from any loaded source file. Smaller draws depend on the seed alone.
BASE = 100
TYING_VALUES, MOST_NUMERATOR, MOST_DENOMINATOR = 4, 99, 12
LONGEST_SIDE: dict[Any, Callable[[Exact, Exact], Exact]] = {is_metric: operator.add, is_ultrametric: max}


@dataclass(frozen=True)
class Sampled:
    """The counts are of different cases, up to the first that failed or raised. `failing` is that case, shrunk."""

    evaluated: int
    admitted: int
    failing: tuple[PointCounts, Case] | None


class _Drawing:
    """Builds objects from small random integers. Lower integers give simpler objects, which is how cases shrink."""

    def __init__(self, up_to: Callable[[int], int], grid: Sequence[Exact] | None) -> None:
        self.up_to, self.grid = up_to, grid
        self.favours_ties = grid is None and up_to(2) == 0

    def index(self, count: int) -> int:
        if count <= BASE:
            return self.up_to(count - 1)
        leading = BASE * self.index(-(-count // BASE))
        return leading + self.index(min(BASE, count - leading))

    def number(self, with_zeros: bool = False) -> Exact:
        if with_zeros and self.index(1 + len(self.grid or range(TYING_VALUES))) == 0:
            return Exact(0)
        if self.grid:
            return self.grid[self.index(len(self.grid))]
        # Both ways make the same draws, so that shrinking can pass from one to the other.
        numerator, denominator = 1 + self.index(MOST_NUMERATOR), 1 + self.index(MOST_DENOMINATOR)
        return Exact(1 + (numerator - 1) % TYING_VALUES) if self.favours_ties else Exact(numerator, denominator)

    def member(self, space: Space, sizes: Sizes) -> Any:
        if isinstance(space, Dendrograms):
            return self.dendrogram(space, sizes)
        shape = space.shape(sizes, self.index(space.shape_count(sizes)))
        coordinates = [self.number(space.with_zeros) for _ in space.coordinate_names(shape)]
        if longest_side := LONGEST_SIDE.get(getattr(space, "condition", None)):
            coordinates = self.shortened(coordinates, sizes[0], longest_side)
        return space.build(shape, coordinates)

    def dendrogram(self, space: Dendrograms, sizes: Sizes) -> Any:
        # The shortest chains come first, and a grid has heights only for those.
        most_steps = min(sizes[0], len(self.grid)) if self.grid else sizes[0]
        shape = space.shape(sizes, self.index(sum(chain_count(sizes[0], steps) for steps in range(most_steps + 1))))
        if not self.grid:
            return space.build(shape, list(accumulate(self.number() for _ in shape[1:])))
        unused = list(self.grid)
        return space.build(shape, sorted(unused.pop(self.index(len(unused))) for _ in shape[1:]))

    def shortened(self, entries: list[Exact], size: int, longest_side: Callable[[Exact, Exact], Exact]) -> list[Exact]:
        """Lower each side that is too long for a triangle. Members stay as they are, so any can be drawn."""
        d = {pair: entry for (x, y), entry in zip(pairs(size), entries, strict=True) for pair in ((x, y), (y, x))}
        before = None
        while d != before:
            before = dict(d)
            for z, x, y in permutations(range(size), 3):
                if x < y and d[x, y] > (limit := longest_side(d[x, z], d[z, y])):
                    d[x, y] = d[y, x] = self.grid[bisect_right(self.grid, limit) - 1] if self.grid else limit
        return [d[pair] for pair in pairs(size)]


def sample(statement: Statement, points: int, values: Sequence[Exact] | None, examples: int, seed: int) -> Sampled:
    """Try up to `examples` cases whose largest point set has this many points. `values` is a grid, or None for none."""
    from hypothesis import strategies

    sizings = [counts for counts in statement.point_counts(points) if statement.shape_count(counts)]
    if not sizings or examples < 1:
        return Sampled(0, 0, None)
    grid = None if values is None else sorted(values)

    @strategies.composite
    def cases(draw: Any) -> tuple[PointCounts, Case]:
        drawing = _Drawing(lambda most: draw(strategies.integers(0, most)), grid)
        counts = sizings[drawing.index(len(sizings))]
        return counts, {name: drawing.member(s, sizes_of(s, counts)) for name, s in statement.variables.items()}

    outcomes: dict[str, Outcome] = {}

    def refutes(drawn: tuple[PointCounts, Case]) -> bool:
        counts, case = drawn
        key = repr((counts, statement.encode(case)))
        if key not in outcomes:
            outcomes[key] = evaluate(statement, case)
        return outcomes[key].refutes

    failing = _least(cases(), refutes, examples, seed)
    evaluated = admitted = 0
    for outcome in outcomes.values():
        evaluated += outcome.result != "outside"
        admitted += outcome.result != "outside" and outcome.passed == len(statement.hypotheses)
        if outcome.refutes:
            break
    return Sampled(evaluated, admitted, failing)


def _least(strategy: Any, condition: Callable[[Any], bool], examples: int, seed: int) -> Any:
    """The simplest drawn value that meets the condition, or None."""
    from hypothesis import Phase, Verbosity, find, settings
    from hypothesis.configuration import set_hypothesis_home_dir
    from hypothesis.errors import NoSuchExample

    quietly = settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        verbosity=Verbosity.quiet,
    )
    with TemporaryDirectory() as scratch:  # even without a database, Hypothesis keeps a cache in the working directory
        set_hypothesis_home_dir(scratch)
        try:
            return find(strategy, condition, settings=quietly, random=Random(seed))
        except NoSuchExample:
            return None
        finally:
            set_hypothesis_home_dir(None)
