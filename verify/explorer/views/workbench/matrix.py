"""The workbench without a claim: one matrix, and what a linkage makes of it."""

from collections.abc import Mapping

from verify.claims.scope import UsageError
from verify.explorer.views.workbench.figures import Figure, graph_figure, properties, value_figures
from verify.explorer.views.workbench.sheet import Sheet
from verify.explorer.views.workbench.snippets import matrix_snippet
from verify.methods.linkage import average_linkage, complete_linkage, single_linkage
from verify.spaces import dissimilarities

LINKAGES = {"single": single_linkage, "complete": complete_linkage, "average": average_linkage}


class MatrixView:
    template, linkages = "workbench/matrix", LINKAGES

    def __init__(self, query: Mapping[str, str]) -> None:
        self.sheet = Sheet({"d": dissimilarities}, query, ["X"], points=5)
        self.sheet.read_labels()
        self.linkage, k = query.get("linkage", "single"), query.get("k", "2")
        if self.linkage not in LINKAGES:
            raise UsageError(f"no linkage is called {self.linkage[:40]!r}: choose {', '.join(LINKAGES)}")
        if k not in map(str, range(1, 100)):
            raise UsageError(f"k must be a number of clusters, not {k[:20]!r}")
        self.asked_k = int(k)
        self.k = min(self.asked_k, self.sheet.counts["X"])  # a point may just have been removed
        self.settings = {"linkage": self.linkage, "k": str(self.k)}
        self.figures: list[Figure] = []
        self.snippet, self.certificate = "", None

    def work(self) -> None:
        if self.sheet.errors:
            return
        d, labels, linkage = self.sheet.values["d"], self.sheet.labels, LINKAGES[self.linkage]
        decimal = self.sheet.decimal
        self.cuts = {name: each.cut(d, self.k) for name, each in LINKAGES.items()}
        self.properties = properties(d, labels, "d", decimal)
        cut, name = self.cuts[self.linkage], f"{self.linkage.capitalize()} linkage"
        self.figures = [
            graph_figure("d", d, labels, cut, [], decimal),
            *value_figures("dendrogram", name, linkage(d), labels, decimal),
            *value_figures("partition", f"{name} at k = {self.k}", cut, labels, decimal),
        ]
        self.snippet = matrix_snippet(d, labels, linkage.name, self.k)
