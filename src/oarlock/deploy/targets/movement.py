"""Ops that move or select elements, in terms of Gather, Reshape and Concat."""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import I32, I64, Op, Value
from oarlock.ir.dims import static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.onnx_dialect import END, OnnxBuilder
from oarlock.onnx_dialect.inference.operands import constant_axes


def sizes_of(x: Value) -> list[int]:
    return known(static(x.shape), "a size is not fixed")


def unsqueeze_one_by_one(b: OnnxBuilder, op: Op) -> Value:
    x = op[0]
    for axis in sorted(known(constant_axes(op, 1, op.out.rank), "the axes are not constant")):
        x = b.Unsqueeze(x, [axis])
    return x


def expand_operands(b: OnnxBuilder, op: Op) -> Value:
    return b.emit(op.name, [b.Expand(x, sizes_of(op.out)) for x in op.operands], op.attrs)[0]


def expand_by_tiling(b: OnnxBuilder, op: Op) -> Value:
    x = b.unsqueeze(op[0], range(op.out.rank - op[0].rank))
    return b.Tile(x, [new if old == 1 else 1 for old, new in zip(sizes_of(x), sizes_of(op.out))])


def narrow_indices(b: OnnxBuilder, op: Op) -> Value:
    return b.Gather(op[0], b.cast(op[1], I32), axis=op.attrs["axis"])


@rewrites("GatherND")
def gather_from_rows(b: OnnxBuilder, op: Op) -> Value:
    """Flatten the indexed axes, and turn each tuple of indices into a row's number."""
    x, indices, batch = op[0], op[1], op.attrs["batch_dims"]
    (depth,) = known(static(indices.shape[-1:]), "the number of indexed axes is not known")
    sizes = known(static(x.shape[: batch + depth]), "the size of an indexed axis is not fixed")
    strides = [math.prod(sizes[axis + 1 :]) for axis in range(batch, batch + depth)]
    indices = b.Where(b.Less(indices, 0), b.Add(indices, sizes[batch:]), indices)
    rows = b.ReduceSum(b.Mul(indices, strides), [indices.rank - 1], keepdims=0)
    if batch:
        starts = np.arange(0, math.prod(sizes), math.prod(sizes[batch:]))
        rows = b.Add(rows, starts.reshape(sizes[:batch] + [1] * (rows.rank - batch)))
    return b.Gather(b.reshape(x, [math.prod(sizes), *b.dims(x)[batch + depth :]]), rows)


def scatters_more_than_it_holds(op: Op) -> bool:
    sizes = static(value.shape[op.attrs["axis"]] for value in op.operands[:2])
    return sizes is None or sizes[0] < sizes[1]


def scatter_into_padded(b: OnnxBuilder, op: Op) -> Value:
    x, indices, updates = op.operands
    axis = op.attrs["axis"] % x.rank
    size, count = sizes_of(x)[axis], sizes_of(indices)[axis]
    padded = b.Pad(x, [0] * x.rank + [(count - size) * (each == axis) for each in range(x.rank)])
    (written,) = b.emit(op.name, [padded, b.Mod(indices, size), updates], op.attrs)
    return b.narrow(written, axis, 0, size)


def pads_of(op: Op) -> dict[int, tuple[int, int]]:
    """The pads before and after each axis that has any; none if they are not constant."""
    pads = op[1].as_ints() or []
    axes = constant_axes(op, 3, op[0].rank) or range(op[0].rank)
    return {axis: pair for axis, pair in zip(axes, zip(pads, pads[len(axes) :])) if any(pair)}


def pad_axis_by_axis(b: OnnxBuilder, op: Op) -> Value:
    require(op[1].data, "the pads are not constant")
    x, mode = op[0], op.attrs["mode"]
    for axis, (before, after) in pads_of(op).items():
        if min(before, after) < 0:
            x = b.narrow(x, axis, max(-before, 0), after if after < 0 else END)
        widths = max(before, 0), max(after, 0)
        if mode != "constant":
            places = np.pad(np.arange(sizes_of(x)[axis]), widths, mode)
            x = b.Gather(x, b.const(places, I64), axis=axis)
        elif any(widths):
            fill, sizes = b.scalar(op.optional(2) or b.const(0, x.dtype)), b.dims(x)
            head, tail = (
                [b.Expand(fill, [*sizes[:axis], width, *sizes[axis + 1 :]])] if width else []
                for width in widths
            )
            x = b.Concat(*head, x, *tail, axis=axis)
    return x


def transpose_by_gathering(b: OnnxBuilder, op: Op) -> Value:
    """A Transpose of rank 4 that swaps the two middle axes."""
    batch, first, second, last = b.dims(op[0])
    order = b.transpose(b.Reshape(b.arange(b.Mul(first, second)), [first, second]), [1, 0])
    return b.Gather(b.reshape(op[0], [batch, b.Mul(first, second), last]), order, axis=1)
