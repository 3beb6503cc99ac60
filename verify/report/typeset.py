"""Set a claim's reading as mathematics. Only the reading is set: what a person wrote, such as a docstring, stays text.

The reading is printed from the code, so nothing in it is in doubt: a lone letter is a variable, and a longer name is
upright, as the words are.
"""

import re
from collections.abc import Iterator

from markupsafe import Markup, escape

from verify.claims.reading import as_stated

# Words and names; the articles that the printer uses; and what it quotes from the author.
_TEXT = r"""[^\W\d²³](?:-?[^\W²³])+|[Aa](?= (?:class|lambda|path|seeded))|“.*?”|'(?:\\.|[^\\])*?'|"(?:\\.|[^\\])*?\""""
_SYMBOL = rf"(?!{_TEXT})[A-Za-z0-9()\[\]|+=<>/^≤≥≠∈∉↦⇒⇔−·√⌊⌋⌈⌉′²³]"
_PIECE = re.compile(rf"{_TEXT}|({_SYMBOL}(?:[ ,.]*{_SYMBOL})*)|.")
EXPONENT = re.compile(r"\^([A-Za-z]|[0-9]+(?:\.[0-9]+)?|\([^()^]*\))(?![(\[′\d]|\.\w)")


def in_pieces(reading: str) -> Iterator[tuple[int, list[tuple[str, bool]]]]:
    """For each line, its indentation and its pieces, with whether each is a formula. Notes on the run are text."""
    stated = as_stated(reading).count("\n") + 1
    for number, line in enumerate(reading.split("\n")):
        pieces = [(found[0], bool(found[1])) for found in _PIECE.finditer(line.strip())]
        yield len(line) - len(line.lstrip()), pieces if number < stated else [(line, False)]


def typeset(reading: str) -> Iterator[tuple[int, Markup]]:
    """For each line, its indentation and its HTML."""
    for depth, pieces in in_pieces(reading):
        yield depth, Markup().join(_formula(piece) if is_formula else escape(piece) for piece, is_formula in pieces)


def _formula(formula: str) -> Markup:
    parts = [
        Markup().join(Markup("<var>{}</var>").format(sign) if sign.isalpha() else sign for sign in part)
        for part in EXPONENT.split(formula)
    ]
    return Markup().join(Markup("<sup>{}</sup>").format(part) if i % 2 else part for i, part in enumerate(parts))
