"""Deformable convolution, as a gather of each tap's four neighbours and two matrix products.

Pixels are gathered with their channels last, so that every index copies one contiguous row.
"""

from __future__ import annotations

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, F64, I64, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

# Zeros around the image, enough for both neighbours of any position from -1 to the size.
_BEFORE, _AFTER = 1, 2


@lowers("deformable_conv")
def deformable_conv(
    b: OnnxBuilder,
    x: Value,
    offset: Value,
    filter: Value,
    mask: Value | None,
    *,
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
    deformable_groups: int,
    groups: int,
) -> Value:
    filters, _, *kernel = filter.shape
    height, width = kernel
    if not (isinstance(filters, int) and isinstance(height, int) and isinstance(width, int)):
        raise UnsupportedError(
            "the filter's shape is known only at run time", cure="fix it with --input-shape"
        )
    batch, _, *places = b.dims(offset)
    channels = b.Mul(b.dim(filter, 1), groups)
    real = F64 if x.dtype is F64 else F32
    layout: list[Value | int] = [batch, deformable_groups, height * width]
    offsets = b.reshape(b.cast(offset, real), [*layout, 2, *places])

    pixels, fractions = [], []
    for axis, taps in enumerate(np.indices((height, width))):
        starts = b.Mul(b.arange(places[axis], real), strides[axis])
        reach = taps.reshape(-1, 1, 1, 1) * dilations[axis] - paddings[axis]
        regular = b.Add(b.unsqueeze(starts, [1 - axis]), reach)
        position = b.Add(b.narrow(offsets, 3, axis, axis + 1), regular)
        size = b.cast(b.dim(x, 2 + axis), real)
        # Written so that a NaN position, too, lands on the zeros.
        position = b.Where(b.Greater(position, -1), b.Min(position, size), -1)
        pixel = b.Floor(position)
        pixels.append(b.cast(b.Add(pixel, _BEFORE), I64))
        fractions.append(b.cast(b.Sub(position, pixel), x.dtype))

    weights = _corner_weights(b, *fractions)
    if mask is not None:
        weights = b.Mul(weights, b.reshape(mask, [*layout, 1, *places]))
    by_place = [0, 4, 5, 2, 1, 3]  # image, row, column, tap, deformable group, corner
    rows = b.Transpose(_corner_rows(b, x, pixels, deformable_groups), perm=by_place)
    padded = b.Pad(x, [0, 0, _BEFORE, _BEFORE, 0, 0, _AFTER, _AFTER])
    table = b.reshape(b.move_axis(padded, 1, -1), [-1, b.Div(channels, deformable_groups)])
    sampled = b.MatMul(b.unsqueeze(b.Transpose(weights, perm=by_place), [5]), b.Gather(table, rows))
    out = _apply_filter(b, sampled, filter, groups)
    return b.move_axis(b.reshape(out, [batch, *places, filters]), -1, 1)


def _corner_weights(b: OnnxBuilder, down: Value, right: Value) -> Value:
    up, left = b.Sub(1, down), b.Sub(1, right)
    return b.Concat(*(b.Mul(v, h) for v in (up, down) for h in (left, right)), axis=3)


def _corner_rows(b: OnnxBuilder, x: Value, pixels: list[Value], groups: int) -> Value:
    """Where the four neighbours are in a table with a row for each padded pixel and group."""
    height, width = (b.Add(b.dim(x, axis), _BEFORE + _AFTER) for axis in (2, 3))
    images = b.unsqueeze(b.Mul(b.arange(b.dim(x, 0)), height), range(1, 6))
    first = b.Add(b.Mul(b.Add(images, pixels[0]), width), pixels[1])
    corners = b.Add(first, b.unsqueeze(b.vector([0, 1, width, b.Add(width, 1)]), [1, 2]))
    if groups == 1:
        return corners
    return b.Add(b.Mul(corners, groups), np.arange(groups).reshape(-1, 1, 1, 1, 1))


def _apply_filter(b: OnnxBuilder, sampled: Value, filter: Value, groups: int) -> Value:
    """The outputs at each place, from samples that are ordered by place, tap and channel."""
    filters, channels, height, width = b.dims(filter)
    taps = b.Mul(height, width)
    depth = b.Mul(taps, channels)
    matrix = b.reshape(b.Transpose(filter, perm=[2, 3, 1, 0]), [depth, filters])
    if groups == 1:
        return b.MatMul(b.reshape(sampled, [-1, depth]), matrix)
    matrices = b.move_axis(b.reshape(matrix, [depth, groups, -1]), 1, 0)
    grouped = b.move_axis(b.reshape(sampled, [-1, taps, groups, channels]), 2, 0)
    return b.move_axis(b.MatMul(b.reshape(grouped, [groups, -1, depth]), matrices), 0, 1)
