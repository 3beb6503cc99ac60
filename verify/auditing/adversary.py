"""The antichain theorem as an adversary: two comparable results force a breach of scale invariance or consistency."""

from collections.abc import Iterator
from itertools import islice, permutations

from theorems.antichain import three_level
from verify.auditing.inputs import power_below
from verify.auditing.subject import Subject
from verify.claims.statement import Case
from verify.objects import Partition
from verify.objects.relations import refines

MOST_PAIRS = 12


def forced_cases(subject: Subject) -> list[tuple[str, Case]]:
    """Cases in threes, each with its axiom, of which no function can pass all three."""
    return [case for three in islice(_attacks(subject), MOST_PAIRS) for case in three]


def _attacks(subject: Subject) -> Iterator[list[tuple[str, Case]]]:
    groups: dict[tuple[int, int | None], list[Case]] = {}
    for (k, labels), d in subject.reached.items():
        groups.setdefault((len(labels), k), []).append({"p": Partition.from_labels(labels), "d": d})
    for (_, k), results in sorted(groups.items()):
        setting = {} if k is None else {"k": k}
        for fine, coarse in permutations(results, 2):
            if len(fine["p"]) > len(coarse["p"]) and refines(fine["p"], coarse["p"]):
                entries = fine["d"].entries + coarse["d"].entries
                low, high = power_below(min(entries)) / 2, 4 * power_below(max(entries))
                levels = three_level(fine["p"], coarse["p"], low, high)
                yield [
                    ("consistency", setting | {"d": coarse["d"], "e": levels}),
                    ("scale-invariance", setting | {"d": levels, "factor": high / low}),
                    ("consistency", setting | {"d": fine["d"], "e": levels * (high / low)}),
                ]
