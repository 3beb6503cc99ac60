"""How each operation is written, and how tightly it binds."""

import ast
from collections.abc import Sequence
from hashlib import sha256

from verify.logic.operations import OPERATIONS, SQUARE_ROOT
from verify.logic.precedence import Level, Notation, Phrase

# By their nodes in the source, and by their meanings below: first the operations of the graph, then the rest of Python.
NOTATIONS: dict[object, Notation] = {
    **{key: OPERATIONS[name].words for key, name in [
        (ast.Add, "add"), (ast.Sub, "sub"), (ast.Mult, "mul"), (ast.Div, "div"), ("ratio", "div"), (ast.Not, "not"),
        ("negate", "not"), (ast.IfExp, "where"), ("where", "where"), ("same", "eq"),
    ]},
    "sqrt": SQUARE_ROOT,
    **dict.fromkeys([ast.Pow, "pow"], Notation("{}^{}", Level.POWER, (Level.ATOM, Level.ATOM))),
    ast.FloorDiv: Notation("⌊{} / {}⌋", Level.ATOM, (Level.PRODUCT, Level.POWER)),
    **{
        operator: Notation(f"{{}} {sign} {{}}", Level.OTHER, (Level.POWER, Level.POWER))
        for operator, sign in [
            (ast.Mod, "mod"), (ast.MatMult, "@"), (ast.BitAnd, "&"), (ast.BitOr, "|"), (ast.BitXor, "xor"),
            (ast.LShift, "<<"), (ast.RShift, ">>"),
        ]
    },
    ast.USub: Notation("−{}", Level.SUM, (Level.POWER,)),
    ast.UAdd: Notation("+{}", Level.SUM, (Level.POWER,)),
    ast.Invert: Notation("~{}", Level.OTHER, (Level.ATOM,)),
    "implies": Notation("{} ⇒ {}", Level.IF, (Level.NOT, Level.NOT)),
    "iff": Notation("{} ⇔ {}", Level.IF, (Level.NOT, Level.NOT)),
    "abs": Notation("|{}|", Level.ATOM, (Level.SUM,)),
    "floor": Notation("⌊{}⌋", Level.ATOM, (Level.SUM,)),
    "ceil": Notation("⌈{}⌉", Level.ATOM, (Level.SUM,)),
}  # fmt: skip
RELATIONS = {
    **{node: OPERATIONS[name].words.symbol for node, name in [(ast.Eq, "eq"), (ast.Lt, "lt"), (ast.LtE, "le")]},
    ast.NotEq: "≠", ast.Gt: ">", ast.GtE: "≥", ast.In: "∈", ast.NotIn: "∉", ast.Is: "is", ast.IsNot: "is not",
}  # fmt: skip

# What each library function means, by its package and name. Without a notation, the meaning is printed as its name.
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
    return OPERATIONS[word].words(*operands)._replace(pieces=pieces) if len(operands) > 1 else operands[0]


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
