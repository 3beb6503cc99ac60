"""How a run tells its caller where it is."""

from verify.claims.verdict import Verdict


class Progress:
    """Shows nothing. An interface overrides what it wants to show; both methods may be called from any thread."""

    def working(self, claim_id: str, label: str, done: int, total: int) -> None:
        """`done` of the `total` chunks of one step, such as "5 points on the grid", are finished."""

    def finished(self, verdict: Verdict) -> None:
        """A claim has its verdict."""
