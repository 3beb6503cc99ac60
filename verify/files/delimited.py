"""From lines or a workbook to rows of cells."""

import csv
import io
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import dropwhile

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, is_number
from verify.files.reading import MOST_CELLS, SPARE, check_limit

NOTE = re.compile(r"#|\w+:( |$)")  # how a note starts
FORMS = {"\t": "TSV", ";": "CSV with semicolons", ",": "CSV", "|": "text with bars", " ": "text with spaces"}


@dataclass(slots=True)
class Row:
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def indent(self) -> int:
        return next((column for column, cell in enumerate(self.cells) if cell), 0)


@dataclass
class Table:
    rows: list[Row]
    delimiter: str
    form: str


def skipped(what: str, numbers: Collection[int]) -> list[str]:
    return [f"Skipped as titles or notes: {what} {', '.join(map(str, sorted(numbers)))}."] if numbers else []


def trimmed(cells: Iterable[str], blanks: Collection[str] = BLANKS) -> list[str]:
    row = list(cells)
    while row and row[-1] in blanks:
        row.pop()
    return row


def text_table(lines: list[str], delimiter: str) -> Table:
    spaced = (" ".join(line.split()) for line in lines)
    reader = csv.reader(spaced if delimiter == " " else lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return Table(_rows((reader.line_num, record) for record in reader), delimiter, FORMS[delimiter])
    except csv.Error:
        raise UsageError(f"line {reader.line_num}: a cell is too long; is a quotation mark left open?") from None


def workbook_table(data: bytes) -> Table:
    from openpyxl import load_workbook

    def filled(results: bool) -> list[list[Row]]:
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=results)
        for sheet in book:
            sheet.reset_dimensions()  # some programs record a wrong size
        return [rows for sheet in book if (rows := _rows(enumerate(sheet.values, 1)))]

    try:
        sheets, written = filled(results=True), filled(results=False)
    except Exception as error:  # of the archive, its XML or its content
        raise UsageError(f"an archive, but no sound .xlsx workbook ({error}): save the matrix as CSV") from None
    if len({sum(len(row.cells) for rows in book for row in rows) for book in (sheets, written)}) > 1:
        raise UsageError("a formula in the workbook has no saved value: save the matrix as values, or as CSV")
    if len(sheets) != 1:
        raise UsageError(f"{len(sheets)} sheets of the workbook are filled: save the matrix alone, or as CSV")
    return Table(sheets[0], ",", ".xlsx")


def _rows(records: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows, count = [], 0
    for line, record in records:
        cells = ["" if cell is None else str(cell).strip() for cell in record]
        check_limit(count := count + len(cells), MOST_CELLS, "cells")
        if not all(re.fullmatch(r"(:?-{3,}:?)?", cell) for cell in cells):  # a blank row, or Markdown's rule
            rows.append(Row(line, trimmed(cells, [""])))
    return rows


def delimiter_of(lines: list[str]) -> str:
    """The one under which most lines are labels and numbers. Labels hold spaces, so spaces must win clearly."""
    sample = [line for line in lines if line.strip(" \t,;\n")][:SPARE]

    def fits(cells: list[str]) -> bool:
        given = [cell for cell in map(str.strip, cells[1:]) if cell not in BLANKS]
        given = list(dropwhile(re.compile(r"[^\W\deE]|^[eE]").search, given))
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
