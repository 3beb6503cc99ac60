"""Tell when two cases of a statement differ only in the names of their points."""

import json
from itertools import permutations, product
from math import factorial, prod

from verify.claims.scope import UsageError
from verify.claims.statement import Case, PointCounts, Statement
from verify.spaces.space import Order

MOST_RELABELLINGS = factorial(8)


def relabelled(statement: Statement, case: Case, orders: dict[str, Order]) -> Case:
    """All variables relabelled together, given an order for each point set."""
    return {
        name: space.renumbered(case[name], *(orders[points] for points in space.point_sets))
        for name, space in statement.variables.items()
    }


def encoded(statement: Statement, case: Case) -> str:
    return json.dumps(statement.encode(case))


def orbit(statement: Statement, counts: PointCounts, case: Case) -> set[str]:
    """Every relabelling of the case, `encoded`."""
    if not all(space.follows_points for space in statement.variables.values()):
        return {encoded(statement, case)}
    names = statement.point_sets
    sizes = tuple(counts[name] for name in names)
    if prod(map(factorial, sizes)) > MOST_RELABELLINGS:
        points = " and ".join(map(str, sizes))
        raise UsageError(f"{points} points have more than {MOST_RELABELLINGS:,} relabellings, too many to compare")
    choices = product(*(permutations(range(size)) for size in sizes))
    cases = (relabelled(statement, case, dict(zip(names, orders, strict=True))) for orders in choices)
    return {encoded(statement, member) for member in cases}


def canonical(statement: Statement, counts: PointCounts, case: Case) -> str:
    """A key that two cases share exactly when one is a relabelling of the other."""
    return f"{sorted(counts.items())}{min(orbit(statement, counts, case))}"
