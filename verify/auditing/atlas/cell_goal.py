"""How far a cell of the atlas is taken."""

from dataclasses import replace

from verify.claims.claim import Claim
from verify.claims.scope import Scope
from verify.deciding.goal import Goal, goal_for

POINTS = {"quick": 3, "standard": 4, "deep": 5}
SOLVER_BOOST = 5  # a cell is small, and is worth more for all reals
# Costly on 4 points, where no witness ends the search. The catalogue proves that single linkage is stable.
SMALLER = ("single-linkage--stability", "subdominant--stability")
# On 4 points z3 can run into its time limit here, and the verdict would then depend on the machine.
NON_LINEAR = ("squared-centroid--order-consistency", "squared-centroid--returns-k-clusters")


def cell_goal(claim: Claim, scope: Scope) -> Goal:
    """As for any conjecture, but on fewer points, and with no sampling or dropping of an axiom's hypotheses."""
    goal = replace(goal_for(claim, scope), samples=0, drops_hypotheses=False)
    if scope.points or scope.values:
        return goal
    points = real_points = POINTS[scope.profile]
    grid = replace(goal.grid, effort=goal.grid.effort * SOLVER_BOOST)
    # These two range over two spaces and the maps or correspondences between them.
    if claim.written.name == "condition-2" or claim.id in SMALLER:
        points = real_points = max(3, points - 1)
    elif claim.written.name == "stability":
        real_points, grid = 3, replace(grid, values=grid.values[:3])
    elif claim.id in NON_LINEAR:
        real_points = 3
    return replace(goal, points=points, real_points=min(goal.real_points, real_points), grid=grid)
