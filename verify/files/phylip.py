"""PHYLIP: the number of points, then a name and distances for each, on one line or several."""

import re
from collections.abc import Callable

from verify.claims.scope import UsageError
from verify.files.cells import decimal_mark, is_number, is_zero
from verify.files.grid import Grid, Matrix, checked
from verify.files.limits import check_points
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
    second = lines[filled[1]].split()
    if len(second) == 2 and all(map(is_number, second)) and not is_zero(second[1]):
        return None
    return filled[0]


def read_phylip(lines: list[str], start: int) -> Matrix:
    size = int(lines[start])
    check_points(size)
    records = _records(lines, start, size)
    shapes = [[size] * size, *(list(range(a, a + size))[::step] for a in (0, 1) for step in (1, -1))]
    faults = []
    for split in (_one_word, _ten_characters, _several_words):
        names, rows = zip(*(split(text) for _, text in records), strict=True)
        if [len(row) for row in rows] in shapes:
            try:
                return _matrix(list(names), list(rows), [line for line, _ in records])
            except UsageError as error:
                faults.append(error)
    if faults:
        raise faults[0]
    readings = [[len(split(text)[1]) for _, text in records] for split in (_one_word, _ten_characters)]
    found, wanted = max(
        ((found, wanted) for found in readings for wanted in shapes), key=lambda p: sum(map(int.__eq__, *p))
    )
    x = next(x for x in range(size) if found[x] != wanted[x])
    raise UsageError(f"line {records[x][0]}: {found[x]} distances follow the name, where PHYLIP needs {wanted[x]}")


def _records(lines: list[str], start: int, size: int) -> list[tuple[int, str]]:
    """Each point's first line number and text. A line of numbers alone continues the one before."""
    filled = [(i + 1, line.rstrip()) for i, line in enumerate(lines) if i > start and line.strip() and line[0] != "#"]
    rules: list[Callable[[str], bool]] = [
        lambda text: True,
        lambda text: not all(map(is_number, text.split())),
        lambda text: not text[0].isspace(),
    ]
    for begins in rules:
        starts = [i for i, (_, text) in enumerate(filled) if begins(text)]
        if len(starts) == size and starts[0] == 0:
            spans = zip(starts, [*starts[1:], len(filled)], strict=True)
            return [(filled[a][0], " ".join(text for _, text in filled[a:b])) for a, b in spans]
    raise UsageError(f"line {start + 1} announces {size} points, as in PHYLIP, but {len(starts)} named rows follow")


def _words(text: str) -> list[str]:
    words = text.split(maxsplit=5000)
    check_points(len(words), NAME_WIDTH)
    return words


def _one_word(text: str) -> tuple[str, list[str]]:
    name, *cells = _words(text)
    return name, cells


def _ten_characters(text: str) -> tuple[str, list[str]]:
    name, rest = text[:NAME_WIDTH], text[NAME_WIDTH:]
    if re.search(r"\s[\d.]+$", name) and re.match(r"[\d.]", rest) and "." in name.split()[-1]:
        return _one_word(text)  # the tenth column falls inside a number
    return name.strip(), _words(rest)


def _several_words(text: str) -> tuple[str, list[str]]:
    words = _words(text)
    end = next((i for i, word in enumerate(words) if i and is_number(word)), len(words))
    return " ".join(words[:end]), words[end:]


def _matrix(names: list[str], rows: list[list[str]], lines: list[int]) -> Matrix:
    rows, _, shifts = aligned(rows, may_grow=False)

    def place(x: int, y: int) -> str:
        return f"line {lines[x]}, distance {y - shifts[x] + 1}"

    return checked(Grid(rows, names, "PHYLIP", place, decimal_mark(rows, " ", place)))
