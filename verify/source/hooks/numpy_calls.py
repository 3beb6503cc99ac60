"""NumPy's arrays, holding Python's own numbers, so that nothing in them is truncated, rounded or wrapped around."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from verify.source.hooks.reading_state import arrived
from verify.source.hooks.stand_ins import STAND_INS, divide, raised
from verify.source.hooks.treatments import refusal
from verify.source.locating import Refused

EXACT: dict[str, Any] = {
    "divide": divide,
    "power": raised,
    "float_power": raised,
    "floor": math.floor,
    "ceil": math.ceil,
} | {
    name: STAND_INS["math", name]
    for name in ("sqrt", "cbrt", "log", "log2", "log10", "exp", "fabs", "hypot", "isinf", "isnan", "isfinite")
}
AS_PYTHON_DOES = {
    "absolute", "add", "equal", "floor_divide", "greater", "greater_equal", "less", "less_equal", "matmul", "maximum",
    "minimum", "multiply", "negative", "not_equal", "positive", "remainder", "sign", "square", "subtract",
}  # fmt: skip
LOGICAL = {f"{kind}_{name}" for kind in ("logical", "bitwise") for name in ("and", "or", "xor", "not")} | {"invert"}
MAKERS = {"array", "asarray", "empty", "eye", "full", "identity", "ones", "zeros"}
MAKERS |= {"empty_like", "full_like", "ones_like", "zeros_like"}
# These only move, count, add, multiply and compare entries.
FUNCTIONS = {
    "all", "amax", "amin", "any", "append", "arange", "argmax", "argmin", "argsort", "argwhere", "array_equal",
    "column_stack", "concatenate", "copy", "count_nonzero", "cumsum", "delete", "diag", "diagonal", "diff", "dot",
    "fill_diagonal", "flatnonzero", "flatten", "hstack", "item", "ix_", "matrix_power", "max", "mean", "min", "ndim",
    "nonzero", "outer", "prod", "ravel", "repeat", "reshape", "shape", "size", "sort", "stack", "sum", "take", "tile",
    "tolist", "trace", "transpose", "tril", "tril_indices", "triu", "triu_indices", "unique", "vstack", "where",
    "isin", "clip", "cumprod", "fill", "flip", "squeeze", "swapaxes",
}  # fmt: skip


class ExactArray(np.ndarray):
    """Of objects, or of truths."""

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        return apply_ufunc(ufunc, method, inputs, options)

    def __getitem__(self, key: Any) -> Any:
        return arrived(super().__getitem__(_as_index(key)), "an array")

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(_as_index(key), value)

    def __iter__(self) -> Any:
        return (self[place] for place in range(len(self)))

    def astype(self, dtype: Any, **options: Any) -> Any:  # type: ignore[override]
        kind = np.dtype(dtype).kind
        entries = _objects(self)
        return exact_array(
            entries != 0 if kind == "b" else np.frompyfunc(int if kind in "iu" else _number, 1, 1)(entries)
        )


def _number(value: Any) -> Any:
    return int(value) if type(value) is bool else value


def _as_index(key: Any) -> Any:
    if isinstance(key, tuple):
        return tuple(map(_as_index, key))
    if isinstance(key, np.ndarray) and key.dtype == object:
        return np.array(key.tolist(), None if key.size else np.intp).reshape(key.shape)
    return key


def _objects(value: Any) -> Any:
    return np.asarray(value, object).view(np.ndarray)


def exact_array(value: Any, giver: str = "NumPy") -> Any:
    """The same array or scalar, in Python's own numbers."""
    if not isinstance(value, np.ndarray) or not value.ndim:
        return arrived(value.item(), giver)
    if type(value) is not ExactArray or value.dtype not in (object, bool):
        entries = value if value.dtype == bool else np.frompyfunc(lambda x: arrived(x, giver), 1, 1)(_objects(value))
        return entries.view(ExactArray)
    return value


