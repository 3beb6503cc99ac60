"""The steps of a proof, and what rests on what, arranged for the pages that show them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, TypeAlias

from verify.claims.verdict import Verdict

Lemmas: TypeAlias = dict[str, list[str]]  # for each claim, those that its proof uses


def sections(verdict: Verdict) -> list[tuple[str, list[dict[str, Any]]]]:
    """Runs of numbered "steps", and of the lines of each other kind."""
    runs = groupby(verdict.proof, lambda step: "steps" if "number" in step else step["kind"])
    return [(kind, list(run)) for kind, run in runs]


def pieces(step: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Its text, cut into "words", a "lemma", a "formula", and the steps that it "uses"."""
    text, lemma, formula = step["text"], step.get("lemma"), step.get("formula")
    text, *uses = _cut(text, " [by ") if step.get("uses") else (text, "", "")
    text, formula, after = _cut(text, formula) if formula else (text, "", "")
    is_named = lemma and text.startswith(f"By {lemma}")
    start = [("By ", "words"), (lemma, "lemma")] if is_named else []
    text = text.removeprefix(f"By {lemma}") if is_named else text
    cut = [*start, (text, "words"), (formula, "formula"), (after, "words"), ("".join(uses), "uses")]
    return [(piece, role) for piece, role in cut if piece]


def _cut(text: str, at: str) -> tuple[str, str, str]:
    return text.rpartition(at) if at in text else (text, "", "")


def proof_lines(verdict: Verdict) -> list[str]:
    lines = []
    for kind, steps in sections(verdict):
        lines += ["Notation:"] * (kind == "notation")
        for step in steps:
            start = f"{'  ' * step['depth']}{step['number']:>2}. " if kind == "steps" else "  " * (kind == "notation")
            lines += [start + line for line in step["text"].split("\n")]
    lemmas = [f"Lemmas: {', '.join(verdict.lemmas)}"] * bool(verdict.lemmas)
    return ["Steps of the proof:", *(f"  {line}" for line in lines), *lemmas] if lines else []


def dependency_groups(verdicts: Iterable[Verdict]) -> list[tuple[Lemmas, Lemmas]]:
    """For each group of claims that lemmas connect: those that others use, and the rest."""
    graph: Lemmas = {}
    for verdict in (each for each in verdicts if each.lemmas):
        graph = verdict.lemma_graph | graph | {verdict.id: verdict.lemmas}
    used = {name for lemmas in graph.values() for name in lemmas}
    return [
        ({name: graph[name] for name in group if name in used}, {n: graph[n] for n in group if n not in used})
        for group in _connected(graph)
    ]


def _connected(graph: Lemmas) -> Iterator[list[str]]:
    groups: list[set[str]] = []
    for name, lemmas in graph.items():
        own = {name, *lemmas}
        groups = [*(each for each in groups if not each & own), own.union(*(each for each in groups if each & own))]
    return ([name for name in graph if name in group] for group in sorted(groups, key=len, reverse=True))
