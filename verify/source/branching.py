"""The copy of a function's source that traces: each branch becomes a function, so that it can be run under a condition.

What is not rewritten here still traces, since asking a term for its truth forks. It only merges later.
"""

import ast
from collections import Counter
from itertools import count
from typing import Any

from verify.source.locating import FunctionNode
from verify.source.rewriting import HOOKS, Exactly, can_wait, hook, parsed, thunk
from verify.source.syntax import assigned_in, in_scope

REDUCERS = {"all", "any", "len", "max", "min", "sum"}
SAME_ON_TERMS = {"FileNotFoundError", "ImportError", "KeyError", "StopIteration", "ZeroDivisionError"}  # exceptions
HARMLESS_DUNDERS = {"__contains__", "__getitem__", "__name__"}
SCOPES = FunctionNode | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
MOVABLE = (
    ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr | ast.If | ast.For | ast.While | ast.Pass | ast.Return
    | ast.Raise | ast.Assert | ast.Break | ast.Continue
)  # fmt: skip


def _names(*nodes: ast.AST) -> Counter[str]:
    found = (each for node in nodes for each in ast.walk(node))
    return Counter(
        each.id if isinstance(each, ast.Name) else each.arg for each in found if isinstance(each, ast.Name | ast.arg)
    )


def _set_first(name: str, steps: list[Any]) -> bool:
    """Whether these steps never read what the variable held before them."""
    first, *later = [step for step in steps if _names(step)[name]] or [None]
    if isinstance(first, ast.Assign) or (isinstance(first, ast.For) and name in assigned_in(first.target)):
        return not _names(first.value if isinstance(first, ast.Assign) else first.iter)[name]
    if isinstance(first, ast.If | ast.For) and not later:
        head = first.test if isinstance(first, ast.If) else first.iter
        return not _names(head)[name] and _set_first(name, first.body) and _set_first(name, first.orelse)
    return first is None


def _leaves_loop(node: ast.AST) -> bool:
    inner = node.orelse if isinstance(node, ast.For | ast.While) else ast.iter_child_nodes(node)
    return isinstance(node, ast.Break | ast.Continue) or any(map(_leaves_loop, inner))


def _without_continue(body: list[Any]) -> list[Any]:
    """`if c: continue` and then the rest is `if c: pass` with the rest as its `else`."""
    for place, step in enumerate(body):
        if isinstance(step, ast.If) and isinstance(step.body[-1], ast.Continue):
            step.body[-1] = ast.copy_location(ast.Pass(), step)
            step.orelse = _without_continue(step.orelse + body[place + 1 :])
            return body[: place + 1]
    return body


def _local(names: set[str], at: ast.AST) -> list[ast.stmt]:
    """Makes them variables of the function, though their assignments have moved into its branches."""
    return [parsed(f"if False: {' = '.join(sorted(names))} = None", at)] if names else []


def _cannot(what: str, at: ast.AST) -> ast.stmt:
    return parsed(f"{HOOKS}.cannot({what!r})", at)


