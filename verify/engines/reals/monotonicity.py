"""Refute a goal by carrying the inequalities that it assumes up through operations that respect order.

Each rule is sufficient and none is necessary, so this finds no witnesses: it settles a goal or declines it.
"""

from collections.abc import Callable
from typing import Any

from verify.logic import Number, Truth
from verify.logic.graph import fold, identity, parts_of, sign_of
from verify.logic.operations import OPERATIONS
from verify.logic.terms import Term

MOST_STEPS = 50_000  # for one goal
MOST_GROUPS = 200  # spreading min over max can multiply them
MOST_HEIGHT = 60  # the rules recurse

Groups = list[dict[Any, Number]]  # each group holds its members under their `identity`


class _PastBudget(Exception):
    pass


def _op(value: Any) -> str | None:
    return value.op if type(value) is Term else None


def _inequality(condition: Truth) -> tuple[Number, Number] | None:
    """(a, b), if the condition says that a ≤ b or that a < b."""
    if _op(condition) in ("le", "lt"):
        return condition.args
    if _op(condition) == "not" and _op(condition.args[0]) in ("le", "lt"):
        return condition.args[0].args[::-1]
    return None


class _Order:
    """What follows from some conditions. False always means "not shown"."""

    def __init__(self, assumed: list[Truth], step: Callable[[], None]) -> None:
        self.step = step
        self.known = {(identity(a), identity(b)): True for a, b in filter(None, map(_inequality, assumed))}

    def shows(self, condition: Truth, value: bool) -> bool:
        """Whether the condition always has this value."""
        self.step()
        if type(condition) is not Term:
            return condition is value
        op, args = condition.op, condition.args
        if op == "not":
            return self.shows(args[0], not value)
        if op in ("and", "or"):
            return (all if value == (op == "and") else any)(self.shows(arg, value) for arg in args)
        if op == "eq" and value:
            return self.at_most(*args) and self.at_most(*args[::-1])
        if op == "le" and value:
            return self.at_most(*args)
        return op == "lt" and not value and self.at_most(*args[::-1])

    def at_most(self, a: Number, b: Number) -> bool:
        self.step()
        key = identity(a), identity(b)
        if key not in self.known:
            self.known[key] = key[0] == key[1] or self._by_structure(a, b)
        return self.known[key]

    def _by_structure(self, a: Number, b: Number) -> bool:
        if _op(a) in ("min", "max") or _op(b) in ("min", "max"):
            # A maximum of minima is below a minimum of maxima if each of the first is below each of the second.
            lows, highs = self._groups(a, "max"), self._groups(b, "min")
            return all(
                any(self.at_most(x, y) for x in low.values() for y in high.values()) for low in lows for high in highs
            )
        if _op(a) != _op(b):
            return False
        if _op(a) is None:
            return a <= b
        if a.op == "add":
            return self._paired(self._summands(a), self._summands(b))
        if a.op not in OPERATIONS or not (operation := OPERATIONS[a.op]).monotone:
            return False
        if any(sign_of(x) < sign for term in (a, b) for x, sign in zip(term.args, operation.monotone_on, strict=False)):
            return False
        if operation.regroups:
            return operation.monotone == (1, 1) and self._paired(list(a.args), list(b.args))
        return all(
            (way < 0 or self.at_most(x, y)) and (way > 0 or self.at_most(y, x))
            for x, y, way in zip(a.args, b.args, operation.monotone, strict=True)
        )

    def _summands(self, value: Number) -> list[Number]:
        self.step()
        return [part for arg in value.args for part in self._summands(arg)] if _op(value) == "add" else [value]

    def _paired(self, lows: list[Number], highs: list[Number]) -> bool:
        """Whether each low value finds a high one of its own, with none left over."""
        for low in lows:
            place = next((i for i, high in enumerate(highs) if self.at_most(low, high)), None)
            if place is None:
                return False
            del highs[place]
        return not highs

    def _groups(self, value: Number, outer: str) -> Groups:
        """The value as the "max" of the minima of some groups, or as the "min" of their maxima."""
        self.step()
        if _op(value) not in ("min", "max"):
            return [{identity(value): value}]
        groups, *others = (self._groups(arg, outer) for arg in value.args)
        for other in others:
            if max(len(groups), len(other)) > MOST_GROUPS:
                raise _PastBudget
            groups = self._minimal(groups + other if value.op == outer else [g | h for g in groups for h in other])
        return groups

    def _minimal(self, groups: Groups) -> Groups:
        """A group that contains another never decides the value."""
        kept: Groups = []
        for group in sorted(groups, key=len):
            self.step()
            if not any(smaller.keys() <= group.keys() for smaller in kept):
                kept.append(group)
        return kept


def _refuted(goal: Truth, assumed: list[Truth], step: Callable[[], None]) -> bool:
    parts = parts_of(goal)
    assumed = assumed + parts
    order = _Order(assumed, step)
    return any(
        all(_refuted(case, assumed, step) for case in part.args) if _op(part) == "or" else order.shows(part, False)
        for part in reversed(parts)  # the negated conclusion is recorded last
    )


def _height(goal: Truth) -> int:
    return fold([goal], lambda _, below: 1 + max(below), constant=lambda _: 0, unknown=lambda _: 0)[0]


def refuted_by_monotonicity(goal: Truth) -> bool:
    """True only if no real values of the inputs' signs meet the goal, which must be free of division by zero."""
    steps = iter(range(MOST_STEPS))

    def step() -> None:
        if next(steps, None) is None:
            raise _PastBudget

    try:
        return _height(goal) <= MOST_HEIGHT and _refuted(goal, [], step)
    except _PastBudget:
        return False
