"""What the author's own code does beside the suite's numbers: plain ints, floats, chance, and changed globals."""

import math
import operator
import random
import sys
import types
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from random import shuffle

import networkx
import numpy as np
import pytest
import scipy.stats
from hypothesis import given, settings
from hypothesis import strategies as st
from small_claims import about, quickly

from verify import (
    Method,
    assuming,
    conjecture,
    decide,
    dissimilarities,
    every_pair,
    exactly,
    exists,
    forall,
    let,
    meets,
    one_of,
    partitions,
    where,
)
from verify.axioms.flat import scale_invariance
from verify.claims.arithmetic import call_exactly
from verify.claims.decorators import axiom
from verify.claims.own_code import OwnCode
from verify.claims.scope import Scope
from verify.runner.run import run


def rand_distance(p, q):
    pairs = list(combinations(p.points, 2))
    return sum(p.together(x, y) != q.together(x, y) for x, y in pairs) / len(pairs)


def test_the_rand_distance_is_a_metric():
    """In floats 1/6 + 4/6 < 5/6, which was once given as a counterexample."""

    @conjecture
    @exactly(4)
    @forall(p=partitions, q=partitions, r=partitions)
    def triangle(p, q, r):
        return rand_distance(p, r) <= rand_distance(p, q) + rand_distance(q, r)

    verdict = decide(triangle, jobs=1)
    assert (verdict.status, verdict.cases) == ("verified", 15**3)


def undone(n):
    """True, but False in floats if n is 1."""
    return n / 49 * 49 == n


@dataclass
class Scale:
    n: int

    def undone(self):
        return self.n / 49 * 49 == self.n

    @property
    def whole(self):
        return self.n / 49 * 49 == self.n

    @staticmethod
    def of(n):
        return n / 49 * 49 == n


package = types.ModuleType("package")
package.inner = types.ModuleType("package.inner")
package.inner.undone = undone
ONE, BOUND, CACHED, PARTIAL, TABLE = Scale(1), Scale(1).undone, cache(undone), partial(undone, 1), {"f": [undone]}


class Nested:
    rules = {"undone": lambda n: n / 49 * 49 == n}

    class Inner:
        def __init__(self, n):
            self.undone = n / 49 * 49 == n

    @cache  # noqa: B019
    def cached(self, n):
        return n / 49 * 49 == n


IN_A_SET, IN_A_NAMESPACE = {undone}, types.SimpleNamespace(test=undone)


def in_place(x):
    total = len([x])
    total /= 49
    total *= 49
    return total == 1


TRUE_BUT_FALSE_IN_FLOATS = [
    lambda x: where(x > 2, 1, 2) / 49 * 49 == where(x > 2, 1, 2),
    lambda x: sum([x > 0, x > 0, x > 0]) * 0.1 * 10 <= 3,
    lambda x: round(x) / 49 * 49 == round(x),
    lambda x: (48 + len([x])) ** -1 * 49 == 1,
    lambda x: np.int64(len([x])) / 49 * 49 == 1,
    lambda x: Fraction(len([x]), 10) + 0.2 == 0.3,
    lambda x: all(n / 49 * 49 == n for n in range(len([x]), 3)),
    lambda x: undone(1),
    lambda x: package.inner.undone(1),
    lambda x: Scale(1).undone(),
    lambda x: Scale.of(1),
    lambda x: ONE.whole,
    lambda x: BOUND(),
    lambda x: CACHED(1),
    lambda x: PARTIAL(),
    lambda x: TABLE["f"][0](1),
    lambda x, test=undone: test(1),
    in_place,
    lambda x: Nested.rules["undone"](1),
    lambda x: Nested.Inner(1).undone,
    lambda x: Nested().cached(1),
    lambda x: next(iter(IN_A_SET))(1),
    lambda x: IN_A_NAMESPACE.test(1),
    lambda x: Fraction(len([x]), 10) >= 0.1 >= Fraction(len([x]), 10),
    pytest.param(lambda x: np.int64(10**6 + len([x])) ** 5 > 10**30, marks=pytest.mark.filterwarnings("ignore")),
]


@pytest.mark.parametrize("conclusion", TRUE_BUT_FALSE_IN_FLOATS)
def test_arithmetic_on_plain_numbers_is_exact(conclusion):
    assert quickly(about(conclusion)).status in ("verified", "proved")


def test_a_claim_that_only_rounding_makes_true_is_refuted():
    assert quickly(about(lambda x: not undone(len([x])))).status == "counterexample"


