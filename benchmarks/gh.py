"""Time the exact GH distance, beside the upper bound of the dgh package.

python benchmarks/gh.py [POINTS ...]
"""

import sys
import time

import dgh
import numpy as np
from scipy.spatial.distance import pdist, squareform

import verify


def inputs(points, seed):
    random = np.random.default_rng(seed)
    cloud = random.random((points, 2))
    yield "two samples of a square", pdist(cloud), pdist(random.random((points, 2)))
    yield (
        "a sample and a noisy copy",
        pdist(cloud),
        pdist(random.permutation(cloud + random.normal(0, 0.02, cloud.shape))),
    )
    yield "two samples in 10 dimensions", pdist(random.random((points, 10))), pdist(random.random((points, 10)))
    yield "random entries from 50 to 100", *random.integers(50, 101, (2, points * (points - 1) // 2)).astype(float)


def timed(function, *args, **options):
    start = time.process_time()
    return function(*args, **options), time.process_time() - start


def main(*sizes):
    print("| Points | Input | GH | seconds | dgh's bound | seconds |\n|---|---|--:|--:|--:|--:|")
    for points in sizes or (20, 30):
        for name, d, e in inputs(points, seed=points):
            ours, our_time = timed(verify.gh_bounds, *map(verify.Dissimilarity.from_floats, (d, e)), seconds=30)
            theirs, their_time = timed(dgh.upper, squareform(d), squareform(e), rnd=np.random.RandomState(0))
            lower, upper = (f"{bound.numerator / bound.denominator:.4g}" for bound in (ours.lower, ours.upper))
            value = upper if ours.distance is not None else f"{lower} to {upper}"
            print(
                f"| {points} + {points} | {name} | {value} | {our_time:.2f} | {theirs:.4g} | {their_time:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
