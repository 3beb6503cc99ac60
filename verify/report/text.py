"""A verdict in plain words. A status never stands without its scope."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from verify.claims.scope import Scope
from verify.claims.verdict import Values, Verdict
from verify.report.story import story_lines

MEANINGS = {
    "proved": "True by a proof, with no upper limit on size.",
    "verified": "True for every case of its scope.",
    "counterexample": "False, with a witness that was replayed exactly.",
    "sampled": "Not refuted by seeded random cases.",
    "vacuous": "No case met the hypotheses.",
    "undecided": "Neither confirmed nor refuted.",
    "error": "The claim raised an exception.",
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def values_text(values: Values) -> str:
    if values is None or isinstance(values, str):
        return "all real values" if values else ""
    first = int(values[0]) if values and values[0].isdecimal() else 0
    if len(values) > 1 and values == [str(first + step) for step in range(len(values))]:
        return f"values {values[0]}..{values[-1]}"
    return f"value{'s' * (len(values) != 1)} {', '.join(values)}"


def options_text(scope: Scope) -> str:
    points = f"up to {counted(scope.points, 'point')}" if scope.points else ""
    values = values_text([str(value) for value in scope.values]) if scope.values else ""
    return ", ".join(filter(None, [f"profile {scope.profile}", points, values, "brute force" * scope.brute_force]))


def _scope(status: str, points: int | None, values: Values, least: int = 1) -> str:
    if status == "proved":
        return ("every size" if least == 1 else f"every size from {least} points") + ", all real values" * bool(values)
    if points is None:
        size = "no size covered" if status == "undecided" else "" if values else "one fixed case"
    elif status in ("counterexample", "error") or points == least:
        size = f"on {counted(points, 'point')}"
    elif points < least:
        return "no size covered"
    else:
        size = f"up to {points} points" if least == 1 else f"{least} to {points} points"
    if status == "undecided" and points is not None:
        size = f"covered only {size}"
    # A witness is one case: the values say where it was sought.
    sought = "sought among " * (status in ("counterexample", "error") and bool(values))
    return ", ".join(filter(None, [size, sought + values_text(values)]))


def _experiment_scope(experiment: Mapping[str, Any]) -> str:
    scope = f"{counted(experiment['samples'], 'random sample')}, seed {experiment['seed']}"
    missed = sum(not criterion["met"] for criterion in experiment["criteria"])
    return scope + f"; the experiment missed {missed} of its {len(experiment['criteria'])} criteria" * bool(missed)


def scope_text(verdict: Verdict) -> str:
    if verdict.kind == "experiment":
        return _experiment_scope(verdict.experiment) if verdict.experiment else "the experiment did not finish"
    return _scope(verdict.status, verdict.points, verdict.values, verdict.least_points)


def coverage_text(entry: Mapping[str, Any]) -> str:
    """The status and scope of a premise, or of further coverage."""
    scope = _scope(entry["status"], entry.get("points"), entry.get("values"), entry.get("least_points", 1))
    return f"{entry['status']} ({scope})"


def expectation_text(verdict: Verdict) -> str:
    """Nobody expects anything of a cell of the atlas: either answer is a finding."""
    from verify.auditing.atlas import is_cell_id

    if verdict.module == "atlas" and is_cell_id(verdict.id):
        return ""
    if verdict.as_expected:
        return "as expected" if verdict.expected == "fails" else ""
    return "expected to fail" if verdict.expected == "fails" else "expected to hold"


def headline(verdict: Verdict) -> str:
    expectation = expectation_text(verdict)
    dropped = f" without {', '.join(verdict.without)}" * bool(verdict.without)
    return f"{verdict.id}{dropped}: {verdict.status} ({scope_text(verdict)})" + f", {expectation}" * bool(expectation)


def cases_text(verdict: Verdict) -> str:
    counts = {"in scope": verdict.cases, "admitted": verdict.admitted, "evaluated": verdict.evaluated}
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count is not None)


def hypothesis_name(entry: Mapping[str, Any]) -> str:
    """With its part, if the claim has several."""
    return f"{entry['name']} in {entry['part']}" if "part" in entry else entry["name"]


def hypotheses_text(verdict: Verdict) -> str:
    def one(name: str, admitted: int | None) -> str:
        return name if admitted is None else f"{name} (leaves {counted(admitted, 'case')})"

    return ", ".join(one(hypothesis_name(entry), entry.get("admitted")) for entry in verdict.hypotheses)


def witness_text(story: Iterable[Mapping[str, Any]]) -> str:
    """The method and the inputs of a story, on one line."""
    shown = [item for item in story if item["type"] in ("method", "input")]
    return "; ".join(f"f = {i['name']}" if i["type"] == "method" else f"{i['name']} = {i['text']}" for i in shown)


def need_text(without: Mapping[str, Any]) -> str:
    """What dropping one hypothesis showed."""
    status, scope = without["status"], _scope(without["status"], without["points"], without["values"])
    witness = witness_text(without["story"])
    size = f" on {counted(without['points'], 'point')}" if without["points"] else ""
    if status == "counterexample":
        return f"needed: the claim fails{size} at {witness}"
    if status == "error":
        return f"needed: the claim raises{size} at {witness} ({without['error']})"
    if status == "proved":
        return "not needed: the claim is proved without it"
    return (
        f"no witness within the scope ({scope})"
        if status == "verified"
        else " ".join(["undecided.", *without["notes"]])
    )


def facts(verdict: Verdict) -> list[tuple[str, str]]:
    """All that is known besides status, scope and witness, as labelled lines."""
    criteria = verdict.experiment["criteria"] if verdict.experiment else []
    rows = [
        ("Source", verdict.source or verdict.file),
        ("Reading", verdict.reading),
        ("Hypotheses", hypotheses_text(verdict)),
        *((f"Without {hypothesis_name(h)}", need_text(h["without"])) for h in verdict.hypotheses if "without" in h),
        ("Cases", cases_text(verdict)),
        *(("Met" if each["met"] else "Missed", f"{each['asked']}. Found: {each['found']}.") for each in criteria),
        ("Route", ", ".join(verdict.routes)),
        ("Proof", verdict.obligations and f"{counted(len(verdict.obligations), 'obligation')}, confirmed by z3"),
        *(("Relies on", text) for text in verdict.relies_on),
        *(("Also", coverage_text(entry)) for entry in verdict.also),
        ("Error", verdict.error),
        *(("Note", note) for note in verdict.notes),
    ]
    return [(label, text) for label, text in rows if text]


def witness_lines(verdict: Verdict) -> list[str]:
    """The witness's story, or the case of an error."""
    lines = story_lines(verdict.story, verdict.statement)
    if not lines:
        lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in (verdict.witness or {}).items()]
    return lines + premise_lines(verdict)


