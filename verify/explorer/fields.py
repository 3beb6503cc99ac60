"""Numbers as a user types them. Each reader names what is wrong in its error."""

import re

from verify.claims.scope import UsageError
from verify.logic import Exact
from verify.spaces.space import read_number

LONGEST_NUMBER = 64


def read_count(text: str, name: str, most: int) -> int | None:
    if not text.strip():
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text.strip()) or not 1 <= int(text) <= most:
        raise UsageError(f"{name} must be a whole number from 1 to {most:,}, not {text[:40]!r}")
    return int(text)


def read_real(text: str, with_zero: bool = False, longest: int = LONGEST_NUMBER) -> Exact:
    """Raises ValueError, so that the field is marked and the others are kept."""
    if not text.strip():
        raise ValueError("a number is missing")
    if len(text) > longest:
        raise ValueError(f"a number has at most {longest} characters")
    number = read_number(text)
    if number < 0 or (number == 0 and not with_zero):
        raise ValueError(f"{text.strip()} is {'negative' if with_zero else 'not positive'}")
    return number
