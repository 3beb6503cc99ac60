"""Time "u* is an ultrametric and u* ≤ d" on one core, in this suite and in three other ways.

python benchmarks/subdominant.py [POINTS] [LARGEST VALUE]
"""

import sys
import time
from itertools import islice, permutations, product

import numba
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform

import verify


def holds_by_scipy(entries):
    d = np.array(entries, float)
    heights = cophenet(linkage(d, "single"))
    u = squareform(heights)
    return (heights <= d).all() and all(u[x, z] <= max(u[x, y], u[y, z]) for x, y, z in permutations(range(len(u)), 3))


def by_hypothesis(points, largest, cases=2000):
    size, seen = points * (points - 1) // 2, []

    @settings(max_examples=cases, database=None, deadline=None, derandomize=True)
    @given(st.lists(st.integers(1, largest), min_size=size, max_size=size))
    def test(entries):
        seen.append(entries)
        assert holds_by_scipy(entries)

    test()
    return len(seen)


def by_scipy(points, largest, cases=10_000):
    grid = list(islice(product(range(1, largest + 1), repeat=points * (points - 1) // 2), cases))
    assert all(map(holds_by_scipy, grid))
    return len(grid)


@numba.njit
def numba_loop(n, largest, cases):
    d, u = np.ones((n, n), np.int8), np.empty((n, n), np.int8)
    for x in range(n):
        d[x, x] = 0
    for _ in range(cases):
        for x in range(n):
            for y in range(n):
                u[x, y] = d[x, y]
        for z in range(n):
            for x in range(n):
                for y in range(x + 1, n):
                    u[x, y] = u[y, x] = min(u[x, y], max(u[x, z], u[z, y]))
        for x in range(n):
            for y in range(x + 1, n):
                if u[x, y] > d[x, y]:
                    return False
                for z in range(n):
                    if u[x, y] > max(u[x, z], u[z, y]):
                        return False
        carry = True
        for x in range(n):
            for y in range(x + 1, n):
                if carry:
                    carry = d[x, y] == largest
                    d[x, y] = d[y, x] = 1 if carry else d[x, y] + 1
    return True


def by_numba(points, largest, cases=20_000_000):
    assert numba_loop(points, largest, cases)
    return cases


def by_this_suite(points, largest):
    claim = "subdominant-is-an-ultrametric"
    return verify.check(claim, points=points, values=f"1..{largest}", brute_force=True, jobs=1).evaluated


def nanoseconds_per_case(way, points, largest):
    start = time.perf_counter()
    cases = way(points, largest)
    return (time.perf_counter() - start) * 1e9 / cases


def main(points=5, largest=8):
    numba_loop(points, largest, 1)  # Numba's compile time is left out; this suite's is included
    ways = {"Hypothesis": by_hypothesis, "SciPy loop": by_scipy, "Numba loop": by_numba, "this suite": by_this_suite}
    times = {name: nanoseconds_per_case(way, points, largest) for name, way in ways.items()}
    print(f"{points} points, values 1..{largest}\n\n| Way | ns per case | Speed, Numba loop = 1 |\n|---|--:|--:|")
    for name, each in times.items():
        print(f"| {name} | {each:,.2f} | {times['Numba loop'] / each:.3g} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
