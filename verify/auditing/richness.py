"""Richness, which a search can show for some sizes but never refute."""

from collections.abc import Iterator
from dataclasses import replace

from verify.auditing.inputs import TWO, probe
from verify.auditing.judging import Judge
from verify.auditing.results import Finding
from verify.logic import Number, exact
from verify.objects import Dissimilarity, Partition
from verify.objects.relations import two_level
from verify.spaces.census import all_partitions

LEAST_POINTS_TRIED, MOST_POINTS = 4, 5


def _candidates(judge: Judge, p: Partition, k: int | None, scales: list[Number]) -> Iterator[Dissimilarity]:
    if (k, p.labels) in judge.subject.reached:
        yield judge.subject.reached[k, p.labels]
    for scale in (*scales, exact(1)):
        for gap in (4, TWO**10, exact("9/8"), TWO**40):
            d = two_level(p, scale / gap, scale * gap)
            yield d
            yield Dissimilarity(x * y for x, y in zip(d.entries, probe(len(p.points)).entries, strict=True))


def search_richness(judge: Judge, scales: list[Number]) -> Finding:
    subject, statement = judge.subject, judge.statement
    first, last = subject.min_points, LEAST_POINTS_TRIED if subject.kind == "quality" else MOST_POINTS
    if first > last:
        return Finding(judge.name, "undecided", 0, 0, statement.text, f"nothing, as it is tried on up to {last} points")
    unreached: list[Partition] = []
    cases, failed, fault = 0, 0, None
    for size in range(first, last + 1):
        for p in all_partitions(size):
            k = len(p) if subject.kind == "k" else None
            for d in _candidates(judge, p, k, scales):
                result = judge({"p": p, "k": k}, statement=replace(statement, candidate=lambda d=d: d))
                failed, fault = failed + (result == "error"), fault or judge.fault
                if result in ("holds", "rejected"):
                    break
            else:
                unreached.append(p)
            cases += result != "rejected"
        if unreached and size >= LEAST_POINTS_TRIED:
            break
    sizes = f"{first} to {size}" if first < size else size
    return Finding(
        judge.name,
        "error" if fault else "undecided" if unreached else "verified",
        size,
        cases,
        statement.text,
        f"reached {cases - len(unreached)} of the {cases} partitions asked for on {sizes} points",
        unreached=[[list(block) for block in p.blocks] for p in unreached],
        failed=failed,
        error=f"the function {fault}" if fault else None,
    )
