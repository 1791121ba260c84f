"""Working along axes: reducing over them, gathering them into rows, doubling along one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, I64, Value
from oarlock.lower.sizes import merge_axes, size_product
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import axis_of

# No axes means all of them, as in Paddle.
Axes: TypeAlias = "Value | Sequence[int]"
Reducer: TypeAlias = Callable[[Value, list[int], bool], Value]


def axis_index(x: Value, axis: int) -> int:
    """An axis counted from 0. Paddle lets a 0-d tensor pass for a vector."""
    return axis_of(axis, max(x.rank, 1))


def at_least_1d(b: OnnxBuilder, x: Value) -> Value:
    return x if x.rank else b.unsqueeze(x, [0])


def flat(b: OnnxBuilder, x: Value) -> Value:
    return x if x.rank == 1 else b.Reshape(x, [-1])


def size_of(b: OnnxBuilder, x: Value, axes: Sequence[int]) -> Value:
    """The product of some sizes of `x`."""
    return size_product(b, [b.dim(x, axis) for axis in axes])


def positions(b: OnnxBuilder, x: Value, axis: int) -> Value:
    """0, 1, 2... along `axis`, shaped to broadcast against `x`."""
    axis = axis_of(axis, x.rank)
    size = x.shape[axis]
    count = size if isinstance(size, int) else b.dim(x, axis)
    return b.unsqueeze(b.arange(count), range(1, x.rank - axis))


def reduce_over(b: OnnxBuilder, x: Value, axes: Axes, keepdim: bool, reducer: Reducer) -> Value:
    """Call `reducer(x, axes, keepdim)` with fixed axes, sorted, distinct and at least one."""
    if x.rank == 0:
        return reducer(at_least_1d(b, x), [0], False)
    if isinstance(axes, Value):
        fixed = [] if axes.shape == (0,) else axes.as_ints()
        if fixed is None:
            return _reduce_over_run_time_axes(b, x, at_least_1d(b, axes), keepdim, reducer)
        axes = fixed
    return reducer(x, sorted({axis_of(axis, x.rank) for axis in axes or range(x.rank)}), keepdim)


def _reduce_over_run_time_axes(
    b: OnnxBuilder, x: Value, axes: Value, keepdim: bool, reducer: Reducer
) -> Value:
    """Split each axis into a kept and a reduced part, one of which has size 1."""
    rank, (count,) = x.rank, axes.shape
    if not (keepdim or isinstance(count, int)):
        raise UnsupportedError(
            "the number of axes, and so the result's rank, is known only at run time",
            cure="fix the size of the axes with --input-shape",
        )
    if count == rank:
        return reducer(x, list(range(rank)), keepdim)
    column = b.unsqueeze(b.cast(axes, I64), [1])
    named = b.Or(b.Equal(column, range(rank)), b.Equal(column, range(-rank, 0)))
    chosen = b.Greater(b.ReduceSum(b.cast(named, F32), [0], keepdims=0), 0)
    if not isinstance(count, int):
        chosen = b.Or(chosen, b.Equal(b.dim(axes, 0), 0))
    above_one = b.Sub(b.Shape(x), 1)
    reduced = b.Add(b.Mul(above_one, b.cast(chosen, I64)), 1)
    kept = b.Add(b.Mul(above_one, b.cast(b.Not(chosen), I64)), 1)
    parts = b.reshape(x, b.Reshape(b.stack([kept, reduced], 1), [2 * rank]))
    out = reducer(parts, list(range(1, 2 * rank, 2)), False)
    if keepdim:
        return out
    assert isinstance(count, int)
    priority = b.Mul(b.cast(b.Not(chosen), F32), range(rank, 0, -1))
    return b.reshape(out, b.Gather(kept, b.TopK(priority, [rank - count], axis=0)[1]))


def merge_axes_last(b: OnnxBuilder, x: Value, axes: Sequence[int]) -> Value:
    """`x` with these axes merged into one, behind the others."""
    others = [axis for axis in range(x.rank) if axis not in axes]
    moved = b.transpose(x, [*others, *axes])
    return merge_axes(b, moved, len(others), x.rank) if others else flat(b, moved)


def doubling(
    b: OnnxBuilder,
    limit: Value,
    step: Callable[..., Sequence[Value]],
    state: Sequence[Value],
) -> Sequence[Value]:
    """`state = step(stride, *state)` for strides 1, 2, 4... below `limit`; unrolled if fixed."""
    if (fixed := limit.as_int()) is not None:
        for power in range(max(fixed - 1, 0).bit_length()):
            state = step(b.const(1 << power), *state)
        return state

    def body(_: Value, stride: Value, *current: Value) -> list[Value]:
        doubled = b.Add(stride, stride)
        return [b.Less(doubled, limit), doubled, *step(stride, *current)]

    return b.loop(body, [b.const(1), *state], condition=b.Less(1, limit))[1:]


def nan_fills_axis(x: Value, axis: int) -> bool:
    """Whether a NaN that reaches `x` takes all of `axis`, which makes a test for it needless."""
    while (op := x.op) is not None:
        if op.name in ("Softmax", "LogSoftmax"):
            return axis_of(op.attrs["axis"], x.rank) == axis
        if op.name in ("Conv", "ConvTranspose"):
            return axis == 1 and op.attrs["group"] == 1 and op[1].data is not None
        if op.name in ("MatMul", "Gemm"):
            return axis == x.rank - 1 and op[1].rank == 2 and op[1].data is not None
        if op.name == "Transpose":
            axis = op.attrs["perm"][axis]
        elif not (
            op.name in ("Relu", "Sigmoid", "BatchNormalization")
            or (op.name == "Resize" and op[0].shape[axis] == x.shape[axis])
            or (op.name == "Add" and op[0].shape == x.shape and _is_weight(op[1]))
        ):
            return False
        x = op[0]
    return False


def _is_weight(x: Value) -> bool:
    layout = x.made_by("Reshape", "Unsqueeze")
    return (layout[0] if layout else x).data is not None
