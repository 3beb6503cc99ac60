"""Read a distance matrix from text, a workbook, .npy or JSON. The content decides the format, and not the name."""

import os
import re
from typing import Any

from verify.claims.scope import UsageError
from verify.files.arrays import NPY_MAGIC, read_json, read_npy
from verify.files.delimited import Table, text_table, workbook_table
from verify.files.grid import Matrix, checked
from verify.files.limits import MOST_BYTES, MOST_LINE, MOST_LINES
from verify.files.lists import read_condensed, read_pairs
from verify.files.phylip import count_line, read_phylip
from verify.files.reading import Reading
from verify.files.tables import read_table

# After a comment or a Markdown fence it is still JSON, whose reader then names that line.
JSON_START = re.compile(r'(?:\s*+(?://|```).*\n)*+\s*(\{\s*["}]|\[\s*[-\[\]{"]|\[\s*\d[\d.eE+-]*\s*(,|\]\s*$))')
FOREIGN = {
    "a NEXUS file": r"(?i)\s*#nexus\b",
    "a MEGA file": r"(?i)\s*#mega\b",
    "a TSPLIB file": r"(?s).*\b(EDGE_WEIGHT_(TYPE|SECTION)|NODE_COORD_SECTION)\b",
    "compressed with gzip": "\x1f",
    "R's print of one distance, or a triangle of three": r" +1 *\n2 +\S+\s*$",
    "binary, such as .xls or .bz2, or UTF-16 without a byte-order mark": r"(?s).*\x00",
}


def read_matrix(path: str | os.PathLike[str], **options: Any) -> Matrix:
    """The matrix in a file, or a UsageError that names the fault. Options: similarity, distances, layout, column."""
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    return parse_matrix(data, str(path), **options)


def parse_matrix(data: bytes, name: str, **options: Any) -> Matrix:
    """The same for a file's content. `name` begins each message."""
    reading = Reading(**options)
    try:
        return _parse(data, reading)
    except UsageError as error:
        raise UsageError(f"{name}: {error}") from None


def _parse(data: bytes, reading: Reading) -> Matrix:
    from bs4.dammit import UnicodeDammit

    if len(data) > MOST_BYTES:
        raise UsageError(f"more than {MOST_BYTES // 10**6} MB, which is the limit")
    if data in (b"", b"\xef\xbb\xbf", b"\xff\xfe"):  # the decoder would log a warning
        raise UsageError("it holds no distances")
    if data.startswith(NPY_MAGIC):
        return checked(read_npy(data, reading), reading)
    if data.startswith(b"PK\x03\x04"):
        return _in_any_layout(workbook_table(data), reading)
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise UsageError(f"more than {MOST_LINES:,} lines, which is the limit")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for name, start in FOREIGN.items():
        if re.match(start, text[:5000]):
            raise UsageError(f"it is {name}, which is not read: give the distances as plain CSV, PHYLIP or .xlsx")
    if JSON_START.match(text):
        return checked(read_json(text, reading), reading)
    lines = re.findall(r".+\n?|\n", text)
    del text
    if max(map(len, lines), default=0) > MOST_LINE:
        raise UsageError(f"a line has more than {MOST_LINE:,} characters, which is the limit")
    count = count_line(lines) if reading.layout in (None, "matrix") else None
    return _in_any_layout(text_table(lines), reading) if count is None else read_phylip(lines, count, reading)


def _in_any_layout(table: Table, reading: Reading) -> Matrix:
    """The one sound reading. A list's reader answers only to its own shape, so its fault is the likelier one."""
    if not table.rows:
        raise UsageError("it holds no distances")
    found, fault = {}, UsageError(f"it does not have the layout {reading.layout}")
    for layout, read in {"matrix": read_table, "condensed": read_condensed, "pairs": read_pairs}.items():
        try:
            if reading.layout in (None, layout) and (matrix := read(table, reading)):
                found[layout] = matrix
        except UsageError as error:
            fault = error
    if len(found) > 1:
        raise UsageError(f"its layout is ambiguous: give --layout {' or --layout '.join(found)}")
    if not found:
        raise fault
    return found.popitem()[1]
