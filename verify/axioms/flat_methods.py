"""The named methods that the flat axioms are applied to, and the classes of functions that they are examples of."""

from dataclasses import replace

from verify.claims.methods import Functions, Method
from verify.logic import exact, minimum
from verify.methods.linkage import Linkage, average_linkage, complete_linkage, pairs_of_blocks
from verify.methods.stopping import alpha_stop, k_stop, r_stop
from verify.methods.sum_of_pairs import sum_of_pairs
from verify.objects import Dissimilarity, Partition
from verify.objects.dissimilarity import from_symmetric
from verify.spaces import (
    antichains,
    cluster_counts,
    dissimilarities_with_zeros,
    metrics,
    one_of,
    partitions,
    positive_reals,
    reals_between_0_and_1,
)

alphas = one_of(exact("1/3"), exact("1/2"), exact("2/3"))


def _constant(d: Dissimilarity, k: int) -> Partition:
    """Whatever the distances: the last k − 1 points alone, and the rest in one block."""
    return Partition.from_labels(max(x, len(d.points) - k) for x in d.points)


def _capped(d: Dissimilarity, k: int) -> Partition:
    """Single linkage that cannot tell distances above 2 apart."""
    return k_stop(from_symmetric(d.points, lambda x, y: minimum(d[x, y], 2)), k)


def _min_sum(d: Dissimilarity, k: int) -> Partition:
    """Sum-of-pairs over all partitions with k blocks."""
    return sum_of_pairs(d, (p for p in partitions.all_shapes((len(d.points),)) if len(p) == k))


# Partitioning functions: for each k, a clustering function whose results have k blocks.
k_stops = Method("k-stop", k_stop, {"k": cluster_counts})
k_stops_with_cluster_ties = Method(
    "k-stop with cluster ties", Linkage("single_linkage_by_blocks", minimum, pairs_of_blocks).cut, {"k": cluster_counts}
)
complete_linkage_cuts = Method("complete linkage", complete_linkage.cut, {"k": cluster_counts})
average_linkage_cuts = Method("average linkage", average_linkage.cut, {"k": cluster_counts})
constant_cuts = Method("constant", _constant, {"k": cluster_counts})
capped_k_stops = Method("k-stop on distances capped at 2", _capped, {"k": cluster_counts})
min_sum_cuts = Method("min-sum", _min_sum, {"k": cluster_counts})

# Other families of clustering functions.
r_stops = Method("r-stop", r_stop, {"r": positive_reals})
alpha_stops = Method("α-stop", alpha_stop, {"alpha": alphas})
all_alpha_stops = Method("α-stop", alpha_stop, {"alpha": reals_between_0_and_1})
antichain_sums = Method("sum-of-pairs", lambda d, antichain: sum_of_pairs(d, antichain), {"antichain": antichains})

# Single clustering functions.
last_point_apart = Method("last point apart", lambda d: _constant(d, min(2, len(d.points))))
two_stop = Method("k-stop at k = 2", lambda d: k_stop(d, min(2, len(d.points))))
unit_stop = Method("r-stop at r = 1", lambda d: r_stop(d, 1))
half_stop = Method("α-stop at α = 1/2", lambda d: alpha_stop(d, exact("1/2")))
third_stop = Method("α-stop at α = 1/3", lambda d: alpha_stop(d, exact("1/3")))
zero_components = Method("components of d = 0", lambda d: Partition.components(d.points, lambda x, y: d[x, y] == 0))

clustering_functions = Functions(
    "clustering functions", "partition", examples=(last_point_apart, two_stop, unit_stop, half_stop)
)
clustering_functions_on_metrics = replace(clustering_functions, domain=metrics)
clustering_functions_with_zeros = replace(
    clustering_functions, examples=(zero_components, *clustering_functions.examples), domain=dissimilarities_with_zeros
)
partitioning_functions = Functions(
    "partitioning functions",
    "partition",
    examples=(capped_k_stops, constant_cuts, k_stops, complete_linkage_cuts, min_sum_cuts),
)
