"""The language that definitions are written in."""

from verify.logic.choice import argmin, branch, select
from verify.logic.definitions import definition
from verify.logic.every_size.extremes import first_least, first_point, greatest, last_point, least, of_first, of_last
from verify.logic.every_size.loops import Stages, fold_over
from verify.logic.every_size.sums import count, total
from verify.logic.irrational import log, sqrt
from verify.logic.numbers import Exact, Number, Point, Truth, exact
from verify.logic.points import (
    Collection,
    Points,
    every,
    every_pair,
    every_triple,
    neighbours_of,
    pairs_of,
    precedes,
    remembered,
    some,
)
from verify.logic.primitives import all_of, any_of, iff, implies, maximum, minimum, negate, ratio, require, where

__all__ = [
    "Collection", "Exact", "Number", "Point", "Points", "Stages", "Truth", "all_of", "any_of", "argmin", "branch",
    "count", "definition", "every", "every_pair", "every_triple", "exact", "first_least", "first_point", "fold_over",
    "greatest", "iff", "implies", "last_point", "least", "log", "maximum", "minimum", "negate", "neighbours_of",
    "of_first", "of_last", "pairs_of", "precedes", "ratio", "remembered", "require", "select", "some", "sqrt", "total",
    "where",
]  # fmt: skip
