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
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> int:
    """Count the objects that an enumerator yields."""
    from verify.cli.progress import Bars
    from verify.runner.count import count

    grid = None if values is None else read_values(values)
    with Bars() as progress:
        total = count(space, points, grid, jobs, progress)
    if as_json:
        asked = grid and [str(value) for value in grid]
        say_json({"format": FORMAT, "space": space, "points": points, "values": asked, "count": total})
    else:
        say(str(total))
    return 0
