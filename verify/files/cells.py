"""The numbers in cells, as people write them. They stay text until an exact value is needed."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction

from verify.claims.scope import UsageError
from verify.files.limits import MOST_CHARACTERS, MOST_EXPONENT

BLANKS = frozenset(["", "-", "--", "–", "—", ".", "*", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "None"])
GAPS = " '’\u00a0\u202f"  # between thousands


def _spelling(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{grouping}{GAPS}]\d{{3}})+)"
    return re.compile(rf"[-+−]?(?:(?:{whole}(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?|\d+ ?/ ?\d+)", re.ASCII)


SPELLINGS = {".": _spelling(".", ","), ",": _spelling(",", ".")}
PLAIN = re.compile(r"-?\d{1,25}(?:\.\d{1,30})?(?:[eE][-+]?\d\d?)?", re.ASCII)  # needs no rewriting, and is in range
_REWRITE = {
    mark: str.maketrans({**dict.fromkeys(GAPS + grouping), mark: ".", "−": "-"}) for mark, grouping in (".,", ",.")
}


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


def decimal_mark(rows: Iterable[list[str]], delimiter: str, place: Callable[[int, int], str]) -> str:
    """Point or comma, from the first cell that only one of them explains. 1,234 alone could be either."""
    doubtful: dict[str, tuple[int, int, str]] = {}
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            if "." in cell or "," in cell:
                marks = [mark for mark, spelling in SPELLINGS.items() if spelling.fullmatch(cell)]
                if len(marks) == 1:
                    return marks[0]
                if marks:
                    doubtful.setdefault("," if "," in cell else ".", (i, j, cell))
    usual = "," if delimiter == ";" else "."
    for mark, (i, j, cell) in doubtful.items():
        if mark != usual:
            raise UsageError(
                f"{place(i, j)}: {cell} is ambiguous, since {mark!r} may mark decimals or thousands: "
                f"write {cell.replace(mark, '')} or {cell}0"
            )
    return usual


def plain(cell: str, mark: str) -> str:
    """The number as `Fraction` reads it. Raises ValueError with what is wrong."""
    if not SPELLINGS[mark].fullmatch(cell):
        other = f" with {mark!r} as the decimal mark, which other cells use" if is_number(cell) else ""
        raise ValueError(f"{quoted(cell)} is not a {'finite ' * ('inf' in cell.lower())}number{other}")
    if len(cell) > MOST_CHARACTERS:
        raise ValueError(f"{quoted(cell)} has more than {MOST_CHARACTERS} characters, which is the limit")
    text = cell.translate(_REWRITE[mark])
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
