"""A partition, with each block as a box round its points."""

from collections.abc import Sequence

from verify.objects import Partition
from verify.report.figures.shortening import short_labels
from verify.report.figures.svg import names_of, render, text_width, titled

MARGIN, GAP, PADDING, ROW, WIDEST = 16, 10, 7, 32, 420
LONGEST_LABEL = 20


def blocks_text(p: Partition, names: Sequence[str]) -> str:
    return " | ".join(", ".join(names[x] for x in block) for block in p.blocks)


def partition_svg(p: Partition, labels: Sequence[str] | None = None, title: str = "") -> str:
    names = names_of(len(p.points), labels)
    shown = short_labels(names, LONGEST_LABEL)
    cell = max([26, *(text_width(name) + 14 for name in shown)]) + 6
    most_columns = max(1, WIDEST // cell)
    boxes, points = [], []
    left, top, right, bottom = MARGIN, MARGIN, MARGIN, MARGIN
    for block in p.blocks:
        columns, rows = min(len(block), most_columns), -(-len(block) // most_columns)
        width, height = columns * cell + PADDING, rows * ROW + PADDING
        if left > MARGIN and left + width > MARGIN + WIDEST:
            left, top = MARGIN, bottom + GAP
        boxes.append((left, top, width, height))
        for i, x in enumerate(block):
            across, down = cell * (i % columns + 0.5), ROW * (i // columns + 0.5)
            points.append((left + PADDING / 2 + across, top + PADDING / 2 + down, names[x], shown[x]))
        left, right, bottom = left + width + GAP, max(right, left + width), max(bottom, top + height)
    return render(
        "partition",
        **titled(title, right + MARGIN, bottom + MARGIN),
        description=f"The partition {blocks_text(p, names)}.",
        boxes=boxes,
        points=points,
    )
