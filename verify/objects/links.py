"""A graph on the points: which two are linked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from verify.logic import Point, Points, Stages, Truth, all_of, any_of, every_pair, fold_over, iff, negate
from verify.logic.points import AbstractPoints, is_abstract
from verify.logic.terms import TRUTH
from verify.objects.dissimilarity import pairs
from verify.objects.sorts import of_another_kind

Relation = Callable[[Point, Point], Truth]


class Links:
    """Made from a symmetric rule, which is asked about different points only. Each point is linked to itself."""

    KIND, ENTRIES = "a set of links", TRUTH

    def __init__(self, points: Points, rule: Relation) -> None:
        self.points = points
        if is_abstract(points):
            self.rule = points.pair_rule(rule)
            return
        table = {}
        for x, y in pairs(len(points)):
            table[x, y] = table[y, x] = all_of([rule(x, y)])
        self.rule = partial(_entry, table)

    @staticmethod
    def from_rule(points: Points, linked: Relation) -> Links:
        """With a link wherever `linked(x, y)` or `linked(y, x)`."""
        return Links(points, lambda x, y: any_of(linked(x, y), linked(y, x)))

    def with_rule(self, rule: Relation) -> Links:
        """For the state of a loop on abstract points, which is symmetric by its construction."""
        links = object.__new__(Links)
        links.points, links.rule = self.points, rule
        return links

    def linked(self, x: Point, y: Point) -> Truth:
        if type(self.points) is AbstractPoints:
            x, y = self.points.member(x), self.points.member(y)
        same = x == y
        return same is True or (self.rule(x, y) if same is False else any_of(same, self.rule(x, y)))

    def through(self, z: Point) -> Links:
        """With a link between any two points that are both linked to z."""
        linked = self.linked
        return Links(self.points, lambda x, y: any_of(linked(x, y), all_of(linked(x, z), linked(z, y))))

    def chain_stages(self) -> Stages:
        return fold_over(self.points, self, Links.through, "chained", lazy=True)

    def chained(self) -> Links:
        """With a link between any two points that a chain of links joins (Warshall)."""
        return self.chain_stages().final()

    def as_data(self) -> list[list[int]]:
        return [list(pair) for pair in pairs(len(self.points)) if self.linked(*pair)]

    def __eq__(self, other: object) -> Truth:
        if not isinstance(other, Links):
            return of_another_kind(self, other)
        alike = self.points == other.points
        return alike and every_pair(self.points, lambda x, y: iff(self.linked(x, y), other.linked(x, y)))

    def __ne__(self, other: object) -> Truth:
        return negate(self == other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{x}↔{y}" for x, y in self.as_data()) + "}"


def _entry(table: dict[tuple[int, int], Truth], x: int, y: int) -> Truth:
    return table[x, y]