def test_every_part_of_a_claim_is_exact():
    @conjecture
    @forall(n=one_of(1), test=one_of(undone))
    @let(same=lambda n: int(n) / 49 * 49)
    @assuming(met=lambda n: undone(int(n)))
    @exists(m=one_of(1, 2))
    def parts(n, same, m, test):
        return same == n and test(int(m)) and m == 1

    holds = axiom(forall(d=dissimilarities)(lambda f, d: f(d)))
    of_method = conjecture(lambda: meets(Method("undone", lambda d: undone(1)), holds))
    assert {quickly(claim).status for claim in (parts, of_method)} <= {"verified", "proved"}


def test_outside_a_claim_the_functions_are_as_written():
    written = undone.__code__
    quickly(about(lambda x: undone(1) and sys.exit()))
    assert undone.__code__ is written and undone(1) is False


@pytest.mark.parametrize(
    "conclusion",
    [
        lambda x: math.sqrt(2 * len([x])) ** 2 == 2,
        lambda x: math.log(3) <= math.log(4),
        lambda x: np.mean([0, 0, 1]) < 1,
        lambda x: bool((np.array([1, 2]) / 49 * 49 == [1, 2]).all()),
        lambda x: max(list(map(math.exp, [1, 2]))) > 0,
        lambda x: sum([0.1, 0.7, len([x])]) + math.pi > 0,
        lambda x: Fraction(len([x]), 3) == 1 / 3,
        lambda x: 0.1 + 0.2 == 0.3,
        lambda x: 12 / 19 * x * 19 != 12 * x,  # the float 12 / 19 happens to have 15 digits
    ],
)
def test_a_rounded_float_is_an_error(conclusion):
    verdict = quickly(about(conclusion))
    assert verdict.status == "error" and ("rounded float" in verdict.error or "no exact value" in verdict.error)


@pytest.mark.parametrize(
    "conclusion",
    [
        lambda x: min(x, float("inf") + 1) == x,
        lambda x: x + math.inf > x > x - math.inf and x / math.inf == 0 < math.inf / x,
        lambda x: math.isnan(float("nan")),
        lambda x: math.sqrt(4) * x == 2 * x,
        lambda x: (2 * len([x])) ** 0.5 < 2,
        lambda x: np.mean([1, 2]) * x > x,
        lambda x: np.zeros(3).sum() < x,
        lambda x: "%d" % len([x]) + "a" * 2 == "1aa",  # noqa: UP031
    ],
)
def test_floats_that_are_not_rounded_pass(conclusion):
    assert quickly(about(conclusion)).status in ("verified", "proved")


def awkward(a, b):
    """Jumps, handlers, generators and closures all have to survive the rewriting."""
    log = []

    def halves():
        yield from (each // 2 for each in (a, b))

    try:
        for each in halves():
            log += [each % b - (a if each > 1 else -a) ** 2]
    except ZeroDivisionError as error:
        log.append(type(error))
    finally:
        log.append(dict(a=a * b, **{"b": max(*log, key=str) if len(log) > 1 else None}))
    return log


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.integers(-(10**20), 10**20), st.integers(-3, 3))
def test_rewritten_code_agrees_with_python_and_with_fractions(a, b):
    assert call_exactly(OwnCode([awkward], None), awkward, {"a": a, "b": b}) == awkward(a, b)
    if b:

        def mixed(a, b):
            return a / b + b**-2 - 0.1 * a

        assert call_exactly(OwnCode([mixed], None), mixed, {"a": a, "b": b}) == Fraction(a, b) + Fraction(
            1, b * b
        ) - Fraction(a, 10)


GENERATOR, NUMPY_GENERATOR, CHOOSE = random.Random(), np.random.default_rng(), random.choice


def imports_late(x):
    import secrets

    return secrets.randbelow(10**9) >= 0


@pytest.mark.parametrize(
    "conclusion",
    [
        lambda x: random.randrange(10**9) > 0,
        lambda x: shuffle([1, 2]) is None,
        lambda x: CHOOSE([x, x]) > 0,
        lambda x: GENERATOR.randrange(10**9) > 0,
        lambda x: NUMPY_GENERATOR.integers(10**9) > 0,
        lambda x: np.random.randint(10**9) > 0,
        imports_late,
        lambda x: int(scipy.stats.randint.rvs(0, 10**9)) > 0,
        lambda x: networkx.gnp_random_graph(30, 0.5).number_of_edges() > 0,
    ],
)
def test_a_random_claim_is_at_best_sampled(conclusion):
    verdict = quickly(about(conclusion))
    assert {verdict.status, *(entry["status"] for entry in verdict.also)} == {"sampled"}


