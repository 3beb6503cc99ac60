"""All that deciding asks of whoever runs its tasks. A task is a function of a statement and some plain arguments."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from verify.claims.statement import Statement
from verify.engines.tally import Tally


class WorkerDied(Exception):
    """The task ended its process, also when it had a new one to itself."""

    def __str__(self) -> str:
        return "the claim ended its worker process, or ran it out of memory"


@dataclass
class Subtotal:
    """The first chunks of one step, added up."""

    done: int = 0
    tally: Tally = field(default_factory=Tally)

    def add(self, chunk: Tally, last: bool) -> None:
        self.done += 1
        self.tally.add(chunk)


class Runner(Protocol):
    jobs: int = 1  # how many tasks it runs at once

    def map(
        self, function: Callable[..., Any], statement: Any, tasks: Iterable[tuple[Any, ...]], heavy: bool = False
    ) -> Iterator[Any]:
        """`function(statement, *task)` for each task, in order. `heavy` tasks repay starting processes for them."""

    def call(self, function: Callable[..., Any], statement: Any, *arguments: Any) -> Any:
        (result,) = self.map(function, statement, [arguments])
        return result

    def resume(self, statement: Statement, step: str) -> Subtotal:
        """What an earlier run has done of this step."""
        return Subtotal()


class InProcess(Runner):
    def map(
        self, function: Callable[..., Any], statement: Any, tasks: Iterable[tuple[Any, ...]], heavy: bool = False
    ) -> Iterator[Any]:
        return (function(statement, *task) for task in tasks)


IN_PROCESS = InProcess()


@dataclass(frozen=True)
class Work:
    """Who runs the tasks of one claim, and who hears how far they are: a label, the chunks done, and their total."""

    runner: Runner = IN_PROCESS
    report: Callable[[str, int, int], None] = lambda label, done, total: None

    def call(self, label: str, function: Callable[..., Any], statement: Any, *arguments: Any) -> Any:
        self.report(label, 0, 1)
        return self.runner.call(function, statement, *arguments)
