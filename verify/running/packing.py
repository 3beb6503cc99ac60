"""Pickles for a process that does not have the user's modules as this one has them."""

import sys
import threading
from types import ModuleType
from typing import Any

import cloudpickle

from verify.source.locating import is_library

OURS = ("verify", "theorems")
_registering = threading.Lock()  # cloudpickle has one list of such modules for the whole process


def users_modules() -> list[ModuleType]:
    """The imported modules that are neither a library's nor this program's."""
    return [
        module
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] not in (*OURS, "__main__", "__mp_main__")
        and isinstance(module, ModuleType)
        and (file := vars(module).get("__file__"))
        and not is_library(file)
    ]


def pickled(thing: Any) -> bytes | None:
    """None if it cannot be pickled."""
    try:
        return cloudpickle.dumps(thing)
    except Exception:
        return None


def with_users_code(thing: Any) -> bytes | None:
    """The pickle holds the user's functions and the values that they refer to, and not only their names."""
    with _registering:
        names = {module.__name__ for module in users_modules()} - cloudpickle.list_registry_pickle_by_value()
        modules = {sys.modules[name] for name in names & sys.modules.keys()}
        for module in modules:
            cloudpickle.register_pickle_by_value(module)
        try:
            return pickled(thing)
        finally:
            for module in modules:
                cloudpickle.unregister_pickle_by_value(module)
