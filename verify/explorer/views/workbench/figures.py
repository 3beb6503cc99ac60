"""What the workbench draws of a value, and what it says about a matrix."""

from dataclasses import dataclass
from typing import Any

from verify.methods.kruskal import kruskal_tree
from verify.methods.linkage import single_linkage
from verify.objects import Dendrogram, Dissimilarity, Partition
from verify.objects.relations import is_definite, is_metric, is_ultrametric
from verify.report.figures.dendrogram import tree_svg
from verify.report.figures.partition import partition_svg
from verify.report.figures.shortening import numeral
from verify.report.figures.svg import names_of
from verify.report.figures.weighted_graph import graph_svg

Pair = tuple[int, int]


@dataclass(frozen=True)
class Figure:
    key: str  # names it in a link
    caption: str
    svg: str


def graph_figure(
    name: str, d: Dissimilarity, labels: list[str], result: Any, marked: list[Pair], decimal: bool
) -> Figure:
    caption = f"{name}, with a minimum spanning tree"
    blocks = result if isinstance(result, Partition) and result.points == d.points else None
    svg = graph_svg(d, labels, tree=kruskal_tree(d), partition=blocks, marked=marked, title=caption, decimal=decimal)
    return Figure(f"{name}-graph", caption, svg)


def value_figures(key: str, caption: str, value: Any, labels: list[str], decimal: bool) -> list[Figure]:
    """A partition, a dendrogram, or the dendrogram of an ultrametric. Other values have no figure."""
    if isinstance(value, Dissimilarity) and is_ultrametric(value):
        value = single_linkage(value)  # Ψ⁻¹, and quicker than `Dendrogram.from_ultrametric`
    if isinstance(value, Partition):
        return [Figure(key, caption, partition_svg(value, labels, title=caption))]
    if isinstance(value, Dendrogram) and all(height > 0 for height, _ in value.levels):
        return [Figure(key, caption, tree_svg(value, caption, labels, decimal=decimal))]
    return []


def properties(d: Dissimilarity, labels: list[str], name: str, decimal: bool) -> list[tuple[str, bool, str]]:
    """Whether d is a metric, and whether an ultrametric. If not, the triple that fails by most."""
    names = names_of(len(d.points), labels)

    def fault(form: str, bound: Any) -> str:
        if not is_definite(d):
            return "a distance between two points is not positive"
        triples = [(x, y, z) for x, z in d.pairs for y in d.points if y not in (x, z)]
        x, y, z = max(triples, key=lambda t: d[t[::2]] - bound([d[t[:2]], d[t[1:]]]))
        sides = [(x, z), (x, y), (y, z)]
        in_words = form.format(*(f"{name}({names[a]}, {names[b]})" for a, b in sides))
        return f"{in_words}: {form.format(*(numeral(d[side], decimal) for side in sides))}"

    metric, ultrametric = bool(is_metric(d)), bool(is_ultrametric(d))
    return [
        ("metric", metric, "" if metric else fault("{} > {} + {}", sum)),
        ("ultrametric", ultrametric, "" if ultrametric else fault("{} > max({}, {})", max)),
    ]
