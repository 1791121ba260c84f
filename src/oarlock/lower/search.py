"""Finding elements by their order or value."""

from __future__ import annotations

import math
from collections.abc import Callable

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, F32, F64, I32, I64, UNSET, DType, Value
from oarlock.lower.axes import (
    at_least_1d,
    axis_index,
    doubling,
    merge_axes_last,
    nan_fills_axis,
    positions,
    reduce_over,
)
from oarlock.lower.reduce import max_, min_
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _index_of_extreme(
    b: OnnxBuilder, name: str, x: Value, axis: Value | list[int], keepdims: bool, dtype: DType
) -> Value:
    def find(x: Value, axes: list[int], keep: bool) -> Value:
        if len(axes) > 1:
            return b.unsqueeze(find(merge_axes_last(b, x, axes), [-1], False), axes if keep else ())
        along = axis_index(x, axes[0])
        if x.dtype.is_float and not nan_fills_axis(x, along):
            # Paddle passes over every NaN; ONNX Runtime stops at one that comes first.
            x = b.Where(b.IsNaN(x), -math.inf if name == "ArgMax" else math.inf, x)
        return b.emit(name, [x], {"axis": along, "keepdims": keep})[0]

    if keepdims and isinstance(axis, Value):  # Paddle then makes a vector of a 0-d tensor
        x = at_least_1d(b, x)
    return b.cast(reduce_over(b, x, axis, keepdims, find), I64 if dtype is UNSET else dtype)


@lowers("argmax")
def argmax(
    b: OnnxBuilder, x: Value, axis: Value, *, keepdims: bool, flatten: bool, dtype: DType
) -> Value:
    return _index_of_extreme(b, "ArgMax", x, [] if flatten else axis, keepdims, dtype)


@lowers("argmin")
def argmin(
    b: OnnxBuilder, x: Value, axis: Value, *, keepdims: bool, flatten: bool, dtype: DType
) -> Value:
    return _index_of_extreme(b, "ArgMin", x, [] if flatten else axis, keepdims, dtype)


def _extreme_with_index(
    b: OnnxBuilder, name: str, x: Value, axes: list[int], keepdim: bool
) -> list[Value]:
    values = (max_ if name == "ArgMax" else min_)(b, x, axes, keepdim=keepdim)
    return [values, _index_of_extreme(b, name, x, axes, keepdim, I64)]


@lowers("max_with_index")
def max_with_index(
    b: OnnxBuilder, x: Value, *, dim: int, keepdim: bool, flatten: bool
) -> list[Value]:
    return _extreme_with_index(b, "ArgMax", x, [] if flatten else [dim], keepdim)


@lowers("min_with_index")
def min_with_index(
    b: OnnxBuilder, x: Value, *, dim: int, keepdim: bool, flatten: bool
) -> list[Value]:
    return _extreme_with_index(b, "ArgMin", x, [] if flatten else [dim], keepdim)


@lowers("topk")
def topk(b: OnnxBuilder, x: Value, k: Value | int, *, axis: int, largest: bool) -> list[Value]:
    if x.rank == 0:
        return [x, b.const(0)]
    return b.TopK(x, b.vector([k]), axis=axis_index(x, axis), largest=largest)


@lowers("argsort")
def argsort(b: OnnxBuilder, x: Value, *, axis: int, descending: bool) -> list[Value]:
    return topk(b, x, b.dim(x, axis) if x.rank else 1, axis=axis, largest=descending)


@lowers("kthvalue")
def kthvalue(b: OnnxBuilder, x: Value, *, k: int, axis: int, keepdim: bool) -> list[Value]:
    found = topk(b, x, k, axis=axis, largest=False)
    if x.rank == 0:
        return found
    return [b.Gather(each, [k - 1] if keepdim else k - 1, axis=axis) for each in found]


