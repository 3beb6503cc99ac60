from itertools import product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import squareform

from verify.logic import Exact, argmin
from verify.logic.graph import Graph
from verify.logic.operations import substitute
from verify.logic.terms import Sign, Untraceable
from verify.objects import Correspondence, Dendrogram, Dissimilarity, Partition
from verify.objects.relations import (
    below,
    distinct,
    is_metric,
    is_ultrametric,
    non_expanding,
    refines,
    same_order,
    separation,
    transforms,
    two_level,
)  # fmt: skip

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=60)
entry_lists = st.sampled_from([1, 3, 6, 10]).flatmap(lambda k: st.lists(st.integers(1, 5), min_size=k, max_size=k))
label_lists = st.lists(st.integers(0, 3), min_size=5, max_size=5)


def weighted_graph(entries):
    return nx.from_numpy_array(squareform(entries))


@SEEDED
@given(entry_lists)
def test_entries_are_in_scipys_order(entries):
    d = Dissimilarity(entries)
    assert [[d[x, y] for y in d.points] for x in d.points] == squareform(entries).tolist()
    assert separation(d) == min(entries) and distinct(d) == (len(set(entries)) == len(entries))


@SEEDED
@given(entry_lists)
def test_metrics_are_their_shortest_paths_and_ultrametrics_their_cophenetic_distances(entries):
    d = Dissimilarity(entries)
    assert is_metric(d) == np.array_equal(nx.floyd_warshall_numpy(weighted_graph(entries)), squareform(entries))
    assert is_ultrametric(d) == (cophenet(linkage(entries)).tolist() == entries)


@SEEDED
@given(entry_lists, st.integers(0, 5))
def test_components_and_dendrograms_agree_with_scipy(entries, height):
    d, tree = Dissimilarity(entries), linkage(entries)
    expected = Partition.from_labels(fcluster(tree, height, "distance"))
    assert Partition.components(d.points, lambda x, y: d[x, y] <= height) == expected
    u = Dissimilarity(map(int, cophenet(tree)))
    dendrogram = Dendrogram.from_ultrametric(u)
    assert dendrogram.is_valid() and dendrogram.at(height) == expected and dendrogram.ultrametric() == u


@SEEDED
@given(label_lists, label_lists)
def test_refinement_is_containment_of_blocks(first, second):
    p, q = Partition.from_labels(first), Partition.from_labels(second)
    assert refines(p, q) == all(any(set(small) <= set(large) for large in q) for small in p)
    assert p.block_count == len(p) == len(set(first))
    assert (p == q) == (refines(p, q) and refines(q, p))
    assert refines(p, p.joined(0, 4)) and len(p.joined(0, 4)) == len(p) - (first[0] != first[4])


def test_partitions_have_one_written_form():
    p = Partition([[2], [3, 0], [1]])
    assert (repr(p), p.labels, hash(p)) == ("03|1|2", (0, 1, 2, 0), hash(Partition.from_labels("xyzx")))
    assert p.pulled_back([3, 1, 0]) == Partition([[0, 2], [1]])
    assert repr(Partition.one_block(range(11))) == "0,1,2,3,4,5,6,7,8,9,10"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Partition([[0], [0, 1]]),
        lambda: Partition([[1]]),
        lambda: Partition([[0], []]),
        lambda: Partition.from_rule(range(3), lambda x, y: abs(x - y) == 1),
        lambda: Dissimilarity([1, 2]),
        lambda: Dendrogram.from_ultrametric(Dissimilarity([1, 1, 2])),
        lambda: Correspondence([]),
        lambda: Correspondence([(0, 1)]),
    ],
)
def test_malformed_objects_are_refused(make):
    with pytest.raises(ValueError):
        make()


@pytest.mark.parametrize("pair", [(0, 3), (3, 3), (-1, 0)])
def test_a_point_that_is_not_there_is_refused(pair):
    with pytest.raises(IndexError):
        Dissimilarity([1, 2, 3])[pair]
    with pytest.raises(IndexError):
        Partition([[0, 2], [1]]).together(*pair)