def apply_ufunc(ufunc: Any, method: str, inputs: tuple[Any, ...], options: dict[str, Any]) -> Any:
    name, (out,) = ufunc.__name__, options.pop("out", None) or (None,)
    options.pop("dtype", None)
    if name not in {*EXACT, *AS_PYTHON_DOES, *LOGICAL} or method == "at":
        raise refusal(ufunc)
    truths = [np.asarray(each).dtype == bool for each in inputs]
    if name.startswith("logical") or (all(truths) and (name in LOGICAL or method == "__call__" and name not in EXACT)):
        inputs = tuple(np.asarray(each).astype(bool) for each in inputs)  # as in NumPy, True + True is True
    else:
        inputs = tuple(map(_objects, inputs))
    result = getattr(np.frompyfunc(EXACT[name], ufunc.nin, 1) if name in EXACT else ufunc, method)(*inputs, **options)
    if out is None:
        return arrived(result, f"numpy.{name}")
    np.copyto(out, result)
    return out


def _made(maker: Callable[..., Any], args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The type that is asked for tells only truths from numbers: a number of any width keeps its value."""
    given = [*args[1:][-1:], options.pop("dtype", None)]
    dtype = next((each for each in given if isinstance(each, type | np.dtype | str)), None)
    args = args[:-1] if args[1:] and args[-1] is dtype else args
    name, kind = maker.__name__, np.dtype(dtype).kind if dtype is not None else None
    made = getattr(np, name.replace("empty", "zeros"))(*args, dtype=object, **options)
    kept = (
        np.asarray(args[0]).dtype == bool if name.endswith("_like") else made.size and {*map(type, made.flat)} == {bool}
    )
    if kind == "b" or (kind is None and kept):
        return made.astype(bool)
    if kind in ("i", "u") and any(entry != int(entry) for entry in made.flat):
        raise Refused("an array of integers would truncate these values: leave out its dtype, or call int on each")
    return np.frompyfunc(_number, 1, 1)(made)


def called(function: Any, args: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """The call of a function or method of NumPy's."""
    owner, name = getattr(function, "__self__", None), function.__name__
    if isinstance(function, np.ufunc) or isinstance(owner, np.ufunc):
        ufunc, method = (function, "__call__") if owner is None else (owner, name)
        return apply_ufunc(ufunc, method, args, options)
    if isinstance(function, type) and issubclass(function, np.integer | np.floating | np.bool_):
        return {"b": bool, "f": STAND_INS["builtins", "float"]}.get(np.dtype(function).kind, int)(*args)
    if name == "linspace" and len(args) == 3 and not options:
        return _array([args[0] + divide((args[1] - args[0]) * step, max(1, args[2] - 1)) for step in range(args[2])])
    if name == "median" and len(args) == 1 and not options:
        return STAND_INS["statistics", "median"](_array(args[0]).ravel().tolist())
    if name == "bincount" and len(args) == 1 and "weights" not in options:
        return function(list(args[0]), **options)
    if name in MAKERS:
        return _made(function, args, options)
    if name not in FUNCTIONS or np.dtype(options.get("dtype", object)) != object:
        raise refusal(function)
    if isinstance(owner, np.ndarray) and name == "mean":
        args = (owner, *args)
    if name == "mean":
        total = np.sum(entries := _made(np.array, args[:1], {}).view(ExactArray), *args[1:], **options)
        return divide(total, entries.size // np.size(total))
    if name == "ix_":
        return function(*(np.array(list(each), None if len(each) else np.intp) for each in args))
    takes_array = not isinstance(owner, np.ndarray) and name not in ("arange", "tril_indices", "triu_indices")
    several = name.endswith(("stack", "concatenate"))
    first = [[*map(_array, args[0])] if several else _array(args[0])] if takes_array else args[:1]
    return function(*first, *args[1:], **options)


def _array(value: Any) -> Any:
    return value if isinstance(value, np.ndarray) else arrived(_made(np.array, (value,), {}), "NumPy")
