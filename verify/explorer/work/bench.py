"""Work that a page waits for runs in a worker process, which is stopped if it takes too long. Workers stay warm."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from queue import Empty, LifoQueue
from typing import Any

from verify.claims.claim import Claim
from verify.deciding.tasks import WorkerDied
from verify.explorer.library import Library
from verify.explorer.work.parcels import Parcel, on_contents, parcel_of
from verify.running.supervisor import Died, TimedOut, Worker
from verify.running.workers import MOST_MEMORY, for_tracing


class NoAnswer(Exception):
    """The message is a sentence for the page."""


class Busy(NoAnswer):
    """The work was not tried."""


class Bench:
    def __init__(self, places: int, seconds: float) -> None:
        self.seconds = seconds
        self._idle: LifoQueue[Worker] = LifoQueue()
        for _ in range(places):
            self._idle.put(Worker(for_tracing, most_memory=MOST_MEMORY))

    def _take(self) -> Worker:
        """Only the newest request waits for long, so that the last keystroke is the one that is answered."""
        self._newest = mine = object()
        while True:
            try:
                return self._idle.get(timeout=0.5)
            except Empty:
                if self._newest is not mine:
                    raise Busy("Other checks are still running. Try again in a moment.") from None

    def call(self, function: Callable[..., Any], parcel: Parcel, *arguments: Any) -> Any:
        """`function` of the parcel's contents and the arguments."""
        worker = self._take()
        try:
            with suppress(Died):  # it may have died while it was idle
                worker.call(on_contents, parcel, _warm, function.__module__)  # starting up is not the claim's time
            return worker.call(on_contents, parcel, function, *arguments, seconds=self.seconds)
        except TimedOut:
            raise NoAnswer(f"Stopped after {self.seconds:g} s: {parcel.id} is too slow here.") from None
        except Died:
            raise NoAnswer(f"No answer: {WorkerDied()}.") from None
        finally:
            self._idle.put(worker)


def _warm(_: object, module: str) -> None:
    import_module(module)


BENCH = Bench(places=2, seconds=2)


def why_closed(library: Library, claim: Claim) -> str:
    """Why the server must not ask for `claim.statements`, if so: that runs the body of a claim without variables."""
    if not claim.file or claim.written.variables:
        return ""
    try:
        return _tried(library, claim)
    except Busy as error:
        return str(error)


@lru_cache(maxsize=256)
def _tried(library: Library, claim: Claim) -> str:
    try:
        BENCH.call(_part_count, parcel_of(library, claim))
    except Busy:
        raise
    except NoAnswer as error:
        return str(error)
    return ""


def _part_count(claim: Claim) -> int:
    return len(claim.statements)
