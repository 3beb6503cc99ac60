"""What single linkage has built after each merge, and where its stopping rules leave it."""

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
    holds_the_links,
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
    assuming,
    cluster_counts,
    count_from,
    dissimilarities,
    every,
    every_pair,
    first_least,
    first_point,
    forall,
    iff,
    implies,
    k_stop,
    last_point,
    let,
    negate,
    partitions,
    precedes,
    r_stop,
    refines,
    same,
    single_linkage,
    some,
    subdominant,
    theorem,
)
from verify.spaces import non_negative_reals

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
        proof.have("there are two blocks to join", negate(p.together(x, y)))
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
    with proof.induction("points of one block have merged at their u*", d.points, has_merged_there) as (before, z):
        p, _, _ = merge_once(proof, d, before, z)
        proof.use(chains_between_blocks_cross_a_gap, d=d, p=p)
        q = blocks_after(d, z)
        new = every(
            d.points,
            lambda x, y: u[x, y] == height_after(d, z),
            among=lambda x, y: all_of(q.together(x, y), negate(p.together(x, y))),
        )
        proof.have("newly joined points have the step's height as their u*", new)
    end_in_one_block(proof, d)


def end_in_one_block(proof: Proof, d: Dissimilarity) -> None:
    last = blocks_after(d, last_point(d.points))
    with proof.showing("in the end all points are together", same(last, Partition.one_block(d.points))):
        count_the_last(proof)
        proof.use(only_the_whole_has_one_block, p=last)


def is_threshold(p: Partition, d: Dissimilarity, t: Number) -> Truth:
    """Two points are together in p just if their u* is at most t."""
    u = subdominant(d)
    return every_pair(d.points, lambda x, y: iff(p.together(x, y), u[x, y] <= t))


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals)
def stopping_at_a_height_is_a_threshold(d: Dissimilarity, r: Number) -> Truth:
    """Two points are together in the r-stop, and at height r of single linkage, just if their u* is at most r."""
    return all_of(is_threshold(r_stop(d, r), d, r), is_threshold(single_linkage(d).at(r), d, r))


@stopping_at_a_height_is_a_threshold.proof
def the_heights_rise_past_r(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(single_linkage_only_rises, d=d)
    proof.use(points_merge_at_the_subdominant, d=d)
    for name, p in (("the r-stop", r_stop(d, r)), ("the level at r", single_linkage(d).at(r))):
        x, y = proof.pick(d.points, lambda x, y, p=p: all_of(x != y, p.together(x, y) != (subdominant(d)[x, y] <= r)))
        proof.have(f"{name} is the threshold", is_threshold(p, d, r))


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals)
@let(p=r_stop)
def r_stop_holds_the_short_edges(d: Dissimilarity, r: Number, p: Partition) -> Truth:
    """The r-stop is a partition, in which points that are at most r apart are together."""
    return all_of(is_equivalence(p), holds_the_links(p, lambda x, y: d[x, y] <= r))


@r_stop_holds_the_short_edges.proof
def thresholds_of_an_ultrametric(proof: Proof, d: Dissimilarity, r: Number) -> None:
    proof.use(no_detour_improves_the_subdominant, d=d)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)


@theorem(LEMMA)
@forall(d=dissimilarities, r=non_negative_reals, q=partitions)
@assuming(holding=lambda d, r, q: holds_the_links(q, lambda x, y: d[x, y] <= r))
def r_stop_is_finest(d: Dissimilarity, r: Number, q: Partition) -> Truth:
    """The r-stop refines every partition in which points that are at most r apart are together."""
    return refines(r_stop(d, r), q)


@r_stop_is_finest.proof
def the_gaps_are_above_r(proof: Proof, d: Dissimilarity, r: Number, q: Partition) -> None:
    proof.use(chains_between_blocks_cross_a_gap, d=d, p=q)
    proof.use(stopping_at_a_height_is_a_threshold, d=d, r=r)


def has_an_early_edge(d: Dissimilarity, p: Partition, q: Partition) -> Truth:
    """Some edge inside p and across q is earlier than all edges across p."""

    def is_early(edge: Edge) -> Truth:
        return every(d.pairs, lambda other: comes_earlier(d, edge, other), among=lambda it: negate(p.together(*it)))

    return some(d.pairs, is_early, among=lambda edge: all_of(p.together(*edge), negate(q.together(*edge))))


@theorem(LEMMA)
@forall(k=cluster_counts, d=dissimilarities)
@let(p=k_stop)
def k_stop_has_k_blocks(k: int, p: Partition) -> Truth:
    """Single linkage stopped at k clusters gives a partition with k blocks."""
    return all_of(is_equivalence(p), p.block_count == k)


@k_stop_has_k_blocks.proof
def it_is_a_stage(proof: Proof, d: Dissimilarity) -> None:
    proof.use(each_merge_leaves_one_block_fewer, d=d)


@theorem(LEMMA)
@forall(k=cluster_counts, d=dissimilarities, q=partitions)
@let(p=k_stop)
@assuming(split=lambda p, q: negate(refines(p, q)))
def k_stop_is_built_from_early_edges(d: Dissimilarity, p: Partition, q: Partition) -> Truth:
    """Order the edges by length, and ties by their points. If q splits a cluster of the k-stop, then it splits an edge
    inside a cluster that comes before every edge between clusters."""
    return has_an_early_edge(d, p, q)


@k_stop_is_built_from_early_edges.proof
def the_first_merge_across_q(proof: Proof, d: Dissimilarity, q: Partition) -> None:
    def so_far(z: Point) -> Truth:
        return any_of(refines(blocks_after(d, z), q), has_an_early_edge(d, blocks_after(d, z), q))

    proof.use(each_merge_leaves_one_block_fewer, d=d)
    with proof.induction("each stage refines q, or has such an edge", d.points, so_far) as (before, z):
        p, edge, merge = merge_once(proof, d, before, z)
        after = blocks_after(d, z)
        earliest = every(
            d.pairs, lambda other: comes_earlier(d, edge, other), among=lambda it: negate(after.together(*it))
        )
        proof.have("the edge taken is earlier than all that are left", earliest, using=[merge])
        proof.have("an early edge stays so", implies(has_an_early_edge(d, p, q), so_far(z)), using=[merge])
        proof.have(
            "a merge inside q keeps the refinement",
            implies(all_of(refines(p, q), q.together(*edge)), so_far(z)),
            using=[merge],
        )
        proof.have(
            "a merge across q takes an early edge", any_of(q.together(*edge), so_far(z)), using=[merge, earliest]
        )
