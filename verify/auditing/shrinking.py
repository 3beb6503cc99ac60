"""Making a witness smaller and plainer, while it stays a witness of the same kind."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import Any

from verify.auditing.cases import FACTORS, random_case, swap
from verify.auditing.inputs import power_below
from verify.auditing.judging import Judge, inputs_of, points_of
from verify.auditing.subject.calling import floats, spelt, to_float
from verify.claims.statement import Case
from verify.logic import Number, exact
from verify.objects import Dissimilarity

MOST_CALLS, MOST_TRIES = 700, 1200
NEARBY_CASES = 300
WELL_SEARCHED = 4  # points: below this the grids and samples have looked already


def shrink(judge: Judge, case: Case, kind: str) -> Case:
    """Simplify step by step. Where no point can simply be left out, search nearby with one point fewer."""
    case, random = _simplified(judge, case, kind), Random(0)
    while "rows" not in case and points_of(case) > max(WELL_SEARCHED, judge.subject.min_points):
        nearby = islice(_nearby(judge, case, random), NEARBY_CASES)
        if not (smaller := next((each for each in nearby if judge.kind_of(each) == kind), None)):
            break
        case = _simplified(judge, smaller, kind)
    return case


def _nearby(judge: Judge, case: Case, random: Random) -> Iterator[Case]:
    """One point is left out, or merged into another. A few distances then take others' values, and the move is new."""
    d = max(inputs_of(case).values(), key=lambda d: len(d.points))
    size = len(d.points) - 1
    while True:
        gone, heir = random.sample(d.points, 2)
        kept = [x for x in d.points if x != gone]
        smaller = _restricted({n: v for n, v in case.items() if n not in ("e", "phi")} | {"d": d}, kept)
        for x in kept:
            if x != heir and random.random() < 0.5:
                low, high = sorted((kept.index(x), kept.index(heir)))
                smaller["d"] = smaller["d"].with_entry((low, high), d[x, gone])
        for _ in range(random.randint(0, 2)):
            smaller["d"] = smaller["d"].with_entry(random.choice(smaller["d"].pairs), random.choice(d.entries))
        if "k" in smaller:
            smaller["k"] = min(size, smaller["k"] - (smaller["k"] > 2 and random.random() < 0.5))
        if "factor" in smaller:
            yield smaller
        yield random_case(judge.subject, judge.name, smaller, random)


def _simplified(judge: Judge, case: Case, kind: str) -> Case:
    def cost(case: Case) -> tuple[Any, ...]:
        inputs = [floats(d) for d in inputs_of(case).values()]
        numbers = [x for entries in inputs for x in entries] + [to_float(case.get("factor", 1))]
        # A robust witness with equal distances would look like a tie.
        ties = sum(len(entries) - len(set(entries)) for entries in inputs) if kind == "robust" else 0
        changes = sum(a != b for a, b in zip(inputs[0], inputs[-1], strict=False))
        changes += sum(x != y for x, y in enumerate(case.get("permutation", ())))
        digits = sum(len(spelt(x)) for x in numbers)
        return points_of(case), len(numbers), ties, changes, digits, sum(numbers)

    last_call = judge.subject.calls + MOST_CALLS
    tried: set[Any] = set()
    while True:
        least = cost(case)
        for smaller in _candidates(case, judge.name):
            if judge.subject.calls > last_call or len(tried) > MOST_TRIES:
                return case
            if (key := tuple(smaller.items())) not in tried and cost(smaller) < least:
                tried.add(key)
                if judge.kind_of(smaller) == kind:
                    case = smaller
                    break
        else:
            return case


