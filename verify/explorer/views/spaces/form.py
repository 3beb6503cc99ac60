"""What the address of /spaces asks for: two small matrices, cell by cell, and a value of ε."""

from collections.abc import Mapping
from dataclasses import dataclass

from verify.claims.scope import UsageError
from verify.explorer.views.spaces.family import LIMIT
from verify.logic import Exact
from verify.objects import Dissimilarity
from verify.objects.dissimilarity import pairs
from verify.spaces.notation import read_real

SIZES = ("1", "2", "3", "4", "5", "6")
MOST_CHARACTERS = 20
USUAL = {"d": Dissimilarity([3, 4, 5]), "e": Dissimilarity([1, 3, 4, 3, 4, 6])}
NEW_DISTANCE = "3"


def _distance(text: str) -> Exact:
    return read_real(text, longest=MOST_CHARACTERS)


@dataclass(frozen=True)
class TypedMatrix:
    name: str
    size: int
    cells: dict[tuple[int, int], str]  # as they were typed
    errors: dict[tuple[int, int], str]
    aside: dict[str, str]  # the fields of points beyond `size`, which come back with them

    @property
    def complaints(self) -> list[str]:
        return [f"{self.name}[{x},{y}]: {error}" for (x, y), error in self.errors.items()]

    @property
    def query(self) -> dict[str, str]:
        return {self.name: str(self.size)} | {f"{self.name}{x}{y}": text for (x, y), text in self.cells.items()}

    @property
    def value(self) -> Dissimilarity:
        if self.errors:
            raise UsageError(self.complaints[0])
        return Dissimilarity(map(_distance, self.cells.values()))


def read_matrix_fields(name: str, query: Mapping[str, str]) -> TypedMatrix:
    """The field `d` is the number of points of d, and `d01` is its distance between 0 and 1."""
    usual = USUAL[name]
    size = query.get(name, str(len(usual.points)))
    if size not in SIZES:
        raise UsageError(f"a space has {SIZES[0]} to {SIZES[-1]} points here, not {size[:20]!r}")
    cells, errors = {}, {}
    for x, y in pairs(int(size)):
        cells[x, y] = query.get(f"{name}{x}{y}", str(usual[x, y]) if y in usual.points else NEW_DISTANCE)
        try:
            _distance(cells[x, y])
        except ValueError as error:
            errors[x, y] = str(error)
    beyond = [f"{name}{x}{y}" for x, y in pairs(int(SIZES[-1])) if (x, y) not in cells]
    return TypedMatrix(name, int(size), cells, errors, {key: query[key] for key in beyond if key in query})


def epsilon_text(query: Mapping[str, str]) -> str:
    return query.get("eps", "0.1")


def read_epsilon(query: Mapping[str, str]) -> Exact:
    text = epsilon_text(query)
    try:
        eps = read_real(text, with_zero=True, longest=MOST_CHARACTERS)
    except ValueError as error:
        raise UsageError(f"ε: {error}") from None
    if eps >= LIMIT:
        raise UsageError(f"ε must be below {LIMIT}, not {text}")
    return eps
