"""Statements are prose with formulas in Unicode. This finds the formulas and sets them as MathML.

It changes only the look: no text is interpreted, and what is not recognised stays prose.
"""

import re
from collections.abc import Iterator
from unicodedata import normalize

from markupsafe import Markup, escape

SUBSCRIPTS, SUPERSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋ₙₖᵢⱼₘₓ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ"
RELATIONS = "=<>≤≥≠≈⊆⊂⊇∈∉→↦↔⇒⇔"
_LETTER = "A-Za-zÀ-ÖØ-öø-ÿ_"
_PARTITION = rf"(?<![{_LETTER}\d|])\d++(?:,\d++)*+(?:\|\d++(?:,\d++)*+)++(?!\|)"
_ATOM = (
    rf"(?:{_PARTITION}|(?<![{_LETTER}'’.])(?:(?:max|min|GH|dis|diam|sep|log)(?=\()|[A-Za-z](?![{_LETTER}]|\.[a-z]))"
    rf"|[Α-Ωα-ω∞]|(?<![{_LETTER}\d])\d+(?:\.\d+)?(?![A-Za-z]{{2}}|\d))[{SUBSCRIPTS}{SUPERSCRIPTS}′*]*"
)
_INSIDE = rf"(?:{_ATOM}|[,+−/·| ])+"
_GROUP = rf"(?:\((?:{_INSIDE}|\({_INSIDE}\))++\)|\[{_INSIDE}\])[{SUPERSCRIPTS}]*"
_TERM = rf"[−√]?(?:{_ATOM}|{_GROUP}|\|(?:{_ATOM}|{_GROUP}| − )++\|)++"
_OPERATOR = rf"(?:≤[πσ](?= )|[{RELATIONS}+−·×/∧∨∘∪∩])"
_FORMULA = re.compile(rf"{_TERM}(?: ?{_OPERATOR} ?{_TERM})*|≤[πσ](?!\w)")
_TOKEN = re.compile(rf"([A-Za-z]+|\d+(?:\.\d+)?|\S)((?<=≤)[πσ](?: |$)|[{SUBSCRIPTS}]*)([{SUPERSCRIPTS}′*]*)")
_PROSE = re.compile(r"[aA]|[I\d.,/()\[\] ]+")  # an article, a Roman numeral, or bare numbers


def pieces(text: str) -> Iterator[tuple[str, bool]]:
    """The text in order, with whether each piece is a formula."""
    done = 0
    for found in _FORMULA.finditer(text):
        if not _PROSE.fullmatch(found[0]):
            yield text[done : found.start()], False
            yield found[0], True
            done = found.end()
    yield text[done:], False


def tokens(formula: str) -> list[tuple[str, str, str]]:
    """Each symbol with its subscript and its superscript, in ordinary characters."""
    return [
        (base, normalize("NFKC", below.strip()), normalize("NFKC", above))
        for base, below, above in _TOKEN.findall(formula)
    ]


def typeset(text: str) -> Markup:
    return Markup().join(_math(piece) if is_formula else escape(piece) for piece, is_formula in pieces(text))


def _math(formula: str) -> Markup:
    """A browser breaks no line inside a formula, so one is cut after each relation."""
    parts = [Markup()]
    for base, below, above in tokens(formula):
        tag = "msubsup" if below and above else "msub" if below else "msup"
        scripts = [Markup("<mrow>{}</mrow>").format(_symbols(script)) for script in (below, above) if script]
        symbol = _symbol(base)
        parts[-1] += Markup("<{0}>{1}</{0}>").format(tag, Markup().join([symbol, *scripts])) if scripts else symbol
        if base in RELATIONS:
            parts.append(Markup())
    return Markup("<wbr>").join(Markup("<math>{}</math>").format(part) for part in parts)


def _symbols(script: str) -> Markup:
    return Markup().join(map(_symbol, script))


def _symbol(symbol: str) -> Markup:
    if symbol in "()[]|/*′√":
        return Markup('<mo stretchy="false" lspace="0" rspace="0">{}</mo>').format(symbol.replace("*", "∗"))
    if symbol.isupper() and not symbol.isascii():
        return Markup('<mi mathvariant="normal">{}</mi>').format(symbol)
    tag = "mi" if symbol.isalpha() or symbol == "∞" else "mn" if symbol[0].isdigit() else "mo"
    return Markup("<{0}>{1}</{0}>").format(tag, symbol)
