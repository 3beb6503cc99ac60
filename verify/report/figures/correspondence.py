"""Two spaces as columns of points, with their distances as arcs and a correspondence between them."""

from collections.abc import Iterable, Sequence

from verify.objects import Dissimilarity
from verify.report.figures.shortening import numeral
from verify.report.figures.svg import render, titled

STEP, BETWEEN, BULGE, TOP = 58, 130, 34, 56
MOST_ARCS = 6  # points, above which a space's distances are not drawn


def correspondence_svg(
    d: Dissimilarity, e: Dissimilarity, pairs: Iterable[Sequence[int]], title: str = "", decimal: bool = False
) -> str:
    """`pairs` relate a point of d, on the left, to a point of e."""
    related = [(x, y) for x, y in pairs]
    sizes = len(d.points), len(e.points)
    step = STEP if min(sizes) <= MOST_ARCS else 32
    reaches = [44 + BULGE * (size - 1) * (size <= MOST_ARCS) for size in sizes]
    sides = [
        {
            "name": name,
            "x": reaches[0] + BETWEEN * (outward > 0),
            "ys": [TOP + step * (x + (max(sizes) - size) / 2) for x in range(size)],
            "arcs": [
                (x, y, outward * BULGE * (y - x), numeral(space[x, y], decimal))
                for x, y in space.pairs
                if size <= MOST_ARCS
            ],
        }
        for name, space, size, outward in zip("XY", (d, e), sizes, (-1, 1), strict=True)
    ]
    return render(
        "correspondence",
        **titled(title, sum(reaches) + BETWEEN, TOP + step * (max(sizes) - 1) + 32),
        description=f"A correspondence that relates {', '.join(f'{x} to {y}' for x, y in related)}.",
        sides=sides,
        related=related,
    )
