"""Worker processes. Results come back in the order of the tasks, so no verdict depends on which worker was faster."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing import resource_tracker
from time import sleep
from typing import Any, Self
from uuid import uuid4

import cloudpickle
import loky
import psutil
from loky.backend import resource_tracker as loky_tracker

from verify.claims.statement import Statement
from verify.running.checkpoints import Checkpoints
from verify.running.data_files import watch_for


class WorkerDied(Exception):
    """The task ended its process, also when it had one to itself."""


class _Unportable(Exception):
    """A worker cannot rebuild the statement, say because it uses a module that only this process has."""


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process started in here inherits the mask, so Ctrl-C cannot reach it before `_prepare`. Ours comes after."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    for tracker in (resource_tracker, loky_tracker):
        tracker.ensure_running()  # first, since a tracker's start unblocks the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(parent: int, path: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops the workers
    os.dup2(2, 1)  # what a claim prints stays out of --json
    sys.path[:] = path
    gc.set_threshold(100_000)  # a trace makes terms by the million, and by default they are scanned again and again

    def leave_with_parent() -> None:
        while os.getppid() == parent and psutil.pid_exists(parent):  # on Windows an orphan keeps its parent's id
            sleep(0.5)
        os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


@lru_cache(maxsize=32)
def _packed(statement: Statement | None) -> bytes | None:
    try:
        return cloudpickle.dumps(statement)
    except Exception:
        return None


@lru_cache(maxsize=32)
def _unpacked(run: str, packed: bytes) -> Statement:
    """Remembered for one run, so that the chunks of one statement find its trace and its compiled loop again."""
    try:
        return cloudpickle.loads(packed)
    except Exception as error:
        raise _Unportable from error


def perform(run: str, function: Callable[..., Any], packed: bytes, arguments: tuple[Any, ...]) -> Any:
    watch_for(run)
    return function(_unpacked(run, packed), *arguments)


@atexit.register
def _let_queues_finish() -> None:
    """A queue's daemon thread frees its locks as it ends. If the exit cuts that short, loky warns of a leak."""
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(0.2)


def _pool(jobs: int) -> Any:
    threads = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    memory = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e9"}  # by default, loky takes one large trace for a leak
    return loky.ProcessPoolExecutor(
        jobs, initializer=_prepare, initargs=(os.getpid(), list(sys.path)), env=threads | memory
    )


class Workers:
    """Processes are started when first needed. Unless `isolated`, light work stays in this process."""

    def __init__(self, jobs: int | None = None, isolated: bool = True) -> None:
        self.jobs, self.isolated = jobs or loky.cpu_count(), isolated
        self.checkpoints = Checkpoints()
        self._run = uuid4().hex
        self._lock = threading.Lock()
        self._pools: list[Any] = []
        self._shared: Any = None
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop every worker at once. Whoever is waiting for one gets an exception."""
        with self._lock:
            self._closed, pools, self._pools = True, self._pools, []
        # A second Ctrl-C must not break into the stopping, so another thread does it.
        stopping = threading.Thread(target=lambda: [pool.shutdown(kill_workers=True) for pool in pools])
        stopping.start()
        stopping.join()

    def _submit(self, task: tuple[Any, ...], alone: bool = False) -> Future[Any]:
        with _ctrl_c_held(), self._lock:
            if self._closed:
                raise CancelledError
            if self._shared and not alone:
                try:
                    return self._shared.submit(perform, *task)
                except loky.BrokenProcessPool:
                    pass
            self._pools.append(pool := _pool(1 if alone else self.jobs))
            self._shared = self._shared if alone else pool
            future = pool.submit(perform, *task)
            if alone:
                pool.shutdown(wait=False)
            return future

    def _result(self, task: tuple[Any, ...], future: Future[Any]) -> Any:
        try:
            return future.result()
        except loky.BrokenProcessPool:  # some task killed a worker, and not necessarily this one
            try:
                return self._submit(task, alone=True).result()
            except loky.BrokenProcessPool:
                raise WorkerDied("the claim ended its worker process, or ran it out of memory") from None

    def map(
        self, function: Callable[..., Any], statement: Any, tasks: Iterable[tuple[Any, ...]], heavy: bool = False
    ) -> Iterator[Any]:
        """`function(statement, *task)` for each task. Only a few run ahead, so stopping early wastes little."""
        packed = _packed(statement) if self.isolated or (heavy and self.jobs > 1) else None
        if packed is None:
            yield from (function(statement, *arguments) for arguments in tasks)
            return
        waiting = iter(tasks)
        running: deque[tuple[tuple[Any, ...], Future[Any]]] = deque()
        try:
            while True:
                while len(running) < 2 * self.jobs and (arguments := next(waiting, None)) is not None:
                    running.append((task := (self._run, function, packed, arguments), self._submit(task)))
                if not running:
                    return
                task, future = running.popleft()
                try:
                    yield self._result(task, future)
                except _Unportable:
                    yield function(statement, *task[-1])
        finally:
            for _, future in running:
                with suppress(Exception):  # its cluster may be gone
                    future.cancel()

    def call(self, function: Callable[..., Any], statement: Any, *arguments: Any) -> Any:
        (result,) = self.map(function, statement, [arguments])
        return result
