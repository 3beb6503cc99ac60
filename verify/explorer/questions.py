"""What a URL asks about a claim, and how that is worked out."""

import re
from dataclasses import dataclass
from functools import reduce
from typing import Any

from starlette.datastructures import QueryParams

from verify.auditing.atlas_goal import cell_goal
from verify.claims.claim import Claim
from verify.claims.scope import MOST_POINTS, Scope, UsageError, read_values
from verify.runner.goal import Goal, goal_for


@dataclass(frozen=True)
class Question:
    claim: Claim
    without: tuple[str, ...] = ()
    scope: Scope = Scope()
    witnesses: int = 0  # how many to list; with 0, only the verdict is wanted

    @property
    def asked(self) -> Claim:
        return reduce(Claim.without, self.without, self.claim)

    @property
    def query(self) -> dict[str, Any]:
        values = ",".join(map(str, self.scope.values or ()))
        return {"without": self.without, "n": self.scope.points, "values": values}

    def goal_of(self, claim: Claim, scope: Scope) -> Goal:
        return (cell_goal if is_cell(self.claim) else goal_for)(claim, scope)


def is_cell(claim: Claim) -> bool:
    return claim.module == "atlas" and "--" in claim.id and claim.written.method is not None


def hypotheses_of(claim: Claim) -> list[str]:
    return list(dict.fromkeys(name for s in claim.statements for name in (*s.premises, *s.hypotheses)))


def read_count(text: str, name: str, most: int) -> int | None:
    if not text.strip():
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text.strip()) or not 1 <= int(text) <= most:
        raise UsageError(f"{name} must be a whole number from 1 to {most:,}, not {text[:40]!r}")
    return int(text)


def read_question(claim: Claim, query: QueryParams) -> tuple[Question, dict[str, str]]:
    """The question, and what is wrong with each field that cannot be read."""
    readers = {
        "without": lambda: tuple(sorted(reduce(Claim.without, set(query.getlist("without")), claim).dropped)),
        "n": lambda: read_count(query.get("n", ""), "n", MOST_POINTS),
        "values": lambda: read_values(query["values"]) if query.get("values", "").strip() else None,
    }
    read: dict[str, Any] = {}
    errors = {}
    for name, reader in readers.items():
        try:
            read[name] = reader()
        except UsageError as error:
            errors[name] = str(error)
    return Question(claim, read.get("without", ()), Scope(points=read.get("n"), values=read.get("values"))), errors
