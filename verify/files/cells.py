"""The numbers in cells, as people write them. They stay text until an exact value is needed."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction

from verify.claims.scope import UsageError
from verify.files.reading import MOST_CHARACTERS, MOST_EXPONENT, PLAIN

BLANKS = frozenset(["", "-", "--", "–", "—", ".", "*", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "None"])
GROUPING = {".": ", '’\u00a0\u202f", ",": ". '’\u00a0\u202f"}  # with each decimal mark M, what may part thousands, G
NUMBER = r"[-+−]?(?:(?:(?:\d+|[1-9]\d{0,2}(?:[G]\d{3})+)(?:[M]\d*)?|[M]\d+)(?:[eE][-+]?\d+)?|\d+ ?/ ?\d+)"
SPELLINGS = {mark: re.compile(NUMBER.replace("M", mark).replace("G", GROUPING[mark]), re.ASCII) for mark in GROUPING}
REWRITE = {mark: str.maketrans(mark + "−", ".-", GROUPING[mark]) for mark in GROUPING}


def quoted(cell: str) -> str:
    return repr(cell if len(cell) <= 40 else f"{cell[:40]}…")


def is_number(cell: str) -> bool:
    return bool(SPELLINGS["."].fullmatch(cell) or SPELLINGS[","].fullmatch(cell))


def is_text(cell: str) -> bool:
    return cell not in BLANKS and not is_number(cell)


def is_zero(cell: str) -> bool:
    return is_number(cell) and not re.match(r"[^eE/]*[1-9]", cell)


def is_counting(cells: list[str]) -> bool:
    """Whether these only number the rows."""
    return any(all(cell == str(x) for x, cell in enumerate(cells, start)) for start in (0, 1))


def are_identifiers(cells: list[str]) -> bool:
    """Whether these numbers could be labels."""
    return all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)


def name_first(words: list[str]) -> list[str]:
    """A row that was split at spaces, with its label in one piece again."""
    end = next((i for i, word in enumerate(words) if i and not is_text(word)), len(words))
    return [" ".join(words[:end]), *words[end:]]


def decimal_mark(rows: Iterable[list[str]], delimiter: str, place: Callable[[int, int], str]) -> str:
    """Point or comma, from the first cell that only one of them explains. 1,234 alone could be either."""
    usual, doubt = "," if delimiter == ";" else ".", ""
    for i, j, cell in ((i, j, c) for i, row in enumerate(rows) for j, c in enumerate(row) if "." in c or "," in c):
        marks = [mark for mark, spelling in SPELLINGS.items() if spelling.fullmatch(cell)]
        if len(marks) == 1:
            return marks[0]
        if marks and usual not in cell and not doubt:
            doubt = f"{place(i, j)}: {cell} is ambiguous: for thousands write {re.sub('[.,]', '', cell)}, else {cell}0"
    if doubt:
        raise UsageError(doubt)
    return usual


def plain(cell: str, mark: str) -> str:
    """The number as `Fraction` reads it. Raises ValueError with what is wrong."""
    if GROUPING[mark][0] not in cell and PLAIN.fullmatch(text := cell.replace(mark, ".")):
        return text
    if not SPELLINGS[mark].fullmatch(cell):
        other = f" with {mark!r} as the decimal mark, which other cells use" if is_number(cell) else ""
        raise ValueError(f"{quoted(cell)} is not a {'finite ' * ('inf' in cell.lower())}number{other}")
    if len(cell) > MOST_CHARACTERS:
        raise ValueError(f"{quoted(cell)} has more than {MOST_CHARACTERS} characters, which is the limit")
    text = cell.translate(REWRITE[mark])
    if re.search(r"/0+$", text):
        raise ValueError(f"{cell} divides by zero")
    if is_zero(text):
        return "0"
    if not float(f"1e-{MOST_EXPONENT}") <= abs(approximate(text)) <= float(f"1e{MOST_EXPONENT}"):
        raise ValueError(f"{cell} is outside the limits, 1e-{MOST_EXPONENT} to 1e{MOST_EXPONENT}")
    return text


def approximate(text: str) -> float:
    return float(Fraction(text)) if "/" in text else float(text)


def significant_digits(text: str) -> int:
    """Of a decimal. Whole numbers and fractions count as exact, and have none."""
    digits, _, exponent = text.lower().partition("e")
    if "." not in digits or (not exponent and len(digits) < 17 and digits.rstrip("0").endswith(".")):
        return 0
    return len(digits.replace(".", "").strip("+-0"))
