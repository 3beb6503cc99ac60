"""What is too large to list is refused at once, and a run then covers less. It is never the claim's error."""

import pytest

import verify
from theorems import dendrograms
from verify import Dissimilarity, Partition, UsageError, conjecture, dissimilarities, exact, forall, gh
from verify.axioms.quality import is_sole_best
from verify.deciding.count import count
from verify.methods.gromov_hausdorff import coupled_maps_distance, two_maps_distance
from verify.objects import limits
from verify.objects.all_correspondences import minimal_correspondences_between
from verify.spaces import TooManyPoints, correspondences, maps, point_counts, relabellings, subsets
from verify.spaces.census import all_partitions


def equilateral(points):
    return Dissimilarity.from_rule(range(points), lambda x, y: 1)


@pytest.mark.parametrize(
    "listing",
    [
        lambda: correspondences.all_shapes((4, 5)),
        lambda: minimal_correspondences_between(20, 20),
        lambda: all_partitions(11),
        lambda: maps.all_shapes((7, 7)),
        lambda: relabellings.all_shapes((9,)),
        lambda: subsets.all_shapes((20,)),
        lambda: is_sole_best(lambda d, p: 1, equilateral(20), Partition.singletons(range(20))),
        lambda: dendrograms.kruskal_tree_is_lightest.conclusion(equilateral(12)),
        lambda: dendrograms.subdominant_is_minimax_over_chains.statements[0].conclusion(equilateral(12)),
        lambda: gh(equilateral(20), equilateral(2)),
        lambda: two_maps_distance(equilateral(20), equilateral(20)),
        lambda: coupled_maps_distance(equilateral(5), equilateral(5)),
        lambda: verify.centroid_clustering(equilateral(20), 10),
        lambda: verify.centroid_clustering(range(900), 2),
        lambda: verify.centroid_clustering(range(5000), 1),
        lambda: verify.two_parameter(range(5000), 1, 2),
        lambda: verify.own_margin(equilateral(30), Partition.from_labels(x // 3 for x in range(30))),
    ],
)
def test_a_long_listing_is_refused(listing):
    with pytest.raises(TooManyPoints):
        listing()


def test_a_short_listing_on_many_points_is_not():
    assert [len(relation) for relation in correspondences.all_shapes((1, 20))] == [20]


def test_a_claim_that_lists_correspondences_is_refused_on_five_points():
    with pytest.raises(UsageError, match="correspondences on 5 and 5 points"):
        verify.decide("gh-dendrogram-reading", points=5, jobs=1)


@conjecture
@forall(d=dissimilarities)
def traced(d):
    return len(all_partitions(len(d.points))) * sum(d.entries) >= 0


@conjecture
@forall(d=dissimilarities)
def untraced(d):
    return len(set(d.entries)) <= 99 * len(all_partitions(len(d.points)))


@conjecture
@forall(n=point_counts)
def without_values(n):
    return len(all_partitions(n)) >= n


@pytest.mark.parametrize("claim", [traced, untraced, without_values])
def test_a_run_stops_short_of_the_limit(claim, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LISTED", 5)
    verdict = verify.decide(claim, jobs=1)
    assert (verdict.status, verdict.points) == ("verified", 3)
    assert any("Size 4 is not covered: there are more than 5 partitions on 4 points" in n for n in verdict.notes)
    assert all(other["points"] <= 3 for other in verdict.also)


@pytest.mark.parametrize("claim", [traced, untraced, without_values])
def test_a_named_size_past_the_limit_is_undecided(claim, monkeypatch):
    monkeypatch.setattr(limits, "MOST_LISTED", 52)
    verdict = verify.decide(claim, points=7, values="1", jobs=1)
    assert (verdict.status, verdict.points, verdict.witness) == ("undecided", 5, None)


@pytest.mark.parametrize(
    ("name", "points", "values", "up_to_relabelling"),
    [
        ("order-types", 6, 0, False),
        ("dendrograms", 11, 0, False),
        ("correspondences", 7, 0, False),
        ("maps", 13, 0, False),
        ("antichains", 6, 0, False),
        ("dissimilarities", 6, 11, False),
        ("dissimilarities", 6, 9, True),
        ("ultrametrics", 5, 1000, True),
    ],
)
def test_a_count_of_days_is_refused(name, points, values, up_to_relabelling):
    grid = tuple(map(exact, range(1, values + 1))) or None
    with pytest.raises(UsageError, match="would take at least"):
        count(name, points, grid, up_to_relabelling=up_to_relabelling)
