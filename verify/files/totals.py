"""A last row or column of totals. It is refused, since it could also be a point."""

import re

from verify.files.cells import is_number, is_zero, quoted
from verify.files.delimited import Row
from verify.files.limits import SPARE

HEADING = re.compile(r"((grand|row|column)[ _])?(totals?|totale|sum|summe|somme|gesamt|Σ|all|mean|average):?", re.I)


def totals(rows: list[Row]) -> tuple[str | None, bool]:
    """What to say of the last row or column if its name is that of totals, and whether a 0 ends it as a point's."""
    last = next((row for row in reversed(rows) if is_number(row.cells[-1])), Row(0, ["none"]))
    names = [(last, "row", next(filter(None, last.cells)))]
    names += [(row, "column", row.cells[-1]) for row in rows[:SPARE] if row.line < last.line and any(row.cells[:-1])]
    for row, what, name in names:
        if HEADING.fullmatch(name):
            return f"line {row.line}: {quoted(name)} looks like a {what} of totals: remove it", is_zero(last.cells[-1])
    return None, False
