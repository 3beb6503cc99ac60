"""Claims can fail: each plausible fault, planted in a copy of the definitions, is caught by some claim."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINKAGE, RELATIONS, GH = "methods/linkage.py", "objects/relations.py", "methods/gromov_hausdorff.py"
QUALITY = "methods/quality.py"

# These two claims compare the merging of blocks with the ranking of edges, so each must see a fault in the blocks alone.
TREE, EDGES = "kruskal-gives-a-minimum-spanning-tree", "examined-edges-give-the-clusters"
IN_BLOCKS = {
    "a gap between first points": (LINKAGE, "for x in groups[0] for y in groups[1]", "for x in groups[0][:1] for y in groups[1][:1]"),
    "the furthest blocks merge": (LINKAGE, "least = minimum(", "least = maximum("),
    "neighbouring blocks only": (LINKAGE, "list(combinations(p.blocks, 2))", "list(zip(p.blocks, p.blocks[1:]))"),
}  # fmt: skip

# The file, what it says, the fault, and the modules of the catalogue that are run.
FAULTS = {
    "single linkage with max": (LINKAGE, '"single_linkage", minimum', '"single_linkage", maximum', "dendrograms"),
    "single linkage with cluster ties": (LINKAGE, "= LinkageWithPointTies(", "= Linkage(", "kleinberg"),
    "complete linkage with min": (LINKAGE, '"complete_linkage", maximum', '"complete_linkage", minimum', "characterization"),
    "a mean that is a sum": (LINKAGE, "ratio(sum(values), len(values))", "sum(values)", "dendrograms"),
    "a skipped pair of blocks": (LINKAGE, "list(combinations(p.blocks, 2))", "list(zip(p.blocks, p.blocks[1:]))", "dendrograms"),
    "one merge too few": (LINKAGE, "len(d.points) - k))", "max(0, len(d.points) - k - 1)))", "partitioning"),
    "the greatest gap as the height": (LINKAGE, "p: minimum(map(gap,", "p: maximum(map(gap,", "dendrograms"),
    "u* with a sum": ("methods/subdominant.py", "maximum(u[x, z], u[z, y])", "u[x, z] + u[z, y]", "dendrograms"),
    "u* with min for max": ("methods/subdominant.py", "maximum(u[x, z]", "minimum(u[x, z]", "dendrograms"),
    "u* that skips a point": ("methods/subdominant.py", "for z in d.points:", "for z in d.points[1:]:", "dendrograms"),
    "r-stop with <": ("methods/stopping.py", "d[x, y] <= r", "d[x, y] < r", "kleinberg"),
    "α-stop with the least distance": ("methods/stopping.py", "maximum([0, *d.entries])", "min(d.entries, default=0)", "kleinberg"),
    "sum-of-pairs across blocks": ("methods/sum_of_pairs.py", "d[x, y], 0)", "0, d[x, y])", "antichain"),
    "Kruskal with the heaviest edge": ("methods/kruskal.py", "key=weights.__getitem__", "key=lambda e: -weights[e]", "dendrograms"),
    "tie merging that skips a pair": ("methods/tie_merging.py", "blocks in pairs_of_blocks(p):", "blocks in pairs_of_blocks(p)[:2]:", "stability"),
    "GH without its half": (GH, "for relation in relations), 2)", "for relation in relations), 1)", "stability"),
    "GH with the worst correspondence": (GH, "ratio(minimum(_distortion(relation", "ratio(maximum(_distortion(relation", "stability"),
    "distortion with a sign": (GH, "abs(d[x, v] - e[y, w]) for (x, y)", "d[x, v] - e[y, w] for (x, y)", "stability"),
    "Hausdorff one way": (GH, "((first, second), (second, first))", "((first, second),)", "stability"),
    "a transformation with <": (RELATIONS, "e[x, y] <= d[x, y], e[x, y] >=", "e[x, y] < d[x, y], e[x, y] >=", "lattice"),
    "a transformation reversed": (RELATIONS, "e[x, y] <= d[x, y], e[x, y] >= d[x, y]", "e[x, y] >= d[x, y], e[x, y] <= d[x, y]", "lattice"),
    "refinement reversed": (RELATIONS, "implies(p.together(x, y), q.together(x, y))", "implies(q.together(x, y), p.together(x, y))", "partitions"),
    "a strict triangle inequality": (RELATIONS, "d[x, z] <= d[x, y] + d[y, z]", "d[x, z] < d[x, y] + d[y, z]", "partitions stability"),
    "an ultrametric with a sum": (RELATIONS, "maximum(d[x, y], d[y, z])", "d[x, y] + d[y, z]", "dendrograms"),
    "definite with ≥": (RELATIONS, "d[x, y] > 0", "d[x, y] >= 0", "lattice"),
    "two levels swapped": (RELATIONS, "inside, across))", "across, inside))", "lattice"),
    "separation as the diameter": (RELATIONS, "minimum(d.entries)", "maximum(d.entries)", "dendrograms"),
    "non-expanding reversed": (RELATIONS, "e[phi[x], phi[y]] <= d[x, y]", "e[phi[x], phi[y]] >= d[x, y]", "characterization"),
    "a dendrogram cut with <": ("objects/dendrogram.py", "where(height <= t", "where(height < t", "dendrograms"),
    "Ψ with the last height": ("objects/dendrogram.py", "in reversed(self.levels[:-1])", "in self.levels[:-1]", "dendrograms"),
    "consistency for the wrong partition": ("axioms/flat.py", "transforms(d, e, f(d))", "transforms(d, e, f(e))", "kleinberg"),
    "a shift for a scaling": ("axioms/flat.py", "factor * d)", "Dissimilarity.from_rule(d.points, lambda x, y: factor + d[x, y]))", "kleinberg"),
    "condition III with <": ("axioms/tree.py", "d[v, w] <= u[x, y]", "d[v, w] < u[x, y]", "characterization"),
    **{f"{name}, seen by {claim}": (*fault, claim) for name, fault in IN_BLOCKS.items() for claim in (TREE, EDGES)},
    "blocks with the last of tied points": (LINKAGE, "*bridges, last = sorted(", "*bridges, last = partial(sorted, reverse=True)(", EDGES),
    "edges with the last of tied ones": ("../theorems/lemmas/edges.py", "precedes((x, y), edge)", "precedes(edge, (x, y))", EDGES),
    "Kruskal that overlooks an edge": ("methods/kruskal.py", "argmin(crossing,", "argmin(crossing[:2],", TREE),
    "an r-stop that skips a merge": ("methods/kruskal.py", "d.entries, strict=True)))]", "d.entries, strict=True)))][1:]", "r-stop-is-single-linkage-at-r"),
    "a margin with a wrong divisor": (QUALITY, "minimum(d[x, c] for c in chosen if c != own)", "d[x, own] + d[own, chosen[0]]", "quality"),
    "the worst representatives": (QUALITY, "minimum(totals)", "maximum(totals)", "own-margin-on-three-points"),
    "a weakest link upside down": (QUALITY, "_quotient(maximum(links), minimum(d[pair] for pair in d.pairs if not p.together(*pair)))", "_quotient(minimum(d[pair] for pair in d.pairs if not p.together(*pair)), maximum(links))", "quality"),
    "the worst centres": ("methods/centroid.py", "least = minimum(cost.values())", "least = -minimum(-c for c in cost.values())", "centroid"),
    "a centroid off by one": ("methods/lloyd.py", "Exact(1, len(points))", "Exact(1, len(points) + 1)", "kmeans"),
    "density that leaves the point itself out": ("methods/two_parameter.py", ">= k for x", "> k for x", "twoparameter"),
    "two-parameter links with <": ("methods/two_parameter.py", "kept[y], d[x, y] <= reach", "kept[y], d[x, y] < reach", "twoparameter"),
}  # fmt: skip


@pytest.mark.parametrize("name", FAULTS)
def test_the_fault_can_be_planted(name):
    file, right, _, _ = FAULTS[name]
    assert (ROOT / "verify" / file).read_text().count(right) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_some_claim_catches_the_fault(name, tmp_path):
    file, right, wrong, modules = FAULTS[name]
    for package in ("verify", "theorems"):
        shutil.copytree(ROOT / package, tmp_path / package)
    faulty = tmp_path / "verify" / file
    faulty.write_text(faulty.read_text().replace(right, wrong))
    command = [sys.executable, "-m", "verify", "run", *modules.split(), "--json", "--profile"]

    def caught_by(profile):
        claims = json.loads(subprocess.run([*command, profile], cwd=tmp_path, capture_output=True).stdout)["claims"]
        # A crash or a solver that gives up would not show that a claim tells right from wrong.
        return [c["id"] for c in claims if not c["as_expected"] and c["status"] not in ("error", "undecided")]

    assert caught_by("quick") or caught_by("standard")
