"""A table whose header and rows name the same points. Its columns are matched by label, in whatever order."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from verify.files.cells import BLANKS, is_number, is_text
from verify.files.delimited import Row
from verify.files.limits import SPARE


@dataclass
class Headed:
    header: Row
    body: list[Row]
    side: int  # the column of labels
    labels: list[str]
    columns: list[int]  # of each label
    remarks: list[int]  # columns of text, which are left out


def headed_tables(rows: list[Row]) -> Iterator[Headed]:
    for i, header in enumerate(rows[:-1][:SPARE]):
        position = {label: column for column, label in enumerate(header.cells) if is_text(label)}
        for side, label in enumerate(rows[i + 1].cells):
            if label in position and (table := _headed(header, rows[i + 1 :], side, position)):
                yield table
            if label in position:
                break


def _headed(header: Row, rows: list[Row], side: int, position: dict[str, int]) -> Headed | None:
    body = list(takewhile(lambda row: row.at(side) in position, rows))
    labels = [row.at(side) for row in body]
    columns = [position[label] for label in labels]
    if len(body) < 2 or side in columns or any(any(map(is_number, row.cells)) for row in rows[len(body) :]):
        return None
    remarks = []
    for column in sorted(set(range(max(len(row.cells) for row in (header, *body)))) - {side, *columns}):
        given = [row.at(column) for row in body if row.at(column) not in BLANKS]
        if any(map(is_number, given)) or (header.at(column) and not given):
            return None  # a point whose row is missing
        remarks += [column] * bool(given)
    return Headed(header, body, side, labels, columns, remarks)
