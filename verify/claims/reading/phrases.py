"""How each operation is written, and how tightly it binds."""

import ast
from collections.abc import Sequence
from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple

Level = IntEnum("Level", "QUANTIFIER ARROW IF AND NOT RELATION OTHER SUM QUOTIENT PRODUCT POWER ATOM")


class Phrase(NamedTuple):
    text: str
    level: Level = Level.ATOM
    pieces: Sequence[str] = ()  # of a conjunction or disjunction, which a long line is broken between

    def at(self, level: Level) -> str:
        """In brackets, unless it binds at least this tightly."""
        return self.text if self.level >= level else f"({self.text})"


class Form(NamedTuple):
    pattern: str
    level: Level
    operands: tuple[Level, ...]  # how tightly each must bind to go without brackets

    def __call__(self, *operands: Phrase) -> Phrase:
        return Phrase(self.pattern.format(*map(Phrase.at, operands, self.operands)), self.level)


# Where readers disagree, as on a / b · c, the brackets stay.
FORMS: dict[type[ast.AST] | str, Form] = {
    ast.Add: Form("{} + {}", Level.SUM, (Level.SUM, Level.QUOTIENT)),
    ast.Sub: Form("{} − {}", Level.SUM, (Level.SUM, Level.QUOTIENT)),
    ast.Mult: Form("{} · {}", Level.PRODUCT, (Level.PRODUCT, Level.POWER)),
    ast.Div: Form("{} / {}", Level.QUOTIENT, (Level.PRODUCT, Level.POWER)),
    ast.FloorDiv: Form("⌊{} / {}⌋", Level.ATOM, (Level.PRODUCT, Level.POWER)),
    ast.Pow: Form("{}^{}", Level.POWER, (Level.ATOM, Level.ATOM)),
    **{
        operator: Form(f"{{}} {sign} {{}}", Level.OTHER, (Level.POWER, Level.POWER))
        for operator, sign in [
            (ast.Mod, "mod"), (ast.MatMult, "@"), (ast.BitAnd, "&"), (ast.BitOr, "|"), (ast.BitXor, "xor"),
            (ast.LShift, "<<"), (ast.RShift, ">>"),
        ]
    },
    ast.USub: Form("−{}", Level.SUM, (Level.POWER,)),
    ast.UAdd: Form("+{}", Level.SUM, (Level.POWER,)),
    ast.Invert: Form("~{}", Level.OTHER, (Level.ATOM,)),
    ast.Not: Form("not {}", Level.NOT, (Level.ATOM,)),
    ast.IfExp: Form("if {} then {} else {}", Level.IF, (Level.AND, Level.AND, Level.AND)),
    "implies": Form("{} ⇒ {}", Level.IF, (Level.NOT, Level.NOT)),
    "iff": Form("{} ⇔ {}", Level.IF, (Level.NOT, Level.NOT)),
    "same": Form("{} = {}", Level.RELATION, (Level.OTHER, Level.OTHER)),
    "sqrt": Form("√{}", Level.POWER, (Level.ATOM,)),
    "abs": Form("|{}|", Level.ATOM, (Level.SUM,)),
    "floor": Form("⌊{}⌋", Level.ATOM, (Level.SUM,)),
    "ceil": Form("⌈{}⌉", Level.ATOM, (Level.SUM,)),
}  # fmt: skip
FORMS |= {"ratio": FORMS[ast.Div], "pow": FORMS[ast.Pow], "negate": FORMS[ast.Not], "where": FORMS[ast.IfExp]}
RELATIONS = {
    ast.Eq: "=", ast.NotEq: "≠", ast.Lt: "<", ast.LtE: "≤", ast.Gt: ">", ast.GtE: "≥", ast.In: "∈", ast.NotIn: "∉",
    ast.Is: "is", ast.IsNot: "is not",
}  # fmt: skip

# What each library function means, by its package and name. Without a form, the meaning is printed as its name.
MEANINGS = {
    "verify.all_of": "all", "verify.any_of": "any", "verify.maximum": "max", "verify.minimum": "min",
    "fractions.Fraction": "exact", "gmpy2.mpq": "exact", "sympy.Rational": "exact", "math.fsum": "sum",
    "math.fabs": "abs",
    **{f"{package}.{name}": name for package, names in {
        "builtins": "abs all any len max min pow range sum",
        "itertools": "combinations permutations product",
        "math": "ceil floor log log2 log10 pow sqrt",
        "sympy": "log sqrt",
        "verify": "every every_pair every_triple exact iff implies log negate ratio same some sqrt where",
    }.items() for name in names.split()},
}  # fmt: skip
RESERVED = {"all", "any", "len", "log", "log2", "log10", "max", "min", "range", "sum"}  # nothing else is called so


def local(name: str) -> str:
    """The name of a variable."""
    return f"{name}′" if name in RESERVED else name


def joined(word: str, operands: Sequence[Phrase]) -> Phrase:
    pieces = [f"{word} " * bool(place) + each.at(Level.NOT) for place, each in enumerate(operands)]
    return Phrase(" ".join(pieces), Level.AND, pieces) if len(operands) > 1 else operands[0]


def quantified(word: str, variables: str, body: Phrase) -> Phrase:
    """The quantifier follows a plain relation, and comes before anything in which its reach would be in doubt."""
    if body.level >= Level.RELATION:
        return Phrase(f"{body.text} for {word} {variables}", Level.QUANTIFIER)
    return Phrase(f"for {word} {variables}: {body.text}", Level.QUANTIFIER)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def indented(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def digest(text: str) -> str:
    """Stands for what is left out, so that a change there still changes the reading."""
    return f"digest {sha256(text.encode(errors='backslashreplace')).hexdigest()[:8]}"


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]} … ({digest(text)})"
