"""Recognising the integers that a `while` counts with, and how many steps it takes."""

from __future__ import annotations

from oarlock.ir import I64, Op, Value

_COPIES = ("assign", "assign_array", "share_data")


def _source(value: Value) -> Value:
    """The value that this one is a copy of."""
    while (op := value.op) and (
        op.name in _COPIES
        or (op.name == "cast" and op.attrs["dtype"] is I64 and op[0].dtype.is_integer)
    ):
        value = op[0]
    return value


def _literal(value: Value) -> float | None:
    value = _source(value)
    if full := value.made_by("full"):
        number: float = full.attrs["value"]
        return number if all(size == 1 for size in full.attrs["shape"]) else None
    return value.as_number()


def stride(arg: Value, end: Value) -> int | None:
    """What each step adds to a carried integer, or appends to an array, if always the same."""
    total = 0.0
    while end is not arg:
        if (op := end.op) is None:
            return None
        step: float | None = None
        if op.name in _COPIES:
            step = 0
        elif op.name == "array_write_":
            step = 1
        elif op.name == "increment":
            step = op.attrs["value"]
        elif op.name == "scale" and _literal(op[1]) == 1:
            step = op.attrs["bias"]
        elif op.name == "add":
            step = _literal(op[1])
        if step is None or step % 1:
            return None
        total, end = total + step, op[0]
    return int(total)


def counted_range(loop: Op) -> tuple[Value, Value] | None:
    """`start` and `stop`, both from outside, if the loop is `for i in range(start, stop)`."""
    (body,) = loop.regions
    condition, *ends = body.results
    first, later = (_source(value).made_by("less_than") for value in (loop[0], condition))
    if first is None or later is None:
        return None
    stop = _literal(first[1])
    if _source(first[1]) is not _source(later[1]) and (stop is None or stop != _literal(later[1])):
        return None
    for start, arg, end in zip(loop.operands[1:], body.args, ends):
        is_compared = _source(first[0]) is _source(start) and _source(later[0]) is _source(end)
        if is_compared and stride(arg, end) == 1:
            return first[0], first[1]
    return None
