"""A term stands for a value that is not known yet. Operating on it records the operation in its graph."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from verify.logic.graph import Graph

NUMBER, TRUTH = "number", "truth"  # any other sort is the name of a set of abstract points


class Sign(IntEnum):
    ANY = 0
    NON_NEGATIVE = 1
    POSITIVE = 2


class Untraceable(TypeError):
    """The code needs an actual value, so it has to run case by case."""


def _on_values(operation: Callable[..., Any], reflected: bool = False) -> Callable[..., Any]:
    def apply(term: Term, *others: Any) -> Any:
        value = term._value(f"`{operation.__name__}` of an unknown value")
        return operation(*others, value) if reflected else operation(value, *others)

    return apply


class Term:
    """One node of a graph. `partial` says that a division by zero may leave it undefined."""

    __slots__ = ("args", "graph", "index", "op", "partial", "sign", "sort")
    __array_ufunc__ = None  # NumPy scalars defer to the operators below

    def __init__(self, graph: Graph, op: str, args: tuple[Any, ...], sort: str, sign: Sign, partial: bool) -> None:
        self.graph, self.op, self.args, self.sort, self.sign, self.partial = graph, op, args, sort, sign, partial
        self.index = len(graph.nodes)

    def __add__(self, other: Any) -> Any:
        return self.graph.add(self, other)

    def __sub__(self, other: Any) -> Any:
        return self.graph.subtract(self, other)

    def __rsub__(self, other: Any) -> Any:
        return self.graph.subtract(other, self)

    def __mul__(self, other: Any) -> Any:
        # A dissimilarity knows how to be scaled.
        return NotImplemented if hasattr(type(other), "with_entry") else self.graph.multiply(self, other)

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: Any) -> Any:
        return self.graph.python_quotient(self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return self.graph.python_quotient(other, self)

    def __pow__(self, exponent: Any) -> Any:
        from verify.logic.irrational import power

        return power(self, exponent)

    def __rpow__(self, base: Any) -> Any:
        from verify.logic.irrational import power

        return power(base, self)

    def __neg__(self) -> Any:
        return 0 - self

    def __abs__(self) -> Any:
        return self.graph.extreme("max", [self, -self])

    def __le__(self, other: Any) -> Any:
        return self.graph.compare("le", self, other)

    def __lt__(self, other: Any) -> Any:
        return self.graph.compare("lt", self, other)

    def __ge__(self, other: Any) -> Any:
        return self.graph.compare("le", other, self)

    def __gt__(self, other: Any) -> Any:
        return self.graph.compare("lt", other, self)

    def __eq__(self, other: Any) -> Any:
        return self.graph.equal(self, other)

    def __ne__(self, other: Any) -> Any:
        return self.graph.negate(self == other)

    def __and__(self, other: Any) -> Any:
        return self.graph.connect("and", [self, other])

    def __or__(self, other: Any) -> Any:
        return self.graph.connect("or", [self, other])

    __rand__, __ror__ = __and__, __or__

    def _value(self, need: str) -> Any:
        return self.graph.reveal(self, need)

    def __bool__(self) -> bool:
        condition = self != 0 if self.sort == NUMBER else self
        return bool(condition._value("a branch that cannot be followed") if type(condition) is Term else condition)

    def __pos__(self) -> Any:
        return self.graph.number(self)

    def __xor__(self, other: Any) -> Any:
        return self.graph.truth(self) != self.graph.truth(other)

    __rxor__ = __xor__
    __floordiv__, __rfloordiv__ = _on_values(operator.floordiv), _on_values(operator.floordiv, reflected=True)
    __mod__, __rmod__ = _on_values(operator.mod), _on_values(operator.mod, reflected=True)
    __divmod__, __rdivmod__ = _on_values(divmod), _on_values(divmod, reflected=True)
    __int__, __round__, __trunc__ = _on_values(int), _on_values(round), _on_values(math.trunc)
    __floor__, __ceil__, __invert__ = _on_values(math.floor), _on_values(math.ceil), _on_values(operator.invert)

    def __index__(self) -> int:
        value = self._value("an unknown value as an index")
        return int(value) if value == int(value) else operator.index(value)

    def __deepcopy__(self, memo: Any) -> Term:
        return self

    def __hash__(self) -> int:
        return hash(self._value("a value kept in a set or dict"))

    def __repr__(self) -> str:
        return str(self._value("a value turned into text"))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(self._value(f"the attribute .{name} of a value"), name)
