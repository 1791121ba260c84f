"""Counting values: distinct ones, runs of them, and those in bins."""

from __future__ import annotations

from oarlock.ir import F32, F64, I64, DType, Value
from oarlock.lower.axes import axis_index, flat
from oarlock.lower.reduce import any_, total
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def tally(b: OnnxBuilder, bins: Value, weights: Value, count: Value | int) -> Value:
    """The sum of the weights that fall in each of `count` bins."""
    return b.ScatterElements(b.full([count], 0, weights.dtype), bins, weights, reduction="add")


@lowers("unique")
def unique(
    b: OnnxBuilder, x: Value, *, axis: list[int], dtype: DType, is_sorted: bool
) -> list[Value]:
    if axis and x.rank:
        out, *indices = b.Unique(x, axis=axis_index(x, axis[0]))
    else:
        out, *indices = b.Unique(flat(b, x), sorted=is_sorted)
    return [out, *(b.cast(each, dtype) for each in indices)]


@lowers("unique_consecutive")
def unique_consecutive(b: OnnxBuilder, x: Value, *, axis: list[int], dtype: DType) -> list[Value]:
    x, along = (x, axis_index(x, axis[0])) if axis and x.rank else (flat(b, x), 0)
    length = b.dim(x, along)
    place = b.arange(length)
    changed = b.Not(b.Equal(x, b.Gather(x, b.Sub(place, 1), axis=along)))
    if others := [each for each in range(x.rank) if each != along]:
        changed = any_(b, changed, axis=others, keepdim=False)
    is_start = b.Or(changed, b.Equal(place, 0))
    starts = b.squeeze(b.NonZero(is_start), [0])
    ends = b.narrow(b.vector([starts, length]), 0, 1)
    inverse = b.Sub(b.CumSum(b.cast(is_start, I64), 0), 1)
    dtype = dtype if dtype.is_integer else I64
    counts = b.Sub(ends, starts)
    return [b.Gather(x, starts, axis=along), b.cast(inverse, dtype), b.cast(counts, dtype)]


@lowers("bincount")
def bincount(b: OnnxBuilder, x: Value, weights: Value | None, minlength: Value) -> Value:
    bins = b.cast(flat(b, x), I64)
    count = b.ReduceMax(b.vector([b.Add(bins, 1), minlength]), [0], keepdims=0)
    if weights is None:
        return tally(b, bins, b.full_like(bins, 1), count)
    return tally(b, bins, b.cast(flat(b, weights), F32 if weights.dtype is F32 else F64), count)


@lowers("histogram")
def histogram(
    b: OnnxBuilder,
    input: Value,
    weight: Value | None,
    *,
    bins: int,
    min: float,
    max: float,
    density: bool,
) -> Value:
    x = b.cast(flat(b, input), input.dtype if input.dtype.is_float else I64)
    low, high = b.const(min, x.dtype), b.const(max, x.dtype)
    if low.as_number() == high.as_number():
        low, high = b.ReduceMin(x, keepdims=0), b.ReduceMax(x, keepdims=0)
        margin = b.cast(b.Equal(low, high), x.dtype)
        low, high = b.Sub(low, margin), b.Add(high, margin)
    width = b.Sub(high, low)
    inside = b.And(b.GreaterOrEqual(x, low), b.LessOrEqual(x, high))
    place = b.Min(b.cast(b.Div(b.Mul(b.Sub(x, low), bins), width), I64), bins - 1)
    if weight is None:
        weights = b.cast(inside, F32 if density else I64)
    else:
        weights = b.Where(inside, b.cast(flat(b, weight), F32), 0)
    out = tally(b, b.Where(inside, place, 0), weights, bins)
    return b.Mul(out, b.Div(b.Div(bins, b.cast(width, F32)), total(b, out))) if density else out
