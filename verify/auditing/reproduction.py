"""A witness written out, with a script that needs only NumPy and the function. Its last assertion fails."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from verify.auditing.formula import Asked, CaseFormula
from verify.auditing.judging import Judge, points_of
from verify.auditing.plain_python import TooLong, expression, source_of
from verify.auditing.results import Witness
from verify.auditing.subject.calling import Subject, floats, to_float
from verify.auditing.subject.estimators import fitting, is_estimator
from verify.claims.moves import ROWS
from verify.claims.statement import Case
from verify.logic import all_of
from verify.methods.gromov_hausdorff import MOST_POINTS, gh
from verify.objects import Dissimilarity, Partition
from verify.spaces.between import Maps
from verify.spaces.finite import ClusterCounts, Relabellings
from verify.spaces.valued import Reals

SQUARE = """\
def square(entries):  # the symmetric matrix with these entries above its diagonal
    matrix = np.zeros((int((2 * len(entries)) ** 0.5) + 1,) * 2)
    matrix[np.triu_indices(len(matrix), 1)] = entries
    return matrix + matrix.T"""
READERS = {
    "labels": """\
def read(labels):  # each point gets the first point of its cluster; -1 is noise
    labels = [object() if label == -1 else label for label in labels]
    return [labels.index(label) for label in labels]""",
    "blocks": """\
def read(blocks):  # as labels
    labels = {int(x): label for label, block in enumerate(blocks) for x in block}
    return [labels[x] for x in sorted(labels)]""",
    "score": "read = float",
    "square": "read = np.array",
    "vector": "read = square",
    "linkage": """\
def read(linkage):  # as the height at which each two points merge
    u, clusters = np.zeros((len(linkage) + 1,) * 2), [[x] for x in range(len(linkage) + 1)]
    for a, b, height, _ in linkage:
        u[np.ix_(clusters[int(a)], clusters[int(b)])] = height
        clusters.append(clusters[int(a)] + clusters[int(b)])
    return u + u.T""",
}


def witness_of(judge: Judge, case: Case, kind: str) -> Witness:
    """Of the case that was judged last."""
    subject, formula, script = judge.subject, judge.formula(case).stated(), None
    if formula.conclusion is not None and formula.largest_gh <= MOST_POINTS:
        with suppress(TooLong):
            script = "\n".join(_script(formula))
    if not script:
        script = "\n".join(_script(formula := judge.formula(case).recalled(judge.asked)))
    places = [*judge.statement.variables, *judge.statement.derived, *formula.named]
    calls = sorted(formula.asked.values(), key=lambda call: places.index(call.input))
    passed = [subject.as_passed(floats(call.d), len(call.d.points)).tolist() for call in calls]
    answers = [subject(call.d, call.extra) for call in calls]
    results = answers if judge.gives_numbers else list(map(Partition.from_labels, answers))
    labels = calls and (calls[0].extra if judge.gives_numbers else answers[0])
    spaces = judge.statement.variables
    others = {name: case[name] for name in spaces if name not in judge.inputs}

    def field(name: str, of: type, convert: Callable[[Any], Any]) -> Any:
        return convert(others.pop(name)) if isinstance(spaces.get(name), of) else None

    return Witness(
        kind,
        points_of(case),
        passed[0] if passed else [],
        passed[1] if passed[1:] else None,
        field("k", ClusterCounts, int),
        field("factor", Reals, to_float),
        field("permutation", Relabellings, list),
        field("phi", Maps, list),
        [list(block) for block in Partition.from_labels(labels).blocks] if labels else None,
        list(map(str, results)),
        list(case[ROWS]) if ROWS in case else None,
        script,
        [call.input for call in calls],
        {
            name: str(value)
            for name, value in others.items()
            if not (isinstance(value, Partition) and value.labels == labels)
        },
    )


def _script(formula: CaseFormula) -> Iterator[str]:
    subject, form = formula.subject, None
    body = []
    for name, value in formula.named.items():
        if call := formula.asked.get(name):
            if form != (form := subject.forms[floats(call.d), call.extra]):
                body.append(READERS["labels" if form == "column" else form])
            body.append(f"{name} = {_call(subject, call, form)}")
        elif isinstance(value, Dissimilarity):
            entries = (x if formula.involves_results(x) else formula.value(x) for x in value.entries)
            body.append(f"{name} = square([{', '.join(map(expression, entries))}])")
        else:
            body.append(f"{name} = {expression(formula.value(value))}")
    body.append(f"print({', '.join(formula.asked)})")
    check = [f"assert {expression(formula.conclusion)}, {formula.statement.name!r}"]
    if formula.conditions:
        check = [f"if {expression(all_of(formula.conditions))}:", f"    {check[0]}"]
    if formula.slack is not None:
        body.append(f"slack = {expression(formula.value(formula.slack))}  # for rounding")
    if formula.largest_gh:
        yield "from itertools import combinations, product"
        body.append(source_of(gh))
    elif "combinations(" in "".join(body + check):
        yield "from itertools import combinations"
    yield from ["import numpy as np", subject.target.source]
    if is_estimator(subject.target.value):
        yield from ["from copy import deepcopy", fitting(subject.target.value, subject.kind)]
    yield from [SQUARE, *body, *check]


def _call(subject: Subject, call: Asked, form: str) -> str:
    arguments = [
        f"{call.input}[np.triu_indices({len(call.d.points)}, 1)]" if subject.condensed else f"{call.input}.copy()"
    ]
    if call.extra is not None:
        arguments.append(f"np.array({list(call.extra)})" if subject.kind == "quality" else str(call.extra))
    text = f"{'fit' if is_estimator(subject.target.value) else 'f'}({', '.join(arguments)})"
    text = f"read(np.ravel({text}))" if form == "column" else f"read({text})"
    return f"-{text}  # so that lower is better" if subject.higher_is_better else text
