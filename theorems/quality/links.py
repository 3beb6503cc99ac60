"""The weakest link meets the axioms, with the input that the talk gives for richness."""

from typing import Any

from theorems.lemmas.relabelling import UNDOING, inverse_of
from theorems.sources import LEMMA, SIMOVICI
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Parts,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    assuming,
    at_least,
    below,
    dissimilarities,
    erratum,
    every,
    every_pair,
    forall,
    iff,
    implies,
    is_definite,
    last_point,
    let,
    maximum,
    meets,
    negate,
    partitions,
    partitions_of,
    positive_reals,
    some,
    theorem,
    transforms,
    two_level,
    weakest_link,
    where,
)
from verify.axioms.quality import (
    by_weakest_link,
    consistency,
    is_sole_best,
    permutation_invariance,
    richness,
    scale_invariance,
)
from verify.methods.quality import (
    is_non_trivial,
    least_gap,
    link_stages,
    longest_link,
)

Scored = tuple[Dissimilarity, Partition]


def closes_chains(u: Dissimilarity, p: Partition, last: Point) -> Truth:
    """Inside a block, no detour through a point up to the last has shorter steps."""
    return every(
        p.points,
        lambda x, y, w: u[x, y] <= maximum(u[x, w], u[w, y]),
        among=lambda x, y, w: all_of(w <= last, p.together(x, w), p.together(y, w)),
    )


def is_inner_ultrametric(u: Dissimilarity, p: Partition) -> Truth:
    return closes_chains(u, p, last_point(p.points))


@theorem(LEMMA)
@forall(p=partitions, d=dissimilarities)
@let(links=lambda d, p: link_stages(d, p).final())
def links_are_an_inner_ultrametric(p: Partition, d: Dissimilarity, links: Dissimilarity) -> Truth:
    """The link of two points of a block is the longest step needed to join them inside it. The links are positive,
    lie below d, and meet the strong triangle inequality inside each block."""
    return all_of(is_definite(links), below(links, d), is_inner_ultrametric(links, p))


@links_are_an_inner_ultrametric.proof
def the_inner_chains_close_up(proof: Proof, p: Partition, d: Dissimilarity) -> None:
    after = link_stages(d, p).after
    proof.by_induction(
        "the entries only fall, and stay positive",
        d.points,
        lambda z: all_of(is_definite(after(z)), below(after(z), d)),
    )
    proof.by_induction(
        "no detour through the points so far is better", d.points, lambda z: closes_chains(after(z), p, z)
    )


@theorem(LEMMA)
@forall(p=partitions, d=dissimilarities, u=dissimilarities)
@assuming(below_d=lambda d, u: below(u, d), inner_ultrametric=is_inner_ultrametric)
def links_are_maximal(p: Partition, d: Dissimilarity, u: Dissimilarity) -> Truth:
    """Whatever lies below d, and meets the strong triangle inequality inside each block, lies below the links."""
    return below(u, link_stages(d, p).final())


@links_are_maximal.proof
def no_inner_detour_goes_below_it(proof: Proof, p: Partition, d: Dissimilarity, u: Dissimilarity) -> None:
    stages = link_stages(d, p)
    proof.by_induction("the entries never fall below u", d.points, lambda z: below(u, stages.after(z)))


@theorem(LEMMA)
@at_least(points=3)
@forall(p=partitions, d=dissimilarities)
@assuming(non_trivial=is_non_trivial)
def link_and_gap_are_extremes(p: Partition, d: Dissimilarity) -> Truth:
    """No link inside a block is above the longest link, and no distance across is below the least gap, which is
    positive. Both are attained."""
    links, link, gap = link_stages(d, p).final(), longest_link(d, p), least_gap(d, p)
    return all_of(
        every_pair(d.points, lambda x, y: where(p.together(x, y), links[x, y] <= link, d[x, y] >= gap)),
        some(p.inner_pairs, lambda pair: links[pair] == link),
        some(p.outer_pairs, lambda pair: d[pair] == gap),
        gap > 0,
    )


