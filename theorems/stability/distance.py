"""The Gromov-Hausdorff distance GH, and what it says of two dendrograms."""

from collections.abc import Callable
from typing import Any

from theorems.lemmas import PARTNER, find_partners, gh_is_attained, gh_is_below_every_distortion
from theorems.sources import CARLSSON_MEMOLI
from verify import (
    Correspondence,
    Dissimilarity,
    Number,
    Parts,
    Point,
    Proof,
    Truth,
    all_hold,
    all_of,
    any_of,
    assuming,
    erratum,
    every,
    every_pair,
    forall,
    gh,
    iff,
    implies,
    least,
    maps,
    metrics,
    pairs_of,
    same,
    some,
    theorem,
    ultrametrics,
)
from verify.logic import remembered
from verify.logic.every_size.maps import maps_of
from verify.methods.gromov_hausdorff import (
    coupled_distortion,
    coupled_maps_distance,
    distorts_at_most,
    two_maps_distance,
)
from verify.objects.all_correspondences import correspondences_of
from verify.objects.correspondence import correspondence_from_rule
from verify.spaces import non_negative_reals

DENIED, BELOW = "the negated conclusion", "gh-is-below-every-distortion"
Pair = tuple[Point, Point]


def is_isometry(phi: Any, d: Dissimilarity, e: Dissimilarity) -> Truth:
    """The map is a bijection that keeps all distances."""
    keeps = every_pair(d.points, lambda x, y: all_of(phi[x] != phi[y], e[phi[x], phi[y]] == d[x, y]))
    return all_of(keeps, every(e.points, lambda y: some(d.points, lambda x: phi[x] == y)))


