"""PHYLIP: the number of points, then a name and distances for each, on one line or several."""

import re

from verify.claims.scope import UsageError
from verify.files.cells import approximate, is_number, is_text, is_zero
from verify.files.grid import Grid, Matrix, checked
from verify.files.limits import check_points
from verify.files.reading import Reading
from verify.files.shapes import aligned

NAME_WIDTH = 10


def count_line(lines: list[str]) -> int | None:
    """Where the count is, if this is PHYLIP. A lower triangle without labels also starts with one number."""
    filled = [i for i, line in enumerate(lines) if line.strip() and not line.startswith("#")]
    if filled and not is_number(lines[filled[0]].split()[-1]) and not re.search(r"[,;\t]", lines[filled[0]]):
        filled = filled[1:]  # a title
    if len(filled) < 2 or not re.fullmatch(r"[1-9][0-9]{0,8}", lines[filled[0]].strip()):
        return None
    if all(re.search(r"[;|]|,.*,|^[^\s,]*,", lines[i]) for i in (filled[1:3][-1], filled[-1])) and not all(
        map(is_number, lines[filled[-1]].split()[1:] or [""])
    ):
        return None
    second, last = lines[filled[1]].split(), lines[filled[-1]].split()
    has_diagonal = len(filled) > 2 and is_zero(second[-1]) and is_zero(last[-1])
    ends = {lines[i].split()[-1].removesuffix(".0") for i in filled[1:]}
    if ends in ({"1"}, {"100"}) and len(filled) == int(lines[filled[0]]) + 1 > 2 and all(map(is_number, last)):
        has_diagonal = max(map(approximate, last[1:] or last)) == int(*ends)  # of similarities
    is_triangle = len(second) == 2 and all(map(is_number, second)) and not has_diagonal
    is_column = all(is_number(lines[i].strip()) for i in filled)
    return None if is_triangle or is_column else filled[0]


def read_phylip(lines: list[str], start: int, reading: Reading) -> Matrix:
    size = int(lines[start])
    check_points(size)
    records = _records(lines, start, size)
    shapes = [[size] * size, *(list(range(a, a + size))[::step] for a in (0, 1) for step in (1, -1))]
    faults = []
    for split in (_relaxed, _strict):
        names, rows = zip(*(split(text) for _, text in records), strict=True)
        found = [len(row) for row in rows]
        wrong = min(([(x, n) for x, n in enumerate(shape) if found[x] != n] for shape in shapes), key=len)
        try:
            for x, n in wrong:
                raise UsageError(f"line {records[x][0]}: {found[x]} distances follow the name, where PHYLIP needs {n}")
            grid = Grid(list(rows), names, "PHYLIP", lambda x, y: f"line {records[x][0]}, distance {y + 1}")
            return checked(grid if found == shapes[0] else aligned(grid), reading)
        except UsageError as error:
            faults.append((len(wrong), error))
    raise min(faults, key=lambda fault: fault[0])[1]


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


def _strict(text: str) -> tuple[str, list[str]]:
    name, rest = text[:NAME_WIDTH], text[NAME_WIDTH:]
    if re.search(r"\s[\d.]+$", name) and re.match(r"[\d.]", rest) and "." in name.split()[-1]:
        return _relaxed(text)  # the tenth column falls inside a number
    return name.strip(), rest.split()


def _relaxed(text: str) -> tuple[str, list[str]]:
    words = text.split()
    end = next((i for i, word in enumerate(words) if i and not is_text(word)), len(words))
    return " ".join(words[:end]), words[end:]
