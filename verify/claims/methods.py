"""Methods as values, so that axioms can be applied to them."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from numbers import Real
from typing import Any, Literal

from verify.logic.definitions import observed
from verify.spaces.space import Space
from verify.spaces.valued import Dissimilarities, dissimilarities


def summary_of(function: Any) -> str:
    """The first paragraph of a function's docstring, on one line."""
    words = inspect.getdoc(function) if inspect.isroutine(function) else None
    return " ".join((words or "").partition("\n\n")[0].split())


def _setting(value: Any) -> str:
    """Another object's text may hold its address, which differs from run to run."""
    return str(value) if isinstance(value, Real | str) else getattr(value, "__name__", "…")


@dataclass(frozen=True, eq=False)
class Method:
    """A named function of a dissimilarity. With parameters it is a family, and an axiom must hold for each member."""

    name: str
    function: Callable[..., Any]
    parameters: dict[str, Space] = field(default_factory=dict)
    text: str = ""

    @property
    def definition(self) -> str:
        """What a story says of it: `text`, or else what its function's docstring begins with."""
        function = self.function
        # A partial with arguments in front may be a mere wrapper, whose docstring is not about the method.
        if self.text or not isinstance(function, partial) or function.args:
            return self.text or summary_of(function)
        settings = [f"{name} = {_setting(value)}" for name, value in function.keywords.items()]
        summary = summary_of(function.func)
        return f"{summary} Here {' and '.join(settings)}." if summary and settings else summary

    def __call__(self, *inputs: Any, **parameters: Any) -> Any:
        return observed("f", self.function, *inputs, **parameters)


@dataclass(frozen=True, eq=False)
class Functions:
    """Every function of a kind. None can be listed, so a counterexample is sought among the named `examples`."""

    name: str
    returns: Literal["partition", "ultrametric"]
    examples: tuple[Method, ...] = ()
    domain: Dissimilarities = dissimilarities
