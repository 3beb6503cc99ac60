"""A digest of everything that a statement's results depend on, so that saved work is never reused after a change."""

import hashlib
import io
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import cloudpickle

from verify.claims.own_code import is_library
from verify.claims.statement import Statement

ROOT = Path(__file__).parents[2]
OURS = ("verify", "theorems")
DEPENDENCIES = ("numpy", "python-sat", "sympy", "z3-solver")


def _digest(files: Iterable[Path]) -> str:
    contents = (hashlib.sha256(path.read_bytes()).digest() for path in sorted(files) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()


@cache
def installation() -> str:
    """Equal on two machines that have the same definitions and engines."""
    return _digest(path for package in OURS for path in (ROOT / package).rglob("*.py"))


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


class _Describer(cloudpickle.Pickler):
    """Pickles code and the values that it refers to, leaving out what differs from one process to the next."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.files: set[str] = set()

    def persistent_id(self, thing: Any) -> str | None:
        if isinstance(thing, CodeType):
            self.files.add(thing.co_filename)
        if isinstance(thing, set | frozenset):
            return repr(sorted(map(repr, thing)))
        return f"{thing.__module__}.{thing.__qualname__}" if isinstance(thing, type) else None


@lru_cache(maxsize=64)
def fingerprint(statement: Statement) -> str | None:
    """None if the statement holds something that cannot be described, such as an open file."""
    describer = _Describer(pickled := io.BytesIO())
    try:
        describer.dump(statement)
    except Exception:
        return None
    folders = {Path(file).parent for file in describer.files if Path(file).is_absolute() and not is_library(file)}
    files = {path for folder in folders for path in folder.glob("*.py")}  # a claim may import its neighbours as it runs
    files |= {Path(module.__file__ or "") for module in users_modules()}
    parts = [installation(), _digest(files), sys.version, *map(version, DEPENDENCIES)]
    return hashlib.sha256(pickled.getvalue() + repr(parts).encode()).hexdigest()
