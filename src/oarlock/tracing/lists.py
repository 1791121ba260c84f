"""Lists and other sequences whose length, or the index into which, is known only at run time."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from oarlock.ir import BOOL, I64, ArrayType, Value
from oarlock.tracing.operands import as_array, as_value, is_number, shared_type, tensor
from oarlock.tracing.operators import as_number, operate
from oarlock.tracing.regions import Exit, loop
from oarlock.tracing.trace import ACTIVE, current, refuse
from oarlock.tracing.values import GraphValue, Run, has_run, is_symbolic


class Counted:
    """What `range`, `enumerate`, `zip` and `reversed` give if only the run knows their length."""

    def __init__(self, length: Any, item: Callable[[Any], Any]) -> None:
        self.length, self.item = length, item

    def __iter__(self) -> NoReturn:
        raise refuse("this has a length that only the run knows", "walk it with a `for` statement")


def is_growing(items: Any) -> bool:
    """`has_run`, without a look at each element while there can be none."""
    return (trace := ACTIVE.get()) is not None and trace.has_runs and has_run(items)


def is_open_ended(items: Any) -> bool:
    if isinstance(items, GraphValue):
        return items.ndim > 0 and not isinstance(items.value.shape[0], int)
    return isinstance(items, Counted) or is_growing(items)


def counted(items: Any) -> Counted:
    if isinstance(items, Counted):
        return items
    if isinstance(items, range):
        return Counted(len(items), lambda index: items.start + index * items.step)
    if not isinstance(items, GraphValue | np.ndarray | list | tuple):
        raise refuse(
            f"a {type(items).__name__} cannot be walked in step with a tensor", "use a list"
        )
    return Counted(length(items), lambda index: indexed(items)[index])


def length(items: Any) -> Any:
    if not is_open_ended(items):
        return len(items)
    if isinstance(items, Counted | GraphValue):
        return items.length if isinstance(items, Counted) else items.shape[0]
    runs = [GraphValue(current().b.array_length(as_array([x]))) for x in items if type(x) is Run]
    return sum((as_number(run, I64) for run in runs), len(items) - len(runs))


def truth(x: Any) -> Any:
    """`bool(x)`, or the graph value that stands for it."""
    if isinstance(x, GraphValue) and x.known is None:
        return x if x.is_number and x.value.dtype is BOOL else as_number(x, BOOL)
    return length(x) > 0 if is_growing(x) else bool(x)


def smaller(first: Any, second: Any) -> Any:
    return operate("min", first, second) if is_symbolic([first, second]) else min(first, second)


def larger(first: Any, second: Any) -> Any:
    return operate("max", first, second) if is_symbolic([first, second]) else max(first, second)


def range_(*bounds: Any) -> Counted:
    if any(isinstance(each, GraphValue) and not each.value.dtype.is_integer for each in bounds):
        raise refuse("range is given a tensor that is not of integers", "cast it")
    numbers = [as_number(x, I64) if isinstance(x, GraphValue) else int(x) for x in bounds]
    start, stop, step = (0, *numbers, 1) if len(numbers) == 1 else (*numbers, 1)[:3]
    if len(numbers) == 1:
        return Counted(larger(stop, 0), lambda index: index)
    return Counted(larger(-((start - stop) // step), 0), lambda index: start + index * step)


def enumerate_(iterable: Any, start: Any = 0) -> Counted:
    items = counted(iterable)
    return Counted(items.length, lambda index: (index + start, items.item(index)))


def zip_(*iterables: Any) -> Counted:
    sources = [counted(each) for each in iterables]
    shortest = sources[0].length
    for source in sources[1:]:
        shortest = smaller(shortest, source.length)
    return Counted(shortest, lambda index: tuple(source.item(index) for source in sources))


def reversed_(sequence: Any) -> Counted:
    items = counted(sequence)
    return Counted(items.length, lambda index: items.item(items.length - 1 - index))


def walk(items: Counted, body: Callable[[Any], Exit | None]) -> Exit:
    """A loop that gives each item to `body`."""
    count, item, index = items.length, items.item, 0

    def step() -> tuple[Any, Exit]:
        nonlocal index
        end = body(item(index)) or Exit()
        index += 1
        if isinstance(end.stops, GraphValue):
            return ~end.stops & (index < count), end
        return not end.stops and index < count, end

    # In this form, the lowering sees how many steps there are.
    return loop(tensor(0) < count if isinstance(count, GraphValue) else count > 0, step)


def extended(array: Value, run: Run, element: ArrayType) -> Value:
    """A tensor array, followed by the elements of a run."""
    items: list[Any] = [Run(array)]
    walk(counted([run]), lambda item: items.append(tensor(item, element.dtype)))
    return as_array(items, element)


def _position(items: Any, index: Any) -> Value:
    """An index that counts from the front, as Paddle's ops on arrays need."""
    if isinstance(index, GraphValue):
        index = as_number(index, I64)
        index = index + (index < 0) * length(items)
    elif index < 0:
        index = length(items) + index
    return current().b.reshape(as_value(index, I64), [1])


