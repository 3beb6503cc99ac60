"""Why neither margin changes when the distances are scaled, or the points relabelled."""

from typing import Any

from theorems.lemmas.relabelling import UNDOING, inverse_of
from theorems.quality.representatives import best_choice, each_block_gives_up_one_point, show_defined
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Point,
    Proof,
    Truth,
    all_of,
    count,
    every,
    iff,
    ratio,
    relabellings,
    same,
)
from verify.methods.quality import (
    Distances,
    closest_two,
    is_non_trivial,
    least_margin_sum,
    margin_sum,
    unchosen_count,
)
from verify.objects.representatives import Representatives, all_choices, representatives_of

NEAR, FAR = "the first of its two distances stays", "the divisor is no greater there"
Margin = tuple[Dissimilarity, Representatives, Point]
Scored = tuple[Dissimilarity, Partition]


def margins_scale(proof: Proof, distances: Distances, p: Partition, d: Dissimilarity, factor: Number) -> None:
    e, choices = factor * d, representatives_of(p)
    show_defined(proof, distances, d, p)
    show_defined(proof, distances, e, p)

    def sums(choice: Representatives) -> tuple[Number, Number]:
        return margin_sum(distances, d, choice), margin_sum(distances, e, choice)

    def same_margin(x: Point) -> Truth:
        return ratio(*distances(d, choice, x)) == ratio(*distances(e, choice, x))

    each, summed, order = "each point has the same margin", "each choice has the same sum", "scaling keeps the order"
    with proof.showing(summed, lambda choice: same(*sums(choice)), choices, using=[each, "the differences"]) as choice:
        with proof.showing(each, same_margin, choice.others, using=["so their quotient stays"]) as x:
            (near, far), (new_near, new_far) = distances(d, choice, x), distances(e, choice, x)
            proof.calculate(order, lambda s, t: iff(s <= t, factor * s <= factor * t))
            steps = [
                proof.have("its divisor is positive", far > 0, using=["no margin divides by zero"]),
                proof.have("the first of its two distances scales", new_near == factor * near, using=[order]),
                proof.have("so does the second", new_far == factor * far, using=[order]),
            ]
            proof.have("so their quotient stays", same_margin(x), using=steps)
        proof.add_up("the differences", *zip((1, -1), sums(choice), strict=True))
    stays = least_margin_sum(distances, d, p) == least_margin_sum(distances, e, p)
    proof.have("so the least sum stays", stays, using=[summed])


def margins_are_relabelled(
    proof: Proof, distances: Distances, p: Partition, d: Dissimilarity, permutation: Any
) -> None:
    back, e, q = inverse_of(proof, permutation), d.pulled_back(permutation), p.pulled_back(permutation)
    proof.have("the inverse is a relabelling", relabellings.well_formed(back, [proof.points]), using=UNDOING)
    proof.have("non-trivial", is_non_trivial(q), using=["non-trivial", *UNDOING])
    show_defined(proof, distances, d, p)
    show_defined(proof, distances, e, q)
    steps = [
        carry_the_best(proof, distances, (d, p), (e, q), back, permutation),
        carry_the_best(proof, distances, (e, q), (d, p), permutation, back),
    ]
    means = [ratio(least_margin_sum(distances, *both), unchosen_count(both[1])) for both in ((d, p), (e, q))]
    proof.have("so the least mean stays", same(*means), using=steps)
    proof.forget("the inverse is a relabelling", *UNDOING)


