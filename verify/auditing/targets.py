"""Finding the function to audit, and saying how a script without this package finds it."""

import importlib
import keyword
import sys
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from verify.claims.scope import UsageError
from verify.runner.loading import load_module

# What an estimator is told before it is fitted, besides k.
WHOLE_TREE = {"n_clusters": 1, "distance_threshold": None, "compute_distances": True}


@dataclass(frozen=True)
class Target:
    value: Any
    name: str
    source: str  # Python that binds it to the name f

    @property
    def is_estimator(self) -> bool:
        return hasattr(self.value, "fit_predict") and hasattr(self.value, "get_params")

    def function(self, kind: str, condensed: bool) -> Callable[..., Any]:
        if not self.is_estimator:
            if not callable(self.value):
                raise UsageError(f"{self.name} is neither a function nor a scikit-learn clustering estimator")
            return self.value
        self._check_estimator(kind, condensed)
        if kind == "flat":
            return lambda d: deepcopy(self.value).fit_predict(d)
        if kind == "tree":
            return lambda d: _linkage(deepcopy(self.value).set_params(**WHOLE_TREE).fit(d))
        return lambda d, k: deepcopy(self.value).set_params(n_clusters=k).fit_predict(d)

    def _check_estimator(self, kind: str, condensed: bool) -> None:
        if isinstance(self.value, type):
            raise UsageError(f'{self.name} is a class: audit an instance, made with metric="precomputed"')
        settings = self.value.get_params()
        if not any(name.endswith("metric") and value == "precomputed" for name, value in settings.items()):
            raise UsageError(f'{self.name} would not read its input as distances: it needs metric="precomputed"')
        if condensed or kind == "quality":
            raise UsageError("an estimator takes a square matrix, and has the kind flat, k or tree")
        if missing := [
            name for name in {"k": ["n_clusters"], "tree": [*WHOLE_TREE]}.get(kind, []) if name not in settings
        ]:
            raise UsageError(f"{self.name} has no parameter {missing[0]}: audit it with the kind flat")


def _linkage(fitted: Any) -> Any:
    return np.c_[fitted.children_, fitted.distances_, np.zeros(len(fitted.children_))]


def target_of(function: Any) -> Target:
    """From a function, an estimator, or the text FILE.py:NAME or package.module:NAME."""
    if isinstance(function, str):
        return _load(function)
    name, module = getattr(function, "__name__", type(function).__name__), getattr(function, "__module__", None) or ""
    if module.startswith("sklearn.cluster.") and hasattr(function, "fit_predict") and not isinstance(function, type):
        made = " ".join(repr(function).split())
        if made.count("(") == 1 and "<" not in made and "..." not in made:
            return Target(function, made, f"from sklearn.cluster import {name}\nf = {made}")
    if module != "__main__" and getattr(sys.modules.get(module), name, None) is function:
        return Target(function, name, f"from {module} import {name} as f")
    return Target(function, name, "# First bind f to what was audited.")


def _load(text: str) -> Target:
    place, _, name = text.rpartition(":")
    first, *rest = names = name.split(".")
    if not place or not all(part.isidentifier() and not keyword.iskeyword(part) for part in names):
        raise UsageError(f"cannot tell the function from {text!r}: write FILE.py:NAME or package.module:NAME")
    attributes = "".join(f".{part}" for part in rest)
    if place.endswith(".py"):
        module, path = load_module(Path(place)), Path(place).resolve()
        source = (
            f"import runpy, sys\nsys.path.append({str(path.parent)!r})\nf = runpy.run_path({str(path)!r})[{first!r}]"
        )
    else:
        module, source = _import(place), f"import importlib\nf = importlib.import_module({place!r}).{first}"
    try:
        return Target(reduce(getattr, names, module), text, source + attributes)
    except AttributeError:
        raise UsageError(f"{place} defines no {name}") from None


def _import(name: str) -> Any:
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        raise UsageError(f"cannot import {name}: {type(error).__name__}: {error}") from None
