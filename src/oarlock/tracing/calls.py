"""What a rewritten function really calls: user code rewritten, and builtins that know tensors."""

from __future__ import annotations

import io
import random
from collections.abc import Callable
from functools import partial, reduce
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

import numpy as np

from oarlock.ir import F64, I64
from oarlock.tracing import lists
from oarlock.tracing.lists import is_growing, is_open_ended
from oarlock.tracing.operators import as_number
from oarlock.tracing.rewriting import rewritten
from oarlock.tracing.trace import ACTIVE, current, refuse
from oarlock.tracing.values import GraphValue, is_symbolic

# These are right on a list that holds a run, as it is.
_BLIND_METHODS = frozenset(["append", "extend", "copy", "clear"])
_BLIND_BUILTINS = (globals, vars, tuple, type, print, id, dict, setattr)
_STATEFUL = io.IOBase, random.Random, np.random.RandomState, np.random.Generator


def callee(function: Any) -> Any:
    if (trace := ACTIVE.get()) is None:
        return function
    owner = getattr(function, "__self__", None) if callable(function) else None
    if trace.depth and isinstance(owner, _STATEFUL):
        raise refuse(
            "Python would do this once, and not on each step or run that comes here",
            "draw numbers with oarlock.functional; read and write files outside the function",
        )
    if isinstance(function, FunctionType | MethodType):
        plain = getattr(function, "__func__", function)
        if isinstance(plain, FunctionType) and (made := rewritten(plain)):
            return made if plain is function else MethodType(made, owner)
    elif isinstance(function, partial):
        return partial(callee(function.func), *function.args, **function.keywords)
    elif isinstance(function, BuiltinMethodType | type):
        if type(owner) is list and function.__name__ not in _BLIND_METHODS and is_growing(owner):
            return partial(_list_method, function.__name__, owner)
        if function in _BUILTINS:
            return partial(_builtin, function)
    elif isinstance(call := getattr(type(function), "__call__", None), FunctionType):  # noqa: B004
        return callee(MethodType(call, function))
    is_ours = (getattr(function, "__module__", None) or "").startswith("oarlock.")
    if is_ours or type(owner) in (list, dict) or any(function is f for f in _BLIND_BUILTINS):
        return function
    return partial(_unconverted, function)


def _unconverted(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    if any(map(is_growing, [*args, *kwargs.values()])):
        name = getattr(function, "__name__", "this function")
        raise refuse(f"{name} cannot take a list whose length varies", "stack or concat it first")
    return function(*args, **kwargs)


def _list_method(name: str, items: list[Any], *args: Any) -> Any:
    if name == "pop":
        return lists.pop(items, *args)
    if name == "reverse":
        items[:] = lists.indexed(items)[::-1]
    elif name == "insert" and isinstance(args[0], int) and args[0] == 0:
        items.insert(*args)
    elif name == "insert":
        items[:] = [*lists.indexed(items)[: args[0]], args[1], *lists.indexed(items)[args[0] :]]
    else:
        raise refuse(f"a list whose length varies has no {name}", "stack or concat it first")
    return None


def _builtin(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    applies, replacement = _BUILTINS[function]
    if not any(map(applies, args)):
        return function(*args, **kwargs)
    return replacement(*args, **kwargs)


def _is_tensor(x: Any) -> bool:
    return isinstance(x, GraphValue) and x.known is None


def _holds_tensors(x: Any) -> bool:
    return is_open_ended(x) or is_symbolic(x)


def _folded(combine: Callable[[Any, Any], Any], items: Any, start: Any) -> Any:
    if not is_open_ended(items):
        return reduce(combine, items, start)
    total = [start]

    def add(item: Any) -> None:
        total[0] = combine(total[0], item)

    lists.walk(lists.counted(items), add)
    return total[0]


def _extreme(combine: Callable[[Any, Any], Any], own: Any, *args: Any, **options: Any) -> Any:
    items = args[0] if len(args) == 1 else args
    if options:
        return _unconverted(own, *args, **options)
    return _folded(combine, items, lists.counted(items).item(0))


def _next(iterator: Any, *default: Any) -> Any:
    current().scope.require_new(iterator)
    return next(iterator, *default)


def _decided(items: Any, *, by: bool) -> Any:
    """`any`, which a true item decides, or `all`, which a false one does."""

    def combine(first: Any, item: Any) -> Any:
        return first | lists.truth(item) if by else first & lists.truth(item)

    if is_open_ended(items):
        return _folded(combine, items, not by)
    verdict = not by
    for item in items:
        if (verdict := combine(verdict, item)) is by:
            break
    return verdict


def _isinstance(x: Any, kinds: Any) -> bool:
    """A graph value passes for the array or number that an eager call would hold."""
    example = np.zeros((), x.dtype)
    return isinstance(x, kinds) or isinstance(example.item() if x.is_number else example, kinds)


def _listed(items: Any) -> list[Any]:
    found: list[Any] = []
    lists.walk(lists.counted(items), found.append)
    return found


# For each: whether an argument calls for its replacement, and that replacement.
_BUILTINS: dict[Any, tuple[Callable[[Any], bool], Callable[..., Any]]] = {
    len: (is_open_ended, lists.length),
    range: (_is_tensor, lists.range_),
    enumerate: (is_open_ended, lists.enumerate_),
    zip: (is_open_ended, lists.zip_),
    reversed: (is_open_ended, lists.reversed_),
    list: (lambda x: is_open_ended(x) and not is_growing(x), _listed),
    bool: (lambda x: True, lists.truth),
    any: (lambda x: True, partial(_decided, by=True)),
    all: (lambda x: True, partial(_decided, by=False)),
    isinstance: (lambda x: isinstance(x, GraphValue), _isinstance),
    int: (_is_tensor, lambda x: as_number(x, I64)),
    float: (_is_tensor, lambda x: as_number(x, F64)),
    min: (_holds_tensors, partial(_extreme, lists.smaller, min)),
    max: (_holds_tensors, partial(_extreme, lists.larger, max)),
    sum: (is_open_ended, lambda items, start=0: _folded(lambda a, b: a + b, items, start)),
    next: (lambda x: True, _next),
}
