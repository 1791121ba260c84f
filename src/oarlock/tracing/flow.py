"""What a rewritten function calls in place of Python's own control flow.

Each does what Python does if no graph value decides, and records a region if one does.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sized
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from oarlock.ir import BOOL
from oarlock.tracing.calls import callee
from oarlock.tracing.lines import TraceError
from oarlock.tracing.lists import Counted, counted, indexed, is_growing, is_open_ended, truth, walk
from oarlock.tracing.operands import as_value, tensor
from oarlock.tracing.regions import Exit, branch, loop
from oarlock.tracing.state import Snapshot, are_same, outlives_the_call
from oarlock.tracing.trace import current, refuse
from oarlock.tracing.values import GraphValue

__all__ = ["callee", "indexed", "truth"]

Block: TypeAlias = "Callable[[], Exit | None]"
Body: TypeAlias = "Callable[[Any], Exit | None]"
CONTINUE, BREAK = Exit(True), Exit(True, True)
# A loop of known length is repeated in the program up to this length, and recorded once beyond.
MOST_UNROLLED = 32
_MOST_GUARDED = 1000


def returning(value: Any = None) -> Exit:
    return Exit(True, True, True, value)


def result(end: Exit) -> Any:
    return end.value


def choose(test: Any, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
    if isinstance(test := truth(test), GraphValue):
        return branch(test, then, otherwise)
    return then() if test else otherwise()


def if_(test: Any, then: Block, otherwise: Block | None) -> Exit:
    end: Exit = choose(
        test, lambda: then() or Exit(), lambda: (otherwise and otherwise()) or Exit()
    )
    return end


def and_(first: Any, second: Callable[[], Any]) -> Any:
    is_flag = isinstance(first, GraphValue) and first.is_number and first.value.dtype is BOOL
    return choose(first, second, lambda: False if is_flag else first)


def or_(first: Any, second: Callable[[], Any]) -> Any:
    return choose(first, lambda: first, second)


def not_(x: Any) -> Any:
    return ~test if isinstance(test := truth(x), GraphValue) else not test


def compare(left: Any, *links: Any) -> Any:
    """`links` has the name of an operator, a function that gives its right operand, and so on."""
    name, right, rest = links[0], links[1](), links[2:]
    if name in ("In", "NotIn"):
        holds = _contains(right, left)
        holds = not_(holds) if name == "NotIn" else holds
    elif name in ("Eq", "NotEq") and (is_growing(left) or is_growing(right)):
        raise refuse("a list whose length varies cannot be compared", "compare its len()")
    elif name in ("Is", "IsNot") and isinstance(left, GraphValue) and isinstance(right, bool):
        holds = left.is_number and left.value.dtype is BOOL and left == right
        holds = not_(holds) if name == "IsNot" else holds
    elif right is None and isinstance(left, GraphValue) and left.is_set:
        holds = GraphValue(left.is_set, is_number=True)
        holds = holds if name in ("IsNot", "NotEq") else not_(holds)
    else:
        holds = _COMPARISONS[name](left, right)
    return and_(holds, lambda: compare(right, *rest)) if rest else holds


_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq, "NotEq": operator.ne, "Lt": operator.lt, "LtE": operator.le,
    "Gt": operator.gt, "GtE": operator.ge, "Is": operator.is_, "IsNot": operator.is_not,
}  # fmt: skip


def _contains(items: Any, item: Any) -> Any:
    if isinstance(item, GraphValue) and isinstance(items, list | tuple | set | range):
        items = tensor(list(items))
    if isinstance(items, GraphValue) or (
        isinstance(item, GraphValue) and type(items) is np.ndarray
    ):
        return truth((items == item).any())
    return item in items


def augmented(name: str, target: Any, value: Any) -> Any:
    """`target += value` and its like. The function's own array is replaced if it cannot change."""
    is_array = isinstance(target, np.ndarray)
    is_stuck = is_array and (isinstance(value, GraphValue) or not target.flags.writeable)
    prefix = "" if is_stuck and not outlives_the_call(target) else "i"
    return getattr(operator, f"__{prefix}{name}__")(target, value)


