"""Judging one case by the axiom's own statement, and telling what kind of witness it is."""

from fractions import Fraction
from math import ceil, floor, log2
from random import Random
from typing import Any

from verify.auditing.subject.calling import Subject, floats, to_float
from verify.auditing.subject.isolation import Fault
from verify.claims.methods import Method
from verify.claims.statement import Case, Statement
from verify.kernel.evaluation import evaluate
from verify.logic import Number, exact
from verify.logic.definitions import observer
from verify.objects import Dissimilarity, Partition
from verify.spaces import cluster_counts

LAST_BITS = 1e-11  # scores or heights this close are equal
SINGLE_PRECISION = 1e-5  # a breach no larger than this is put down to rounding
PERTURBATION = exact(Fraction(1, 2**17))
GH_BY_DEFINITION = 3  # points
TRIALS = 8  # perturbations, each also taken in the opposite direction


def inputs_of(case: Case) -> dict[str, Dissimilarity]:
    return {name: case[name] for name in ("d", "e") if name in case}


def points_of(case: Case) -> int:
    return max(len(d.points) for d in inputs_of(case).values())


def _with_fast_gh(name: str, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Past a few points the definition of GH is too slow, and the exact search takes its place."""
    if name == "GH" and max(len(d.points) for d in args) > GH_BY_DEFINITION:
        from verify.inspection.gh_search import gh_bounds

        return gh_bounds(*args).distance
    return function(*args, **kwargs)


class Judge:
    def __init__(self, axiom: Statement, subject: Subject) -> None:
        self.name, self.subject = axiom.name, subject
        parameters: dict[str, Any] = {"k": cluster_counts} if subject.kind == "k" else {}
        self.statement = axiom.of(Method(subject.target.name, self._result, parameters))
        self.fault: Fault | None = None
        self.asked: dict[tuple[Dissimilarity, Any], Any] = {}  # the calls of the latest case, with their answers

    def __call__(self, case: Case, tolerance: float = LAST_BITS, statement: Statement | None = None) -> str:
        """The result of `evaluate`. After "error", `fault` says why."""
        self.fault, self.asked, self.tolerance = None, {}, tolerance
        self.numbers: dict[float, Number] = {}
        if any(len(d.points) < self.subject.min_points for d in inputs_of(case).values()):
            return "rejected"
        if self.subject.kind == "tree":
            self.numbers = {to_float(x): x for d in inputs_of(case).values() for x in d.entries}
        token = observer.set(_with_fast_gh)
        try:
            outcome = evaluate(statement or self.statement, case)
        finally:
            observer.reset(token)
        if outcome.error and not self.fault:
            self.fault = Fault(f"could not be judged: {outcome.error}")
        return outcome.result

    def _result(self, d: Dissimilarity, p: Partition | None = None, k: int | None = None) -> Any:
        extra = k if p is None else p.labels
        try:
            answer = self.asked[d, extra] = self.subject(d, extra)
        except Fault as fault:
            self.fault = fault
            raise
        if self.subject.kind == "quality":
            return self._number(-answer if self.subject.higher_is_better else answer, self.tolerance / 10)
        if self.subject.kind == "tree":
            heights = Dissimilarity(self._number(height, 0) for height in answer)
            # Stability compares differences of heights, so the tolerance has to scale those.
            return heights * exact(1 - Fraction(self.tolerance)) if self.name == "stability" else heights
        return Partition.from_labels(answer)

    def _number(self, value: float, least_gap: float) -> Number:
        """The float as an exact number: one that this case has met already, if only rounding lies between them."""
        if value not in self.numbers:
            near = min(self.numbers, key=lambda known: abs(known - value), default=None)
            if near is not None and abs(near - value) <= max(self.tolerance * abs(value), least_gap):
                return self.numbers[near]
            self.numbers[value] = exact(Fraction(value))
        return self.numbers[value]

    def kind_of(self, case: Case) -> str | None:
        """One of robust, tie and rounding; None if the case is no witness."""
        if self(case) != "fails":
            return None
        if self.subject.kind in ("tree", "quality") and self(case, SINGLE_PRECISION) != "fails":
            return "rounding"
        if self._survives(case):
            return "robust"
        if "factor" in case:  # floats scale by a power of two without error
            power = log2(to_float(case["factor"]))
            if all(self(case | {"factor": exact(2) ** near(power)}) == "holds" for near in (floor, ceil)):
                return "rounding"
        return "tie"

    def repeats(self, case: Case) -> bool:
        """Whether fresh calls give the same breach."""
        if self(case) != "fails":
            return False
        try:
            for _ in range(30 if self.subject.randomness else 4):
                for d, extra in self.asked:
                    self.subject.repeat(d, extra)
        except Fault as fault:
            self.fault = fault
            return False
        return True

    def _survives(self, case: Case) -> bool:
        random = Random(0)
        count = max(len(d.entries) for d in inputs_of(case).values())
        steps = 1 << (8 * count).bit_length()
        for _ in range(TRIALS):
            shifts = [exact(Fraction(step, steps)) for step in random.sample(range(1, steps), 2 * count)]
            for direction in (shifts, [1 - shift for shift in shifts]):
                if self(self._perturbed(case, direction)) != "fails":
                    return False
        return True

    def _perturbed(self, case: Case, shifts: list[Number]) -> Case:
        """Every distance moved by its own small amount, in a way that keeps the axiom's hypotheses."""
        inputs = inputs_of(case)
        if self.subject.kind != "tree":
            scales = [1 + PERTURBATION * (2 * shift - 1) for shift in shifts[: len(case["d"].entries)]]
            return case | {
                name: Dissimilarity(x * scale for x, scale in zip(d.entries, scales, strict=True))
                for name, d in inputs.items()
            }
        # Additions within a factor of two keep a metric. Larger ones to d than to e keep a map non-expanding.
        unit = PERTURBATION * exact(2) ** floor(log2(min(min(floats(d)) for d in inputs.values())))
        moves = {"d": [2 + shift for shift in shifts], "e": [1 + shift for shift in reversed(shifts)]}
        return case | {
            name: Dissimilarity(x + unit * move for x, move in zip(d.entries, moves[name], strict=False))
            for name, d in inputs.items()
        }
