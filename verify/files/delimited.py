"""From lines to rows of cells: the delimiter, and the quoting."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, is_number
from verify.files.limits import SPARE, check_points


@dataclass
class Row:
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows_of(lines: list[str], delimiter: str) -> Iterator[Row]:
    spaced = (" ".join(line.split()) for line in lines)
    reader = csv.reader(spaced if delimiter == " " else lines, delimiter=delimiter, skipinitialspace=True)
    count = 0
    try:
        for record in reader:
            cells = [cell.strip() for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (delimiter == "|" and all(re.fullmatch(r"(:?-{3,}:?)?", cell) for cell in cells)):
                count += 1
                check_points(max(count, len(cells)), SPARE)
                yield Row(reader.line_num, cells)
    except csv.Error:
        raise UsageError(f"line {reader.line_num}: a cell is too long; is a quotation mark left open?") from None


def delimiter_of(lines: list[str]) -> str:
    """The one under which most lines are a label and numbers. Labels hold spaces, so spaces must win clearly."""
    sample = [line for line in lines if line.strip(" \t,;\n")][:SPARE]

    def fits(cells: list[str]) -> bool:
        given = [cell for cell in map(str.strip, cells[1:]) if cell not in BLANKS]
        return bool(given) and all(map(is_number, given[-20:]))

    def score(delimiter: str) -> int:
        if delimiter == " ":
            return sum(fits(line.split()[-2:]) for line in sample)
        starts = (delimiter.join(line.split(delimiter)[:2500])[:100_000] for line in sample)
        return sum(fits(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for line in starts)

    best = max("\t;,|", key=score)
    if not score(best) and not score(" "):
        return max(" \t;,|", key=lambda delimiter: delimiter != " " and sum(delimiter in line for line in sample) > 1)
    return " " if score(" ") > 2 * score(best) else best
