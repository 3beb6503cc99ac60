"""CPU seconds to settle "u* is an ultrametric and u* ≤ d" for all reals on n points: this suite, and plain z3.

python benchmarks/reals.py [MOST POINTS] [SECONDS ALLOWED TO Z3]

Both get the same traced formula, and neither is charged for tracing it. z3 is not run again once it passes its time.
"""

import sys
import time

import z3

from theorems.dendrograms import subdominant_is_an_ultrametric
from verify.engines.instance import Instance
from verify.engines.reals import attempts
from verify.kernel.smt import script
from verify.logic import all_of

UNLIMITED = 10_000  # effort


def by_this_suite(goal, inputs):
    start = time.process_time()
    route, answer, _ = next(attempts(goal, inputs, UNLIMITED))
    assert answer == "unsat"
    return route, time.process_time() - start


def by_z3(goal, seconds):
    start = time.process_time()
    solver = z3.Solver(ctx=z3.Context())
    solver.set(timeout=int(1000 * seconds))
    solver.from_string(script([goal]))
    answer = solver.check()
    assert answer != z3.sat
    return answer == z3.unsat, time.process_time() - start


def main(most_points=13, seconds=60):
    (statement,) = subdominant_is_an_ultrametric.statements
    print(f"{'n':>2}  {'route':<12}{'this suite':>10}{'plain z3':>10}")
    finished = True
    for points in range(4, most_points + 1):
        problem = Instance(statement, {"X": points}, 0).problem
        goal = all_of(problem.domain, problem.suspect)
        route, ours = by_this_suite(goal, problem.inputs)
        theirs = "not run"
        if finished:
            finished, spent = by_z3(goal, seconds)
            theirs = f"{'' if finished else '> '}{spent:.2f}"
        print(f"{points:>2}  {route:<12}{ours:>10.2f}{theirs:>10}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
