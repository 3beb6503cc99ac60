"""JSON and NumPy's .npy: rows, or a flat list in SciPy's condensed order."""

import io
import json
from math import isqrt, prod
from typing import Any

from verify.claims.scope import UsageError
from verify.files.cells import decimal_mark, quoted
from verify.files.grid import Grid
from verify.files.limits import MOST_POINTS, SPARE, check_points
from verify.files.losses import check_last_column
from verify.files.shapes import aligned, trimmed

NPY_MAGIC = b"\x93NUMPY"
DISTANCE_KEYS = ("d", "matrix", "distances", "data")
LABEL_KEYS = ("labels", "ids", "names", "index", "columns")


def read_npy(data: bytes) -> Grid:
    from numpy.lib import format as npy

    stream = io.BytesIO(data)
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(stream) == (1, 0) else npy.read_array_header_2_0
        shape, _, dtype = read_header(stream)
        if dtype.kind not in "iuf" or len(shape) not in (1, 2):
            raise UsageError(f"it holds {len(shape)} dimensions of {dtype}: give real numbers in 1 or 2, not a pickle")
        check_points(max(shape) if len(shape) == 2 else isqrt(2 * prod(shape)))
        stream.seek(0)
        array = npy.read_array(stream, allow_pickle=False)
    except UsageError:
        raise
    except Exception as error:  # NumPy parses the header as Python, and lets the tokenizer's errors through
        raise UsageError(f"not a sound .npy file: {error}") from None
    if array.ndim == 1:
        return _condensed(list(map(str, array)), None, ".npy")
    if abs(shape[0] - shape[1]) > 1:  # a triangle may leave out one empty row or column
        raise UsageError(f"its shape is {shape}: give a square of distances or a flat condensed list, not coordinates")
    return _square([list(map(str, row)) for row in array], None, ".npy")


def read_json(text: str) -> Grid:
    if text.count(",") > (MOST_POINTS + SPARE) ** 2:
        check_points(MOST_POINTS + 1)
    try:
        found = json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        raise UsageError(f"line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise UsageError("its JSON is nested too deeply") from None
    labels = None
    if isinstance(found, dict):
        if found and all(isinstance(row, dict) for row in found.values()):
            return _by_label(found)
        found, labels = _fields(found)
    if not isinstance(found, list) or not (found or labels):
        raise UsageError("it holds no list of distances")
    if found and all(isinstance(row, list) for row in found):
        return _square([list(map(_cell, row)) for row in found], labels, "JSON")
    return _condensed(list(map(_cell, found)), labels, "JSON")


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise UsageError(f"the key {quoted(key)} is repeated")
        fields[key] = value
    return fields


def _cell(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[…]"
    return value.strip() if isinstance(value, str) else json.dumps(value)


def _fields(document: dict[str, Any]) -> tuple[Any, list[str] | None]:
    keys = [key for key in DISTANCE_KEYS if key in document]
    if len(keys) != 1:
        raise UsageError(f"give the distances under exactly one of the keys {', '.join(DISTANCE_KEYS)}")
    lists = [document[key] for key in LABEL_KEYS if document.get(key) is not None]
    if not all(isinstance(each, list) and all(isinstance(label, str) for label in each) for each in lists):
        raise UsageError("the labels are not a list of names")
    if any(each != lists[0] for each in lists):
        raise UsageError(f"its lists of labels ({', '.join(key for key in LABEL_KEYS if key in document)}) differ")
    return document[keys[0]], lists[0] if lists else None


def _by_label(rows: dict[str, dict[str, Any]]) -> Grid:
    labels = list(dict.fromkeys([*rows, *(label for row in rows.values() for label in row)]))
    check_points(len(labels))
    return Grid([[_cell(rows.get(x, {}).get(y)) for y in labels] for x in labels], labels, "JSON")


def _square(rows: list[list[str]], labels: list[str] | None, form: str) -> Grid:
    check_points(len(rows))
    if not rows:
        raise UsageError("it holds no distances")
    width = len(rows[0])
    rows, added, shifts = aligned(list(map(trimmed, rows)), may_grow=not labels or len(labels) > len(rows))

    def place(x: int, y: int) -> str:
        return f"row {x - added + 1}, column {y - shifts[x] + 1}"

    check_last_column(rows, width + shifts[0], place(0, len(rows)))
    return Grid(rows, labels, form, place, decimal_mark(rows, ",", place))


def _condensed(cells: list[str], labels: list[str] | None, form: str) -> Grid:
    size = (1 + isqrt(1 + 8 * len(cells))) // 2
    check_points(size)
    if size * (size - 1) != 2 * len(cells):
        raise UsageError(f"{len(cells)} entries are not one for each pair of some number of points")
    starts = [x * (2 * size - x - 1) // 2 for x in range(size + 1)]
    rows = [[""] * (x + 1) + cells[starts[x] : starts[x + 1]] for x in range(size)]

    def place(x: int, y: int) -> str:
        return f"entry {starts[min(x, y)] + abs(y - x)}"

    return Grid(rows, labels, f"condensed {form}", place, decimal_mark(rows, ",", place))
