"""The antichain theorem's proof, run on a real function until that function breaks one of the two axioms."""

from dataclasses import dataclass

from theorems.antichain import three_level
from verify.auditing.atlas import Cell
from verify.axioms.flat import consistency, scale_invariance
from verify.claims.claim import Claim
from verify.claims.statement import Case, Statement
from verify.claims.verdict import Verdict
from verify.explorer.views.hasse.range import Member
from verify.kernel.replay import evaluate
from verify.logic import Number, ratio
from verify.objects import Dissimilarity, Partition


@dataclass(frozen=True)
class Appeal:
    """One use of an axiom, which asks for the same result on two inputs."""

    before: Dissimilarity
    after: Dissimilarity
    asked: Partition
    returned: Partition
    breach: Verdict | None  # on the atlas's cell


@dataclass(frozen=True)
class Walk:
    d: Dissimilarity
    e: Dissimilarity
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


def counterexample(claim: Claim, case: Case) -> Verdict | None:
    """Enough of a verdict for a certificate, if the claim fails at this case. Its point sets are all of one size."""
    (statement,) = claim.statements
    if evaluate(statement, case).result != "fails":
        return None
    points = len(case["d"].points)
    return Verdict(
        id=claim.id,
        status="counterexample",
        points=points,
        part=statement.name,
        sizes=dict.fromkeys(statement.point_sets, points),
        witness=statement.encode(case),
    )


def _appeal(f: Member, axiom: Statement, given: Case) -> Appeal:
    claim, case = Cell(f.row, axiom).claim, dict(f.settings) | given
    before, after = case["d"], claim.statements[0].environment(case)["e"]
    return Appeal(before, after, f(before), f(after), counterexample(claim, case))


def walk(f: Member, d: Dissimilarity, e: Dissimilarity) -> Walk:
    """f(d) must strictly refine f(e)."""
    low, high = min(d.entries + e.entries), max(d.entries + e.entries)
    levels, factor = three_level(f(d), f(e), low, high), ratio(high, low)
    uses: list[tuple[Statement, Case]] = [
        (consistency, {"d": e, "e": levels}),
        (scale_invariance, {"d": levels, "factor": factor}),
        (consistency, {"d": d, "e": factor * levels}),
    ]
    appeals = []
    for axiom, given in uses:
        appeals.append(_appeal(f, axiom, given))
        if breach := appeals[-1].breach:
            return Walk(d, e, low, high, ratio(low, factor), factor, appeals, breach)
    raise ValueError("the method broke neither axiom, so its results are not comparable or not repeatable")
