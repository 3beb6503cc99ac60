"""The files that the author's code reads. Saved work is reused only while they stay as they were."""

import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias
from uuid import uuid4

from verify.engines.tally import Tally
from verify.source.hooks.exact import LOOKS_AT_FILE
from verify.source.locating import is_library
from verify.source.rewriting import HOOKS

READS = {"open", "os.listdir", "os.scandir", "sqlite3.connect", LOOKS_AT_FILE}  # audit events that name a path
UNTRACEABLE = {"os.system", "socket.connect", "socket.sendto", "subprocess.Popen"}  # never taken to be as they were
Stamps: TypeAlias = dict[str, str | None]  # for each path its size and time, or None if it is missing


def stamp(path: str) -> str | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return f"{status.st_size} {status.st_mtime_ns}"


class _Watch:
    def __init__(self) -> None:
        self.by_run: dict[str, Stamps] = {}  # a cluster's worker outlives a run
        self.read: Stamps = {}
        sys.addaudithook(self._notice)

    def _notice(self, event: str, details: tuple[Any, ...]) -> None:
        if event in UNTRACEABLE:
            self._note(event, uuid4().hex)
        elif event in READS and not isinstance(details[0], int) and not (event == "open" and details[2] & os.O_WRONLY):
            path = os.path.abspath(os.fsdecode(details[0] or "."))
            if not is_library(path) and not path.endswith(".pyc") and path not in self.read:
                self._note(path, stamp(path))
                if event == "sqlite3.connect":  # it may write to a log first
                    self._note(f"{path}-wal", stamp(f"{path}-wal"))

    def _note(self, name: str, state: str | None) -> None:
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return
            if HOOKS in frame.f_globals:
                self.read[name] = state
                return


_watch = cache(_Watch)  # an audit hook cannot be removed, so there is one


def noting_files(run: str, task: Callable[[], Any]) -> Any:
    """A tally gets all that the run has read in this process, since a claim may keep what it read for another chunk."""
    read = _watch().read = _watch().by_run.setdefault(run, {})
    result = task()
    return replace(result, files=dict(read)) if isinstance(result, Tally) else result