def _median(
    b: OnnxBuilder, x: Value, axis: list[int], keepdim: bool, mode: str, skip_nan: bool
) -> list[Value | Callable[[], Value]]:
    if mode not in ("avg", "min"):
        raise UnsupportedError(f"mode is {mode!r}, not 'avg' or 'min'")
    source = at_least_1d(b, x)
    axes = sorted({axis_index(x, each) for each in axis or range(source.rank)})
    rows = merge_axes_last(b, source, axes)
    last = rows.rank - 1
    column = b.vector([*b.dims(rows)[:-1], 1])
    count, is_nan = b.Expand(b.dim(rows, last), column), None
    if x.dtype.is_float:
        is_nan = b.cast(b.IsNaN(rows), I64)
        nans = b.ReduceSum(is_nan, [last])
        count = b.Sub(count, nans) if skip_nan else count
        # NaN sorts last. One more gives a row without numbers something to pick.
        rows = b.Concat(rows, b.full(column, math.nan, x.dtype), axis=last)
    values, order = argsort(b, rows, axis=last, descending=False)
    lower, upper = b.Div(b.Sub(count, 1), 2), b.Div(count, 2)
    if is_nan is not None and not skip_nan:
        first_nan, spoilt = b.Sub(count, nans), b.Greater(nans, 0)
        lower, upper = b.Where(spoilt, first_nan, lower), b.Where(spoilt, first_nan, upper)

    def shaped(value: Value) -> Value:
        return b.unsqueeze(b.squeeze(value, [last]), axes if keepdim and x.rank else ())

    def indices() -> Value:
        found = [b.GatherElements(order, place, axis=last) for place in (lower, upper)]
        if skip_nan:
            found = [b.Where(b.Greater(count, 0), each, -1) for each in found]
        return shaped(found[0]) if mode == "min" else b.stack([*map(shaped, found)], -1)

    out = b.GatherElements(values, lower, axis=last)
    if mode == "avg":
        halfway = b.Div(b.Add(out, b.GatherElements(values, upper, axis=last)), 2)
        out = b.Where(b.Equal(lower, upper), out, halfway)
    return [shaped(out), indices]


@lowers("median")
def median(
    b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool, mode: str
) -> list[Value | Callable[[], Value]]:
    return _median(b, x, axis, keepdim, mode, skip_nan=False)


@lowers("nanmedian")
def nanmedian(
    b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool, mode: str
) -> list[Value | Callable[[], Value]]:
    return _median(b, x, axis, keepdim, mode, skip_nan=True)


@lowers("mode")
def mode(b: OnnxBuilder, x: Value, *, axis: int, keepdim: bool) -> list[Value]:
    """The end of the first longest run in sorted order: the least such value, its last index."""
    values, order = argsort(b, x, axis=axis, descending=False)
    if x.rank == 0:
        return [values, order]
    axis = axis_index(x, axis)
    place = positions(b, x, axis)
    previous = b.Gather(values, b.Sub(b.arange(b.dim(x, axis)), 1), axis=axis)
    is_start = b.cast(b.Or(b.Not(b.Equal(values, previous)), b.Equal(place, 0)), I64)
    _, starts = argsort(b, is_start, axis=axis, descending=True)
    start = b.GatherElements(starts, b.Sub(b.CumSum(is_start, axis), 1), axis=axis)
    end = b.ArgMax(b.Sub(place, start), axis=axis)
    found = [b.GatherElements(each, end, axis=axis) for each in (values, order)]
    return [b.squeeze(each, () if keepdim else [axis]) for each in found]


@lowers("searchsorted")
def searchsorted(
    b: OnnxBuilder, sorted_sequence: Value, values: Value, *, out_int32: bool, right: bool
) -> Value:
    """A bisection, so memory grows with the values alone."""
    sequence = at_least_1d(b, sorted_sequence)
    common = values.dtype
    if sequence.dtype is not common:
        floats = [each for each in (sequence.dtype, common) if each.is_float]
        common = F64 if F64 in floats else F32 if floats else I64
    last, length = sequence.rank - 1, b.dim(sequence, -1)
    wanted = b.cast(values, common)
    # A finished search looks one past the end.
    spare = b.full([*b.dims(sequence)[:-1], 1], 0, common)
    sequence = b.Concat(b.cast(sequence, common), spare, axis=last)

    def halve(_: Value, low: Value, high: Value) -> list[Value]:
        middle = b.Div(b.Add(low, high), 2)
        met = (b.GatherElements if last else b.Gather)(sequence, middle, axis=last)
        beyond = b.Not(b.Less(wanted, met)) if right else b.Less(met, wanted)
        beyond = b.And(beyond, b.Less(low, high))
        return [b.Where(beyond, b.Add(middle, 1), low), b.Where(beyond, high, middle)]

    start = b.full_like(values, 0, I64)
    out, _ = doubling(b, b.Add(length, 1), halve, [start, b.Add(start, length)])
    if values.dtype.is_float:  # Paddle puts NaN and both infinities at the end
        out = b.Where(b.Less(b.Abs(values), math.inf), out, length)
    return b.cast(out, I32 if out_int32 else I64)


@lowers("nonzero")
def nonzero(b: OnnxBuilder, condition: Value) -> Value:
    found = b.transpose(b.NonZero(at_least_1d(b, b.cast(condition, BOOL))), [1, 0])
    return found if condition.rank else b.narrow(found, 1, 0, 0)
