"""The flat methods against SciPy, NetworkX and brute force, and the flat axioms over abstract points."""

from fractions import Fraction
from itertools import combinations, product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import cut_tree, fcluster, linkage

from verify.axioms import flat, flat_methods
from verify.logic.every_size.binding import AbstractGraph
from verify.logic.graph import Graph
from verify.logic.operations import substitute
from verify.logic.points import AbstractPoints
from verify.logic.terms import NUMBER, TRUTH, Sign, Term
from verify.methods.stopping import alpha_stop, k_stop, r_stop
from verify.methods.sum_of_pairs import sum_of_pairs
from verify.objects import Dissimilarity, Partition
from verify.objects.dissimilarity import AbstractDissimilarity
from verify.objects.partition import UnknownPartition

seeded = settings(derandomize=True, max_examples=60, deadline=None)


def entries(values, unique=False):
    return st.sampled_from([1, 3, 6, 10, 15]).flatmap(lambda m: st.lists(values, min_size=m, max_size=m, unique=unique))


tied, untied = entries(st.integers(1, 5)), entries(st.integers(1, 99), unique=True)


def components(d, edges):
    graph = nx.empty_graph(d.points)
    graph.add_edges_from(edges)
    return Partition(nx.connected_components(graph))


@seeded
@given(untied)
def test_k_stop_agrees_with_scipy(values):
    d = Dissimilarity(values)
    for k in range(1, len(d.points) + 1):
        assert k_stop(d, k) == Partition.from_labels(cut_tree(linkage(values, "single"), k)[:, 0])


@seeded
@given(tied)
def test_k_stop_takes_tied_edges_in_lexicographic_order(values):
    d = Dissimilarity(values)
    edges = sorted(d.pairs, key=lambda pair: (d[pair], pair))
    for taken in range(len(edges) + 1):
        expected = components(d, edges[:taken])
        assert k_stop(d, len(expected)) == expected


@seeded
@given(tied, st.integers(1, 5))
def test_r_stop_agrees_with_scipy(values, r):
    expected = Partition.from_labels(fcluster(linkage(values, "single"), r, "distance"))
    assert r_stop(Dissimilarity(values), r) == expected


@seeded
@given(entries(st.integers(0, 6)), st.sampled_from([Fraction(1, 3), Fraction(1, 2), Fraction(2, 3)]))
def test_alpha_stop_agrees_with_networkx(values, alpha):
    d = Dissimilarity(values)
    assert alpha_stop(d, alpha) == components(d, [pair for pair in d.pairs if d[pair] <= alpha * max(values)])


@seeded
@given(entries(st.integers(1, 5)).filter(lambda values: len(values) <= 10), st.integers(1, 2))
def test_min_sum_agrees_with_brute_force(values, k):
    d = Dissimilarity(values)

    def cost(labels):
        return sum(d[x, y] for x, y in combinations(d.points, 2) if labels[x] == labels[y])

    least = min(cost(labels) for labels in product(range(k), repeat=len(d.points)) if len(set(labels)) == k)
    assert cost(flat_methods.min_sum_cuts(d, k=k).labels) == least


def test_sum_of_pairs_gives_a_tie_to_the_first():
    allowed = [Partition([[0, 2], [1]]), Partition([[0, 1], [2]])]
    assert sum_of_pairs(Dissimilarity([1, 1, 1]), allowed) == allowed[0]
    assert sum_of_pairs(Dissimilarity([1, 2, 1]), allowed) == allowed[1]


@pytest.mark.parametrize("method", flat_methods.partitioning_functions.examples, ids=lambda method: method.name)
def test_partitioning_functions_give_k_blocks(method):
    for values, k in product(product((1, 3), repeat=6), range(1, 5)):
        assert len(method(Dissimilarity(values), k=k)) == k


@pytest.mark.parametrize("method", flat_methods.clustering_functions_with_zeros.examples, ids=lambda m: m.name)
def test_clustering_functions_trace_as_they_compute(method):
    assert method(Dissimilarity([])) == Partition([[0]])
    graph, names = Graph(), "abcdef"
    d = Dissimilarity(graph.unknown(name, sign=Sign.NON_NEGATIVE) for name in names)
    traced = method(d)
    roots = [traced.together(*pair) for pair in d.pairs]
    for values in list(product(range(3), repeat=6))[::5]:
        computed = method(Dissimilarity(values))
        assert substitute(roots, dict(zip(names, values, strict=True))) == [computed.together(*e) for e in d.pairs]


@pytest.mark.parametrize(
    "axiom",
    [flat.scale_invariance, flat.richness, flat.consistency, flat.order_consistency, flat.k_richness],
    ids=lambda axiom: axiom.name,
)
def test_axioms_trace_over_abstract_points(axiom):
    graph = AbstractGraph()
    points = AbstractPoints(graph, "X")

    def unknown(name, sort):
        return lambda x, y: graph.node("apply", [name, x, y], sort)

    def f(d):
        return UnknownPartition(points, unknown(f"f{id(d)}", TRUTH))

    values = axiom.environment(
        {
            "f": f,
            "d": AbstractDissimilarity(points, unknown("d", NUMBER)),
            "e": AbstractDissimilarity(points, unknown("e", NUMBER)),
            "p": UnknownPartition(points, unknown("p", TRUTH)),
            "factor": graph.unknown("factor", sign=Sign.POSITIVE),
        }
    )
    # Counting blocks needs listed points, so that one hypothesis of k-richness is left out.
    for condition in (*axiom.without("k-blocks").hypotheses.values(), axiom.conclusion):
        term = axiom.call(condition, values)
        assert type(term) is Term and term.op == "every"
    assert graph.refusal is None
