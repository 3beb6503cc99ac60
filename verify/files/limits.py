"""How large a matrix file may be."""

from verify.claims.scope import UsageError

MOST_POINTS = 2000
MOST_BYTES = 128_000_000
MOST_CELLS = 25_000_000  # five for each ordered pair, as Mash writes
MOST_CHARACTERS = 64  # in one number
MOST_EXPONENT = 300
MOST_LINES = 5_000_000  # indented JSON has one for each entry
MOST_LINE = 500_000  # characters, in a table
SPARE = 50  # rows and columns beyond the points: titles, labels and notes


def check_points(count: int, spare: int = 0) -> None:
    if count > MOST_POINTS + spare:
        raise UsageError(f"more than {MOST_POINTS:,} points, which is the limit")
