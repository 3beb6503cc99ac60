"""A statement: for all these variables, if these hypotheses hold, then (for some further values) this conclusion."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import product
from math import prod
from typing import Any, TypeAlias

from verify.claims.arithmetic import call_exactly
from verify.claims.methods import Functions, Method
from verify.claims.own_code import OwnCode
from verify.logic import Truth, all_of
from verify.spaces.finite import OneOf
from verify.spaces.space import Space
from verify.spaces.valued import Dissimilarities

Case: TypeAlias = dict[str, Any]  # a value for each variable
PointCounts: TypeAlias = dict[str, int]  # a size for each point set


@lru_cache(maxsize=1024)
def parameters(function: Callable[..., Any]) -> tuple[str, ...]:
    """The names that a hypothesis or conclusion asks for. A parameter with a default asks for nothing."""
    return tuple(name for name, p in inspect.signature(function).parameters.items() if p.default is p.empty)


@lru_cache(maxsize=256)
def own_code(statement: Statement) -> OwnCode:
    return OwnCode(statement.callables(), statement.module)


def sizes_of(space: Space, counts: PointCounts) -> tuple[int, ...]:
    return tuple(counts[name] for name in space.point_sets)


@dataclass(frozen=True, eq=False)
class Statement:
    """An axiom is a statement in which the name `f` is still free; `of` gives it a method."""

    name: str
    text: str
    module: str
    conclusion: Callable[..., Truth]
    variables: dict[str, Space] = field(default_factory=dict)
    derived: dict[str, Callable[..., Any]] = field(default_factory=dict)
    hypotheses: dict[str, Callable[..., Truth]] = field(default_factory=dict)
    least_points: int = 1
    most_points: int | None = None  # part of what is stated, as in "on two points"; never a budget

    sought: dict[str, Space] = field(default_factory=dict)  # the variables of `exists`
    candidate: Callable[..., Any] | None = None  # offers values for them
    inner: dict[str, Space] = field(default_factory=dict)  # a `forall` below the `exists`

    functions: Functions | None = None  # set if the statement is about every function f
    premises: dict[str, Statement] = field(default_factory=dict)  # the axioms assumed of that f
    impossibility: bool = False  # the conclusion is that the premises never all hold
    method: Method | None = None
    proof: Callable[..., None] | None = None

    @property
    def names(self) -> set[str]:
        return {"f", *self.variables, *self.derived, *self.sought, *self.inner}

    def of(self, method: Method) -> Statement:
        """This statement with f = method, for every value of the method's parameters."""
        if taken := sorted(self.names.intersection(method.parameters)):
            raise TypeError(f"{self.name} uses that name: call the parameter {taken[0]} something else")
        return replace(
            self, variables=method.parameters | self.variables, method=method, functions=None, premises={}, proof=None
        )

    def over(self, domain: Dissimilarities) -> Statement:
        """This statement with every dissimilarity drawn from another space, such as `metrics`."""

        def moved(spaces: dict[str, Space]) -> dict[str, Space]:
            return {n: domain.on(*s.point_sets) if isinstance(s, Dissimilarities) else s for n, s in spaces.items()}

        return replace(
            self,
            variables=moved(self.variables),
            sought=moved(self.sought),
            inner=moved(self.inner),
            premises={name: premise.over(domain) for name, premise in self.premises.items()},
            functions=self.functions and replace(self.functions, domain=domain),
        )

    def without(self, name: str) -> Statement:
        hypotheses = {key: value for key, value in self.hypotheses.items() if key != name}
        return replace(self, hypotheses=hypotheses, premises={k: v for k, v in self.premises.items() if k != name})

    def callables(self) -> list[Any]:
        """All that decides whether the statement holds. A proof does not: the kernel checks what it offers."""
        spaces = (self.variables | self.sought | self.inner).values()
        listed = [space.values for space in spaces if isinstance(space, OneOf)]
        assumed = [premise.callables() for premise in self.premises.values()]
        return [self.conclusion, self.hypotheses, self.derived, self.candidate, self.method, listed, assumed]

    def call(self, function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
        """One of the statement's functions, on the values that it asks for, in exact arithmetic."""
        return call_exactly(own_code(self), function, {name: values[name] for name in parameters(function)})

    def environment(self, case: Case) -> Case:
        """All that hypotheses and conclusion may ask for: the case, f, and the derived values."""
        values = dict(case)
        if self.method:
            values["f"] = partial(self.method, **{name: case[name] for name in self.method.parameters})
        for name, derive in self.derived.items():
            values[name] = self.call(derive, values)
        return values

    def offered(self, values: Case) -> Case:
        """The candidate's values for the variables of `exists`."""
        assert self.candidate
        offer = self.call(self.candidate, values)
        return dict(zip(self.sought, offer if len(self.sought) > 1 else [offer], strict=True))

    def fits(self, offered: Case, values: Case) -> Truth:
        """Whether the values offered for `exists` are in their spaces, and on the same points as the case."""
        spaces, chosen = self.variables | self.sought, values | offered
        sets = [
            (space.point_sets, chosen[name].points)
            for name, space in spaces.items()
            if space.point_sets and hasattr(chosen[name], "points")
        ]
        agree = all(points == other for name, points in sets for other_name, other in sets if name == other_name)
        return agree and all_of(space.contains(offered[name]) for name, space in self.sought.items())

    @property
    def point_sets(self) -> list[str]:
        return sorted({name for space in (self.variables | self.sought).values() for name in space.point_sets})

    def point_counts(self, points: int) -> Iterator[PointCounts]:
        """Each way to size the point sets so that the largest has this many points, smallest first."""
        choices = product(range(1, points + 1), repeat=len(self.point_sets))
        for sizes in sorted((sizes for sizes in choices if max(sizes, default=points) == points), key=sum):
            yield dict(zip(self.point_sets, sizes, strict=True))

    def shape_count(self, counts: PointCounts) -> int:
        return prod(space.shape_count(sizes_of(space, counts)) for space in self.variables.values())

    def shapes(self, counts: PointCounts, index: int) -> Case:
        """A shape for each variable. The last variable changes fastest as the index grows."""
        chosen = {}
        for name, space in reversed(self.variables.items()):
            index, place = divmod(index, space.shape_count(sizes_of(space, counts)))
            chosen[name] = space.shape(sizes_of(space, counts), place)
        return dict(reversed(chosen.items()))

    def encode(self, case: Case) -> dict[str, Any]:
        return {name: space.encode(case[name]) for name, space in self.variables.items()}

    def decode(self, witness: Mapping[str, Any], counts: PointCounts) -> Case:
        return {name: space.decode(witness[name], sizes_of(space, counts)) for name, space in self.variables.items()}
