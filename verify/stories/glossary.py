"""What a story says of each function that it mentions."""

from typing import Any

from verify.axioms import flat_methods as flat
from verify.axioms import quality
from verify.axioms import tree_methods as tree
from verify.claims.methods import summary_of

# By the names that stories call them. Their docstrings tell how they are computed, or are shared by all linkages.
METHODS = {
    "single_linkage": tree.single_linkage_tree,
    "complete_linkage": tree.complete_linkage_tree,
    "average_linkage": tree.average_linkage_tree,
    "tie_merging_complete_linkage": tree.tie_merging_complete_tree,
    "tie_merging_average_linkage": tree.tie_merging_average_tree,
    "single_linkage.cut": flat.k_stops,
    "single_linkage_by_blocks.cut": flat.k_stops_with_cluster_ties,
    "complete_linkage.cut": flat.complete_linkage_cuts,
    "average_linkage.cut": flat.average_linkage_cuts,
    "r_stop": flat.r_stops,
    "u*": tree.subdominant_tree,
    "relative margin": quality.by_relative_margin,
    "own margin": quality.by_own_margin,
}
TEXTS = {name: method.definition for name, method in METHODS.items()} | {
    "GH by two maps": "Half the least, over a map each way, of the greater of their two distortions."
}


def meaning(name: str, function: Any) -> str:
    """The author may use one of these names for something else."""
    is_ours = str(getattr(function, "__module__", "")).startswith("verify.methods.")
    return TEXTS[name] if is_ours and name in TEXTS else summary_of(function)
