"""Reductions over axes, norms among them."""

from __future__ import annotations

import math
from functools import partial

from oarlock.ir import BOOL, F32, I32, I64, UNSET, DType, Value
from oarlock.lower.axes import (
    Axes,
    axis_index,
    merge_axes_last,
    nan_fills_axis,
    reduce_over,
    size_of,
)
from oarlock.lower.cumulative import scan
from oarlock.lower.registry import lowers
from oarlock.lower.sizes import with_rank
from oarlock.onnx_dialect import OnnxBuilder


def total(b: OnnxBuilder, x: Value, axes: Axes = (), keepdim: bool = False) -> Value:
    return reduce_over(b, x, axes, keepdim, lambda v, on, keep: b.ReduceSum(v, on, keepdims=keep))


@lowers("sum")
def sum_(b: OnnxBuilder, x: Value, axis: Value, *, dtype: DType, keepdim: bool) -> Value:
    if dtype is UNSET:
        dtype = I64 if x.dtype in (BOOL, I32) else x.dtype
    return total(b, b.cast(x, dtype), axis, keepdim)


@lowers("mean")
def mean(b: OnnxBuilder, x: Value, axis: Axes, *, keepdim: bool) -> Value:
    def average(x: Value, axes: list[int], keep: bool) -> Value:
        if x.dtype.is_integer:
            count = b.cast(size_of(b, x, axes), x.dtype)
            return b.Div(b.ReduceSum(x, axes, keepdims=keep), b.Max(count, 1))
        out = b.ReduceMean(x, axes, keepdims=keep)
        doubtful = [a for a in axes if not isinstance(x.shape[a], int) or x.shape[a] == 0]
        if not doubtful:
            return out
        # The mean of nothing is NaN, which 0 / 0 brings in; ONNX leaves it undefined.
        count = b.cast(size_of(b, x, doubtful), F32)
        return b.Mul(out, b.cast(b.Div(count, count), x.dtype))

    if x.dtype is BOOL:
        return b.cast(mean(b, b.cast(x, F32), axis, keepdim=keepdim), BOOL)
    return reduce_over(b, x, axis, keepdim, average)


@lowers("mean_all")
def mean_all(b: OnnxBuilder, x: Value) -> Value:
    return mean(b, x, (), keepdim=False)


def _extreme(b: OnnxBuilder, name: str, x: Value, axes: list[int], keep: bool) -> Value:
    (out,) = b.emit(name, [x, axes], {"keepdims": keep})
    if not x.dtype.is_float or (len(axes) == 1 and nan_fills_axis(x, axes[0])):
        return out
    # Paddle passes a NaN on and runtimes drop it. A sum of magnitudes is NaN only after one.
    return b.Add(out, b.Min(b.ReduceSum(b.Abs(x), axes, keepdims=keep), 0))


@lowers("max")
def max_(b: OnnxBuilder, x: Value, axis: Axes, *, keepdim: bool) -> Value:
    return reduce_over(b, x, axis, keepdim, partial(_extreme, b, "ReduceMax"))


@lowers("min")
def min_(b: OnnxBuilder, x: Value, axis: Axes, *, keepdim: bool) -> Value:
    return reduce_over(b, x, axis, keepdim, partial(_extreme, b, "ReduceMin"))


@lowers("amax")
def amax(b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool) -> Value:
    return max_(b, x, axis, keepdim=keepdim)


@lowers("amin")
def amin(b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool) -> Value:
    return min_(b, x, axis, keepdim=keepdim)


@lowers("prod")
def prod(b: OnnxBuilder, x: Value, axis: Value, *, keepdim: bool, reduce_all: bool) -> Value:
    def product(x: Value, axes: list[int], keep: bool) -> Value:
        if x.dtype.is_float or x.content is not None:
            return b.ReduceProd(x, axes, keepdims=keep)
        # ONNX Runtime reduces integers in float64, which neither holds 64 bits nor wraps around.
        rows = merge_axes_last(b, x, axes)
        rows = b.Concat(b.full([*b.dims(rows)[:-1], 1], 1, x.dtype), rows, axis=rows.rank - 1)
        (running,) = scan(b, [rows], rows.rank - 1, lambda left, right: [b.Mul(*left, *right)])
        out = b.squeeze(b.narrow(running, -1, -1), [-1])
        return b.unsqueeze(out, axes if keep else ())

    return reduce_over(b, x, () if reduce_all else axis, keepdim, product)


@lowers("any")
def any_(b: OnnxBuilder, x: Value, *, axis: Axes, keepdim: bool) -> Value:
    return b.Greater(total(b, b.cast(b.cast(x, BOOL), F32), axis, keepdim), 0)


@lowers("all")
def all_(b: OnnxBuilder, x: Value, *, axis: Axes, keepdim: bool) -> Value:
    return b.Not(any_(b, b.Not(b.cast(x, BOOL)), axis=axis, keepdim=keepdim))


