"""Rows that leave out a triangle or the diagonal, put back in their places."""

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, PLAIN, is_number, is_zero


def trimmed(row: list[str]) -> list[str]:
    while row and row[-1] in BLANKS:
        row.pop()
    return row


def aligned(rows: list[list[str]], may_grow: bool) -> tuple[list[list[str]], int, list[int]]:
    """The rows of a square, how many were added on top, and how far each moved right.

    A triangle without its diagonal has one empty row. With `may_grow`, that row may have been left out.
    """
    count, lengths = len(rows), [len(row) for row in rows]
    still = [0] * (count + 1)
    if lengths == list(range(1, count + 1)):
        if may_grow and _lacks_diagonal(rows, [row[-1] for row in rows]):
            return [[], *rows], 1, still
        return rows, 0, still
    if lengths == list(range(count - 1, -1, -1)):
        shifts = list(range(1, count + 1))
    elif lengths == list(range(count, 0, -1)):
        lacking = may_grow and _lacks_diagonal(rows, [row[0] for row in rows])
        shifts = [x + lacking for x in range(count)]
    elif may_grow and all(_starts_at(row, x + 1) and len(row) == count + 1 for x, row in enumerate(rows)):
        return [*rows, []], 0, still
    elif may_grow and all(_starts_at(row, x) and len(row) == count for x, row in enumerate(rows)):
        shifts = [int(_lacks_diagonal(rows, [row[x] for x, row in enumerate(rows)]))] * count
    else:
        return rows, 0, still
    moved = [[""] * shift + row for shift, row in zip(shifts, rows, strict=True)]
    return moved + [[]] * (len(moved[0]) - count), 0, [*shifts, 0]


def _starts_at(row: list[str], column: int) -> bool:
    return len(row) > column and row[column] not in BLANKS and BLANKS.issuperset(row[:column])


def _lacks_diagonal(rows: list[list[str]], edge: list[str]) -> bool:
    """Whether a triangle's long edge holds distances. One zero there makes it the diagonal."""
    if any(map(is_zero, edge)) or not any(map(is_number, edge)):
        return False
    if len(edge) > 1 and all(PLAIN.fullmatch(one := cell.replace(",", ".")) and float(one) == 1 for cell in edge):
        below_one = sum(cell.startswith(("0.", "0,", ".", "-")) and is_number(cell) for row in rows for cell in row)
        if below_one == len(edge) * (len(edge) - 1) // 2:
            raise UsageError(
                "ambiguous: similarities with 1 on the diagonal, or distances without a diagonal? "
                "Give distances, with a diagonal of zeros"
            )
    return True
