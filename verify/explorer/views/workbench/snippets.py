"""Python that repeats what the workbench shows. Whatever the user typed goes in through `repr`."""

from pathlib import Path

from verify.claims.claim import Claim
from verify.explorer.snippets import script
from verify.explorer.views.workbench.checks import Edit
from verify.objects import Dissimilarity


def matrix_snippet(d: Dissimilarity, labels: list[str], linkage: str, k: int) -> str:
    return f"""\
from verify import Dissimilarity, is_metric, is_ultrametric, {linkage}

labels = {labels!r}
d = Dissimilarity({[str(entry) for entry in d.entries]!r})

print("metric:", is_metric(d))
print("ultrametric:", is_ultrametric(d))
print("dendrogram:", {linkage}(d))
print("clusters:", [[labels[x] for x in block] for block in {linkage}.cut(d, {k}).blocks])
"""


def claim_snippet(claim: Claim, edit: Edit, search: bool, file: Path | None) -> str:
    imports = ["verify.stories.narrator import tell", "verify.report.story import story_lines"]
    steps = [f"statement = claim.statements[{edit.part}]"]
    if edit.method:
        steps += [
            f"f = next(method for method in statement.functions.examples if method.name == {edit.method!r})",
            "statement = statement.of(f)  # the premises are left out: verify replay checks them in the certificate",
        ]
    steps += [f"sizes = {edit.counts!r}", f"case = statement.decode({edit.witness!r}, sizes)", ""]
    if search:
        imports += ["verify.claims.scope import Scope"]
        imports += ["verify.engines.exact.existence import judge", "verify.deciding.goal import goal_for"]
        steps += ["grid = goal_for(claim, Scope()).grid"]
        steps += ["outcome, _ = judge(statement, sizes, case, grid.values, grid.effort)"]
    else:
        imports += ["verify.engines.exact.evaluation import evaluate"]
        steps += ["outcome = evaluate(statement, case)"]
    steps += ["print(outcome.result)", 'if outcome.result == "fails":']
    steps += ['    print(*story_lines(tell(statement, case)), sep="\\n")']
    return script(claim, edit.without, file, imports, steps)
