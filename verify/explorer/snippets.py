"""Python that asks a page's question again, outside the explorer. Whatever the user typed goes in through `repr`."""

from collections.abc import Iterable
from pathlib import Path

from verify.auditing.atlas import is_cell
from verify.claims.claim import Claim
from verify.explorer.work.questions import Question


def script(claim: Claim, without: Iterable[str], file: Path | None, imports: Iterable[str], steps: list[str]) -> str:
    """A script that finds the claim, calls it `claim`, and takes these steps. An import is written without `from`."""
    needed, among, cell = {*imports, "verify.running.catalogue import find"}, "", is_cell(claim)
    if claim.file:
        needed.add("pathlib import Path")
        among = f"Path({str(file)!r})"
    if claim.file and not cell:
        needed.add("verify.running.loading import load_file")
        among = f"load_file({among})"
    if cell:
        needed.add("verify.auditing.atlas import cell_claims")
        among = f"cell_claims({among})"
    dropped = "".join(f".without({name!r})" for name in without)
    finding = f"claim = find({claim.id!r}{f', {among}' * bool(among)}){dropped}"
    return "\n".join([*(f"from {line}" for line in sorted(needed)), "", finding, *steps, ""])


def question_snippet(question: Question, number: int, file: Path | None) -> str:
    """A script that prints the verdict, or the witness with this number."""
    cell, values = is_cell(question.claim), question.query["values"]
    imports = [
        f"verify.claims.scope import Scope{', read_values' * bool(values)}",
        "verify.report.text import describe",
    ]
    imports += ["verify.auditing.atlas.cell_goal import cell_goal"] * cell
    goal = ", goal_of=cell_goal" * cell
    if number == 1:
        imports.append("verify.running.run import run")
        answer = f"run([claim], scope{goal})[0]"
    else:
        imports.append("verify.deciding.witnesses import list_witnesses")
        answer = f"list_witnesses(claim, scope, {question.witnesses}{goal}).witnesses[{number - 1}]"
    grid = f", values=read_values({values!r})" * bool(values)
    steps = [f"scope = Scope(points={question.scope.points}{grid})", f"print(describe({answer}))"]
    return script(question.claim, question.without, file, imports, steps)
