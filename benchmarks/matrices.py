"""Time and peak memory of `verify inspect --json --out`: python benchmarks/matrices.py POINTS"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.spatial.distance import pdist, squareform

size, random = int(sys.argv[1]), np.random.default_rng(0)
cloud = squareform(pdist(random.random((size, 5))))
line = squareform(pdist(random.random((size, 1)) * [1, 2]))
whole = squareform(pdist(np.c_[np.arange(size), random.integers(0, 9, size)], "cityblock"))
files = {
    "cloud.csv": lambda path: np.savetxt(path, cloud, delimiter=","),
    "line.npy": lambda path: np.save(path, line),
    "whole.tsv": lambda path: np.savetxt(path, whole, "%d", "\t"),
}
for name, save in files.items():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        save(path)
        command = [sys.executable, "-m", "verify", "inspect", str(path), "--json", "--out", folder]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        assert status == 0
        seconds, megabytes = usage.ru_utime + usage.ru_stime, path.stat().st_size / 1e6
        print(f"{name}: {megabytes:.1f} MB file, {seconds:.1f} s CPU, {usage.ru_maxrss * 1024 / 1e6:.0f} MB peak")