def _candidates(case: Case, axiom: str) -> Iterator[Case]:
    yield from _fewer_points(case, axiom)
    size = len(case["d"].points)
    if "permutation" in case:
        yield from (case | {"permutation": swap(size, x, y)} for x, y in combinations(range(size), 2))
    if "factor" in case:
        yield from (case | {"factor": factor} for factor in FACTORS)
    if "rows" not in case:  # the user's own distances stay as they are
        if axiom == "order-consistency":  # the two inputs share only their order, so each is simplified by itself
            for name, d in inputs_of(case).items():
                yield from (case | plainer for plainer in _plainer_values({name: d}))
        yield from _plainer_values(case)
    if axiom == "consistency":
        d, e = case["d"], case["e"]
        changed = [pair for pair in d.pairs if d[pair] != e[pair]]
        yield from (case | {"e": d.with_entry(pair, e[pair])} for pair in changed)
        yield from (case | {"e": e.with_entry(pair, d[pair])} for pair in changed)


def _fewer_points(case: Case, axiom: str) -> Iterator[Case]:
    if axiom in ("condition-2", "stability"):
        yield from _fewer_on_either_side(case)
        if axiom == "condition-2" or case["d"].points != case["e"].points:
            return
    size = len(case["d"].points)
    for width in sorted({max(1, size // 2), max(1, size // 4), 1}, reverse=True):
        for first in range(0, size, width):
            kept = [x for x in range(size) if not first <= x < first + width]
            if len(kept) >= 2:
                smaller = _restricted(case, kept)
                if "k" in case:
                    yield from (smaller | {"k": k} for k in (case["k"], case["k"] - 1) if 1 <= k <= len(kept))
                else:
                    yield smaller


def _restricted(case: Case, kept: Sequence[int]) -> Case:
    smaller: Case = {name: case[name].pulled_back(kept) for name in ("d", "e", "p") if name in case}
    if "permutation" in case:
        smaller["permutation"] = tuple(kept.index(x) for x in case["permutation"] if x in kept)
    if "rows" in case:
        smaller["rows"] = tuple(case["rows"][x] for x in kept)
    return case | smaller


def _fewer_on_either_side(case: Case) -> Iterator[Case]:
    d, e, phi = case["d"], case["e"], case.get("phi")
    for kept in combinations(d.points, max(2, len(d.points) - 1)):
        yield _restricted({n: v for n, v in case.items() if n != "e"}, kept) | (
            {"e": e, "phi": tuple(phi[x] for x in kept)} if phi else {"e": e}
        )
    for kept in combinations(e.points, max(2, len(e.points) - 1)):
        if set(phi or ()) <= set(kept):
            yield case | {"e": e.pulled_back(kept)} | ({"phi": tuple(map(kept.index, phi))} if phi else {})


def _plainer_values(case: Case) -> Iterator[Case]:
    inputs = inputs_of(case)
    values = sorted({x for d in inputs.values() for x in d.entries})

    def changed(rule: Callable[[int, Number], Number]) -> Case:
        return case | {name: Dissimilarity(rule(i, x) for i, x in enumerate(d.entries)) for name, d in inputs.items()}

    def rounded(x: Number, digits: int) -> Number:
        return exact(f"{to_float(x):.{digits}g}")

    count = max(len(d.entries) for d in inputs.values())
    for offset in (1, 2, len(values)):
        yield changed(lambda _, x, offset=offset: values.index(x) + offset)  # type: ignore[misc]
    yield changed(lambda _, x: x / power_below(values[0]))
    yield changed(lambda _, x: rounded(10 * x / values[0], 2))
    for digits in (1, 2, 3, 4):
        yield changed(lambda _, x, digits=digits: rounded(x, digits))  # type: ignore[misc]
    for step in (exact("1/10"), exact("1/100"), exact("1/1000"), exact("1/10000")):  # these part equal distances
        unit = step * rounded(values[0], 1)
        yield changed(lambda i, x, unit=unit: x + unit * (i + 1))  # type: ignore[misc]
        yield changed(lambda i, x, unit=unit: x + unit * (count - i))  # type: ignore[misc]
    for old in reversed(values):
        for new in (*map(exact, range(1, 10)), rounded(old, 1), rounded(old, 2), rounded(old / 2, 2), old - 1):
            if new > 0:
                yield changed(lambda _, x, old=old, new=new: new if x == old else x)  # type: ignore[misc]
