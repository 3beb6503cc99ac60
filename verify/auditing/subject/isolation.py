"""Calls in a forked process, so that a function that hangs, exits or crashes takes only that process with it."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing import Pipe
from typing import Any, NoReturn

from threadpoolctl import threadpool_limits


class Fault(Exception):
    """The function gave no usable answer. The message completes "the function ..."."""


class Hang(Fault):
    pass


class Crash(Fault):
    pass


class Isolated:
    """`answer`, in a process that is started again whenever it dies. Forking spares it from being pickled."""

    def __init__(self, answer: Callable[..., Any], timeout: float) -> None:
        self.answer, self.timeout = answer, timeout
        self.process: int | None = None

    def __call__(self, *request: Any) -> Any:
        if self.process is None:
            self._start()
        try:
            self.pipe.send(request)
            answered = self.pipe.poll(self.timeout)
            reply = self.pipe.recv() if answered else None
        except (EOFError, OSError):
            code = self.close()
            cause = f"exit code {code}" if code >= 0 else signal.strsignal(-code)
            raise Crash(f"ended its process ({cause})") from None
        if not answered:
            self.close()
            raise Hang(f"hung: no answer within the timeout of {self.timeout:g} s")
        if isinstance(reply, Fault):
            raise reply
        return reply

    def close(self) -> int:
        if self.process is None:
            return 0
        process, self.process = self.process, None
        os.kill(process, signal.SIGKILL)
        self.pipe.close()
        return os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])

    def _start(self) -> None:
        self.pipe, far_end = Pipe()
        if process := os.fork():
            self.process = process
            far_end.close()
        else:
            self._serve(far_end)

    def _serve(self, pipe: Any) -> NoReturn:
        try:
            self.pipe.close()
            faulthandler.disable()
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            nowhere = os.open(os.devnull, os.O_RDWR)
            for descriptor in range(3):
                os.dup2(nowhere, descriptor)
            sys.stdout = sys.stderr = os.fdopen(nowhere, "w")
            threadpool_limits(1)  # an OpenMP pool does not survive a fork
            while True:
                request = pipe.recv()
                signal.alarm(int(self.timeout) + 5)  # ends a hang even if the audit itself was killed
                reply = self._reply(request)
                signal.alarm(0)
                pipe.send(reply)
        finally:
            os._exit(1)

    def _reply(self, request: tuple[Any, ...]) -> Any:
        try:
            return self.answer(*request)
        except Fault as fault:
            return fault
        except BaseException as error:  # sys.exit, or a panic in Rust
            return Fault(f"raised {type(error).__name__}: {' '.join(str(error).split())[:300]}".removesuffix(": "))
