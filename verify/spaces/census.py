"""Listing partitions, and counting them by going through them, with no formula."""

from verify.objects import Partition
from verify.spaces.lattice import partitions


def all_partitions(points: int) -> list[Partition]:
    return partitions.all_shapes((points,))


def partitions_by_block_count(points: int) -> list[int]:
    """How many different partitions the enumerator yields with 1, 2, ... blocks. Raises on a repeat or a bad row."""
    import numpy as np

    from verify.spaces.streams import partition_stream

    counts, last = np.zeros(points + 1, np.int64), b""
    for labels in partition_stream(points):
        highest = np.zeros(len(labels), labels.dtype)
        canonical = not labels[:, 0].any()
        for column in labels.T:  # blocks are numbered as they first appear, so a partition has only one row
            canonical = canonical and bool((column <= highest + 1).all())
            highest = np.maximum(highest, column)
        words = np.ascontiguousarray(labels + 1, np.uint8).view(f"S{points}").ravel()
        if not (canonical and last < words[0] and (words[:-1] < words[1:]).all()):
            raise ValueError("the enumerator yields a malformed partition, or one out of order")
        counts, last = counts + np.bincount(highest + 1, minlength=points + 1), words[-1]
    return [int(count) for count in counts[1:]]
