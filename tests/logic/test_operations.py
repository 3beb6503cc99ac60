"""Each row's forms say the same, and a new row is all that a new operation needs."""

import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest
import sympy

from verify import dissimilarities, forall, maximum, ratio, theorem
from verify.claims.reading import reading_of
from verify.engines.exact.evaluation import evaluate
from verify.engines.grid.programs import integers, lanes
from verify.engines.grid.programs.machine_code import Vectors, compiled
from verify.engines.grid.sweep import GridOptions, sweep
from verify.engines.reals.circuits import with_any_order
from verify.engines.reals.solving import attempts, solve
from verify.kernel import smt
from verify.logic import Exact, all_of, negate
from verify.logic.graph import Graph
from verify.logic.irrational import from_sympy
from verify.logic.numbers import UNDEFINED
from verify.logic.operations import DEGREE, OPERATIONS, Operation, in_library, substitute
from verify.logic.precedence import Notation, filled
from verify.logic.terms import NUMBER, TRUTH, Sign
from verify.objects import Dissimilarity
from verify.report.story import story_lines
from verify.solver import Query
from verify.stories.narrator import tell

# fmt: off
median = Operation(
    "median", (NUMBER, NUMBER, NUMBER), NUMBER, lambda *three: sorted(three)[1], Notation("median(…, …)"),
    "sorted([…, …])[1]", numbers_only=True,
    bounds=lambda *three: tuple(sorted(ends)[1] for ends in zip(*three, strict=True)),
    numpy=lambda np, *three: np.sort(three, axis=0)[1],
    llvm="call {vector} @llvm.smin.{suffix}({vector} {0}, {vector} {1}); "
    "call {vector} @llvm.smax.{suffix}({vector} {0}, {vector} {1}); "
    "call {vector} @llvm.smin.{suffix}({vector} {4}, {vector} {2}); "
    "call {vector} @llvm.smax.{suffix}({vector} {3}, {vector} {5})",
    smt="(max2 (min2 {0} {1}) (min2 (max2 {0} {1}) {2}))", ordinal=True, scaling=1, monotone=(1, 1, 1))
# fmt: on
bare = Operation("bare", (NUMBER,), NUMBER, lambda a: a * a, Notation("bare({})"), "({}) ** 2", numbers_only=True)


def rows(field):
    return pytest.mark.parametrize(
        "row",
        [row for row in OPERATIONS.values() if getattr(row, field) not in (None, False, ())],
        ids=lambda r: r.name,
    )


def cases(row, count=40, denominators=(1, 2, 3), least=-3):
    """Seeded arguments at which the operation is defined, with many ties."""
    random = Random(row.name)
    draw = {
        NUMBER: lambda: Exact(random.randint(least, 3), random.choice(denominators)),
        TRUTH: lambda: random.random() < 0.5,
        DEGREE: lambda: random.choice([2, 3]),
    }
    drawn = [[draw[sort]() for sort in row.takes] for _ in range(count)]
    return [args for args in drawn if row(*args) is not UNDEFINED]


def traced(row, args):
    """The operation on unknowns; that these have the given values; and the values by name."""
    graph = Graph()
    values = {f"x{i}": arg for i, arg in enumerate(args)}
    terms = [graph.unknown(name) for name in values]
    operands = [
        {NUMBER: term, TRUTH: term > 0, DEGREE: arg}[sort]
        for term, (sort, arg) in zip(terms, row.with_sorts(args), strict=True)
    ]
    values = {name: Exact(value) for name, value in values.items()}
    return row(*operands), terms, values


def pinned(row, args):
    """That the operation has another value than its exact one, at these arguments."""
    term, inputs, values = traced(row, args)
    return all_of(term != row(*args), *(x == value for x, value in zip(inputs, values.values(), strict=True)))


def on_numbers(row, change, args):
    return [change(arg) if sort == NUMBER else arg for sort, arg in row.with_sorts(args)]


@rows("python")
def test_the_graph_and_plain_python_give_the_exact_value(row):
    for args in cases(row):
        term, _, values = traced(row, args)
        assert term.sort == row.gives and substitute([term], values) == [row(*args)]
        names = [f"x{i}" for i in range(len(args))]
        plain = on_numbers(row, Fraction, args)
        result = eval(filled(row.python, names), dict(zip(names, plain, strict=True)))
        assert result == (pytest.approx(float(sympy.N(row(*args)))) if DEGREE in row.takes else row(*args))


@rows("smt")
def test_the_solver_agrees(row):
    for args in cases(row, 12):
        assert Query(smt.script([pinned(row, args)]), 1e5).answer() == "unsat"
    assert Query(smt.script([traced(row, args)[0] == row(*args)]), 1e5).answer() == "sat"


@rows("sympy")
def test_sympy_agrees(row):
    for args in cases(row, least=0 if DEGREE in row.takes else -3):
        result = in_library(sympy, row.sympy)(*on_numbers(row, lambda x: sympy.Rational(str(x)), args))
        assert (bool if row.gives == TRUTH else from_sympy)(result) == row(*args)


@rows("numpy")
def test_lanes_agree_on_fractions(row):
    term, inputs, _ = traced(row, cases(row)[0])
    wanted = inputs[0].graph.unknown("wanted")
    condition = term if row.gives == TRUTH else term < wanted
    program = integers.program([condition], [*inputs, wanted], scale=2, largest=3)
    columns = np.array(list(product(range(4), repeat=len(inputs) + 1))).T
    names = [each.args[0] for each in (*inputs, wanted)]
    expected = [
        substitute([condition], {n: Exact(int(x), 2) for n, x in zip(names, case, strict=True)})[0]
        for case in columns.T
    ]
    assert lanes.run(program, list(columns), columns.shape[1])[0].tolist() == expected


