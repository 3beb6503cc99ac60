"""What a proof rests on: its lemmas, and the rules that go beyond logic and arithmetic."""

from verify.kernel.proof import Theorem

RULES = {  # by the kind of a fact
    "best": "finitely many things have a first, a last, a least and a greatest",
    "induction": "induction on the points, and each loop doing what its code says",
    "sum": "finite sums are added term by term, in any order",
    "family": "the partitions, maps and correspondences of finite sets can all be listed",
}


def lemmas_of(theorem: Theorem) -> dict[str, list[Theorem]]:
    """By the id of each claim that it uses itself."""
    found: dict[str, list[Theorem]] = {}
    for fact in (fact for fact in theorem.facts if "theorem" in fact.about):
        found.setdefault(fact.name, []).append(fact.about["theorem"])
    return found


def relies_on(theorem: Theorem) -> list[str]:
    """Through its lemmas too."""
    theorems, kinds = [theorem], set()
    for each in theorems:
        kinds |= {fact.kind for fact in each.facts}.union(*(obligation.background for obligation in each.obligations))
        theorems += [lemma for lemmas in lemmas_of(each).values() for lemma in lemmas if lemma not in theorems]
    return sorted(RULES[kind] for kind in kinds & RULES.keys())
