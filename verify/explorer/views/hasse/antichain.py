"""The antichain theorem's proof, run on a real function until that function breaks one of the two axioms."""

from dataclasses import dataclass

from verify.auditing.adversary import three_cases
from verify.auditing.atlas import Cell
from verify.claims.methods import Method
from verify.claims.scope import UsageError
from verify.claims.statement import Case, Statement
from verify.claims.verdict import Verdict
from verify.explorer.failing_case import counterexample
from verify.explorer.views.hasse.range import Member, Settings
from verify.logic import Number, ratio
from verify.objects import Dissimilarity, Partition


@dataclass(frozen=True)
class Appeal:
    """One use of an axiom, which asks for the same result on two inputs."""

    axiom: str
    before: Dissimilarity
    after: Dissimilarity
    asked: Partition
    returned: Partition
    breach: Verdict | None  # on the atlas's cell


@dataclass(frozen=True)
class Walk:
    d: Dissimilarity
    e: Dissimilarity
    fine: Partition  # f(d)
    coarse: Partition  # f(e)
    low: Number
    high: Number
    lowest: Number
    factor: Number
    appeals: list[Appeal]  # only the last is broken
    breach: Verdict

    @property
    def steps(self) -> int:
        """The inputs, their bounds, and then each appeal."""
        return 2 + len(self.appeals)


def _appeal(f: Member, axiom: Statement, given: Case) -> Appeal:
    claim, case = Cell(f.row, axiom).claim, dict(f.settings) | given
    before, after = case["d"], claim.statements[0].environment(case)["e"]
    return Appeal(axiom.name, before, after, f(before), f(after), counterexample(claim, case))


def walk(row: Method, settings: Settings, d: Dissimilarity, e: Dissimilarity) -> Walk:
    """f(d) must strictly refine f(e)."""
    f, low, high = Member(row, settings), min(d.entries + e.entries), max(d.entries + e.entries)
    fine, coarse, factor = f(d), f(e), ratio(high, low)
    appeals = []
    for axiom, given in three_cases(fine, d, coarse, e, low, high):
        appeals.append(_appeal(f, axiom, given))
        if breach := appeals[-1].breach:
            return Walk(d, e, fine, coarse, low, high, ratio(low, factor), factor, appeals, breach)
    raise UsageError(f"{row.id} broke neither axiom, so it does not always give the same result on the same input.")