@forall(d=metrics, e=metrics.on("Y"), phi=maps)
@assuming(isometry=is_isometry)
def gh_is_zero_on_isometric_spaces(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is zero if some bijection keeps all distances."""
    return same(gh(d, e), 0)


@forall(d=metrics, e=metrics.on("Y"))
def gh_is_positive_on_other_spaces(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is positive, unless some bijection keeps all distances."""
    return any_of(gh(d, e) > 0, some(maps_of(d.points, e.points), lambda phi: is_isometry(phi, d, e)))


@forall(d=metrics, e=metrics.on("Y"))
def gh_is_symmetric(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH(X, Y) = GH(Y, X)."""
    return same(gh(d, e), gh(e, d))


@forall(d=metrics, e=metrics.on("Y"), g=metrics.on("Z"))
def gh_meets_the_triangle_inequality(d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> Truth:
    """GH(X, Z) ≤ GH(X, Y) + GH(Y, Z)."""
    return gh(d, g) <= gh(d, e) + gh(e, g)


@theorem(CARLSSON_MEMOLI)
def gh_is_a_metric_up_to_isometry() -> Parts:
    """GH, half the least distortion of a correspondence, is zero exactly between isometric spaces, is symmetric, and
    meets the triangle inequality."""
    return all_hold(
        gh_is_zero_on_isometric_spaces,
        gh_is_positive_on_other_spaces,
        gh_is_symmetric,
        gh_meets_the_triangle_inequality,
    )


def best_correspondence(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> Any:
    """One that changes no distance by more than twice GH."""
    return proof.use(gh_is_attained, d=d, e=e)["relation"]


@gh_is_a_metric_up_to_isometry.proof_of(gh_is_zero_on_isometric_spaces)
def an_isometry_is_a_correspondence(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any) -> None:
    graph = correspondence_from_rule(d.points, e.points, lambda x, y: phi[x] == y)
    find_partners(proof, graph, using=["isometry"])
    proof.have("the graph of the isometry changes no distance", distorts_at_most(graph, d, e, 0), using=["isometry"])
    proof.use(gh_is_below_every_distortion, d=d, e=e, relation=graph, bound=0)
    proof.use(gh_is_attained, d=d, e=e)
    proof.have("so GH is zero", gh(d, e) == 0)


@gh_is_a_metric_up_to_isometry.proof_of(gh_is_positive_on_other_spaces)
def without_distortion_partners_are_unique(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    X, Y, best = d.points, e.points, best_correspondence(proof, d, e)
    exact = proof.have("the best correspondence changes no distance", distorts_at_most(best, d, e, 0))
    forth, back = proof.partners(best)
    phi = proof.member("φ", maps_of(X, Y), forth)
    inside = proof.have("φ gives each point a partner", every(X, lambda x: best.related(x, phi[x])))
    keeps = proof.have("φ keeps all distances", every(X, lambda x, v: e[phi[x], phi[v]] == d[x, v]), [exact, inside])
    onto = proof.have("φ reaches each point of Y", every(Y, lambda y: phi[back[y]] == y), [exact, inside, PARTNER])
    isometry = proof.have("so φ is an isometry", is_isometry(phi, d, e), using=[keeps, onto])
    proof.have("which the denied claim rules out", False, using=[isometry, DENIED])


@gh_is_a_metric_up_to_isometry.proof_of(gh_is_symmetric)
def turn_the_correspondence_round(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    def turn(name: str, a: Dissimilarity, b: Dissimilarity) -> None:
        with proof.showing(name, gh(b, a) <= gh(a, b)):
            best = best_correspondence(proof, a, b)
            converse = correspondence_from_rule(b.points, a.points, lambda y, x: best.related(x, y))
            proof.have("the converse distorts no more", distorts_at_most(converse, b, a, 2 * gh(a, b)))
            proof.use(gh_is_below_every_distortion, d=b, e=a, relation=converse, bound=2 * gh(a, b))

    turn("GH from Y to X is at most that from X to Y", d, e)
    turn("GH from X to Y is at most that from Y to X", e, d)


@gh_is_a_metric_up_to_isometry.proof_of(gh_meets_the_triangle_inequality)
def compose_the_correspondences(proof: Proof, d: Dissimilarity, e: Dissimilarity, g: Dissimilarity) -> None:
    first, second = best_correspondence(proof, d, e), best_correspondence(proof, e, g)

    def is_linked(x: Point, z: Point) -> Truth:
        return some(e.points, lambda y: all_of(first.related(x, y), second.related(y, z)))

    composite, bound = correspondence_from_rule(d.points, g.points, is_linked), 2 * gh(d, e) + 2 * gh(e, g)
    proof.have("the two distortions add up", distorts_at_most(composite, d, g, bound), using=["gh-is-attained"])
    proof.use(gh_is_below_every_distortion, d=d, e=g, relation=composite, bound=bound)


@theorem(CARLSSON_MEMOLI)
@forall(d=metrics, e=metrics.on("Y"))
def gh_by_coupled_maps(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is half the least, over maps φ: X → Y and ψ: Y → X, of the greatest of three numbers: the distortion of φ,
    that of ψ, and max |d(x, ψy) − e(φx, y)|."""
    return same(gh(d, e), coupled_maps_distance(d, e))


@gh_by_coupled_maps.proof
def two_maps_make_a_correspondence(proof: Proof, d: Dissimilarity, e: Dissimilarity) -> None:
    X, Y, of_both = d.points, e.points, coupled_distortion(d, e)
    forth, back, coupled = maps_of(X, Y), maps_of(Y, X), coupled_maps_distance(d, e)

    def with_best_return(phi: Any) -> Number:
        return least(back, lambda psi: of_both(phi, psi))

    def are_within(phi: Any, psi: Any, bound: Number) -> Truth:
        return all_of(
            every(X, lambda x, v: abs(d[x, v] - e[phi[x], phi[v]]) <= bound),
            every(Y, lambda y, w: abs(e[y, w] - d[psi[y], psi[w]]) <= bound),
            every((X, Y), lambda x, y: abs(d[x, psi[y]] - e[phi[x], y]) <= bound),
        )

    symmetric = proof.have(
        "both metrics are symmetric",
        all_of(every(X, lambda x, v: d[x, v] == d[v, x]), every(Y, lambda y, w: e[y, w] == e[w, y])),
    )
    with proof.showing("the maps give at most GH", coupled <= gh(d, e)):
        there, home = proof.partners(best_correspondence(proof, d, e))
        phi, psi = proof.member("φ", forth, there), proof.member("ψ", back, home)
        within = proof.have("maps inside the best correspondence distort no more", are_within(phi, psi, 2 * gh(d, e)))
        proof.have("so their three distortions are at most twice GH", of_both(phi, psi) <= 2 * gh(d, e), using=[within])
        proof.have("the best ψ for φ does no worse", with_best_return(phi) <= of_both(phi, psi), using=[])
        proof.have("nor does the best pair", 2 * coupled <= with_best_return(phi), using=[])

    phi = proof.pick(forth, lambda phi: with_best_return(phi) == 2 * coupled, "φ")
    best = [proof.have("some φ is best", with_best_return(phi) == 2 * coupled, using=["φ"])]
    psi = proof.pick(back, lambda psi: of_both(phi, psi) == with_best_return(phi), "ψ")
    best.append(proof.have("some ψ is best for it", of_both(phi, psi) == with_best_return(phi), using=["ψ"]))
    bound = of_both(phi, psi)
    within = proof.have("the greatest of their distortions bounds all three", are_within(phi, psi, bound), [symmetric])
    both = correspondence_from_rule(X, Y, lambda x, y: any_of(phi[x] == y, psi[y] == x))
    find_partners(proof, both, using=[])
    close = proof.have(
        "their two graphs together distort no more", distorts_at_most(both, d, e, bound), [within, symmetric]
    )
    proof.use(gh_is_below_every_distortion, d=d, e=e, relation=both, bound=bound)
    proof.have("so GH is at most half of that", 2 * gh(d, e) <= bound, using=[close, BELOW])
    proof.have(
        "the two distances agree",
        gh(d, e) == coupled,
        using=[*best, "the maps give at most GH", "so GH is at most half of that"],
    )


@erratum(CARLSSON_MEMOLI)
@forall(d=metrics, e=metrics.on("Y"))
def gh_by_two_maps_as_printed(d: Dissimilarity, e: Dissimilarity) -> Truth:
    """GH is half the greater of the least distortion of a map X → Y and the least distortion of a map Y → X. (The
    talk also leaves out the half, which is restored here.)"""
    return same(gh(d, e), two_maps_distance(d, e))


def carrying(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Callable[[Pair, Pair], Truth]:
    """The test of whether two points that are together in u at any t have partners together in v at t + delay."""

    def carries(one: Pair, other: Pair) -> Truth:
        def at(t: Number) -> Truth:
            return implies(u[one[0], other[0]] <= t, v[one[1], other[1]] <= t + delay)

        # Between these heights the first dendrogram stands still, and the second only coarsens.
        return all_of(at(0), every(u.pairs, lambda pair: at(u[pair])))

    return carries


def map_carries(phi: Any, u: Dissimilarity, v: Dissimilarity, delay: Number) -> Truth:
    return every(u.pairs, lambda pair: carrying(u, v, delay)(*((x, phi[x]) for x in pair)))


def carrying_both_ways(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Callable[[Correspondence], Truth]:
    forth, back = carrying(u, v, delay), carrying(v, u, delay)

    def both_ways(two: tuple[Pair, Pair]) -> Truth:
        return all_of(forth(*two), back(two[0][::-1], two[1][::-1]))

    known = remembered(u.points, both_ways)  # two pairs meet again in many correspondences
    return lambda relation: every(pairs_of(relation), known)


@erratum(CARLSSON_MEMOLI)
@forall(u=ultrametrics, v=ultrametrics.on("Y"), phi=maps, psi=maps.on("Y", "X"), eta=non_negative_reals)
@assuming(phi_carries=lambda u, v, phi, eta: map_carries(phi, u, v, eta))
@assuming(psi_carries=lambda u, v, psi, eta: map_carries(psi, v, u, eta))
def gh_dendrogram_reading_as_printed(u: Dissimilarity, v: Dissimilarity, eta: Number) -> Truth:
    """If maps φ and ψ between two dendrograms, one each way, take points that are together at any height t to points
    that are together by height t + η, then GH ≤ η. (The talk's "means that" is read here as "exactly when".)"""
    return gh(u, v) <= eta


@theorem(CARLSSON_MEMOLI)
@forall(u=ultrametrics, v=ultrametrics.on("Y"), delay=non_negative_reals)
def gh_dendrogram_reading(u: Dissimilarity, v: Dissimilarity, delay: Number) -> Truth:
    """Two ultrametrics have GH ≤ η if and only if, under some correspondence, points merged by any height t in either
    have partners merged by t + 2η in the other. The delay is 2η."""
    relations = correspondences_of(u.points, v.points, minimal=False)
    return iff(2 * gh(u, v) <= delay, some(relations, carrying_both_ways(u, v, delay)))


@gh_dendrogram_reading.proof
def carrying_is_distorting_little(proof: Proof, u: Dissimilarity, v: Dissimilarity, delay: Number) -> None:
    relations, carries = correspondences_of(u.points, v.points, minimal=False), carrying_both_ways(u, v, delay)
    with proof.showing("GH is not small", large := 2 * gh(u, v) > delay):
        best = proof.member("the best correspondence", relations, best_correspondence(proof, u, v))
        close = proof.have("it changes no height by more than the delay", distorts_at_most(best, u, v, delay))
        carried = proof.have("so it carries", carries(best), using=[close])
        proof.have("which the denied claim rules out", large, using=[carried, DENIED])
    chosen = proof.pick(relations, carries, "one that carries")
    carried = proof.have("so some correspondence carries", carries(chosen), using=[large, "one that carries", DENIED])
    with proof.showing(
        "that one changes no height by more than the delay",
        lambda one, other: abs(u[one[0], other[0]] - v[one[1], other[1]]) <= delay,
        for_all=chosen,
    ) as ((x, y), (z, w)):
        proof.have("the partners are together by the delay after x and z", v[y, w] <= u[x, z] + delay, using=[carried])
        proof.have("and the other way round", u[x, z] <= v[y, w] + delay, using=[carried])
    proof.use(gh_is_below_every_distortion, d=u, e=v, relation=chosen, bound=delay)
