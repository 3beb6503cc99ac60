"""However a space is listed (by NumPy, by backtracking, stored, streamed or sifted), it is the same list."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import comb

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from random_claims import conditions, statement

from verify import Dissimilarity, assuming, exact, forall, is_metric, metrics, positive_reals, spaces, ultrametrics
from verify.deciding.count import count
from verify.engines.exact.instance import Instance
from verify.engines.grid import backtracking, layout, members
from verify.engines.grid.layout import Layout
from verify.engines.grid.programs import compiled, integers, lanes
from verify.engines.grid.sieve import Sieve
from verify.engines.grid.sweep import GridOptions, Sweep, sweep

WAYS = {
    "grown": {},
    "stored": {"MOST_CANDIDATES": 20},
    "streamed": {"MOST_CANDIDATES": 20, "ALWAYS_LISTED": 30, "MOST_STORED_BYTES": 0, "SIFTED_PER_STEP": 0},
    "sifted": {"MOST_CANDIDATES": 20, "ALWAYS_LISTED": 50, "MOST_STORED_BYTES": 0, "SIFTED_PER_STEP": 10**9},
}


def grid(*values):
    return tuple(map(exact, values))


@pytest.fixture(params=WAYS)
def way(request, monkeypatch):
    for name, value in WAYS[request.param].items():
        monkeypatch.setattr(members, name, value)
    for module, name, value in [
        (backtracking, "MARK_BITS", 3),
        (backtracking, "MARKS_AT_ONCE", 5),
        (layout, "IDEAL_LANES", 16),
        (layout, "TILE", 128),
        (compiled, "TILE", 128),
        (compiled, "ROWS_AT_ONCE", 150),
    ]:
        monkeypatch.setattr(module, name, value)
    members.tables.cache_clear()
    yield request.param
    members.tables.cache_clear()


def by_brute_force(space, points, values):
    return [row for row in product(values, repeat=comb(points, 2)) if space.contains(Dissimilarity(row))]


@pytest.mark.parametrize("space", [metrics, ultrametrics], ids=repr)
@pytest.mark.parametrize("values", [grid(1, 2, 3, 4), grid("1/3", "1/2", 1), grid(1, 100, 127), grid(1, 2**30, 2**61)])
def test_every_way_lists_the_members_in_order(way, space, values):
    found = Layout({"d": space}, {"d": 4}, values)
    listed = [tuple(row) for row in found.each(range(found.size))]
    assert found.sifted == (way != "sifted")
    assert way == "sifted" or bool(found.work) == (way == "streamed")
    assert [row for row in listed if found.sifted or space.contains(Dissimilarity(row))] == by_brute_force(
        space, 4, values
    )


def test_values_past_64_bits_are_not_compiled(way):
    values = grid(1, 10**30, 2 * 10**30)
    tally = sweep(forall(d=metrics)(lambda d: is_metric(d)), {"X": 4}, range(1), GridOptions(values))
    assert tally.counts == [len(by_brute_force(metrics, 4, values))]


@pytest.mark.parametrize("engine", ["exact", "lanes", "compiled"])
def test_every_way_finds_a_late_witness_at_its_place(way, engine):
    values = grid(1, 2, 3, 4)
    listed = by_brute_force(metrics, 4, values)
    claim = forall(d=metrics)(lambda d: d != Dissimilarity(listed[1777]))
    parts = (sweep(claim, {"X": 4}, range(1), GridOptions(values, engine), part, 3) for part in range(3))
    total = next(parts)
    while not total.stops:
        total.add(next(parts))
    assert (total.cases, total.finding.witness) == (1778, {"d": [str(entry) for entry in listed[1777]]})


@pytest.mark.parametrize("engine", ["lanes", "compiled"])
@pytest.mark.parametrize("lane_bytes", [0, layout.MOST_LANE_BYTES])
def test_every_way_multiplies_with_other_variables(way, engine, lane_bytes, monkeypatch):
    monkeypatch.setattr(layout, "MOST_LANE_BYTES", lane_bytes)
    values = grid(1, 2, 3)
    claim = assuming(h=lambda c, u, v: u[0, 3] + c < 2 * v[1, 2])(lambda u: True)
    claim = forall(u=ultrametrics, c=positive_reals, v=ultrametrics)(claim)
    listed = [tuple(map(int, row)) for row in by_brute_force(ultrametrics, 4, values)]
    expected = sum(u[2] + c < 2 * v[3] for u, c, v in product(listed, range(1, 4), listed))
    assert sweep(claim, {"X": 4}, range(1), GridOptions(values, engine)).counts == [3 * len(listed) ** 2, expected]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(conditions(("+", "-", "*")), st.booleans(), st.sampled_from([(1, 2, 3), (Fraction(1, 2), 2, 127)]), st.data())
def test_backtracking_on_random_conditions(condition, with_zeros, values, data):
    """Such a space may have dead ends, or no members."""
    test = statement(spaces.dissimilarities, condition).conclusion
    space = replace(spaces.dissimilarities, law=test, with_zeros=with_zeros)
    sieve = Sieve(space, 3, grid(*values))
    assume(not isinstance(sieve.domain, bool) and all(program.bits <= 64 for program in sieve.programs))
    expected = by_brute_force(space, 3, grid(*[0] * with_zeros, *values))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(backtracking, "MARK_BITS", 1)
        patch.setattr(backtracking, "MARKS_AT_ONCE", 2)
        table = backtracking.Streamed(sieve, 3, 1000)
        start = data.draw(st.integers(0, len(expected)))
        scale = Fraction(values[0]).denominator
        assert table.shape == (3, len(expected))
        assert table[:, start:].T.tolist() == [[entry * scale for entry in row] for row in expected[start:]]


@pytest.mark.parametrize("values", [16, 17, 64, 65, 130])
def test_grids_of_any_width(values):
    sieve = Sieve(metrics, 3, grid(*range(1, values + 1)))
    a, b, c = np.indices((values,) * 3).reshape(3, -1) + 1
    expected = np.stack([a, b, c])[:, (a <= b + c) & (b <= a + c) & (c <= a + b)]
    assert np.array_equal(backtracking.Streamed(sieve, 3, 10**7)[:, :], expected)


def test_counting_stops_past_its_limit():
    assert not backtracking.Streamed(Sieve(ultrametrics, 12, grid(1, 2, 3)), 66, 1000).complete


@pytest.mark.parametrize(
    ("points", "values", "expected"),
    [
        (12, 2, 4_213_597),  # Bell numbers, OEIS A000110
        (9, 3, 1_606_137),  # A000258
        (8, 4, 1_855_570),  # A000307
        (8, 5, 11_035_095),  # A000357
        (7, 6, 2_201_856),  # A000405
    ],
)
def test_published_counts_of_ultrametrics(points, values, expected):
    assert count("ultrametrics", points, grid(*range(1, values + 1))) == expected


def test_heights_of_a_dendrogram_have_dead_ends(way):
    chain = spaces.dendrograms.shape((5,), spaces.dendrograms.shape_count((5,)) - 1)
    values = grid(*range(1, 8))
    found = Layout({"t": spaces.dendrograms}, {"t": chain}, values)
    rising = [tuple(row) for row in found.each(range(found.size)) if found.sifted or row == sorted(set(row))]
    assert rising == list(combinations(values, 4))


def test_places_past_64_bits():
    found = Layout({"d": spaces.dissimilarities}, {"d": 12}, grid(1, 2))
    digits = [[int(digit) + 1 for digit in f"{place:066b}"] for place in range(2**65 - 2, 2**65 + 2)]
    assert list(found.each(range(2**65 - 2, 2**65 + 2))) == digits


def test_a_program_that_holds_many_arrays_runs_in_parts(monkeypatch):
    job = Sweep(
        Instance(forall(d=spaces.dissimilarities)(lambda d: is_metric(d)), {"X": 4}, 0), GridOptions(grid(1, 2, 3))
    )
    (tile,) = job.layout.tiles(range(job.layout.rows))
    monkeypatch.setattr(lanes, "MOST_BYTES", 1000)
    program = integers.Program(job.program.steps, job.program.results, job.program.bits)  # not yet in any cache
    assert lanes._most_lanes(program) < 100
    assert lanes.run(program, list(tile), 729)[-1].tolist() == [
        not is_metric(Dissimilarity(r)) for r in tile.T.tolist()
    ]
