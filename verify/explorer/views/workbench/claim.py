"""The workbench with a claim: one case of one of its statements."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import Any

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.explorer.views.workbench.checks import Answer, Question, assess, check_premises, method_named, part_names
from verify.explorer.views.workbench.figures import Figure, Pair, graph_figure, properties, value_figures
from verify.explorer.views.workbench.sheet import REFUSALS, Sheet, witness_fields
from verify.explorer.views.workbench.snippets import claim_snippet
from verify.explorer.views.workbench.workers import EDITS, SEARCHES, NoAnswer
from verify.objects import Dissimilarity
from verify.report.certificate import certificate_of


@dataclass
class Column:
    """A matrix that is typed or derived, beside the first one."""

    name: str
    value: Dissimilarity | None  # None while a cell is bad
    changed: dict[Pair, str] = field(default_factory=dict)  # "larger" or "smaller"
    properties: list[tuple[str, bool, str]] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)


@lru_cache(maxsize=256)
def prepared(claim: Claim, without: tuple[str, ...]) -> Claim:
    """Remembered, so that a claim is packed for the workers only once."""
    if not claim.written.variables and "statements" not in vars(claim):
        try:  # finding its parts runs its body, so see first that this ends
            EDITS.call(part_names, claim)
        except NoAnswer as error:
            raise UsageError(f"{claim.id} cannot be opened in the workbench. {error}") from None
    return reduce(Claim.without, without, claim)


@lru_cache(maxsize=256)
def known_premises(claim: Claim, part: int, method: str | None, points: int | None) -> dict[str, Any]:
    """Empty until a search fills it. Premises are about f, so they outlast an edit."""
    return {}


class ClaimView:
    template = "workbench/claim"
    seconds, search_seconds = EDITS.seconds, SEARCHES.seconds

    def __init__(self, claim: Claim, without: list[str], query: Mapping[str, str]) -> None:
        self.claim = claim = prepared(claim, tuple(without))
        names = part_names(claim)
        if (part := query.get("part") or names[0]) not in names:
            raise UsageError(f"{claim.id} has no part {part[:60]!r}: it has {', '.join(names)}")
        self.part, self.search = names.index(part), "search" in query
        self.stated = self.statement = stated = claim.statements[self.part]
        witness = _witness(query["witness"]) if "witness" in query else None
        self.method = None
        if stated.functions:
            method = method_named(stated, (query if witness is None else witness).get("f"))
            self.method, self.statement = method.name, stated.of(method)
        # A claim about every function is about some number of points, even if it has no variables.
        sets = self.statement.point_sets or (["X"] if stated.functions else [])
        points = max(stated.least_points, min(4 if len(sets) == 1 else 3, stated.most_points or 4))
        if witness is not None:
            query = witness_fields(self.statement, witness, query.get("sizes") or "{}") | {
                f"n.{name}": query.get("points") or str(stated.least_points)
                for name in sets
                if not self.statement.point_sets
            }
            self.search = bool(stated.sought or stated.functions)
        self.sheet = Sheet(self.statement.variables, query, sets, points)
        self.settings: dict[str, Any] = {"claim": claim.id, "without": without, "part": part, "f": self.method}
        self.answer: Answer | None = None
        self.columns: list[Column] = []
        self.figures: list[Figure] = []  # all of them, with the columns'
        self.others: list[Figure] = []
        self.obstacle, self.snippet, self.may_search = "", "", False
        self.certificate: dict[str, Any] | None = None

    @property
    def fits(self) -> bool:
        points = max(self.sheet.counts.values(), default=None)
        return points is None or self.stated.least_points <= points <= (self.stated.most_points or points)

    def work(self) -> None:
        least, most = self.stated.least_points, self.stated.most_points
        if self.claim.experiment:
            self.obstacle = "An experiment draws its own samples, so it has no case to edit."
        elif not self.fits:
            sizes = f"at least {least}" if most is None else str(most) if least == most else f"{least} to {most}"
            self.obstacle = f"This statement is about {sizes} points. Add or remove some."
        elif self.sheet.errors:
            self.obstacle = "Correct the marked fields, and the case is checked again."
        else:
            self._ask(Question(self.part, self.method, self.sheet.counts, self.statement.encode(self.sheet.values)))
        self._draw()

    def _ask(self, question: Question) -> None:
        premises = known_premises(self.claim, self.part, self.method, question.points)
        if self.search and self.stated.premises and not premises:
            try:
                premises.update(SEARCHES.call(check_premises, self.claim, question))
            except NoAnswer as error:
                self.obstacle, self.search = f"The premises were not checked. {error}", False
        self.snippet = claim_snippet(self.claim, question, self.search)
        try:
            self.answer = (SEARCHES if self.search else EDITS).call(assess, self.claim, question, self.search, premises)
        except NoAnswer as error:
            self.obstacle, self.may_search = str(error), not self.search
            return
        is_open = self.answer.lines[-1].truth == "open" or (bool(self.stated.premises) and not premises)
        self.may_search = is_open and not self.search
        if self.answer.verdict and self.answer.result == "fails":
            self.certificate = certificate_of(self.answer.verdict)

    def _draw(self) -> None:
        values = self.sheet.values | (self.answer.derived if self.answer else {})
        results = self.answer.results if self.answer else {}
        matrices = [name for name, value in values.items() if isinstance(value, Dissimilarity)]
        for name in dict.fromkeys([*self.sheet.matrices, *matrices]):
            self.columns.append(column := Column(name, d := values.get(name)))
            if d is None:
                continue
            first = self.columns[0]
            if first.value is not None and first.value.points == d.points and self._on_one_set(first.name, name):
                before = first.value
                column.changed = {p: "larger" if d[p] > before[p] else "smaller" for p in d.pairs if d[p] != before[p]}
            column.properties = properties(d, [], name)
            column.figures = [graph_figure(name, d, [], results.get(name), list(column.changed))]
            column.figures += value_figures(f"f-of-{name}", f"f({name})", results.get(name), [])
        for name, value in values.items():
            self.others += [] if name in matrices else value_figures(name, name, value, [])
        self.figures = [figure for column in self.columns for figure in column.figures] + self.others

    def _on_one_set(self, *names: str) -> bool:
        return len({self.sheet.spaces[name].point_sets for name in names if name in self.sheet.spaces}) <= 1


def _witness(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except REFUSALS:
        raise UsageError("the witness is not a JSON object") from None
