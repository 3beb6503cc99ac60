"""What single linkage has built after each merge."""

from theorems.lemmas.blocks import (
    a_merge_leaves_one_block_fewer,
    count_down,
    count_the_last,
    count_the_singletons,
    is_equivalence,
    only_the_whole_has_one_block,
)
from theorems.lemmas.chains import (
    chains_between_blocks_cross_a_gap,
    least_across,
    no_detour_improves_the_subdominant,
)
from theorems.sources import LEMMA
from verify import (
    Dissimilarity,
    Number,
    Partition,
    Point,
    Proof,
    Truth,
    all_of,
    any_of,
    count_from,
    dissimilarities,
    every,
    every_pair,
    first_least,
    first_point,
    forall,
    implies,
    last_point,
    negate,
    precedes,
    refines,
    same,
    single_linkage,
    some,
    subdominant,
    theorem,
)

Edge = tuple[Point, Point]


def blocks_after(d: Dissimilarity, z: Point) -> Partition:
    """Single linkage makes one merge for each point but the first. These are its blocks after that for z."""
    return Partition.chosen(single_linkage.stages(d).after(z)[1])


def height_after(d: Dissimilarity, z: Point) -> Number:
    return single_linkage.stages(d).after(z)[0]


def comes_earlier(d: Dissimilarity, edge: Edge, other: Edge) -> Truth:
    """The edge is shorter than the other, or as long and first in dictionary order."""
    return precedes((d[edge], *edge), (d[other], *other))


def next_edge(d: Dissimilarity, p: Partition) -> Edge:
    """The earliest edge between two blocks."""
    return first_least(d.pairs, lambda edge: d[edge], among=lambda edge: negate(p.together(*edge)))


@theorem(LEMMA)
@forall(d=dissimilarities)
def each_merge_leaves_one_block_fewer(d: Dissimilarity) -> Truth:
    """After each step, single linkage has a partition with one block more than there are steps to come."""
    return every(d.points, lambda z: counted(d, z))


def counted(d: Dissimilarity, z: Point) -> Truth:
    p = blocks_after(d, z)
    return all_of(is_equivalence(p), p.block_count == count_from(d.points, z))


@each_merge_leaves_one_block_fewer.proof
def there_are_two_blocks_to_merge(proof: Proof, d: Dissimilarity) -> None:
    proof.by_induction("each stage is a partition", d.points, lambda z: is_equivalence(blocks_after(d, z)))
    count_the_singletons(proof, blocks_after(d, first_point(d.points)))
    as_many = "the blocks are as many as the points left"
    with proof.induction(
        as_many, d.points, lambda z: blocks_after(d, z).block_count == count_from(d.points, z)
    ) as step:
        p, q = blocks_after(d, step[0]), blocks_after(d, step[1])
        count_down(proof, *step)
        proof.use(only_the_whole_has_one_block, p=p)
        x, y = next_edge(d, p)
        proof.have("the next edge joins two blocks", all_of(negate(p.together(x, y)), same(q, p.joined(x, y))))
        proof.use(a_merge_leaves_one_block_fewer, p=p, q=q, x=x, y=y)


def merge_once(proof: Proof, d: Dissimilarity, before: Point, z: Point) -> tuple[Partition, Edge, Truth]:
    """Inside an induction on the stages: the blocks before the step, the edge that it takes, and what it does."""
    p, q = blocks_after(d, before), blocks_after(d, z)
    x, y = next_edge(d, p)
    merge = all_of(x < y, negate(p.together(x, y)), same(q, p.joined(x, y)), height_after(d, z) == d[x, y])
    with proof.showing("the step joins two blocks by the earliest edge between them", merge):
        count_down(proof, before, z)
        proof.use(only_the_whole_has_one_block, p=p)
        two = proof.have("there are two blocks to join", all_of(x < y, negate(p.together(x, y))))
        proof.have(
            "the step joins them", same(q, p.joined(x, y)), using=["the step", each_merge_leaves_one_block_fewer.id]
        )
        proof.have("its height is the edge's length", height_after(d, z) == d[x, y], using=["the step", two])
    return p, (x, y), merge


