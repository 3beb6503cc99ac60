"""CPU time to a robust breach of consistency by SciPy's linkages: the audit, beside Hypothesis at its defaults."""

import os
from itertools import combinations
from statistics import median

import numpy as np
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

import verify

RUNS = 20
distances = st.floats(0.01, 100)


def cpu_time():
    """With that of finished child processes, in which the audit calls the function."""
    return sum(os.times()[:4])


def hypothesis_finds(function, run):
    """Whether the property that a maintainer would write meets a breach in which no two distances are equal."""

    def together(d):
        labels = function(d, 2)
        return [labels[x] == labels[y] for x, y in combinations(range(len(labels)), 2)]

    @seed(run)
    @settings(database=None, deadline=None, phases=[Phase.generate])  # its shrinking is not charged
    @given(st.data(), st.integers(3, 8))
    def consistent(data, size):
        count = size * (size - 1) // 2
        d = np.array(data.draw(st.lists(distances, min_size=count, max_size=count, unique=True)))
        factors = np.array(data.draw(st.lists(st.floats(1, 4), min_size=count, max_size=count)))
        e = np.where(together(d), d / factors, d * factors)
        assert len(set(e)) < count or together(e) == together(d)

    try:
        consistent()
    except AssertionError:
        return True
    return False


def audit_finds(function, run):
    found = verify.audit(function, "k", axioms=["consistency"], input="condensed")["consistency"]
    return any(witness.kind == "robust" for witness in found.witnesses)


def main():
    for method in ("average", "complete"):

        def function(d, k, method=method):
            return fcluster(linkage(d, method), k, "maxclust")

        for finds, runs in ((audit_finds, 3), (hypothesis_finds, RUNS)):
            times, hits = [], 0
            for run in range(runs):
                start = cpu_time()
                hits += finds(function, run)
                times.append(cpu_time() - start)
            each = f"{sum(times) / hits:.2f} s a witness" if hits else "no witness"
            print(f"{method} {finds.__name__}: {hits} of {runs} runs, median {median(times):.2f} s, {each}", flush=True)


if __name__ == "__main__":
    main()
