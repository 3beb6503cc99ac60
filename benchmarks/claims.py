"""Unlike claims, as a user would write them.

Each ends in a bound. With `strict` the bound must not be attained, which holds in only some cases. Two programs that
find the same number of those are checking the same claim.
"""

from verify import (
    all_of,
    assuming,
    below,
    complete_linkage,
    conjecture,
    exactly,
    forall,
    gh,
    is_metric,
    is_ultrametric,
    let,
    maximum,
    minimum,
    ratio,
    subdominant,
)


def at_most(a, b, strict):
    return a < b if strict else a <= b


def min_max(d, strict):
    """u* is an ultrametric and lies nowhere above d."""
    u = subdominant(d)
    return all_of(is_ultrametric(u), below(u, d), at_most(u[0, 1], d[0, 1], strict))


def sums(d, strict):
    """The best centre costs no more than the mean centre."""
    best = minimum(sum(d[x, y] for y in d.points) for x in d.points)
    return at_most(len(d.points) * best, 2 * sum(d.entries), strict)


def ratios(d, strict):
    """u* shrinks no distance by more than the diameter over the separation."""
    u = subdominant(d)
    shrinkage = maximum(ratio(d[pair], u[pair]) for pair in d.pairs)
    return at_most(shrinkage, ratio(maximum(d.entries), minimum(d.entries)), strict)


def branching(d, strict):
    """Complete linkage merges no two points below their distance."""
    u = complete_linkage.ultrametric(d)
    return all_of(below(d, u), at_most(d[1, 2], u[1, 2], strict))


def two_inputs(d, e, strict):
    """u* moves no further than its input."""

    def apart(a, b):
        return maximum(abs(a[pair] - b[pair]) for pair in a.pairs)

    return at_most(apart(subdominant(d), subdominant(e)), apart(d, e), strict)


def stability(d, e, strict):
    """u* does not raise the Gromov-Hausdorff distance."""
    return at_most(gh(subdominant(d), subdominant(e)), gh(d, e), strict)


def sparse(d, strict):
    """An ultrametric is a metric, and is its own u*."""
    u = subdominant(d)
    return all_of(is_metric(d), below(d, u), at_most(u[0, 1], maximum(d.entries), strict))


def ordinary(d, strict):
    """u* takes fewer values than there are points. A set cannot be traced."""
    return at_most(len(set(subdominant(d).entries)), len(d.points) - 1, strict)


def stated(body, spaces, points, strict=False):
    """With `strict`, the verdict's `admitted` counts the cases in which the bound is not attained."""
    claim = assuming(unattained=body)(body) if strict else body
    return conjecture(exactly(points=points)(forall(**spaces)(let(strict=lambda: strict)(claim))))
