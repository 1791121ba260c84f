"""Compositions of ops that make, move or select elements."""

from __future__ import annotations

import numpy as np

from oarlock.ir import BOOL, F32, F64, I64, Op, Value
from oarlock.ir.dims import is_nonnegative, static
from oarlock.ir.rewrite import known, require
from oarlock.onnx_dialect import END, OnnxBuilder, content_of
from oarlock.onnx_dialect.inference.layout import sliced
from oarlock.onnx_dialect.inference.operands import constant_axes
from oarlock.opsets.compose.registry import composes


@composes("Shape", below=15)
def compose_part_of_shape(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["start"] or "end" in op.attrs, "it gives the whole shape")
    return b.narrow(b.Shape(op[0]), 0, op.attrs["start"], op.attrs.get("end", END))


@composes("Reshape", below=14)
def compose_reshape_to_zero(b: OnnxBuilder, op: Op) -> Value:
    """Without `allowzero`, a 0 copies the input's size. So a 0 that must stay 0 becomes -1."""
    require(op.attrs["allowzero"], "a zero copies a size")
    x, target = op.operands
    sizes = known(content_of(target), "the rank is not known")
    if 0 in sizes:
        return b.full(target, 0, x.dtype)
    at_risk = [
        size is None or not (is_nonnegative(size - 1) or (size,) == x.shape[axis : axis + 1])
        for axis, size in enumerate(sizes)
    ]
    if not any(at_risk):
        return b.Reshape(x, target)
    if sum(not isinstance(size, int) for size in sizes) == 1:
        return b.Reshape(x, [size if isinstance(size, int) else -1 for size in sizes])
    # Two zeros at once make the runtime stop with an error; they never give another shape.
    zeros = b.And(b.Equal(target, 0), b.const(at_risk, BOOL))
    if not _is_stacked_by_loop(x):
        return b.Reshape(x, b.Sub(target, b.cast(zeros, I64)))
    # A loop of no steps makes every free size 0. All but the first get there by broadcasting.
    marks = b.cast(zeros, I64)
    first = b.cast(b.Equal(b.arange(len(sizes)), b.ArgMax(marks)), I64)
    return b.Expand(b.Reshape(x, b.Add(target, b.Mul(marks, b.Sub(1, b.Mul(first, 2))))), target)


def _is_stacked_by_loop(x: Value) -> bool:
    while mover := x.made_by("Gather", "Transpose", "Reshape", "Expand", "Squeeze", "Slice"):
        x = mover[0]
    return x.made_by("Loop") is not None


@composes("Split", below=13)
def compose_split_at_run_time(b: OnnxBuilder, op: Op) -> list[Value]:
    sections = known(op.optional(1), "the parts are equal")
    require(sections.data is None, "the sections can be an attribute")
    parts, start = [], b.const(0)
    for size in b.elements(sections):
        parts.append(b.narrow(op[0], op.attrs["axis"], start, start := b.Add(start, size)))
    return parts


@composes("Slice")
def compose_empty_backward_slice(b: OnnxBuilder, op: Op) -> Value:
    """ONNX Runtime takes the largest end as "to the far end" even when the step is negative."""
    steps = known(known(op.optional(4), "it has no steps").as_ints(), "a step is not constant")
    ends = known(op[2].as_ints(), "an end is not constant")
    plain = [-1 if step < 0 and end >= 2**31 - 1 else end for end, step in zip(ends, steps)]
    require(plain != ends, "no backward slice ends past the end")
    return b.Slice(op[0], op[1], plain, op.optional(3), op[4])


@composes("Slice", below=10)
def compose_strided_slice(b: OnnxBuilder, op: Op) -> Value:
    x = op[0]
    starts, ends = (known(op[i].as_ints(), "a bound is not constant") for i in (1, 2))
    steps = known(known(op.optional(4), "it has no steps").as_ints(), "a step is not constant")
    axes = constant_axes(op, 3, x.rank) or range(len(starts))
    for axis, start, end, step in zip(axes, starts, ends, steps):
        if step == 1:
            x = b.narrow(x, axis, start, end)
        elif isinstance(size := x.shape[axis], int):
            x = b.Gather(x, np.array(sliced(start, end, step, size), np.int64), axis=axis)
        else:
            # The average of one element is that element.
            spatial = range(2, x.rank)
            require(x.dtype is F32 and x.rank <= 5, "no pool takes such a tensor")
            require(step > 0 and axis in spatial, "no pool takes such steps")
            strides = [step if each == axis else 1 for each in spatial]
            kept = b.narrow(x, axis, start, end)
            x = b.AveragePool(kept, kernel_shape=[1] * len(spatial), strides=strides)
    return x


