"""Finding the axioms and methods that say their kind: the suite's own, and those of a user's file."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

import verify.axioms
from verify.claims.methods import KINDS, Decorated, Method
from verify.claims.statement import Statement


@cache
def _values() -> list[Any]:
    modules = (import_module(f"verify.axioms.{each.name}") for each in iter_modules(verify.axioms.__path__))
    return [value for module in modules for value in vars(module).values()]


def built_in_axioms() -> list[Statement]:
    return list(dict.fromkeys(value for value in _values() if isinstance(value, Statement) and value.kinds))


def built_in_methods() -> list[Method]:
    methods = dict.fromkeys([*(value for value in _values() if isinstance(value, Method)), *methods_among(_values())])
    return [method for kind in KINDS for method in methods if method.kind == kind]


def methods_among(values: Iterable[Any]) -> list[Method]:
    return list(dict.fromkeys(value.method for value in values if isinstance(value, Decorated)))


def own_axioms(module: ModuleType) -> list[Statement]:
    """Those that go by their own names, which leaves out a variant such as `mine.over(metrics)`."""
    return [
        value
        for name, value in vars(module).items()
        if isinstance(value, Statement) and value.kinds and value.name == name.replace("_", "-")
        if not value.module.startswith("verify.")
    ]
