"""The named hierarchical methods. Each takes a dissimilarity to an ultrametric."""

from functools import partial

from verify.claims.methods import Functions, Method
from verify.methods import linkage, tie_merging
from verify.methods.subdominant import subdominant
from verify.objects.dissimilarity import from_symmetric
from verify.objects.relations import separation
from verify.spaces import metrics


def _merging(distance: str, ties: str = "") -> str:
    return (
        f"From single points, keep merging the nearest clusters{ties}, where two clusters are as far apart "
        f"as {distance}. Each pair of points gets the height at which it is joined."
    )


FURTHEST, MEAN, AT_ONCE = "their furthest points", "their points are on average", ", all tied ones at once"
CHAINS = "the least, over all chains of points that join them, of the longest step"

_tree = partial(Method, kind="tree")

single_linkage_tree = _tree("single-linkage", linkage.single_linkage.ultrametric, text=_merging("their closest points"))
complete_linkage_tree = _tree("complete-linkage", linkage.complete_linkage.ultrametric, text=_merging(FURTHEST))
average_linkage_tree = _tree("average-linkage", linkage.average_linkage.ultrametric, text=_merging(MEAN))
tie_merging_complete_tree = _tree(
    "tie-merging-complete-linkage",
    tie_merging.tie_merging_complete_linkage.ultrametric,
    text=_merging(FURTHEST, AT_ONCE),
)
tie_merging_average_tree = _tree(
    "tie-merging-average-linkage", tie_merging.tie_merging_average_linkage.ultrametric, text=_merging(MEAN, AT_ONCE)
)

subdominant_tree = _tree("subdominant", subdominant, text=f"Two points get {CHAINS}.")
twice_subdominant = _tree("twice-subdominant", lambda d: 2 * subdominant(d), text=f"Two points get twice {CHAINS}.")
constant_separation = _tree(
    "constant-separation",
    lambda d: from_symmetric(d.points, lambda x, y: separation(d)),
    text="Every pair of points gets the least distance of d.",
)

hierarchical_methods = Functions(
    "hierarchical methods",
    returns="ultrametric",
    examples=(
        twice_subdominant,
        constant_separation,
        single_linkage_tree,
        complete_linkage_tree,
        average_linkage_tree,
        tie_merging_complete_tree,
        tie_merging_average_tree,
    ),
    domain=metrics,
)
