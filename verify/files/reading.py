"""What bounds a reading: the limits on a file's size, and what the user says where its content cannot."""

import re
from dataclasses import dataclass

from verify.claims.scope import UsageError

MOST_POINTS = 2000
MOST_BYTES = 128_000_000
MOST_CELLS = 25_000_000  # five for each ordered pair, as Mash writes
MOST_CHARACTERS = 64  # in one number
MOST_EXPONENT = 300
MOST_LINES = 5_000_000  # indented JSON has one for each entry
MOST_LINE = 500_000  # characters, in a table
SPARE = 50  # rows and columns beyond the points: titles, labels and notes
PLAIN = re.compile(r"-?\d{1,25}(?:\.\d{1,30})?(?:[eE][-+]?\d\d?)?", re.ASCII)  # needs no rewriting, and is in range
LAYOUTS = ("matrix", "row-labels", "column-labels", "pairs", "condensed")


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
        if self.layout not in (None, *LAYOUTS):
            raise UsageError(f"no layout {self.layout!r}: choose one of {', '.join(LAYOUTS)}")

    @property
    def top(self) -> float:
        """What the diagonal holds."""
        return float(self.similarity or 0)


def check_limit(count: int, most: int = MOST_POINTS, what: str = "points") -> None:
    if count > most:
        raise UsageError(f"more than {most:,} {what}, which is the limit")
