"""Running sums, products and extremes along an axis."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from oarlock.ir import F32, F64, I64, DType, Value
from oarlock.lower.axes import at_least_1d, axis_index, doubling, flat, positions
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

# Joins what an earlier stretch of the axis came to with what the stretch after it came to.
Join: TypeAlias = Callable[[Sequence[Value], Sequence[Value]], Sequence[Value]]


def scan(b: OnnxBuilder, values: Sequence[Value], axis: int, join: Join) -> Sequence[Value]:
    """The running result of an associative `join` over tensors of one shape, in log2(n) steps."""
    length = b.dim(values[0], axis)

    def fixed_step(stride: Value, *state: Value) -> list[Value]:
        earlier = [b.narrow(value, axis, 0, b.Sub(length, stride)) for value in state]
        joined = join(earlier, [b.narrow(value, axis, stride) for value in state])
        return [
            b.Concat(b.narrow(value, axis, 0, stride), tail, axis=axis)
            for value, tail in zip(state, joined)
        ]

    def free_step(stride: Value, *state: Value) -> list[Value]:
        source = b.Sub(b.arange(length), stride)  # wraps around where it is not used
        done = b.unsqueeze(b.Less(source, 0), range(1, state[0].rank - axis))
        joined = join([b.Gather(value, source, axis=axis) for value in state], state)
        return [b.Where(done, value, new) for value, new in zip(state, joined)]

    return doubling(b, length, free_step if length.data is None else fixed_step, values)


def _running(
    b: OnnxBuilder,
    x: Value,
    axis: int,
    join: Callable[[Value, Value], Value],
    neutral: float,
    exclusive: bool,
    reverse: bool,
) -> Value:
    axis, out = axis_index(x, axis), at_least_1d(b, x)

    def oriented(value: Value) -> Value:
        return b.narrow(value, axis, -1, -(2**63) + 1, -1) if reverse else value

    out = oriented(out)
    if exclusive:
        sizes = b.dims(out)
        first = b.full([*sizes[:axis], 1, *sizes[axis + 1 :]], neutral, x.dtype)
        out = b.narrow(b.Concat(first, out, axis=axis), axis, 0, -1)
    (out,) = scan(b, [out], axis, lambda left, right: [join(*left, *right)])
    return oriented(out) if x.rank else b.scalar(out)


@lowers("cumsum")
def cumsum(
    b: OnnxBuilder, x: Value, axis: Value, *, flatten: bool, exclusive: bool, reverse: bool
) -> Value:
    if flatten or x.rank == 0:
        out = b.CumSum(flat(b, x), 0, exclusive=exclusive, reverse=reverse)
        return out if flatten else b.scalar(out)
    return b.CumSum(x, b.cast(axis, I64), exclusive=exclusive, reverse=reverse)


@lowers("cumprod")
def cumprod(b: OnnxBuilder, x: Value, *, dim: int, exclusive: bool, reverse: bool) -> Value:
    return _running(b, x, dim, b.Mul, 1, exclusive, reverse) if x.rank else x


def log_add_exp(b: OnnxBuilder, x: Value, y: Value) -> Value:
    """log(exp(x) + exp(y)), for operands that are not both infinite."""
    return b.Add(b.Max(x, y), b.Log(b.Add(b.Exp(b.Neg(b.Abs(b.Sub(x, y)))), 1)))


@lowers("logcumsumexp")
def logcumsumexp(
    b: OnnxBuilder, x: Value, *, axis: int, flatten: bool, exclusive: bool, reverse: bool
) -> Value:
    # Paddle's sum starts from the lowest finite number, not from -inf.
    lowest = float(np.finfo(np.float64 if x.dtype is F64 else np.float32).min)
    source = b.Max(b.cast(flat(b, x) if flatten else x, F64 if x.dtype is F64 else F32), lowest)
    join = partial(log_add_exp, b)
    out = _running(b, source, 0 if flatten else axis, join, lowest, exclusive, reverse)
    return b.cast(out, x.dtype)


def _running_extreme(
    b: OnnxBuilder, x: Value, axis: int, dtype: DType, beats: Callable[[Value, Value], Value]
) -> list[Value]:
    """A NaN beats any number, and the last of equals wins."""

    def join(earlier: Sequence[Value], later: Sequence[Value]) -> list[Value]:
        wins = beats(later[0], earlier[0])
        if x.dtype.is_float:
            wins = b.Or(wins, b.IsNaN(later[0]))
        return [b.Where(wins, new, old) for new, old in zip(later, earlier)]

    if x.rank == 0:
        return [x, b.const(0, dtype)]
    axis = axis_index(x, axis)
    indices = b.declare(b.Expand(positions(b, x, axis), b.Shape(x)), x.shape)
    out, indices = scan(b, [x, indices], axis, join)
    return [out, b.cast(indices, dtype)]


@lowers("cummax")
def cummax(b: OnnxBuilder, x: Value, *, axis: int, dtype: DType) -> list[Value]:
    return _running_extreme(b, x, axis, dtype, b.GreaterOrEqual)


@lowers("cummin")
def cummin(b: OnnxBuilder, x: Value, *, axis: int, dtype: DType) -> list[Value]:
    return _running_extreme(b, x, axis, dtype, b.LessOrEqual)
