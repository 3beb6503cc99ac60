"""A table laid out as a square or a triangle: find its titles, its header and its labels."""

import re
from itertools import takewhile
from unicodedata import normalize

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, are_identifiers, is_counting, is_number, is_text, is_zero, name_first, quoted
from verify.files.checking import Grid
from verify.files.delimited import NOTE, Row, Table, skipped, trimmed
from verify.files.reading import SPARE, Reading, check_limit
from verify.files.shapes import aligned

TOTALS = re.compile(r"((grand|row|column)[ _])?(totals?|totale|sum|summe|somme|gesamt|Σ|all|mean|average):?", re.I)


def square_grid(table: Table, reading: Reading) -> Grid:
    check_limit(max([len(table.rows), *(len(row.cells) for row in table.rows)]) - SPARE)
    _check_totals(table.rows)
    return _by_label(table) or _by_position(table, reading)


def _check_totals(rows: list[Row]) -> None:
    last = next((row for row in reversed(rows) if is_number(row.cells[-1])), Row(0, ["0"]))
    names = [(last, "row", last.cells[last.indent])]
    names += [(row, "column", row.cells[-1]) for row in rows[:SPARE] if row.line < last.line and any(row.cells[:-1])]
    for row, what, name in names:
        if TOTALS.fullmatch(name) and not is_zero(last.cells[-1]):
            advice = "remove it. If it is a point, rename it or write 0 on its diagonal"
            raise UsageError(f"line {row.line}: {quoted(name)} looks like a {what} of totals: {advice}")


def _by_label(table: Table) -> Grid | None:
    """If a header and a column name the same points, the columns are matched by label, in whatever order."""
    for top, header in enumerate(table.rows[:-1][:SPARE]):
        rows = table.rows[top + 1 :]
        # After pandas' row numbers and a heading, numbers are labels too.
        is_indexed = is_text(header.at(1)) and header.at(0) in ("", "index") and is_counting([r.at(0) for r in rows])
        position = {label: y for y, label in enumerate(header.cells) if is_text(label) or is_indexed and label}
        side = next((y for y, label in enumerate(rows[0].cells) if label in position and y >= is_indexed), 0)
        body = list(takewhile(lambda row: row.at(side) in position, rows))  # noqa: B023
        columns, after = [position[row.at(side)] for row in body], rows[len(body) :]
        if len(body) < 2 or side in columns or any(any(map(is_number, row.cells)) for row in after):
            continue
        others = set(range(max(len(row.cells) for row in (header, *body)))) - {side, *columns}
        given = {y: {row.at(y) for row in body} - BLANKS for y in sorted(others)}
        points = [y for y, cells in given.items() if any(map(is_number, cells)) or header.at(y) and not cells]
        if all(y < side < min(columns) for y in points):  # or else a point's row is missing
            break
    else:
        return None
    grid = Grid([trimmed(map(row.at, columns)) for row in body], [row.at(side) for row in body], table.form)
    grid.place = lambda x, y: f"line {body[x].line}, column {columns[y] + 1}"
    grid.notes = skipped("line", [row.line for row in (*table.rows[:top], *after)])
    grid.notes += skipped("column", [y + 1 for y in given if given[y]])
    return _complete(aligned(grid), body, after, side)


