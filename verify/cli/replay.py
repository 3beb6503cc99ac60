"""`verify replay`"""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from verify.claims.claim import Claim
from verify.claims.scope import UsageError
from verify.cli import options
from verify.cli.output import prints_to_stderr, say, say_json, say_reading
from verify.cli.targets import claims_around
from verify.report.certificate import (
    read_certificate,
    reading_for,
    reads_otherwise,
    replayed,
    suite_version,
    with_scripts,
)
from verify.report.document import FORMAT
from verify.report.text import counted
from verify.running.catalogue import catalogue
from verify.running.loading import defines, load_file


def command(
    path: Annotated[Path, Argument(metavar="FILE", help="A certificate, such as reports/certificates/ID.json.")],
    claims: Annotated[Path | None, Option("--claims", metavar="FILE.py", help="The file with your claim.")] = None,
    as_json: options.Json = False,
) -> int:
    """Check a certificate against today's definitions, with no search."""
    certificate = with_scripts(read_certificate(path), path)
    name = certificate["id"]
    with prints_to_stderr():
        claim = next((claim for claim in _candidates(certificate, path, claims) if claim.id == name), None)
        reading = reading_for(certificate, claim) if claim else None
        found = replayed(certificate, claim) if claim else None
    problem = found.problem if found else f"{claims or 'the catalogue'} has no such claim"
    checked = list(found.checked) if found else []
    differs = reads_otherwise(certificate, reading)
    if as_json:
        outcome = {"stands": not problem, "reason": problem, "reading": reading, "reading_differs": differs}
        details = {"checked": checked} if checked else {}
        say_json({"format": FORMAT, "id": name, "status": certificate["status"], **outcome, **details})
        return 1 if problem else 0
    if problem:
        say(" ".join(f"{name}: the certificate does not stand: {problem}".split()), "red")
    else:
        size = f" on {counted(certificate['points'], 'point')}" if certificate.get("points") else ""
        say(f"{name}: the certificate stands: {certificate['status']}{size}", "green")
    for line in checked:
        say(f"  {line}")
    if reading:
        say_reading(reading)
    if differs:
        say_reading(certificate["reading"], "The certificate's reading differs")
        if certificate.get("version") != suite_version():
            say("  It is from another version, which may word a claim differently, so only its evidence was judged.")
    return 1 if problem else 0


def _candidates(certificate: dict[str, Any], path: Path, given: Path | None) -> list[Claim]:
    """The claims among which the certificate's should be."""
    name = certificate.get("file")
    if given or name is None:
        return claims_around(str(certificate["id"]), given)
    # A certificate may come from anyone: it can name a file, but not say where to look for code to run.
    if not isinstance(name, str) or Path(name).name != name or not name.isprintable() or len(name.encode()) > 255:
        return catalogue()
    for folder in (Path(), path.resolve().parent.parent):
        if defines(folder / name, certificate["id"]):
            return load_file(folder / name)
    if namesakes := [claim for claim in catalogue() if claim.id == certificate["id"]]:
        return namesakes
    raise UsageError(
        f"found no {name} that defines {certificate['id']}, here or beside the report: give --claims FILE.py"
    )
