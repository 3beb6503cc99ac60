"""The space of graphs on the points."""

from typing import Any

from verify.logic import Points, Truth, every_pair
from verify.logic.terms import TRUTH
from verify.objects.dissimilarity import pairs
from verify.objects.links import Links
from verify.spaces.finite import FiniteSpace, read_points
from verify.spaces.notation import read_list
from verify.spaces.space import Order, Sizes, Symbols


def _of_edges(size: int, edges: Any) -> Links:
    return Links.from_rule(range(size), lambda x, y: (x, y) in edges)


class Graphs(FiniteSpace):
    """Each pair of points is one binary digit of a graph's place in the order."""

    member_class = Links
    nesting, hint = 2, "linked pairs, as in 0 1 | 1 2"

    def shape_count(self, sizes: Sizes) -> int:
        return 2 ** len(pairs(sizes[0]))

    def shape(self, sizes: Sizes, index: int) -> Links:
        return _of_edges(sizes[0], {pair for digit, pair in enumerate(pairs(sizes[0])) if index >> digit & 1})

    def renumbered(self, value: Links, *orders: Order) -> Links:
        old = [x if x in value.points else None for x in orders[0]]
        return Links(range(len(old)), lambda x, y: None not in (old[x], old[y]) and value.linked(old[x], old[y]))

    def encode(self, value: Links) -> list[list[int]]:
        return value.as_data()

    def parse(self, line: str, sizes: Sizes) -> Links:
        if not line.strip("{} "):
            return self.shape(sizes, 0)
        return super().parse(line.replace(",", "|").replace("↔", " ") if "↔" in line else line, sizes)

    def read(self, data: Any, sizes: Sizes) -> Links:
        edges = [read_points(pair, sizes[0], "a link", 2) for pair in read_list(data, "a graph")]
        if len(value := _of_edges(sizes[0], edges).as_data()) != len(edges):
            raise ValueError("a graph lists each link once, between two different points")
        return _of_edges(sizes[0], set(map(tuple, value)))

    def unknown(self, symbols: Symbols, sets: list[Points]) -> Links:
        return Links(sets[0], lambda x, y: False).with_rule(symbols.function(TRUTH))

    def well_formed(self, value: Any, sets: list[Points]) -> Truth | None:
        if self.points_of(value) != sets:
            return None
        return every_pair(sets[0], lambda x, y: value.linked(x, y) == value.linked(y, x))


graphs = Graphs("graphs")
