"""What reading finds out that only the author's own process knows. It travels to the workers with the claim."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from types import CodeType, FunctionType
from typing import Any

from verify.source.constants import Spellings
from verify.source.locating import Definition, definition_of


@dataclass(frozen=True)
class Origin:
    """Where a value was found, and how to look for the exact values of the numbers in it."""

    name: str
    key: Hashable
    search: Callable[[], Spellings]


@dataclass
class Notes:
    definitions: dict[CodeType, Definition | None] = field(default_factory=dict)
    values: dict[Hashable, Any] = field(default_factory=dict)  # of globals, and of the author's modules' attributes
    spellings: dict[Hashable, Spellings] = field(default_factory=dict)
    serials: dict[FunctionType, int] = field(default_factory=dict)
    refusal: str | None = None

    def copy(self) -> "Notes":
        return Notes(dict(self.definitions), dict(self.values), dict(self.spellings), dict(self.serials), self.refusal)

    def definition(self, function: FunctionType) -> Definition | None:
        if function.__code__ not in self.definitions:
            self.definitions[function.__code__] = definition_of(function)
        return self.definitions[function.__code__]

    def serial(self, function: FunctionType) -> int:
        """Tells apart the functions that share their code but not their closure, in the same way in every process."""
        return self.serials.setdefault(function, len(self.serials))

    def spellings_for(self, origin: Origin) -> Spellings:
        if origin.key not in self.spellings:
            self.spellings[origin.key] = origin.search()
        return self.spellings[origin.key]
