"""The private copy of a function's source, in which a literal is the number that it spells and `/` is exact."""

import ast
import pickle
import re
from functools import lru_cache
from types import CodeType
from typing import Any

from verify.source.locating import Definition, FunctionNode, Refused, nested, place
from verify.source.syntax import in_scope

HOOKS = "_verify_"  # the global under which a copy finds `exact_hooks` or `tracing_hooks`
COPY = "_verify_copy"
COMPARISONS = {
    ast.Eq: "equal", ast.NotEq: "unequal", ast.In: "among", ast.NotIn: "not_among", ast.Is: "identical",
    ast.IsNot: "not_identical", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge",
}  # fmt: skip
ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
SYMPY_METHODS = {"cancel", "doit", "equals", "evalf", "expand", "factor", "radsimp", "simplify", "subs", "together"}


def hook(name: str, *args: ast.expr) -> ast.Call:
    return ast.Call(hook_value(name), list(args), [])


def hook_value(name: str) -> ast.Attribute:
    return ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())


def thunk(body: ast.expr) -> ast.Lambda:
    return ast.copy_location(ast.Lambda(ast.arguments([], [], None, [], [], None, []), body), body)


def parsed(text: str, at: ast.AST) -> Any:
    """One statement, which a traceback shows at the line of `at`."""
    (statement,) = ast.parse(text).body
    for node in ast.walk(statement):
        ast.copy_location(node, at)
    return statement


def can_wait(node: ast.AST) -> bool:
    """Whether the code means the same inside a function of its own."""
    return not any(
        isinstance(each, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await) or getattr(each, "id", "") == "super"
        for each in in_scope(node)
    )


def _operands(node: ast.AST) -> list[Any]:
    """Of `and`, `or` and `not`. The last of an `or` may be a default, as in `key or len`."""
    if isinstance(node, ast.BoolOp):
        return node.values[: -1 if isinstance(node.op, ast.Or) and not hasattr(node, "is_tested") else None]
    return [node.operand] if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) else []


def _is_set(node: ast.AST) -> bool:
    return isinstance(node, ast.Set | ast.SetComp) or getattr(getattr(node, "func", None), "id", "") in (
        "set",
        "frozenset",
    )


