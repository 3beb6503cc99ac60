"""What a proof has established so far, and the obligations that the solver has confirmed on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from verify.kernel import smt
from verify.kernel.abstract import NotProved, PointSet
from verify.logic import Truth, all_of, negate
from verify.logic.graph import Graph, identity, is_partial, reachable
from verify.logic.terms import NUMBER, TRUTH, Sign, Term


@dataclass(frozen=True)
class Obligation:
    name: str
    answer: smt.Answer
    smtlib: str
    assertions: list[Any] = field(compare=False, repr=False)


def _symbols(assertion: Truth) -> set[str]:
    """The unknown functions and the sets of points that it mentions."""
    terms = reachable([assertion])
    return {term.args[0] for term in terms if term.op == "apply"} | {term.sort for term in terms} | {NUMBER, TRUTH}


class Ledger:
    def __init__(self, work: int) -> None:
        self.graph, self.work = Graph(), work
        self.point_sets: dict[str, PointSet] = {}
        self.sizes: dict[str, int] = {}  # of the sets that a proof brings in
        self.facts: list[Truth] = []  # true under the claim's hypotheses
        self.identities: list[Truth] = []  # true of all numbers
        self.supposed: list[Truth] = []  # the negated conclusion, and what follows from it
        self.obligations: list[Obligation] = []

    def new_points(self, name: str) -> PointSet:
        if name in self.point_sets or not (name.isascii() and name.isidentifier() and name[0].isupper()):
            raise NotProved(f"{name!r} cannot name a new set of points")
        return self.point_sets.setdefault(name, PointSet(self.graph, name))

    def closed(self, value: Any) -> Any:
        """The value, if it is defined and the same throughout the proof: an unknown result could not vary with it."""
        if type(value) is not Term:
            return value
        if value.graph is not self.graph:
            raise NotProved("it uses a value kept from an earlier call")
        if value.partial:
            raise NotProved("a divisor is not known to be positive")
        variables = {index for points in self.point_sets.values() for index in points.variables}
        if smt.free_variables(reachable([value]), variables)[value.index]:
            raise NotProved("a proof rule, f, u* or GH is used under a quantifier")
        return value

    def condition(self, value: Any) -> Truth:
        return self.closed(self.graph.truth(value))

    def know(self, fact: Truth) -> None:
        self.facts.append(self.condition(fact))

    def _confirmed(self, name: str, assertions: list[Truth], text: str, answer: smt.Answer, work: int) -> bool:
        query = smt.Query(text, work)
        if confirmed := query.answer() == answer:
            self.obligations.append(Obligation(name, answer, text, assertions))
        elif query.out_of_time:  # going on to another script would let the clock choose the certificate
            raise NotProved(f"the solver ran out of time on whether {name}")
        return confirmed

    def refute(self, name: str, assertions: list[Truth], arithmetic: bool = False) -> None:
        """Confirm that the assertions contradict each other; the last one is the negated goal.

        A solver does better with less. So it first gets only what mentions nothing beyond the goal, and unless this is
        `arithmetic` it first gets products as unknown functions. Both only lose facts.
        """
        near = [assertion for assertion in assertions if _symbols(assertion) <= _symbols(assertions[-1])]
        ways = [(near, True, self.work // 10), (assertions, True, self.work)] * (not arithmetic)
        tries = [*ways, (assertions, False, self.work)]
        scripts = {smt.script(chosen, opaque): (chosen, work) for chosen, opaque, work in tries}
        if not any(self._confirmed(name, chosen, text, "unsat", work) for text, (chosen, work) in scripts.items()):
            raise NotProved(f"the solver does not confirm that {name}")

    def show(self, name: str, condition: Truth, using: Sequence[Truth] | None = None) -> None:
        """Derive a condition from all that is known and supposed, or from a part of what has been derived."""
        condition = self.condition(condition)
        self.check_constructions()
        known = [*self.facts, *self.identities, *self.supposed]
        if using is not None:
            chosen = set(map(identity, using))
            known = [fact for fact in known if identity(fact) in chosen]
        if condition is not True:
            self.refute(name, [*known, negate(condition)])
            self.supposed.append(condition)

    def check_constructions(self) -> None:
        """Each rule used so far is symmetric, and nothing would have raised. The negated conclusion may not help."""
        if self.graph.refusal:
            raise NotProved(f"it uses {self.graph.refusal}")
        needed = all_of(self.graph.needed)
        if is_partial(needed):
            raise NotProved("a divisor is not known to be positive")
        if needed is not True:
            self.refute("the constructions are well defined", [*self.facts, *self.identities, negate(needed)])
        self.graph.needed.clear()  # only now, since a proof could catch the rejection

    def check_consistent(self) -> None:
        """Without the negated conclusion the facts must have a model, or they would prove anything."""
        # Narrowing the search cannot make a model appear, and makes one easy to find.
        units = [t == 1 for t in reachable(self.facts) if t.op == "input" and t.sign == Sign.POSITIVE]
        for size, fixed in product((2, 3, 4), (units, [])):
            assertions, sizes = [*self.facts, *fixed], dict.fromkeys(self.point_sets, size) | self.sizes
            text = smt.script(assertions, sizes=sizes)
            if self._confirmed("the hypotheses can be met", assertions, text, "sat", self.work):
                return
        raise NotProved("the hypotheses may contradict each other: no model of them was found on 2 to 4 points")
