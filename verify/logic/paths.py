"""Python's own control flow on unknowns: code that asks about a term is run once for each answer.

A *stretch* of code, such as one call or one branch, is run again until every answer has had its path, and the results
are merged where it ends. That is right only if the stretch changes nothing older than itself. One that does is from
then on not merged, so that its forks fall to the stretch around it, and the trace starts again.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import MappingProxyType
from typing import Any, Literal, TypeVar

from verify.logic.graph import Graph, TooLarge
from verify.logic.merging import Outcome, merged
from verify.logic.numbers import Truth
from verify.logic.operations import OPERATIONS
from verify.logic.primitives import all_of, implies, negate
from verify.logic.terms import NUMBER, TRUTH, Term, Untraceable

MOST_PATHS = 1100  # through one stretch: enough for a fork at each pair of five points
MOST_FORKS = 400  # along one path
MOST_STEPS = 300_000  # on all further paths, and under conditions, in one trace
NOTHING = object()  # the value of code that raises wherever it is reached
Value = TypeVar("Value")


class _Restart(BaseException):
    pass


class Stretch:
    """Most are run once and assume nothing, so a list is made only when something is put in it."""

    changed = False  # something older than itself
    assumed: Sequence[Truth] = ()  # what holds wherever this path has come this far
    script: tuple[bool, ...] = ()  # the first answers of this path
    answers: tuple[bool, ...] = ()
    chosen: tuple[Truth, ...] = ()  # the answers, as conditions
    known: Mapping[int, Any] = MappingProxyType({})  # the values that they give to terms
    waiting: tuple[tuple[bool, ...], ...] = ()  # the scripts of the paths to come
    paths = 1
    outcomes: Sequence[Outcome] = ()

    def __init__(self, began: int, forks: bool) -> None:
        self.began = began
        self.forks = forks  # whether it is run again for each answer

    def add(self, name: Literal["assumed", "outcomes"], item: Any) -> None:
        vars(self).setdefault(name, []).append(item)


def paths_of(graph: Graph) -> "Paths":
    graph.paths = graph.paths or Paths(graph)
    return graph.paths


class Paths:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.steps = graph, 0
        self.open: list[Stretch] = []
        self.unmerged: set[Hashable] = set()
        self.memory: dict[Hashable, Any] = {}  # of cached functions, for as long as the graph keeps what they need
        self._no_forks: str | None = None
        self._may_restart = False
        self._clock = 0
        self._births: dict[int, tuple[int, Any]] = {}  # holding the object keeps its id from being reused

    def conditions(self) -> list[Truth]:
        """What holds wherever the code that is running now is reached."""
        return [condition for stretch in self.open for condition in stretch.assumed]

    def guarded(self, condition: Truth) -> Truth:
        return implies(all_of(reached), condition) if (reached := self.conditions()) else condition

    def born(self, thing: Value) -> Value:
        self._births[id(thing)] = self._clock, thing
        return thing

    def changing(self, thing: Value) -> Value:
        """An object whose birth was not seen counts as older than any stretch."""
        birth = self._births.get(id(thing), (0,))[0]
        for stretch in self.open:
            stretch.changed |= stretch.began > birth
        return thing

    def step(self, count: int = 1) -> None:
        if any(stretch.assumed for stretch in self.open):
            self.steps += count
            if self.steps > MOST_STEPS:
                self.graph.refuse(f"more than {MOST_STEPS:,} steps that depend on unknown values")

    def reveal(self, term: Any, need: str) -> Any:
        """Its value on this path. A number has one only if conditions choose it from finitely many."""
        if type(term) is not Term:
            return term
        for each in self.open:
            if term.index in each.known:
                return each.known[term.index]
        stretch = next((each for each in reversed(self.open) if each.forks), None)
        if stretch is None or term.sort not in (NUMBER, TRUTH) or (term.sort == NUMBER and term.op not in OPERATIONS):
            return self.graph.refuse(need)
        if term.op == "where" and term.sort == NUMBER:
            value = self.reveal(term.args[1 if self.reveal(term.args[0], need) else 2], need)
        elif term.sort == NUMBER or term.op == "not" or self._follows(term):
            value = OPERATIONS[term.op](*(self.reveal(arg, need) for arg in term.args))
        else:
            value = self._fork(stretch, term)
        vars(stretch).setdefault("known", {})[term.index] = value
        return value

    def _follows(self, term: Term) -> bool:
        return term.op in OPERATIONS and all(
            type(arg) is not Term or any(arg.index in stretch.known for stretch in self.open) for arg in term.args
        )

    def _fork(self, stretch: Stretch, condition: Term) -> bool:
        if self._no_forks:
            self.graph.refuse(self._no_forks)
        self.step()
        place = len(stretch.answers)
        if place >= len(stretch.script):
            if place >= MOST_FORKS:
                self.graph.refuse("a loop that ends when unknown values say so")
            if stretch.paths >= MOST_PATHS:
                self.graph.refuse("too many branches that cannot be merged, as when conditions fill a list")
            stretch.waiting, stretch.paths = (*stretch.waiting, (*stretch.answers, False)), stretch.paths + 1
        self.graph.evaluated(condition)
        answer = stretch.script[place] if place < len(stretch.script) else True
        stretch.answers += (answer,)
        stretch.chosen += (condition if answer else negate(condition),)
        stretch.add("assumed", stretch.chosen[-1])
        return answer

    def leave(self, condition: Truth, value: Any) -> None:
        """An early return from the innermost stretch, which goes on where the condition is false."""
        stretch = self.open[-1]
        stretch.add("outcomes", (all_of(*stretch.chosen, condition), value))
        stretch.add("assumed", negate(condition))

    def _opened(self, forks: bool) -> Stretch:
        self._clock += 1
        self.open.append(stretch := Stretch(self._clock, forks))
        return stretch

    def fails_here(self, error: Exception) -> None:
        """The code raises on this path. The engines look for a case that takes it."""
        if isinstance(error, RecursionError):
            self.graph.refuse("a recursion whose depth depends on unknown values")
        if isinstance(error, Untraceable | TooLarge) or not self.open[-1].assumed:
            raise error
        self.graph.need(False)

    def give_up_merging(self, site: Hashable) -> None:
        if not self._may_restart:
            self.graph.refuse("a step that is taken only under a condition")
        self.unmerged.add(site)
        raise _Restart

    def outcomes(self, site: Hashable, run: Callable[[], Any], given: Truth = True) -> list[Outcome]:
        """What the code gives where `given` holds. Paths on which it raises are left out."""
        stretch = self._opened(forks=True)
        try:
            while True:
                if given is not True:
                    stretch.add("assumed", given)
                    self.step()
                try:
                    value = run()
                    if not stretch.assumed:
                        return [(True, value)]
                    stretch.add("outcomes", (all_of(stretch.chosen), value))
                except Exception as error:
                    self.fails_here(error)
                if stretch.changed and site is not None:
                    self.give_up_merging(site)
                if not stretch.waiting:
                    return list(stretch.outcomes)
                stretch.script, stretch.waiting = stretch.waiting[0], stretch.waiting[1:]
                vars(stretch).update(assumed=[], answers=(), chosen=(), known={})
        finally:
            self.open.pop()

    def one_of(self, outcomes: Sequence[Outcome]) -> Any:
        """Their merged value. Between those that do not merge, the stretch around them forks."""
        if len(outcomes) == 1:
            return outcomes[0][1]
        if not outcomes:
            raise ValueError("the code raises on every path")
        *first, (_, last) = merged(outcomes)
        return next((value for condition, value in first if condition), last)

    def call(self, site: Hashable, run: Callable[[], Any]) -> Any:
        """`run()`, with its paths merged."""
        if site not in self.unmerged:
            return self.one_of(self.outcomes(site, run))
        with self.passing(site):
            return run()

    def under(self, condition: Truth, run: Callable[[], Any]) -> Any:
        """The value of code that is reached only where the condition holds, or NOTHING."""
        site = run.__code__
        if site in self.unmerged or (self.graph.knows_values and condition is not True):
            return run() if condition else NOTHING
        found = self.outcomes(site, run, condition)
        return self.one_of(found) if found or condition is True else NOTHING

    @contextmanager
    def passing(self, site: Hashable) -> Iterator[Stretch]:
        """A stretch that is run once. It may come to assume conditions, but its forks pass through it."""
        stretch = self._opened(forks=False)
        try:
            yield stretch
        finally:
            self.open.pop()
        if stretch.changed and stretch.assumed:
            self.give_up_merging(site)

    @contextmanager
    def without_forks(self, refusal: str) -> Iterator[None]:
        before, self._no_forks = self._no_forks, refusal
        try:
            yield
        finally:
            self._no_forks = before

    @contextmanager
    def for_several(self) -> Iterator[None]:
        """Around code that is run more or less often on unknowns than on numbers, and so must leave no mark."""
        with self.passing(None) as stretch:
            yield
        if stretch.changed:
            self.graph.refuse("a rule that changes something outside itself")

    def for_every_point(self, run: Callable[[], Any], given: Truth = True) -> Any:
        """Code that is run once for all abstract points. No fork may leave it, since each point has its own answer."""
        with self.for_several():
            found = merged(self.outcomes(None, run, given))
        return found[0][1] if len(found) == 1 else self.graph.refuse("a rule whose results are of different kinds")

    def whole(self, run: Callable[[], Any]) -> Any:
        """Code that makes all that it changes, so that any fork may come as far out as this."""
        return self.from_the_start(lambda: self.one_of(self.outcomes(None, run)))

    def from_the_start(self, run: Callable[[], Any], again: bool = True) -> Any:
        """The outermost code, which is started `again` each time that a stretch gives up merging."""
        if self.open:
            return run()
        needed, self._may_restart = list(self.graph.needed), again
        while True:
            self.memory.clear()
            try:
                with self.passing(None):
                    return run()
            except _Restart:
                self.graph.needed[:] = needed
