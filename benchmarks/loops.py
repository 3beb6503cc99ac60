"""The claims as hand-written Numba loops: small integers, no allocation in the loop, and early exits.

`m` holds the inputs d and e, and room for two results. `fresh` says that d has changed, so u*(d) is not computed twice.
"""

from functools import cache
from itertools import combinations, product

import numba
import numpy as np

D, E, U, V = range(4)
called = numba.njit(_nrt=False, forceinline=True)  # without reference counts, which would cost more than the work


@called
def subdominant(m, n, d, u):
    for x in range(n):
        for y in range(n):
            m[u, x, y] = m[d, x, y]
    for z in range(n):
        for x in range(n):
            for y in range(x + 1, n):
                m[u, x, y] = m[u, y, x] = min(m[u, x, y], max(m[u, x, z], m[u, z, y]))


@called
def min_max(m, n, strict, fresh, table):
    subdominant(m, n, D, U)
    for x in range(n):
        for y in range(x + 1, n):
            if m[U, x, y] > m[D, x, y]:
                return False
            for z in range(n):
                if m[U, x, y] > max(m[U, x, z], m[U, z, y]):
                    return False
    return m[U, 0, 1] + strict <= m[D, 0, 1]


@called
def sums(m, n, strict, fresh, table):
    best, total = 2**30, 0
    for x in range(n):
        cost = 0
        for y in range(n):
            cost += m[D, x, y]
        best, total = min(best, cost), total + cost
    return n * best + strict <= total


@called
def ratios(m, n, strict, fresh, table):
    subdominant(m, n, D, U)
    top, bottom, least, most = 0, 1, 127, 0
    for x in range(n):
        for y in range(x + 1, n):
            least, most = min(least, m[D, x, y]), max(most, m[D, x, y])
            if m[D, x, y] * bottom > top * m[U, x, y]:
                top, bottom = m[D, x, y], m[U, x, y]
    return top * least + strict <= most * bottom


@called
def branching(m, n, strict, fresh, table):
    """V holds the gaps between blocks. A block goes by its least point, and the diagonal of U says whose it is."""
    for x in range(n):
        m[U, x, x] = x
        for y in range(n):
            m[V, x, y] = m[D, x, y]
    for _ in range(n - 1):
        gap, a, b = 127, 0, 0
        for x in range(n):
            if m[U, x, x] == x:
                for y in range(x + 1, n):
                    if m[U, y, y] == y and m[V, x, y] < gap:
                        gap, a, b = m[V, x, y], x, y
        for y in range(b, n):
            if m[U, y, y] == b:
                for x in range(a, n):
                    if m[U, x, x] == a:
                        if gap < m[D, x, y]:
                            return False
                        m[U, x, y] = m[U, y, x] = gap
        for x in range(n):
            m[V, a, x] = m[V, x, a] = max(m[V, a, x], m[V, b, x])
            if m[U, x, x] == b:
                m[U, x, x] = a
    return m[D, 1, 2] + strict <= m[U, 1, 2]


@called
def both_subdominants(m, n, fresh):
    if fresh:
        subdominant(m, n, D, U)
    subdominant(m, n, E, V)


@called
def two_inputs(m, n, strict, fresh, table):
    both_subdominants(m, n, fresh)
    before = after = 0
    for x in range(n):
        for y in range(x + 1, n):
            before, after = max(before, abs(m[D, x, y] - m[E, x, y])), max(after, abs(m[U, x, y] - m[V, x, y]))
    return after + strict <= before


@cache
def minimal_correspondences(n):
    """A row for each: its number of pairs, and then the pairs."""
    rows = []
    for size in range(n, 2 * n - 1):
        for pairs in combinations(product(range(n), repeat=2), size):
            xs, ys = zip(*pairs, strict=True)
            if len({*xs}) == len({*ys}) == n and all(xs.count(x) == 1 or ys.count(y) == 1 for x, y in pairs):
                rows.append([(size, size), *pairs, *[(0, 0)] * (2 * n - size)])
    return np.array(rows, np.uint8)


@called
def least_distortion(m, d, e, table):
    least = 127
    for r in range(len(table)):
        worst = 0
        for i in range(2, table[r, 0, 0] + 1):
            for j in range(1, i):
                worst = max(worst, abs(m[d, table[r, i, 0], table[r, j, 0]] - m[e, table[r, i, 1], table[r, j, 1]]))
            if worst >= least:
                break
        least = min(least, worst)
    return least


@called
def stability(m, n, strict, fresh, table):
    both_subdominants(m, n, fresh)
    return least_distortion(m, U, V, table) + strict <= least_distortion(m, D, E, table)


@called
def sparse(m, n, strict, fresh, table):
    subdominant(m, n, D, U)
    most = 0
    for x in range(n):
        for y in range(x + 1, n):
            most = max(most, m[D, x, y])
            if m[D, x, y] > m[U, x, y]:
                return False
            for z in range(n):
                if m[D, x, y] > m[D, x, z] + m[D, z, y]:
                    return False
    return m[U, 0, 1] + strict <= most


@called
def ordinary(m, n, strict, fresh, table):
    subdominant(m, n, D, U)
    seen = values = 0
    for x in range(n):
        for y in range(x + 1, n):
            values += 1 - (seen >> m[U, x, y] & 1)
            seen |= 1 << m[U, x, y]
    return values + strict <= n - 1


@cache
def over_matrices(holds, fixed_points=0):
    """Runs of `length` consecutive cases. Returns how many there were, and how many hold."""

    @numba.njit
    def loop(points, places, largest, strict, table, starts, length):
        n = fixed_points if fixed_points else points
        m, held = np.zeros((4, n, n), np.int8), 0
        for start in starts:
            for i in range(len(places) - 1, -1, -1):
                k, x, y = places[i, 0], places[i, 1], places[i, 2]
                m[k, x, y] = m[k, y, x] = 1 + start % largest
                start //= largest
            k = D
            for _ in range(length):
                held += holds(m, n, strict, k == D, table)
                for i in range(len(places) - 1, -1, -1):
                    k, x, y = places[i, 0], places[i, 1], places[i, 2]
                    carries = m[k, x, y] == largest
                    m[k, x, y] = m[k, y, x] = 1 if carries else m[k, x, y] + 1
                    if not carries:
                        break
        return len(starts) * length, held

    return loop


@cache
def over_ultrametrics(holds):
    """The whole grid, by backtracking as soon as a triangle has a single longest side."""

    @numba.njit
    def loop(n, places, largest, strict, table):
        m, cases, held, i = np.zeros((4, n, n), np.int8), 0, 0, 0
        while i >= 0:
            x, y = places[i, 1], places[i, 2]
            c = m[D, x, y] = m[D, y, x] = (m[D, x, y] + 1) if m[D, x, y] < largest else 0
            if c == 0:
                i -= 1
                continue
            for z in range(x):
                a, b = m[D, z, x], m[D, z, y]
                if c > a if a == b else c != max(a, b):
                    break
            else:
                if i + 1 < len(places):
                    i += 1
                else:
                    cases, held = cases + 1, held + holds(m, n, strict, True, table)
        return cases, held

    return loop