def premise_lines(verdict: Verdict) -> list[str]:
    return [f"f meets {entry['name']}: {coverage_text(entry)}" for entry in verdict.premises]


def details(verdict: Verdict) -> list[str]:
    """The lines below the headline."""
    lines = [verdict.statement] if verdict.statement else []
    for label, text in facts(verdict):
        lines += (
            ["Reading:", *(f"  {line}" for line in text.split("\n"))] if label == "Reading" else [f"{label}: {text}"]
        )
    if witness := witness_lines(verdict):
        lines += ["", *witness]
    return [f"  {line}".rstrip() for line in lines]


def describe(verdict: Verdict) -> str:
    """The headline, with status and scope, and then the details and the story."""
    return "\n".join([headline(verdict), *details(verdict)])


def by_module(verdicts: Iterable[Verdict]) -> list[tuple[str, list[Verdict]]]:
    return [(module, list(group)) for module, group in groupby(verdicts, key=lambda verdict: verdict.module)]


def summary(verdicts: Iterable[Verdict]) -> str:
    listed = list(verdicts)
    statuses = [verdict.status for verdict in listed]
    tally = ", ".join(f"{statuses.count(status)} {status}" for status in sorted(set(statuses)))
    surprises = sum(not verdict.as_expected for verdict in listed)
    outcome = f"{surprises} not as expected" if surprises else "All as expected"
    return f"{counted(len(listed), 'claim')}: {tally}. {outcome}."
