"""Signs that a table lost a point. What is left would read as a sound, smaller matrix."""

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, quoted
from verify.files.delimited import Row
from verify.files.grid import Grid


def check_next_row(grid: Grid, body: list[Row], after: list[Row], side: int | None) -> None:
    """Refuses a row below the numbers that may be a point without distances. `side` is the column of labels."""
    if not after:
        return
    row = after[0]
    marks = [cell for column, cell in enumerate(row.cells) if cell and column != side]
    if len(marks) >= len(grid.rows) and BLANKS.issuperset(marks):
        raise UsageError(f"line {row.line}: every distance of this point is missing")
    if side is None or not grid.is_upper() or not row.at(side) or not BLANKS.issuperset(marks):
        return
    is_apart = len(body) > 1 and row.line - body[-1].line > body[-1].line - body[-2].line
    is_sentence = len(row.at(side).split()) > 1 + max(len(each.at(side).split()) for each in body)
    if not (is_apart or is_sentence or _is_marked(row.at(side))):
        raise UsageError(
            f"line {row.line}: {quoted(row.at(side))} has no distances: is the last column missing? "
            "If it is a note, start it with #"
        )


def check_title(grid: Grid, title: Row) -> None:
    """Refuses words above an upper triangle that may be its header, with one label too many."""
    if len(title.cells) == len(grid.rows) + 1 and grid.is_upper() and not _is_marked(" ".join(title.cells)):
        raise UsageError(
            f"line {title.line}: {len(title.cells)} words above {len(grid.rows)} points: is the last column missing? "
            "If it is a title, start it with #"
        )


def _is_marked(text: str) -> bool:
    return text.startswith("#") or ":" in text
