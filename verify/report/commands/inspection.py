"""What `verify inspect` prints."""

import json
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

from verify.files.trees import Merge
from verify.report.text import counted

SHOWN_TIES, SHOWN_PAIRS, SHOWN_MERGES, SHOWN_POINTS = 5, 4, 15, 8


def number(text: str) -> str:
    """A decimal where one is exact, and else the fraction."""
    value, context = Fraction(text), Context(prec=80)
    decimal = context.divide(Decimal(value.numerator), Decimal(value.denominator)).normalize(context)
    if Fraction(decimal) != value:
        return text if len(text) <= 16 else f"about {decimal:.12g}"
    return f"{decimal:f}" if abs(decimal.adjusted()) < 20 else f"{decimal:e}"


def inspection_lines(name: str, found: dict[str, Any]) -> Iterator[str]:
    labels = [json.dumps(x, ensure_ascii=False) if set(x) & set(',|"\n') else x for x in found["labels"]]
    yield f"{name}: {counted(len(labels), 'point')} ({found['layout']})"
    yield from found["notes"]
    if found["arithmetic"] == "float":
        yield "At this size the trees come from SciPy, on floats. Ties and failing triples are exact."
    yield ""
    yield from _triangle("Metric", found["metric"], labels, "{} + {}")
    yield from _triangle("Ultrametric", found["ultrametric"], labels, "max({}, {})")
    if count := found["zeros"]["count"]:
        pairs = [f"({labels[x]}, {labels[y]})" for x, y in found["zeros"]["pairs"]]
        yield f"At distance 0: {_some(pairs, SHOWN_PAIRS, count)}"
    yield from _ties(found["ties"], labels)
    for method in found["methods"]:
        yield ""
        yield method["id"]
        yield from _merges(method["merges"], labels)
        yield from _order(method["order_dependent"], labels)


def _some(items: Sequence[str], most: int, total: int | None = None) -> str:
    more = (total or len(items)) - most
    return ", ".join(items[:most]) + f" and {more:,} more" * (more > 0)


def _triangle(title: str, finding: dict[str, Any], labels: list[str], bound: str) -> Iterator[str]:
    words = {
        "pseudo": f"a pseudo-{title.lower()}; no triangle fails, but some points are at distance 0",
        "rounding": "only up to rounding; no triangle fails by more than the last digit",
        "undecided": "undecided; no triangle fails in floats, but too many are too close to confirm exactly",
    }
    yield f"{title}: {words.get(finding['status'], finding['status'])}"
    if finding["triple"]:
        x, y, z = (labels[point] for point in finding["triple"])
        long, *short = map(number, finding["sides"])
        yield f"  d({x}, {z}) > {bound.format(f'd({x}, {y})', f'd({y}, {z})')}: {long} > {bound.format(*short)}"


def _ties(ties: dict[str, Any], labels: list[str]) -> Iterator[str]:
    if not ties["values"]:
        yield "Ties: none"
        return
    which = f"; the least {SHOWN_TIES}" * (ties["values"] > SHOWN_TIES)
    yield f"Ties: {ties['pairs']:,} pairs share {counted(ties['values'], 'value')}{which}"
    for group in ties["groups"][:SHOWN_TIES]:
        pairs = [f"({labels[x]}, {labels[y]})" for x, y in group["pairs"]]
        yield f"  {number(group['value'])}: {_some(pairs, SHOWN_PAIRS, group['count'])}"


def _merges(merges: Sequence[Merge], labels: list[str]) -> Iterator[str]:
    members = {x: [x] for x in range(len(labels))}
    hidden = 0 if len(merges) <= SHOWN_MERGES else len(merges) - 5
    if hidden:
        yield f"  after {hidden:,} lower merges, which --json and --out give:"
    for step, (a, b, height, _) in enumerate(merges):
        sides = sorted((members.pop(a), members.pop(b)))
        members[len(labels) + step] = sorted(sides[0] + sides[1])
        if step >= hidden:
            yield f"  at {number(height)}: " + " | ".join(_some([labels[x] for x in s], SHOWN_POINTS) for s in sides)


def _order(finding: dict[str, Any], labels: list[str]) -> Iterator[str]:
    yield f"  Depends on point order: {finding['status']}; {finding['reason']}"
    if witness := finding["witness"]:
        (x, y), (height, other) = witness["pair"], map(number, witness["heights"])
        points = _some([labels[point] for point in witness["order"]], SHOWN_MERGES + 1)
        yield f"    {labels[x]} and {labels[y]} merge at {height}, but at {other} in the order {points}"
