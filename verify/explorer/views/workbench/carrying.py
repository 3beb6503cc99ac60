"""The fields that a button leads to. None of them drops or resets what the user has typed."""

from itertools import product

from verify.claims.statement import sizes_of
from verify.explorer.fields import has_decimals, in_decimals
from verify.explorer.views.workbench.sheet import CELL, REFUSALS, Sheet, cell, read_line, read_size
from verify.files.matrices import Matrix
from verify.report.figures.shortening import numeral
from verify.spaces.notation import read_real
from verify.spaces.space import Sizes, Space

Fields = dict[str, str]


def with_points(sheet: Sheet, point_set: str, kept: list[int]) -> Fields:
    """The fields with just these points. One beyond the last is new: at the diameter, which keeps a metric one."""
    old = sheet.whole
    counts = {key.removeprefix("n."): read_size(text) for key, text in old.items() if key.startswith("n.")}
    orders = {name: list(range(count)) for name, count in counts.items()} | {point_set: kept}
    fields = old | {f"n.{point_set}": str(read_size(str(len(kept))))}
    if point_set == "X":
        fields = {key: text for key, text in fields.items() if not key.startswith("label.")}
        fields |= {f"label.{new}": old[f"label.{x}"] for new, x in enumerate(kept) if f"label.{x}" in old}
    for name in _matrices(old):
        if old.get(f"on.{name}", "X") == point_set:
            cells = _cells(old, name)
            far = _farthest(list(cells.values()))
            fields = {key: text for key, text in fields.items() if key not in cells}
            fields |= {cell(name, x, y): far for x, y in sheet.places(name, len(kept))}
            for (x, was_x), (y, was_y) in product(enumerate(kept), repeat=2):
                if cell(name, was_x, was_y) in cells:
                    fields[cell(name, x, y)] = cells[cell(name, was_x, was_y)]
    for name, space in (sheet.of_other_parts | sheet.spaces).items():
        is_line = f"v.{name}" in old and name not in sheet.matrices
        if is_line and point_set in space.point_sets and counts.keys() >= {*space.point_sets}:
            own = [orders[each] for each in space.point_sets]
            fields[f"v.{name}"] = renumbered(space, old[f"v.{name}"], sizes_of(space, counts), own)
    lapsed = sheet.untouched & set(Sheet(sheet.spaces, fields, list(sheet.counts), 1).errors)
    return {key: text for key, text in fields.items() if key not in lapsed}


def renumbered(space: Space, text: str, sizes: Sizes, orders: list[list[int]]) -> str:
    """A point that has gone may leave a `?`, for the user to fill in. A line that is not well formed stays as it is."""
    try:
        line = space.written(space.renumbered(read_line(space, text, sizes), *orders))
    except (*REFUSALS, LookupError):
        return text
    return in_decimals(line) if has_decimals([text]) else line


def with_file(sheet: Sheet, name: str, matrix: Matrix) -> Fields:
    size, point_set = read_size(str(len(matrix.labels))), sheet.spaces[name].point_sets[0]
    fields = with_points(sheet, point_set, list(range(size)))
    for x, y in sheet.places(name, size):
        text = matrix.text(x, y)
        fields[cell(name, x, y)] = numeral(matrix.entry(x, y), decimal=True) if "e" in text.lower() else text
    return fields | {f"label.{x}": label for x, label in enumerate(matrix.labels) if point_set == "X"}


def into(old: Sheet, new: Sheet) -> Fields:
    """The fields of `old`, for the variables of `new`. Each goes by name, and the first matrix also by place."""
    fields = {key: text for key, text in old.whole.items() if key not in old.untouched}
    names = old.matrices or _matrices(fields)
    sources = {name: name for name in new.matrices if _cells(fields, name)}
    if names and new.matrices and names[0] not in new.matrices:
        sources.setdefault(new.matrices[0], names[0])
    sizes: Fields = {}
    for target, source in sources.items():
        if size := fields.get(f"n.{fields.get(f'on.{source}', 'X')}"):
            sizes.setdefault(f"n.{new.spaces[target].point_sets[0]}", size)
        cells = _cells(fields, source)
        fields = {key: text for key, text in fields.items() if key not in cells}
        fields |= {f"v.{target}{key.removeprefix(f'v.{source}')}": text for key, text in cells.items()}
    return fields | sizes


def _matrices(fields: Fields) -> list[str]:
    return list(dict.fromkeys(found[1] for key in fields if (found := CELL.fullmatch(key))))


def _cells(fields: Fields, name: str) -> Fields:
    return {key: text for key, text in fields.items() if (found := CELL.fullmatch(key)) and found[1] == name}


def _farthest(texts: list[str]) -> str:
    """Empty while one of them is not a number."""
    try:
        return max(texts, key=lambda text: read_real(text, with_zero=True), default="1")
    except ValueError:
        return ""
