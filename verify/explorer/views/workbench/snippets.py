"""Python that repeats what the workbench shows. Whatever the user typed goes in through `repr`."""

from verify.auditing.atlas import is_cell_id
from verify.claims.claim import Claim
from verify.explorer.views.workbench.checks import Question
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


def claim_snippet(claim: Claim, question: Question, search: bool) -> str:
    imports = ["verify.engines.story import tell", "verify.report.story import story_lines"]
    imports += ["verify.runner.catalogue import find"]
    among, note = "", ""
    if claim.module == "atlas" and is_cell_id(claim.id):
        imports += ["verify.auditing.atlas import cell_claims" + ", load_rows" * bool(claim.file)]
        among = f", cell_claims({f'load_rows(Path({claim.file!r}))' if claim.file else ''})"
    elif claim.file:
        imports += ["verify.runner.loading import load_file"]
        among = f", load_file(Path({claim.file!r}))"
    if claim.file:
        imports, note = [*imports, "pathlib import Path"], "  # run this beside that file"
    steps = [f"claim = find({claim.id!r}{among}){note}"]
    steps += [f"claim = claim.without({name!r})" for name in claim.dropped]
    steps += [f"statement = claim.statements[{question.part}]"]
    if question.method:
        steps += [
            f"f = next(method for method in statement.functions.examples if method.name == {question.method!r})",
            "statement = statement.of(f)  # the premises are left out: verify replay checks them in the certificate",
        ]
    steps += [f"sizes = {question.counts!r}", f"case = statement.decode({question.witness!r}, sizes)", ""]
    if search:
        imports += ["verify.claims.scope import Scope"]
        imports += ["verify.engines.existence import judge", "verify.runner.goal import goal_for"]
        steps += ["grid = goal_for(claim, Scope()).grid"]
        steps += ["outcome, _ = judge(statement, sizes, case, grid.values, grid.effort)"]
    else:
        imports += ["verify.kernel.replay import evaluate"]
        steps += ["outcome = evaluate(statement, case)"]
    steps += ["print(outcome.result)", 'if outcome.result == "fails":']
    steps += ['    print(*story_lines(tell(statement, case)), sep="\\n")']
    return "\n".join([*(f"from {line}" for line in sorted(imports)), "", *steps, ""])
