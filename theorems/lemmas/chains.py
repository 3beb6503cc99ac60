"""Chains of links, and u*: both come from a loop that lets the chains pass through one more point at a time."""

from collections.abc import Callable

from theorems.lemmas.blocks import is_equivalence
from theorems.sources import LEMMA
from verify import (
    Dissimilarity,
    Links,
    Number,
    Partition,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    assuming,
    dissimilarities,
    dissimilarities_with_zeros,
    every,
    every_pair,
    forall,
    graphs,
    implies,
    least,
    let,
    maximum,
    negate,
    partitions,
    refines,
    subdominant,
    theorem,
)
from verify.methods.subdominant import chain_stages


def holds_the_links(q: Partition, linked: Callable[[Point, Point], Truth]) -> Truth:
    return every_pair(q.points, lambda x, y: implies(linked(x, y), q.together(x, y)))


@theorem(LEMMA)
@forall(g=graphs)
@let(p=lambda g: Partition.joined_by(g))
def components_hold_the_links(g: Links, p: Partition) -> Truth:
    """The components of a graph form a partition, in which linked points are together."""
    return all_of(is_equivalence(p), holds_the_links(p, g.linked))


@components_hold_the_links.proof
def chains_close_up(proof: Proof, g: Links) -> None:
    stages = g.chain_stages()

    def closed(z: Point) -> Truth:
        linked = stages.after(z).linked
        return all_of(
            every_pair(g.points, lambda x, y: implies(g.linked(x, y), linked(x, y))),
            every(g.points, lambda x, y, w: implies(all_of(w <= z, linked(x, w), linked(w, y)), linked(x, y))),
        )

    proof.by_induction("the links stay, and chains through the points so far are closed", g.points, closed)


@theorem(LEMMA)
@forall(g=graphs, q=partitions)
@assuming(holding=lambda g, q: holds_the_links(q, g.linked))
def components_are_finest(g: Links, q: Partition) -> Truth:
    """The components of a graph refine every partition in which linked points are together."""
    return refines(Partition.joined_by(g), q)


@components_are_finest.proof
def chains_stay_inside(proof: Proof, g: Links, q: Partition) -> None:
    stages = g.chain_stages()
    proof.by_induction("no chain leaves a block of q", g.points, lambda z: holds_the_links(q, stages.after(z).linked))


def least_across(d: Dissimilarity, p: Partition) -> Number:
    """The least distance between two blocks, or 0 if there is just one."""
    return least(d.points, lambda x, y: d[x, y], among=lambda x, y: negate(p.together(x, y)), otherwise=0)


@theorem(LEMMA)
@forall(d=dissimilarities, p=partitions)
def chains_between_blocks_cross_a_gap(d: Dissimilarity, p: Partition) -> Truth:
    """Between points of different blocks, u* is at least the least distance between two blocks."""
    u, gap = subdominant(d), least_across(d, p)
    return every_pair(d.points, lambda x, y: any_of(p.together(x, y), u[x, y] >= gap))


@chains_between_blocks_cross_a_gap.proof
def one_of_two_steps_crosses(proof: Proof, d: Dissimilarity, p: Partition) -> None:
    stages, gap = chain_stages(d), least_across(d, p)
    proof.by_induction(
        "no chain between blocks has only shorter steps",
        d.points,
        lambda z: every_pair(d.points, lambda x, y: any_of(p.together(x, y), stages.after(z)[x, y] >= gap)),
    )


@theorem(LEMMA)
@forall(d=dissimilarities_with_zeros)
@let(u=subdominant)
def no_detour_improves_the_subdominant(d: Dissimilarity, u: Dissimilarity) -> Truth:
    """Even if d has zeros, u* lies between 0 and d, and meets the strong triangle inequality."""
    between = every_pair(d.points, lambda x, y: all_of(u[x, y] >= 0, u[x, y] <= d[x, y]))
    return all_of(between, every(d.points, lambda x, y, z: u[x, y] <= maximum(u[x, z], u[z, y])))


@no_detour_improves_the_subdominant.proof
def the_chains_close_up(proof: Proof, d: Dissimilarity) -> None:
    stages = chain_stages(d)

    def closed(z: Point) -> Truth:
        u = stages.after(z)
        return every(d.points, lambda x, y, w: implies(w <= z, u[x, y] <= maximum(u[x, w], u[w, y])))

    def between(z: Point) -> Truth:
        return every_pair(d.points, lambda x, y: all_of(stages.after(z)[x, y] >= 0, stages.after(z)[x, y] <= d[x, y]))

    proof.by_induction("the entries only fall, and not below 0", d.points, between)
    proof.by_induction("no detour through the points so far is better", d.points, closed)
