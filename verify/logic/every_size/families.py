"""All the objects of some kind on abstract points, such as all their partitions. There are finitely many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from verify.logic.numbers import Truth
from verify.logic.points import AbstractCollection, AbstractPoints
from verify.logic.terms import TRUTH

Build = Callable[[Callable[..., Truth]], Any]


class Family(AbstractCollection):
    """Unknown objects, each of which `build` makes from a relation between points."""

    def __init__(self, name: str, on: Sequence[AbstractPoints], build: Build) -> None:
        graph = on[0].graph
        self.on, self.name, symbol = list(on), name, graph.fresh(name)

        def related(index: Any, *pair: Any) -> Truth:
            return graph.node("apply", [symbol, index, *pair], TRUTH)

        indices = AbstractPoints.indices(graph, "Members")
        super().__init__([indices], lambda index: True, lambda index: build(partial(related, index)))


class WholeFamily(Family):
    """Every object that `admits` accepts. There must be one on all non-empty sets."""

    admits: Callable[[Any], Truth]
    listed: Callable[..., Sequence[Any]]  # the same family on listed points


def whole_family(
    name: str, on: Sequence[AbstractPoints], build: Build, admits: Callable[[Any], Truth], listed: Callable[..., Any]
) -> WholeFamily:
    families, key = on[0].graph.families, (name, *(points.name for points in on))
    if key not in families:
        families[key] = WholeFamily(name, on, build)
        families[key].admits, families[key].listed = admits, listed
    return families[key]