@rows("llvm")
def test_machine_code_agrees(row):
    vectors, bits = Vectors(4), {NUMBER: 8, TRUTH: 1}
    working = max(bits[sort] for sort in row.takes)
    for args in cases(row, 12, denominators=[1]):
        steps = [integers.Instruction("constant", (int(x),), bits[s], bits[s]) for s, x in row.with_sorts(args)]
        steps.append(integers.Instruction(row.name, tuple(range(len(args))), bits[row.gives], working))
        lines = [line for place in range(len(steps)) for line in vectors.step("%s", place, tuple(steps))]
        lines.append(f"%one = extractelement {vectors.of(bits[row.gives])} %s{len(args)}, i32 0")
        lines.append(f"%wide = {'zext i1' if row.gives == TRUTH else 'sext i8'} %one to i64")
        assert compiled("\n".join(["define i64 @run() {", *lines, "ret i64 %wide }"]))() == row(*args)


@rows("gate")
def test_circuits_agree(row):
    for args in cases(row):
        inputs = traced(row, args)[1]
        goal = pinned(row, args)
        assert with_any_order(goal, list(goal.graph.nodes.values())[: len(inputs)], 1e4)[0] == "unsat"


@rows("bounds")
def test_bounds_enclose_the_value(row):
    random = Random(0)
    for args in cases(row, 200, denominators=[1]):
        low, high = row.bounds(*((int(x) - random.randint(0, 2), int(x) + random.randint(0, 2)) for x in args))
        assert low <= row(*args) <= high


@rows("name")
def test_the_facts_that_shortcuts_use_hold(row):
    def bent(x):
        return x**3 + x + 1

    for args in cases(row, 100):
        value = row(*args)
        if row.ordinal:
            assert row(*on_numbers(row, bent, args)) == (bent(value) if row.gives == NUMBER else value)
        if row.scaling is not None:
            assert row(*on_numbers(row, lambda x: 5 * x, args)) == value * 5**row.scaling
        if row.regroups:
            a, b, c = *args, cases(row, 1)[0][0]
            assert value == row(b, a) and row(value, c) == row(a, row(b, c))
        if row.undefined:
            assert not row.undefined(*args) and not row.undefined(*args[:-1], 1)
        if all(x > 0 or (x == 0 and sign < Sign.POSITIVE) for x, sign in zip(args, row.monotone_on, strict=False)):
            for place, way in enumerate(row.monotone):
                assert way * (row(*args[:place], args[place] + 1, *args[place + 1 :]) - value) >= 0


@theorem("between")
@forall(d=dissimilarities)
def between(d):
    return median(d[0, 1], d[0, 2], ratio(d[1, 2], 3)) <= maximum(d[0, 1], d[0, 2])


@theorem("below-the-first")
@forall(d=dissimilarities)
def below_the_first(d):
    return median(d[0, 1], d[0, 2], ratio(d[1, 2], 3)) <= d[0, 1]


@theorem("grows")
@forall(d=dissimilarities)
def grows(d):
    return bare(2 * d[0, 1]) <= 2 * bare(d[0, 1] + d[0, 2])


VALUES, THREE = tuple(map(Exact, range(1, 7))), {"X": 3}


@pytest.mark.parametrize("engine", ["exact", "lanes", "compiled", "z3"])
def test_a_new_operation_runs_in_each_engine(engine):
    def check(claim):
        return (solve if engine == "z3" else sweep)(claim.statements[0], THREE, range(1), GridOptions(VALUES, engine))

    holds, fails = check(between), check(below_the_first)
    assert holds.routes == {engine} and not holds.stops
    assert engine in fails.routes and fails.finding.status == "counterexample"


def test_a_new_operation_is_replayed_and_told():

    [statement], case = below_the_first.statements, {"d": Dissimilarity([1, 2, 6])}
    assert evaluate(statement, case).result == "fails"
    told = "median(d[0,1], d[0,2], (1/3)·d[1,2]) ≤ d[0,1] is false: median(1, 2, (1/3)·6) ≤ 1, that is 2 ≤ 1"
    assert story_lines(tell(statement, case), "")[-1].strip() == told
    assert "median(d(0, 1), d(0, 2), d(1, 2) / 3) ≤ d(0, 1)" in reading_of(below_the_first)


def test_what_lacks_a_rule_declines():
    [statement] = grows.statements
    on_grid = sweep(statement, THREE, range(1), GridOptions(VALUES, "compiled"))
    assert on_grid.routes == {"exact"} and on_grid.finding.status == "counterexample"
    assert solve(statement, THREE, range(1), GridOptions(VALUES)).gave_up
    a = Graph().unknown("a", sign=Sign.POSITIVE)
    assert list(attempts(negate(bare(2 * a) == 2 * bare(a)), [a], 1)) == [("z3", "unknown", None)]


def test_without_machine_code_it_runs_in_lanes(monkeypatch):
    monkeypatch.delitem(OPERATIONS, "median")
    replace(median, llvm=None)
    assert sweep(between.statements[0], THREE, range(1), GridOptions(VALUES[:5], "compiled")).routes == {"lanes"}


def test_a_name_is_taken_once():
    with pytest.raises(ValueError, match="already an operation named add"):
        replace(OPERATIONS["add"])


def test_the_table_imports_no_back_end():
    code = "import sys, verify.logic.operations; print({'llvmlite', 'numpy', 'sympy', 'z3'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
