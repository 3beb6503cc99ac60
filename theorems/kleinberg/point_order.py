"""The r-stop and the α-stop break no tie that matters, so they do not depend on the order of the points."""

from typing import Any

from theorems.kleinberg.scale_alpha import largest
from theorems.lemmas.relabelling import inverse_of
from theorems.lemmas.stopping import stopping_at_a_height_is_a_threshold
from theorems.lemmas.stretching import correspondences_distort_the_subdominant_no_more
from theorems.sources import LEMMA
from verify import Dissimilarity, Number, Parts, Proof, all_of, every_pair, meets, subdominant, theorem
from verify.axioms.flat import permutation_invariance
from verify.axioms.flat_methods import all_alpha_stops, r_stops
from verify.objects.correspondence import correspondence_from_rule


@theorem(LEMMA)
def r_stop_ignores_point_order() -> Parts:
    """For each r > 0, relabelling the points relabels the result of the r-stop in the same way."""
    return meets(r_stops, permutation_invariance)


@r_stop_ignores_point_order.proof
def the_short_edges_are_relabelled(
    proof: Proof, d: Dissimilarity, e: Dissimilarity, r: Number, permutation: Any
) -> None:
    results_correspond(proof, d, r, e, r, permutation)


def results_correspond(
    proof: Proof, d: Dissimilarity, r: Number, e: Dissimilarity, s: Number, permutation: Any
) -> None:
    """Each result is a threshold of u*, and the relabelling distorts u* no more than it does d: not at all."""
    relation = correspondence_from_rule(e.points, d.points, lambda x, y: permutation[x] == y)
    proof.use(correspondences_distort_the_subdominant_no_more, d=e, e=d, relation=relation, bound=0)
    u, v = subdominant(d), subdominant(e)
    proof.have("u* is relabelled", every_pair(d.points, lambda x, y: v[x, y] == u[permutation[x], permutation[y]]))
    proof.forget(correspondences_distort_the_subdominant_no_more.id)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)
    proof.use(stopping_at_a_height_is_a_threshold, d=e, r=s)


@theorem(LEMMA)
def alpha_stop_ignores_point_order() -> Parts:
    """For each 0 < α < 1, relabelling the points relabels the result of the α-stop in the same way."""
    return meets(all_alpha_stops, permutation_invariance)


@alpha_stop_ignores_point_order.proof
def the_threshold_stays(proof: Proof, d: Dissimilarity, e: Dissimilarity, alpha: Number, permutation: Any) -> None:
    r, s = alpha * largest(d), alpha * largest(e)
    with proof.showing("the largest distance stays", all_of(largest(e) == largest(d), largest(d) >= 0)):
        back = inverse_of(proof, permutation)
        x, y = proof.pick(d.points, lambda x, y: all_of(x != y, d[x, y] == largest(d)), "two furthest points")
        proof.have("they are as far apart in e", e[back[x], back[y]] == d[x, y])
    proof.have("so does the threshold", all_of(r >= 0, s >= 0, s == r), using=["the largest distance stays"])
    results_correspond(proof, d, r, e, s, permutation)
