"""What the kernel proves of random claims holds by brute force."""

import operator
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from refusals import accepts, failing_case

from verify import (
    Dissimilarity,
    Partition,
    all_of,
    any_of,
    at_least,
    count,
    dissimilarities,
    dissimilarities_with_zeros,
    every,
    first_least,
    fold_over,
    forall,
    greatest,
    iff,
    implies,
    least,
    maximum,
    metrics,
    minimum,
    negate,
    partitions,
    positive_reals,
    ratio,
    some,
    total,
    ultrametrics,
    where,
)
from verify.kernel.abstract import NotProved
from verify.logic import of_first, of_last
from verify.spaces import non_negative_reals

# An expression is a function of the case `c` and of a tuple of three points `v`.

places = st.integers(0, 2)


def combined(operations, *parts):
    def build(operation, *arguments):
        return lambda c, v: operation(*(argument(c, v) for argument in arguments))

    return st.builds(build, st.sampled_from(operations), *parts)


def entry(name, i, j):
    return lambda c, v: c[name][v[i], v[j]]


def ruled(rule, i, j):
    return lambda c, v: Dissimilarity.from_rule(c["d"].points, lambda x, y: rule(c, (x, y, v[2])))[v[i], v[j]]


def grouped(rule, i, j):
    return lambda c, v: Partition.from_rule(c["d"].points, lambda x, y: rule(c, (x, y, v[2]))).together(v[i], v[j])


def bound(quantifier, body, i):
    return lambda c, v: quantifier(c["d"].points, lambda z: body(c, (*v[:i], z, *v[i + 1 :])))


def over(construct, value, among, i):
    """A number from those at all points, which take the place i."""

    def number(c, v):
        def at(expression):
            return lambda z: expression(c, (*v[:i], z, *v[i + 1 :]))

        return construct(c["d"].points, at(value), at(among))

    return number


CONSTRUCTS = [
    total,
    lambda points, value, among: count(points, among),
    lambda points, value, among: least(points, value, among),
    lambda points, value, among: greatest(points, value, among, otherwise=1),
    lambda points, value, among: value(first_least(points, value, among)),
    lambda points, value, among: of_first(points, value, among, 0),
    lambda points, value, among: of_last(points, value, among, 0),
    lambda points, value, among: fold_over(points, 0, lambda so_far, z: maximum(so_far, value(z))).final(),
]
on_points = st.builds(
    lambda test, i, j: lambda c, v: test(v[i], v[j]), st.sampled_from([operator.eq, operator.lt]), places, places
) | st.builds(lambda i, j: lambda c, v: c["p"].together(v[i], v[j]), places, places)
numbers = st.recursive(
    st.builds(entry, st.just("d"), places, places)
    | st.sampled_from([lambda c, v: c["a"], lambda c, v: 0, lambda c, v: 1]),
    lambda inner: (
        combined([operator.add, operator.sub, operator.mul, minimum, maximum, ratio], inner, inner)
        | combined([where], on_points, inner, inner)
        | st.builds(ruled, inner, places, places)
        | st.builds(over, st.sampled_from(CONSTRUCTS), inner, on_points, places)
    ),
    max_leaves=3,
)
conditions = st.recursive(
    on_points | combined([operator.le, operator.lt, operator.eq, operator.ge], numbers, numbers),
    lambda inner: (
        combined([any_of, all_of, implies, iff], inner, inner)
        | combined([negate], inner)
        | st.builds(bound, st.sampled_from([every, some]), inner, places)
        | st.builds(grouped, inner, places, places)
    ),
    max_leaves=4,
)


def test_what_is_proved_holds_by_brute_force():
    outcomes = []

    @settings(derandomize=True, deadline=None, max_examples=60, database=None)
    @given(
        conditions,
        st.sampled_from([dissimilarities, dissimilarities_with_zeros, metrics, ultrametrics]),
        st.sampled_from([positive_reals, non_negative_reals]),
        st.integers(1, 3),
    )
    def check(condition, space, reals, size):
        def conclusion(d, p, a):
            return every(d.points, lambda x, y, z: condition({"d": d, "p": p, "a": a}, (x, y, z)))

        statement = at_least(size)(forall(d=space, p=partitions, a=reals)(conclusion))
        outcomes.append(is_proved(statement))
        assert not outcomes[-1] or failing_case(statement, values=(1, 3)) is None

    check()
    assert min(outcomes.count(True), outcomes.count(False)) >= 10


def test_two_constructs_are_compared_only_as_brute_force_compares_them():
    """The two differ in one random choice at most, so that sharing a function wrongly would prove them equal."""
    random, outcomes = Random(0), []
    choices = [
        CONSTRUCTS,
        [entry("d", i, j) for i, j in ((0, 1), (1, 0), (0, 2), (1, 2))] + [lambda c, v: c["d"][v[0], v[1]] - 2],
        [lambda c, v: True, lambda c, v: v[0] < v[1], lambda c, v: v[1] < v[0], lambda c, v: v[0] != v[2]],
        [0, 1],
    ]
    for _ in range(60):
        first = [random.choice(each) for each in choices]
        place = random.randrange(len(choices))
        second = [*first[:place], random.choice(choices[place]), *first[place + 1 :]]
        statement = comparing(random.choice([operator.eq, operator.le]), over(*first), over(*second))
        outcomes.append(is_proved(statement))
        assert not outcomes[-1] or failing_case(statement, values=(1, 3)) is None
    assert min(outcomes.count(True), outcomes.count(False)) >= 10


def comparing(relation, first, second):
    def conclusion(d):
        return every(d.points, lambda x, y, z: relation(first({"d": d}, (x, y, z)), second({"d": d}, (x, y, z))))

    return forall(d=dissimilarities)(conclusion)


def is_proved(statement):
    try:
        return bool(accepts(statement))
    except NotProved:
        return False
