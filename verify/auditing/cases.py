"""The cases of each axiom: all of them on a grid, or a random one around a given dissimilarity."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from verify.auditing.inputs import TWO, grid, power_below, whole_numbers
from verify.auditing.subject.calling import Subject
from verify.auditing.subject.isolation import Fault
from verify.claims.statement import Case
from verify.logic import Number, exact
from verify.methods.quality import is_non_trivial
from verify.objects import Dissimilarity, Partition
from verify.objects.dissimilarity import from_symmetric
from verify.spaces.census import all_partitions

GRID_FACTORS = (exact(2), exact("1/10"))
FACTORS = tuple(map(exact, "2 1/2 3 10 1/10 1/10 7/10 3/2 1000 1e-3 1e6 1e-6 1e12 1e-12 1e20 1e-20".split()))  # noqa: SIM905

# What is done with each input of a grid. Chains of single changes, or of swaps, reach every other case on that grid.
GRID_MOVES = {
    "scale-invariance": "the factors 2 and 0.1",
    "consistency": "every change of one distance",
    "permutation-invariance": "every swap of neighbouring points",
    "order-consistency": "the ranks and the squares of the distances",
    "condition-2": "every pair of them and every map",
    "stability": "every pair of them",
}


def grid_of(kind: str, axiom: str) -> dict[int, int]:
    """For each number of points, the largest value of the grid 1, 2, ...."""
    special = {"condition-1": {2: 16}, "condition-2": {2: 3, 3: 2}, "stability": {2: 3, 3: 3}}
    usual = {"flat": {2: 4, 3: 4, 4: 3}, "quality": {3: 4, 4: 2}}
    return special.get(axiom) or usual.get(kind, {2: 4, 3: 4, 4: 2})


def settings(kind: str, size: int) -> list[Case]:
    """Every value of what a function takes besides the distances."""
    if kind == "quality":
        return [{"p": p} for p in all_partitions(size) if is_non_trivial(p)]
    return [{"k": k} for k in range(1, size + 1)] if kind == "k" else [{}]


def random_setting(kind: str, size: int, random: Random) -> Case:
    if kind == "quality":
        blocks = random.randint(2, size - 1)
        labels = [*range(blocks), *random.choices(range(blocks), k=size - blocks)]
        return {"p": Partition.from_labels(random.sample(labels, size))}
    if kind == "k":
        proper = size > 2 and random.random() < 0.95
        return {"k": random.choice([2, random.randint(2, size - 1)]) if proper else random.randint(1, size)}
    return {}


def swap(size: int, x: int, y: int) -> tuple[int, ...]:
    return tuple({x: y, y: x}.get(z, z) for z in range(size))


def revalued(d: Dissimilarity, values: Any) -> Dissimilarity:
    """The same order of distances, with these rising values."""
    image = dict(zip(sorted(set(d.entries)), values, strict=False))
    return Dissimilarity(image[entry] for entry in d.entries)


def grid_cases(kind: str, axiom: str, size: int) -> Iterator[Case]:
    largest = grid_of(kind, axiom)
    if axiom in ("condition-2", "stability"):
        spaces = [d for points in range(2, size + 1) for d in grid(points, largest[points])]
        for d, e in product(spaces, spaces):
            if size in (len(d.points), len(e.points)):
                maps = [{"phi": phi} for phi in product(e.points, repeat=len(d.points))]
                yield from ({"d": d, "e": e} | extra for extra in (maps if axiom == "condition-2" else [{}]))
        return
    others = settings(kind, size)
    for d in grid(size, largest[size]):
        for move, setting in product(_grid_moves(axiom, d, largest[size]), others):
            yield {"d": d} | setting | move


def _grid_moves(axiom: str, d: Dissimilarity, largest: int) -> list[Case]:
    match axiom:
        case "scale-invariance":
            return [{"factor": factor} for factor in GRID_FACTORS]
        case "consistency":
            return [{"e": d.with_entry(pair, v)} for pair in d.pairs for v in range(1, largest + 1) if v != d[pair]]
        case "permutation-invariance":
            return [{"permutation": swap(len(d.points), x - 1, x)} for x in d.points[1:]]
        case "order-consistency":
            return [{"e": revalued(d, range(1, largest + 1))}, {"e": Dissimilarity(x * x for x in d.entries)}]
    return [{}]


def random_case(subject: Subject, axiom: str, start: Case, random: Random) -> Case:
    d = start["d"]
    size = len(d.points)
    match axiom:
        case "scale-invariance":
            return start | {"factor": random.choice(FACTORS)}
        case "permutation-invariance":
            return start | {"permutation": tuple(random.sample(d.points, size))}
        case "consistency":
            try:
                p = start["p"] if "p" in start else Partition.from_labels(subject(d, start.get("k")))
            except Fault:
                return start | {"e": d}  # judging it reports the fault
            return start | {"e": _transformed(d, p, random)}
        case "order-consistency":
            value, values, widest = exact(0), [], random.choice([1, 4, 9])
            unit = power_below(min(d.entries)) * TWO ** random.choice([0, 0, 0, -40, -10, 10, 40])
            for _ in d.entries:
                values.append(value := value + unit * 2 ** random.randint(0, widest))
            return start | {"e": revalued(d, values)}
        case "condition-2":
            return _mapped_into(start, random)
        case "stability":
            unit = power_below(min(d.entries)) / random.choice([16, 64, 256])
            near = [Dissimilarity(x + unit * random.randint(8, 16) for x in d.entries) for _ in range(2)]
            if size > 2 and random.random() < 0.2:
                return {"d": d, "e": near[1].pulled_back(range(size - 1))}
            return start | {"d": d if "rows" in start else near[0], "e": near[1]}
    return start


def _transformed(d: Dissimilarity, p: Partition, random: Random) -> Dissimilarity:
    """One distance, some, or all those of one block or across blocks: shrunk inside p, stretched across it."""
    block = random.choice(p.blocks)
    choices = [
        [random.choice(d.pairs)],
        [pair for pair in d.pairs if random.random() < 0.4],
        [pair for pair in d.pairs if p.together(*pair) and random.random() < 0.5],
        [(x, y) for x, y in d.pairs if x in block and y in block],
        [pair for pair in d.pairs if not p.together(*pair) and random.random() < 0.7],
    ]
    moved, strength = set(random.choice([c for c in choices if c])), random.choice([1, 1, 1, 1, 1, 16, 2**20])

    def distance(x: int, y: int) -> Number:
        if (x, y) not in moved:
            return d[x, y]
        step = random.randint(1, 15)
        return d[x, y] * step / (16 * strength) if p.together(x, y) else d[x, y] * strength * (4 + step) / 4

    return from_symmetric(d.points, distance)


def _mapped_into(start: Case, random: Random) -> Case:
    """The given space as e, and a space d that some map takes into it without expanding."""
    e = start["d"]
    size = random.choice([2, len(e.points), random.randint(2, len(e.points))])
    phi = tuple(random.sample(e.points, size) if random.random() < 0.7 else random.choices(e.points, k=size))
    slack = whole_numbers(random, size, metric=True)
    unit = power_below(min(e.entries) / max(slack.entries)) * TWO ** random.randint(-4, 2)
    return {"d": e.pulled_back(phi) + unit * slack, "e": e, "phi": phi}
