"""The range of one clustering function on n points: each partition is reached, ruled out, or left open."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import combinations, permutations
from typing import Any

from verify.claims.decorators import axiom, forall, let
from verify.claims.methods import Method
from verify.claims.statement import Statement
from verify.engines.exact.instance import Instance
from verify.engines.reals.solving import find_case
from verify.logic import Truth, negate
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import refines, same, two_level
from verify.spaces import dissimilarities, partitions
from verify.spaces.census import all_partitions

Settings = tuple[tuple[str, Any], ...]  # a value for each parameter
GRID = (1, 2, 3, 4)  # the distances inside and across the blocks of the two-level inputs, which are tried first
EFFORTS, MOST_EFFORT = (0.25, 3, 8), 16  # for one partition, in each round; and for all of a round together


@axiom
@forall(p=partitions, d=dissimilarities)
@let(result=lambda f, d: f(d))
def never_returns(p: Partition, result: Partition) -> Truth:
    """No input gives π."""
    return negate(same(result, p))


@dataclass(frozen=True)
class Member:
    """A row of the atlas with a value for each of its parameters: one clustering function."""

    row: Method
    settings: Settings

    @cached_property
    def statement(self) -> Statement:
        return never_returns.of(Method(self.row.id, partial(self.row.function, **dict(self.settings))))

    def __call__(self, d: Dissimilarity) -> Partition:
        return self.statement.environment({"d": d})["result"]


@dataclass
class Range:
    partitions: list[Partition]
    reached: dict[Partition, Dissimilarity] = field(default_factory=dict)  # each with an input that gives it
    ruled_out: set[Partition] = field(default_factory=set)  # by the solver, for all positive real distances
    obstacle: str | None = None  # what the method uses that the solver cannot follow

    @property
    def open(self) -> list[Partition]:
        return [p for p in self.partitions if p not in self.reached and p not in self.ruled_out]

    @property
    def comparable(self) -> list[tuple[Partition, Partition]]:
        """The pairs of results in which the first strictly refines the second."""
        return _comparable([p for p in self.partitions if p in self.reached])

    @property
    def is_antichain(self) -> bool | None:
        """None if that depends on the partitions that are left open."""
        if self.comparable:
            return False
        return None if _comparable([*self.reached, *self.open]) else True


def _comparable(listed: list[Partition]) -> list[tuple[Partition, Partition]]:
    return [(p, q) for p, q in permutations(listed, 2) if len(p) > len(q) and refines(p, q)]


def range_on_grid(row: Method, settings: Settings, points: int) -> Range:
    """What a few simple inputs reach. This rules nothing out."""
    f, found = Member(row, settings), Range(all_partitions(points))
    for d in dict.fromkeys(two_level(p, a, b) for a, b in combinations(GRID, 2) for p in found.partitions):
        found.reached.setdefault(f(d), d)
    return found


def range_by_solver(row: Method, settings: Settings, points: int) -> Range:
    """Ask the solver about each open partition. An input that it offers counts only if f really gives that result."""
    f, found = Member(row, settings), range_on_grid(row, settings, points)
    # The engines' own tracing, which refuses a method that treats unknowns and numbers differently.
    traced = {p: Instance(f.statement, {"X": points}, index) for index, p in enumerate(found.partitions)}
    for p in [found.partitions[0], *found.open]:  # the first is also checked for randomness
        if traced[p].problem is None:
            found.obstacle = traced[p].obstacle
            return found
    for effort in EFFORTS:
        if effort * len(found.open) <= MOST_EFFORT:
            for p in found.open:
                answer, model = find_case(traced[p], "fails", effort)
                if answer == "unsat":
                    found.ruled_out.add(p)
                elif answer == "sat":
                    found.reached[p] = Dissimilarity(model)
    return found
