"""Scatters that reduce, composed from those that only write."""

from __future__ import annotations

from oarlock.ir import BOOL, I64, Op, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes

_COMBINING = {"add": "Add", "mul": "Mul", "max": "Max", "min": "Min"}
_COMBINING_TRUTHS = {"add": "Or", "mul": "And", "max": "Or", "min": "And"}


@composes("ScatterElements", below=16)
def compose_accumulating_scatter(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["reduction"] in ("add", "mul"), "it does not accumulate")
    return _reduce_then_write(b, op)


@composes("ScatterElements", below=18)
def compose_extreme_scatter(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["reduction"] in ("max", "min"), "it keeps no extreme")
    return _reduce_then_write(b, op)


def _reduce_then_write(b: OnnxBuilder, op: Op) -> Value:
    """Sort the updates by index, reduce each run of equal indices, and write each total once.

    An update takes in its neighbours 1, 2, 4, ... places on, so the first of a run gets them all.
    """
    (x, indices, updates), axis = op.operands, op.attrs["axis"]
    if 0 in updates.shape:
        return x
    name = (_COMBINING_TRUTHS if x.dtype is BOOL else _COMBINING)[op.attrs["reduction"]]
    size, count = b.dim(x, axis), b.dim(indices, axis)
    keys, order = b.TopK(b.Mod(b.cast(indices, I64), size), [count], axis=axis)
    one_more = [0] * x.rank + [int(each == axis) for each in range(x.rank)]
    fenced_keys, places = b.Pad(keys, one_more, -1), b.arange(count)

    def in_same_run(others: Value) -> Value:
        return b.Equal(b.Gather(fenced_keys, others, axis=axis), keys)

    def double(_: Value, totals: Value, gap: Value) -> list[Value]:
        ahead, next_gap = b.Min(b.Add(places, gap), count), b.Add(gap, gap)
        further = b.Gather(totals, b.Mod(ahead, count), axis=axis)
        combined = b.Where(in_same_run(ahead), b.emit(name, [totals, further], {})[0], totals)
        return [b.Less(next_gap, count), b.declare(combined, totals.shape), next_gap]

    start = [b.GatherElements(updates, order, axis=axis), b.const(1)]
    totals, _ = b.loop(double, start, condition=b.Less(1, count))
    (totals,) = b.emit(name, [b.GatherElements(x, keys, axis=axis), totals], {})
    # The rest of each run goes to a spare place, which is cut off.
    targets = b.Where(in_same_run(b.Sub(places, 1)), size, keys)
    written = b.ScatterElements(b.Pad(x, one_more), targets, totals, axis=axis)
    return b.declare(b.narrow(written, axis, 0, size), x.shape)
