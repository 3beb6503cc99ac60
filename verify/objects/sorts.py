"""The refusal to compare two things of different kinds."""

from typing import Any

WAYS_OUT = {
    "a dendrogram": "its .ultrametric()",
    "a table": "two tables, making one with PairTable.from_rule",
    "an iterator": "a list of its items",
    "a function": "its result",
    "a graph": "the sets of edges",
}


class DifferentKinds(TypeError):
    pass


def different_kinds(first: str, second: str) -> DifferentKinds:
    way_out = next((WAYS_OUT[kind] for kind in (first, second) if kind in WAYS_OUT), "two of one kind")
    return DifferentKinds(f"{first} is never equal to {second}: compare {way_out}")


def of_another_kind(value: Any, other: Any) -> Any:
    """For `__eq__`. Among the suite's objects it is refused even where Python compares them, as inside a list."""
    if hasattr(type(other), "KIND"):
        raise different_kinds(value.KIND, other.KIND)
    return NotImplemented
