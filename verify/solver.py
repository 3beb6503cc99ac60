"""The one place where z3 is asked. It gets SMT-LIB text, and knows nothing of terms or proofs."""

from fractions import Fraction
from math import ceil
from time import perf_counter, thread_time
from typing import Literal, TypeAlias

Answer: TypeAlias = Literal["sat", "unsat", "unknown"]
# Milliseconds for a unit of work, many times what one takes. On hard products z3 can stop counting work for minutes.
BACKSTOP = 0.003
STRETCHES = (1, 2, 4)  # of the backstop, for each try
NON_LINEAR = "(set-logic QF_NRA)"


class Query:
    """One question to z3, in a context of its own and limited by work, so that the answer is repeatable."""

    def __init__(self, text: str, limit: float, switches: int = 0) -> None:
        self.text, self.limit, self.switches = text, min(int(limit), 2**32 - 1), switches
        self.out_of_time = False  # whether the answer is "unknown" by the clock, and so may differ on another machine

    def answer(self) -> Answer:
        """The clock also runs while the process is paused or waits for a core. A try that it ends is repeated."""
        seconds = self.limit * BACKSTOP / 1000 + 1
        for stretch in STRETCHES:
            before = thread_time()
            answer = self._try(seconds * stretch)
            if not self.out_of_time or thread_time() - before > 0.75 * seconds:  # then z3 did have its time
                break
        return answer

    def _try(self, seconds: float) -> Answer:
        import z3

        self.context = z3.Context()
        if self.text.startswith(NON_LINEAR):  # the default changes tactics by the clock, and one cannot be stopped
            self.solver = z3.Tactic("qfnra-nlsat", self.context).solver()
        else:  # on quantified points, the default's preprocessing only gets in the way
            self.solver = (z3.SimpleSolver if "(declare-sort" in self.text else z3.Solver)(ctx=self.context)
        self.solver.set(rlimit=self.limit, timeout=ceil(seconds * 1000), ctrl_c=False)
        self.solver.from_string(self.text)
        start, work = perf_counter(), self._work()
        answer = str(self.solver.check(*(z3.Bool(f"on{place}", self.context) for place in range(self.switches))))
        # z3's reason is often "canceled" for either limit, so its count of work tells them apart.
        late = answer == "unknown" and (self.solver.reason_unknown() == "timeout" or perf_counter() - start >= seconds)
        self.out_of_time = late and self._work() - work < self.limit
        return answer  # type: ignore[return-value]

    def core(self) -> list[int]:
        """After "unsat": the switches that it needed."""
        return (
            sorted(int(str(switch).removeprefix("on")) for switch in self.solver.unsat_core()) if self.switches else []
        )

    def _work(self) -> int:
        statistics = self.solver.statistics()
        return statistics.get_key_value("rlimit count") if "rlimit count" in statistics.keys() else 0  # noqa: SIM118

    def value(self, name: str) -> Fraction:
        """A coordinate in the last model. An irrational one is approximated, so every model has to be replayed."""
        import z3

        value = self.solver.model().eval(z3.Real(name, self.context), model_completion=True)
        return (value.approx(30) if z3.is_algebraic_value(value) else value).as_fraction()
