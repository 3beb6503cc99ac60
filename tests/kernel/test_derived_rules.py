"""A user's proofs in the derived rules alone. The facts about u* and GH come by themselves, without `use`."""

from typing import Any

import pytest

from verify import (
    Dissimilarity,
    Number,
    Point,
    Proof,
    Truth,
    all_of,
    assuming,
    below,
    conjecture,
    decide,
    dissimilarities,
    every,
    every_pair,
    exists,
    forall,
    gh,
    implies,
    maximum,
    metrics,
    non_expanding,
    same,
    subdominant,
    ultrametrics,
    where,
)
from verify.axioms.tree import condition_1, condition_2
from verify.axioms.tree_methods import hierarchical_methods
from verify.proving.grounds import lemmas_of
from verify.proving.proof import prove


@conjecture
@forall(f=hierarchical_methods, d=metrics)
@assuming(condition_1, condition_2)
def my_characterization(f: Any, d: Dissimilarity) -> Truth:
    """Condition III is not needed: every method that meets conditions I and II takes d to u*."""
    return same(f(d), subdominant(d))


def two_points(proof: Proof, name: str, distance: Number) -> tuple[Dissimilarity, Point, Point]:
    """A space of two points, which by condition I merge at their distance; and those points."""
    points, (p, q) = proof.new_space(name, size=2)
    space = Dissimilarity.from_rule(points, lambda x, y: distance)
    proof.apply(condition_1, d=space)
    return space, p, q


@my_characterization.proof
def maps_from_and_to_two_points(proof: Proof, f: Any, d: Dissimilarity) -> None:
    """Mapping two points into X shows f(d) ≤ d, and so f(d) ≤ u*. Mapping X onto two points shows u* ≤ f(d)."""
    u, star = f(d), subdominant(d)

    x, y = proof.pick_pair(d.points, lambda x, y: u[x, y] > d[x, y])
    edge, p, _ = two_points(proof, "P", where(x == y, 1, d[x, y]))
    proof.apply(condition_2, d=edge, e=d, phi=proof.map(edge.points, d.points, lambda z: where(z == p, x, y)))
    proof.by_maximality(u, d)

    v, w = proof.pick_pair(d.points, lambda v, w: u[v, w] < star[v, w])
    t = where(v == w, 1, star[v, w])
    gap, near, far = two_points(proof, "Q", t)
    split = proof.map(d.points, gap.points, lambda z: where(star[v, z] < t, near, far))
    proof.have("the split is non-expanding", non_expanding(split, d, gap))
    proof.apply(condition_2, d=d, e=gap, phi=split)
    proof.have("u* is below f(d)", below(star, u))


@conjecture
@forall(d=dissimilarities, e=dissimilarities.on("Y"))
def my_stability(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH(u*(d), u*(e)) ≤ GH(d, e), for spaces of equal or of different sizes."""
    return gh(subdominant(d), subdominant(e)) <= gh(d, e)


def carry_back(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any, related: Any, eta: Number) -> Truth:
    """Related points are at most η further apart in u*(e) than in u*(d).

    Pull u*(e) back along phi and lower it by η, but not to zero. That is an ultrametric below d, and so below u*(d).
    """
    low, _ = proof.bounds(d)
    u, v, X, Y = subdominant(d), subdominant(e), d.points, e.points
    strong = every(Y, lambda x, y, z: all_of(v[x, y] == v[y, x], v[x, z] <= maximum(v[x, y], v[y, z])))
    lower = every(Y, lambda y, w: v[y, w] <= e[y, w])
    close = every((X, X, Y, Y), lambda x, z, y, w: implies(related(x, y) & related(z, w), e[y, w] <= d[x, z] + eta))
    steps = [
        proof.have("u*(e) is an ultrametric below e", all_of(strong, lower)),
        proof.have("the correspondence stretches by at most η", close),
        proof.have("phi picks a partner", every(X, lambda x: related(x, phi[x]))),
    ]
    near = every((X, Y), lambda x, y: implies(related(x, y), v[y, phi[x]] <= eta))
    steps.append(proof.have("the partners of one point are within η", near, using=steps))
    above_low = proof.have("d is at least low", every_pair(X, lambda x, z: all_of(low <= d[x, z], d[x, z] == d[z, x])))
    pulled_back = Dissimilarity.from_rule(X, lambda x, z: maximum(v[phi[x], phi[z]] - eta, low))
    maximal = proof.by_maximality(pulled_back, d, using=[*steps[:3], above_low])
    stretch = every(X, lambda x, z: all_of(u[x, z] >= 0, v[phi[x], phi[z]] <= u[x, z] + eta))
    steps.append(proof.have("phi stretches u* by at most η", stretch, using=[maximal]))
    carried = every((X, X, Y, Y), lambda x, z, y, w: implies(related(x, y) & related(z, w), v[y, w] <= u[x, z] + eta))
    return proof.have("the correspondence stretches u* by at most η", carried, using=[steps[0], *steps[3:]])


@my_stability.proof
def the_best_correspondence_serves_again(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    """A correspondence of least distortion between d and e distorts u*(d) and u*(e) no more."""
    best = proof.optimum(d, e)
    forth = carry_back(proof, d, e, best.forth, best.related, 2 * best.distance)
    back = carry_back(proof, e, d, best.back, lambda y, x: best.related(x, y), 2 * best.distance)
    proof.by_correspondence(subdominant(d), subdominant(e), of=(d, e), using=[forth, back])


@pytest.mark.parametrize(
    ("claim", "lemmas"),
    [
        (my_characterization, {"subdominant-is-an-ultrametric", "subdominant-is-maximal"}),
        (
            my_stability,
            {
                "subdominant-is-an-ultrametric",
                "subdominant-is-maximal",
                "gh-is-attained",
                "gh-is-below-every-distortion",
            },
        ),
    ],
    ids=["characterization", "stability"],
)
def test_the_lemmas_come_by_themselves(claim, lemmas):
    assert set(lemmas_of(prove(claim.statements[0]))) == lemmas


def test_a_proof_may_take_the_values_of_an_exists_that_has_no_candidate():
    @conjecture
    @forall(d=dissimilarities)
    @exists(u=ultrametrics)
    def has_an_ultrametric_below(d, u):
        return below(u, d)

    @has_an_ultrametric_below.proof
    def take_the_subdominant(proof, d):
        proof.take(u=subdominant(d))

    assert decide(has_an_ultrametric_below, jobs=1).status == "proved"
