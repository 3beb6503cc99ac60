"""A witness written out, with a script that needs only NumPy and the function. Its last assertion fails."""

from typing import Any

from verify.auditing.judging import LAST_BITS, Judge, points_of
from verify.auditing.results import Witness
from verify.auditing.subject.calling import Subject, floats, to_float
from verify.auditing.subject.estimators import fitting, is_estimator
from verify.claims.statement import Case
from verify.objects import Partition

READERS = {
    "labels": """\
def read(labels):  # as blocks; -1 is noise
    labels = [object() if label == -1 else label for label in labels]
    return {frozenset(x for x, other in enumerate(labels) if other == label) for label in labels}""",
    "blocks": """\
def read(blocks):
    return {frozenset(map(int, block)) for block in blocks if len(block)}""",
    "score": "read = float",
    "square": "read = np.array",
    "vector": """\
def read(heights):  # as a square matrix
    u = np.zeros((int((2 * len(heights)) ** 0.5) + 1,) * 2)
    u[np.triu_indices(len(u), 1)] = heights
    return u + u.T""",
    "linkage": """\
def read(linkage):  # as the height at which each two points merge
    u, clusters = np.zeros((len(linkage) + 1,) * 2), [[x] for x in range(len(linkage) + 1)]
    for a, b, height, _ in linkage:
        u[np.ix_(clusters[int(a)], clusters[int(b)])] = height
        clusters.append(clusters[int(a)] + clusters[int(b)])
    return u + u.T""",
}
GH = """\
def gh(a, b, pairs=(), worst=0, best=np.inf):  # the Gromov-Hausdorff distance: each point in turn takes a partner
    i, m, n = len(pairs), len(a), len(b)
    if worst >= best or i == m + n:
        return min(worst, best)
    for x, y in [(i, y) for y in range(n)] if i < m else [(x, i - m) for x in range(m)]:
        best = gh(a, b, (*pairs, (x, y)), max([worst, *(abs(a[x, v] - b[y, w]) / 2 for v, w in pairs)]), best)
    return best"""
ASSERTIONS = {
    "returns-k-clusters": "len(on_d) == k",
    "permutation-invariance": "on_d == {frozenset(permutation[x] for x in block) for block in on_e}",
    "condition-1": f"np.isclose(on_d[0, 1], d.max(), rtol={LAST_BITS}, atol=0)",
    "condition-2": "(on_e[np.ix_(phi, phi)] <= on_d).all()",
    "condition-3": "on_d[np.triu_indices(len(on_d), 1)].min() >= d[d > 0].min()",
    "stability": "gh(on_d, on_e) <= gh(d, e)",
}


def witness_of(judge: Judge, case: Case, kind: str) -> Witness:
    subject, values = judge.subject, judge.statement.environment(case)
    extras = {"d": case["p"].labels if "p" in case else case.get("k")}
    if "e" in values:
        extras["e"] = values["q"].labels if "q" in values else extras["d"]
    answers = [subject(values[name], extra) for name, extra in extras.items()]
    results: list[Any] = [Partition.from_labels(a) for a in answers] if subject.kind in ("flat", "k") else answers
    partition = results[0] if subject.kind in ("flat", "k") else case.get("p")
    passed = {name: subject.as_passed(floats(values[name]), len(values[name].points)).tolist() for name in extras}
    return Witness(
        kind,
        points_of(case),
        passed["d"],
        passed.get("e"),
        case.get("k"),
        to_float(case["factor"]) if "factor" in case else None,
        list(case["permutation"]) if "permutation" in case else None,
        list(case["phi"]) if "phi" in case else None,
        partition and [list(block) for block in partition.blocks],
        [str(result) for result in results],
        list(case["rows"]) if "rows" in case else None,
        _script(subject, judge.name, values, extras, passed),
    )


def _script(subject: Subject, axiom: str, values: Case, extras: dict[str, Any], passed: dict[str, Any]) -> str:
    lines = ["import numpy as np", subject.target.source]
    lines += [f"{name} = np.array({array})" for name, array in passed.items()]
    lines += [f"{name} = {list(values[name])}" for name in ("permutation", "phi") if name in values]
    lines += [f"k = {values['k']}"] if "k" in values else []
    if is_estimator(subject.target.value):
        lines = ["from copy import deepcopy", *lines, fitting(subject.target.value, subject.kind)]
    form = None
    for name, extra in extras.items():
        if form != (form := subject.forms[floats(values[name]), extra]):
            lines.append(READERS["labels" if form == "column" else form])
        call = _call(subject, f"{name}.copy()", extra)
        lines.append(f"on_{name} = read({f'np.ravel({call})' if form == 'column' else call})")
    lines.append(f"print({', '.join(f'on_{name}' for name in extras)})")
    if axiom == "stability":
        lines.append(GH)
        if subject.condensed:
            lines += [READERS["vector"], "d, e = read(d), read(e)"]
    return "\n".join([*lines, f"assert {_assertion(subject, axiom)}, {axiom!r}"])


def _call(subject: Subject, d: str, extra: Any) -> str:
    name = "fit" if is_estimator(subject.target.value) else "f"
    if subject.kind == "quality":
        return f"{name}({d}, np.array({list(extra)}))"
    return f"{name}({d}, k)" if subject.kind == "k" else f"{name}({d})"


def _assertion(subject: Subject, axiom: str) -> str:
    if subject.kind == "quality":
        if axiom == "consistency":
            return f"on_e {'>=' if subject.higher_is_better else '<='} on_d"
        return f"np.isclose(on_d, on_e, rtol={LAST_BITS / 10:g}, atol=0)"
    if subject.kind == "tree" and axiom == "permutation-invariance":
        return f"np.allclose(on_e, on_d[np.ix_(permutation, permutation)], rtol={LAST_BITS / 10:g}, atol=0)"
    return ASSERTIONS.get(axiom, "on_d == on_e")
