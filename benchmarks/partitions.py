"""CPU time to list every partition."""

from measuring import header, row, timed
from more_itertools import ilen, set_partitions
from sympy import bell
from sympy.utilities.iterables import multiset_partitions

from verify.spaces.streams import partition_stream

WAYS = {
    "this suite": lambda points: sum(map(len, partition_stream(points))),
    "more-itertools": lambda points: ilen(set_partitions(range(points))),
    "SymPy": lambda points: ilen(multiset_partitions(points)),
}


def partitions(points=12):
    header(f"Way, for the {int(bell(points)):,} partitions of {points} points", "ns for each")
    for name, way in WAYS.items():
        count, seconds = timed(way, points)
        assert count == bell(points)
        row(name, 1e9 * seconds / count)
