"""Numbers and labels for a small space. A short number still reads as its value, and short labels still differ."""

import re
from collections.abc import Sequence
from decimal import Context
from fractions import Fraction
from os.path import commonprefix

LONGEST_NUMBER, DIGITS = 9, 4


def numeral(value: object, decimal: bool = False) -> str:
    """A number in full. With `decimal` it is written as one, unless its digits never end."""
    if not decimal or (number := _rational(str(value))) is None:
        return str(value)
    enough = number.numerator.bit_length() + number.denominator.bit_length()  # digits, if they end
    quotient = Context(prec=enough).divide(number.numerator, number.denominator)
    return f"{quotient:f}" if quotient == number else str(value)


def short_number(text: str) -> str:
    """A long rational number is rounded, and then begins with ≈."""
    if len(text) <= LONGEST_NUMBER or (number := _rational(text)) is None:
        return text
    rounded = Context(prec=DIGITS).divide(number.numerator, number.denominator).normalize()
    return "≈" * (rounded != number) + (f"{rounded:f}" if -4 < rounded.adjusted() < 7 else f"{rounded:e}")


def _rational(text: str) -> Fraction | None:
    try:
        return Fraction(text)
    except ValueError:
        return None


def short_labels(labels: Sequence[str], most: int) -> list[str]:
    """Long labels lose their end, their common first words or their middle: the first that keeps them apart.

    If none does, they get more than `most` characters.
    """
    shared = len(re.sub(r"[^\W_]*$", "", commonprefix([label for label in labels if len(label) > most])))
    head, tail = (most - 1) // 2, most // 2
    for cut in (
        lambda label: _clipped(label, most),
        lambda label: _clipped(f"…{label[shared:]}", most),
        lambda label: f"{label[:head]}…{label[-tail:]}",
    ):
        shown = [cut(label) if len(label) > most else label for label in labels]
        if len(set(shown)) == len(set(labels)):
            return shown
    return short_labels(labels, most + most // 2)


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
