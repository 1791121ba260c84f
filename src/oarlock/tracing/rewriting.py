"""Rewriting a function so that its control flow calls `flow.py`.

Each block of statements becomes a function that shares all variables with the original, and that
returns how it ended. `return`, `break` and `continue` become such results:

    if x.sum() > 0:              def then(): nonlocal x; x = -x
        x = -x          ==>      flow.if_(x.sum() > 0, then, None)
    return x                     return flow.returning(x)

A function defined within is rewritten when it is called.
"""

from __future__ import annotations

import ast
import copy
import inspect
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import count
from types import CellType, CodeType, FunctionType
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from oarlock.tracing.lines import is_library
from oarlock.tracing.source import Definition, definition_of

N = TypeVar("N", bound=ast.AST)
_FLOW = "_oarlock_flow"
_EXITS = ast.Return, ast.Break, ast.Continue
_SCOPES = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef
_SUSPENDS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
_READS_ITS_FRAME = frozenset(["locals", "eval", "exec"])
_READS_ALL = frozenset(["list", "max", "min", "sum", "tuple"])
_OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv",
    ast.Mod: "mod", ast.Pow: "pow", ast.MatMult: "matmul", ast.BitAnd: "and", ast.BitOr: "or",
    ast.BitXor: "xor", ast.LShift: "lshift", ast.RShift: "rshift",
}  # fmt: skip
# Equal code may come from two files, whose errors must each name their own.
_codes: WeakKeyDictionary[CodeType, dict[str, CodeType | None]] = WeakKeyDictionary()


class _Unsuitable(Exception):
    """The function stays as it is, so a condition on a tensor in it is an error."""


def rewritten(function: FunctionType) -> FunctionType | None:
    original = function.__code__
    if is_library(file := original.co_filename) or original.co_flags & _SUSPENDS:
        return None
    if file not in (known := _codes.setdefault(original, {})):
        definition = definition_of(function)
        known[file] = definition and _compiled(definition, original)
    if (code := known[file]) is None:
        return None
    cells = dict(zip(original.co_freevars, function.__closure__ or ()))
    cells[_FLOW] = CellType(import_module("oarlock.tracing.flow"))
    closure = tuple(cells[name] for name in code.co_freevars)
    made = FunctionType(
        code, function.__globals__, function.__name__, function.__defaults__, closure
    )
    made.__kwdefaults__ = function.__kwdefaults__
    return made


def _compiled(definition: Definition, original: CodeType) -> CodeType | None:
    node = copy.deepcopy(definition.node)
    try:
        function = _Rewriter(node, original).function()
    except _Unsuitable:
        return None
    # What is around it makes the same names free, and mangles the same ones.
    tree: ast.stmt = _define("_oarlock_outer", [function], [_FLOW, *original.co_freevars])
    if definition.owner:
        tree = _parsed(f"class {definition.owner}: pass", body=[tree])
    module = ast.fix_missing_locations(ast.Module([_at(node, tree)], []))
    code: CodeType = compile(module, original.co_filename, "exec", dont_inherit=True)
    while code.co_name != function.name:
        code = next(each for each in code.co_consts if isinstance(each, CodeType))
    return code.replace(co_name=original.co_name)


def _parsed(text: str, **fields: Any) -> Any:
    """A statement, whose fields differ between versions of Python, with no place yet."""
    node = ast.parse(text).body[0]
    for part in ast.walk(node):
        for name in part._attributes:
            delattr(part, name)
    vars(node).update(fields)
    return node


def _define(name: str, body: list[ast.stmt], parameters: Sequence[str] = ()) -> ast.FunctionDef:
    node: ast.FunctionDef = _parsed(f"def {name}({', '.join(parameters)}): pass", body=body)
    return node


def _deferred(body: ast.expr, *parameters: str) -> ast.expr:
    node: ast.Lambda = _parsed(f"lambda {', '.join(parameters)}: 0").value
    node.body = body
    return node


def _at(place: Any, node: N) -> N:
    """On the first line of `place`, which is where an error in a call of `flow` is reported."""
    vars(node).update(lineno=place.lineno, end_lineno=place.lineno, col_offset=0, end_col_offset=0)
    return node


def _load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def _flow(name: str) -> ast.expr:
    return ast.Attribute(_load(_FLOW), name, ast.Load())


def _call(place: Any, name: str, *arguments: ast.expr) -> ast.expr:
    return _at(place, ast.Call(_flow(name), list(arguments), []))


