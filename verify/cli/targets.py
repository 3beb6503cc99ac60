"""The claims that a command line names, cells of the atlas included."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from verify.claims.claim import Claim
from verify.claims.scope import Scope, UsageError
from verify.claims.verdict import Verdict
from verify.running.catalogue import find, names_file, select
from verify.running.loading import checked_claims, defines, load_file, load_module

if TYPE_CHECKING:
    from verify.deciding.goal import Goal


@dataclass(frozen=True)
class Chosen:
    claims: list[Claim]
    cells: set[str] = field(default_factory=set)  # the ids of those that are cells

    def goal_of(self, claim: Claim, scope: Scope) -> "Goal":
        from verify.auditing.atlas.cell_goal import cell_goal
        from verify.deciding.goal import goal_for

        return (cell_goal if claim.id in self.cells else goal_for)(claim, scope)

    def judged(self, verdict: Verdict) -> Verdict:
        """A cell is a question, so a counterexample is as good an answer as a pass."""
        refuted_cell = verdict.id in self.cells and verdict.status == "counterexample"
        return replace(verdict, expected="fails") if refuted_cell else verdict


def choose(targets: Sequence[str]) -> Chosen:
    """As `select`. If a cell is named, the files may also hold its method or its axiom."""
    from verify.auditing.atlas import HOW_TO_JOIN, Atlas, is_cell_id

    if not any(is_cell_id(target.replace("_", "-")) for target in targets if not names_file(target)):
        return Chosen(select(targets))
    atlas, files = Atlas(), {}
    for path in map(Path, filter(names_file, targets)):
        if (place := path.resolve()) not in files:
            files[place] = checked_claims(path, module := load_module(path))
            if not atlas.add(path, module) and not files[place]:
                raise UsageError(f"{path} has no claims or methods: put @conjecture on a function, or {HOW_TO_JOIN}")
    cells = [cell.claim for cell in atlas.cells()]
    claims = select(targets, lambda path: files[path.resolve()], cells)
    return Chosen(claims, {claim.id for claim in claims if any(claim is cell for cell in cells)})


def choose_one(name: str, file: Path | None) -> Chosen:
    """The claim or the cell with this id, in the file if there is one."""
    from verify.auditing.atlas import cell_claims, is_cell_id

    wanted = name.replace("_", "-")
    if is_cell_id(wanted) and not (file and defines(file, wanted)):
        return Chosen([find(name, cell_claims(file))], {wanted})
    return Chosen([find(name, load_file(file) if file else None)])
