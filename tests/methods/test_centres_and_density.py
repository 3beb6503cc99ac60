"""Centroid clustering, Lloyd's algorithm and two-parameter clustering, against independent oracles."""

from fractions import Fraction
from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.cluster.vq import kmeans2
from scipy.spatial.distance import squareform
from sympy import Symbol

from verify.methods.centroid import can_return, centroid_clustering, linear, squared, unambiguous
from verify.methods.lloyd import lloyd, sse
from verify.methods.two_parameter import two_parameter
from verify.objects import Dissimilarity, Partition
from verify.spaces import census
from verify.spaces.point_sets import grid_points

seeded = settings(derandomize=True, max_examples=40, deadline=None)
entries = st.lists(st.integers(1, 4), min_size=10, max_size=10)


@seeded
@given(entries, st.integers(1, 5), st.sampled_from([linear, squared]))
def test_centroid_clustering_matches_brute_force(values, k, g):
    matrix, d = squareform(values), Dissimilarity(values)
    cost = {c: g(matrix[:, c].min(axis=1)).sum() for c in combinations(range(5), k)}
    outcomes = [
        Partition.from_labels(labels)
        for centres in cost
        if cost[centres] == min(cost.values())
        for labels in product(*(np.flatnonzero(row == row.min()) for row in matrix[:, centres]))
    ]
    assert centroid_clustering(d, k, g) == outcomes[0]
    assert unambiguous(d, k, g) == (len(set(outcomes)) == 1)
    assert {p for p in census.all_partitions(5) if len(p) == k and can_return(d, g, p)} == set(outcomes)


@pytest.mark.parametrize("g", [linear, squared])
def test_a_known_breach_of_consistency(g):
    d = Dissimilarity([2, 1, 2, 3, 3, 3, 3, 3, 2, 3])
    e = d.with_entry((2, 3), 1)
    assert [str(centroid_clustering(each, 2, g)) for each in (d, e)] == ["0123|4", "0234|1"]
    assert unambiguous(d, 2, g) and unambiguous(e, 2, g)


def test_centroid_clustering_of_points():
    line = [0, 2, 4, 7]
    assert str(centroid_clustering(line, 2, squared)) == "012|3"
    assert sse(line, Partition([[0, 1], [2, 3]])) < sse(line, Partition([[0, 1, 2], [3]]))
    assert str(centroid_clustering([(0, 0), (1, 1), (0, 1 / 3), (9, 9), (8, 7.5)], 2)) == "012|34"
    assert len(centroid_clustering([1, 1, 1], 2)) == 2


@pytest.mark.parametrize("seed", range(5))
def test_lloyd_matches_scipy(seed):
    points = np.random.default_rng(seed).normal(size=(60, 2))
    centres, labels = kmeans2(points, points[:3], iter=100, minit="matrix")
    run = lloyd(points, points[:3])
    assert run.steps[-1].labels == tuple(labels)
    assert float(Fraction(run.sse)) == pytest.approx(((points - centres[labels]) ** 2).sum())


def test_lloyd_loses_a_cluster_and_breaks_ties_by_order():
    assert [str(step.partition) for step in lloyd([0, 1, 4, 5], [-1, 2, 7]).steps] == ["0|12|3", "01|23", "01|23"]
    assert lloyd([0, 1, 2], [2, 0]).steps[0].labels == (1, 0, 0)


def test_floats_are_read_as_printed():
    assert lloyd([0.1 + 0.2], [0]).centres == ((Fraction("0.30000000000000004"),),)
    assert two_parameter([0.1, 0.4], 0.3, 2).clusters == ((0, 1),)


@seeded
@given(entries, st.integers(0, 4), st.integers(1, 6))
def test_two_parameter_matches_networkx(values, epsilon, k):
    graph = nx.empty_graph(5)
    graph.add_edges_from(pair for pair, v in zip(combinations(range(5), 2), values, strict=True) if v <= epsilon)
    dense = graph.subgraph(x for x, degree in graph.degree if degree + 1 >= k)
    expected = sorted(tuple(sorted(component)) for component in nx.connected_components(dense))
    assert list(two_parameter(Dissimilarity(values), epsilon, k).clusters) == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        *((lambda k=k: centroid_clustering([0, 1], k), "whole number from 1 to 2") for k in (0, 3, 1.5, "2", True)),
        (lambda: centroid_clustering(range(30), 15), "too many to try"),
        (lambda: two_parameter([0, 1], 1, 0), "whole number of at least 1"),
        (lambda: two_parameter([0, 1], -1, 1), "negative"),
        (lambda: lloyd([0, 1], []), "at least one centre"),
        (lambda: lloyd([(0, 1), (1,)], [0]), "same number of coordinates"),
        (lambda: lloyd([(0, 1)], [0]), "the centres have 1"),
        (lambda: lloyd([float("nan")], [0]), "not a finite real number"),
        (lambda: lloyd([Symbol("a", positive=True)], [0, 1]), "depends on the values"),
        (lambda: sse([0], Partition([[0, 1]])), "of 2 points"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_grid_points_lists_each_set_once():
    space = grid_points(range(3), range(3))
    listed = [space.shape((4,), index) for index in range(space.shape_count((4,)))]
    assert listed == list(combinations(product(range(3), repeat=2), 4))
    assert all(space.decode(space.encode(points), (4,)) == points for points in listed)
    with pytest.raises(ValueError, match="not among"):
        space.decode([[0, 3]], (1,))


@pytest.mark.parametrize("rows", [[[0, 0], [0, 0]], [[0, 0], [0, 2]], [[0, 0], [1, 1]]])
def test_the_census_notices_a_faulty_enumerator(monkeypatch, rows):
    assert census.partitions_by_block_count(4) == [1, 7, 6, 1]
    monkeypatch.setattr("verify.spaces.streams.partition_stream", lambda _: [np.array(rows, np.uint8)])
    with pytest.raises(ValueError, match="malformed"):
        census.partitions_by_block_count(2)
