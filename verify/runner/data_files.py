"""The files that the author's code reads in a worker. Saved work is reused only while they stay as they were."""

import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias

from verify.claims.own_code import is_library
from verify.engines.tally import Tally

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
        if event != "open" or isinstance(details[0], int) or details[2] & os.O_WRONLY:
            return
        path = os.path.abspath(os.fsdecode(details[0]))
        if is_library(path) or path.endswith(".pyc") or path in self.read:
            return
        if not all(is_library(frame.f_code.co_filename) for frame, _ in traceback.walk_stack(sys._getframe())):
            self.read[path] = stamp(path)


_watch = cache(_Watch)  # an audit hook cannot be removed, so there is one, and only in a worker


def watch_for(run: str) -> None:
    _watch().read = _watch().by_run.setdefault(run, {})


def noting_files(function: Callable[..., Tally], *arguments: Any) -> Tally:
    """With all that the run has read in this process, since a claim may keep what it read for an earlier chunk."""
    tally = function(*arguments)
    return replace(tally, files=dict(_watch().read)) if _watch.cache_info().currsize else tally
