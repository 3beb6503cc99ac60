"""The fields that a button leads to. None of them drops or resets what the user has typed."""

from verify.explorer.fields import read_real
from verify.explorer.views.workbench.renumbering import Change, renumbered
from verify.explorer.views.workbench.sheet import CELL, Sheet, cell, read_size
from verify.files.matrices import Matrix
from verify.objects.dissimilarity import pairs
from verify.report.figures.shortening import numeral

Fields = dict[str, str]


def with_points(sheet: Sheet, point_set: str, kept: list[int]) -> Fields:
    """The fields with just these points. One beyond the last is new: at the diameter, which keeps a metric one."""
    changes = {name: Change(count, list(range(count))) for name, count in sheet.counts.items()}
    changes[point_set] = Change(sheet.counts[point_set], kept)
    old = sheet.whole
    fields = old | {f"n.{point_set}": str(read_size(str(len(kept))))}
    if point_set == "X":
        fields = {key: text for key, text in fields.items() if not key.startswith("label.")}
        fields |= {f"label.{new}": old[f"label.{x}"] for new, x in enumerate(kept) if f"label.{x}" in old}
    for name in _matrices(old):
        if old.get(f"on.{name}", "X") == point_set:
            cells = _cells(old, name)
            far = _farthest(list(cells.values()))
            fields = {key: text for key, text in fields.items() if key not in cells}
            fields |= {cell(name, x, y): cells.get(cell(name, kept[x], kept[y]), far) for x, y in pairs(len(kept))}
    for name, space in sheet.spaces.items():
        if name not in sheet.matrices:
            fields[f"v.{name}"] = renumbered(space, old[f"v.{name}"], [changes[each] for each in space.point_sets])
    lapsed = sheet.untouched & set(Sheet(sheet.spaces, fields, list(sheet.counts), 1).errors)
    return {key: text for key, text in fields.items() if key not in lapsed}


def with_file(sheet: Sheet, name: str, matrix: Matrix) -> Fields:
    size, point_set = read_size(str(len(matrix.labels))), sheet.spaces[name].point_sets[0]
    fields = with_points(sheet, point_set, list(range(size)))
    for x, y in pairs(size):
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
