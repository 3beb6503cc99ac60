"""Forcing pairs, and the ranges that a scale-invariant, consistent function can have."""

# ruff: noqa: F403, I001 (the order of these lines is the catalogue's)
from theorems.antichain.forcing import *
from theorems.antichain.ranges import *
