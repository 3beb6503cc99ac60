"""JSON and NumPy's .npy: rows, or a flat list in SciPy's condensed order."""

import io
import json
from collections import Counter
from math import isqrt
from typing import Any

from verify.claims.scope import UsageError
from verify.files.cells import quoted
from verify.files.checking import Grid
from verify.files.reading import SPARE, Reading, check_limit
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
    if array.dtype.kind not in "iuf" or array.ndim not in (1, 2) or not len(array) and array.ndim > 1:
        raise UsageError(f"it holds {array.dtype} in the shape {array.shape}: give a square or a list of real numbers")
    check_limit(max(array.shape) if array.ndim == 2 else isqrt(2 * array.size))
    if array.ndim == 1:
        return condensed(list(map(str, array)), None, ".npy")
    return aligned(Grid([list(map(str, row)) for row in array], None, ".npy"), True, reading.top)


def read_json(text: str, reading: Reading) -> Grid:
    check_limit(isqrt(text.count(",")) - SPARE)
    try:
        found = json.loads(text, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        raise UsageError(f"line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise UsageError("its JSON is nested too deeply") from None
    if isinstance(found, dict) and found and all(isinstance(row, dict) for row in found.values()):
        names = list(dict.fromkeys([*found, *(label for row in found.values() for label in row)]))
        check_limit(len(names))
        return Grid([[_cell(found.get(x, {}).get(y)) for y in names] for x in names], names, "JSON")
    found, labels = _fields(found) if isinstance(found, dict) else (found, None)
    if not isinstance(found, list) or not (found or labels):
        raise UsageError("it holds no list of distances")
    if found and all(isinstance(row, list) for row in found):
        grid = Grid([list(map(_cell, row)) for row in found], labels, "JSON")
        return aligned(grid, not labels or len(labels) > len(found), reading.top)
    return condensed(list(map(_cell, found)), labels, "JSON")


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if repeated := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
        raise UsageError(f"the key {quoted(repeated[0])} is repeated")
    return dict(pairs)


def _cell(value: Any) -> str:
    return "[…]" if isinstance(value, list | dict) else str(value).strip()  # "None" is a blank


def _fields(document: dict[str, Any]) -> tuple[Any, list[str] | None]:
    keys = [key for key in DISTANCE_KEYS if key in document]
    if len(keys) != 1:
        raise UsageError(f"give the distances under exactly one of the keys {', '.join(DISTANCE_KEYS)}")
    lists = [document[key] for key in LABEL_KEYS if document.get(key) is not None]
    if not all(isinstance(each, list) and each == lists[0] and {*map(type, each)} <= {str} for each in lists):
        raise UsageError(f"{' and '.join(key for key in LABEL_KEYS if key in document)} must hold one list of names")
    return document[keys[0]], lists[0] if lists else None