def _element(items: Any, value: Value, kind: Any = GraphValue) -> Any:
    return kind(value, is_number=all(map(is_number, items)))


def _is_plain_at(items: Any, index: Any) -> bool:
    """Whether Python's own list has the element that is meant at `index`."""
    if not isinstance(index, int | np.integer):
        return False
    return not has_run(items[: index + 1] if index >= 0 else items[index:])


def _checked(items: Any) -> Any:
    kinds = GraphValue | Run | np.ndarray | np.generic | int | float
    if not items or not all(isinstance(item, kinds) for item in items):
        raise refuse(
            "only a list of tensors or numbers can be indexed by a tensor",
            "loop over the list itself, or choose with `if`",
        )
    return items


class _Indexed:
    def __init__(self, items: Any) -> None:
        self.items = items

    def __getitem__(self, index: Any) -> Any:
        items = self.items
        is_dynamic = is_symbolic([index.start, index.stop] if type(index) is slice else index)
        if isinstance(items, np.ndarray):
            parts = index if isinstance(index, tuple) else [index]
            bounds = [[i.start, i.stop, i.step] if type(i) is slice else i for i in parts]
            return (tensor(items) if is_symbolic(bounds) else items)[index]
        if not (is_dynamic or is_growing(items)) or _is_plain_at(items, index):
            return items[index]
        if isinstance(index, slice):
            return _sliced(_checked(items), index)
        array = as_array(_checked(items))
        return _element(items, current().b.array_read(array, _position(items, index)))

    def __setitem__(self, index: Any, item: Any) -> None:
        items = self.items
        is_plain = not (is_symbolic(index) or is_growing(items)) or _is_plain_at(items, index)
        if is_plain or not isinstance(items, list):
            items[index] = item
        elif isinstance(index, slice):
            raise refuse(
                "a slice of a list whose length varies cannot be assigned", "use + instead"
            )
        else:
            b, parts = current().b, _checked([*items, item])
            dtype = shared_type(*parts)
            array = b.assign_array(as_array(items, ArrayType(dtype, tensor(item).value.shape)))
            written = b.array_write_(array, as_value(item, dtype), _position(items, index))
            items[:] = [_element(parts, written, Run)]

    def __delitem__(self, index: Any) -> None:
        items = self.items
        if is_growing(items):
            pop(items, index)
        else:
            del items[index]


def indexed(items: Any) -> Any:
    """`items`, able to take a graph value as an index."""

    return _Indexed(items) if isinstance(items, list | tuple | np.ndarray) else items


def _sliced(items: Any, span: slice) -> list[Any]:
    if span.step is not None:
        if not isinstance(span.step, int) or span.start is not None or span.stop is not None:
            raise refuse(
                "a list whose length varies takes a step or bounds, not both", "slice twice"
            )
        kept: list[Any] = []
        source = reversed_(items) if span.step < 0 else counted(items)
        walk(range_(0, source.length, abs(span.step)), lambda i: kept.append(source.item(i)))
        return kept
    size, b = length(items), current().b
    bounds = [0 if span.start is None else span.start, size if span.stop is None else span.stop]
    start, stop = (smaller(larger(n + (n < 0) * size, 0), size) for n in bounds)
    first, last = (b.reshape(as_value(n, I64), [1]) for n in (start, larger(start, stop)))
    return [_element(items, b.slice_array(as_array(items), first, last), Run)]


def pop(items: list[Any], index: Any = -1) -> Any:
    if _is_plain_at(items, index):
        return items.pop(index)
    if not isinstance(index, int):
        raise refuse("a list whose length varies is popped at a fixed index only", "use slices")
    b = current().b
    rest, item = b.array_pop(b.assign_array(as_array(items)), index=index)
    items[:] = [_element(items, rest, Run)]
    return _element(items, item)
