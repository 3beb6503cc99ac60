"""JSON and NumPy's .npy: rows, or a flat list in SciPy's condensed order."""

import io
import json
from math import isqrt
from typing import Any

from verify.claims.scope import UsageError
from verify.files.cells import quoted
from verify.files.grid import Grid
from verify.files.limits import MOST_POINTS, SPARE, check_points
from verify.files.reading import Reading
from verify.files.shapes import aligned, condensed

NPY_MAGIC = b"\x93NUMPY"
DISTANCE_KEYS = ("d", "matrix", "distances", "data")
LABEL_KEYS = ("labels", "ids", "names", "index", "columns")


def read_npy(data: bytes, reading: Reading) -> Grid:
    import numpy as np

    try:
        array = np.load(io.BytesIO(data), allow_pickle=False)
    except Exception as error:  # NumPy parses the header as Python, and lets the tokenizer's errors through
        raise UsageError(f"not a sound .npy file: give numbers, not a pickle ({error})") from None
    if array.dtype.kind not in "iuf" or array.ndim not in (1, 2):
        raise UsageError(f"it holds {array.ndim} dimensions of {array.dtype}: give real numbers in 1 or 2")
    check_points(max(array.shape) if array.ndim == 2 else isqrt(2 * array.size))
    if array.ndim == 1:
        return condensed(list(map(str, array)), None, ".npy")
    if abs(len(array) - len(array.T)) > 1:  # a triangle may leave out one empty row or column
        raise UsageError(f"its shape is {array.shape}: give a square or a flat condensed list, not coordinates")
    return aligned(Grid([list(map(str, row)) for row in array], None, ".npy"), True, reading.top)


def read_json(text: str, reading: Reading) -> Grid:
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
        grid = Grid([list(map(_cell, row)) for row in found], labels, "JSON")
        return aligned(grid, not labels or len(labels) > len(found), reading.top)
    return condensed(list(map(_cell, found)), labels, "JSON")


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
