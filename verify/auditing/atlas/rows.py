"""The rows of the atlas: the built-in methods by kind, and the decorator that adds a user's own."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from verify.auditing.kinds import AXIOMS
from verify.claims.methods import Method
from verify.logic import require
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.objects.relations import is_ultrametric, two_level
from verify.spaces import cluster_counts, one_of, positive_reals
from verify.spaces.space import Space

INPUTS = {"flat": ("d",), "k": ("d", "k"), "tree": ("d",), "quality": ("d", "p")}


@dataclass(frozen=True, eq=False)
class Row:
    id: str
    kind: str
    text: str
    method: Method
    candidate: Callable[..., Any] | None = None  # offers the input that richness asks for; it is checked
    written: Callable[..., Any] | None = None  # the user's function, before its result is checked
    file: str | None = None  # the name of the user's file

    def __call__(self, *inputs: Any, **parameters: Any) -> Any:
        return (self.written or self.method.function)(*inputs, **parameters)


def method(
    function: None = None, /, *, kind: str = "", candidate: Callable[..., Any] | None = None, **parameters: Space
) -> Callable[[Callable[..., Any]], Row]:
    """Put a function into the atlas. Further keywords give its parameters their spaces."""
    if function is not None or kind not in INPUTS:
        raise TypeError(f'write @method(kind="…"), where the kind is one of {", ".join(INPUTS)}')
    for name, space in parameters.items():
        if name in INPUTS[kind] or any(name in axiom.names for axiom in AXIOMS[kind]):
            raise TypeError(f"the axioms use that name: call the parameter {name} something else")
        if not isinstance(space, Space):
            raise TypeError(f"{name} must range over a space such as `positive_reals` or `one_of(1, 2)`")

    def decorate(function: Callable[..., Any]) -> Row:
        name = function.__name__.lower().replace("_", "-")
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) or len(name) > 100:
            raise TypeError(f"{function.__name__!r} cannot be an id: join ASCII words with single _, in 100 characters")
        try:
            inspect.signature(function).bind(*INPUTS[kind], **parameters)
        except TypeError:
            asked = ", ".join([*INPUTS[kind], *parameters])
            raise TypeError(f"{function.__name__} is of kind {kind}, so it must take ({asked})") from None
        spaces = {"k": cluster_counts, **parameters} if kind == "k" else parameters
        text = " ".join((inspect.getdoc(function) or "").split())
        checked = Method(name, partial(_checked, function, kind), spaces, text)
        return Row(name, kind, text, checked, candidate, function)

    return decorate


def _checked(function: Callable[..., Any], kind: str, d: Dissimilarity, /, *inputs: Any, **parameters: Any) -> Any:
    """The result, if it is of the right kind. Otherwise the identity would meet every axiom for trees."""
    if kind == "k" and not inputs:
        inputs = (parameters.pop("k"),)
    result = function(d, *inputs, **parameters)
    if kind == "quality":
        return result + 0  # raises unless it is a number
    if kind == "tree" and isinstance(result, Dendrogram):
        result = result.ultrametric()
    wanted = Dissimilarity if kind == "tree" else Partition
    if not isinstance(result, wanted) or result.points != d.points:
        raise TypeError(f"a method of kind {kind} must return a {wanted.__name__} on the points of d")
    if isinstance(result, Dissimilarity):
        require(is_ultrametric(result), "a method of kind tree must return an ultrametric")
    return result


@cache
def built_in_rows() -> tuple[Row, ...]:
    from verify.axioms import flat_methods as flat
    from verify.axioms import quality
    from verify.axioms import tree_methods as tree
    from verify.methods.centroid import centroid_clustering, squared
    from verify.methods.two_parameter import two_parameter

    def tight(p: Partition) -> Dissimilarity:
        return two_level(p, 1, 2)

    def apart(p: Partition, r: Any) -> Dissimilarity:
        return two_level(p, r, 2 * r)

    dense = Method(
        "two-parameter",
        lambda d, r, k: two_parameter(d, r, k).partition,
        {"k": one_of(3), "r": positive_reals},
        "The r-stop among points with k points within r. The others stand alone.",
    )
    k_median = Method("k-median", centroid_clustering, {"k": cluster_counts})
    squared_centroid = Method("squared centroid", partial(centroid_clustering, g=squared), {"k": cluster_counts})
    table: dict[str, list[tuple[Any, ...]]] = {
        "flat": [
            ("two-stop", "Single linkage, stopped at two clusters.", flat.two_stop),
            ("r-stop", "Single linkage, merging gaps of at most r, for each r > 0.", flat.r_stops, apart),
            ("alpha-stop", "The r-stop at α times the largest distance, for α = 1/3, 1/2 and 2/3.", flat.alpha_stops),
            ("two-parameter", "The r-stop among points with 3 points within r. The others stand alone.", dense),
            (
                "sum-of-pairs",
                "The member of an antichain with the least total distance inside blocks, for each antichain.",
                flat.antichain_sums,
            ),
            (
                "last-point-apart",
                "The last point alone and the rest together, whatever the distances.",
                flat.last_point_apart,
            ),
        ],
        "k": [
            (
                "k-stop",
                "Single linkage, stopped at k clusters. Ties go to the first pair of points.",
                flat.k_stops,
                tight,
            ),
            (
                "k-stop-with-cluster-ties",
                "Single linkage stopped at k clusters, with ties going to the first pair of clusters.",
                flat.k_stops_with_cluster_ties,
                tight,
            ),
            ("capped-k-stop", "The k-stop on distances capped at 2.", flat.capped_k_stops, tight),
            ("complete-linkage-cut", "Complete linkage, stopped at k clusters.", flat.complete_linkage_cuts, tight),
            ("average-linkage-cut", "Average linkage, stopped at k clusters.", flat.average_linkage_cuts, tight),
            (
                "k-median",
                "The k data points with the least total distance to the points that they serve.",
                k_median,
                tight,
            ),
            (
                "squared-centroid",
                "The k centres with the least total squared distance to the points.",
                squared_centroid,
                tight,
            ),
            ("min-sum", "The k blocks with the least total distance inside them.", flat.min_sum_cuts),
            (
                "constant",
                "The last k − 1 points alone and the rest together, whatever the distances.",
                flat.constant_cuts,
            ),
        ],
        "tree": [
            ("single-linkage", "Merges the two clusters with the nearest pair of points.", tree.single_linkage_tree),
            ("complete-linkage", "Merges the two clusters whose furthest pair is nearest.", tree.complete_linkage_tree),
            ("average-linkage", "Merges the two clusters with the least mean distance.", tree.average_linkage_tree),
            (
                "tie-merging-complete-linkage",
                "Complete linkage that makes all tied merges at once.",
                tree.tie_merging_complete_tree,
            ),
            (
                "tie-merging-average-linkage",
                "Average linkage that makes all tied merges at once.",
                tree.tie_merging_average_tree,
            ),
            ("subdominant", "u*: the least, over chains, of the longest step.", tree.subdominant_tree),
            ("twice-subdominant", "Twice u*.", tree.twice_subdominant),
            ("constant-separation", "Merges everything at the least distance.", tree.constant_separation),
        ],
        "quality": [
            (
                "relative-margin",
                "The mean ratio of the distances to the closest and second closest representative.",
                quality.by_relative_margin,
            ),
            (
                "own-margin",
                "The margin between a point's own representative and the closest other one.",
                quality.by_own_margin,
            ),
            (
                "weakest-link",
                "The longest step needed inside a block, over the least distance across.",
                quality.by_weakest_link,
                tight,
            ),
        ],
    }
    return tuple(Row(name, kind, *rest) for kind, rows in table.items() for name, *rest in rows)
