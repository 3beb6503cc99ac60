"""The arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

from verify.claims.scope import PROFILES, Scope, read_values
from verify.files.reading import LAYOUTS

MOST_JOBS = 256

Targets = Annotated[
    list[str] | None,
    Argument(metavar="MODULE|ID|FILE.py", help="Which claims. By default, the whole catalogue."),
]
Profile = Annotated[str, Option("--profile", metavar="|".join(PROFILES), help="How much work to spend.")]
Points = Annotated[int | None, Option("-n", "--points", metavar="N", help="Cover every size up to N points.")]
Values = Annotated[str | None, Option("--values", metavar="GRID", help="Only these values: 1..6 or 1/2,1,3.")]
BruteForce = Annotated[bool, Option("--brute-force", help="Evaluate every case, with no shortcut.")]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", metavar="J", min=1, max=MOST_JOBS, help="Worker processes. By default, one for each core."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]

MATRIX = "Reading a matrix"
Similarity = Annotated[
    str | None,
    Option("--similarity", metavar="TOP", help="Read s as TOP - s: mostly 1 or 100.", rich_help_panel=MATRIX),
]
Distances = Annotated[bool, Option("--distances", help="Take the entries as they stand.", rich_help_panel=MATRIX)]
Layout = Annotated[
    str | None,
    Option("--layout", metavar="NAME", help=f"Of a text or workbook: {', '.join(LAYOUTS)}.", rich_help_panel=MATRIX),
]
Column = Annotated[
    int | None,
    Option("--column", metavar="N", min=1, help="Of the distances, in a list of pairs.", rich_help_panel=MATRIX),
]


def scope_of(profile: str, points: int | None, values: str | None, brute_force: bool) -> Scope:
    return Scope(profile, points, None if values is None else read_values(values), brute_force)
