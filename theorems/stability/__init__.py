"""The Gromov-Hausdorff distance GH. Single linkage is stable under it, and complete and average linkage are not."""

# ruff: noqa: F403, I001 (the order of these lines is the catalogue's)
from theorems.stability.distance import *
from theorems.stability.single_linkage import *
from theorems.stability.axioms import *
from theorems.stability.instability import *
from theorems.stability.experiments import *