def assert_(test: Any) -> bool:
    if isinstance(test := truth(test), GraphValue):
        b = current().b
        b.assert_(condition := b.reshape(as_value(test), [1]), [condition])
    return test is not False


def _unless_ended(flag: Any, end: Exit, rest: Block) -> Exit:
    """`end` where `flag`, which is one of its own, holds; elsewhere, how `rest` ends."""
    if flag is False:
        return rest() or Exit()
    ended = Exit(
        True, end.stops is flag or end.stops, end.returns is flag or end.returns, end.value
    )
    return if_(flag, lambda: ended, rest)


def proceed(end: Exit | None, rest: Block) -> Exit:
    """The statements that follow one which may have left its block."""
    end = end or Exit()
    return _unless_ended(end.leaves, end, rest)


def _after_loop(end: Exit, otherwise: Block | None) -> Exit:
    outer = Exit(end.returns, end.returns, end.returns, end.value)
    if otherwise is None:
        return outer
    return if_(
        end.stops, lambda: returning(end.value) if end.returns is end.stops else outer, otherwise
    )


def while_(test: Callable[[], Any], body: Block, otherwise: Block | None) -> Exit:
    end = Exit()
    while end.stops is False and (going := truth(test())) is True:
        end = body() or Exit()
    if end.stops is True or going is False:
        return _after_loop(end, otherwise)

    def again() -> Any:
        return truth(test())

    def step() -> tuple[Any, Exit]:
        last = body() or Exit()
        return choose(last.stops, lambda: False, again), last

    if end.stops is False:
        return _after_loop(loop(going, step), otherwise)
    return _after_loop(_unless_ended(end.stops, end, lambda: loop(again(), step)), otherwise)


def forever(body: Block) -> Exit:
    """`while True`, for a body with no `break`: what follows it is never reached."""
    return returning(while_(lambda: True, body, None).value)


def for_(items: Any, body: Body, otherwise: Block | None) -> Exit:
    end, body = None, _leaving_alone(items, body) if isinstance(items, list) else body
    if is_open_ended(items):
        end = walk(counted(items), body)
    elif isinstance(items, GraphValue):
        end = _try_loop(counted(items), body)
    return _after_loop(end or _unrolled(items, body), otherwise)


def _leaving_alone(items: list[Any], body: Body) -> Body:
    def checked(item: Any) -> Exit | None:
        before = list(items) if is_growing(items) else ()
        end = body(item)
        if is_growing(items) and not are_same(items, before):
            raise refuse("a list whose length varies changes while `for` walks it", "use `while`")
        return end

    return checked


def _try_loop(items: Counted, body: Body) -> Exit | None:
    """A loop of known length, if it is long and its body can take a tensor as its index."""
    trace = current()
    if items.length <= MOST_UNROLLED or trace.unrolls or trace.failure:
        return None
    before = Snapshot(body)
    try:
        return walk(items, body)
    except TraceError:
        if before.changed_for_good():
            raise
        trace.failure = None
        return None


def _unrolled(items: Any, body: Body) -> Exit:
    if isinstance(items, Iterator):
        current().scope.require_new(items)
    end = Exit()
    for passed, item in enumerate(items):
        if end.stops is not False:
            if isinstance(items, range) and len(items) - passed > MOST_UNROLLED:
                rest = partial(_rest, counted(items[passed:]), body)
                return _unless_ended(end.stops, end, rest)
            if passed > _MOST_GUARDED and not isinstance(items, Sized):
                raise refuse(
                    f"a tensor ends a loop over an iterator of more than {_MOST_GUARDED} items",
                    "use `while`, `range` or a list",
                )
        end = _unless_ended(end.stops, end, partial(body, item))
        if end.stops is True:
            break
    return end


def _rest(items: Counted, body: Body) -> Exit:
    return _try_loop(items, body) or _unrolled([*map(items.item, range(items.length))], body)


def collect(build: Callable[[Callable[[Any], None]], Any]) -> list[Any]:
    """A list comprehension: `build` is given the function that adds an element."""
    items: list[Any] = []
    build(items.append)
    return items


def fixed(items: Any) -> Any:
    """What Python itself will walk or unpack, so that it fails on a list whose length varies."""
    return counted(items) if is_growing(items) else items
