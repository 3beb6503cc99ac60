"""Random claims as Python source, each with a twin that plain Python runs on fractions. Nothing here uses the suite.

A template gives both texts. `$0.1` is a literal and `$(...)` a count, which the twin makes fractions of.
`<<this ## that>>` is `this` in the claim and `that` in the twin.
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations, count, permutations, product
from random import Random
from textwrap import indent

GRIDS = [(1, 2, 3), (Fraction(1, 2), 1, 2), (Fraction(1, 10), Fraction(1, 5), Fraction(3, 10))]
MOST_POINTS = 3
SHIFT = 10**100  # makes a value positive
BINDS = {"numbers": "v", "points": "xy"}
IMPORTS = """import math
from fractions import Fraction
from functools import cache
from itertools import combinations
"""
PLAIN = ["$0", "$1", "$1", "$2", "$2", "$3", "$0.5", "$1.5", "$0.1", "$0.2", "$0.3"]
DELICATE = ["$1e-20", "($1/$3)", "($2**-$60)", "Fraction($1/$3)", "($0.1 + $0.2)", "($1 + $1e-20)", "EPS", "THIRD"]
CONSTANTS = "EPS = $1e-20\nTHIRD = $1 / $3\nWEIGHTS = [$0.1, $2, $1 / $3]\n"
BUMP = "def bump(items, by):\n    items[0] += by\n    return items[0]\n"
KEEP = "def keep(items, item, limit=$1.5):\n    if item < limit:\n        items.append(item)\n"


class Distances:
    def __init__(self, size, entries):
        self.points, self.entries = range(size), tuple(entries)
        self.pairs = tuple(combinations(self.points, 2))
        self.table = {(x, x): Fraction(0) for x in self.points}
        for (x, y), entry in zip(self.pairs, self.entries, strict=True):
            self.table[x, y] = self.table[y, x] = entry

    def __getitem__(self, pair):
        return self.table[pair]

    def __repr__(self):
        return f"({', '.join(map(str, self.entries))})"

    def is_metric(self):
        return all(self[x, z] <= self[x, y] + self[y, z] for x, y, z in permutations(self.points, 3))


@dataclass(frozen=True)
class Blocks:
    blocks: tuple

    def together(self, x, y):
        label = {point: block for block in self.blocks for point in block}
        return label[x] == label[y]

    def __len__(self):
        return len(self.blocks)


def all_blocks(size):
    found = [()]
    for x in range(size):
        joined = [(*p[:i], (*p[i], x), *p[i + 1 :]) for p in found for i in range(len(p))]
        found = joined + [(*p, (x,)) for p in found]
    return list(map(Blocks, found))


class Slip(Exception):
    """Python would give an answer here, but not to the question that was meant. The suite must give none."""


def slip():
    raise Slip


def _answers(points, rule):
    """Like the suite's quantifiers, these ask about all points, also after one has decided."""
    return [rule(*chosen) for chosen in product(points, repeat=rule.__code__.co_argcount)]


TWIN_NAMES = {
    "slip": slip,
    "every": lambda points, rule: all(_answers(points, rule)),
    "some": lambda points, rule: any(_answers(points, rule)),
    "every_pair": lambda points, rule: False not in [rule(x, y) for x, y in permutations(points, 2)],
}


