"""A correspondence: a relation between two sets of points that leaves no point of either out."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any

from verify.logic import Point, Points, Truth, all_of, any_of, every, iff, negate, require, some
from verify.logic.every_size.binding import applied
from verify.logic.points import AbstractCollection, AbstractPoints, is_abstract
from verify.objects.pair_table import Pair


class Correspondence:
    """`Correspondence([(0, 0), (1, 0)])` relates the points 0 and 1 of X to the point 0 of Y."""

    KIND = "a correspondence"

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.pairs = tuple(sorted({(x, y) for x, y in pairs}))
        sides = {x for x, _ in self.pairs}, {y for _, y in self.pairs}
        if not self.pairs or any(side != set(range(len(side))) for side in sides):
            raise ValueError("a correspondence relates each of the points 0, 1, 2, ... on either side")
        self.sizes = len(sides[0]), len(sides[1])

    def related(self, x: int, y: int) -> bool:
        return (x, y) in self.pairs

    def is_minimal(self) -> bool:
        """No pair can go: each is the only pair of one of its two points."""
        xs, ys = zip(*self.pairs, strict=True)
        return all(xs.count(x) == 1 or ys.count(y) == 1 for x, y in self.pairs)

    def __iter__(self) -> Iterator[Pair]:
        return iter(self.pairs)

    def __len__(self) -> int:
        return len(self.pairs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Correspondence) and self.pairs == other.pairs

    def __hash__(self) -> int:
        return hash(self.pairs)

    def as_data(self) -> list[list[int]]:
        return [list(pair) for pair in self.pairs]

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{x}↔{y}" for x, y in self.pairs) + "}"


class AbstractCorrespondence(AbstractCollection):
    """A relation between two sets of abstract points. Its items are the related pairs."""

    def __init__(self, first: AbstractPoints, second: AbstractPoints, rule: Callable[[Point, Point], Truth]) -> None:
        x, y = first.fresh(), second.fresh()
        self._rule = first.graph.rule([x, y], first.graph.reached(True, lambda: rule(x, y)))
        super().__init__([first, second], self.related, lambda x, y: (x, y))

    def related(self, x: Point, y: Point) -> Truth:
        return applied(self._rule, self.sets[0].member(x), self.sets[1].member(y))

    def leaves_no_point_out(self) -> Truth:
        xs, ys = self.sets
        from_first = every(xs, lambda x: some(ys, lambda y: self.related(x, y)))
        return all_of(from_first, every(ys, lambda y: some(xs, lambda x: self.related(x, y))))

    def is_minimal(self) -> Truth:
        def is_needed(x: Point, y: Point) -> Truth:
            only_of_x = every(self.sets[1], lambda w: w == y, among=lambda w: self.related(x, w))
            return any_of(only_of_x, every(self.sets[0], lambda v: v == x, among=lambda v: self.related(v, y)))

        return every(self.sets, is_needed, among=self.related)

    def __eq__(self, other: Any) -> Truth:
        if type(other) is not AbstractCorrespondence or self.sets != other.sets:
            return self.graph.refuse("a correspondence compared with something else")
        return every(self.sets, lambda x, y: iff(self.related(x, y), other.related(x, y)))

    def __ne__(self, other: Any) -> Truth:
        return negate(self == other)


def correspondence_from_rule(first: Points, second: Points, related: Callable[[Point, Point], Truth]) -> Any:
    """The pairs that the rule relates. Raises if it leaves a point out."""
    if not is_abstract(first):
        found = Correspondence((x, y) for x, y in product(first, second) if related(x, y))
        require(found.sizes == (len(first), len(second)), "the relation leaves a point out")
        return found
    relation = AbstractCorrespondence(first, second, related)
    require(relation.leaves_no_point_out(), "the relation leaves a point out")
    return relation
