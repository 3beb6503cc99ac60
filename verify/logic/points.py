"""Quantifiers over points. On a range they loop; on abstract points they speak of every size at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from inspect import signature
from itertools import combinations, pairwise, permutations, product
from types import FunctionType, MethodType
from typing import Any, TypeAlias

from verify.logic.every_size.binding import AbstractGraph, applied
from verify.logic.numbers import Point, Truth
from verify.logic.paths import paths_of
from verify.logic.primitives import all_of, any_of, implies, negate, require
from verify.logic.terms import TRUTH, Term

Points: TypeAlias = Any  # range(n), or AbstractPoints
Collection: TypeAlias = Any  # anything to loop over, or an AbstractCollection
Condition: TypeAlias = Callable[..., Truth]


class AbstractCollection:
    """Things that cannot be listed: an `item` for each tuple of points that `holds`, in the order of those tuples."""

    pairs_up: "AbstractCollection | None" = None  # what it is the `pairs_of`

    def __init__(self, sets: Sequence["AbstractPoints"], holds: Condition, item: Callable[..., Any]) -> None:
        self.sets, self.holds, self.item = tuple(sets), holds, item

    @property
    def graph(self) -> AbstractGraph:
        return self.sets[0].graph

    def _listed(self, *_: object) -> Any:
        return self.graph.refuse("the number of points")

    def _as_value(self, *_: object) -> Any:
        return self.graph.refuse("a set of points as a value, or compared with another")

    def __eq__(self, other: object) -> Truth:
        return self is other or self._as_value()

    __len__ = __iter__ = __contains__ = _listed
    __hash__ = __repr__ = __getitem__ = _as_value

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class AbstractPoints(AbstractCollection):
    """A finite, non-empty set of points of no particular size."""

    graph: AbstractGraph = None  # type: ignore[assignment]

    def __init__(self, graph: AbstractGraph, name: str) -> None:
        super().__init__([self], lambda x: True, self.member)
        self.graph, self.name = graph, name
        if name in graph.point_sets or not (name.isascii() and name.isidentifier() and name[0].isupper()):
            graph.refuse(f"{name!r}, which cannot name a new set of points")
        graph.point_sets[name] = self

    @staticmethod
    def indices(graph: AbstractGraph, name: str) -> "AbstractPoints":
        """A set that only numbers some other things, such as the levels of a dendrogram."""
        return AbstractPoints(graph, f"{name}_{len(graph.point_sets)}")

    def member(self, point: Any) -> Term:
        return point if type(point) is Term and point.sort == self.name else self.graph.refuse("a particular point")

    def fresh(self) -> Term:
        return self.graph.variable(self.name.lower(), self.name)

    def constant(self, name: str = "") -> Term:
        return self.graph.unknown(self.graph.fresh(name or self.name.lower()), self.name)

    def recorded(self, rule: Callable[..., Any], points: int) -> Callable[..., Any]:
        """The rule as it answers now, as on listed points. Asked later, a Python closure may answer otherwise."""
        variables = [self.fresh() for _ in range(points)]
        return partial(applied, self.graph.rule(variables, self.graph.reached(True, lambda: rule(*variables))))

    def pair_rule(self, rule: Callable[..., Any]) -> Callable[..., Any]:
        """A rule for two different points. As on listed points, one that is not symmetric raises."""
        x, y = self.fresh(), self.fresh()
        recorded = partial(applied, self.graph.rule([x, y], self.graph.reached(x != y, lambda: rule(x, y))))
        require(every_pair(self, lambda v, w: recorded(v, w) == recorded(w, v)), "the rule is not symmetric")
        return recorded


def is_abstract(collection: Collection) -> bool:
    return isinstance(collection, AbstractCollection)


def remembered(points: Points, function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of these points that is computed just once for the same listed ones.

    A claim's own code gets the reader's cache in its place, which also minds branches and changing variables.
    """
    return function if is_abstract(points) else cache(function)


def parameters_of(function: Callable[..., Any]) -> int:
    written: Any = function if type(function) is MethodType else getattr(function, "__wrapped__", function)
    if type(written) is FunctionType and not hasattr(written, "__wrapped__"):  # far quicker than its signature
        return written.__code__.co_argcount - len(written.__defaults__ or ())
    return sum(each.default is each.empty for each in signature(function).parameters.values())


def for_parameters(points: Collection, function: Callable[..., Any]) -> Sequence[Collection]:
    """What each of the function's parameters ranges over."""
    if isinstance(points, tuple) and points and all(isinstance(each, range | AbstractPoints) for each in points):
        return points
    return [tuple(points) if isinstance(points, Iterator) else points] * parameters_of(function)


def items_at(collections: Sequence[Collection], points: Sequence[Point]) -> tuple[Truth, list[Any]]:
    """Whether the points stand for an item of each abstract collection, and those items."""
    left = iter(points)
    own = [[next(left) for _ in collection.sets] for collection in collections]
    pairs = list(zip(collections, own, strict=True))
    return all_of(each.holds(*at) for each, at in pairs), [each.item(*at) for each, at in pairs]


def bound(
    collections: Sequence[Collection], value: Callable[..., Any], among: Condition | None
) -> tuple[list[Term], Truth, Any]:
    """Variables for an item of each abstract collection, whether those items count, and their value."""
    graph = collections[0].graph
    variables = [points.fresh() for collection in collections for points in collection.sets]
    counts, items = items_at(collections, variables)
    if among:
        counts = all_of(counts, graph.reached(counts, lambda: among(*items)))
    return variables, counts, graph.reached(counts, lambda: value(*items))