@dataclass(frozen=True)
class Program:
    spaces: dict  # the name of each variable's space
    least: int
    grid: tuple
    helpers: str
    lets: dict
    hypotheses: dict
    conclusion: str  # a function called `claim`
    is_refused: bool = False  # on loading
    value_of: str = ""  # the arguments of the helper `value`, if the conclusion is about it

    @property
    def source(self):
        heads = [("forall", self.spaces), ("let", self.lets), ("assuming", self.hypotheses)]
        lines = [f"@{name}({', '.join(map('='.join, parts.items()))})\n" for name, parts in heads if parts]
        lines += [f"@at_least(points={self.least})\n"] * (self.least > 1)
        text = f"{IMPORTS}from verify import *\n{self.helpers}@conjecture\n{''.join(lines)}{self.conclusion}"
        return re.sub(r"<<(.*?) ## .*?>>", r"\1", text).replace("$", "")

    @property
    def twin(self):
        parts = [f"{name} = {rule}\n" for name, rule in (self.lets | self.hypotheses).items()]
        text = re.sub(r"<<.*? ## (.*?)>>", r"\1", IMPORTS + self.helpers + "".join(parts) + self.conclusion)
        return re.sub(r"\$(\d+(?:\.\d+)?(?:e-\d+)?)", r'Fraction("\1")', text).replace("$(", "Fraction(")

    @cached_property
    def _names(self):
        exec(self.twin, names := dict(TWIN_NAMES))
        return names

    def run(self, case):
        """Whether the case is admitted, and then what the conclusion gives or else what was raised."""
        values, admitted = dict(case), False

        def call(name):
            function = self._names[name]
            asked = function.__code__.co_argcount - len(function.__defaults__ or ())
            return function(*(values[each] for each in function.__code__.co_varnames[:asked]))

        try:
            for name in self.lets:
                values[name] = call(name)
            admitted = all(map(call, self.hypotheses))
            return admitted, admitted and call("claim")
        except (ArithmeticError, AssertionError, LookupError, NameError, Slip, ValueError) as error:
            return admitted, error

    def outcome(self, case):
        admitted, result = self.run(case)
        if isinstance(result, Exception):
            return "raises"
        return "rejected" if not admitted else "holds" if result else "fails"

    def values(self, cases):
        """Each case on which the helper `value` is reached and gives a number, with that number."""
        trial = replace(self, conclusion=f"def claim({self.value_of}):\n    return value({self.value_of})")
        results = ((case, *trial.run(case)) for case in cases)
        return [(case, value) for case, admitted, value in results if admitted and not isinstance(value, Exception)]

    def probe(self):
        """A claim that fails just where a new variable z is the value plus SHIFT, and so shows all of the value."""
        conclusion = f"def claim({self.value_of}, z):\n    return value({self.value_of}) + {SHIFT} != z\n"
        return replace(self, spaces=self.spaces | {"z": "positive_reals"}, conclusion=conclusion)

    @property
    def sizes(self):
        return range(self.least, MOST_POINTS + 1) if "d" in self.spaces else [1]

    def _options(self, name, size, tuples):
        if name == "p":
            return all_blocks(size)
        if name != "d":
            return [value for (value,) in tuples(1)]
        found = [Distances(size, entries) for entries in tuples(size * (size - 1) // 2)]
        return [d for d in found if self.spaces["d"] != "metrics" or d.is_metric()]

    def _cases(self, size, tuples):
        options = [self._options(name, size, tuples) for name in self.spaces]
        return [dict(zip(self.spaces, values, strict=True)) for values in product(*options)]

    def grid_cases(self, size):
        return self._cases(size, lambda length: product(map(Fraction, self.grid), repeat=length))

    def random_cases(self, size, random, most):
        def tuples(length):
            for low, unit in [(1, 1), (1, 10), (3, 3), (6, 7), (1, 10**20), (1, Fraction(1, 100))]:
                yield [Fraction(random.randint(low, max(6, 2 * low))) / unit for _ in range(length)]

        cases = self._cases(size, tuples)
        return random.sample(cases, min(most, len(cases)))


@dataclass(frozen=True)
class Scope:
    """The names that code may use, by kind."""

    numbers: tuple = ()
    variables: tuple = ()  # numbers that may be assigned
    points: tuple = ()
    sequences: tuple = ()  # of numbers
    lists: tuple = ()  # sequences that may be changed
    sets: tuple = ()  # of points
    dicts: tuple = ()  # from points to numbers
    functions: tuple = ()  # from a number to a number, each as the start of a call
    in_loop: bool = False
    returns: str = "number"

    def plus(self, **names):
        return replace(self, **{kind: (*getattr(self, kind), *more) for kind, more in names.items()})


class Writer:
    """Each form is a weight and a pattern. A field such as `{n}` stands for random code: see `filled`."""

    def __init__(self, seed):
        self.random, self.serial = Random(seed), count()
        self.abstract = self.random.random() < 0.2  # it speaks of points only through quantifiers
        self.spaces = self.random.choice(["d", "dt", "dp"] if self.abstract else ["ab", "abc", "d", "d", "dt", "dp"])
        self.has_d, self.has_p = "d" in self.spaces, "p" in self.spaces
        self.slips = self.random.random() < 0.15
        self.raises = self.random.random() < 0.3

    def pick(self, forms):
        return self.random.choices([form for _, form in forms], [float(weight) for weight, _ in forms])[0]

    def filled(self, pattern, scope, depth):
        """The code, and the new names in it: `{w}`, a number `{v}`, and points `{x}` and `{y}`.

        Only the fields in capitals may use the last three. Each of the `writers` gives new code wherever it stands.
        """
        new = {name: f"{name}{next(self.serial)}" for name in "vxyw" if f"{{{name}}}" in pattern}
        bound = {kind: [new[name] for name in names if name in new] * 3 for kind, names in BINDS.items()}
        inner, choice = scope.plus(**bound), self.random.choice
        same = {
            **{kind: choice(names) for kind, names in vars(scope).items() if type(names) is tuple and names},
            "points": "d.points" if self.has_d else "range(3)",
            "pairs": "d.pairs" if self.has_d else "combinations(range(3), 2)",
            **new,
            "leaf": self.leaf(scope) if "{leaf}" in pattern else "",
        }
        writers = {
            "n": self.number, "c": self.condition, "t": self.test, "i": self.point, "s": self.sequence,
            "g": self.generator, "b": self.block, "r": lambda s, k: getattr(self, s.returns)(s, k),
            "l": lambda s, k: self.block(replace(s, in_loop=True), k),
            "k": lambda s, k: choice(DELICATE if self.random.random() < 0.2 else PLAIN),
            "o": lambda s, k: choice(["<", "<=", ">", ">=", "<", "<=", "==", "!="]),
            "m": lambda s, k: choice(["min", "max"]), "q": lambda s, k: choice(["all", "any"]),
        }  # fmt: skip

        def field(match):
            margin, name = match[1], match[2]
            if name in same:
                return margin + same[name]
            text = writers[name.lower()](inner if name.isupper() else scope, depth - 1)
            return indent(text, margin) if name in "bBlL" else margin + text

        return re.sub(r"( *)\{(\w+)\}", field, pattern), new

    def expression(self, forms, scope, depth):
        return self.filled(self.pick(forms), scope, depth)[0]

    def point(self, scope, depth):
        if self.abstract or depth <= 0 or self.random.random() < 0.7:
            return self.random.choice(scope.points if self.abstract else (*scope.points, "0", "1"))
        forms = [(2, "({i} if {t} else {i})"), (2, "{m}({points}, key=lambda {x}: {N})")]
        return self.expression([*forms, (1, "next(({x} for {x} in {points} if {C}), 0)")], scope, depth)

    def leaf(self, scope):
        forms = [(2, "{k}"), (6 * bool(scope.numbers), "{numbers}")]
        if self.has_d and (scope.points or not self.abstract):
            points = sorted({*scope.points} if self.abstract else {*scope.points, "0", "1"})
            first = self.random.choice(scope.points or points)
            forms.append((5, f"d[{first}, {self.random.choice([x for x in points if x != first] or points)}]"))
            forms.append((2 * (not self.abstract and not scope.points), "d.entries[-1]"))
        elif scope.points:
            forms.append((5, f"(a, b, {self.spaces[-1]})[{self.random.choice(scope.points)}]"))
        return self.expression(forms, scope, 0)

    def number(self, scope, depth):
        if depth <= 0 or self.random.random() < 0.25:
            return self.leaf(scope)
        forms = [
            (4, "({n} + {n})"), (3, "({n} - {n})"), (2, "({k} * {n})"), (0.3, "({n} / $3)"), (1, "abs({n} - {n})"),
            (3, "{m}({n}, {n})"), (4, "({n} if {t} else {n})"), (1, "({n} or {n})"), (1, "({n} and {n})"),
            (0.5, "({c} and {n} or {n})"), (0.5, "($({c}) * {n})"),
            # The suite forgives a division by zero whose result is never used, so this one is used at once.
            (self.raises, "({n} if {k} / ({n} - {n}) {o} {n} else {n})"),
            (1, "({k} / {numbers} if {numbers} else {n})" if scope.numbers else "{k}"),
            (5 * bool(scope.functions), "{functions}{n})"),
        ]  # fmt: skip
        if not self.abstract:
            forms += [
                (3, "sum({g})"), (1, "sum([{g}])"), (2, "{m}(({g}), default={n})"), (self.raises, "{m}({g})"),
                (1, "$(len([{g}]))"), (1, "$(sum({C} for {x} in {points}))"), (1, "$(len({s}))"), (1, "sum({s})"),
                (1, "{m}({s}, key=lambda {v}: {N}, default={k})"), (1, "sorted([{n}, {n}, {n}])[1]"),
                (0.5, "{m}({n}, {n}, key=abs)"), (0.5, "({s} or [{n}])[-1]"), (self.raises, "{s}[0]"),
                (0.5, "next(({g}), {n})"), (1, "({n}, {n})[{c}]"), (1, "WEIGHTS[{i}]"), (0.5, "$({i})"),
                (0.5, "{m}(({n}, {n}), ({n}, {n}))[1]"), (0.5, "min({n}, min(({g}), default=math.inf))"),
                (0.5, "$({s}.count({n}))"), (0.5, "$([{n}, {leaf}].index({leaf}))"), (0.2, "$(len({ {n}, {n} }))"),
                (0.5, "$({m}(enumerate([{n}, {n}]), key=lambda item: item[1])[0])"), (0.3, "({n} ** 2)"),
                (0.5, "sum({N} for {v}, _ in zip({s}, {s}) if {T})"), (0.5, "{m}([{g}], default={n})"),
                (2 * self.has_d, "d[{i}, {i}]"), (self.has_p, "$(len(p))"),
                (2 * bool(scope.lists), "{lists}[-1]"), (2 * bool(scope.lists), "bump({lists}, {n})"),
                (3 * bool(scope.sets), "$(len({sets}))"), (3 * bool(scope.dicts), "{dicts}.get({i}, {k})"),
            ]  # fmt: skip
        return self.expression(forms, scope, depth)

    def condition(self, scope, depth):
        if self.abstract and not scope.points and self.random.random() < 0.8:
            forms = [(3, "every_pair"), (2, "every"), (1, "some")]
            return self.filled(self.pick(forms) + "(d.points, lambda {x}, {y}: {C})", scope, max(depth, 1) + 1)[0]
        has_points = bool(scope.points) or not self.abstract
        forms = [(10, "({n} {o} {n})"), (3 * self.has_p * has_points, "p.together({i}, {i})")]
        forms += [(has_points * bool(scope.points), "({i} != {i})"), (3 * bool(scope.sets), "({i} in {sets})")]
        if depth > 0:
            forms += [
                (2, "({c} and {c})"), (2, "({c} or {c})"), (1.5, "(not {t})"), (2, "({n} {o} {n} {o} {n})"),
                (1, "({c} if {t} else {c})"), (0.5, "({c} == {c})"), (0.5, "bool({t})"), (1, "({n} in ({n}, {n}))"),
                (bool(scope.numbers), "({numbers} != $1 and {k} / ({numbers} - $1) {o} {n})"),
                (bool(scope.numbers), "({numbers} == $2 or {k} / ({numbers} - $2) {o} {n})"),
                (2 * self.slips, "<<([{k}] == ({k},)) ## slip()>>"),
                (2 * self.slips * self.has_p, "<<(p != d) ## slip()>>"),
            ]  # fmt: skip
        if depth > 0 and not self.abstract:
            forms += [
                (2, "{q}({C} for {x}, {y} in {pairs})"), (2, "{q}({C} for {v} in {s} if {T})"), (0.5, "{q}({g})"),
                (1, "{q}([{C} for {x} in {points} if {T}])"), (1, "({n} not in {s})"), (0.5, "({s} == {s})"),
                (1, "(({n}, {n}) {o} ({n}, {n}))"), (0.5, "({n} in ({g}))"),
                (self.has_d, "every_pair(d.points, lambda {x}, {y}: {C})"),
            ]  # fmt: skip
        return self.expression(forms, scope, depth)

    def test(self, scope, depth):
        forms = [(10, "{c}"), (1, "({n} - {n})"), (0.3 * (not self.abstract), "{s}")]
        return self.expression(forms, scope, depth + 1 if depth > 0 else 0)

    def generator(self, scope, depth):
        forms = [
            (2, "{N} for {v} in {s}"), (3, "{N} for {v} in {s} if {T}"), (3, "{N} for {x}, {y} in {pairs} if {T}"),
            (1, "{N} for {x} in {points} if {T} if {T}"), (1, "{N} for {x} in {points} if {t} for {y} in range({x})"),
            (self.has_p, "{N} for {w} in p.blocks for {x}, {y} in combinations({w}, 2)"),
        ]  # fmt: skip
        return self.expression(forms, scope, max(depth, 1))

    def sequence(self, scope, depth):
        forms = [(3, "list(d.entries)" if self.has_d else f"[{', '.join(self.spaces)}]"), (1, "[{n}, {n}]")]
        forms += [(6 * bool(scope.sequences), "list({sequences})")]
        if depth > 0:
            forms += [
                (2, "[{g}]"), (1, "sorted({s})"), (0.5, "sorted(({g}), reverse=True)"), (0.5, "{s}[1:]"),
                (0.5, "sorted({s}, key=lambda {v}: {N})"), (0.5, "({s} if {t} else {s})"),
                (0.3, "list(filter(lambda {v}: {T}, {s}))"), (0.3, "list(map(lambda {v}: {N}, {s}))"),
            ]  # fmt: skip
        return self.expression(forms, scope, depth)

    def statement(self, scope, depth):
        """With the scope after it. What `{w}` names goes on as each of the kinds that follow the pattern."""
        has, number, items = bool(scope.variables), ("numbers", "variables"), ("lists", "sequences")
        forms = [
            (2, ("{w} = {n}", *number)), (4 * has, ("{variables} = {n}",)), (4 * has, ("{variables} += {n}",)),
            (0.5 * has, ("{variables} /= $2",)), (has, ("{variables}, {w} = {n}, {variables}", *number)),
            (2, ("if {t}:\n    return {r}",)), (self.raises, ("assert {t}",)),
            (self.raises, ("if {c}:\n    raise ValueError('no')",)),
            (3 * scope.in_loop, ("if {t}:\n    continue",)), (3 * scope.in_loop, ("if {t}:\n    break",)),
            (4 * bool(scope.lists), ("{lists}.append({n})",)), (2 * bool(scope.lists), ("{lists}[{c} - 1] = {n}",)),
            (2 * bool(scope.lists), ("keep({lists}, {n})",)), (bool(scope.lists), ("{lists} += [{n}]",)),
            (4 * bool(scope.lists), ("if {t}:\n    {lists}.append({n})",)),
            (bool(scope.lists), ("if len({lists}) > 1 and {t}:\n    {lists}.pop()",)),
            (bool(scope.lists), ("{lists}.sort()",)), (bool(scope.lists), ("{w} = {lists} if {t} else [{n}]", *items)),
            (5 * bool(scope.sets), ("if {t}:\n    {sets}.add({i})",)), (bool(scope.sets), ("{sets} -= { {i} }",)),
            (5 * bool(scope.dicts), ("{dicts}[{i}] = {dicts}.get({i}, $0) + {n}",)),
        ]  # fmt: skip
        if depth > 1:
            forms += [
                (4, ("if {t}:\n    {b}",)), (4, ("if {t}:\n    {b}\nelse:\n    {b}",)),
                (2, ("if {t}:\n    {b}\nelif {t}:\n    {b}\n    return {r}\nelse:\n    {b}",)),
                (1, ("if {t}:\n    {w} = {n}\nelse:\n    {b}\n    {w} = {n}", *number)),
                (0.5 * self.raises, ("if {t}:\n    {w} = {n}", *number)),
                (scope.in_loop, ("if {t}:\n    {b}\n    continue",)), (scope.in_loop, ("if {t}:\n    {b}\n    break",)),
                (1, ("def {w}({v}):\n    if {T}:\n        return {N}\n    return {N}", "functions")),
                (0.5, ("{w} = lambda {v}, scale={n}: scale + {N}", "functions")),
                (0.7 * has, ("def {w}(by):\n    nonlocal {variables}\n    {variables} += by\n    return {variables}",
                             "functions")),
            ]  # fmt: skip
        if depth > 1 and not self.abstract:
            forms += [
                (3, ("{w} = {m}(({N} for {x}, {y} in {pairs} if {T}), default={n})", *number)),
                (3, ("for {x}, {y} in {pairs}:\n    {L}",)), (2, ("for {v} in {s}:\n    {L}",)),
                (1, ("for {x} in {points}:\n    {L}\nelse:\n    {b}",)),
                (1.5, ("{w} = $0\nwhile {w} < $2 and {t}:\n    {w} += $1\n    {l}", "numbers")),
                (0.05, ("{w} = {n}\nwhile {w} > $1:\n    {w} /= $2", *number)),
                (1, ("{w} = math.inf\nfor {v} in {s}:\n    if {T} and {v} < {w}:\n        {w} = {v}\n"
                     "if {w} == math.inf:\n    {w} = {n}", *number)),
                (1, ("{w} = -math.inf\nfor {x} in {points}:\n    {w} = max({w}, {N})", *number)),
                (1, ("{w} = None\nfor {v} in {s}:\n    if {w} is None or {T}:\n        {w} = {v}\n"
                     "{w} = {w} or {k}", *number)),
                (1, ("{w} = 0\nfor {x} in {points}:\n    if {T}:\n        {w} = {x}", "points")),
                (3, ("{w} = [{n}]", *items)), (1, ("{w} = [{n}, *{s}]", *items)), (1, ("{w} = set()", "sets")),
                (0.5, ("{w} = { {x} for {x} in {points} if {T} }", "sets")), (1, ("{w} = {}", "dicts")),
                (0.5, ("{w} = { {x}: {N} for {x} in {points} }", "dicts")),
                (1, ("{w} = ({g})\n{w} = sum({w})", *number)),
                (0.5, ("{w} = ({g})\n{w} = next({w}, {k}) + sum({w})", *number)),
                (0.5, ("{w} = ({g})\n{b}\n{w} = {m}({w}, default={n})", *number)),
                (0.5, ("def {w}():\n    for {v} in {s}:\n        if {T}:\n            yield {N}\n    yield {n}\n"
                       "{w} = list({w}())", *items)),
                (0.5, ("def {w}():\n    if {t}:\n        return [{n}]\n    return [{n}, *{s}]\n{w} = {w}()",
                       *items)),
                (0.5, ("def {w}():\n    for {x} in {points}:\n        if {T}:\n            return {x}, {N}\n"
                       "{w} = ({w}() or (0, {n}))[1]", *number)),
                (0.5, ("{w} = [[{n}], [{n}]]\n{w}[{c}].append({n})\n{w} = {w}[{c}]", *items)),
                (0.5, ("{w} = [{n}, {leaf}, {n}]\n{w}.remove({leaf})", *items)),
                (0.5, ("if ({w} := {n}) {o} {n}:\n    {b}", *number)),
                (0.3, ("try:\n    {w} = {k} / ({n} - {n})\nexcept ZeroDivisionError:\n    {w} = {n}\n    {b}",
                       *number)),
                (0.3, ("try:\n    {w} = next({g})\nexcept StopIteration:\n    {w} = {n}", *number)),
                (4 * self.slips, ("{w} = ({g})\n{w} = sum({w}) + <<max({w}, default=0) ## slip()>>", *number)),
            ]  # fmt: skip
        pattern, *kinds = self.pick(forms)
        is_local_function = "functions" in kinds
        text, new = self.filled(pattern, replace(scope, in_loop=False) if is_local_function else scope, min(depth, 3))
        return text, scope.plus(**{kind: [new["w"] + "(" * is_local_function] * 2 for kind in kinds})

    def steps(self, scope, depth, number):
        lines = []
        for _ in range(number):
            line, scope = self.statement(scope, depth)
            lines.append(line)
        return lines, scope

    def block(self, scope, depth):
        return "\n".join(self.steps(scope, depth, self.random.randint(1, 2))[0])

    def function(self, head, scope, most):
        """All that it has built counts towards what it returns, so that a wrong merge shows."""
        total = f"w{next(self.serial)}"
        start = f"{total} = {self.number(scope, 1)}"
        scope = scope.plus(numbers=[total], variables=[total])
        if self.random.random() < 0.3:
            start += f"\n{total}s = [{self.leaf(scope)}]"
            scope = scope.plus(lists=[f"{total}s"], sequences=[f"{total}s"])
        lines, scope = self.steps(scope, self.random.choice([2, 2, 3]), self.random.randint(1, most))
        parts = [*scope.variables, *map("sum({})".format, scope.lists), *map("sum({}.values())".format, scope.dicts)]
        result = " + ".join(dict.fromkeys([*parts, *map("$(sum({}))".format, scope.sets)]))
        result += self.filled(" + {n}" if scope.returns == "number" else " {o} {n}", scope, 2)[0]
        return f"def {head}:\n" + indent("\n".join([start, *lines, f"return {result}"]), "    ") + "\n"

    def helper(self, scope, names):
        """Its text, and the start of a call that one number ends."""
        name, inner = f"h{next(self.serial)}", scope.plus(numbers=["u", "u"])
        if self.random.random() < 0.3:
            pattern = "    if k == 0 or {t}:\n        return {n}\n    return {n} + NAME(k - 1, {n})\n"
            body = self.filled(pattern, inner, 2)[0].replace("NAME(", f"{name}({names}, ")
            text, call = f"def {name}({names}, k, u):\n{body}", f"{name}({names}, 2, "
        else:
            head = f"{name}({names}, u, slack={self.filled('{k}', scope, 0)[0]})"
            text, call = self.function(head, inner.plus(numbers=["slack"]), 2), f"{name}({names}, "
        return "@cache\n" * (self.random.random() < 0.3) + text, call

    def program(self):
        chance, names = self.random.random, ", ".join(self.spaces)
        kinds = {"d": self.random.choice(["dissimilarities", "metrics"]), "p": "partitions"}
        spaces = {name: kinds.get(name, "positive_reals") for name in self.spaces}
        scope = Scope(numbers=tuple(name for name in spaces if name not in kinds))
        helpers, lets, hypotheses = CONSTANTS + BUMP + KEEP, {}, {}
        if chance() < 0.4:
            text, call = self.helper(scope, names)
            helpers, scope = helpers + text, scope.plus(functions=[call])
        if chance() < 0.25:
            lets["level"] = f"lambda {names}: {self.number(scope, 2)}"
            names, scope = f"{names}, level", scope.plus(numbers=["level"])
        if chance() < 0.2 and not self.abstract:
            lets["seen"] = f"lambda {names}: << ## tuple>>({self.generator(scope, 1)})"
            names, scope = f"{names}, seen", scope.plus(sequences=["seen"])
        for name in ("first", "second"):
            if chance() < 0.2:
                hypotheses[name] = f"lambda {names}: {self.condition(scope, 1)}"
        least = 2 if self.has_d and not self.abstract and not (self.raises and chance() < 0.2) else 1
        program = Program(spaces, least, self.random.choice(GRIDS), helpers, lets, hypotheses, "")
        if self.slips and chance() < 0.25:
            hiding = f"def claim({names.partition(', ')[2]}{', ' * (',' in names)}{names[0]}=$1):\n    return True\n"
            return replace(program, conclusion=hiding, is_refused=True)
        if self.abstract:
            return self.quantified(program, scope, names)
        if chance() < 0.25:
            scope = replace(scope.plus(numbers=["margin"]), returns="condition")
            return replace(program, conclusion=self.function(f"claim({names}, margin=$0.1)", scope, 4))
        helpers += self.function(f"value({names})", scope, 4)
        return self.bounded(replace(program, helpers=helpers, value_of=names), names)

    def bounded(self, program, names):
        """Compares the value with one that it takes on the grid, so that the claim is often only just true or false."""
        cases = (case for size in program.sizes for case in program.grid_cases(size))
        values = sorted(value for _, value in program.values(cases)) or [0]
        middle = values[len(values) // 2]
        forms = [(2, ("<=", values[-1])), (2, (">=", values[0])), (1, ("<", values[-1])), (1, ("!=", middle))]
        order, bound = self.pick([*forms, (1, ("==", middle)), (2, ("<=", middle))])
        conclusion = f"def claim({names}):\n    return value({names}) {order} Fraction('{bound}')\n"
        return replace(program, conclusion=conclusion)

    def quantified(self, program, scope, names):
        """Some of these shapes are true of most rules, and the kernel can prove them."""
        rule = self.function(f"rule({names}, x, y)", scope.plus(points=["x", "y"]), 2)
        forth, back = f"rule({names}, x, y)", f"rule({names}, y, x)"
        forms = [(3, f"{forth} == {back}"), (2, f"{forth} >= {{k}}"), (1, f"{forth} >= $0")]
        forms += [(2, f"{forth} {{o}} {{n}}"), (1, "{c}"), (1, f"{forth} <= {back} or {{c}}")]
        body = self.expression(forms, scope.plus(points=["x", "y"]), 2)
        quantifier = self.random.choice(["every", "every_pair", "every_pair"])
        conclusion = f"def claim({names}):\n    return {quantifier}(d.points, lambda x, y: {body})\n"
        return replace(program, helpers=program.helpers + rule, conclusion=conclusion)


def generate(seed):
    return Writer(seed).program()