def _by_position(table: Table, reading: Reading) -> Grid:
    before, body, after = _sections([Row(row.line, row.cells[:]) for row in table.rows])
    margin = min(row.indent for row in body)
    for row in (*before, *body, *after):
        del row.cells[: min(margin, row.indent)]
    if len(body) > 1 and reading.layout == "column-labels" or len(body) > 2 and _is_header(body):
        before.append(body.pop(0))
    labelled = reading.layout == "row-labels" or _has_labels(body, before)
    if labelled:
        _add_bare_label(before, body, after)
    rows = [name_first(row.cells) if labelled and table.delimiter == " " else row.cells for row in body]
    names = [row[0] for row in rows] if labelled else []
    header = _header(before[-1], names, len(body), table.delimiter) if before else []
    grid = Grid([row[labelled:] for row in rows], None, table.form)
    grid.place = lambda x, y: f"line {body[x].line}, column {margin + labelled + y + 1}"
    # A triangle may leave out its empty row only if that loses no label.
    aligned(grid, not names or not set(header) <= set(names), reading.top, is_strict=_is_r_dist(header, names))
    if not names and table.delimiter == " " and len(header) - len(grid.rows) not in (0, grid.is_upper()):
        header = []  # the words of a title; but above an upper triangle, a spare word may name a lost point
    grid.labels = (_labels(header, names, grid, before[-1].line) if header else names) or None
    grid.notes = skipped("line", [row.line for row in (*before[: -1 if header else None], *after)])
    if grid.has_grown and not grid.labels:  # nothing shows where the distances start
        grid.rivals = ["row-labels"] * _may_label([row[0] for row in rows], [row[1:] for row in rows])
        grid.rivals += ["column-labels"] * (not margin and _may_label(rows[0], rows[1:]))
    return _complete(grid, body, after, 0 if labelled else None)


def _may_label(edge: list[str], rest: list[list[str]]) -> bool:
    """Different whole numbers that count up, or that are unlike the other entries: those are smaller, or not whole."""
    if len(edge) < 3 or not are_identifiers(edge):
        return edge == ["0", "1"]
    others = {cell for row in rest for cell in row} - BLANKS
    return is_counting(edge) or not all(map(str.isdecimal, others)) or max(map(int, others)) < min(map(int, edge))


