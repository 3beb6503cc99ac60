"""The rows of a delimited text: find the titles, the header and the labels."""

import re
from unicodedata import normalize

from verify.claims.scope import UsageError
from verify.files.cells import BLANKS, decimal_mark, is_number, is_text, is_zero, quoted
from verify.files.delimited import Row, delimiter_of, rows_of
from verify.files.grid import Grid, Matrix, checked
from verify.files.headed import Headed, headed_tables
from verify.files.limits import SPARE
from verify.files.losses import check_last_column, check_next_row, check_title
from verify.files.shapes import aligned, trimmed
from verify.files.totals import totals

FORMS = {"\t": "TSV", ";": "CSV with semicolons", ",": "CSV", "|": "text with bars", " ": "text with spaces"}


def read_table(lines: list[str]) -> Matrix:
    delimiter = delimiter_of(lines)
    rows = list(rows_of(lines, delimiter))
    advice, is_point = totals(rows)
    if advice and not is_point:
        raise UsageError(f"{advice}. If it is a point, rename it or write 0 on its diagonal")
    try:
        table = next(headed_tables(rows), None)
        return checked(_by_label(table, rows, delimiter) if table else _by_position(rows, delimiter))
    except UsageError as error:
        if advice:
            raise UsageError(f"{advice}. Read as a point, {error}") from None
        raise


def _by_label(table: Headed, rows: list[Row], delimiter: str) -> Grid:
    cells, _, shifts = aligned([trimmed(list(map(row.at, table.columns))) for row in table.body], may_grow=False)

    def place(x: int, y: int) -> str:
        return f"line {table.body[x].line}, column {table.columns[y - shifts[x]] + 1}"

    check_next_row(cells, table.body, [row for row in rows if row.line > table.body[-1].line], table.side)
    notes = _skipped("line", [row.line for row in rows if not table.header.line <= row.line <= table.body[-1].line])
    notes += _skipped("column", [column + 1 for column in table.remarks])
    return Grid(cells, table.labels, FORMS[delimiter], place, decimal_mark(cells, delimiter, place), notes)


def _skipped(what: str, numbers: list[int]) -> list[str]:
    return [f"Skipped as titles or notes: {what} {', '.join(map(str, numbers))}."] if numbers else []


def _by_position(rows: list[Row], delimiter: str) -> Grid:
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
    cells = [trimmed(row.cells[labelled:]) for row in body]
    header = _header(before, names, len(body), delimiter)
    # A triangle may leave out its empty row only if that loses no label.
    may_grow = not names or (header is not None and not set(header[-len(names) :]) <= set(names))
    may_grow = may_grow or bool(names and header and header[0] not in names and header[1:] == names[:-1])
    cells, added, shifts = aligned(cells, may_grow)
    if header and not names and delimiter == " " and len(header) != len(cells):
        header = None  # the words of a title
    if before and not header and not names and delimiter == " ":
        check_title(cells, before[-1])

    def place(x: int, y: int) -> str:
        if not 0 <= x - added < len(body):
            return f"row {x + 1}, column {y + 1}"
        return f"line {body[x - added].line}, column {margin + labelled + y - shifts[x] + 1}"

    if max(map(len, cells)) < len(cells) - 1:
        raise UsageError(
            f"line {body[0].line}: {len(cells)} rows of at most {max(map(len, cells))} entries are neither a square "
            "nor a triangle: give every distance between two points, not coordinates or a list of pairs"
        )
    check_last_column(cells, len(body[0].cells) - labelled + shifts[0], place(0, len(cells)))
    check_next_row(cells, body, after, 0 if labelled else None)
    labels = _labels(header, names, len(cells), added, before[-1].line if before else 0)
    notes = _skipped("line", [row.line for row in (*before[: -1 if header else None], *after)])
    is_square = len(cells[0]) == len(cells[-1]) == len(cells) and is_number(cells[-1][0])
    if is_square and header and labels and len(header) == len(labels) and _bare(header[0]) != _bare(labels[0]):
        notes.append(f"The first point is {quoted(labels[0])}, as in its row; the header has {quoted(header[0])}.")
    return Grid(cells, labels, FORMS[delimiter], place, decimal_mark(cells, delimiter, place), notes)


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
    if top == column:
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
    if len(top) == len(body) > 1 and is_zero(top[0]) and is_number(top[1]) and not is_zero(top[1]):
        return False
    if before and before[-1].cells[-len(column) :] == column:
        return True
    if before and len(column) > 1 and before[-1].cells[-len(column) + 1 :] == column[:-1] and not is_zero(column[0]):
        return True
    if 2 * sum(map(is_text, column)) > len(column):
        return True
    on_diagonal = (any(map(is_zero, row.cells[x + 1 : x + 2])) for x, row in enumerate(body))
    return all(on_diagonal) and (_counts(column) or any(map(is_text, column)))


def _counts(labels: list[str]) -> bool:
    """Whether these only number the points."""
    return any(labels == [str(x + start) for x in range(len(labels))] for start in (0, 1))


def _add_bare_label(before: list[Row], body: list[Row], after: list[Row]) -> None:
    """A triangle without its diagonal begins or ends with a label alone, which is no title."""

    def is_bare(row: Row) -> bool:
        return bool(row.cells[0]) and BLANKS.issuperset(row.cells[1:])

    def has_one_distance(row: Row) -> bool:
        numbers = [cell for cell in row.cells[1:] if is_number(cell)]
        return len(numbers) == 1 and not is_zero(numbers[0])

    if before and is_bare(before[-1]) and has_one_distance(body[0]) and not (len(body) == 1 and after):
        body.insert(0, before.pop())
    elif after and is_bare(after[0]) and has_one_distance(body[-1]):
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
    if names and not _counts(names):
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
    if names is None or (_counts(names) and not set(names) & set(header)):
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