@lowers("logsumexp")
def logsumexp(
    b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool, reduce_all: bool
) -> Value:
    # ReduceLogSumExp overflows in some runtimes, and differs from Paddle at infinities.
    def shifted_sum(x: Value, axes: list[int], keep: bool) -> Value:
        peak = b.ReduceMax(x, axes)
        out = b.Add(peak, b.Log(b.ReduceSum(b.Exp(b.Sub(x, peak)), axes)))
        return out if keep else b.squeeze(out, axes)

    source = x if x.dtype.is_float else b.cast(x, F32)
    return reduce_over(b, source, () if reduce_all else axis, keepdim, shifted_sum)


def vector_norm(b: OnnxBuilder, x: Value, order: float, axes: Axes, keepdim: bool) -> Value:
    if order == 0:
        return total(b, b.cast(b.cast(x, BOOL), x.dtype), axes, keepdim)
    if order == 2:
        return b.Sqrt(total(b, b.Mul(x, x), axes, keepdim))
    magnitude = b.Abs(x)
    if order == 1:
        return total(b, magnitude, axes, keepdim)
    if math.isinf(order):
        return (max_ if order > 0 else min_)(b, magnitude, axes, keepdim=keepdim)
    return b.Pow(total(b, b.Pow(magnitude, order), axes, keepdim), 1 / order)


@lowers("p_norm")
def p_norm(
    b: OnnxBuilder, x: Value, *, porder: float, axis: int, keepdim: bool, asvector: bool
) -> Value:
    return vector_norm(b, x, porder, [] if asvector else [axis], keepdim)


@lowers("frobenius_norm")
def frobenius_norm(
    b: OnnxBuilder, x: Value, axis: Value, *, keep_dim: bool, reduce_all: bool
) -> Value:
    return vector_norm(b, x, 2, () if reduce_all else axis, keep_dim)


@lowers("squared_l2_norm")
def squared_l2_norm(b: OnnxBuilder, x: Value) -> Value:
    return b.unsqueeze(total(b, b.Mul(x, x)), [0])


@lowers("l1_norm")
def l1_norm(b: OnnxBuilder, x: Value) -> Value:
    return vector_norm(b, x, 1, (), False)


@lowers("dist")
def dist(b: OnnxBuilder, x: Value, y: Value, *, p: float) -> Value:
    return vector_norm(b, b.Sub(x, y), p, (), False)


@lowers("renorm")
def renorm(b: OnnxBuilder, x: Value, *, p: float, axis: int, max_norm: float) -> Value:
    others = [each for each in range(x.rank) if each != axis_index(x, axis)]
    norm = vector_norm(b, x, p, others, True) if others else b.Abs(x)
    return b.Mul(x, b.Where(b.Greater(norm, max_norm), b.Div(max_norm, norm), 1))


@lowers("nansum")
def nansum(b: OnnxBuilder, x: Value, *, axis: list[int], dtype: DType, keepdim: bool) -> Value:
    numbers = b.Where(b.IsNaN(x), 0, x) if x.dtype.is_float else x
    return sum_(b, numbers, b.const(axis, I64), dtype=dtype, keepdim=keepdim)


@lowers("var")
def var(b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool, correction: float) -> Value:
    def variance(x: Value, axes: list[int], keep: bool) -> Value:
        deviations = b.Sub(x, b.ReduceMean(x, axes))
        freedom = b.Max(b.Sub(b.cast(size_of(b, x, axes), x.dtype), correction), 0)
        return b.Div(b.ReduceSum(b.Mul(deviations, deviations), axes, keepdims=keep), freedom)

    wide = x if x.dtype.itemsize >= F32.itemsize else b.cast(x, F32)
    return b.cast(reduce_over(b, wide, axis, keepdim, variance), x.dtype)


@lowers("std")
def std(b: OnnxBuilder, x: Value, *, axis: list[int], keepdim: bool, correction: float) -> Value:
    return b.Sqrt(var(b, x, axis=axis, keepdim=keepdim, correction=correction))


@lowers("reduce_as")
def reduce_as(b: OnnxBuilder, x: Value, target: Value) -> Value:
    """Each axis is split into the target's size and the rest, one of which is 1."""
    kept = b.dims(with_rank(b, target, x.rank))
    parts = [n for size, own in zip(kept, b.dims(x)) for n in (size, b.Div(own, b.Max(size, 1)))]
    out = total(b, b.reshape(x, parts), range(1, 2 * x.rank, 2)) if x.rank else x
    return with_rank(b, out, target.rank)


@lowers("norm")
def normalize(b: OnnxBuilder, x: Value, *, axis: int, epsilon: float) -> list[Value]:
    norm = b.Sqrt(b.Add(total(b, b.Mul(x, x), [axis], True), epsilon))
    return [b.Div(x, norm), norm]
