"""Seeded experiments, their verdicts and their plots."""

import json
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import pytest

from theorems.stability import experiments
from verify import decide, forall, metrics, subdominant
from verify.claims.decorators import experiment
from verify.claims.experiment import Axis, Criterion, Findings, Plot, Series
from verify.claims.scope import Scope, UsageError
from verify.report.certificate import EVIDENCE, certificate_of, replayed
from verify.report.figures.plot import plot_svg
from verify.report.folder import check_folder, write_report
from verify.report.text import describe

BOTH = [experiments.sample_dendrograms_converge, experiments.resampling_picks_four_clusters]
PLOT = Plot("<b>x</b> & y", Axis("n", (1, 100), True), Axis("y", (0, 1)), [Series("</text>", {1: 0, 10: 1, 100: 4})])
MET, MISSED = Criterion("Heads", "heads", True), Criterion("Heads", "tails", False)
SVG = {"": "http://www.w3.org/2000/svg"}


def verdict_of(findings):
    @experiment(seed=7)
    def coin(random, quick):
        return findings()

    return decide(coin)


def met(findings):
    return [criterion.met for criterion in findings.criteria]


@pytest.mark.parametrize("claim", BOTH, ids=repr)
def test_the_catalogues_experiments_are_sampled_and_repeat(claim):
    verdict = decide(claim, profile="quick")
    assert (verdict.status, verdict.module, verdict.points, verdict.values) == ("sampled", "stability", None, None)
    again = decide(claim, profile="quick", points=3, values="1..2")
    assert (again.status, again.experiment) == (verdict.status, verdict.experiment)
    assert any("--values has no effect" in note for note in again.notes)
    assert json.loads(json.dumps(verdict.experiment)) == verdict.experiment


@pytest.mark.parametrize("claim", BOTH, ids=repr)
@pytest.mark.parametrize(("quick", "seeds"), [(True, 2), pytest.param(False, 8, marks=pytest.mark.slow)])
def test_other_seeds_pass_with_other_data(claim, quick, seeds):
    found = [claim.experiment.run(Random(100 + seed), quick) for seed in range(seeds)]
    assert all(all(met(each)) for each in found)
    assert found[0].plot != found[1].plot


@pytest.mark.parametrize("method", [lambda d: d, lambda d: 2 * subdominant(d), lambda d: subdominant(d) * 0.5])
def test_another_method_does_not_converge_to_that_limit(method):
    assert met(experiments.convergence(Random(0), (32,), method)) == [False]


@pytest.mark.parametrize(
    ("middles", "expected"),
    [
        ([(0, 0), (0, 100), (1000, 0), (1000, 100)], [False, True, True]),  # two clusters are stable too
        ([(0, 0), (0, 100), (100, 0), (100, 100), (50, 300)], [False, False, False]),  # two and five are, four is not
    ],
)
def test_other_clusters_miss_the_criteria(middles, expected):
    assert met(experiments.resampling(Random(0), middles, (2, 4, 5), runs=16, restarts=1)) == expected


def test_the_bound_by_hand():
    assert experiments.distance_to_limit([999, 2000, 2999, 5000], subdominant) == Fraction(999, 2)
    assert experiments.distance_to_limit([0], subdominant) == Fraction(2001, 2)  # half the limit's diameter


@pytest.mark.parametrize(
    ("findings", "status", "said"),
    [
        (lambda: Findings(3, [MET]), "sampled", "sampled (3 random samples, seed 7)"),
        (lambda: Findings(3, [MET, MISSED]), "undecided", "missed 1 of its 2 criteria), expected to hold"),
        (lambda: Findings(3, []), "vacuous", "expected to hold"),
        (lambda: Findings(0, [MET]), "vacuous", "0 random samples"),
        (lambda: Findings(3, [Criterion("a", "b", "no")]), "error", "True or False"),
        (lambda: Findings(3, [MET], Plot("", Axis("n", (0, 1), True), PLOT.y, [])), "error", "must be positive"),
        (lambda: 1 // 0, "error", "ZeroDivisionError"),
    ],
)
def test_an_experiment_says_no_more_than_it_found(findings, status, said):
    verdict = verdict_of(findings)
    assert (verdict.status, verdict.as_expected) == (status, status == "sampled")
    assert said in describe(verdict) and certificate_of(verdict) is None


@pytest.mark.parametrize("status", EVIDENCE)
def test_no_certificate_stands_for_an_experiment(status):
    claim = BOTH[0]
    evidence = {"points": None, "part": claim.id, "sizes": {}, "witness": {}}
    header = {"id": claim.id, "file": None, "without": [], "status": status}
    assert replayed(header | {name: evidence.get(name, []) for name in EVIDENCE[status]}, claim).problem


def test_an_experiment_takes_no_variables():
    with pytest.raises(TypeError, match="no other decorator"):
        experiment(seed=0)(forall(d=metrics)(lambda d: True))


def test_a_plot_is_to_scale_and_its_text_stays_text():
    svg = ElementTree.fromstring(plot_svg(PLOT.encode()))
    assert {"<b>x</b> & y", "</text>", "n (log scale)"} <= {text.text for text in svg.iterfind(".//text", SVG)}
    points = svg.find(".//polyline", SVG).get("points").split()
    (x0, y0), (x1, y1), (x2, y2) = (map(float, point.split(",")) for point in points)
    assert x1 - x0 == x2 - x1 > 0
    assert y0 - y2 == pytest.approx(4 * (y0 - y1), abs=0.3) and 0 < y2 < y0


def test_plots_are_embedded_and_only_our_own_are_removed(tmp_path):
    write_report(tmp_path, [verdict_of(lambda: Findings(3, [MET], PLOT))], Scope(), whole=False)
    plot = tmp_path / "plots/coin.svg"
    assert "](plots/coin.svg)" in (tmp_path / "report.md").read_text()
    assert ElementTree.parse(plot).find("title", SVG).text == PLOT.title
    plot.with_stem("copy").write_bytes(plot.read_bytes())
    write_report(tmp_path, [], Scope(), whole=False)
    assert [path.name for path in plot.parent.iterdir()] == ["copy.svg"]
    with pytest.raises(UsageError, match="copy.svg was not written by verify"):
        check_folder(tmp_path, ["copy"], whole=False)