def test_dissimilarities_scale_add_and_pull_back():
    d = Dissimilarity([1, 2, "3/2"])
    assert Exact(2) * d == d * 2 == d + d == Dissimilarity([2, 4, 3])
    assert d.pulled_back([2, 0, 2]) == Dissimilarity([2, 0, 2])
    assert d.with_entry((2, 0), 5) == Dissimilarity([1, 5, 1.5]) != d


@pytest.mark.parametrize(
    "combine", [lambda d, e: d + e, below, same_order, lambda d, e: transforms(d, e, Partition([[0, 1]]))]
)
def test_dissimilarities_on_different_points_are_not_compared(combine):
    with pytest.raises(ValueError, match="different points"):
        combine(Dissimilarity([1]), Dissimilarity([1, 2, 3]))


def test_partitions_on_different_points_are_not_compared():
    with pytest.raises(ValueError, match="different points"):
        refines(Partition([[0], [1]]), Partition([[0, 1, 2]]))


def test_relations_between_dissimilarities():
    p, d = Partition([[0, 1], [2]]), Dissimilarity([2, 3, 4])
    assert two_level(p, 1, 5) == Dissimilarity([1, 5, 5])
    for a, b, c in product(range(1, 6), repeat=3):
        e = Dissimilarity([a, b, c])
        assert transforms(d, e, p) == (a <= 2 and b >= 3 and c >= 4)
        assert same_order(d, e) == (a < b < c)
        assert below(d, e) == (a >= 2 and b >= 3 and c >= 4)
        assert non_expanding((2, 2, 0), d, e) == (b <= 3)


def test_a_dendrogram_is_its_partition_at_each_height():
    pair, other, whole = Partition([[0, 1], [2]]), Partition([[0], [1, 2]]), Partition([[0, 1, 2]])

    def tree(*levels):
        return Dendrogram(range(3), levels)

    assert tree((1, pair), (1, whole)) == tree((1, whole)) != tree((1, pair), (2, whole))
    assert hash(tree((1, pair), (1, whole))) == hash(tree((1, whole)))
    for levels in [[(0, whole)], [(1, pair)], [(2, pair), (1, whole)], [(1, pair), (2, other), (3, whole)]]:
        assert not tree(*levels).is_valid()


def test_a_correspondence_is_a_set_of_pairs():
    r = Correspondence([(1, 0), (0, 0), (1, 0)])
    assert (list(r), r.sizes, r.related(1, 0), r.related(0, 1)) == ([(0, 0), (1, 0)], (2, 1), True, False)
    assert len({r, Correspondence([(0, 0), (1, 0)])}) == 1


def observations(d):
    components = Partition.components(d.points, lambda x, y: d[x, y] <= d[0, 1])
    x, y = argmin(d.pairs, key=d.__getitem__)
    options = [Partition.singletons(d.points).joined(*pair) for pair in d.pairs]
    merged = Partition.chosen(argmin(options, key=lambda p: d[d.pairs[options.index(p)]]))
    return [components.block_count, d[x, y], refines(merged, components), merged == components, is_metric(d[0, 2] * d)]


def test_objects_trace_as_they_compute():
    graph, names = Graph(), "abcdef"
    traced = observations(Dissimilarity(graph.unknown(name, sign=Sign.POSITIVE) for name in names))
    for entries in product([Exact(1), Exact(3)], repeat=6):
        assert substitute(traced, dict(zip(names, entries, strict=True))) == observations(Dissimilarity(entries))


def test_the_blocks_of_an_unknown_partition_are_refused():
    a = Graph().unknown("a")
    with pytest.raises(Untraceable):
        len(Partition.components(range(2), lambda x, y: a > 0))


def test_numpy_numbers_neither_wrap_nor_round():
    assert is_metric(Dissimilarity(np.array([100, 100, 100], np.int8))) is True
    assert Dissimilarity(np.array([2**62]))[0, 1] * 4 == 2**64
    assert Dendrogram(range(2), [(np.uint8(200), Partition([[0, 1]]))]).levels[0][0] * 2 == 400
    assert type(Dissimilarity(np.array([0.5], np.float32))[0, 1]) is Exact
    with pytest.raises(TypeError, match="rounded float"):
        Dissimilarity(np.array([0.1], np.float32))
