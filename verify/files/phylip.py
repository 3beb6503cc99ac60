"""PHYLIP: the number of points, then a name and distances for each, on one line or several."""

import re

from verify.claims.scope import UsageError
from verify.files.cells import are_identifiers, is_number, name_first
from verify.files.checking import Grid, Matrix, checked
from verify.files.reading import Reading, check_limit
from verify.files.shapes import aligned

NAME_WIDTH = 10


def count_line(lines: list[str], reading: Reading) -> int | None:
    """Where the count is, if this is PHYLIP. A column or a lower triangle without labels also starts with a number."""
    filled = [i for i, line in enumerate(lines) if line.strip() and not line.startswith("#")]
    if filled and not is_number(lines[filled[0]].split()[-1]) and not re.search(r"[,;\t]", lines[filled[0]]):
        filled = filled[1:]  # a title
    if len(filled) < 2 or not re.fullmatch(r"[1-9][0-9]{0,8}", lines[filled[0]].strip()):
        return None
    names, second = [lines[i].split(maxsplit=1)[0] for i in filled[1:]], lines[filled[1]].split()
    is_counted = len(names) == int(lines[filled[0]]) > 1 and are_identifiers(names) and not reading.layout
    is_triangle = len(second) == 2 and all(map(is_number, second)) and not is_counted
    return None if is_triangle or all(is_number(lines[i].strip()) for i in filled) else filled[0]


def read_phylip(lines: list[str], start: int, reading: Reading) -> Matrix:
    size = int(lines[start])
    check_limit(size)
    records = _records(lines, start, size)
    shapes = [[size] * size, *(list(range(a, a + size))[::step] for a in (0, 1) for step in (1, -1))]
    faults = []
    for is_strict in (False, True):
        rows = [_split(text, is_strict) for _, text in records]
        names, found = [row.pop(0) for row in rows], list(map(len, rows))
        wrong = min(([(x, n) for x, n in enumerate(shape) if found[x] != n] for shape in shapes), key=len)
        try:
            for x, n in wrong:
                raise UsageError(f"line {records[x][0]}: {found[x]} distances follow the name, where PHYLIP needs {n}")
            grid = Grid(rows, names, "PHYLIP", lambda x, y: f"line {records[x][0]}, distance {y + 1}")
            return checked(grid if found == shapes[0] else aligned(grid), reading)
        except UsageError as error:
            faults.append((len(wrong), str(error)))
    advice = ". If this is a triangle, not PHYLIP, give --layout matrix" if records[0][1].strip()[0].isdigit() else ""
    raise UsageError(min(faults, key=lambda fault: fault[0])[1] + advice)


def _records(lines: list[str], start: int, size: int) -> list[tuple[int, str]]:
    """Each point's first line number and text. A line of numbers alone continues the one before."""
    filled = [(i + 1, line.rstrip()) for i, line in enumerate(lines) if i > start and line.strip() and line[0] != "#"]
    named = [i for i, (_, text) in enumerate(filled) if not all(map(is_number, text.split()))]
    flush = [i for i, (_, text) in enumerate(filled) if not text[0].isspace()]
    for starts in (list(range(len(filled))), named, flush):
        if len(starts) == size and starts[0] == 0:
            spans = zip(starts, [*starts[1:], len(filled)], strict=True)
            return [(filled[a][0], " ".join(text for _, text in filled[a:b])) for a, b in spans]
    raise UsageError(f"line {start + 1} announces {size} points, as in PHYLIP, but {len(starts)} named rows follow")


def _split(text: str, is_strict: bool) -> list[str]:
    """A point's name, and then its distances."""
    name, rest = text[:NAME_WIDTH], text[NAME_WIDTH:]
    is_cut = re.search(r"\s\d*\.[\d.]*$", name) and re.match(r"[\d.]", rest)  # inside a number
    return [name.strip(), *rest.split()] if is_strict and not is_cut else name_first(text.split())
