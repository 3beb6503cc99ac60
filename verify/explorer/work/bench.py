"""Work that a page waits for runs in a worker process, which is stopped if it takes too long. Workers stay warm."""

import atexit
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from queue import Empty, LifoQueue
from threading import Event, Timer
from typing import Any

from verify.claims.claim import Claim
from verify.explorer.library import Library
from verify.explorer.work.parcels import Parcel, on_contents, parcel_of
from verify.running.workers import WorkerDied, Workers


class NoAnswer(Exception):
    """The message is a sentence for the page."""


class Busy(NoAnswer):
    """The work was not tried."""


class Bench:
    def __init__(self, places: int, seconds: float) -> None:
        self.seconds = seconds
        self._idle: LifoQueue[Workers] = LifoQueue()
        for _ in range(places):
            self._idle.put(Workers(jobs=1))
        atexit.register(self._close)

    def _close(self) -> None:
        while not self._idle.empty():  # loky has stopped them, and fails if it has to forget them any later
            self._idle.get()

    def _take(self) -> Workers:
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
        workers, late = self._take(), Event()

        def stop() -> None:
            late.set()
            workers.close()

        timer = Timer(self.seconds, stop)
        timer.daemon = True
        try:
            workers.call(on_contents, parcel, _warm, function.__module__)  # starting up is not the claim's time
            timer.start()
            return workers.call(on_contents, parcel, function, *arguments)
        except Exception as error:
            if late.is_set():
                raise NoAnswer(f"Stopped after {self.seconds:g} s: {parcel.id} is too slow here.") from None
            if isinstance(error, WorkerDied):
                raise NoAnswer(f"No answer: {error}.") from None
            raise
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()
            self._idle.put(Workers(jobs=1) if late.is_set() else workers)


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
