"""A counterexample as a short story that a person can check by hand. docs/reports.md lists the items of a story."""

import json
from collections.abc import Callable
from contextvars import copy_context
from typing import Any

from verify.claims.statement import Case, Statement
from verify.logic.definitions import observer
from verify.logic.graph import reachable
from verify.logic.numbers import is_truth
from verify.logic.terms import Term
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.spaces.valued import Reals
from verify.stories.named import as_data, named, plain
from verify.stories.reasons import KnownGraph

Item = dict[str, Any]
MOST_STEPS = 10
MOST_REASONS = 12
LETTERS = {Dissimilarity: "d′", Partition: "p′", Dendrogram: "θ"}  # for objects that the claim leaves unnamed


def tell(statement: Statement, case: Case) -> list[Item]:
    """The inputs, the steps, and why the conclusion is false. If the claim misbehaves on the way, the inputs alone."""
    opening = _opening(statement, case)
    try:
        return opening + copy_context().run(Narrator().follow, statement, case)
    except (Exception, SystemExit):  # a story is no part of the verdict
        return opening


def _opening(statement: Statement, case: Case) -> list[Item]:
    items: list[Item] = [{"type": "statement", "name": statement.name, "text": statement.text}]
    if statement.method:
        items.append({"type": "method", "name": statement.method.name})
    for name, encoded in statement.encode(case).items():
        text = encoded if isinstance(encoded, str) else json.dumps(encoded, ensure_ascii=False)
        items.append({"type": "input", "name": name, **(as_data(case[name]) or as_data(text) or {})})
    return items


class Narrator:
    """Runs a statement on named values, and notes what it computes."""

    def __init__(self) -> None:
        self.graph = KnownGraph()
        self.items: list[Item] = []
        self.told: dict[str, tuple[Any, Any]] = {}  # for each name: the value as data, and as named terms

    def follow(self, statement: Statement, case: Case) -> list[Item]:
        observer.set(self._observe)
        inputs = {name: self._input(name, case[name], space) for name, space in statement.variables.items()}
        values = statement.with_method(inputs, self.graph)
        for name, derive in statement.derived.items():
            values[name] = self._derived(name, statement.call(derive, values, self.graph))
        for name, hypothesis in statement.hypotheses.items():
            self._expect(statement.call(hypothesis, values, self.graph), True)
            self.items.append({"type": "hypothesis", "name": name})
        ending = self._ending(statement, values)
        return self._shortened(json.dumps(ending, ensure_ascii=False)) + ending

    def _ending(self, statement: Statement, values: Case) -> list[Item]:
        if statement.sought:
            return [{"type": "none-exists", "sought": {name: repr(space) for name, space in statement.sought.items()}}]
        if statement.impossibility:
            return []
        self.graph.last_asked = None
        result = statement.call(statement.conclusion, values, self.graph)
        self._expect(result, False)
        traced = type(result) is Term
        condition = result if traced else self.graph.last_asked
        reasons = [] if condition is None else self.graph.reasons(condition)
        more = max(0, len(reasons) - MOST_REASONS)
        return [{"type": "failure", "traced": traced, "reasons": reasons[:MOST_REASONS], "more": more}]

    def _expect(self, result: Any, expected: bool) -> None:
        value = self.graph.value(result)
        if not is_truth(value) or bool(value) is not expected:
            raise ValueError("this case is not a counterexample")

    def _shortened(self, ending: str) -> list[Item]:
        """Of too many steps, keep those that the ending names."""
        if sum(item["type"] == "step" for item in self.items) <= MOST_STEPS:
            return self.items
        return [item for item in self.items if item["type"] != "step" or item["name"] in ending]

    def _input(self, name: str, value: Any, space: Any) -> Any:
        # A number from a finite list may be an exponent or an index, which a term cannot be.
        if isinstance(space, Reals) or type(value) in LETTERS:
            self.told[name] = as_data(value), named(self.graph, name, value, self._step)
            return self.told[name][1]
        self.told[name] = as_data(value), value
        return value

    def _derived(self, name: str, value: Any) -> Any:
        origin = self._origin(value)
        if is_truth(plain(self.graph, value)):
            return value
        if origin and self.items and self.items[-1]["name"] == origin:
            self.items.pop()  # the step that computed it is told here
        return self._step(name, plain(self.graph, value), type="derived", origin=origin)

    def _step(self, name: str, value: Any, **fields: Any) -> Any:
        """Add a plain value to the story, unless it is there already, and return it under its name."""
        data = as_data(value)
        if data is None:
            return value
        while name in self.told and self.told[name][0] != data:
            name += "′"
        if name not in self.told:
            self.items.append({"type": "step", "name": name, **data, **fields})
            compound = any(sign in name.partition("(")[0] for sign in "+−·") or name.startswith("(")
            self.told[name] = data, named(self.graph, f"({name})" if compound else name, value, self._step)
        return self.told[name][1] if data["kind"] != "list" else value

    def _observe(self, name: str, function: Callable[..., Any], args: tuple[Any, ...], kwargs: Case) -> Any:
        token = observer.set(None)  # inner steps are not told
        try:
            result = function(*plain(self.graph, args), **{k: plain(self.graph, v) for k, v in kwargs.items()})
        finally:
            observer.reset(token)
        if is_truth(result):  # a relation, such as `same`: the reason lies inside it
            return function(*args, **kwargs)
        labels = [self._label(arg) for arg in args]
        for key, value in kwargs.items():
            if key not in self.told or self.told[key][1] is not value:
                labels.append(f"{key}={self._label(value)}")
            elif name != "f":  # a method's parameters are told once, among the inputs
                labels.append(key)
        return self._step(f"{name}({', '.join(labels)})", result)

    def _label(self, argument: Any) -> str:
        """How an argument is written. An object without a name gets one, and joins the story."""
        value, origin = plain(self.graph, argument), self._origin(argument)
        if type(value) in LETTERS and origin not in self.told:
            return self._origin(self._step(origin or LETTERS[type(value)], value)) or "…"
        return origin or (as_data(value) or {"text": "…"})["text"]

    def _origin(self, value: Any) -> str | None:
        """A value's name, or a formula for it such as c·d, if there is one."""
        if type(value) is Term:
            return self.graph.formula(value)
        if not isinstance(value, tuple(LETTERS)):
            return None
        for name, (_, told) in self.told.items():
            if told is value:
                return name
        return self._entrywise(value) if isinstance(value, Dissimilarity) else None

    def _entrywise(self, d: Dissimilarity) -> str | None:
        """The formula that gives each entry from the same entry of other matrices, if one does."""
        whole = [told for _, told in self.told.values() if isinstance(told, Dissimilarity) and told.points == d.points]
        entries = {term.index for matrix in whole for term in reachable(matrix.entries)}
        used = [term for term in reachable(d.entries) if term.op == "input" and "[" in term.args[0]]
        if not all(term.index in entries for term in used):  # a subspace is not the space
            return None
        forms = set()
        for x, y in d.pairs:
            form = self.graph.formula(d[x, y]) or ""
            forms.add(form.replace(f"[{x},{y}]", "") if 0 < form.count("[") == form.count(f"[{x},{y}]") else None)
        return forms.pop() if len(forms) == 1 else None