class Exactly(ast.NodeTransformer):
    """Leaves all control flow to Python, so that a replay owes nothing to the way in which tracing follows it."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.variables: set[str] = set()  # parameters, which may well hold either a function or None

    def visit(self, node: ast.AST) -> Any:
        for test in [*getattr(node, "ifs", ()), getattr(node, "test", None), *_operands(node)]:
            vars(test or ast.Pass())["is_tested"] = True
        check = "not_conditions" if getattr(node, "id", "") in self.variables else "as_item"
        new = super().visit(node)
        if hasattr(node, "is_tested") and isinstance(node, ast.Name | ast.Attribute | ast.ListComp | ast.SetComp):
            new = hook(check, ast.copy_location(new, node))
        for each in new if isinstance(new, list) else [new]:
            if not hasattr(each, "lineno"):
                ast.copy_location(each, node)
        return new

    def refuse(self, node: Any, problem: str) -> Any:
        raise Refused(problem + place(self.file, node.lineno))

    def visit_Constant(self, node: Any) -> Any:
        if type(node.value) is complex:
            self.refuse(node, "a complex number is rounded: keep to real numbers")
        return hook("number", ast.Constant(node.spelled)) if type(node.value) is float else node

    def visit_MatchValue(self, node: ast.MatchValue) -> Any:
        if any(isinstance(getattr(each, "value", None), float | complex) for each in ast.walk(node)):
            self.refuse(node, "a pattern cannot hold an exact decimal: compare with == instead")
        return node

    def visit_BinOp(self, node: Any) -> Any:
        self.generic_visit(node)
        name = {ast.Div: "divide", ast.Pow: "raised"}.get(type(node.op))
        return hook(name, node.left, node.right) if name else node

    def visit_AugAssign(self, node: Any) -> Any:
        self.generic_visit(node)
        if name := {ast.Div: "divisor", ast.Pow: "exponent"}.get(type(node.op)):
            node.value = hook(name, node.value)
        return node

    def visit_Compare(self, node: Any) -> Any:
        plain = all(isinstance(op, ORDERS) for op in node.ops) and not any(map(_is_set, (node.left, *node.comparators)))
        return self.generic_visit(node) if plain else self.compared(node)

    def compared(self, node: ast.Compare) -> Any:
        waits = all(map(can_wait, node.comparators[1:]))
        self.generic_visit(node)
        names = [COMPARISONS[type(op)] for op in node.ops]
        if len(names) == 1:
            return hook(names[0], node.left, node.comparators[0])
        if not waits:
            self.refuse(node, "`:=` or `yield` in a chain of comparisons is not read: split the chain with `and`")
        tests = ast.Tuple(list(map(hook_value, names)), ast.Load())
        return hook("chain", tests, node.left, node.comparators[0], *map(thunk, node.comparators[1:]))

    def visit_Call(self, node: Any) -> Any:
        if isinstance(node.func, ast.Attribute):
            node.func.is_called = True  # type: ignore[attr-defined]
        self.generic_visit(node)
        if getattr(node.func, "id", "") != "super":  # the compiler has to see that call
            node.func = ast.copy_location(hook("callee", node.func), node.func)
        return node

    def visit_Attribute(self, node: Any) -> Any:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("settable", node.value)
        elif hasattr(node, "is_called") and node.attr in SYMPY_METHODS:
            node.value = hook("for_sympy", node.value)
        elif not hasattr(node, "is_called") and node.attr.startswith("is_"):
            return hook("sympy_fact", node.value, ast.Constant(node.attr))
        return node

    def visit_GeneratorExp(self, node: Any) -> Any:
        return hook("once", self.generic_visit(node))  # type: ignore[arg-type]

    def visit_Try(self, node: Any) -> Any:
        """A handler, a `finally` or a context manager could swallow a refusal, so it is noted on its way there."""
        self.generic_visit(node)
        watch = parsed(f"try: pass\nexcept:\n {HOOKS}.note_refusal()\n raise", node)
        watch.body, node.body = node.body, [watch]
        return node

    visit_TryStar = visit_With = visit_Try

    def visit_Global(self, node: ast.Global) -> Any:
        self.refuse(node, f"`global {node.names[0]}` would let one case change the next: pass it as an argument")

    def visit_arg(self, node: ast.arg) -> Any:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: Any) -> Any:
        if not {"ClassVar", "InitVar", "KW_ONLY"} & {*re.findall(r"\w+", ast.unparse(node.annotation))}:
            node.annotation = ast.copy_location(ast.Constant(None), node)  # only these mean something to a dataclass
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: Any) -> Any:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: Any) -> Any:
        self.generic_visit(node)
        node.body.append(parsed(f"{HOOKS} = {HOOKS}", node))  # the mark of a copy
        return node

    def outermost(self, node: FunctionNode) -> FunctionNode:
        return self.visit(node)


@lru_cache(maxsize=2048)
def rewritten(definition: Definition, free: tuple[str, ...], way: type[Exactly]) -> CodeType:
    """The code of the copy. It takes the names in `free` from a closure, as the function itself does."""
    node = pickle.loads(pickle.dumps(definition.node))  # several times quicker than `deepcopy`
    for shared in (each for each in ast.walk(node) if isinstance(each, ast.Nonlocal)):
        if kept := sorted({*shared.names} & {*free}):
            way(definition.file).refuse(shared, f"`nonlocal {kept[0]}` would let one case change the next")
    function = parsed(f"def {COPY}(): pass", node)
    function.args = node.args
    function.args.defaults, function.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    function.body = [ast.copy_location(ast.Return(node.body), node.body)] if isinstance(node, ast.Lambda) else node.body
    outer = parsed(f"def outer({', '.join(free)}): pass", node)
    rewriter = way(definition.file)
    rewriter.variables = {*free, *(each.arg for each in ast.walk(node) if isinstance(each, ast.arg))}
    outer.body = [rewriter.outermost(function)]
    if definition.inside:  # where Python gives private names a prefix
        outer, method = parsed(f"class {definition.inside}: pass", node), outer
        outer.body = [method]
    module = compile(ast.fix_missing_locations(ast.Module([outer], [])), definition.file, "exec", dont_inherit=True)
    code = next(code for code in nested(module) if code.co_name == COPY)
    return code.replace(co_name=getattr(node, "name", "<lambda>"))
