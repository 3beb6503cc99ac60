"""Read a distance matrix: CSV, TSV, PHYLIP, .npy or JSON. The content decides the format, and not the name."""

import io
import os
import re

from verify.claims.scope import UsageError
from verify.files.arrays import NPY_MAGIC, read_json, read_npy
from verify.files.grid import Matrix, checked
from verify.files.limits import MOST_BYTES, MOST_LINE, MOST_LINES
from verify.files.phylip import count_line, read_phylip
from verify.files.tables import read_table

__all__ = ["Matrix", "parse_matrix", "read_matrix"]

SAVE = 'save it as UTF-8 ("CSV UTF-8" in a spreadsheet)'
# After a comment or a Markdown fence it is still JSON, whose reader then names that line.
JSON_START = re.compile(r'(?:\s*+(?://|```).*\n)*+\s*(\{\s*["}]|\[\s*[-\[\]{"]|\[\s*\d[\d.eE+-]*\s*(,|\]\s*$))')


def read_matrix(path: str | os.PathLike[str]) -> Matrix:
    """The matrix in a file. Raises UsageError, with the cell and its fault, if it is not a dissimilarity."""
    try:
        with open(path, "rb") as file:
            _check_bytes(os.fstat(file.fileno()).st_size, str(path))
            data = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    return parse_matrix(data, str(path))


def parse_matrix(data: bytes, name: str) -> Matrix:
    """The same for a file's content. `name` begins each message."""
    _check_bytes(len(data), name)
    try:
        return _parse(data)
    except UsageError as error:
        raise UsageError(f"{name}: {error}") from None


def _check_bytes(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise UsageError(f"{name}: more than {MOST_BYTES // 10**6} MB, which is the limit")


def _parse(data: bytes) -> Matrix:
    if data.startswith(NPY_MAGIC):
        return checked(read_npy(data))
    if data.startswith(b"PK\x03\x04"):
        raise UsageError("a workbook or archive: save the matrix as CSV or .npy")
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        raise UsageError(f"more than {MOST_LINES:,} lines, which is the limit")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError(f"line {line}: not UTF-8 text, but perhaps UTF-16 or a Windows code page: {SAVE}") from None
    if "\0" in text:
        raise UsageError(f"not UTF-8 text: it holds zero bytes, as UTF-16 does: {SAVE}")
    if JSON_START.match(text):
        return checked(read_json(text))
    lines = re.findall(r".+\n?|\n", text)
    del text
    if max(map(len, lines), default=0) > MOST_LINE:
        raise UsageError(f"a line has more than {MOST_LINE:,} characters, which is the limit")
    start = count_line(lines)
    return read_table(lines) if start is None else read_phylip(lines, start)