def _pads_by_axis(b: OnnxBuilder, op: Op) -> dict[int, tuple[Value, Value]]:
    axes = constant_axes(op, 3, op[0].rank) or range(op[0].rank)
    pads = [b.Gather(op[1], index) for index in range(2 * len(axes))]
    return dict(zip(axes, zip(pads, pads[len(axes) :])))


@composes("Pad", below=19)
def compose_circular_pad(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["mode"] == "wrap", "it does not wrap")
    x = op[0]
    for axis, (before, after) in _pads_by_axis(b, op).items():
        if before.as_int() != 0 or after.as_int() != 0:
            size = b.dim(x, axis)
            x = b.Gather(x, b.Mod(b.Range(b.Neg(before), b.Add(size, after), 1), size), axis=axis)
    return x


@composes("Pad", below=18)
def compose_pad_of_some_axes(b: OnnxBuilder, op: Op) -> Value:
    require(op.optional(3), "it has pads for every axis")
    pads = _pads_by_axis(b, op)
    every = [pads.get(axis, (0, 0))[side] for side in (0, 1) for axis in range(op[0].rank)]
    return b.Pad(op[0], every, op.optional(2), mode=op.attrs["mode"])


@composes("Trilu", below=14)
def compose_triangle(b: OnnxBuilder, op: Op) -> Value:
    x, shift = op[0], op.optional(1)
    rows, columns = b.unsqueeze(b.arange(b.dim(x, -2)), [1]), b.arange(b.dim(x, -1))
    diagonal = b.Add(rows, b.scalar(shift)) if shift else rows
    outside = b.Less(columns, diagonal) if op.attrs["upper"] else b.Greater(columns, diagonal)
    return b.Where(outside, 0, x)


@composes("Range", below=11)
def compose_range(b: OnnxBuilder, op: Op) -> Value:
    start, limit, delta = op.operands
    count = b.Ceil(b.Div(b.cast(b.Sub(limit, start), F64), b.cast(delta, F64)))
    ones = b.full([b.cast(b.Relu(count), I64)], 1, F32)
    steps = b.cast(b.squeeze(b.NonZero(ones), [0]), start.dtype)
    return b.Add(b.Mul(steps, delta), start)


@composes("ConstantOfShape", below=9)
def compose_constant_of_shape(b: OnnxBuilder, op: Op) -> Value:
    rank = op.out.rank
    return b.Tile(op.attrs["value"].reshape([1] * rank), op[0])


@composes("Expand", below=8)
def compose_expand(b: OnnxBuilder, op: Op) -> Value:
    x, shape = op.operands
    ones = b.full(shape, 1, x.dtype)
    return b.And(x, ones) if x.dtype is BOOL else b.Mul(x, ones)


@composes("Max|Min|Sum", below=8)
def compose_broadcast_first(b: OnnxBuilder, op: Op) -> Value:
    first, *others = op.operands
    require(any(other.shape != first.shape for other in others), "the shapes agree")
    total = first
    for other in others:
        total = b.Add(total, other)
    if op.name == "Sum":
        return total
    expanded = [b.Expand(value, b.Shape(total)) for value in op.operands]
    for value in expanded:
        value.type = total.type
    return b.emit(op.name, expanded, {})[0]


@composes("DepthToSpace", below=11)
def compose_channel_major_shuffle(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["mode"] == "CRD", "the block is the major axis")
    (channels,) = known(static(op[0].shape[1:2]), "the channels are not known")
    size = op.attrs["blocksize"]
    order = np.arange(channels).reshape(-1, size * size).T.ravel()
    return b.DepthToSpace(b.Gather(op[0], order, axis=1), blocksize=size)