@theorem(LEMMA)
@forall(d=dissimilarities)
def single_linkage_only_rises(d: Dissimilarity) -> Truth:
    """From one step of single linkage to a later one, the height does not fall and the blocks only grow."""
    return every(d.points, lambda z: has_risen(d, z))


def has_risen(d: Dissimilarity, z: Point) -> Truth:
    def is_lower(w: Point) -> Truth:
        return all_of(height_after(d, w) <= height_after(d, z), refines(blocks_after(d, w), blocks_after(d, z)))

    return every(d.points, is_lower, among=lambda w: w <= z)


@single_linkage_only_rises.proof
def no_shorter_edge_is_left(proof: Proof, d: Dissimilarity) -> None:
    def none_left(z: Point) -> Truth:
        p = blocks_after(d, z)
        return every_pair(d.points, lambda x, y: any_of(p.together(x, y), d[x, y] >= height_after(d, z)))

    proof.use(each_merge_leaves_one_block_fewer, d=d)
    with proof.induction("no edge between blocks is below the height", d.points, none_left) as step:
        merge_once(proof, d, *step)
    with proof.induction("earlier stages are lower and finer", d.points, lambda z: has_risen(d, z)) as step:
        merge_once(proof, d, *step)


def joins_at(d: Dissimilarity, z: Point, x: Point, y: Point, height: Number) -> Truth:
    """The step for z is a merge at this height, after which x and y are together."""
    return all_of(z != first_point(d.points), height_after(d, z) == height, blocks_after(d, z).together(x, y))


@theorem(LEMMA)
@forall(d=dissimilarities)
def points_merge_at_the_subdominant(d: Dissimilarity) -> Truth:
    """Single linkage has two points together at no step below their u*, and at some step of just that height."""
    u = subdominant(d)

    def merge_there(x: Point, y: Point) -> Truth:
        def together(z: Point) -> Truth:
            return blocks_after(d, z).together(x, y)

        never_below = every(d.points, lambda z: u[x, y] <= height_after(d, z), among=together)
        return all_of(never_below, some(d.points, lambda z: joins_at(d, z, x, y, u[x, y])))

    return every_pair(d.points, merge_there)


@points_merge_at_the_subdominant.proof
def each_merge_is_at_the_subdominant(proof: Proof, d: Dissimilarity) -> None:
    u = subdominant(d)

    def has_merged_there(z: Point) -> Truth:
        def there(x: Point, y: Point) -> Truth:
            return some(d.points, lambda w: joins_at(d, w, x, y, u[x, y]))

        return every_pair(d.points, lambda x, y: implies(blocks_after(d, z).together(x, y), there(x, y)))

    def within_height(z: Point) -> Truth:
        return every(d.points, lambda x, y: implies(blocks_after(d, z).together(x, y), u[x, y] <= height_after(d, z)))

    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(each_merge_leaves_one_block_fewer, d=d)
    proof.use(single_linkage_only_rises, d=d)
    with proof.induction("inside a block, u* is at most the height", d.points, within_height) as (before, z):
        merge_once(proof, d, before, z)
        proof.have("the height does not fall", height_after(d, before) <= height_after(d, z))
    newly = "newly joined points have the step's height as their u*"
    merged = "points of one block have merged at their u*"
    with proof.induction(merged, d.points, has_merged_there, using=[newly]) as (before, z):
        p, (v, w), merge = merge_once(proof, d, before, z)
        proof.use(chains_between_blocks_cross_a_gap, d=d, p=p)
        q = blocks_after(d, z)
        new = every(
            d.points,
            lambda x, y: u[x, y] == height_after(d, z),
            among=lambda x, y: all_of(q.together(x, y), negate(p.together(x, y))),
        )
        gap = proof.have("its edge spans the least gap between blocks", least_across(d, p) == d[v, w], using=[merge])
        known = [merge, gap, chains_between_blocks_cross_a_gap.id, "inside a block, u* is at most the height"]
        proof.have(newly, new, using=known)
    end_in_one_block(proof, d)


def end_in_one_block(proof: Proof, d: Dissimilarity) -> None:
    last = blocks_after(d, last_point(d.points))
    with proof.showing("in the end all points are together", same(last, Partition.one_block(d.points))):
        count_the_last(proof)
        proof.use(only_the_whole_has_one_block, p=last)
