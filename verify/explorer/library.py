"""The claims and methods that the explorer shows: the user's, the catalogue's and the atlas's."""

from pathlib import Path

from verify.auditing.atlas import cells_of, rows_in
from verify.auditing.atlas.rows import Row, built_in_rows
from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.running.catalogue import catalogue
from verify.running.loading import checked_claims, load_module


class Library:
    def __init__(self, file: Path | None) -> None:
        self.file = file and file.absolute()  # running the file may change the working folder
        self.stamp = stamp_of(self.file)
        own_claims, own_rows = _contents(self.file) if self.file else ([], [])
        self.listed = [*own_claims, *catalogue()]
        self.rows = {row.id: row for row in (*own_rows, *built_in_rows())}
        self.cells = cells_of(self.rows.values())
        self.claims: dict[str, Claim] = {}
        for claim in (*self.listed, *(cell.claim for cell in self.cells)):
            if self.claims.setdefault(claim.id, claim) is not claim:
                raise UsageError(f"{file}: the explorer already has a claim {claim.id}: rename yours")

    def is_stale(self) -> bool:
        return stamp_of(self.file) != self.stamp


def stamp_of(file: Path | None) -> int | None:
    try:
        return file.stat().st_mtime_ns if file else None
    except OSError:
        return None


def _contents(file: Path) -> tuple[list[Claim], list[Row]]:
    """Runs the file once. It needs claims or methods, not both."""
    module = load_module(file)
    has_rows = any(isinstance(value, Row) for value in vars(module).values())
    claims, rows = checked_claims(file, module), rows_in(file, module) if has_rows else []
    if not claims and not rows:
        raise UsageError(f'{file} has no claims or methods: put @conjecture or @method(kind="…") on top of a function')
    return claims, rows
