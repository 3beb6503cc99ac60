"""`verify gh`"""

from decimal import Context
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from verify.claims.scope import UsageError
from verify.cli import options
from verify.cli.output import complain, say, say_json
from verify.logic import Exact
from verify.report.document import FORMAT


def command(
    first: Annotated[Path, Argument(metavar="A", help="A matrix file.")],
    second: Annotated[Path, Argument(metavar="B", help="Another, of any size.")],
    seconds: Annotated[float, Option("--seconds", metavar="S", help="After this long, settle for bounds.")] = 60,
    similarity: options.Similarity = None,
    distances: options.Distances = False,
    layout: options.Layout = None,
    column: options.Column = None,
    as_json: options.Json = False,
) -> int:
    """The exact Gromov-Hausdorff distance between two matrices."""
    from rich.console import Console

    from verify.files.matrices import read_matrix
    from verify.inspection.gh_search import GHBounds, check_size, gh_bounds

    if not seconds >= 0:
        raise UsageError(f"--seconds must be a number that is not negative, not {seconds}")
    read = partial(read_matrix, similarity=similarity, distances=distances, layout=layout, column=column)
    a, b = read(first), read(second)
    check_size(max(len(a.labels), len(b.labels)))
    for path, matrix in ((first, a), (second, b)):
        for note in matrix.notes:
            complain(f"{path}: {note}")
    with Console(stderr=True).status("searching") as status:

        def show(bounds: GHBounds) -> None:
            status.update(
                f"GH is from {_near(bounds.lower)} to {_near(bounds.upper)}; searching for up to {seconds:g} s"
            )

        found = gh_bounds(a.dissimilarity(), b.dissimilarity(), seconds, show)
    settled = found.distance is not None
    if as_json:
        bounds = {
            "distance": str(found.distance) if settled else None,
            "lower": str(found.lower),
            "upper": str(found.upper),
        }
        say_json(
            {"format": FORMAT, **bounds, "correspondence": list(found.correspondence), "labels": [a.labels, b.labels]}
        )
    else:
        if settled:
            say(f"GH = {_shown(found.upper)}\n\nAn optimal correspondence, whose distortion is twice that:")
        else:
            say(f"undecided: {_shown(found.lower)} ≤ GH ≤ {_shown(found.upper)}", "red")
            say("\nThe best correspondence found, whose distortion is twice the upper bound:")
        for x, y in found.correspondence:
            say(f"  {a.labels[x]} ↔ {b.labels[y]}")
    return 0 if settled else 1


def _near(number: Exact) -> str:
    return str(Context(prec=6).divide(number.numerator, number.denominator))


def _shown(number: Exact) -> str:
    return str(number) if number.denominator <= 10 else f"{number} (about {_near(number)})"
