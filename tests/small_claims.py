"""One-line claims, and their verdicts."""

from verify import conjecture, decide, forall, positive_reals


def about(conclusion, **spaces):
    return conjecture(forall(**spaces or {"x": positive_reals})(conclusion))


def quickly(claim, **options):
    return decide(claim, profile="quick", jobs=1, **options)