def carry_the_best(
    proof: Proof, distances: Distances, source: Scored, target: Scored, image: Any, origin: Any
) -> Truth:
    """The image of the best choice is a choice with the same margins."""
    (d, p), (e, q), points = source, target, proof.points
    no_worse = all_of(
        least_margin_sum(distances, e, q) <= least_margin_sum(distances, d, p), unchosen_count(p) == unchosen_count(q)
    )
    last = "the image has the same sum"
    with proof.showing(
        "the image's least sum is no greater",
        no_worse,
        using=[last, "the image fits", "it has the least sum", "as many points are left as before"],
    ):
        best, attained = best_choice(proof, distances, d, p)
        carried = Representatives(points, proof.map(points, points, lambda y: image[best.of[origin[y]]]))
        new = proof.member("the image", all_choices(points), carried)
        fits = proof.have("the image fits", new.fit(q), using=[attained, "the image", *UNDOING])
        commutes = proof.have(
            "it takes representatives to representatives",
            every(points, lambda x: new.of[image[x]] == image[best.of[x]]),
            using=["the image", *UNDOING],
        )
        same_points = proof.have(
            "so the others stay the others",
            every(points, lambda x: iff(new.of[image[x]] == image[x], best.of[x] == x)),
            using=[commutes, *UNDOING],
        )
        chosen = proof.have(
            "and each new representative is the image of an old one",
            every(points, lambda y: iff(new.of[y] == y, best.of[origin[y]] == origin[y])),
            using=["the image", *UNDOING],
        )

        def same_margin(x: Point) -> Truth:
            return ratio(*distances(d, best, x)) == ratio(*distances(e, new, image[x]))

        each, hints = "each point's image has the same margin", [commutes, same_points, chosen, *UNDOING]
        with proof.showing(each, same_margin, best.others, using=[NEAR, FAR]) as x:
            old, now = (d, best, x), (e, new, image[x])
            proof.have(NEAR, distances(*old)[0] == distances(*now)[0], using=hints)
            left_out = proof.have("its image is left out too", new.of[image[x]] != image[x], using=[same_points])
            safe = "no margin divides by zero"
            before = proof.have("its divisor is positive", distances(*old)[1] > 0, using=[attained, safe])
            after = proof.have("so is that of its image", distances(*now)[1] > 0, using=[fits, left_out, safe])
            carry_the_divisor(proof, distances, old, now, image, [before, *hints])
            carry_the_divisor(proof, distances, now, old, origin, [after, *hints])
        sums, counts = (
            (margin_sum(distances, d, best), margin_sum(distances, e, new)),
            (count(best.others), count(new.others)),
        )
        proof.relabel_sums("the margins are relabelled", *sums, image)
        proof.have(last, same(*sums), using=[each, same_points, "the margins are relabelled"])
        proof.relabel_sums("the other points are relabelled", *counts, image)
        as_many = proof.have(
            "it leaves as many points", same(*counts), using=[same_points, "the other points are relabelled"]
        )
        proof.use(each_block_gives_up_one_point, p=p)
        proof.use(each_block_gives_up_one_point, p=q)
        proof.have(
            "as many points are left as before",
            unchosen_count(p) == unchosen_count(q),
            using=[as_many, attained, fits, "each-block-gives-up-one-point"],
        )
    return no_worse


def carry_the_divisor(
    proof: Proof, distances: Distances, source: Margin, target: Margin, image: Any, hints: list[Any]
) -> None:
    far = distances(*source)[1]

    def give_it(d: Dissimilarity, choice: Representatives, x: Point, a: Point, b: Point) -> Truth:
        """a and b are two representatives, and b is at the divisor's distance. a is no farther, or is x's own."""
        first = d[x, a] <= far if distances is closest_two else a == choice.of[x]
        return all_of(a != b, choice.of[a] == a, choice.of[b] == b, first, d[x, b] == far)

    _, choice, x = source
    own = proof.have(
        "its representative is chosen",
        choice.of[choice.of[x]] == choice.of[x],
        using=["it has the least sum", "the image fits"],
    )
    a, b = proof.pick(proof.points, lambda a, b: give_it(*source, a, b), "two representatives")
    found = proof.have(
        "two representatives give the divisor", give_it(*source, a, b), using=["two representatives", own, hints[0]]
    )
    carried = proof.have("their images lie alike", give_it(*target, image[a], image[b]), using=[found, *hints[1:]])
    proof.have(FAR, distances(*target)[1] <= far, using=[carried])
    proof.forget("two representatives")
