"""`verify list`"""

import sys
from itertools import groupby
from shutil import get_terminal_size
from textwrap import shorten
from typing import Any

from verify.claims.claim import Claim
from verify.cli import options
from verify.cli.output import prints_to_stderr, say, say_json
from verify.cli.targets import choose
from verify.report.document import FORMAT


def command(targets: options.Targets = None, as_json: options.Json = False) -> int:
    """List claims and what is expected of them, without checking any."""
    with prints_to_stderr():
        claims = choose(targets or [])
    if as_json:
        say_json({"format": FORMAT, "claims": [_entry(claim) for claim in claims]})
        return 0
    width = max((len(claim.id) for claim in claims), default=0)
    for module, group in groupby(claims, key=lambda claim: claim.module):
        say(module, "cyan")
        for claim in group:
            say(f"  {claim.id:{width}}  {claim.kind:11}  {_fitted(claim.text, used=width + 17)}".rstrip())
    return 0


def _fitted(text: str, used: int) -> str:
    """In a terminal, as much as fits on the line. A pipe gets it all."""
    room = max(1, get_terminal_size().columns - used)
    return shorten(text, room, placeholder="…") if sys.stdout.isatty() else text


def _entry(claim: Claim) -> dict[str, Any]:
    fields = {name: getattr(claim, name) for name in ("id", "module", "kind", "expected", "source")}
    return fields | {"statement": claim.text, "hypotheses": [*claim.written.premises, *claim.written.hypotheses]}
