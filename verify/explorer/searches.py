"""Verdicts, worked out in worker processes and remembered while the explorer runs. None is read from a report."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from threading import Event, RLock, Thread
from time import sleep

import psutil

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.claims.verdict import Verdict
from verify.explorer.questions import Question
from verify.runner.feasibility import check_feasible
from verify.runner.progress import Progress
from verify.runner.verdicts import verdict_on
from verify.runner.witnesses import Listing, list_witnesses
from verify.runner.workers import Workers

MOST_RUNNING = 4  # besides the one in the background
MOST_REMEMBERED = 100  # besides each claim's own verdict
LOW_PRIORITY = 10


@dataclass(eq=False)
class Search(Progress):
    question: Question
    workers: Workers
    in_background: bool = False
    step: tuple[str, int, int] = ("starting", 0, 1)
    listing: Listing | None = None
    problem: str | None = None  # why there is no answer
    cancelled: Event = field(default_factory=Event)
    ended: Event = field(default_factory=Event)
    _ending: RLock = field(default_factory=RLock)

    @property
    def verdict(self) -> Verdict | None:
        return self.listing.verdict if self.listing else None

    @property
    def running(self) -> bool:
        return not (self.listing or self.problem)

    def working(self, claim_id: str, label: str, done: int, total: int) -> None:
        self.step = label, done, total

    def cancel(self) -> None:
        with self._ending:
            if not self.running:  # its workers may have gone on to another search
                return
            self.cancelled.set()
        self.workers.close()

    def run(self) -> None:
        listing, problem = None, None
        try:
            listing = self._answer()
        except UsageError as error:
            problem = str(error)
        except Exception as error:
            problem = f"The search failed: {type(error).__name__}: {error}"
        with self._ending:
            if self.cancelled.is_set():  # stopped workers can look like a claim that crashed them
                listing, problem = None, "The search was cancelled."
            self.listing, self.problem = listing, problem
            self.ended.set()

    def _answer(self) -> Listing:
        question, claim = self.question, self.question.asked
        if question.witnesses:
            return list_witnesses(
                claim, question.scope, question.witnesses, self, self.cancelled, goal_of=question.goal_of
            )
        if self.in_background:
            self.workers.call(_lower_priority, None)
        goal = question.goal_of(claim, question.scope)
        check_feasible(claim, goal, self.workers)
        return Listing(verdict_on(claim, goal, self.workers, self))


def _lower_priority(_: None) -> None:
    process = psutil.Process()
    process.nice(max(process.nice(), LOW_PRIORITY))


class Searches:
    """Every method but `cancel` and `stop` returns at once, so a long search holds up no request."""

    def __init__(self) -> None:
        self._lock = RLock()
        self._known: dict[Question, Search] = {}
        self._wished: list[Question] = []
        self._filler: Thread | None = None

    def find(self, question: Question) -> Search | None:
        """A copy, which stays as it is while a page is drawn from it."""
        return copy(self._known.get(question))

    def running(self) -> list[Search]:
        with self._lock:
            return [search for search in self._known.values() if search.running and not search.in_background]

    def ask(self, question: Question) -> Search | None:
        """The search for this question, started if need be; None while too many others are running."""
        with self._lock:
            if question not in self._known and len(self.running()) < MOST_RUNNING:
                further = [each for each in self._known if each != Question(each.claim)]
                for old in further[: 1 - MOST_REMEMBERED]:
                    self.forget(old)
                search = self._known[question] = Search(question, Workers())
                Thread(target=_run_alone, args=[search], daemon=True).start()
            return self.find(question)

    def cancel(self, question: Question) -> None:
        if search := self._known.get(question):
            search.cancel()
            search.ended.wait(2)

    def forget(self, question: Question) -> None:
        with self._lock:
            if (search := self.find(question)) and not search.running:
                del self._known[question]

    def fill(self, claims: Iterable[Claim]) -> None:
        """Work out these claims' verdicts in the background, ahead of those wished for earlier."""
        with self._lock:
            wished = dict.fromkeys([*map(Question, claims), *self._wished])
            self._wished = [question for question in wished if question not in self._known]
            if self._wished and not self._filler:
                self._filler = Thread(target=self._fill, daemon=True)
                self._filler.start()

    def stop(self) -> None:
        with self._lock:
            self._wished, filler, searches = [], self._filler, list(self._known.values())
        for search in searches:
            search.cancel()
        for search in searches:
            search.ended.wait(5)
        if filler:
            filler.join(5)

    def _fill(self) -> None:
        workers = Workers(1)
        while search := self._next_wish(workers):
            search.run()
            if search.cancelled.is_set():
                workers = Workers(1)
            while self._wished and self.running():  # the user's own searches come first
                sleep(0.1)
        workers.close()

    def _next_wish(self, workers: Workers) -> Search | None:
        with self._lock:
            while self._wished:
                if (question := self._wished.pop(0)) not in self._known:
                    return self._known.setdefault(question, Search(question, workers, in_background=True))
            self._filler = None
            return None


def _run_alone(search: Search) -> None:
    with search.workers:
        search.run()
