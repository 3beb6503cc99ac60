"""Certificates: just enough of a verdict to check it again, and nothing that the check would ignore."""

from functools import reduce
from pathlib import Path
from typing import Any

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.claims.verdict import Verdict
from verify.report.document import FORMAT, read_document

SMTLIB_TITLE = "; The obligations of a proof, written by verify"
HEADER = ("id", "file", "without", "status")
EVIDENCE = {  # for each status that has any
    "counterexample": ("points", "part", "sizes", "witness", "premises"),
    "proved": ("relies_on", "obligations"),
}


def certificate_of(verdict: Verdict) -> dict[str, Any] | None:
    if verdict.status not in EVIDENCE:
        return None
    return {"format": FORMAT} | {name: getattr(verdict, name) for name in (*HEADER, *EVIDENCE[verdict.status])}


def smtlib_of(verdict: Verdict) -> str:
    """A proof's obligations as one SMT-LIB script. A solver should print the stated status after each."""
    scripts = [
        f"; {each['name']!a}\n(set-info :status {each['answer']})\n{each['smtlib']}(check-sat)\n"
        for each in verdict.obligations
    ]
    return f"{SMTLIB_TITLE} for {verdict.id}\n" + "(reset)\n".join(scripts)


def read_certificate(path: Path) -> dict[str, Any]:
    return read_document(path, "certificate", ["id", "status"])


def objection(certificate: dict[str, Any], claim: Claim) -> str | None:
    """Why the certificate does not stand for this claim today, or None if it does."""
    from verify.runner.recheck import recheck

    status = certificate["status"]
    if not isinstance(status, str) or status not in EVIDENCE:
        return f"no certificate has the status {status!r}"
    fields = {*HEADER, *EVIDENCE[status]}
    if missing := sorted(fields - set(certificate)):
        return f"the field {missing[0]!r} is missing"
    if unknown := sorted(set(certificate) - fields - {"format"}):
        return f"the field {unknown[0]!r} is no part of a certificate"
    if (certificate["id"], certificate["file"]) != (claim.id, claim.file):
        held, found = certificate["file"] or "the catalogue", claim.file or "the catalogue"
        return f"it is for {certificate['id']} in {held}, not for {claim.id} in {found}"
    if not isinstance(certificate["without"], list):
        return "its dropped hypotheses are not a list"
    try:
        claim = reduce(Claim.without, map(str, certificate["without"]), claim)
    except UsageError as error:
        return str(error)
    return recheck(claim, Verdict(**{name: certificate[name] for name in fields}))
