"""The decorators that claims and axioms are written with. They read from the top down, as the mathematics does."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias

from verify.claims.claim import Claim, Parts
from verify.claims.experiment import Experiment, Findings
from verify.claims.methods import Functions, Method
from verify.claims.statement import Statement, parameters
from verify.spaces.space import Space

Decorator: TypeAlias = Callable[[Any], Statement]


def _statement(target: Any) -> Statement:
    if isinstance(target, Statement):
        return target
    if isinstance(target, Claim):
        raise TypeError(f"{target.id}: @conjecture, @theorem or @erratum goes on top of the other decorators")
    text = " ".join((inspect.getdoc(target) or "").split())
    return Statement(target.__name__.replace("_", "-"), text, target.__module__, conclusion=target)


def _spaces(spaces: dict[str, Any]) -> dict[str, Space]:
    for name, space in spaces.items():
        if not isinstance(space, Space):
            raise TypeError(f"{name} must range over a space such as `metrics` or `one_of(1, 2)`, not {space!r}")
    return spaces


def forall(**spaces: Space | Functions) -> Decorator:
    """Name each variable and its space. `f=` a class of functions makes a claim about every function."""
    functions = spaces.pop("f") if isinstance(spaces.get("f"), Functions) else None

    def decorate(target: Any) -> Statement:
        statement = _statement(target)
        variables = _spaces(spaces) | statement.variables
        return replace(statement, variables=variables, functions=functions or statement.functions)  # type: ignore[arg-type]

    return decorate


def exists(candidate: Callable[..., Any] | None = None, **spaces: Space) -> Decorator:
    """Ask only for some value of these variables. `candidate` may construct one, which is then checked."""

    def decorate(target: Any) -> Statement:
        statement = _statement(target)
        if statement.sought:
            raise TypeError(f"{statement.name}: put all the variables in one @exists")
        return replace(statement, sought=_spaces(spaces), candidate=candidate, inner=statement.variables, variables={})

    return decorate


def assuming(*axioms: Statement, **hypotheses: Callable[..., Any]) -> Decorator:
    """Named hypotheses on the variables, tried in order; and axioms that f is assumed to meet."""

    def decorate(target: Any) -> Statement:
        statement = _statement(target)
        named = {name.replace("_", "-"): hypothesis for name, hypothesis in hypotheses.items()}
        premises = {axiom.name: axiom for axiom in axioms}
        return replace(statement, hypotheses=named | statement.hypotheses, premises=premises | statement.premises)

    return decorate


def incompatible(*axioms: Statement) -> Decorator:
    """Conclude that f does not meet all these axioms. The function below holds only the docstring."""

    def decorate(target: Any) -> Statement:
        return replace(assuming(*axioms)(target), conclusion=lambda: False, impossibility=True)

    return decorate


def let(**derived: Callable[..., Any]) -> Decorator:
    """Name values that are computed from the variables. A counterexample's story shows them."""

    def decorate(target: Any) -> Statement:
        statement = _statement(target)
        return replace(statement, derived=derived | statement.derived)

    return decorate


def _check_size(points: Any) -> None:
    if not isinstance(points, int) or points < 1:
        raise ValueError(f"@at_least and @exactly take a whole number of points, from 1 up, not {points!r}")


def at_least(points: int) -> Decorator:
    """State the claim only from this many points on. Of several point sets, it is the largest that counts."""
    _check_size(points)
    return lambda target: replace(_statement(target), least_points=points)


def exactly(points: int) -> Decorator:
    """State the claim on this many points only."""
    _check_size(points)
    return lambda target: replace(_statement(target), least_points=points, most_points=points)


def axiom(target: Any) -> Statement:
    """A statement about a function `f` that is yet to be chosen."""
    return _statement(target)


def meets(method: Method, *axioms: Statement, candidate: Callable[..., Any] | None = None) -> Parts:
    """That a method meets each axiom. `candidate` constructs the input that a richness axiom asks for."""
    return Parts(tuple(replace(a.of(method), candidate=candidate or a.candidate if a.sought else None) for a in axioms))


def all_hold(*statements: Statement) -> Parts:
    """That each of several statements holds, each with its own variables."""
    return Parts(statements)


def _claim(kind: Any, source: str | None, target: Any) -> Claim:
    statement = _statement(target)
    _check_names(statement)
    return Claim(statement.name, _topic(statement.module), kind, source, statement)


def _topic(module: str) -> str:
    """A topic of the catalogue may be a package of several files."""
    path = module.split(".")
    return path[1] if path[0] == "theorems" and path[1:] else path[-1]


def _check_names(statement: Statement) -> None:
    outer = {*statement.variables, *statement.derived, *(["f"] if statement.functions else [])}
    if statement.premises and not statement.functions:
        raise TypeError(f"{statement.name} assumes axioms, so it needs @forall(f=...)")
    if loose := {name for space in statement.inner.values() for name in space.point_sets} - set(statement.point_sets):
        raise TypeError(f"{statement.name}: nothing above the inner @forall fixes the size of its points {min(loose)}")
    uses = [(function, outer) for function in (*statement.derived.values(), *statement.hypotheses.values())]
    for function, known in [*uses, (statement.conclusion, outer | {*statement.sought, *statement.inner})]:
        if unknown := [name for name in parameters(function) if name not in known]:
            raise TypeError(f"{statement.name} uses `{unknown[0]}`, which no @forall names")


def conjecture(target: Any) -> Claim:
    """A claim of your own, expected to hold."""
    return _claim("conjecture", None, target)


def theorem(source: str) -> Callable[[Any], Claim]:
    """A statement that is expected to hold."""
    return lambda target: _claim("theorem", source, target)


def erratum(source: str) -> Callable[[Any], Claim]:
    """A statement as the source prints it, expected to fail."""
    return lambda target: _claim("erratum", source, target)


def non_theorem(source: str) -> Callable[[Any], Claim]:
    """A statement that is expected to fail, and that the source does not assert."""
    return lambda target: _claim("non-theorem", source, target)


def experiment(source: str | None = None, *, seed: int) -> Callable[[Callable[[Random, bool], Findings]], Claim]:
    """A seeded experiment, which at best is `sampled`. It decorates a function of `random` and `quick`."""

    def decorate(run: Callable[[Random, bool], Findings]) -> Claim:
        if isinstance(run, Statement):
            raise TypeError(f"{run.name}: an experiment draws its own cases, and takes no other decorator")
        claim = _claim("experiment", source, replace(_statement(run), conclusion=_only_sampled))
        return replace(claim, experiment=Experiment(run, seed))

    return decorate


def _only_sampled() -> None:
    raise TypeError("an experiment has neither a proof nor a counterexample")
