"""Kleinberg's impossibility theorem, and the three stopping rules that each meet two of its three axioms."""

# ruff: noqa: F403, I001 (the order of these lines is the catalogue's)
from theorems.kleinberg.impossibility import *
from theorems.kleinberg.k_cluster import *
from theorems.kleinberg.distance_r import *
from theorems.kleinberg.scale_alpha import *
from theorems.kleinberg.point_order import *
