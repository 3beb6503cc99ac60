"""An audit as text."""

from collections.abc import Iterator
from textwrap import indent
from typing import Any

from verify.auditing.judging import TRIALS
from verify.auditing.results import Audit, Finding, Witness
from verify.auditing.subject.calling import spelt
from verify.objects import Partition
from verify.report.text import counted

MOST_UNREACHED = 12
MEANINGS = {
    "robust": f"it survived {2 * TRIALS} small random changes to all distances",
    "tie": "a small change removed it, which points to equal distances, or equal values inside the method",
    "rounding": "it vanished with a power of two as the factor, or a looser tolerance, which points to floating point",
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
    if finding.status == "undecided" and not finding.unreached:
        return "undecided: no case was judged"
    return {
        "sampled": f"sampled: no breach in {counted(finding.cases, 'case')} on up to {finding.points} points",
        "verified": f"verified: {finding.scope}",
        "undecided": f"undecided: {counted(len(finding.unreached), 'partition')} not reached",
        "error": "error: the function did not always give a usable answer",
    }[finding.status]


def details(finding: Finding) -> Iterator[str]:
    yield f"{finding.id}: {finding.statement}"
    yield f"  Checked: {finding.scope}."
    if finding.error:
        reason = f"No answer in {counted(finding.failed, 'case')}" if finding.failed else "Not trusted"
        yield f"  {reason}: {finding.error}."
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
    return ", ".join(map(spelt, entries))
