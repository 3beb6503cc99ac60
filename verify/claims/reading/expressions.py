"""An expression of the author's code, in words and symbols. A name counts for what it is bound to."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from types import FunctionType, ModuleType
from typing import Any, Self

from verify.claims.reading.phrases import MEANINGS, NOTATIONS, RELATIONS, RESERVED, joined, local, quantified
from verify.claims.reading.values import Glossary, origin, unwrapped, value_of
from verify.logic.precedence import Level, Phrase
from verify.source.syntax import assigned_in, defaults_of, names_in, parameters_of
from verify.spaces.notation import read_number

DEEPEST = 100
UNKNOWN = object()
DISTINCT = {"every_pair": 2, "every_triple": 3}
BRACKETS = {ast.Tuple: "()", ast.GeneratorExp: "()", ast.List: "[]", ast.ListComp: "[]"}  # all others have braces


def _spelled(node: ast.Constant) -> str:
    return getattr(node, "spelled", None) or ast.unparse(node)


def _is_half(exponent: Phrase) -> bool:
    return exponent.text == "1 / 2" or exponent.text.strip("0") == ".5"


@dataclass(frozen=True)
class Printer:
    function: FunctionType
    glossary: Glossary
    points: Mapping[str, str] = field(default_factory=dict)  # the point set of each variable that has `.points`
    bound: frozenset[str] = frozenset()
    imported: Mapping[str, str] = field(default_factory=dict)  # inside the function: each name with its origin
    depth: int = 0

    def binding(self, names: Iterable[str]) -> Self:
        new = set(names)
        points = {name: on for name, on in self.points.items() if name not in new and on not in new}
        imported = {name: source for name, source in self.imported.items() if name not in new}
        return replace(self, bound=self.bound | new, points=points, imported=imported)

    def at(self, node: ast.expr, level: Level = Level.ARROW) -> str:
        return self.phrase(node).at(level)

    def phrase(self, node: ast.expr) -> Phrase:
        return replace(self, depth=self.depth + 1)._phrase(node) if self.depth < DEEPEST else Phrase("…")

    def _phrase(self, node: ast.expr) -> Phrase:
        match node:
            case ast.Constant():
                return Phrase(_spelled(node))
            case ast.Name(name) if (value := self._resolved(node)) is UNKNOWN:
                return Phrase(name if name in self.imported else local(name))
            case ast.Name(name) | ast.Attribute(attr=name) if (value := self._resolved(node)) is not UNKNOWN:
                name = self.glossary.reference(name, value)
                return Phrase(f"global.{name}" if name in self.bound and name not in RESERVED else name)
            case ast.Attribute(owner, name):
                return Phrase(self._points_of(node, "points") or f"{self.at(owner, Level.ATOM)}.{name}")
            case ast.BinOp(left, ast.Pow(), right):
                return self._power(self.phrase(left), self.phrase(right))
            case ast.BinOp(left, operator, right):
                return NOTATIONS[type(operator)](self.phrase(left), self.phrase(right))
            case ast.UnaryOp(sign, operand):
                return NOTATIONS[type(sign)](self.phrase(operand))
            case ast.BoolOp(word, operands):
                return joined("and" if isinstance(word, ast.And) else "or", [self.phrase(each) for each in operands])
            case ast.IfExp(test, then, otherwise):
                return NOTATIONS[ast.IfExp](*map(self.phrase, (test, then, otherwise)))
            case ast.Compare(left, relations, others):
                text = self.at(left, Level.OTHER)
                for relation, other in zip(relations, others, strict=True):
                    text += f" {RELATIONS[type(relation)]} {self.at(other, Level.OTHER)}"
                return Phrase(text, Level.RELATION)
            case ast.Call(callee, arguments, keywords):
                return (not keywords and self._notation(self._meaning(callee), arguments)) or self._call(node)
            case ast.Subscript(owner, ast.Tuple([x, y])) if ast.Slice not in (type(x), type(y)):
                return Phrase(f"{self.at(owner, Level.ATOM)}({self._items([x, y])})")
            case ast.Subscript(owner, index):
                inside = self._items(index.elts) if isinstance(index, ast.Tuple) and index.elts[1:] else self.at(index)
                return Phrase(f"{self.at(owner, Level.ATOM)}[{inside}]")
            case ast.Slice(lower, upper, step):
                ends = [lower, upper, step] if step else [lower, upper]
                return Phrase(":".join(self.at(end, Level.SUM) if end else "" for end in ends))
            case ast.Starred(spread):
                return Phrase(f"*{self.at(spread, Level.ATOM)}")
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                comma = "," * (isinstance(node, ast.Tuple) and len(items) == 1)
                return Phrase((self._items(items) + comma).join(BRACKETS.get(type(node), "{}")))
            case ast.Dict(keys, values):
                starts = [f"{self.at(key, Level.OTHER)}: " if key else "**" for key in keys]
                return Phrase(", ".join(map(str.__add__, starts, map(self.at, values))).join("{}"))
            case (
                ast.GeneratorExp(_, loops)
                | ast.ListComp(_, loops)
                | ast.SetComp(_, loops)
                | ast.DictComp(generators=loops)
            ):
                inner, variables = self._loops(loops)
                parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
                body = ": ".join(inner.at(part, Level.AND) for part in parts)
                return Phrase(f"{body} for {variables}".join(BRACKETS.get(type(node), "{}")))
            case ast.Lambda(signature, result):
                return self.binding(parameters_of(signature)).arrow(self.signature(signature), result)
        return Phrase(self.as_python(node), Level.ATOM if isinstance(node, ast.JoinedStr | ast.NamedExpr) else Level.IF)

    def as_python(self, node: ast.AST) -> str:
        """For what has no notation. Its names and numbers still say what they stand for."""
        inner = self.binding(assigned_in(node) | {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)})

        class Renamer(ast.NodeTransformer):
            def visit(self, each: ast.AST) -> Any:
                is_float = isinstance(each, ast.Constant) and isinstance(each.value, float)
                if isinstance(each, ast.expr) and (is_float or inner._resolved(each) is not UNKNOWN):
                    return ast.Name(inner.at(each))
                return self.generic_visit(each)

        return ast.unparse(Renamer().visit(deepcopy(node)))

    def arrow(self, signature: str, result: ast.expr) -> Phrase:
        return Phrase(f"{signature if signature.isidentifier() else f'({signature})'} ↦ {self.at(result)}", Level.ARROW)

    def signature(self, arguments: ast.arguments, live: bool = False) -> str:
        """`live` is for the function itself, whose defaults were computed when it was defined."""
        stars = {each.arg: star for each, star in [(arguments.vararg, "*"), (arguments.kwarg, "**")] if each}
        defaults = {name: f"={self.default(name, node, live)}" for name, node in defaults_of(arguments).items()}
        return ", ".join(stars.get(n, "") + local(n) + defaults.get(n, "") for n in parameters_of(arguments))

    def default(self, name: str, node: ast.expr, live: bool = True) -> str:
        return self.glossary.value(value_of(self.function, name)) if live and names_in(node) else self.at(node)

    def _items(self, nodes: Iterable[ast.expr]) -> str:
        return ", ".join(map(self.at, nodes))

    def _resolved(self, node: ast.expr) -> Any:
        """The value of a name from outside the function, or of a module's attribute."""
        if isinstance(node, ast.Attribute) and isinstance(owner := self._resolved(node.value), ModuleType):
            return vars(owner).get(node.attr, UNKNOWN)
        try:
            is_outer = isinstance(node, ast.Name) and node.id not in self.bound
            return value_of(self.function, node.id) if is_outer else UNKNOWN  # type: ignore[attr-defined]
        except KeyError:
            return UNKNOWN

    def _meaning(self, callee: ast.expr) -> str:
        match callee:
            case ast.Name(name) if name in self.imported:
                return MEANINGS.get(self.imported[name], "")
            case ast.Attribute(ast.Name(name), attribute) if name in self.imported:
                return MEANINGS.get(f"{self.imported[name]}.{attribute}", "")
        return MEANINGS.get(origin(unwrapped(self._resolved(callee))), "")

    def _call(self, node: ast.Call) -> Phrase:
        meaning = self._meaning(node.func)
        name = meaning if meaning in RESERVED else self.at(node.func, Level.ATOM)
        if not node.keywords and [type(each) for each in node.args] == [ast.GeneratorExp]:
            return Phrase(name + self.at(node.args[0]))
        named = [(f"{each.arg}=" if each.arg else "**") + self.at(each.value, Level.ARROW) for each in node.keywords]
        return Phrase(f"{name}({', '.join([*map(self.at, node.args), *named])})")

    def _power(self, base: Phrase, exponent: Phrase) -> Phrase:
        if raised := {"2": "²", "3": "³"}.get(exponent.text):
            return Phrase(base.at(Level.ATOM) + raised, Level.POWER)
        return NOTATIONS["sqrt"](base) if _is_half(exponent) else NOTATIONS[ast.Pow](base, exponent)

    def _notation(self, meaning: str, arguments: Sequence[ast.expr]) -> Phrase | None:
        if meaning in ("all", "any"):
            return self._connective(meaning, arguments)
        if any(isinstance(each, ast.Starred) for each in arguments):
            return None
        match meaning, arguments:
            case ("every" | "some" | "every_pair" | "every_triple", [points, condition]):
                return self._over_points(meaning, points, condition)
            case "len", [points] if name := self._points_of(points, "points"):
                return Phrase(f"|{name}|")
            case "pow", [base, exponent]:
                return self._power(self.phrase(base), self.phrase(exponent))
            case "exact", [ast.Constant(str(text))]:
                return _number(text)
            case "exact", [number]:
                return self.phrase(number)
            case "exact", [_, _]:
                meaning = "ratio"
        form = NOTATIONS.get(meaning)
        return form(*map(self.phrase, arguments)) if form and form.pattern.count("{}") == len(arguments) else None

    def _connective(self, meaning: str, arguments: Sequence[ast.expr]) -> Phrase | None:
        match arguments:
            case [ast.GeneratorExp(body, loops) | ast.ListComp(body, loops)]:
                inner, variables = self._loops(loops)
                return quantified("all" if meaning == "all" else "some", variables, inner.phrase(body))
            case [ast.List([_, _, *_] as items) | ast.Tuple([_, _, *_] as items)]:
                return self._connective(meaning, items)
            case [_, _, *_] | [ast.Starred()]:
                operands = [
                    self._connective(meaning, [each.value]) or Phrase(f"{meaning}({self.at(each.value)})")
                    if isinstance(each, ast.Starred)
                    else self.phrase(each)
                    for each in arguments
                ]
                return joined("and" if meaning == "all" else "or", operands)
        return None

    def _over_points(self, meaning: str, points: ast.expr, condition: ast.expr) -> Phrase | None:
        count = DISTINCT.get(meaning)
        if isinstance(condition, ast.Lambda):
            names = parameters_of(condition.args)
            if len(names) != (count or len(names) or 1) or ast.unparse(condition.args) != ", ".join(names):
                return None
            body = self.binding(names).phrase(condition.body)
        elif count:
            used = self.bound | names_in(condition)
            names = [name if name not in used else f"{name}′" for name in "xyz"[:count]]
            body = Phrase(f"{self.at(condition, Level.ATOM)}({', '.join(names)})")
        else:
            return None
        names = [local(name) for name in names]
        if count:
            variables = self._distinct(names, points)
        elif isinstance(points, ast.Tuple) and points.elts and all(map(self._is_points, points.elts)):
            variables = ", ".join(f"{name} in {self.at(on)}" for name, on in zip(names, points.elts, strict=False))
        else:
            variables = f"{', '.join(names)} in {self.at(points, Level.OTHER)}"
        return quantified("some" if meaning == "some" else "all", variables, body)

    def _points_of(self, node: ast.expr, attribute: str) -> str | None:
        """X, for d.points or d.pairs."""
        is_asked = isinstance(node, ast.Attribute) and node.attr == attribute and isinstance(node.value, ast.Name)
        return self.points.get(node.value.id) if is_asked else None  # type: ignore[attr-defined]

    def _is_points(self, node: ast.expr) -> bool:
        is_range = isinstance(node, ast.Call) and self._meaning(node.func) == "range"
        return is_range or (isinstance(node, ast.Attribute) and node.attr == "points")

    def _distinct(self, names: Sequence[str], among: ast.expr) -> str:
        """In a list, different places may hold equal values."""
        pattern = "distinct {} in {}" if self._is_points(among) else "{} at distinct places in {}"
        return pattern.format(", ".join(names), self.at(among, Level.OTHER))

    def ranging(self, target: ast.expr, over: ast.expr) -> str:
        """The variables of a loop, with what they range over."""
        inner = self.binding(names_in(target))
        names = [inner.at(each) for each in target.elts] if isinstance(target, ast.Tuple) else []
        if len(names) == 2 and (points := self._points_of(over, "pairs")):
            return f"{' < '.join(names)} in {points}"
        match over:
            case ast.Call(callee, [among, ast.Constant(count)], []) if count == len(names) > 1:
                if self._meaning(callee) == "permutations":
                    return self._distinct(names, among)
                if self._meaning(callee) == "combinations" and (points := self._points_of(among, "points")):
                    return f"{' < '.join(names)} in {points}"
            case ast.Call(callee, [among], [ast.keyword("repeat", ast.Constant(count))]) if count == len(names) > 1:
                if self._meaning(callee) == "product":
                    return f"{', '.join(names)} in {self.at(among, Level.OTHER)}"
        return f"{inner.at(target)} in {self.at(over, Level.OTHER)}"

    def _loops(self, loops: Iterable[ast.comprehension]) -> tuple["Printer", str]:
        inner, clauses = self, []
        for loop in loops:
            clause, inner = inner.ranging(loop.target, loop.iter), inner.binding(names_in(loop.target))
            conditions = [inner.at(each, Level.NOT) for each in loop.ifs]
            clauses.append(f"{clause} with {' and '.join(conditions)}" if conditions else clause)
        return inner, ", ".join(clauses)


def _number(text: str) -> Phrase | None:
    """The number in exact("1/2")."""
    try:
        number = read_number(text)
    except ValueError:
        return None
    level = Level.SUM if number < 0 else Level.QUOTIENT if number.denominator > 1 else Level.ATOM
    return Phrase(str(number).replace("-", "−").replace("/", " / "), level)