def _own_nodes(nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        if not isinstance(node, _SCOPES):
            yield from _own_nodes(list(ast.iter_child_nodes(node)))


def _exits(nodes: Sequence[ast.AST], kinds: tuple[type, ...] = _EXITS) -> bool:
    """Whether a statement of these kinds may take control out of `nodes`."""
    for node in nodes:
        if isinstance(node, ast.For | ast.While):
            from_body = tuple(kind for kind in kinds if kind is ast.Return)
            if _exits(node.body, from_body) or _exits(node.orelse, kinds):
                return True
        elif isinstance(node, kinds) or (
            not isinstance(node, (ast.expr, *_SCOPES))
            and _exits(list(ast.iter_child_nodes(node)), kinds)
        ):
            return True
    return False


def _always_exits(block: list[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return _always_exits(last.body) and _always_exits(last.orelse)
    return isinstance(last, _EXITS)


def _assigns(*nodes: ast.AST) -> bool:
    """Within a lambda, `:=` would set a variable of that lambda."""
    return any(isinstance(node, ast.NamedExpr) for node in _own_nodes(nodes))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, node: ast.FunctionDef | ast.Lambda, code: CodeType) -> None:
        self.node, self.code, self.serials = node, code, count()
        self.body: list[ast.stmt] = (
            node.body if isinstance(node.body, list) else [_at(node, ast.Return(node.body))]
        )
        self.locals = {*code.co_varnames, *code.co_cellvars}
        declared = (each for each in _own_nodes(self.body) if isinstance(each, ast.Global))
        self.globals = [name for statement in declared for name in statement.names]

    def function(self) -> ast.FunctionDef:
        arguments = self.node.args
        arguments.defaults, arguments.kw_defaults = [], [None] * len(arguments.kwonlyargs)
        parameters = [each for each in ast.walk(arguments) if isinstance(each, ast.arg)]
        for parameter in parameters:
            parameter.annotation = None
        own = self.variables(self.body) & self.locals - {each.arg for each in parameters}
        out = [_parsed(f"{name}: object") for name in sorted(own)]  # makes them local, but unset
        ending = _at(self.body[-1], ast.Return(None))
        whole = self.outlined(out, [*self.body, ending])
        out.append(ast.Return(_call(self.node, "result", ast.Call(whole, [], []))))
        function = _define("_oarlock_function", out)
        function.args = arguments
        return _at(self.node, function)

    def variables(self, block: list[ast.stmt]) -> set[str]:
        """All the function's variables that `block` may set, and perhaps more."""
        names: set[Any] = set()
        for node in (each for statement in block for each in ast.walk(statement)):
            names.update(getattr(node, field, None) for field in ("id", "name", "asname", "rest"))
        names = {name.partition(".")[0] for name in names if isinstance(name, str)}
        return names & (self.locals | set(self.code.co_freevars)) - {"__class__"}

    def outlined(self, out: list[ast.stmt], block: list[ast.stmt], *parameters: str) -> ast.expr:
        """Define a function for `block` at the end of `out`, and give its name."""
        if not block:
            return ast.Constant(None)
        shared = sorted(self.variables(block))
        return self.defined(out, block[0], shared, self.block(block), *parameters)

    def defined(
        self,
        out: list[ast.stmt],
        place: Any,
        shared: list[str],
        body: list[ast.stmt],
        *parameters: str,
    ) -> ast.expr:
        heads: list[ast.stmt] = [ast.Nonlocal(shared)] if shared else []
        heads += [ast.Global(self.globals)] if self.globals else []
        name = f"_oarlock_{next(self.serials)}"
        out.append(_at(place, _define(name, [*heads, *body], parameters)))
        return _load(name)

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        out: list[ast.stmt] = []
        for position, node in enumerate(statements):
            if isinstance(node, ast.Return):
                values = [self.visit(node.value)] if node.value else []
                return [*out, _at(node, ast.Return(_call(node, "returning", *values)))]
            if isinstance(node, ast.Break | ast.Continue):
                return [*out, _at(node, ast.Return(_flow(type(node).__name__.upper())))]
            if not _exits([node]):
                is_flow = isinstance(node, ast.If | ast.While | ast.For)
                out.append(
                    _at(node, ast.Expr(self.flow(out, node))) if is_flow else self.plain(node)
                )
                continue
            rest = statements[position + 1 :]
            if isinstance(node, ast.If) and (
                _always_exits(node.body) or _always_exits(node.orelse)
            ):
                # What follows belongs to the other side, and needs no flag to guard it.
                (node.orelse if _always_exits(node.body) else node.body).extend(rest)
                rest = []
            end = self.flow(out, node)
            end = _call(node, "proceed", end, self.outlined(out, rest)) if rest else end
            return [*out, _at(node, ast.Return(end))]
        return out

    def flow(self, out: list[ast.stmt], node: ast.stmt) -> ast.expr:
        """An expression that runs a compound statement, and gives how it ended."""
        if isinstance(node, ast.If):
            parts = self.outlined(out, node.body), self.outlined(out, node.orelse)
            return _call(node, "if_", self.test(node.test), *parts)
        if isinstance(node, ast.For):
            bind = _at(node, ast.Assign([node.target], _load("_oarlock_item")))
            body = self.outlined(out, [bind, *node.body], "_oarlock_item")
            return _call(node, "for_", self.visit(node.iter), body, self.outlined(out, node.orelse))
        if not isinstance(node, ast.While):
            shared = sorted(self.variables([node]))
            return _at(node, ast.Call(self.defined(out, node, shared, [self.plain(node)]), [], []))
        is_endless = isinstance(node.test, ast.Constant) and node.test.value
        if is_endless and not _exits(node.body, (ast.Break,)):
            return _call(node, "forever", self.outlined(out, node.body))
        shared = sorted(self.variables([ast.Expr(node.test)]))
        test = self.defined(out, node, shared, [_at(node, ast.Return(self.test(node.test)))])
        parts = self.outlined(out, node.body), self.outlined(out, node.orelse)
        return _call(node, "while_", test, *parts)

    def plain(self, node: Any) -> Any:
        """A statement that Python itself runs. Those of `with`, `try` and `match` hold blocks."""
        if not isinstance(node, _SCOPES) and (hasattr(node, "body") or hasattr(node, "cases")):
            if _exits(getattr(node, "finalbody", ())) or (
                vars(node).get("orelse") and _exits(node.body)
            ):
                raise _Unsuitable
            for field, value in ast.iter_fields(node):
                if field in ("body", "orelse", "finalbody"):
                    setattr(node, field, self.block(value))
                elif field in ("handlers", "cases", "items"):
                    setattr(node, field, [self.plain(each) for each in value])
            return node
        return self.visit(node)

    def test(self, node: ast.expr) -> ast.expr:
        """An expression of which only the truth matters, so its operands need no common type."""
        if isinstance(node, ast.BoolOp) and not _assigns(*node.values[1:]):
            return self.chain(node, [self.test(value) for value in node.values])
        return _call(node, "truth", self.visit(node))

    def chain(self, node: ast.BoolOp, values: list[ast.expr]) -> ast.expr:
        name, out = "and_" if isinstance(node.op, ast.And) else "or_", values[-1]
        for value in reversed(values[:-1]):
            out = _call(node, name, value, _deferred(out))
        return out

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, _SCOPES) else super().visit(node)

    def visit_Global(self, node: ast.stmt) -> ast.stmt:
        return _at(node, ast.Pass())

    visit_Nonlocal = visit_Global

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(target, ast.Tuple | ast.List) for target in node.targets):
            node.value = _call(node, "fixed", node.value)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.visit(_at(node, plain))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.target, ast.Name):
            return self.generic_visit(node)
        operands = ast.Constant(_OPERATORS[type(node.op)]), _load(node.target.id)
        value = _call(node, "augmented", *operands, self.visit(node.value))
        return _at(node, ast.Assign([node.target], value))

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        node.test = _call(node, "assert_", self.test(node.test))
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        if _assigns(*node.values[1:]):
            return self.generic_visit(node)
        return self.chain(node, [self.visit(value) for value in node.values])

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        if isinstance(node.op, ast.Not):
            return _call(node, "not_", self.test(node.operand))
        return self.generic_visit(node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        if _assigns(node.body, node.orelse):
            return self.generic_visit(node)
        sides = (_deferred(self.visit(side)) for side in (node.body, node.orelse))
        return _call(node, "choose", self.test(node.test), *sides)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if _assigns(*node.comparators):
            return self.generic_visit(node)
        links: list[ast.expr] = []
        for op, right in zip(node.ops, node.comparators):
            links += [ast.Constant(type(op).__name__), _deferred(self.visit(right))]
        return _call(node, "compare", self.visit(node.left), *links)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = _call(node, "indexed", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if (name := getattr(node.func, "id", None)) in _READS_ITS_FRAME:
            raise _Unsuitable
        if name in _READS_ALL and node.args and isinstance(first := node.args[0], ast.GeneratorExp):
            node.args[0] = _at(first, ast.ListComp(first.elt, first.generators))
        self.generic_visit(node)
        if name == "super" and not node.args and "__class__" in self.code.co_freevars:
            node.args = [_load("__class__"), _load(self.code.co_varnames[0])]
        node.func = _call(node, "callee", node.func)
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        """Nested calls of `for_`, in which a comprehension of one item binds each target."""
        if _assigns(node):
            return self.generic_visit(node)
        out: ast.expr = ast.Call(_load("_oarlock_add"), [self.visit(node.elt)], [])
        for loop in reversed(node.generators):
            for test in reversed(loop.ifs):
                out = _call(node, "if_", self.test(test), _deferred(out), ast.Constant(None))
            item = ast.List([_load("_oarlock_item")], ast.Load())
            bound = ast.ListComp(out, [ast.comprehension(loop.target, item, [], 0)])
            body = _deferred(ast.Subscript(bound, ast.Constant(0), ast.Load()), "_oarlock_item")
            out = _call(node, "for_", self.visit(loop.iter), body, ast.Constant(None))
        return _call(node, "collect", _deferred(out, "_oarlock_add"))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        for loop in node.generators:
            loop.iter = _call(node, "fixed", loop.iter)
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp  # type: ignore[assignment]
