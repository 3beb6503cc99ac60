"""CPU seconds to settle `subdominant-is-an-ultrametric` for all reals at one size: this suite, and plain z3."""

import z3
from measuring import header, row, timed

from theorems.dendrograms import subdominant_is_an_ultrametric
from verify.engines.exact.instance import Instance
from verify.engines.reals.solving import attempts
from verify.kernel.smt import script
from verify.logic import all_of

UNLIMITED = 10_000  # effort


def by_two_values(goal, inputs):
    route, answer, _ = next(attempts(goal, inputs, UNLIMITED))
    assert (route, answer) == ("two values", "unsat")


def by_z3(goal, inputs):
    solver = z3.Solver(ctx=z3.Context())
    solver.from_string(script([goal]))
    assert solver.check() == z3.unsat


def all_reals(seconds):
    """Each way goes on to the next size until one has taken longer than this."""
    (statement,) = subdominant_is_an_ultrametric.statements
    header("Points", "This suite, seconds", "Plain z3, seconds")
    points, spent = 5, {by_two_values: 0.0, by_z3: 0.0}
    while spent := {way: last for way, last in spent.items() if last < seconds}:
        problem = Instance(statement, {"X": points}, 0).problem
        spent = {way: timed(way, all_of(problem.domain, problem.suspect), problem.inputs)[1] for way in spent}
        row(points, *(spent.get(way, "") for way in (by_two_values, by_z3)))
        points += 1