def test_libraries_alone_do_not_make_a_claim_random():
    options = types.SimpleNamespace(random=False)
    assert quickly(about(lambda x: (x > 0) | options.random)).status == "verified"
    assert quickly(about(lambda x: operator.gt(x, np.int64(math.comb(1, 2))))).status == "verified"


LIMIT = 100


def test_a_claim_is_decided_anew_after_a_value_changes(monkeypatch):
    claim = about(lambda x: x < LIMIT)
    assert quickly(claim, values="1..4").status == "verified"
    monkeypatch.setitem(globals(), "LIMIT", 2)
    assert quickly(claim, values="1..4").witness == {"x": "2"}


def small_or_refused(x):
    try:
        return math.sqrt(x) <= 1
    except TypeError:
        return True


def one_block(p):
    try:
        return math.log(len(p)) == 0
    except:  # noqa: E722
        return True


def test_a_handler_does_not_hide_rounding():
    on_pairs = about(lambda d: every_pair(d.points, lambda x, y: small_or_refused(d[x, y])), d=dissimilarities)
    for claim in (on_pairs, about(one_block, p=partitions)):
        verdict = quickly(claim)
        assert verdict.status == "error" and "float" in verdict.error and "of test_own_code.py)" in verdict.error


def test_asking_for_an_attribute_is_not_traced():
    verdict = quickly(about(lambda x: (x != 37) | (not hasattr(x, "__floor__"))))
    assert (verdict.status, verdict.values) == ("verified", ["1", "2", "3"])


def test_a_module_that_the_claim_imports_as_it_runs_is_its_own(tmp_path, monkeypatch):
    (tmp_path / "late_scores.py").write_text("def undone(n):\n    return n / 49 * 49 == n\n")
    monkeypatch.syspath_prepend(tmp_path)

    def conclusion(x):
        from late_scores import undone as late

        return late(1)

    assert quickly(about(conclusion)).status == "verified"


def test_a_cache_keeps_floats_out_of_a_claim_and_fractions_in_it():
    share = cache(lambda n: n / 49)
    assert type(share(1)) is float
    assert quickly(about(lambda x: share(1) * 49 == 1)).status == "verified"
    assert type(share(1)) is float


def test_a_long_line_keeps_a_sound_table_of_lines():
    """A table that outran the code made Python write past a buffer."""
    long = eval("lambda n: n + 1" + " " * 120 + "if n > 0 else sys._getframe().f_code", {"sys": sys})
    code = call_exactly(OwnCode([long], None), long, {"n": 0})
    assert code is not long.__code__ and max(end for _, end, _ in code.co_lines()) == len(code.co_code)


def test_a_parameter_is_never_taken_for_a_variable_of_the_axiom():
    with pytest.raises(TypeError, match="call the parameter factor something else"):
        meets(Method("shifted", lambda d, factor: d, {"factor": one_of(1)}), scale_invariance)


def test_claims_that_share_a_class_stay_exact_in_a_worker():
    class Local:
        def undone(self, n):
            return n / 49 * 49 == n

    claims = [about(lambda p: Local().undone(len(p)), p=partitions) for _ in range(3)]
    assert {verdict.status for verdict in run(claims, Scope("quick"), jobs=1)} == {"verified"}


FIFTHS = {0.2: "one", 0.4: "two"}


@pytest.mark.parametrize(
    "conclusion",
    [
        lambda x: x / 5 not in {0.2, 0.4},
        lambda x: len([x]) / 3 not in {1 / 3, 2 / 3},
        lambda x: FIFTHS.get(x / 5) is None,
        lambda x: Counter([x / 10])[0.1] == 0,
    ],
)
def test_a_fraction_is_not_missed_among_floats_in_a_set(conclusion):
    verdict = quickly(about(conclusion))
    assert verdict.status == "error" and "a set or dict" in verdict.error


def test_decimals_and_sets_work_apart_and_where_floats_are_exact():
    assert quickly(about(lambda x: x / 2 not in {0.5})).witness == {"x": "1"}
    assert quickly(about(lambda x: 0.2 * x < x)).values == "real"


def test_a_function_that_numba_compiles_is_left_as_written():
    compiled = type("Dispatcher", (), {"__module__": "numba.core.registry"})()
    compiled.py_func = undone
    assert undone not in OwnCode([lambda: compiled], None).functions
    assert undone in OwnCode([lambda: IN_A_NAMESPACE], None).functions
