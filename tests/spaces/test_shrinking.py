from itertools import combinations, product
from random import Random

import pytest

from verify import Dissimilarity, Partition, exact, spaces
from verify.engines.exact.shrinking import Shrinker
from verify.objects.relations import is_metric, non_expanding

SPACES = [space for space in vars(spaces).values() if isinstance(space, spaces.Space)]


@pytest.mark.parametrize("space", SPACES, ids=repr)
def test_what_is_drawn_restricted_or_simplified_is_a_member(space):
    random, sizes = Random(0), (4,) * len(space.point_sets)
    for _ in range(5):
        value = space.draw(random, sizes)
        assert space.admits(value, sizes) and space.build(*space.split(value)) == value
        assert all(space.admits(other, sizes) and other != value for other in space.simpler(value, sizes))
        for kept in product(combinations(range(4), 3), repeat=len(sizes)):
            for smaller in space.restricted(value, *kept):
                assert space.decode(space.encode(smaller), (3,) * len(sizes)) == smaller


def test_points_go_from_every_variable_at_once():
    def is_witness(case):
        d, p = case["d"], case["p"]
        return not is_metric(d) and len(p) == case["k"] > 1

    d = spaces.dissimilarities.draw(Random(1), (9,), [exact("1/7"), exact("1000/3")])
    start = {"d": d, "p": Partition.from_labels("abcabcabc"), "k": 3, "note": "kept"}
    variables = {"d": spaces.dissimilarities, "p": spaces.partitions, "k": spaces.cluster_counts}
    counts, case = Shrinker(variables, is_witness, least_points=1).shrunk({"X": 9}, start)
    assert (counts, sorted(case["d"].entries), case["note"]) == ({"X": 3}, [1, 1, 3], "kept") and is_witness(case)


def test_two_point_sets_shrink_with_the_map_between_them():
    variables = {"d": spaces.metrics, "e": spaces.metrics.on("Y"), "phi": spaces.maps}
    start = {"d": Dissimilarity([5] * 10), "e": Dissimilarity([7] * 6), "phi": (3, 3, 1, 0, 2)}
    shrinker = Shrinker(variables, lambda case: not non_expanding(**case), least_points=1)
    counts, case = shrinker.shrunk({"X": 5, "Y": 4}, start)
    assert (counts, case["d"].entries, case["e"].entries) == ({"X": 2, "Y": 2}, (1,), (2,))


def test_a_witness_that_needs_its_scale_is_rounded_and_the_budget_is_kept():
    asked = []

    def is_tiny(case):
        asked.append(case)
        return exact("1e-9") < case["d"][0, 1] < exact("4e-9")

    start = {"d": Dissimilarity(["0.00000000234567"])}
    shrinker = Shrinker({"d": spaces.metrics}, is_tiny, cost=lambda case: len(str(case["d"][0, 1])))
    assert shrinker.shrunk({"X": 2}, start)[1]["d"][0, 1] == exact("2e-9")
    asked.clear()
    assert Shrinker({"d": spaces.metrics}, is_tiny, budget=3).shrunk({"X": 2}, start) and len(asked) <= 3
