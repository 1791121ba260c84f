"""Winograd's minimal filtering along the height: four rows of output from half the products.

It is Toom-Cook multiplication: four input rows and a filter column are polynomials, which are
evaluated at a few points, multiplied there, and interpolated. The width keeps the runtime's own
kernel, so every step is a plain convolution, a matrix product or a copy of whole rows.
"""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from oarlock.ir import F32, Array, Op, Type, Value, constant
from oarlock.ir.dims import static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.emitter import Operand
from oarlock.optimize.costs import (
    ACTIVATIONS,
    BLOCK,
    LARGE_SIDE,
    SMALL_SIDE,
    in_blocks,
    usual_pixels,
    usual_size,
)
from oarlock.optimize.weights import bias_of, require_finite, typed_op

_TILE = 4
# With infinity as the last point. Rounding errors are 3 to 4 times a plain convolution's; with
# more points they grow fast, so a taller kernel is cut into pieces a tile apart.
_POINTS = [0, 1, -1, 0.5, -2, 2, -0.5]
_TALLEST_PIECE = len(_POINTS) + 2 - _TILE
_CACHE_BYTES = 6 << 20
_CALLS = 4e6  # multiply-adds that take as long as starting the ops that this adds
_WANT_BLOCKS = frozenset([*ACTIVATIONS.split("|"), "Add", "Concat"])


class _Plan(NamedTuple):
    pieces: int
    rows: Array  # [point, input row]
    filters: Array  # [kernel row, point * piece]
    outputs: Array  # [output row, point]


