"""What a map or a correspondence does to the distances, it does no more to u*."""

from typing import Any

from theorems.lemmas.chains import no_detour_improves_the_subdominant
from theorems.sources import LEMMA
from verify import (
    Correspondence,
    Dissimilarity,
    Number,
    Proof,
    Truth,
    all_of,
    assuming,
    correspondences,
    dissimilarities,
    every_pair,
    forall,
    maps,
    maximum,
    subdominant,
    theorem,
)
from verify.methods.gromov_hausdorff import distorts_at_most
from verify.methods.subdominant import chain_stages
from verify.spaces import non_negative_reals

PARTNER = "each point has a partner"
ULTRAMETRIC, STRETCH = "no-detour-improves-the-subdominant", "maps-stretch-the-subdominant-no-more"


def stretches_at_most(phi: Any, d: Dissimilarity, e: Dissimilarity, eta: Number) -> Truth:
    return every_pair(d.points, lambda x, y: e[phi[x], phi[y]] <= d[x, y] + eta)


@theorem(LEMMA)
@forall(d=dissimilarities, e=dissimilarities.on("Y"), phi=maps, eta=non_negative_reals)
@assuming(close=stretches_at_most)
def maps_stretch_the_subdominant_no_more(d: Dissimilarity, e: Dissimilarity, phi: Any, eta: Number) -> Truth:
    """If a map makes no distance grow by more than η, then it makes no value of u* grow by more than η."""
    return stretches_at_most(phi, subdominant(d), subdominant(e), eta)


@maps_stretch_the_subdominant_no_more.proof
def chains_go_to_chains(proof: Proof, d: Dissimilarity, e: Dissimilarity, phi: Any, eta: Number) -> None:
    stages, v = chain_stages(d), subdominant(e)
    proof.use(no_detour_improves_the_subdominant, d=e)
    proof.by_induction(
        "u*(e) of two images is at most η above the best chain so far",
        d.points,
        lambda z: stretches_at_most(phi, stages.after(z), v, eta),
    )


@theorem(LEMMA)
@forall(d=dissimilarities, e=dissimilarities.on("Y"), relation=correspondences, bound=non_negative_reals)
@assuming(close=distorts_at_most)
def correspondences_distort_the_subdominant_no_more(
    d: Dissimilarity, e: Dissimilarity, relation: Correspondence, bound: Number
) -> Truth:
    """If a correspondence changes no distance by more than some number, it changes no value of u* by more."""
    return distorts_at_most(relation, subdominant(d), subdominant(e), bound)


@correspondences_distort_the_subdominant_no_more.proof
def choose_a_partner_for_each_point(
    proof: Proof, d: Dissimilarity, e: Dissimilarity, relation: Any, bound: Number
) -> None:
    forth, back = proof.partners(relation)
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(no_detour_improves_the_subdominant, d=e)
    (x, y), (z, w) = proof.pick(
        relation,
        lambda one, other: abs(subdominant(d)[one[0], other[0]] - subdominant(e)[one[1], other[1]]) > bound,
    )
    related = proof.have("the offending points are related", all_of(relation.related(x, y), relation.related(z, w)))

    def carry(name: str, a: Dissimilarity, b: Dissimilarity, phi: Any, ends: Any, partners: Any) -> None:
        u, v, images = subdominant(a), subdominant(b), (phi[ends[0]], phi[ends[1]])
        near = all_of(b[both] <= bound for both in zip(partners, images, strict=True))
        proof.have("two partners of one point are within the bound", near, using=["close", PARTNER, related])
        still_near = all_of(v[partners[0], images[0]] <= bound, v[images[1], partners[1]] <= bound)
        proof.have("and so they are in u*", still_near, using=[near, ULTRAMETRIC])
        stretch = stretches_at_most(phi, a, b, bound)
        proof.have("choosing partners stretches by at most the bound", stretch, using=["close", PARTNER])
        proof.use(maps_stretch_the_subdominant_no_more, d=a, e=b, phi=phi, eta=bound)
        chosen = all_of(u[ends] >= 0, v[images] <= u[ends] + bound)
        proof.have("u* of the chosen partners is at most the bound greater", chosen, [stretch, ULTRAMETRIC, STRETCH])
        detour = v[partners] <= maximum(v[partners[0], images[0]], v[images], v[images[1], partners[1]])
        through = v[images[0], partners[1]] <= maximum(v[images], v[images[1], partners[1]])
        proof.have("a detour through the chosen partners is no better", all_of(through, detour), using=[ULTRAMETRIC])
        proof.have(name, v[partners] <= u[ends] + bound)

    carry("u* grows by at most the bound from X to Y", d, e, forth, (x, z), (y, w))
    carry("u* grows by at most the bound from Y to X", e, d, back, (y, w), (x, z))