def _sections(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The rows before the numbers, those with them, and those after."""

    def has_numbers(row: Row) -> bool:
        cells = row.cells[row.indent :]
        numbers, words = (sum(map(test, cells[is_text(cells[0]) :][-20:])) for test in (is_number, is_text))
        return not re.match(r"#+(\s|$)", cells[0]) and (0 < numbers >= words or is_number(cells[-1]) and len(cells) > 3)

    def is_title(i: int) -> bool:
        """One such as "Table 1" is followed by words, or by a much longer row."""
        width, following = len(rows[i].cells), rows[i + 1].cells
        if i + 1 in found:
            return width <= 2 and (width + 1 < len(following) or is_zero(following[0]))
        return width <= 2 or width < len(rows[found[-1]].cells)

    found = [i for i, row in enumerate(rows) if has_numbers(row)]
    if not found:
        raise UsageError("it holds no distances")
    first = next(i for i in found if i == found[-1] or not (is_text(rows[i].cells[rows[i].indent]) and is_title(i)))
    return rows[:first], rows[first : found[-1] + 1], rows[found[-1] + 1 :]


def _is_r_dist(header: list[str], names: list[str]) -> bool:
    """R prints a `dist` without the first point's row and the last point's column."""
    return len(names) > 1 and header[1:] == names[:-1] and header[0] not in names


def _is_header(body: list[Row]) -> bool:
    """Whether a first row of numbers repeats the labels at the side, or stands above the diagonal."""
    top, rest = body[0].cells, [row.cells for row in body[1:]]
    column = [cells[0] for cells in rest]
    if top == column or len(rest[0]) == 2 and _is_r_dist(top[body[0].indent :], column):
        return True
    if top[1:] == column and (not top[0] or is_text(top[0])):
        # The first row of a symmetric matrix equals its first column too. Labels are words, or whole numbers.
        is_square = not top[0] and rest[0][1:2] and rest[0][1] in BLANKS and len(rest[0]) > 2 and len(rest[-1]) > 1
        if all(map(is_number, column)) and (is_square or not are_identifiers(column)):
            raise UsageError(f"line {body[0].line} is ambiguous: write the diagonal, or give --layout column-labels")
        return True
    labelled = all(map(is_text, column))
    ends_full = len(rest[-1]) == len(top) and rest[-1][0] != ""  # unlike an upper triangle that lost a cell
    return len(top) - labelled == len(rest) and ends_full and is_zero(body[1].at(labelled))


def _has_labels(body: list[Row], before: list[Row]) -> bool:
    """Whether the first column holds words, repeats the header, or stands before the diagonal."""
    column, top = [row.cells[0] for row in body], body[0].cells
    if len(top) == len(body) > 1 and body[-1].at(1) and is_zero(top[0]) and is_number(top[1]) and not is_zero(top[1]):
        return False
    header, is_lower = before[-1].cells[-len(column) :] if before else [], 2 == len(top) < len(body[-1].cells)
    if header == column or is_lower and _is_r_dist(header, column) or 2 * sum(map(is_text, column)) > len(column):
        return True
    on_diagonal = all(is_zero(row.at(x + 1)) for x, row in enumerate(body))
    return on_diagonal and (is_counting(column) or any(map(is_text, column)))


def _add_bare_label(before: list[Row], body: list[Row], after: list[Row]) -> None:
    """A triangle without its diagonal begins or ends with a label alone, which is no title."""

    def lacks(outside: list[Row], shortest: Row, edge: list[str]) -> bool:
        is_bare = any(re.match(r"(?!# |\w+: ).", row.at(0)) and BLANKS.issuperset(row.cells[1:]) for row in outside)
        has_distances = any(is_number(cell) and not is_zero(cell) for cell in edge)
        return is_bare and has_distances and sum(map(is_number, shortest.cells[1:])) == 1

    if lacks(after[:1], body[-1], [next(filter(is_number, row.cells[1:]), "") for row in body]):
        body.append(after.pop(0))
    elif lacks(before[-1:], body[0], [row.at(x + 1) for x, row in enumerate(body)]):
        body.insert(0, before.pop())


def _header(row: Row, names: list[str], count: int, delimiter: str) -> list[str]:
    """The labels in the last row before the numbers, unless it is a title."""
    first = row.at(0) if row.at(0) in names else row.at(0).removeprefix("#").strip()  # as NumPy writes a header
    cells = [first, *row.cells[1:]] if first else row.cells[max(row.indent, 1) :]
    if not names or is_counting(names):
        spare = range(2) if names and delimiter == " " else range(-1, 3)
        return cells if len(cells) > 1 and len(cells) - count in spare else []
    if delimiter == " " and " ".join(cells).endswith(" ".join(names)):
        return names
    return cells if set(map(_bare, cells)) & set(map(_bare, names)) and len(cells) >= count - 1 else []


def _bare(label: str) -> str:
    """R rewrites the punctuation in a header, people its case, and macOS its accents."""
    return re.sub(r"\W|_", "", normalize("NFKC", label).casefold()) or label


def _labels(header: list[str], names: list[str], grid: Grid, line: int) -> list[str]:
    size = len(grid.rows)
    if not names or is_counting(names) and not set(names) & set(header):
        names = header[-size:] if names else header[:size]
    elif len(names) < size:  # the header alone names the point whose row was left out
        has_corner = len(header) > size or len(header) == size and header[-1] != names[-1]
        names = [*names, header[-1]] if grid.rows[0] else [header[has_corner], *names]
    shown, wanted = list(map(_bare, header)), list(map(_bare, names))
    if len(names) == size and any(shown[y:] in (wanted, wanted[grid.is_upper() :], wanted[:-1]) for y in (0, 1)):
        return names
    for top, side in zip(header[len(header) > size and shown[0] not in wanted :], names, strict=False):
        if _bare(top) != _bare(side):
            raise UsageError(f"line {line}: the header has {quoted(top)} where the rows have {quoted(side)}")
    raise UsageError(f"line {line}: the header has {len(header)} labels for {size} points. Start a title with #")


def _complete(grid: Grid, body: list[Row], after: list[Row], side: int | None) -> Grid:
    """Refuses a row below the numbers that may be a point without distances. `side` is the column of labels."""
    for row in after[:1]:
        marks = [cell for y, cell in enumerate(row.cells) if cell and y != side]
        is_lost = len(marks) >= len(grid.rows)
        if side is not None and grid.is_upper() and row.at(side) and not NOTE.match(row.at(side)):
            is_apart = len(body) > 1 and row.line - body[-1].line > body[-1].line - body[-2].line
            is_sentence = len(row.at(side).split()) > 1 + max(len(each.at(side).split()) for each in body)
            is_lost |= not (is_apart or is_sentence)
        if is_lost and BLANKS.issuperset(marks):
            raise UsageError(f"line {row.line}: every distance of this point is missing. Start a note with #")
    return grid
