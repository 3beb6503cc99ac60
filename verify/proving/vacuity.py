"""Hypotheses that contradict each other make any claim true. Such a claim is a slip, and is not called proved."""

from contextlib import suppress

from verify.kernel import smt
from verify.kernel.abstract import NotProved
from verify.kernel.ledger import AXIOM, DENIAL, HYPOTHESIS, MEMBER, Ledger, Obligation, ask
from verify.kernel.proof import Theorem
from verify.logic.graph import inputs_in
from verify.logic.terms import Sign
from verify.proving.small_case import GIVING_UP, STEPS, Unknowns, f_is_a_function, sets_in


def not_vacuous(theorem: Theorem, ledger: Ledger) -> list[Obligation]:
    sizes = (1,) if theorem.statement.most_points == 1 else (2, 3, 4)
    if theorem.statement.impossibility:  # there, that the premises contradict each other is the theorem
        return [_can_be_met(ledger, sizes, MEMBER, HYPOTHESIS)] if theorem.statement.hypotheses else []
    if all(fact.kind != DENIAL for fact in theorem.facts):
        raise NotProved("the hypotheses may contradict each other: the conclusion plays no part in the proof")
    return [_can_be_met(ledger, sizes, MEMBER, HYPOTHESIS, AXIOM)]


def _can_be_met(ledger: Ledger, sizes: tuple[int, ...], *kinds: str) -> Obligation:
    """The facts of these kinds have a model on listed points, those that the proof has forgotten included."""
    facts = [fact for fact in ledger.history if fact.kind in kinds and not fact.within]
    conditions, name = [*(fact.formula for fact in facts), *f_is_a_function(facts)], "the hypotheses can be met"
    for size in sizes:
        case = Unknowns(ledger.graph, dict.fromkeys(sets_in(ledger), size) | ledger.sizes, STEPS)
        with suppress(*GIVING_UP):
            goal = case.listed(conditions)
            # Narrowing the search cannot make a model appear, and makes one easy to find.
            units = [case.listing.value(term) == 1 for term in inputs_in(conditions) if term.sign == Sign.POSITIVE]
            for assertions in ([goal, *units], [goal]) if goal is not False else ():
                if ask(name, text := smt.script(assertions, readable=True), ledger.work)[0] == "sat":
                    return Obligation(name, "sat", text, assertions)
    raise NotProved("the hypotheses may contradict each other: no model of them was found on 2 to 4 points")
