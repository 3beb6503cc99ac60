"""The Hasse diagram of the partitions of a few points: singletons at the bottom, one block at the top."""

from collections.abc import Callable, Iterable
from itertools import combinations
from statistics import fmean

from verify.claims.scope import UsageError
from verify.objects import Partition
from verify.report.figures.svg import render, titled

MOST_POINTS = 6
MARGIN, ROW = 22, 84


def hasse_svg(
    size: int,
    lit: Iterable[Partition] = (),
    chosen: Iterable[Partition] = (),
    link: Callable[[Partition], str] | None = None,
    title: str = "",
) -> str:
    """`lit` partitions are shaded and bold, and `chosen` ones have a dashed ring. `link` gives each one's href."""
    if not 1 <= size <= MOST_POINTS:
        raise UsageError(f"a Hasse diagram is drawn for 1 to {MOST_POINTS} points, not {size}")
    levels, covers = _lattice(size)
    cells = [7.5 * size + 4 * (size - rank) + (22 if size < 5 else 10) for rank in range(size)]
    width = max(cell * len(level) for cell, level in zip(cells, levels, strict=True))
    places: dict[Partition, tuple[float, float]] = {}
    for rank, level in enumerate(levels):
        # Each stands near the partitions that it covers, which leaves fewer lines crossing.
        level.sort(key=lambda q: (round(fmean([places[p][0] for p, above in covers if above == q] or [0])), q.blocks))
        for i, p in enumerate(level):
            places[p] = MARGIN + width * (i + 0.5) / len(level), MARGIN + 14.0 + ROW * (size - 1 - rank)
    shaded, ringed = set(lit), set(chosen)
    listed = ", ".join(str(p) for p in places if p in shaded)
    return render(
        "hasse",
        **titled(title, width + 2 * MARGIN, 2 * MARGIN + 28 + ROW * (size - 1)),
        description=f"The partitions of {size} points, finer ones lower down." + f" Lit: {listed}." * bool(listed),
        role="group" if link else "img",  # a screen reader would not reach the links inside an image
        nodes=[(p, *places[p], cells[size - len(p)] / 2 - (6 if size < 5 else 2)) for p in reversed(places)],
        lines=[(places[p], places[q], p in ringed or q in ringed) for p, q in covers],
        lit=shaded,
        chosen=ringed,
        link=link,
    )


def _lattice(size: int) -> tuple[list[list[Partition]], list[tuple[Partition, Partition]]]:
    """The partitions by rank, and the pairs in which the second joins two blocks of the first."""
    levels, covers = [[Partition.singletons(range(size))]], []
    for _ in range(size - 1):
        steps = [(p, p.joined(a[0], b[0])) for p in levels[-1] for a, b in combinations(p.blocks, 2)]
        levels.append(list(dict.fromkeys(q for _, q in steps)))
        covers += steps
    return levels, covers
