"""Python that asks a page's question again, outside the explorer."""

from pathlib import Path

from verify.explorer.questions import Question, is_cell


def snippet(question: Question, number: int, file: Path | None) -> str:
    """A script that prints the verdict, or the witness with this number."""
    claim, cell, values = question.claim, is_cell(question.claim), question.query["values"]
    imports = {
        f"verify.claims.scope import Scope{', read_values' * bool(values)}",
        "verify.report.text import describe",
        "verify.runner.catalogue import find",
    }
    among = ""
    if claim.file:
        imports |= (
            {"pathlib import Path"} if cell else {"pathlib import Path", "verify.runner.loading import load_file"}
        )
        among = f"{'load_rows' if cell else 'load_file'}(Path({str(file)!r}))"
    if cell:
        imports.add(f"verify.auditing.atlas import cell_claims{', load_rows' * bool(claim.file)}")
        imports.add("verify.auditing.atlas_goal import cell_goal")
        among = f"cell_claims({among})"
    goal = ", goal_of=cell_goal" * cell
    if number == 1:
        imports.add("verify.runner.run import run")
        answer = f"run([claim], scope{goal})[0]"
    else:
        imports.add("verify.runner.witnesses import list_witnesses")
        answer = f"list_witnesses(claim, scope, {question.witnesses}{goal}).witnesses[{number - 1}]"
    dropped = "".join(f".without({name!r})" for name in question.without)
    grid = f", values=read_values({values!r})" * bool(values)
    lines = [
        *(f"from {line}" for line in sorted(imports)),
        "",
        f"claim = find({claim.id!r}{f', {among}' * bool(among)}){dropped}",
        f"scope = Scope(points={question.scope.points}{grid})",
        f"print(describe({answer}))",
    ]
    return "\n".join(lines) + "\n"
