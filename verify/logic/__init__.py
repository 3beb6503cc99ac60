"""The language that definitions are written in."""

from verify.logic.choice import argmin, branch, select
from verify.logic.definitions import definition
from verify.logic.irrational import log, sqrt
from verify.logic.numbers import Exact, Number, Point, Truth, exact
from verify.logic.points import Points, every, every_pair, every_triple, some
from verify.logic.primitives import all_of, any_of, iff, implies, maximum, minimum, negate, ratio, require, where

__all__ = [
    "Exact", "Number", "Point", "Points", "Truth", "all_of", "any_of", "argmin", "branch", "definition", "every",
    "every_pair", "every_triple", "exact", "iff", "implies", "log", "maximum", "minimum", "negate", "ratio", "require",
    "select", "some", "sqrt", "where",
]  # fmt: skip
