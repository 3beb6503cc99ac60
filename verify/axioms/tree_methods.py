"""The named hierarchical methods. Each takes a dissimilarity to an ultrametric."""

from verify.claims.methods import Functions, Method
from verify.methods import linkage, tie_merging
from verify.methods.subdominant import subdominant
from verify.objects.dissimilarity import from_symmetric
from verify.objects.relations import separation
from verify.spaces import metrics

single_linkage_tree = Method("single-linkage", linkage.single_linkage.ultrametric)
complete_linkage_tree = Method("complete-linkage", linkage.complete_linkage.ultrametric)
average_linkage_tree = Method("average-linkage", linkage.average_linkage.ultrametric)
tie_merging_complete_tree = Method("tie-merging-complete-linkage", tie_merging.tie_merging_complete_linkage.ultrametric)
tie_merging_average_tree = Method("tie-merging-average-linkage", tie_merging.tie_merging_average_linkage.ultrametric)

subdominant_tree = Method("subdominant", subdominant)
twice_subdominant = Method("twice-subdominant", lambda d: 2 * subdominant(d))
constant_separation = Method("constant-separation", lambda d: from_symmetric(d.points, lambda x, y: separation(d)))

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
