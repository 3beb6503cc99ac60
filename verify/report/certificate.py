"""Certificates: just enough of a verdict to check it again, and nothing that the check would ignore."""

import re
from functools import cache, reduce
from pathlib import Path
from typing import Any

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.claims.verdict import Verdict
from verify.report.document import FORMAT, read_document

SMTLIB_TITLE = "; The obligations of a proof, written by verify"
HEADER = ("id", "file", "without", "status")
CONTEXT = ("version", "reading")  # earlier certificates have neither
EVIDENCE = {  # for each status that has any
    "counterexample": ("points", "part", "sizes", "witness", "premises"),
    "proved": ("relies_on", "obligations"),
}


@cache
def suite_version() -> str:
    from importlib.metadata import version

    return version("clustering-axioms")


def certificate_of(verdict: Verdict) -> dict[str, Any] | None:
    if verdict.status not in EVIDENCE:
        return None
    names = (*HEADER, "reading", *EVIDENCE[verdict.status])
    return {"format": FORMAT, "version": suite_version()} | {name: getattr(verdict, name) for name in names}


def smtlib_of(verdict: Verdict) -> str:
    """A proof's obligations as one SMT-LIB script. A solver should print the stated status after each."""
    scripts = [
        f"; {each['name']!a}\n(set-info :status {each['answer']})\n{each['smtlib']}(check-sat)\n"
        for each in verdict.obligations
    ]
    return f"{SMTLIB_TITLE} for {verdict.id}\n" + "(reset)\n".join(scripts)


def read_certificate(path: Path) -> dict[str, Any]:
    return read_document(path, "certificate", ["id", "status"])


def reading_for(certificate: dict[str, Any], claim: Claim) -> str | None:
    """Today's reading of the claim, without the hypotheses that the certificate drops. None if it has no such ones."""
    from verify.claims.reading import reading_of

    try:
        return reading_of(reduce(Claim.without, map(str, certificate["without"]), claim))
    except (KeyError, TypeError, UsageError):
        return None


def reads_otherwise(certificate: dict[str, Any], reading: str | None) -> bool:
    from verify.claims.reading import as_stated

    stored = certificate.get("reading")
    return isinstance(stored, str) and reading is not None and as_stated(stored) != reading


def objection(certificate: dict[str, Any], claim: Claim) -> str | None:
    """Why the certificate does not stand for this claim today, or None if it does."""
    from verify.deciding.recheck import recheck
    from verify.running.workers import Workers

    status = certificate["status"]
    if not isinstance(status, str) or status not in EVIDENCE:
        return f"no certificate has the status {status!r}"
    fields = {*HEADER, *EVIDENCE[status]}
    if missing := sorted(fields - set(certificate)):
        return f"the field {missing[0]!r} is missing"
    if unknown := sorted(set(certificate) - fields - {"format", *CONTEXT}):
        return f"the field {unknown[0]!r} is no part of a certificate"
    if any(name in certificate for name in CONTEXT) and not all(isinstance(certificate.get(n), str) for n in CONTEXT):
        return "its reading and its version must both be texts"
    if not re.fullmatch(r"\d[\w.+!-]*", certificate.get("version", "0")):
        return "its version is no version number"
    if (certificate["id"], certificate["file"]) != (claim.id, claim.file):
        held, found = certificate["file"] or "the catalogue", claim.file or "the catalogue"
        return f"it is for {certificate['id']} in {held}, not for {claim.id} in {found}"
    if not isinstance(certificate["without"], list):
        return "its dropped hypotheses are not a list"
    # Another version may word the same claim differently, so there the evidence alone decides.
    changed = certificate.get("version") == suite_version() and reads_otherwise(
        certificate, reading_for(certificate, claim)
    )
    try:
        claim = reduce(Claim.without, map(str, certificate["without"]), claim)
    except UsageError as error:
        return str(error)
    with Workers(isolated=False) as workers:
        problem = recheck(claim, Verdict(**{name: certificate[name] for name in fields}), workers)
    return problem or ("the claim has changed since the certificate was made" if changed else None)