@erratum(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, q=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=lambda p, q: is_non_trivial(p) and is_non_trivial(q), separated=lambda a, b: a < b)
def two_level_maximises_quality_as_printed(p: Partition, q: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, no non-trivial partition has a greater weakest
    link than p. The talk defines richness by the greatest score, although lower is better."""
    return weakest_link(d, q) <= weakest_link(d, p)


@theorem(SIMOVICI)
@at_least(points=3)
@forall(p=partitions, a=positive_reals, b=positive_reals)
@let(d=lambda p, a, b: two_level(p, a, b))
@assuming(non_trivial=is_non_trivial, separated=lambda a, b: a < b)
def two_level_minimises_quality(p: Partition, d: Dissimilarity) -> Truth:
    """With distance a inside the blocks of p and b > a across them, every other non-trivial partition has a greater
    weakest link than p."""
    return is_sole_best(weakest_link, d, p)


@two_level_minimises_quality.proof
def every_rival_scores_at_least_one(proof: Proof, p: Partition, d: Dissimilarity, a: Number, b: Number) -> None:
    def links_are_distances(q: Partition) -> None:
        stages = link_stages(d, q)
        proof.by_induction(
            "d is an ultrametric, so the links are its distances", d.points, lambda z: stages.after(z) == d
        )

    def scores_badly(q: Partition) -> Truth:
        return implies(all_of(is_non_trivial(q), q != p), weakest_link(d, q) >= 1)

    with proof.showing("p scores below 1", weakest_link(d, p) < 1):
        links_are_distances(p)
        levels = proof.have(
            "its longest link is a, and its least gap is b", all_of(longest_link(d, p) == a, least_gap(d, p) == b)
        )
        proof.have("their quotient is below 1", weakest_link(d, p) < 1, using=[levels, "separated"])
    with proof.showing("every rival scores at least 1", scores_badly, for_all=partitions_of(d.points)) as q:
        links_are_distances(q)
        link, gap = longest_link(d, q), least_gap(d, q)
        proof.have("its longest link is at least a, and its least gap at most b", all_of(a <= link, gap > 0, gap <= b))
        proof.have("it has a link of b, or a gap of a", any_of(link >= b, gap <= a))
        wide = proof.have("so its longest link is at least its least gap", all_of(gap > 0, gap <= link))
        proof.have("their quotient is at least 1", weakest_link(d, q) >= 1, using=[wide])


@theorem(SIMOVICI)
def weakest_link_meets_quality_axioms() -> Parts:
    """The weakest link is scale invariant, consistent, rich and invariant under isometries."""
    axioms = scale_invariance, consistency, richness, permutation_invariance
    return meets(by_weakest_link, *axioms, candidate=lambda p: two_level(p, 1, 2))


@weakest_link_meets_quality_axioms.proof_of(scale_invariance)
def link_and_gap_scale(proof: Proof, p: Partition, d: Dissimilarity, e: Dissimilarity, factor: Number) -> None:
    proof.use(link_and_gap_are_extremes, p=p, d=d)
    proof.use(link_and_gap_are_extremes, p=p, d=e)
    proof.calculate("scaling keeps the order", lambda s, t: iff(s <= t, factor * s <= factor * t))
    old, new = link_stages(d, p), link_stages(e, p)
    proof.by_induction(
        "the links scale",
        d.points,
        lambda z: every_pair(d.points, lambda x, y: new.after(z)[x, y] == factor * old.after(z)[x, y]),
    )
    link = proof.have("the longest link scales", longest_link(e, p) == factor * longest_link(d, p))
    gap = proof.have("the least gap scales", all_of(least_gap(e, p) == factor * least_gap(d, p), least_gap(d, p) > 0))
    proof.have("their quotient stays", weakest_link(d, p) == weakest_link(e, p), using=[link, gap])


@weakest_link_meets_quality_axioms.proof_of(consistency)
def links_shrink_and_gaps_grow(proof: Proof, p: Partition, d: Dissimilarity, e: Dissimilarity) -> None:
    old, new = link_stages(d, p), link_stages(e, p)
    proof.by_induction("no link grows", d.points, lambda z: transforms(old.after(z), new.after(z), p))
    proof.use(links_are_an_inner_ultrametric, p=p, d=e)
    link = proof.have(
        "the longest link does not grow", all_of(longest_link(e, p) > 0, longest_link(e, p) <= longest_link(d, p))
    )
    gap = proof.have("the least gap does not shrink", all_of(least_gap(d, p) > 0, least_gap(d, p) <= least_gap(e, p)))
    proof.have("their quotient does not grow", weakest_link(e, p) <= weakest_link(d, p), using=[link, gap])


@weakest_link_meets_quality_axioms.proof_of(richness)
def two_levels_serve(proof: Proof, p: Partition) -> None:
    proof.take(d=two_level(p, 1, 2))
    proof.use(two_level_minimises_quality, p=p, a=1, b=2)


@weakest_link_meets_quality_axioms.proof_of(permutation_invariance)
def the_links_are_relabelled(
    proof: Proof, p: Partition, d: Dissimilarity, q: Partition, e: Dissimilarity, permutation: Any
) -> None:
    back = inverse_of(proof, permutation)
    old, new = link_stages(d, p).final(), link_stages(e, q).final()
    proof.use(links_are_an_inner_ultrametric, p=p, d=d)
    proof.use(links_are_an_inner_ultrametric, p=q, d=e)
    with proof.showing("relabelling shortens no link", below(old.pulled_back(permutation), new)):
        proof.use(links_are_maximal, p=q, d=e, u=old.pulled_back(permutation))
    with proof.showing("relabelling lengthens no link", below(new.pulled_back(back), old)):
        proof.use(links_are_maximal, p=p, d=d, u=new.pulled_back(back))
    forth = proof.have("the new links are the old ones relabelled", new == old.pulled_back(permutation))
    proof.have("q is not trivial either", is_non_trivial(q), using=["non-trivial", *UNDOING])
    proof.use(link_and_gap_are_extremes, p=p, d=d)
    proof.use(link_and_gap_are_extremes, p=q, d=e)
    steps = [
        carry_link_and_gap(proof, (e, q), (d, p), permutation, forth),
        carry_link_and_gap(proof, (d, p), (e, q), back, forth),
    ]
    proof.have("so the score stays", weakest_link(d, p) == weakest_link(e, q), using=steps)


def carry_link_and_gap(proof: Proof, source: Scored, target: Scored, image: Any, relabelled: Truth) -> Truth:
    """The pairs with the longest link and the least gap have images with the same link, and the same gap."""
    (d, p), (e, q) = source, target
    old, new, link, gap = link_stages(d, p).final(), link_stages(e, q).final(), longest_link(d, p), least_gap(d, p)
    extremes = ["non-trivial", "q is not trivial either", "link-and-gap-are-extremes"]
    x, y = proof.pick(p.inner_pairs, lambda pair: old[pair] == link, "the longest link")
    v, w = proof.pick(p.outer_pairs, lambda pair: d[pair] == gap, "the least gap")
    attained = proof.have(
        "two pairs attain the longest link and the least gap",
        all_of(x != y, p.together(x, y), old[x, y] == link, negate(p.together(v, w)), d[v, w] == gap),
        using=[*extremes, "the longest link", "the least gap"],
    )
    x, y, v, w = (image[point] for point in (x, y, v, w))
    carried = proof.have(
        "their images have the same link and the same gap",
        all_of(x != y, q.together(x, y), new[x, y] == link, negate(q.together(v, w)), e[v, w] == gap),
        using=[attained, relabelled, *UNDOING],
    )
    bounded = all_of(link <= longest_link(e, q), least_gap(e, q) <= gap)
    return proof.have(
        "so the longest link is no shorter there, and the least gap no wider", bounded, using=[carried, *extremes]
    )
