"""Which claim rests on which: a row for each, below its lemmas, and lines down from a lemma to those that use it."""

from collections.abc import Mapping, Sequence
from itertools import count

from verify.report.figures.svg import render, text_width

Lemmas = Mapping[str, Sequence[str]]
ROW, LANE, MARGIN, BEND = 26, 11, 14, 6
LONGEST_NAME = 60


def _in_order(graph: Lemmas, ends: Lemmas) -> list[str]:
    """Each claim soon after its lemmas, so that the lines stay short and few run side by side."""
    order: dict[str, None] = {}
    begun: set[str] = set()

    def visit(name: str) -> None:
        if name not in begun:
            begun.add(name)
            for lemma in graph.get(name, ()):
                visit(lemma)
            order[name] = None
            for end in [each for each, lemmas in ends.items() if name in lemmas and order.keys() >= set(lemmas)]:
                visit(end)

    for name in [*ends, *graph]:
        visit(name)
    return list(order)


def dependencies_svg(lemmas: Lemmas, ends: Lemmas, links: Mapping[str, str]) -> str:
    """`ends` are the claims that no other uses. Each maps a claim to its own lemmas."""
    graph = {**lemmas, **ends}
    order = _in_order(graph, ends)
    last_use = {lemma: row for row, name in enumerate(order) for lemma in graph.get(name, ())}
    lanes: dict[str, int] = {}  # counted from the names leftwards
    for row, name in enumerate(order):
        busy = {lane for other, lane in lanes.items() if last_use[other] > row}
        lanes |= {name: next(lane for lane in count(1) if lane not in busy)} if name in last_use else {}
    right = MARGIN + LANE * max(lanes.values(), default=0) + 2
    labels = {name: name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…" for name in order}
    return render(
        "dependencies",
        title="Which claim rests on which",
        description=" ".join(f"{name} uses {', '.join(graph[name])}." for name in order if graph.get(name)),
        role="group",
        width=right + 2 * MARGIN + round(0.9 * max(map(text_width, labels.values()))),
        height=2 * MARGIN + 4 + ROW * (len(order) - 1),
        rows=[(name, labels[name], graph.get(name, ())) for name in order],
        heights={name: MARGIN + 2 + ROW * row for row, name in enumerate(order)},
        lanes={name: (right - 2 - LANE * lane, lane % 4) for name, lane in lanes.items()},
        right=right,
        bend=BEND,
        ends=ends,
        links=links,
    )
