"""Methods as values, so that axioms can be applied to them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from verify.logic.definitions import observed
from verify.spaces.space import Space
from verify.spaces.valued import Dissimilarities, dissimilarities


@dataclass(frozen=True, eq=False)
class Method:
    """A named function of a dissimilarity. With parameters it is a family, and an axiom must hold for each member."""

    name: str
    function: Callable[..., Any]
    parameters: dict[str, Space] = field(default_factory=dict)

    def __call__(self, *inputs: Any, **parameters: Any) -> Any:
        return observed("f", self.function, *inputs, **parameters)


@dataclass(frozen=True, eq=False)
class Functions:
    """Every function of a kind. None can be listed, so a counterexample is sought among the named `examples`."""

    name: str
    returns: Literal["partition", "ultrametric"]
    examples: tuple[Method, ...] = ()
    domain: Dissimilarities = dissimilarities
