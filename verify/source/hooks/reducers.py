"""Python's `all`, `any`, `sum`, `min`, `max`, `len` and `sorted`, recorded as operations instead of forking."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Any

from verify.logic import Number, Truth, all_of, any_of, implies, maximum, minimum, negate, where
from verify.logic.choice import Choice, argmin, in_order
from verify.logic.merging import is_condition, scalar_sort
from verify.logic.paths import NOTHING, Paths
from verify.logic.primitives import graph_of
from verify.logic.terms import NUMBER, Term
from verify.objects.partition import UnknownPartition
from verify.source.hooks.reading_state import Once, current
from verify.source.hooks.stand_ins import as_item

Item = tuple[Truth, Any]  # a value, and the condition under which it is among the items
MOST_SORTED = 64  # the network grows with the square


def paths() -> Paths:
    return current.get().paths  # type: ignore[return-value]


def truth(value: Any = False) -> Truth:
    """`bool(value)`, without a fork where it can be a term."""
    if type(value) is Choice:
        return paths().call(truth, lambda: truth(value.taken()))
    if type(value) is not Term:
        return bool(value)
    value.graph.evaluated(value)
    return value != 0 if value.sort == NUMBER else value.graph.truth(value)


class Guarded(Once):
    """A generator expression. It yields a condition and a function for each item that its filters may let through."""

    __slots__ = ()

    def with_conditions(self, whole: bool = True) -> Iterator[Item]:
        found = ((guard, paths().under(guard, item)) for guard, item in self._take(whole))
        return ((guard, value) for guard, value in found if value is not NOTHING)

    def __iter__(self) -> Iterator[Any]:
        return (value for guard, value in self.with_conditions() if guard)

    def __next__(self) -> Any:
        return next(value for guard, value in self.with_conditions(whole=False) if guard)


class Listed(list[Item]):
    """A list comprehension that only a reducer sees."""


def _items(values: Iterable[Any]) -> Iterator[Item]:
    if type(values) is Listed:
        return iter(values)
    return values.with_conditions() if type(values) is Guarded else ((True, value) for value in iter(values))


def _taken(items: Iterable[Item]) -> list[Any]:
    return [value for guard, value in items if guard]


def _some_is(wanted: bool, values: Iterable[Any]) -> Truth:
    """Each item is computed only where none before it has decided, so an earlier one still guards a division."""
    following, items, found = paths(), _items(values), []
    with following.passing(_some_is) as stretch:
        try:
            for guard, value in items:
                following.step()
                as_item(value)
                holds = following.under(guard, lambda: truth(value)) if guard is not True else truth(value)  # noqa: B023
                found.append(decides := holds is not NOTHING and all_of(guard, holds if wanted else negate(holds)))
                if type(decides) is Term and _some_is not in following.unmerged and not following.graph.knows_values:
                    stretch.add("assumed", negate(decides))
                elif decides:
                    break
        except Exception as error:
            following.fails_here(error)
    return any_of(found)


def _any(values: Iterable[Any], /) -> Truth:
    return _some_is(True, values)


def _all(values: Iterable[Any], /) -> Truth:
    return negate(_some_is(False, values))


def _sum(values: Iterable[Any], /, start: Any = 0) -> Any:
    for guard, value in _items(values):
        if guard is not True and scalar_sort(value):
            start = start + where(guard, 0 + value, 0)
        elif guard:
            start = start + value
    return start


def _len(values: Any, /) -> Number:
    if type(values) is Listed:
        return sum(guard for guard, _ in values)
    return values.block_count if isinstance(values, UnknownPartition) and type(values.points) is range else len(values)


def _extreme(plain: Callable[..., Any], primitive: Callable[..., Number], sign: int) -> Callable[..., Any]:
    def extreme(*args: Any, key: Any = None, default: Any = NOTHING) -> Any:
        items = list(_items(args[0] if len(args) == 1 else args))
        if key is None and len(numbers := [item for item in items if not _is_float(item[1], sign * inf)]) < len(items):
            items, default = (numbers, sign * inf) if (True, sign * inf) in _floats(items) else (items, default)
        graph = graph_of(part for item in items for part in item)
        if graph and key is None and all(scalar_sort(value) == NUMBER for _, value in items):
            if (some := any_of(guard for guard, _ in items)) is not True and default is NOTHING:
                graph.need(some)
            best = _best(primitive, [(guard, _needed(graph, guard, value)) for guard, value in items])
            return best if default is NOTHING else paths().one_of([(some, best), (True, default)])
        options = _taken(items)
        if not options:
            return plain(options) if default is NOTHING else default
        keys = options if key is None else [key(option) for option in options]
        if (graph := graph_of(keys)) and all(map(scalar_sort, keys)):
            place = argmin(range(len(keys)), lambda i: keys[i] if sign > 0 else -keys[i])
            places = place.outcomes if type(place) is Choice else [(True, place)]
            return paths().one_of([(condition, options[i]) for condition, i in places])
        return options[plain(range(len(keys)), key=keys.__getitem__)]

    return extreme


def _is_float(value: Any, which: float) -> bool:
    return type(value) is float and value == which


def _floats(items: list[Item]) -> list[Item]:
    return [(guard is True, value) for guard, value in items if type(value) is float]


def _needed(graph: Any, guard: Truth, value: Number) -> Number:
    if type(value) is Term and value.partial:
        graph.need(implies(guard, value == value))
    return value


def _best(primitive: Callable[..., Number], items: list[Item]) -> Number:
    """An item that is left out gives way to one that is not, so that values are only ever compared and selected."""
    certain = [value for guard, value in items if guard is True]
    some_member = certain[0] if certain else paths().one_of(items)
    return primitive(where(guard, value, some_member) for guard, value in items)


def _sorted(values: Iterable[Any], /, *, key: Any = None, reverse: Any = False) -> list[Any]:
    listed = list(values)
    graph = graph_of(listed)
    if graph and key is None and len(listed) <= MOST_SORTED and all(scalar_sort(value) == NUMBER for value in listed):
        return in_order(map(graph.evaluated, listed))[:: -1 if reverse else 1]
    return sorted(listed, key=key, reverse=reverse)


def _connective(primitive: Callable[..., Truth], left_out: bool) -> Callable[..., Truth]:
    def connect(*args: Any) -> Truth:
        if len(args) != 1 or type(args[0]) is not Guarded:
            return primitive(*args)
        items = list(_items(args[0]))
        return primitive([where(guard, value, left_out) if is_condition(value) else value for guard, value in items])

    return connect


REDUCERS: dict[Any, Callable[..., Any]] = {
    all: _all, any: _any, sum: _sum, len: _len, sorted: _sorted, bool: truth,
    min: _extreme(min, minimum, 1), max: _extreme(max, maximum, -1),
    all_of: _connective(all_of, True), any_of: _connective(any_of, False),
}  # fmt: skip
