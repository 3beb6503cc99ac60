"""What a proof has established so far, and the obligations that the solver has confirmed on the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

from verify.kernel import smt
from verify.kernel.abstract import NotProved
from verify.kernel.translation import Translation
from verify.logic import Truth, all_of, implies, negate
from verify.logic.every_size.binding import AbstractGraph
from verify.logic.graph import parts_of
from verify.logic.paths import paths_of
from verify.logic.terms import Term
from verify.solver import Answer, Query

MEMBER, HYPOTHESIS, AXIOM, DENIAL, SUPPOSITION = "member", "hypothesis", "axiom", "denial", "supposition"
ASSUMED = (HYPOTHESIS, AXIOM, DENIAL, SUPPOSITION)  # facts of any other kind follow from their `because` alone
DOMAIN, WELL_DEFINED = "domain", "the constructions are well defined"
Using: TypeAlias = Sequence[Any] | None  # earlier steps, as conditions or by name
# Proposes places in the pool, keys of the translation's facts, and whether products are to be unknown functions.
Search: TypeAlias = Callable[["Ledger", str, Truth, list["Fact"], Using], Iterable[tuple[list[int], list[Any], bool]]]


@dataclass(frozen=True)
class Obligation:
    name: str
    answer: Answer
    smtlib: str
    assertions: list[Any] = field(compare=False, repr=False)
    background: frozenset[str] = field(default=frozenset(), compare=False)  # the kinds of fact from the translation


@dataclass(eq=False)
class Fact:
    kind: str
    name: str
    formula: Any
    because: tuple["Fact", ...] = ()
    about: dict[str, Any] = field(default_factory=dict)  # what the rule was given, for those who print the proof
    obligation: Obligation | None = None
    within: tuple["Fact", ...] = ()  # the suppositions that were open
    closes: "Fact | None" = None  # the supposition that it refutes

    def __post_init__(self) -> None:
        own: set[Fact] = {self} if self.kind in ASSUMED else set()
        self.rests_on: set[Fact] = own.union(*(fact.rests_on for fact in self.because)) - {self.closes}


class Unconfirmed(NotProved):
    """A step that the solver does not confirm from these facts."""

    def __init__(self, ledger: "Ledger", name: str, goal: Truth, facts: Sequence[Fact]) -> None:
        super().__init__(f"the solver does not confirm that {name}")
        self.ledger, self.step, self.goal, self.facts = ledger, name, goal, list(facts)


@lru_cache(maxsize=4096)
def ask(name: str, text: str, work: int, switches: int = 0) -> tuple[Answer, list[int]]:
    """The answer, and after "unsat" the switches that it needed."""
    query = Query(text, work, switches)
    answer = query.answer()
    if query.out_of_time:  # going on to another script would let the clock choose the certificate
        raise NotProved(f"the solver ran out of time on whether {name}")
    return answer, query.core() if answer == "unsat" else []


class Ledger:
    def __init__(self, work: int, search: Search) -> None:
        self.graph, self.work, self.search = AbstractGraph(), work, search
        self.translation = Translation(self.graph)
        self.sizes: dict[str, int] = {}  # of the sets that a proof brings in
        self.facts: list[Fact] = []  # those that may be used now
        self.history: list[Fact] = []
        self.open: list[Fact] = []
        self._unchecked: list[tuple[Truth, set[Fact]]] = []

    def closed(self, value: Any) -> Any:
        """The value, if it is the same throughout the proof: an unknown result could not vary with it."""
        if self.graph.refusal:  # even if the code has swallowed the error
            raise NotProved(f"it uses {self.graph.refusal}")
        if type(value) is Term and value.graph is not self.graph:
            raise NotProved("it uses a value kept from an earlier call")
        if self.graph.free(value):
            raise NotProved("a proof rule or f is used under a quantifier")
        return value

    def know(self, kind: str, name: str, formula: Truth, because: Sequence[Fact] = (), **more: Any) -> Fact:
        formula = self.closed(self.graph.truth(formula))
        fact = Fact(kind, name, formula, tuple(because), within=tuple(self.open), **more)
        self.facts.append(fact)
        self.history.append(fact)
        return fact

    def show(self, name: str, goal: Truth, using: Using = None, kind: str = "step") -> Fact:
        """Derive a condition from all that is known and supposed."""
        because, obligation = self.confirm(name, self.closed(self.graph.truth(goal)), self.facts, using)
        return self.know(kind, name, goal, because, obligation=obligation)

    def recalled(self, name: str, goal: Truth) -> list[Fact]:
        """As `show`, part by part. A part that some fact has already, perhaps in other letters, is taken from there."""
        form = self.translation.form
        known = {form(part): fact for fact in self.facts for part in parts_of(fact.formula)}
        parts = [part for part in parts_of(self.closed(goal)) if part is not True]
        return [known.get(form(part)) or self.show(name, part, kind=DOMAIN) for part in parts]

    def confirm(self, name: str, goal: Truth, pool: list[Fact], using: Using) -> tuple[list[Fact], Obligation | None]:
        """Some facts of the pool that contradict the negated goal. The search only proposes them."""
        translation = self.translation
        if (denied := negate(translation.first_order(goal))) is False:
            return [], None
        for places, keys, opaque in self.search(self, name, denied, pool, using):
            because = [pool[place] for place in places]
            known = [translation.first_order(fact.formula) for fact in because]
            assertions = [*known, *(translation.facts[key] for key in keys), denied]
            if ask(name, text := smt.script(assertions, opaque, readable=True), self.work)[0] == "unsat":
                return because, Obligation(name, "unsat", text, assertions, frozenset(key[0] for key in keys))
        raise Unconfirmed(self, name, goal, pool)

    @contextmanager
    def supposing(self, name: str, supposed: Truth, then: Truth, using: Using = None, **more: Any) -> Iterator[None]:
        """The steps inside refute what is supposed. After that `then` is known, and they are forgotten."""
        before = set(self.facts)
        self.open.append(supposition := self.know(SUPPOSITION, name, supposed, about=more.get("about", {})))
        try:
            yield
            if self.open[-1] is not supposition:
                raise NotProved(f"a part of the proof inside {name!r} is not finished")
            end = self.show(name, False, using, kind="end")
        finally:
            self.open.remove(supposition)
            self.facts[:] = [fact for fact in self.facts if fact in before or fact.kind == MEMBER]
        self.know(more.pop("kind"), name, then, [end, *more.pop("because", ())], closes=supposition, **more)

    def well_defined(self, run: Callable[[], Any]) -> Any:
        """The value of a claim's own code, which must not raise on listed points. Only what was assumed before it
        may show that. A proof's code is not asked this: whatever its terms mean, each rule's fact is true of them.
        """
        self.graph.needed.clear()
        paths_of(self.graph).memory.clear()  # a cached function has to say again what it needs
        value = run()
        allowed = {fact for fact in self.history if fact.kind in (HYPOTHESIS, AXIOM)}
        for needed in {
            self.translation.form(each): each for each in map(self.graph.for_all, self.graph.needed)
        }.values():
            self._unchecked.append((implies(all_of(fact.formula for fact in self.open), needed), allowed))
        return value

    def check_constructions(self) -> list[Fact]:
        checks = []
        for goal, allowed in self._unchecked:
            pool = [fact for fact in self.facts if fact.rests_on <= allowed]
            because, obligation = self.confirm(WELL_DEFINED, goal, pool, None)
            checks.append(Fact("construction", "well defined", goal, tuple(because), obligation=obligation))
        return checks
