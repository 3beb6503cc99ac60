"""Numbers as a user types them. Each reader names what is wrong in its error."""

import re
from collections.abc import Iterable

from verify.claims.scope import UsageError
from verify.report.figures.shortening import numeral
from verify.spaces.notation import LONGEST_NUMBER

FRACTION = re.compile(
    r"(?<![\w./^√])[0-9]{1,200}/[1-9][0-9]{0,200}(?![\w/^]|\.[0-9])"
)  # that is no part of a longer term


def read_count(text: str, name: str, most: int) -> int | None:
    if not text.strip():
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text.strip()) or not 1 <= int(text) <= most:
        raise UsageError(f"{name} must be a whole number from 1 to {most:,}, not {text[:40]!r}")
    return int(text)


def has_decimals(texts: Iterable[str]) -> bool:
    """Whether the user writes decimals, and so is answered in them."""
    return any("." in text for text in texts)


def in_decimals(text: str) -> str:
    """A sentence, with each fraction as a decimal if that is exact."""
    return FRACTION.sub(lambda found: numeral(found[0], decimal=True), text)


def width_for(text: str) -> int:
    """How many characters of a field must show. Only a long decimal may hide some: those after its fourth digit."""
    leading = re.match(r"0*\.0*[0-9]{4}|[0-9]\.[0-9]{3}|[0-9]{2,}\.[0-9]{2}", text)
    return min(len(text), leading.end() + 1 if leading and len(text) > 9 else LONGEST_NUMBER)
