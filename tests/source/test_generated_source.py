"""Generated Python source gets the verdict that plain execution on fractions gives.

For a longer run: `PYTHONPATH=tests python tests/source/test_generated_source.py MINUTES [FIRST_SEED]`.
"""

import sys
import time
from collections import Counter
from fractions import Fraction
from itertools import count
from random import Random

import effort
import pytest
from generated_source import MOST_POINTS, SHIFT, Blocks, Distances, generate
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from verify import Partition, decide, exact
from verify.engines.exact.tracing import trace
from verify.logic.graph import Graph
from verify.logic.operations import substitute
from verify.source.locating import pin

EXAMPLES = 100
FOUND = {"counterexample": "fails", "error": "raises"}


def loaded(program, seed):
    pin(file := f"generated_{seed}.py", program.source)
    exec(compile(program.source, file, "exec"), names := {"__name__": f"generated_{seed}"})
    return names["claim"]


def witness_of(verdict):
    def read(name, data):
        if name == "d":
            return Distances(verdict.points, map(Fraction, data))
        return Blocks(tuple(map(tuple, data))) if name == "p" else Fraction(data)

    return {name: read(name, data) for name, data in verdict.witness.items()}


def check_witness(program, verdict):
    outcome = program.outcome(witness_of(verdict)) if verdict.witness else None
    assert outcome == FOUND[verdict.status], f"{verdict.status} ({verdict.error}), but {verdict.witness} {outcome}"


def check_grid(program, claim, table, counts):
    verdict = decide(claim, points=max(program.sizes), values=program.grid, profile="quick", jobs=1)
    counts[f"grid: {verdict.status}"] += 1
    bad = [size for size, _, outcome in table if outcome in FOUND.values()]
    if bad:
        assert verdict.status in FOUND, f"{verdict.status} on the grid, though a case of size {bad[0]} is bad"
        assert "d" not in program.spaces or verdict.points == bad[0], f"witness size {verdict.points}, not {bad[0]}"
        check_witness(program, verdict)
    else:
        right = "verified" if any(outcome == "holds" for *_, outcome in table) else "vacuous"
        assert verdict.status == right, f"{verdict.status} ({verdict.error}) on the grid, and not {right}"


def traced(claim, size, partition):
    """The problem, or else why there is none."""
    (statement,) = claim.statements
    shapes = {"d": size, "p": partition and Partition(partition.blocks)}
    graph = Graph()
    try:
        return trace(statement, dict.fromkeys(statement.variables) | shapes, graph)
    except Exception as error:
        return graph.refusal or f"raises {type(error).__name__}"


def check_trace(program, claim, table, counts):
    """With no spot check and no replay between the trace and the comparison."""
    problems, obstacles, needless = {}, [], 0
    for size, case, outcome in table:
        shape = size, case.get("p")
        problem = problems[shape] = problems.get(shape) or traced(claim, *shape)
        if isinstance(problem, str):
            obstacles += [problem] * (outcome != "raises")
            continue
        numbers = [x for name, value in case.items() if name != "p" for x in getattr(value, "entries", [value])]
        inputs = {term.args[0]: exact(x) for term, x in zip(problem.inputs, numbers, strict=True)}
        domain, admitted, suspect = substitute([problem.domain, problem.admitted, problem.suspect], inputs)
        assert domain, f"{case} is outside the traced domain"
        assert suspect or outcome not in FOUND.values(), f"{case} {outcome}, but is not suspect"
        is_left_to_replay = outcome == "raises" or (suspect and "except" in program.helpers)
        assert is_left_to_replay or admitted == (outcome != "rejected"), f"{case} {outcome}, {admitted=}"
        needless += suspect and outcome not in FOUND.values()
        counts["traced cases"] += 1
    if obstacles:
        counts[f"untraced: {obstacles[0]}"] += 1
    else:
        counts["untraced, but always raises" if str in map(type, problems.values()) else "traced"] += 1
    counts["traced cases that are needlessly suspect"] += needless


def check_values(program, seed):
    """A wrong value seldom changes the truth of one comparison. It always changes that of the probe."""
    probe = program.probe()
    found = [(size, *pair) for size in program.sizes for pair in program.values(program.grid_cases(size))]
    table = [(size, case | {"z": value + SHIFT}, "fails") for size, case, value in found]
    check_trace(probe, loaded(probe, f"{seed}_probe"), table, Counter())


def check_reals(program, claim, table, counts, random):
    verdict = decide(claim, profile="quick", jobs=1)
    if verdict.status in FOUND:
        counts[f"reals: {verdict.status}"] += 1
        return check_witness(program, verdict)
    if verdict.values != "real" or verdict.status not in ("proved", "verified", "vacuous"):
        counts["reals: not reached"] += 1
        return None
    counts[f"reals: {verdict.status}"] += 1
    top = MOST_POINTS + 2 if verdict.status == "proved" else verdict.points or 1
    sizes = range(program.least, top + 1) if "d" in program.spaces else [1]
    drawn = [(case, program.outcome(case)) for size in sizes for case in program.random_cases(size, random, 20)]
    allowed = ["rejected"] if verdict.status == "vacuous" else ["rejected", "holds"]
    for case, outcome in [(case, outcome) for size, case, outcome in table if size in sizes] + drawn:
        assert outcome in allowed, f"{verdict.status} for all reals, but {case} {outcome}"
    return None


def compare(seed, counts):
    program = generate(seed)
    counts["programs"] += 1
    if program.is_refused:
        with pytest.raises(TypeError, match="would hide the variable"):
            loaded(program, seed)
        counts["refused on loading"] += 1
        return
    try:
        claim = loaded(program, seed)
        table = [(size, case, program.outcome(case)) for size in program.sizes for case in program.grid_cases(size)]
        check_trace(program, claim, table, counts)
        if program.value_of:
            check_values(program, seed)
        check_grid(program, claim, table, counts)
        check_reals(program, claim, table, counts, Random(seed))
    except Exception as error:
        error.add_note(f"Seed {seed}:\n{program.source}")
        raise


def test_verdicts_agree_with_plain_execution():
    counts = Counter()

    @settings(
        max_examples=effort.examples(EXAMPLES),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # a smaller seed is no smaller program
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(0, 2**32))
    def agrees(seed):
        compare(seed, counts)

    agrees()
    assert counts["traced"] > 0.6 * counts["programs"], counts
    assert counts["traced cases that are needlessly suspect"] < 0.02 * counts["traced cases"], counts
    for kind in ("grid: verified", "grid: counterexample", "grid: error", "reals: verified", "reals: proved"):
        assert counts[kind], counts


def test_a_fork_whose_test_divides_by_zero_leaves_no_such_division_in_the_trace():
    compare(107260, Counter())


def run_for(minutes, first_seed=0):
    counts, end = Counter(), time.monotonic() + 60 * float(minutes)
    for seed in count(int(first_seed)):
        if (began := time.monotonic()) > end:
            break
        try:
            compare(seed, counts)
        except Exception as error:
            counts["disagreements"] += 1
            print(repr(error), *getattr(error, "__notes__", ()), sep="\n", flush=True)
        if (seconds := time.monotonic() - began) > 5:
            print(f"Seed {seed} took {seconds:.0f} s", flush=True)
    for name, number in sorted(counts.items()):
        print(f"{number:8} {name}")
    return counts["disagreements"] > 0


if __name__ == "__main__":
    sys.exit(run_for(*sys.argv[1:]))
