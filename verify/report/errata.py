"""The errata: the catalogue's editorial notes, joined to the verdicts of one run."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from verify.claims.verdict import Verdict

KINDS = {  # each with its heading and its meaning
    "notation": ("Slips of notation", "What is meant is clear from the context, and is right."),
    "proof": ("Gaps in a proof whose result stands", "A step fails as printed. The result that it serves does not."),
    "result": ("Corrections that change a result", "The statement needs another hypothesis, or another definition."),
}


@dataclass(frozen=True)
class Erratum:
    verdict: Verdict
    where: str
    printed: str
    correction: str
    repairs: list[Verdict]


@dataclass(frozen=True)
class Group:
    heading: str
    meaning: str
    errata: list[Erratum]


def editorial_notes() -> dict[str, dict[str, Any]]:
    return tomllib.loads(files("theorems").joinpath("errata.toml").read_text("utf-8"))


def grouped_errata(verdicts: Sequence[Verdict]) -> list[Group]:
    """Every erratum among the verdicts, by kind and then in the catalogue's order. Empty groups are left out."""
    notes, by_id = editorial_notes(), {verdict.id: verdict for verdict in verdicts}
    groups = {kind: Group(*words, []) for kind, words in KINDS.items()}
    unnoted = Group("Not yet classified", "These have no entry in theorems/errata.toml.", [])
    for verdict in verdicts:
        if verdict.kind != "erratum":
            continue
        if note := notes.get(verdict.id):
            repairs = [by_id[name] for name in note["repairs"] if name in by_id]
            erratum = Erratum(verdict, note["where"], note["printed"], note["correction"], repairs)
            groups[note["kind"]].errata.append(erratum)
        else:
            unnoted.errata.append(Erratum(verdict, "", "", "", []))
    return [group for group in (*groups.values(), unnoted) if group.errata]
