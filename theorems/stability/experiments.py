"""Two seeded experiments, on integer coordinates. Each criterion comes from a bound that holds for any seed."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, product
from random import Random
from statistics import median_low

from theorems.sources import CARLSSON_MEMOLI, SIMOVICI
from verify import Dissimilarity, Number, Partition, experiment, lloyd, ratio, subdominant
from verify.claims.experiment import Axis, Criterion, Findings, Plot, Series
from verify.methods.coordinates import squared_distance
from verify.methods.gromov_hausdorff import distortion

SEED = 1

LENGTH = 1000
PIECES = [range(start, start + LENGTH) for start in (0, 2000, 5000)]
GAPS = Dissimilarity(right[0] - left[-1] for left, right in combinations(PIECES, 2))
TRIALS = 7


def distance_to_limit(sample: Sequence[int], method: Callable[[Dissimilarity], Dissimilarity]) -> Number:
    """An upper bound on GH: half the distortion of relating each point to its piece, and each piece to a nearest
    point."""

    def gap(x: int, piece: int) -> int:
        return max(0, PIECES[piece][0] - sample[x], sample[x] - PIECES[piece][-1])

    d = Dissimilarity(abs(a - b) for a, b in combinations(sample, 2))
    nearest = {piece: min(gap(x, piece) for x in d.points) for piece in GAPS.points}
    relation = [(x, piece) for x in d.points for piece in GAPS.points if gap(x, piece) in (0, nearest[piece])]
    return ratio(distortion(relation, method(d), subdominant(GAPS)), 2)


def ceiling(n: int) -> Number | None:
    """What single linkage's `distance_to_limit` exceeds for at most one sample of n points in 20, if that is known.

    Laid end to end the pieces have length T, and the chance of a spacing above s is at most (n + 1)(1 − s/T)ⁿ.
    Without one, and if s is less than a piece, every piece is hit and no height is off by more than s + 1.
    """
    total = len(PIECES) * LENGTH
    s = bisect_left(range(total), True, key=lambda s: 20 * (n + 1) * (total - s) ** n <= total**n)
    return ratio(s + 1, 2) if s < LENGTH else None


def convergence(random: Random, sizes: Sequence[int], method: Callable[[Dissimilarity], Dissimilarity]) -> Findings:
    draws = [[random.choice(random.choice(PIECES)) for _ in range(max(sizes))] for _ in range(TRIALS)]
    found = {n: [distance_to_limit(sorted(set(draw[:n])), method) for draw in draws] for n in sizes}
    medians = {n: median_low(found[n]) for n in sizes}
    ceilings = {n: most for n in sizes if (most := ceiling(n))}
    criteria = [  # that 4 of 7 trials exceed a given ceiling has a chance below 1/4000
        Criterion(f"On {n} points the median bound on GH is at most {most}", str(medians[n]), medians[n] <= most)
        for n, most in ceilings.items()
    ]
    plot = Plot(
        "Sample dendrograms approach the three-point dendrogram",
        Axis("Points in the sample", sizes, logarithmic=True),
        Axis("Upper bound on GH", (50, 100, 200, 500, 1000, 2000), logarithmic=True),
        [
            Series(f"Median of {TRIALS} growing samples", medians),
            Series(f"Worst of the {TRIALS}", {n: max(found[n]) for n in sizes}),
            Series("Ceiling for the median, from the law of uniform spacings", ceilings, reference=True),
        ],
    )
    return Findings(TRIALS, criteria, plot)


@experiment(CARLSSON_MEMOLI, seed=SEED)
def sample_dendrograms_converge(random: Random, quick: bool) -> Findings:
    """Draw more and more points from three runs of 1000 integers, which begin at 0, 2000 and 5000. Their single
    linkage dendrogram, computed as u*, approaches in GH that of three points as far apart as the runs are: the median
    of seven trials stays below a ceiling that falls like (log n)/n. Samples have at most 64 points."""
    return convergence(random, (4, 8, 16, 32) if quick else (4, 8, 16, 32, 64), subdominant)


Point = tuple[int, int]
CORNERS = [(0, 0), (0, 100), (100, 0), (100, 100)]
RADIUS, SAMPLE_SIZE = 10, 32


def farthest_first(points: Sequence[Point], k: int) -> list[Point]:
    """The first point, and then always the point that is furthest from those taken."""
    taken = [points[0]]
    while len(taken) < k:
        taken.append(max(points, key=lambda point: min(squared_distance(point, other) for other in taken)))
    return taken


def resampled(random: Random, middles: Sequence[Point], k: int, restarts: int) -> Partition:
    """Cluster a fresh sample by k-means. Its centres partition nine fixed probes in each cluster, so runs compare."""
    drawn = random.choices(middles, k=SAMPLE_SIZE)
    sample = [(x + random.randint(-RADIUS, RADIUS), y + random.randint(-RADIUS, RADIUS)) for x, y in drawn]
    starts = [farthest_first(sample, k), *(random.sample(sample, k) for _ in range(restarts))]
    centres = min((lloyd(sample, start) for start in starts), key=lambda run: run.sse).centres
    probes = [(x + i, y + j) for x, y in middles for i, j in product((-RADIUS, 0, RADIUS), repeat=2)]
    return Partition.from_labels(min(range(k), key=lambda c: squared_distance(probe, centres[c])) for probe in probes)


def resampling(random: Random, middles: Sequence[Point], ks: Sequence[int], runs: int, restarts: int) -> Findings:
    """Stable means that at most one run differs from the commonest result.

    At k = 4 only a sample that misses a cluster can differ: under 1 in 2400. At k = 2 or 5 a quarter turn gives
    another result that is as likely, so 16 or more runs look stable with a chance below 1/1900.
    """
    results = {k: Counter(resampled(random, middles, k, restarts) for _ in range(runs)) for k in ks}
    differing = {k: runs - max(results[k].values()) for k in ks}
    criteria = [
        Criterion(
            f"At k = {k}, {'at most' if stable else 'more than'} one of {runs} runs differs from the commonest result",
            str(differing[k]),
            (differing[k] <= 1) == stable,
        )
        for k, stable in ((2, False), (4, True), (5, False))
    ]
    plot = Plot(
        "k-means on four clusters: stability under resampling",
        Axis("Number of clusters asked for, k", ks),
        Axis(f"Count, among {runs} runs", range(0, runs + 1, 4)),
        [
            Series("Runs that differ from the commonest result", differing),
            Series("Different results", {k: len(results[k]) for k in ks}),
            Series("Stable: at most one run differs", dict.fromkeys(ks, 1), reference=True),
        ],
    )
    return Findings(runs * len(ks), criteria, plot)


@experiment(SIMOVICI, seed=SEED)
def resampling_picks_four_clusters(random: Random, quick: bool) -> Findings:
    """Draw samples of 32 points from four equal square clusters of side 20, at the corners of a square of side 100.
    k-means, by Lloyd's algorithm from the best of several starts, clusters them in the same way each time for k = 4,
    and not for k = 2 or k = 5."""
    if quick:
        return resampling(random, CORNERS, ks=(2, 4, 5), runs=16, restarts=1)
    return resampling(random, CORNERS, ks=(2, 3, 4, 5, 6), runs=20, restarts=3)
