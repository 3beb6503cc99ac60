"""Sets of representatives: there are some, and each has one point for each block."""

from theorems.lemmas.blocks import leader
from theorems.sources import LEMMA
from verify import (
    Collection,
    Dissimilarity,
    Partition,
    Point,
    Proof,
    Truth,
    all_of,
    assuming,
    at_least,
    count,
    dissimilarities,
    every,
    first_least,
    forall,
    iff,
    implies,
    negate,
    partitions,
    some,
    theorem,
    where,
)
from verify.logic.points import pairs_from
from verify.methods.quality import (
    Distances,
    closest_two,
    is_non_trivial,
    least_margin_sum,
    margin_sum,
    own_and_closest_other,
    unchosen_count,
)
from verify.objects.representatives import Representatives, all_choices, representatives_of

LEADERS = "the leaders are one of the choices"
TWO = "two blocks have two representatives"
DEFINED = ["margins-are-defined", "non-trivial"]


def leaders_of(proof: Proof, p: Partition) -> Representatives:
    """The choice of the first point of each block."""
    first = Representatives(p.points, proof.map(p.points, p.points, lambda x: leader(p, x)))
    inside = proof.have("each point's leader is in its block", every(p.points, lambda x: p.together(x, first.of[x])))
    with proof.showing(
        shared := "points of one block have one leader",
        lambda x, y: implies(p.together(x, y), first.of[x] == first.of[y]),
        p.points,
    ) as (x, y):
        proof.have(
            "each has the other's leader in its block",
            all_of(p.together(x, first.of[y]), p.together(y, first.of[x])),
            using=[inside],
        )
        proof.have("so neither leader is the earlier", all_of(first.of[x] <= first.of[y], first.of[y] <= first.of[x]))
    leaders = proof.member("the leaders", all_choices(p.points), first)
    proof.have(LEADERS, leaders.fit(p), using=[inside, shared, "the leaders"])
    return leaders


@theorem(LEMMA)
@forall(p=partitions)
def each_block_gives_up_one_point(p: Partition) -> Truth:
    """However the representatives are chosen, the other points are as many as the points less the blocks."""
    return every(representatives_of(p), lambda choice: count(choice.others) == unchosen_count(p))


@each_block_gives_up_one_point.proof
def swap_leaders_and_representatives(proof: Proof, p: Partition) -> None:
    points, first = p.points, leaders_of(proof, p).of
    leading = proof.have("the first point of a block leads it", every(points, lambda x: iff(p.leads(x), first[x] == x)))
    with proof.showing(
        "each choice leaves that many",
        lambda choice: count(choice.others) == unchosen_count(p),
        for_all=representatives_of(p),
        using=["there are as many representatives as blocks", "each point is chosen or not"],
    ) as choice:
        of = choice.of
        swap = proof.map(points, points, lambda x: where(x == of[x], first[x], where(x == first[x], of[x], x)))
        undone = proof.have(
            "swapping each block's leader and representative undoes itself",
            every(points, lambda x: swap[swap[x]] == x),
            using=[LEADERS],
        )
        matched = proof.have(
            "it takes the representatives to the leaders",
            every(points, lambda x: iff(of[x] == x, p.leads(swap[x]))),
            using=[LEADERS, leading],
        )
        with proof.showing(
            "there are as many representatives as blocks",
            count(choice.chosen) == p.block_count,
            using=[undone, matched, "relabelled"],
        ):
            proof.relabel_sums("relabelled", count(choice.chosen), p.block_count, swap)
        proof.add_up(
            "each point is chosen or not", (1, count(choice.chosen)), (1, count(choice.others)), (-1, count(points))
        )


def margins_of(p: Partition) -> Collection:
    """There is a margin for each choice of representatives, and each point that it leaves out."""
    return pairs_from(representatives_of(p), lambda choice: choice.others)


def divides_safely(distances: Distances, d: Dissimilarity, p: Partition) -> Truth:
    return every(margins_of(p), lambda margin: distances(d, *margin)[1] > 0)


@theorem(LEMMA)
@at_least(points=3)
@forall(p=partitions, d=dissimilarities)
@assuming(non_trivial=is_non_trivial)
def margins_are_defined(p: Partition, d: Dissimilarity) -> Truth:
    """A non-trivial partition has a set of representatives, and more points than blocks. No margin divides by zero."""
    safe = (divides_safely(distances, d, p) for distances in (closest_two, own_and_closest_other))
    return all_of(some(representatives_of(p), lambda _: True), unchosen_count(p) > 0, *safe)


@margins_are_defined.proof
def the_leaders_serve(proof: Proof, p: Partition, d: Dissimilarity) -> None:
    points, choices = p.points, representatives_of(p)
    with proof.showing("there is a choice", some(choices, lambda _: True)):
        leaders_of(proof, p)
    for name, distances in ("second closest", closest_two), ("closest other", own_and_closest_other):

        def is_positive(margin: tuple[Representatives, Point], distances: Distances = distances) -> Truth:
            return distances(d, *margin)[1] > 0

        with proof.showing(
            f"the {name} representative is not the point itself", is_positive, margins_of(p), using=[TWO]
        ) as (choice, x):
            own, other = (
                choice.of[x],
                choice.of[proof.pick(points, lambda y: negate(p.together(x, y)), "another block")],
            )
            two = all_of(own != other, choice.of[own] == own, choice.of[other] == other)
            proof.have(TWO, two, using=["another block", "non-trivial"])
    with proof.showing("there are more points than blocks", unchosen_count(p) > 0):
        x, y = proof.pick(points, lambda x, y: all_of(x < y, p.together(x, y)))
        proof.have("the later of two points in a block does not lead it", negate(p.leads(y)))
        proof.add_up("the points, less the leaders", (1, count(points)), (-1, p.block_count), at=[y])


def best_choice(proof: Proof, distances: Distances, d: Dissimilarity, p: Partition) -> tuple[Representatives, Truth]:
    """One with the least sum of margins, and the step that says so. It needs `margins_are_defined`."""
    least_sum = least_margin_sum(distances, d, p)
    some_choice = proof.pick(choices := representatives_of(p), lambda _: True, "a choice")
    fits = proof.have("there is a choice", some_choice.fit(p), using=["a choice", *DEFINED])
    best = first_least(choices, lambda choice: margin_sum(distances, d, choice))
    is_best = all_of(best.fit(p), margin_sum(distances, d, best) <= margin_sum(distances, d, some_choice))
    first = proof.have("so there is a best one", is_best, using=[fits])
    attained = all_of(best.fit(p), margin_sum(distances, d, best) == least_sum)
    return best, proof.have("it has the least sum", attained, using=[first])


def show_defined(proof: Proof, distances: Distances, d: Dissimilarity, p: Partition) -> None:
    proof.use(margins_are_defined, p=p, d=d)
    proof.have("no margin divides by zero", divides_safely(distances, d, p), using=DEFINED)
