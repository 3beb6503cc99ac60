"""The rows of a delimited text: find the titles, the header and the labels."""

import re
from unicodedata import normalize

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, is_counting, is_number, is_text, is_zero, quoted
from verify.files.delimited import Row, Table, skipped
from verify.files.grid import Grid, Matrix, checked
from verify.files.headed import by_label
from verify.files.limits import SPARE, check_points
from verify.files.losses import check_next_row, check_title
from verify.files.reading import Reading
from verify.files.shapes import aligned
from verify.files.totals import totals


def read_table(table: Table, reading: Reading) -> Matrix:
    check_points(max(len(table.rows), *(len(row.cells) for row in table.rows)), SPARE)
    advice, is_point = totals(table.rows)
    if advice and not is_point:
        raise UsageError(f"{advice}. If it is a point, rename it or write 0 on its diagonal")
    try:
        return checked(by_label(table) or _by_position(table, reading), reading, table.delimiter)
    except UsageError as error:
        raise UsageError(f"{advice}. Read as a point, {error}" if advice else str(error)) from None


def _by_position(table: Table, reading: Reading) -> Grid:
    rows, delimiter = [Row(row.line, list(row.cells)) for row in table.rows], table.delimiter
    _blank_row_numbers(rows)
    before, body, after = _sections(rows)
    margin = min(_indent(row.cells) for row in body)
    for row in rows:
        del row.cells[: min(margin, _indent(row.cells))]
    if _is_header(body):
        before.append(body.pop(0))
    labelled = _has_labels(body, before)
    if labelled:
        _add_bare_label(before, body, after)
        if delimiter == " ":
            _join_words(body)
    names = [row.cells[0] for row in body] if labelled else None
    header = _header(before, names, len(body), delimiter)
    # A triangle may leave out its empty row only if that loses no label.
    may_grow = not names or (header is not None and not set(header[-len(names) :]) <= set(names))
    may_grow = may_grow or bool(names and header and header[0] not in names and header[1:] == names[:-1])
    cells, left = [row.cells[labelled:] for row in body], margin + labelled + 1
    grid = Grid(cells, None, table.form, lambda x, y: f"line {body[x].line}, column {left + y}")
    cells = aligned(grid, may_grow, reading.top).rows
    if not names and delimiter == " " and before and len(header or []) != len(cells):
        header = None  # the words of a title
        check_title(grid, before[-1])
    if max(map(len, cells)) < len(cells) - 1:
        raise UsageError(
            f"line {body[0].line}: {len(cells)} rows of at most {max(map(len, cells))} entries are neither a square "
            "nor a triangle: give distances, not coordinates. For a list of pairs, give --layout pairs"
        )
    check_next_row(grid, body, after, 0 if labelled else None)
    grid.labels = labels = _labels(header, names, len(cells), not cells[0], before[-1].line if before else 0)
    grid.notes = skipped("line", [row.line for row in (*before[: -1 if header else None], *after)])
    is_square = len(cells[0]) == len(cells[-1]) == len(cells) and is_number(cells[-1][0])
    if is_square and header and labels and len(header) == len(labels) and _bare(header[0]) != _bare(labels[0]):
        grid.notes += [f"The first point is {quoted(labels[0])}, as in its row; the header has {quoted(header[0])}."]
    return grid


def _blank_row_numbers(rows: list[Row]) -> None:
    """Where they stand before labels that repeat the header, as after pandas' `reset_index`."""
    labels = [row.at(1) for row in rows[1:] if len(row.cells) == len(rows) + 1]
    corner, *header = rows[0].cells[-len(rows) :]
    if len(labels) > 1 and header == labels and is_text(corner) and is_counting([row.at(0) for row in rows[1:]]):
        rows[0].cells = ["", "", *labels]
        for row in rows:
            row.cells[0] = ""


def _indent(cells: list[str]) -> int:
    return next((column for column, cell in enumerate(cells) if cell), 0)


