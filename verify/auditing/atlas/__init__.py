"""The atlas: each method against each axiom of its kind. A cell is an ordinary claim."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import ModuleType

from verify.auditing.atlas.rows import Row, built_in_rows
from verify.auditing.kinds import AXIOMS
from verify.claims.claim import Claim
from verify.claims.decorators import meets
from verify.claims.scope import UsageError
from verify.claims.statement import Statement
from verify.running.loading import load_module

JOINT = "--"  # between the method and the axiom in a cell's id; neither of them holds it


@dataclass(frozen=True)
class Cell:
    row: Row
    axiom: Statement

    @cached_property
    def claim(self) -> Claim:
        (statement,) = meets(self.row.method, self.axiom, candidate=self.row.candidate).statements
        name = f"{self.row.id}{JOINT}{self.axiom.name}"
        return Claim(name, "atlas", "conjecture", None, statement, self.row.file)


def cells_of(rows: Iterable[Row]) -> list[Cell]:
    return [Cell(row, axiom) for row in rows for axiom in AXIOMS[row.kind]]


def cell_claims(rows: Iterable[Row] | None = None) -> list[Claim]:
    """The claim of each cell, with the id METHOD--AXIOM. By default, those of the built-in methods."""
    return [cell.claim for cell in cells_of(built_in_rows() if rows is None else rows)]


def is_cell_id(name: str) -> bool:
    return JOINT in name


def load_rows(path: Path) -> list[Row]:
    """Run a user's file, and return its methods."""
    return rows_in(path, load_module(path))


def has_rows(module: ModuleType) -> bool:
    return any(isinstance(value, Row) for value in vars(module).values())


def rows_in(path: Path, module: ModuleType, beside: Sequence[Row] = ()) -> list[Row]:
    """The methods of a file that has run. No id may be that of a row `beside` them, by default the built-in ones."""
    rows = list(dict.fromkeys(value for value in vars(module).values() if isinstance(value, Row)))
    if not rows:
        raise UsageError(f'{path} has no methods: put @method(kind="flat") on top of a function, or k, tree or quality')
    ids = [row.id for row in (*(beside or built_in_rows()), *rows)]
    for row in rows:
        if ids.count(row.id) > 1:
            raise UsageError(f"{path}: the atlas already has a method {row.id}: rename yours")
    return [replace(row, file=path.name) for row in rows]


def chosen_rows(rows: Sequence[Row], names: Sequence[str]) -> list[Row]:
    """The rows with these ids, or all of them if none is named."""
    wanted, known = [name.replace("_", "-") for name in names], [row.id for row in rows]
    if unknown := [name for name in wanted if name not in known]:
        raise UsageError(f"no method is called {unknown[0][:100]!r}: choose among {', '.join(known)}")
    return [row for row in rows if row.id in wanted or not wanted]
