"""`verify count`"""

from typing import Annotated

from typer import Argument, Option

from verify.claims.scope import read_values
from verify.cli import options
from verify.cli.output import say, say_json
from verify.report.document import FORMAT


def command(
    space: Annotated[str, Argument(metavar="SPACE", help="Such as partitions, antichains, dendrograms or metrics.")],
    points: Annotated[int, Option("-n", "--points", metavar="N", help="On exactly N points.")],
    values: options.Values = None,
    up_to_relabelling: Annotated[
        bool, Option("--up-to-relabelling", help="Count objects that differ only in the names of their points once.")
    ] = False,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> int:
    """Count the objects that an enumerator yields."""
    from verify.cli.progress import Bars
    from verify.deciding.count import count
    from verify.running.workers import Workers

    grid = None if values is None else read_values(values)
    with Bars() as progress, Workers(jobs, isolated=False) as workers:
        total = count(space, points, grid, workers, progress, up_to_relabelling)
    if as_json:
        asked = grid and [str(value) for value in grid]
        scope = {"space": space, "points": points, "values": asked, "up_to_relabelling": up_to_relabelling}
        say_json({"format": FORMAT, **scope, "count": total})
    else:
        say(str(total))
    return 0
