"""A claim's code runs in a worker process, which is stopped if it takes too long. Workers stay warm between edits."""

import atexit
import os
from collections.abc import Callable
from importlib import import_module
from queue import Empty, LifoQueue
from threading import Event, Timer
from typing import Any

from verify.claims.claim import Claim
from verify.runner.workers import WorkerDied, Workers


class NoAnswer(Exception):
    """The message is a sentence for the page."""


class Bench:
    def __init__(self, places: int, seconds: float) -> None:
        self.seconds = seconds
        self._idle: LifoQueue[Workers] = LifoQueue()
        for _ in range(places):
            self._idle.put(Workers(jobs=1))
        self._running: set[Callable[[], None]] = set()  # what stops each call
        atexit.register(self._close)

    def interrupt(self) -> None:
        for stop in list(self._running):
            stop()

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
                    raise NoAnswer("Other checks are still running. Try again in a moment.") from None

    def call(self, function: Callable[..., Any], claim: Claim, *arguments: Any) -> Any:
        workers, late = self._take(), Event()

        def stop() -> None:
            late.set()
            workers.__exit__()

        timer = Timer(self.seconds, stop)
        timer.daemon = True
        self._running.add(stop)
        try:
            workers.call(_warm, None, function.__module__)  # starting a process is not the claim's time
            timer.start()
            return workers.call(_apart, claim, os.getpid(), function, *arguments)
        except WorkerDied as error:
            raise NoAnswer(f"No answer: {error}.") from None
        except Exception:
            if late.is_set():
                raise NoAnswer(f"Stopped after {self.seconds:g} s: the claim is too slow on this case.") from None
            raise
        finally:
            self._running.discard(stop)
            timer.cancel()
            if timer.is_alive():
                timer.join()
            self._idle.put(Workers(jobs=1) if late.is_set() else workers)


def _warm(_: None, module: str) -> None:
    import_module(module)


def _apart(claim: Claim, server: int, function: Callable[..., Any], *arguments: Any) -> Any:
    if os.getpid() == server:  # `Workers` falls back on this process, where nothing could stop the claim
        raise NoAnswer("The claim cannot be sent to a worker process, so it is not run here. Use verify run.")
    return function(claim, *arguments)


EDITS = Bench(places=2, seconds=2)
SEARCHES = Bench(places=1, seconds=60)  # asked for by a click, and never in the way of an edit
