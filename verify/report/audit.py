"""An audit as text."""

from collections.abc import Iterator
from textwrap import indent
from typing import Any

from verify.auditing.results import Audit, Finding, Witness
from verify.objects import Partition
from verify.report.text import counted

MOST_UNREACHED = 12
MEANINGS = {
    "robust": "it survives small changes to every distance",
    "tie": "it depends on equal distances, or on equal values inside the method",
    "rounding": "it depends on floating point",
}


def summary(audit: Audit) -> Iterator[str]:
    yield f"{audit.function}, kind {audit.kind}: {counted(audit.calls, 'call')}"
    width = max(len(finding.id) for finding in audit.axioms)
    for finding in audit.axioms:
        yield f"  {finding.id:{width}}  {_outcome(finding)}"
    yield from audit.notes


def _outcome(finding: Finding) -> str:
    if finding.witnesses:
        return "counterexample: " + ", ".join(f"{w.kind} on {w.points} points" for w in finding.witnesses)
    return {
        "sampled": f"sampled: no breach in {counted(finding.cases, 'case')} on up to {finding.points} points",
        "verified": f"verified up to {finding.points} points",
        "undecided": f"undecided: {counted(len(finding.unreached), 'partition')} not reached",
        "error": "error: the function did not always give a usable answer",
    }[finding.status]


def details(finding: Finding) -> Iterator[str]:
    yield f"{finding.id}: {finding.statement}"
    yield f"  Checked: {finding.scope}."
    if finding.error:
        yield (
            f"  No answer in {counted(finding.failed, 'case')}: {finding.error}."
            if finding.failed
            else (f"  Not trusted: {finding.error}.")
        )
    if finding.unreached:
        shown = [str(Partition(blocks)) for blocks in finding.unreached[:MOST_UNREACHED]]
        more = ", …" * (len(finding.unreached) > MOST_UNREACHED)
        yield f"  Not reached, which does not refute the axiom: {', '.join(shown)}{more}"
    for witness in finding.witnesses:
        yield from _story(witness)


def _story(witness: Witness) -> Iterator[str]:
    yield f"  A {witness.kind} witness: {MEANINGS[witness.kind]}."
    given: dict[str, Any] = {"rows": witness.rows, "k": witness.k, "factor": witness.factor}
    given |= {"permutation": witness.permutation, "map": witness.map, "partition": witness.partition}
    if settings := [f"{name} = {value}" for name, value in given.items() if value is not None]:
        yield f"    {', '.join(settings)}"
    for name, array, result in zip("de", (witness.d, witness.e), witness.results, strict=False):
        yield f"    {name} = ({_entries(array)}) gives {result}"
    yield "    To reproduce it:"
    yield indent(witness.reproduction, "      ")


def _entries(array: Any) -> str:
    entries = [x for i, row in enumerate(array) for x in row[i + 1 :]] if isinstance(array[0], list) else array
    return ", ".join(repr(entry).removesuffix(".0") for entry in entries)
