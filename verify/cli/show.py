"""`verify show`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from verify.claims.scope import UsageError
from verify.cli import options
from verify.cli.output import prints_to_stderr, say_json, say_verdict
from verify.report.document import report_document
from verify.runner.catalogue import find, modules
from verify.runner.loading import load_file


def command(
    claim_id: Annotated[str, Argument(metavar="ID", help="The claim, as `verify list` names it.")],
    file: Annotated[Path | None, Argument(metavar="FILE.py", help="Your file, if the claim is your own.")] = None,
    profile: options.Profile = "standard",
    points: options.Points = None,
    values: options.Values = None,
    brute_force: options.BruteForce = False,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> int:
    """Check one claim, and show its hypotheses, verdict and witness."""
    from verify.cli.progress import Bars

    scope = options.scope_of(profile, points, values, brute_force)
    if claim_id.endswith(".py") or (not file and claim_id in modules()):
        raise UsageError(f"show takes the id of one claim, then its file if any: `verify list {claim_id}` has the ids")
    with prints_to_stderr():
        claim = find(claim_id, load_file(file) if file else None)
        from verify.runner.run import run

        with Bars() as progress:
            [verdict] = run([claim], scope, jobs, progress)
    if as_json:
        say_json(report_document([verdict], scope, whole=False))
    else:
        say_verdict(verdict)
    return 0 if verdict.as_expected else 1
