"""Progress on stderr: bars in a terminal, and a line now and then in a log."""

from threading import Lock
from time import monotonic
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Column

from verify.claims.verdict import Verdict
from verify.deciding import progress

SECONDS_BETWEEN_LINES = 5


class Bars(progress.Progress):
    """A bar for each claim at work and, if there are several claims, one for them all."""

    def __init__(self, claims: int = 1) -> None:
        self._console = Console(stderr=True, markup=False, emoji=False, highlight=False)
        self._bars = Progress(
            TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True, ratio=3)),
            BarColumn(bar_width=None, table_column=Column(ratio=1)),
            TaskProgressColumn(),
            TimeRemainingColumn(),
            TextColumn("left"),
            console=self._console,
            expand=True,
            transient=True,
            refresh_per_second=4,
            disable=not self._console.is_interactive,
        )
        self._claims, self._finished = claims, 0
        self._overall = self._bars.add_task(self._tally(), total=claims, visible=claims > 1)
        self._tasks: dict[str, tuple[str, TaskID]] = {}
        self._lock = Lock()
        self._last_line = monotonic()

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bars.disable:
            self._bars.stop()

    def working(self, claim_id: str, label: str, done: int, total: int) -> None:
        with self._lock:
            if claim_id not in self._tasks or self._tasks[claim_id][0] != label:
                self._drop(claim_id)
                self._tasks[claim_id] = label, self._bars.add_task(f"{claim_id}: {label}", total=total, completed=done)
            task = self._tasks[claim_id][1]
            self._bars.update(task, completed=done, total=total)
            self._log(task)

    def finished(self, verdict: Verdict) -> None:
        with self._lock:
            self._drop(verdict.id)
            self._finished += 1
            self._bars.update(self._overall, advance=1, description=self._tally())
            self._log(self._overall)

    def _tally(self) -> str:
        return f"{self._finished} of {self._claims} claims"

    def _drop(self, claim_id: str) -> None:
        if claim_id in self._tasks:
            self._bars.remove_task(self._tasks.pop(claim_id)[1])

    def _log(self, task_id: TaskID) -> None:
        if self._bars.disable and monotonic() - self._last_line >= SECONDS_BETWEEN_LINES:
            task = next(task for task in self._bars.tasks if task.id == task_id)
            if task.time_remaining:
                self._last_line = monotonic()
                line = f"{task.description}: {task.percentage:.0f}%, about {task.time_remaining:,.0f} s left"
                self._console.print(line, soft_wrap=True)
