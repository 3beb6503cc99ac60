"""What the user says about a file, where its content cannot."""

from dataclasses import dataclass

from verify.claims.scope import UsageError
from verify.files.cells import PLAIN


@dataclass(frozen=True)
class Reading:
    similarity: str | float | None = None  # of a point to itself
    distances: bool = False
    layout: str | None = None
    column: int | None = None  # in a list of pairs, from 1

    def __post_init__(self) -> None:
        if self.similarity is not None and not (PLAIN.fullmatch(str(self.similarity)) and self.top > 0):
            raise UsageError(f"--similarity must be a positive number, such as 1 or 100, not {self.similarity}")
        if self.top and self.distances:
            raise UsageError("give --similarity or --distances, not both")
        if self.layout not in (None, "matrix", "pairs", "condensed"):
            raise UsageError(f"no layout {self.layout!r}: choose matrix, pairs or condensed")

    @property
    def top(self) -> float:
        """What the diagonal holds."""
        return float(self.similarity or 0)
