"""Enumeration up to relabelling, against brute force, Burnside's lemma, NetworkX's atlas and published counts."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, factorial

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verify import Dissimilarity, Partition, UsageError, exact, forall, spaces
from verify.claims.canonical import canonical, relabelled
from verify.claims.statement import Statement
from verify.cli import count as command
from verify.deciding.count import count
from verify.engines.exact.instance import built
from verify.engines.grid import orbits
from verify.spaces.streams import STREAMS


def grid(*values):
    return tuple(map(exact, values))


def rows(chunks):
    return [tuple(row) for chunk in chunks for row in chunk.tolist()]


def orbit_count(name, points, values=0):
    return count(name, points, grid(*range(1, values + 1)) or None, up_to_relabelling=True)


def pair_permutations(n):
    place = {pair: i for i, pair in enumerate(combinations(range(n), 2))}
    return [[place[min(p[x], p[y]), max(p[x], p[y])] for x, y in place] for p in permutations(range(n))]


def least_of_each_orbit(matrices, n):
    moves = pair_permutations(n)
    return sorted({min(tuple(row[i] for i in move) for move in moves) for row in matrices})


def burnside(n, values):
    def cycles(move):
        return nx.number_connected_components(nx.Graph(list(enumerate(move))))

    return Fraction(sum(values ** cycles(move) for move in pair_permutations(n)), factorial(n))


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("order-types", 0, [1, 4, 225, 856_608]),  # row sums of OEIS A327088
        ("dissimilarities", 2, [2, 4, 11, 34, 156, 1044, 12_346]),  # A000088
        ("dissimilarities", 4, [4, 20, 276, 10_688, 1_601_952]),  # A053400
        ("partitions", 0, [2, 3, 5, 7, 11, 15, 22, 30, 42]),  # A000041
    ],
)
def test_published_counts(name, values, expected):
    assert [orbit_count(name, n, values) for n in range(1, len(expected) + 2)] == [1, *expected]


@pytest.mark.parametrize(
    ("n", "values"), [(1, 300), (2, 300), (3, 5), (3, 6), (3, 32), (3, 130), (4, 7), (5, 5), (6, 1), (6, 3)]
)
def test_burnside(n, values):
    assert orbit_count("dissimilarities", n, values) == burnside(n, values)


@pytest.mark.parametrize("n", range(1, 7))
def test_two_values_give_the_atlas_of_graphs(n):
    atlas = [graph for graph in nx.graph_atlas_g() if len(graph) == n]
    matrices = [[int(graph.has_edge(*pair)) for pair in combinations(range(n), 2)] for graph in atlas]
    assert rows(orbits.grid_orbits(spaces.dissimilarities, n, grid(1, 2))) == least_of_each_orbit(matrices, n)


@pytest.mark.parametrize("space", [spaces.dissimilarities, spaces.metrics, spaces.ultrametrics], ids=repr)
@pytest.mark.parametrize("values", [grid(1, 2, 3), grid("1/3", "1/2", 1), grid(1, 10**30, 2 * 10**30)])
@pytest.mark.parametrize("cells", [1, orbits.CELLS])
def test_the_least_of_each_orbit_on_a_grid(space, values, cells, monkeypatch):
    monkeypatch.setattr(orbits, "CELLS", cells)
    members = [r for r in product(range(3), repeat=6) if space.contains(Dissimilarity(values[i] for i in r))]
    assert rows(orbits.grid_orbits(space, 4, values)) == least_of_each_orbit(members, 4)


@pytest.mark.parametrize(("name", "n"), [*product(["order-types", "dendrograms"], [1, 2, 3, 4]), ("dendrograms", 5)])
def test_the_least_of_each_orbit_of_a_stream(name, n):
    assert rows(orbits.ORBIT_STREAMS[name](n)) == least_of_each_orbit(rows(STREAMS[name](n)), n)


def test_the_least_of_each_orbit_of_partitions():
    least = {min(Partition.from_labels(p).labels for p in permutations(row)) for row in rows(STREAMS["partitions"](5))}
    assert rows(orbits.partition_orbits(5)) == sorted(least)


def test_matrices_past_64_bits():
    """Among 20 values, of which a sieve lets only the least and the greatest through: the graphs again."""
    assert 20 ** comb(6, 2) > 2**64
    assert len(rows(orbits.least_matrices(6, 20, lambda chunk: chunk[:, -1] % 19 == 0))) == 156


def test_chunks_stay_small():
    assert max(chunk.size for chunk in orbits.order_type_orbits(5)) <= orbits.CELLS


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("antichains", 3), "not listed up to relabelling"),
        (("order-types", 6), "at most 5 points"),
        (("metrics", 20, 2), "at most 8 points"),
        (("dissimilarities", 8, 9), "years"),
        (("metrics", 4), "needs --values"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(UsageError, match=cause):
        orbit_count(*arguments)


def test_the_command(capsys):
    assert command.command("order-types", 4, up_to_relabelling=True, as_json=True) == 0
    document = json.loads(capsys.readouterr().out)
    assert (document["count"], document["up_to_relabelling"]) == (225, True)


def about(**variables):
    return Statement("about", "", __name__, lambda: True, variables)


def cases(statement, counts):
    for index in range(statement.shape_count(counts)):
        shapes = statement.shapes(counts, index)
        width = sum(len(space.coordinate_names(shapes[name])) for name, space in statement.variables.items())
        for coordinates in product(grid(1, 2), repeat=width):
            case = built(statement.variables, shapes, coordinates)
            if all(space.contains(case[name]) for name, space in statement.variables.items()):
                yield case


@pytest.mark.parametrize(
    ("variables", "sizes", "expected"),
    [
        ({"d": spaces.dissimilarities}, [4], 11),
        ({"d": spaces.dissimilarities, "x": spaces.single_points}, [4], 20),  # rooted graphs, A000666
        ({"d": spaces.dissimilarities, "s": spaces.subsets}, [3], 20 - 4),  # graphs with at least one loop
        ({"d": spaces.dissimilarities, "e": spaces.dissimilarities}, [3], 20),  # four colours
        ({"d": spaces.dissimilarities, "e": spaces.dissimilarities.on("Y")}, [3, 3], 4 * 4),
        ({"p": spaces.partitions, "k": spaces.cluster_counts, "c": spaces.positive_reals}, [4], 5 * 4 * 2),
        ({"p": spaces.partitions, "q": spaces.partitions}, [4], 33),  # A007716
        ({"a": spaces.point_pairs, "b": spaces.point_pairs}, [4], 3),  # equal, adjacent or disjoint
        ({"p": spaces.relabellings}, [4], 5),  # cycle types
        ({"phi": spaces.maps.on("X", "X")}, [4], 19),  # A001372
        ({"phi": spaces.maps}, [4, 2], 3),  # fibres of 4, 3 + 1 or 2 + 2
        ({"phi": spaces.injective_maps}, [2, 3], 1),
        ({"r": spaces.correspondences}, [3, 3], 17),  # A054976
        ({"pair": spaces.comparable_partitions}, [4], 14 - 5),  # A001970, less the equal pairs
        ({"a": spaces.antichains}, [3], 5),  # the top, the bottom, or 1 to 3 of the others
        ({"t": spaces.dendrograms}, [4], 2 + 3),  # one level at either height, or one of three two-level trees
    ],
)
def test_keys_count_the_orbits(variables, sizes, expected):
    statement, counts = about(**variables), dict(zip("XY", sizes, strict=False))
    keys = Counter(canonical(statement, counts, case) for case in cases(statement, counts))
    assert len(keys) == expected


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.data(), st.permutations(range(3)), st.permutations(range(4)))
def test_relabelling_keeps_the_key_and_the_meaning(data, xs, ys):
    statement = forall(
        d=spaces.dissimilarities, e=spaces.dissimilarities.on("Y"), p=spaces.partitions, phi=spaces.maps,
        r=spaces.correspondences, pair=spaces.point_pairs, x=spaces.single_points, turn=spaces.relabellings,
    )(lambda: True)  # fmt: skip
    counts = {"X": 3, "Y": 4}
    shapes = statement.shapes(counts, data.draw(st.integers(0, statement.shape_count(counts) - 1)))
    case = built(statement.variables, shapes, grid(*range(1, 10)))

    def meaning(d, e, p, phi, r, pair, x, turn):
        related = sorted((d[x, a], e[phi[x], b]) for a, b in r)
        return d[pair], d[x, turn[x]], p.together(*pair), e[phi[pair[0]], phi[pair[1]]], related

    moved = relabelled(statement, case, {"X": xs, "Y": ys})
    assert meaning(**moved) == meaning(**case)
    assert canonical(statement, counts, moved) == canonical(statement, counts, case)


def test_keys_tell_sizes_apart_and_refuse_too_many_points():
    statement = about(x=spaces.single_points)
    assert canonical(statement, {"X": 2}, {"x": 0}) != canonical(statement, {"X": 3}, {"x": 0})
    with pytest.raises(UsageError, match="9 points"):
        canonical(statement, {"X": 9}, {"x": 0})
