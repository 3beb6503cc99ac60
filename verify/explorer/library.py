"""The claims that the explorer shows: the user's, the catalogue's and the atlas's."""

from pathlib import Path

from verify.auditing.atlas import cells_of, load_rows
from verify.auditing.atlas_methods import Row, built_in_rows
from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.runner.catalogue import catalogue
from verify.runner.loading import claims_in, load_file, load_module


class Library:
    def __init__(self, file: Path | None) -> None:
        self.file = file and file.absolute()  # running the file may change the working folder
        self._loaded = self._stamp()
        own_claims, own_rows = _contents(self.file) if self.file else ([], [])
        self.listed = [*own_claims, *catalogue()]
        self.cells = cells_of([*own_rows, *built_in_rows()])
        self.claims: dict[str, Claim] = {}
        for claim in (*self.listed, *(cell.claim for cell in self.cells)):
            if self.claims.setdefault(claim.id, claim) is not claim:
                raise UsageError(f"{file}: the explorer already has a claim {claim.id}: rename yours")

    def is_stale(self) -> bool:
        return self._stamp() != self._loaded

    def _stamp(self) -> int | None:
        try:
            return self.file.stat().st_mtime_ns if self.file else None
        except OSError:
            return None


def _contents(file: Path) -> tuple[list[Claim], list[Row]]:
    """A file needs claims or methods, not both."""
    module = load_module(file)
    rows = load_rows(file) if any(isinstance(value, Row) for value in vars(module).values()) else []
    return load_file(file) if claims_in(module) or not rows else [], rows