def _sections(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The rows before the numbers, those with them, and those after."""

    def has_numbers(row: Row) -> bool:
        cells = row.cells[_indent(row.cells) :]
        if re.match(r"#+(\s|$)", cells[0]):
            return False
        ending = cells[is_text(cells[0]) :][-20:]
        numbers = sum(map(is_number, ending))
        return numbers > 0 and (numbers >= sum(map(is_text, ending)) or is_number(cells[-1]) and len(cells) > 3)

    found = [i for i, row in enumerate(rows) if has_numbers(row)]
    if not found:
        raise UsageError("it holds no distances")
    first, last = found[0], found[-1]
    for i in found[:SPARE]:  # a title such as "Table 1" is followed by words, or by a much longer row
        if i == last or not is_text(rows[i].cells[_indent(rows[i].cells)]):
            break
        following = rows[i + 1].cells
        if i + 1 in found and len(rows[i].cells) + 1 >= len(following) and not is_zero(following[0]):
            break
        if len(rows[i].cells) > 2 and (i + 1 in found or len(rows[i].cells) >= len(rows[last].cells)):
            break
        first = found[found.index(i) + 1]
    return rows[:first], rows[first : last + 1], rows[last + 1 :]


def _is_header(body: list[Row]) -> bool:
    """Whether the first row holds labels, although they look like numbers."""
    top, rest = body[0].cells, [row.cells for row in body[1:]]
    if len(rest) < 2:
        return False
    column = [cells[0] for cells in rest]
    is_lower = [len(cells) for cells in rest] == list(range(2, len(rest) + 2))
    if top == column or is_lower and top[_indent(top) + 1 :] == column[:-1]:  # the second as R prints a `dist`
        return True
    if top[1:] == column and not is_number(top[0]):
        # The first row of a symmetric matrix equals its first column too. Labels are words, or whole numbers.
        if top[0] and top[0] in BLANKS:
            return False
        blank_diagonal = all(BLANKS.issuperset(cells[x + 1 : x + 2]) for x, cells in enumerate(rest))
        is_square = not top[0] and blank_diagonal and len(rest[0]) > 2 and len(rest[-1]) > 1
        if all(map(is_number, column)) and (is_square or not all(map(str.isdigit, column))):
            raise UsageError(
                f"line {body[0].line} is ambiguous: labels, or distances that start with {quoted(top[0])}? "
                "Write 0 on the diagonal, or start the labels with a letter"
            )
        return True
    labelled = all(map(is_text, column))
    start = rest[0][labelled : labelled + 1]
    ends_full = len(rest[-1]) == len(top) and rest[-1][0] != ""  # unlike an upper triangle that lost a cell
    return len(top) - labelled == len(rest) and ends_full and any(map(is_zero, start))


def _has_labels(body: list[Row], before: list[Row]) -> bool:
    column = [row.cells[0] for row in body]
    top = body[0].cells
    is_full = len(top) == len(body) > 1 and len(body[-1].cells) > 1
    if is_full and is_zero(top[0]) and is_number(top[1]) and not is_zero(top[1]):
        return False
    if before and before[-1].cells[-len(column) :] == column:
        return True
    if before and len(column) > 1 and before[-1].cells[-len(column) + 1 :] == column[:-1] and not is_zero(column[0]):
        return True
    if 2 * sum(map(is_text, column)) > len(column):
        return True
    on_diagonal = (any(map(is_zero, row.cells[x + 1 : x + 2])) for x, row in enumerate(body))
    return all(on_diagonal) and (is_counting(column) or any(map(is_text, column)))


def _add_bare_label(before: list[Row], body: list[Row], after: list[Row]) -> None:
    """A triangle without its diagonal begins or ends with a label alone, which is no title."""

    def is_bare(row: Row) -> bool:
        return not re.match(r"$|# |\w+: ", row.cells[0]) and BLANKS.issuperset(row.cells[1:])

    def has_distances(edge: list[str], short: Row) -> bool:
        return sum(map(is_number, short.cells[1:])) == 1 and any(is_number(x) and not is_zero(x) for x in edge)

    is_lower = has_distances([row.at(x + 1) for x, row in enumerate(body)], body[0])
    is_upper = has_distances([next(filter(is_number, row.cells[1:]), "") for row in body], body[-1])
    is_upper = is_upper and bool(after) and is_bare(after[0])
    if is_lower and before and is_bare(before[-1]) and not (len(body) == 1 and is_upper):
        body.insert(0, before.pop())
    elif is_upper:
        body.append(after.pop(0))


def _join_words(body: list[Row]) -> None:
    for row in body:
        words = next((i for i, cell in enumerate(row.cells) if i and not is_text(cell)), len(row.cells))
        row.cells[:words] = [" ".join(row.cells[:words])]


def _header(before: list[Row], names: list[str] | None, count: int, delimiter: str) -> list[str] | None:
    """The labels in the last row before the numbers, unless it is a title."""
    if not before:
        return None
    cells = before[-1].cells
    if not names or cells[0] not in names:
        cells = [cells[0].removeprefix("#").strip(), *cells[1:]]  # as NumPy writes a header
    cells = cells[_indent(cells) :]
    if names and not is_counting(names):
        if delimiter == " " and " ".join(cells).endswith(" ".join(names)):
            return names
        return cells if set(map(_bare, cells)) & set(map(_bare, names)) and len(cells) >= count - 1 else None
    return cells if len(cells) > 1 and len(cells) - count in ((0, 1) if delimiter == " " else range(-1, 3)) else None


def _bare(label: str) -> str:
    """R rewrites the punctuation in a header, people its case, and macOS its accents."""
    return re.sub(r"\W|_", "", normalize("NFKC", label).casefold()) or label


def _labels(header: list[str] | None, names: list[str] | None, size: int, added: int, line: int) -> list[str] | None:
    if header is None:
        return names
    if names is None or (is_counting(names) and not set(names) & set(header)):
        header = header[-size:] if names else header
        if len(header) != size:
            raise UsageError(f"line {line}: the header has {len(header)} labels for {size} points")
        return header
    if len(names) < size:  # the header alone names the point whose row was left out
        start = len(header) > size or (len(header) > len(names) and header[-1] != names[-1] and added)
        names = [header[start], *names] if added else [*names, header[-1]]
    shown = list(map(_bare, header))
    wanted = list(map(_bare, names))
    if any(shown[corner:] in (wanted, wanted[1:], wanted[:-1]) for corner in (0, 1)):
        return names
    header = header[len(header) > size and shown[0] not in wanted :]
    for top, side in zip(header, names, strict=False):
        if _bare(top) != _bare(side):
            raise UsageError(f"line {line}: the header has {quoted(top)} where the rows have {quoted(side)}")
    raise UsageError(f"line {line}: the header has {len(header)} labels, but there are {size} rows")
