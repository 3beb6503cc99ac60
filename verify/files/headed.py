"""A table whose header and rows name the same points. Its columns are matched by label, in whatever order."""

from itertools import takewhile

from verify.files.cells import BLANKS, is_number, is_text
from verify.files.delimited import Table, skipped
from verify.files.grid import Grid
from verify.files.limits import SPARE
from verify.files.losses import check_next_row
from verify.files.shapes import aligned, trimmed


def by_label(table: Table) -> Grid | None:
    for i, header in enumerate(table.rows[:-1][:SPARE]):
        position = {label: column for column, label in enumerate(header.cells) if is_text(label)}
        side = next((column for column, label in enumerate(table.rows[i + 1].cells) if label in position), None)
        if side is not None and (grid := _headed(table, i, side, position)):
            return grid
    return None


def _headed(table: Table, top: int, side: int, position: dict[str, int]) -> Grid | None:
    """`top` is the row of the header, and `side` the column of labels."""
    header, *rows = table.rows[top:]
    body = list(takewhile(lambda row: row.at(side) in position, rows))
    labels, after = [row.at(side) for row in body], rows[len(body) :]
    columns = [position[label] for label in labels]
    if len(body) < 2 or side in columns or any(any(map(is_number, row.cells)) for row in after):
        return None
    remarks = []
    for column in sorted(set(range(max(len(row.cells) for row in (header, *body)))) - {side, *columns}):
        given = [row.at(column) for row in body if row.at(column) not in BLANKS]
        if not column < side < min(columns) and (any(map(is_number, given)) or (header.at(column) and not given)):
            return None  # a point whose row is missing
        remarks += [column + 1] * bool(given)
    cells = [trimmed(list(map(row.at, columns))) for row in body]
    notes = skipped("line", [row.line for row in (*table.rows[:top], *after)]) + skipped("column", remarks)
    grid = Grid(cells, labels, table.form, lambda x, y: f"line {body[x].line}, column {columns[y] + 1}", notes)
    check_next_row(aligned(grid), body, after, side)
    return grid
