"""The range of one clustering function on n points: each partition is reached, ruled out, or left open."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, permutations
from threading import Lock, Thread
from typing import Any

from verify.auditing.atlas_methods import Row
from verify.engines.reals import attempts
from verify.kernel.tracing import settle, unknowns
from verify.logic import all_of
from verify.logic.graph import Graph
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import refines, same, two_level
from verify.runner.workers import WorkerDied, Workers
from verify.spaces import dissimilarities, partitions

GRID = (1, 2, 3, 4)  # the distances inside and across the blocks of the two-level inputs, which are tried first
EFFORTS, MOST_EFFORT = (0.25, 3), 16  # for one partition, in each round; and for all of a round together


@dataclass(frozen=True)
class Member:
    """A row of the atlas with a value for each of its parameters: one clustering function."""

    row: Row
    settings: tuple[tuple[str, Any], ...]

    def __call__(self, d: Dissimilarity) -> Partition:
        return self.row.method(d, **dict(self.settings))


@dataclass
class Range:
    partitions: list[Partition]
    reached: dict[Partition, Dissimilarity] = field(default_factory=dict)  # each with an input that gives it
    ruled_out: set[Partition] = field(default_factory=set)  # by the solver, for all positive real distances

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


def all_partitions(points: int) -> list[Partition]:
    return [partitions.shape((points,), index) for index in range(partitions.shape_count((points,)))]


@lru_cache(maxsize=64)
def range_on_grid(f: Member, points: int) -> Range:
    """What a few simple inputs reach. This rules nothing out."""
    found = Range(all_partitions(points))
    for d in dict.fromkeys(two_level(p, a, b) for a, b in combinations(GRID, 2) for p in found.partitions):
        found.reached.setdefault(f(d), d)
    return found


def settled(f: Member, known: Range) -> Range:
    """Ask the solver about each open partition. An input that it offers counts only if f really gives that result."""
    found = Range(known.partitions, dict(known.reached), set(known.ruled_out))
    graph, sizes = Graph(), (len(known.partitions[0].points),)
    case, inputs, domain = unknowns(graph, {"d": dissimilarities}, {"d": dissimilarities.shape(sizes, 0)})
    result = f(case["d"])

    def ask(p: Partition, effort: float) -> None:
        gives_p, _ = settle(graph, same(result, p))
        for _, answer, model in attempts(all_of(domain, gives_p), inputs, effort):
            if answer == "unsat":
                found.ruled_out.add(p)
                return
            if answer == "sat" and model is not None and f(d := Dissimilarity(model)) == p:
                found.reached[p] = d
                return

    for effort in EFFORTS:
        if effort * len(found.open) <= MOST_EFFORT:
            for p in found.open:
                ask(p, effort)
    return found


_solver = Lock()  # one range at a time, however many are asked for


@lru_cache(maxsize=256)
def _answer(f: Member, points: int) -> Future[Range]:
    return Future()


def range_by_solver(f: Member, points: int) -> Range:
    """Waits for the solver, which has a process of its own so that it slows no other request."""
    known, answer = range_on_grid(f, points), _answer(f, points)
    if not known.open:
        return known
    if not answer.done():
        with _solver, Workers(jobs=1) as workers:
            try:
                if not answer.done():
                    answer.set_result(workers.call(settled, f, known))
            except WorkerDied:  # what was open stays open
                answer.set_result(known)
            except Exception as error:  # whoever asks next is told, instead of waiting for ever
                answer.set_exception(error)
    return answer.result()


def range_so_far(f: Member, points: int) -> tuple[Range, bool]:
    """What is known now, and whether the solver has yet to answer. If it is idle, this sets it to work."""
    known = range_on_grid(f, points)
    if not known.open or _answer(f, points).done():
        return range_by_solver(f, points), False
    if not _solver.locked():
        Thread(target=range_by_solver, args=(f, points), daemon=True).start()
    return known, True
