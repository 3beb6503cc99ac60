"""Hypotheses that contradict each other make any claim true. Such a claim is a slip, and is not called proved."""

from itertools import product

from verify.kernel import smt
from verify.kernel.abstract import NotProved
from verify.kernel.ledger import AXIOM, DENIAL, HYPOTHESIS, MEMBER, Ledger, Obligation, ask
from verify.kernel.proof import Theorem
from verify.logic.graph import reachable
from verify.logic.terms import Sign


def not_vacuous(theorem: Theorem, ledger: Ledger) -> list[Obligation]:
    sizes = (1,) if theorem.statement.most_points == 1 else (2, 3, 4)
    if theorem.statement.impossibility:  # there, that the premises contradict each other is the theorem
        return [_can_be_met(ledger, sizes, MEMBER, HYPOTHESIS)] if theorem.statement.hypotheses else []
    if all(fact.kind != DENIAL for fact in theorem.facts):
        raise NotProved("the hypotheses may contradict each other: the conclusion plays no part in the proof")
    return [_can_be_met(ledger, sizes, MEMBER, HYPOTHESIS, AXIOM)]


def _can_be_met(ledger: Ledger, sizes: tuple[int, ...], *kinds: str) -> Obligation:
    """The facts of these kinds have a model, those that the proof has forgotten included."""
    translation, name = ledger.translation, "the hypotheses can be met"
    facts = [translation.first_order(fact.formula) for fact in ledger.history if fact.kind in kinds and not fact.within]
    facts += [fact for key, fact in translation.background(facts, False).items() if key[0] == "order"]
    # Narrowing the search cannot make a model appear, and makes one easy to find.
    units = [term == 1 for term in reachable(facts) if term.op == "input" and term.sign == Sign.POSITIVE]
    for size, fixed in product(sizes, (units, [])):
        assertions = [*facts, *fixed]
        text = smt.script(assertions, sizes=dict.fromkeys(ledger.graph.point_sets, size) | ledger.sizes, readable=True)
        if ask(name, text, ledger.work)[0] == "sat":
            return Obligation(name, "sat", text, assertions)
    raise NotProved("the hypotheses may contradict each other: no model of them was found on 2 to 4 points")
