"""Quality measures, which score a partition. For them the axioms can all be met. Lower is better."""

# ruff: noqa: F403, I001 (the order of these lines is the catalogue's)
from theorems.quality.representatives import *
from theorems.quality.margins import *
from theorems.quality.links import *
from theorems.quality.isomorphism import *