@cache
def _plan(height: int) -> _Plan:
    pieces = 1 + max(0, math.ceil((height - _TALLEST_PIECE) / _TILE))
    taps = height if pieces == 1 else max(_TILE, height - _TILE * (pieces - 1))
    count = _TILE + taps - 1

    def powers(terms: int) -> Array:
        finite = np.vander(_POINTS[: count - 1], terms, increasing=True)
        return np.vstack([finite, np.eye(terms)[-1]])

    filters = np.zeros((height, count, pieces))
    for row in range(height):
        piece = min(row // _TILE, pieces - 1)
        filters[row, :, piece] = powers(taps)[:, row - piece * _TILE]
    rows = np.linalg.inv(powers(count)).T.round(12)
    return _Plan(pieces, rows, filters.reshape(height, -1), powers(_TILE).T)


def _pays(conv: Op, shape: list[int], plan: _Plan, side: int) -> bool:
    """The constants are multiply-adds an element, fitted to ONNX Runtime's profile."""
    outputs, inputs, height, width = shape
    rows, pixels = usual_size(conv.out.shape[2], side), usual_pixels(conv.out, side)
    tiles = 1 / _TILE if math.isnan(rows) else math.ceil(rows / _TILE) / max(rows, 1)
    points = len(plan.rows)
    saved = in_blocks(outputs) * in_blocks(inputs) * width * (height - points * plan.pieces * tiles)
    reading, writing = (46, 110) if 4 * pixels * outputs < _CACHE_BYTES else (80, 330)
    added = reading * inputs * (points / 6) ** 2 + writing * outputs * points / 6
    if not math.isnan(pixels):
        added += _CALLS / max(pixels, 1)
    # On a tiny image the time goes to reading the filters, which this doubles.
    return saved > 1.35 * added and not pixels < 128


def _filters_at_points(b: OnnxBuilder, weight: Value, shape: list[int], plan: _Plan) -> list[Value]:
    """Left to the runtime, which computes them as it loads: stored, they would double the file."""
    outputs, inputs, height, width = shape
    mixed = b.MatMul(
        b.Reshape(weight, [outputs * inputs, height * width]),
        np.kron(plan.filters, np.eye(width)).tolist(),
    )
    stacked = b.Reshape(mixed, [outputs, inputs, -1, width])
    return b.Split(stacked, [plan.pieces] * len(plan.rows), axis=2)


def _interpolated(b: OnnxBuilder, products: list[Value], plan: _Plan) -> Value:
    """The output in whole tiles."""
    _, channels, tiles, width = products[0].shape
    apart: Operand
    woven: Operand
    if (fixed := static([channels, tiles, width])) is not None:
        apart, woven = [_TILE, -1, *fixed], [0, 0, _TILE * fixed[1], fixed[2]]
    else:
        sizes = b.Shape(products[0])
        apart, woven = b.vector([_TILE, sizes]), b.Mul(sizes, [1, 1, _TILE, 1])
    stacked = b.Reshape(b.Concat(*products, axis=0), [len(products), -1])
    phases = b.Reshape(b.MatMul(plan.outputs.tolist(), stacked), apart)
    return b.Reshape(b.Transpose(phases, perm=[1, 2, 3, 0, 4]), woven)


def _cropped(b: OnnxBuilder, conv: Op, tiled: Value) -> Value:
    rows = conv.out.shape[2]
    if tiled.shape[2] == rows:
        return tiled
    if isinstance(rows, int):
        return b.Slice(tiled, [0], [rows], [2])
    top, _, bottom, _ = conv.attrs["pads"]
    end, grown = (
        b.Slice(b.Shape(conv[0]), [2], [3]),
        top + bottom + 1 - conv.attrs["kernel_shape"][0],
    )
    return b.Slice(tiled, [0], b.Add(end, [grown]) if grown else end, [2])


@rewrites("Conv")
def convolve_four_rows_at_once(b: OnnxBuilder, conv: Op) -> Value:
    """Replace 12 products by 6 in a 3x3 convolution, and 36 by 16 in a 9x9 one.

    Before:  Conv(x, w: [o, c, 3, 3])
    After:   m[i] = Conv(Conv(x, rows[i]: [c, 1, 6, 1], strides=[4, 1]), w[i]: [o, c, 1, 3])
             the rows of MatMul(outputs: [4, 6], m), interleaved
    """
    x, attrs = conv[0], conv.attrs
    require(x.rank == 4 and x.dtype is F32 and "pads" in attrs, "it is not a float32 image")
    steps = {*attrs["strides"], *attrs["dilations"], attrs["group"]}
    require(steps == {1}, "it has strides, dilations or groups")
    weight = known(conv[1].data, "the weight is not constant")
    outputs, inputs, height, width = shape = list(weight.shape)
    require(3 <= height <= 17, "the kernel is not 3 to 17 rows tall")
    require(inputs >= BLOCK and inputs % 4 == 0, "the input would not stay in blocks")
    plan, bias = _plan(height), bias_of(conv)
    pays = all(_pays(conv, shape, plan, side) for side in (SMALL_SIDE, LARGE_SIDE))
    require(pays, "it would save too little")
    require_finite(weight)
    require(np.isfinite(bias).all(), "a weight is not finite")

    top, left, bottom, right = attrs["pads"]
    span = len(plan.rows)
    bottom += span + _TILE * (plan.pieces - 1) - height
    batch, _, rows, columns = conv.out.shape
    tiles = (rows + _TILE - 1) // _TILE
    mixed_type = Type(F32, (batch, inputs, tiles + (plan.pieces - 1), x.shape[3]))
    product_type = Type(F32, (batch, outputs, tiles, columns))
    products = []
    for point, filters in enumerate(_filters_at_points(b, conv[1], shape, plan)):
        used = np.flatnonzero(plan.rows[point]).tolist()
        first, last = min(used[0], top), used[-1] + 1
        taps = np.tile(plan.rows[point, first:last, None].astype(np.float32), (inputs, 1, 1, 1))
        settings = attrs | {
            "group": inputs,
            "kernel_shape": [last - first, 1],
            "pads": [top - first, 0, bottom - (span - last), 0],
            "strides": [_TILE, 1],
        }
        operands = [typed_op(b, "Conv", [x, constant(taps)], settings, mixed_type), filters]
        if point == _POINTS.index(1) and bias.any():  # every row takes this product once
            operands.append(conv[2])
        settings = attrs | {"kernel_shape": [plan.pieces, width], "pads": [0, left, 0, right]}
        products.append(typed_op(b, "Conv", operands, settings, product_type))

    out = _cropped(b, conv, _interpolated(b, products, plan))
    if outputs % 4 or not any(user.name in _WANT_BLOCKS for user in conv.out.users):
        return out
    # Takes the result back into blocks, and absorbs an activation.
    ones = constant(np.ones((outputs, 1, 1, 1), np.float32))
    settings = attrs | {"group": outputs, "kernel_shape": [1, 1], "pads": [0] * 4}
    return typed_op(b, "Conv", [out, ones], settings, conv.out.type)
