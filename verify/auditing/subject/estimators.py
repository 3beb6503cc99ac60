"""A scikit-learn estimator or pipeline, called as a function. Nothing here imports scikit-learn."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

import numpy as np

from verify.claims.scope import UsageError

WHOLE_TREE = {"n_clusters": 1, "distance_threshold": None, "compute_distances": True}
NEEDED = {"flat": [], "k": ["n_clusters"], "tree": [*WHOLE_TREE]}


def is_estimator(value: Any) -> bool:
    return hasattr(value, "fit_predict") and hasattr(value, "get_params")


def check_estimator(estimator: Any, name: str, kind: str, condensed: bool) -> None:
    if isinstance(estimator, type):
        raise UsageError(f'{name} is a class: audit an instance, made with metric="precomputed"')
    last = _last_step(estimator)[0]
    if any(parent.__name__ == "OutlierMixin" for parent in type(last).__mro__):
        raise UsageError(f"{name} finds outliers: its labels 1 and -1 are not clusters")
    _check_reads_distances(estimator.get_params(), name)
    if condensed or kind not in NEEDED:
        raise UsageError("an estimator takes a square matrix, and has the kind flat, k or tree")
    settings: dict[str, Any] = getattr(last, "get_params", dict)()
    if missing := [parameter for parameter in NEEDED[kind] if parameter not in settings]:
        other = "k" if "n_clusters" in settings else "flat"
        raise UsageError(f"{name} has no parameter {missing[0]}: audit it with the kind {other}")
    if kind == "k" and settings.get("distance_threshold") is not None:
        raise UsageError(f"{name} stops at a distance_threshold, not at k clusters: audit it with the kind flat")


def _check_reads_distances(settings: dict[str, Any], name: str) -> None:
    """A pipeline lists its parameters step by step, so the first precomputed one is what meets the input."""
    for parameter, value in settings.items():
        if not isinstance(value, str) or not value.startswith("precomputed"):
            continue
        if parameter.endswith(("metric", "dissimilarity")) or value == "precomputed_nearest_neighbors":
            return
        if parameter.endswith(("affinity", "kernel")):
            raise UsageError(
                f"{name} takes similarities, and an audit passes distances: "
                "audit a function that converts them, such as lambda d: estimator.fit_predict(np.exp(-d))"
            )
    fix = "audit a function that turns distances into its input"
    if any(parameter.endswith("metric") for parameter in settings):
        fix = 'it needs metric="precomputed"'
    raise UsageError(f"{name} would read each row as coordinates, not as precomputed distances: {fix}")


def _last_step(estimator: Any) -> tuple[Any, str]:
    """The step that clusters, and the indexing that reaches it."""
    index = ""
    while hasattr(estimator, "named_steps"):
        estimator, index = estimator[-1], f"{index}[-1]"
    return estimator, index


def as_function(estimator: Any, kind: str) -> Callable[..., Any]:
    """It runs the very text that a reproduction shows."""
    names = {"f": estimator, "np": np, "deepcopy": deepcopy}
    exec(fitting(estimator, kind), names)
    return names["fit"]


def fitting(estimator: Any, kind: str) -> str:
    """Python that defines `fit` from f. Each call fits a copy, since fitting may advance a random state."""
    index = _last_step(estimator)[1]
    if kind == "flat":
        return "def fit(d):\n    return deepcopy(f).fit_predict(d)"
    if kind == "k":
        return (
            f"def fit(d, k):\n    g = deepcopy(f)\n    g{index}.set_params(n_clusters=k)\n    return g.fit_predict(d)"
        )
    return (
        f"def fit(d):\n    g = deepcopy(f)\n    g{index}.set_params(**{WHOLE_TREE})\n    tree = g.fit(d){index}\n"
        "    return np.c_[tree.children_, tree.distances_, tree.distances_ * 0]"
    )


def construction(estimator: Any) -> str | None:
    """Python that binds f to an equal estimator, for one of `sklearn.cluster` whose parameters are plain."""
    if not type(estimator).__module__.startswith("sklearn.cluster."):
        return None
    name, defaults = type(estimator).__name__, type(estimator)().get_params()
    given = {key: value for key, value in estimator.get_params().items() if repr(value) != repr(defaults.get(key))}
    if any(type(value) not in (str, int, float, bool, type(None)) or value == np.inf for value in given.values()):
        return None
    arguments = ", ".join(f"{key}={value!r}" for key, value in given.items())
    return f"from sklearn.cluster import {name}\nf = {name}({arguments})"


def is_unseeded(estimator: Any) -> bool:
    return any(name.endswith("random_state") and value is None for name, value in estimator.get_params().items())