class Branching(Exactly):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.serial = count()
        self.used: Counter[str] = Counter()  # in the function at hand
        self.nonlocals: set[str] = set()
        self.is_generator = False

    def fresh(self) -> str:
        return f"{HOOKS}{next(self.serial)}"

    def outermost(self, node: Any) -> Any:
        around = self.used, self.nonlocals, self.is_generator
        inside = list(in_scope(*node.body))
        self.used = _names(node)
        self.nonlocals = {name for each in inside if isinstance(each, ast.Nonlocal) for name in each.names}
        self.is_generator = any(isinstance(each, ast.Yield | ast.YieldFrom) for each in inside)
        local = _local(assigned_in(*node.body, scopes=SCOPES) - self.nonlocals, node)
        super().visit_FunctionDef(node)
        node.body += local
        self.used, self.nonlocals, self.is_generator = around
        return node

    def visit_FunctionDef(self, node: Any) -> Any:
        self.outermost(node).decorator_list.append(ast.copy_location(hook("merging").func, node))
        return node

    def visit_Lambda(self, node: Any) -> Any:
        return hook("merging", self.generic_visit(node))  # type: ignore[arg-type]

    def visit_If(self, node: Any) -> Any:
        steps = node.body + node.orelse
        inside = list(in_scope(*steps))
        assigned = assigned_in(*steps, scopes=SCOPES)
        returns = any(isinstance(each, ast.Return) for each in inside)
        movable = all(isinstance(each, MOVABLE) for each in inside if isinstance(each, ast.stmt))
        stays = any(map(_leaves_loop, steps)) or assigned & self.nonlocals or (returns and self.is_generator)
        if stays or not movable or not all(map(can_wait, steps)):
            return self.generic_visit(node)
        within = _names(*steps)
        shared = sorted(
            name
            for name in assigned
            if self.used[name] > within[name] or not (_set_first(name, node.body) and _set_first(name, node.orelse))
        )
        self.generic_visit(node)
        branches = []
        for body in (node.body, node.orelse):
            branches.append(branch := parsed(f"def {self.fresh()}(): return {HOOKS}.ON", node))
            declared = [parsed(f"nonlocal {', '.join(shared)}", node)] if shared else []
            branch.body[:0] = [*declared, *_local(assigned - {*shared}, node), *body]
        call = f"{HOOKS}.branches(0, {branches[0].name}, {branches[1].name}, lambda: [{', '.join(shared)}])"
        result = self.fresh()
        taken = parsed(f"{result} = {call}", node)
        taken.value.args[0] = node.test
        return [*branches, taken, *[parsed(f"if {result} is not {HOOKS}.ON: return {result}", node)] * returns]

    def visit_For(self, node: Any) -> Any:
        node.body = _without_continue(node.body)
        return self.generic_visit(node)

    def visit_While(self, node: Any) -> Any:
        self.visit_For(node).test = hook("looping", node.test)
        return node

    def visit_IfExp(self, node: Any) -> Any:
        waits = can_wait(node.body) and can_wait(node.orelse)
        self.generic_visit(node)
        return hook("choose", node.test, thunk(node.body), thunk(node.orelse)) if waits else node

    def visit_BoolOp(self, node: Any) -> Any:
        waits = all(map(can_wait, node.values[1:]))
        self.generic_visit(node)
        if not waits:
            return node
        *first, result = node.values
        for value in reversed(first):
            result = ast.copy_location(
                hook("both" if type(node.op) is ast.And else "either", value, thunk(result)), node
            )
        return result

    def visit_UnaryOp(self, node: Any) -> Any:
        self.generic_visit(node)
        return hook("negated", node.operand) if type(node.op) is ast.Not else node

    def visit_Compare(self, node: Any) -> Any:
        chained = len(node.ops) > 1 and all(map(can_wait, node.comparators))
        return self.compared(node) if chained else super().visit_Compare(node)

    def visit_GeneratorExp(self, node: Any) -> Any:
        if not can_wait(node):  # its `:=` would go on assigning after Python had stopped asking
            return hook("cannot", ast.Constant("`:=` inside a generator"), super().visit_GeneratorExp(node))
        return hook("Guarded", self.guarded(node))

    def guarded(self, node: Any) -> ast.GeneratorExp:
        """Yields each item as a function, with the condition under which its filters let it through."""
        self.generic_visit(node)
        guard: Any = ast.Constant(True)
        loops = []
        for loop in node.generators:
            items = loop.iter if isinstance(guard, ast.Constant) else hook("reached", guard, thunk(loop.iter))
            loops.append(ast.comprehension(loop.target, items, [], loop.is_async))
            for test in loop.ifs:
                name = self.fresh()
                loops.append(ast.comprehension(ast.Name(name, ast.Store()), hook("passes", guard, thunk(test)), [], 0))
                guard = ast.Name(name, ast.Load())
        return ast.copy_location(ast.GeneratorExp(ast.Tuple([guard, thunk(node.elt)], ast.Load()), loops), node)

    def visit_Call(self, node: Any) -> Any:
        only = node.args[0] if len(node.args) == 1 and not node.keywords else None
        if getattr(node.func, "id", "") in REDUCERS and isinstance(only, ast.ListComp) and can_wait(only):
            return hook("on_list", node.func, self.guarded(only))
        return super().visit_Call(node)

    def made(self, node: Any) -> Any:
        self.generic_visit(node)
        return hook("born", node) if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) else node

    visit_List = visit_Set = visit_Dict = visit_ListComp = visit_SetComp = visit_DictComp = made

    def visit_BinOp(self, node: Any) -> Any:
        is_new_list = isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
        return hook("born", super().visit_BinOp(node)) if is_new_list else super().visit_BinOp(node)

    def visit_Subscript(self, node: Any) -> Any:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return hook("item", node.value, node.slice)
        node.value = hook("changing", node.value)
        return node

    def visit_AugAssign(self, node: Any) -> Any:
        """`+=` changes a list in place. The target's parts are named first, so that they are evaluated once."""
        target, before = node.target, []
        for field in ("value", "slice"):
            if hasattr(target, field):
                before.append(parsed(f"{(name := self.fresh())} = 0", node))
                before[-1].value = self.visit(getattr(target, field))
                setattr(target, field, ast.copy_location(ast.Name(name, ast.Load()), node))
        return [*before, parsed(f"{HOOKS}.updating({ast.unparse(target)})", node), super().visit_AugAssign(node)]

    def visit_Attribute(self, node: Any) -> Any:
        of_super = getattr(getattr(node.value, "func", None), "id", "") == "super"
        if (
            node.attr.startswith("__")
            and node.attr.endswith("__")
            and node.attr not in HARMLESS_DUNDERS
            and not of_super
        ):
            return hook("cannot", ast.Constant(f"`.{node.attr}`"), super().visit_Attribute(node))
        return super().visit_Attribute(node)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> Any:
        return [node, parsed(f"{HOOKS}.changing(None)", node)]

    def visit_Try(self, node: Any) -> Any:
        follows = not node.finalbody and all(getattr(each.type, "id", "") in SAME_ON_TERMS for each in node.handlers)
        return [*[_cannot("`try`", node)] * (not follows), super().visit_Try(node)]

    def opaque(self, node: Any) -> Any:
        word = {ast.ClassDef: "class", ast.Match: "match", ast.With: "with"}.get(type(node), "try")
        return [_cannot(f"`{word}`", node), self.generic_visit(node)]

    visit_ClassDef = visit_Match = visit_With = visit_TryStar = opaque
