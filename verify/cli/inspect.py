"""`verify inspect`"""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from verify.cli import options
from verify.cli.output import say
from verify.files.matrices import read_matrix
from verify.report.document import FORMAT


def command(
    file: Annotated[Path, Argument(metavar="FILE", help="A distance matrix: CSV, TSV, PHYLIP, .xlsx, .npy or JSON.")],
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Write each tree as SVG, Newick and a SciPy linkage matrix.")
    ] = None,
    similarity: options.Similarity = None,
    distances: options.Distances = False,
    layout: options.Layout = None,
    column: options.Column = None,
    as_json: options.Json = False,
) -> int:
    """Say what a matrix satisfies, and how each method clusters it."""
    from verify.inspection.inspecting import exact_entries, inspect_matrix
    from verify.report.commands.inspection import inspection_lines
    from verify.report.commands.inspection_files import write_trees

    matrix = read_matrix(file, similarity=similarity, distances=distances, layout=layout, column=column)
    found = inspect_matrix(matrix)
    written = [] if out is None else write_trees(out, found)
    if as_json:
        document = {"format": FORMAT, **found, "files": [path.name for path in written], "d": exact_entries(matrix)}
        json.dump(document, sys.stdout, indent=2)  # in pieces, since there may be two million entries
        print()
        return 0
    for line in inspection_lines(str(file), found):
        say(line)
    if written:
        say(f"\nWrote each method's tree to {out}, as .svg, .nwk and .npy")
    return 0
