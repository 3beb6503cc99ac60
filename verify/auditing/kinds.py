"""The kinds of function, and the axioms that each is held to."""

from collections.abc import Iterable

from verify.axioms.collecting import built_in_axioms
from verify.claims.methods import KINDS
from verify.claims.scope import UsageError
from verify.claims.statement import Statement

AXIOMS = {kind: [axiom for axiom in built_in_axioms() if kind in axiom.kinds] for kind in KINDS}


def axioms_of(kind: str, wanted: Iterable[str] | None = None) -> list[Statement]:
    if kind not in AXIOMS:
        raise UsageError(f"no kind {kind!r}: choose {', '.join(AXIOMS)}")
    known = [axiom.name for axiom in AXIOMS[kind]]
    names = known if wanted is None else [wanted] if isinstance(wanted, str) else list(wanted)
    if unknown := [name for name in names if name not in known]:
        raise UsageError(f"the kind {kind} has no axiom {unknown[0]!r}: choose from {', '.join(known)}")
    if not names:
        raise UsageError(f"no axiom was asked for: choose from {', '.join(known)}")
    return [axiom for axiom in AXIOMS[kind] if axiom.name in names]
