"""What the address of /hasse asks for: a method, its parameters and a number of points."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from verify.auditing.atlas_methods import Row, built_in_rows
from verify.claims.scope import UsageError
from verify.explorer.views.hasse.range import Member
from verify.explorer.views.spaces.form import positive_number
from verify.spaces.space import Space

SIZES = ("3", "4", "5")
MOST_OPTIONS = 400  # there are more antichains on five points than any list could hold
USUAL = {"r": "2", "k": "2", "alpha": "1/2", "antichain": "01|23 02|13"}


@dataclass(frozen=True)
class Parameter:
    name: str
    text: str
    value: Any = None
    options: tuple[str, ...] = ()  # none for a real number
    error: str = ""


@dataclass(frozen=True)
class Form:
    row: Row
    points: int
    parameters: list[Parameter]

    @property
    def errors(self) -> list[str]:
        return [f"{each.name}: {each.error}" for each in self.parameters if each.error]

    @property
    def member(self) -> Member:
        if self.errors:
            raise UsageError(self.errors[0])
        return Member(self.row, tuple((each.name, each.value) for each in self.parameters))

    @property
    def query(self) -> dict[str, Any]:
        return {"method": self.row.id, "n": self.points} | {each.name: each.text for each in self.parameters}


def methods() -> dict[str, Row]:
    """The atlas's rows whose results are partitions."""
    return {row.id: row for row in built_in_rows() if row.kind in ("flat", "k")}


@cache
def _options(name: str, method: str, points: int) -> dict[str, Any]:
    space: Space = methods()[method].method.parameters[name]
    sizes = (points,) * len(space.point_sets)
    values = (space.build(space.shape(sizes, i), []) for i in range(min(space.shape_count(sizes), MOST_OPTIONS)))
    return {" ".join(map(str, value)) if isinstance(value, tuple) else str(value): value for value in values}


def _parameter(row: Row, name: str, points: int, query: Mapping[str, str]) -> Parameter:
    text = query.get(name, USUAL.get(name, "1"))
    if row.method.parameters[name].has_values:
        try:
            return Parameter(name, text, positive_number(text))
        except ValueError as error:
            return Parameter(name, text, error=str(error))
    options = _options(name, row.id, points)
    # A change of method or size leaves the old choice in the form.
    text = next(choice for choice in (text, USUAL.get(name), *options) if choice in options)
    return Parameter(name, text, options[text], tuple(options))


def read_form(query: Mapping[str, str]) -> Form:
    method, size = query.get("method", "r-stop"), query.get("n", "4")
    if method not in methods():
        raise UsageError(f"no method is called {method[:100]!r}: choose among {', '.join(methods())}")
    if size not in SIZES:
        raise UsageError(f"the diagram is drawn for {SIZES[0]} to {SIZES[-1]} points, not {size[:20]!r}")
    row, points = methods()[method], int(size)
    return Form(row, points, [_parameter(row, name, points, query) for name in row.method.parameters])