def listed(
    collections: Sequence[Collection], value: Callable[..., Any], among: Condition | None
) -> list[tuple[Truth, Any]]:
    """Whether each tuple of items counts, and its value. Those that are known not to count are left out."""
    if not among:
        return [(True, value(*items)) for items in product(*collections)]
    options = []
    for items in product(*collections):
        counts = among(*items)
        if type(counts) is not bool:
            counts = all_of([counts])
        if type(counts) is Term:  # on numbers the value is asked for only where it counts
            with paths_of(counts.graph).for_several():
                options.append((counts, value(*items)))
        elif counts is not False:
            options.append((counts, value(*items)))
    return options


def quantified(collections: Sequence[Collection], condition: Condition, among: Condition | None = None) -> Truth:
    if collections and is_abstract(collections[0]):
        variables, counts, met = bound(collections, condition, among)
        body = implies(counts, met)
        return body.graph.node("every", [*variables, body], TRUTH) if type(body) is Term else body
    if among:
        return all_of(implies(*both) for both in listed(collections, condition, among))
    return all_of(condition(*items) for items in product(*collections))


def every(points: Collection, condition: Condition, among: Condition | None = None) -> Truth:
    """Whether the condition holds for all points, equal ones included: `every(d.points, lambda x, y: ...)`.

    For points of different sets, give one set for each: `every((d.points, e.points), lambda x, y: ...)`.
    """
    return quantified(for_parameters(points, condition), condition, among)


def some(points: Collection, condition: Condition, among: Condition | None = None) -> Truth:
    """Whether the condition holds for some points, equal ones included."""
    return negate(quantified(for_parameters(points, condition), lambda *items: negate(condition(*items)), among))


def _at_different_places(things: AbstractCollection, count: int, condition: Condition) -> Truth:
    """As on a list, it is the places that differ: a map may have one image at two of them."""

    def apart(*places: Sequence[Point]) -> Truth:
        return all_of(any_of(x != y for x, y in zip(*two, strict=True)) for two in combinations(places, 2))

    places = AbstractCollection(things.sets, things.holds, lambda *at: at)
    return quantified([places] * count, lambda *chosen: condition(*(things.item(*at) for at in chosen)), apart)


def every_pair(points: Points, condition: Condition) -> Truth:
    """Whether the condition holds for all points x ≠ y."""
    if is_abstract(points):
        return _at_different_places(points, 2, condition)
    return all_of(condition(x, y) for x, y in permutations(points, 2))


def every_triple(points: Points, condition: Condition) -> Truth:
    """Whether the condition holds for all points x, y, z, no two of them equal."""
    if is_abstract(points):
        return _at_different_places(points, 3, condition)
    return all_of(condition(x, y, z) for x, y, z in permutations(points, 3))


def precedes(first: Sequence[Any], second: Sequence[Any]) -> Truth:
    """`first < second`, for two equally long tuples of numbers or points: the dictionary order."""
    if len(first) == 1:
        return first[0] < second[0]
    return any_of(first[0] < second[0], all_of(first[0] == second[0], precedes(first[1:], second[1:])))


def pairs_of(things: Collection) -> Collection:
    """Each two of the things, the earlier one first."""
    if not is_abstract(things):
        return list(combinations(things, 2))
    width = len(things.sets)
    pairs = AbstractCollection(
        things.sets * 2,
        lambda *at: all_of(things.holds(*at[:width]), things.holds(*at[width:]), precedes(at[:width], at[width:])),
        lambda *at: (things.item(*at[:width]), things.item(*at[width:])),
    )
    pairs.pairs_up = things
    return pairs


def neighbours_of(things: Collection) -> Collection:
    """Each thing but the last, with the next one."""
    if not is_abstract(things):
        return list(pairwise(things))
    pairs, width = pairs_of(things), len(things.sets)

    def are_neighbours(*at: Point) -> Truth:
        def is_outside(*other: Point) -> Truth:
            return negate(all_of(precedes(at[:width], other), precedes(other, at[width:])))

        return all_of(pairs.holds(*at), quantified(things.sets, is_outside, things.holds))

    return AbstractCollection(pairs.sets, are_neighbours, pairs.item)


def those_of(things: Collection, condition: Condition) -> Collection:
    """The things that meet the condition."""
    if not is_abstract(things):
        return list(filter(condition, things))
    variables, counts, _ = bound([things], lambda _: True, partial(condition))  # None would mean that all count
    return AbstractCollection(things.sets, partial(applied, things.graph.rule(variables, counts)), things.item)


def pairs_from(things: Collection, more: Callable[[Any], Collection]) -> Collection:
    """Each of the things, with each of `more(thing)`."""
    if not is_abstract(things):
        return [(thing, other) for thing in things for other in more(thing)]
    variables, _, others = bound([things], more, None)
    own, counts, other = bound([others], lambda item: item, None)
    width, both = len(variables), [*variables, *own]
    holds, item = _recorded(both, counts), _recorded(both, other)
    return AbstractCollection(
        things.sets + others.sets,
        lambda *at: all_of(things.holds(*at[:width]), holds(*at)),
        lambda *at: (things.item(*at[:width]), item(*at)),
    )


def _recorded(variables: Sequence[Term], value: Any) -> Callable[..., Any]:
    """A point, a number, a condition or a tuple of those, as a function of the variables."""
    if type(value) is not tuple:
        return partial(applied, variables[0].graph.rule(variables, value))  # type: ignore[attr-defined]
    parts = [_recorded(variables, part) for part in value]
    return lambda *at: tuple(part(*at) for part in parts)
