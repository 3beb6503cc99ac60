"""A line plot of an experiment's data. Series differ in marker and in dashes as well as in colour."""

from collections.abc import Callable
from fractions import Fraction
from math import log
from typing import Any

from verify.report.figures.svg import render

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 720, 84, 692, 60, 340
INSET = 18  # keeps the markers clear of the axes
LEGEND_TOP, LEGEND_STEP = 414, 22


def _scale(axis: dict[str, Any], values: list[str], start: int, end: int) -> Callable[[str], float]:
    """From a value to its coordinate. The axis spans its ticks, and any value beyond them."""

    def measure(value: str) -> float:
        return log(Fraction(value)) if axis["logarithmic"] else float(Fraction(value))

    spanned = [measure(value) for value in (*axis["ticks"], *values)]
    low, high = min(spanned), max(spanned)
    return lambda value: start + (end - start) * (measure(value) - low) / (high - low)


def plot_svg(plot: dict[str, Any]) -> str:
    """The `plot` of a verdict's `experiment`."""
    series = plot["series"]
    points = [point for each in series for point in each["points"]]
    listed = (f"{each['label']}: {', '.join(f'{y} at {x}' for x, y in each['points'])}." for each in series)
    return render(
        "plot",
        title=plot["title"],
        description=" ".join(listed),
        width=WIDTH,
        height=LEGEND_TOP + LEGEND_STEP * len(series),
        plot=plot,
        across=_scale(plot["x"], [x for x, _ in points], LEFT + INSET, RIGHT - INSET),
        up=_scale(plot["y"], [y for _, y in points], BOTTOM - INSET, TOP),
        left=LEFT,
        right=RIGHT,
        top=TOP,
        bottom=BOTTOM,
        legend_top=LEGEND_TOP,
        legend_step=LEGEND_STEP,
    )
