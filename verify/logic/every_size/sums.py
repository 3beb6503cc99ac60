"""Sums over finitely many things."""

from collections.abc import Callable

from verify.logic.numbers import Number, Point
from verify.logic.points import Collection, Condition, bound, for_parameters, is_abstract, listed, parameters_of
from verify.logic.primitives import where
from verify.logic.terms import NUMBER


def total(things: Collection, value: Callable[..., Number], among: Condition | None = None) -> Number:
    """`total(d.pairs, lambda pair: d[pair])`. It takes its things as `every` does."""
    if among is None and type(things) in (list, range) and parameters_of(value) == 1:  # the same, only quicker
        return sum(map(value, things))
    collections = for_parameters(things, value)
    if not is_abstract(collections[0]):
        return sum(where(counts, number, 0) for counts, number in listed(collections, value, among))
    graph = collections[0].graph
    variables, counts, number = bound(collections, value, among)
    found = where(counts, graph.number(number), 0)
    for variable in reversed(variables):
        found = graph.node("sum", [graph.rule([variable], found)], NUMBER)
    return found


def count(things: Collection, among: Condition | None = None) -> Number:
    """How many of the things meet the condition."""
    return total(things, lambda _: 1, among)


def count_from(points: Collection, z: Point) -> Number:
    """How many points there are from z on, z included."""
    return count(points, lambda x: x >= z)
