"""Winograd's minimal filtering along the height: four rows of output from half the products.

It is Toom-Cook multiplication: input rows and a filter column are polynomials, which are
evaluated at a few points, multiplied there, and interpolated. The width keeps the runtime's own
kernel. Every step but the last is a convolution or a sum, so the images stay in blocks.
"""

from __future__ import annotations

import math
from functools import cache, reduce
from typing import Any, NamedTuple

import numpy as np

from oarlock.ir import F32, Array, Op, Type, Value, constant
from oarlock.ir.dims import static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import only_producer
from oarlock.optimize.costs import (
    ACTIVATIONS,
    BLOCK,
    in_blocks,
    usual_pixels,
    usual_sides,
    usual_size,
)
from oarlock.optimize.weights import channels_of, typed_op

_TILE = 4
# With infinity as the last point. Rounding errors are a few times a plain convolution's; with
# more points they grow fast, so a taller kernel is cut into pieces a tile apart.
_POINTS = [0, 1, -1, 2, -2, 0.5, -0.5]
_TALLEST_PIECE = len(_POINTS) + 2 - _TILE
_WIDEST_DILATION = 8  # each step of it repeats all the ops
_CALLS = 4e6  # multiply-adds that take as long as starting the ops that this adds
_ACTIVATIONS = frozenset(ACTIVATIONS.split("|"))


class _Plan(NamedTuple):
    pieces: int
    rows: Array  # [point, input row]
    filters: Array  # [point, kernel row, piece]


@cache
def _plan(height: int) -> _Plan:
    pieces = 1 + max(0, math.ceil((height - _TALLEST_PIECE) / _TILE))
    taps = height if pieces == 1 else max(_TILE, height - _TILE * (pieces - 1))
    count = _TILE + taps - 1

    def powers(terms: int) -> Array:
        finite = np.vander(_POINTS[: count - 1], terms, increasing=True)
        return np.vstack([finite, np.eye(terms)[-1]])

    filters = np.zeros((count, height, pieces))
    for row in range(height):
        piece = min(row // _TILE, pieces - 1)
        filters[:, row, piece] = powers(taps)[:, row - piece * _TILE]
    return _Plan(pieces, np.linalg.inv(powers(count)).T.round(12), filters)


def _pays(conv: Op, shape: list[int], plan: _Plan, side: int) -> bool:
    """The constants are multiply-adds an element, fitted to ONNX Runtime and OpenVINO."""
    outputs, inputs, height, width = shape
    phases = conv.attrs["dilations"][0]
    rows, pixels = usual_size(conv.out.shape[2], side) / phases, usual_pixels(conv.out, side)
    tiles = 1 / _TILE if math.isnan(rows) else math.ceil(rows / _TILE) / max(rows, 1)
    points = len(plan.rows)
    saved = in_blocks(outputs) * in_blocks(inputs) * width * (height - points * plan.pieces * tiles)
    # OpenVINO is slow to take an image of few channels back into its own layout.
    writing = 230 if outputs > 64 else 600
    added = 64 * inputs * (points / 6) ** 2 + writing * outputs * points / 6
    if not math.isnan(pixels):
        added += _CALLS * phases / max(pixels, 1)
    # On a tiny image the time goes to reading the filters, which this doubles.
    return saved > 1.15 * added and not pixels < 256 * phases


def _filters_at_points(b: OnnxBuilder, weight: Value, plan: _Plan) -> list[Value]:
    """Left to the runtime, which computes them as it loads: stored, they would double the file."""
    rows = [b.narrow(weight, 2, row, row + 1) for row in range(plan.filters.shape[1])]

    def mixed(factors: Array) -> Value:
        terms = [v if k == 1 else b.Mul(v, k) for v, k in zip(rows, factors.tolist()) if k]
        return reduce(b.Add, terms) if terms else b.Mul(rows[0], 0)

    pieces = [list(map(mixed, mix.T)) for mix in plan.filters]
    return [b.Concat(*each, axis=2) if len(each) > 1 else each[0] for each in pieces]


def _settings(kernel: list[int], group: int, **others: list[int]) -> dict[str, Any]:
    usual = {"auto_pad": "NOTSET", "dilations": [1, 1], "pads": [0] * 4, "strides": [1, 1]}
    return usual | {"kernel_shape": kernel, "group": group} | others


def _products(
    b: OnnxBuilder, conv: Op, filters: list[Value], plan: _Plan, phase: int
) -> list[Value]:
    """One for each point, for the output rows whose number is `phase` modulo the dilation."""
    x, (step, sideways) = conv[0], conv.attrs["dilations"]
    top, left, bottom, right = conv.attrs["pads"]
    inputs, (height, width) = channels_of(x), conv.attrs["kernel_shape"]
    batch, outputs, rows, columns = conv.out.shape
    tiles = (rows + _TILE * step - 1) // (_TILE * step)
    mixed_type = Type(F32, (batch, inputs, tiles + (plan.pieces - 1), x.shape[3]))
    product_type = Type(F32, (batch, outputs, tiles, columns))
    across = _settings([plan.pieces, width], 1, pads=[0, left, 0, right], dilations=[1, sideways])
    products = []
    for point, weights in enumerate(plan.rows):
        used = np.flatnonzero(weights).tolist()
        first, last = min(used[0], (top - phase) // step), used[-1] + 1
        taps = np.tile(weights[first:last, None].astype(np.float32), (inputs, 1, 1, 1))
        below = bottom + phase + (last - height + _TILE * (plan.pieces - 1)) * step
        down = _settings(
            [last - first, 1],
            inputs,
            pads=[top - phase - first * step, 0, below, 0],
            strides=[_TILE * step, 1],
            dilations=[step, 1],
        )
        operands = [typed_op(b, "Conv", [x, constant(taps)], down, mixed_type), filters[point]]
        if point == _POINTS.index(1):  # every row takes this product once
            operands += conv.operands[2:]
        products.append(typed_op(b, "Conv", operands, dict(across), product_type))
    return products


def _times(b: OnnxBuilder, image: Value, factor: float) -> Value:
    """As a convolution, which keeps the blocks and absorbs a sum and an activation."""
    channels = channels_of(image)
    weight = constant(np.full((channels, 1, 1, 1), factor, np.float32))
    return typed_op(b, "Conv", [image, weight], _settings([1, 1], channels), image.type)


def _interpolated(b: OnnxBuilder, products: list[Value]) -> list[Value]:
    """The rows of each tile. Opposite points enter even rows as a sum, odd ones as a difference."""

    def add(first: Value, second: Value) -> Value:
        return typed_op(b, "Add", [first, second], {}, first.type)

    at_zero, *finite, at_infinity = products
    rows: list[list[Value]] = [[] for _ in range(_TILE)]
    for index in range(0, len(finite), 2):
        even = odd = finite[index]
        for opposite in finite[index + 1 : index + 2]:
            even = add(even, opposite)
            odd = add(_times(b, opposite, -2), even)
        for row, terms in enumerate(rows):
            factor, term = _POINTS[index + 1] ** row, odd if row % 2 else even
            terms.append(term if factor == 1 else _times(b, term, factor))
    rows[0].append(at_zero)
    rows[-1].append(at_infinity)
    return [reduce(add, terms) for terms in rows]


def _woven(b: OnnxBuilder, conv: Op, rows: list[Value]) -> Value:
    """The output of `conv`, from the rows of each tile."""
    count, (batch, channels, tiles, width) = len(rows), rows[0].shape
    joined = typed_op(
        b, "Concat", rows, {"axis": 3}, Type(F32, (batch, channels, tiles, width * count))
    )
    if fixed := static([channels, tiles * count, width]):
        whole = b.Reshape(joined, [-1, *fixed])  # OpenCV 5.1 fails on [0, 0, rows, width] here
    else:
        sizes = b.Div(b.Mul(b.Shape(joined), [1, 1, count, 1]), [1, 1, 1, count])
        whole = b.Reshape(joined, sizes)
    height = conv.out.shape[2]
    if height == tiles * count:
        return whole
    if isinstance(height, int):
        return b.Slice(whole, [0], [height], [2])
    # Taking the shape of the input itself would copy all of it out of its blocks.
    inputs = channels_of(conv[0])
    strip = b.Conv(conv[0], np.ones((inputs, 1, 1, 1), np.float32), group=inputs, strides=[1, 64])
    end = b.Slice(b.Shape(strip), [2], [3])
    (top, _, bottom, _), reach = conv.attrs["pads"], conv.attrs["kernel_shape"][0] - 1
    grown = top + bottom - reach * conv.attrs["dilations"][0]
    return b.Slice(whole, [0], b.Add(end, [grown]) if grown else end, [2])


@rewrites(f"Conv|{ACTIVATIONS}")
def convolve_four_rows_at_once(b: OnnxBuilder, op: Op) -> Value:
    """Replace 12 products by 6 in a 3x3 convolution, and 36 by 16 in a 9x9 one.

    Before:  Relu(Conv(x, w: [o, c, 3, 3]))
    After:   m[i] = Conv(Conv(x, rows[i]: [c, 1, 6, 1], strides=[4, 1]), w[i]: [o, c, 1, 3])
             Relu of four weighted sums of m, interleaved
    """
    conv = op if op.name == "Conv" else only_producer(op[0], "Conv")
    x, attrs, user = conv[0], conv.attrs, conv.out.only_user
    require(op is not conv or not user or user.name not in _ACTIVATIONS, "an activation follows")
    require(x.rank == 4 and x.dtype is F32 and "pads" in attrs, "it is not a float32 image")
    require({*attrs["strides"], attrs["group"]} == {1}, "it has strides or groups")
    weight = known(conv[1].data, "the weight is not constant")
    outputs, inputs, height, _ = shape = list(weight.shape)
    require(3 <= height <= 17, "the kernel is not 3 to 17 rows tall")
    step = attrs["dilations"][0]
    require(step <= min(_WIDEST_DILATION, attrs["pads"][0] + 1), "the dilation is too wide")
    require(inputs >= BLOCK and inputs % 4 == outputs % 4 == 0, "it would not stay in blocks")
    plan = _plan(height)
    pays = all(_pays(conv, shape, plan, side) for side in usual_sides(conv))
    require(pays, "it would save too little")

    filters = _filters_at_points(b, conv[1], plan)
    phases = [_interpolated(b, _products(b, conv, filters, plan, each)) for each in range(step)]
    rows = [row for same_place in zip(*phases) for row in same_place]
    if op is not conv:
        rows = [b.emit(op.name, [row, *op.inputs[1:]], op.attrs)[0] for row in rows]
    out = _woven(b, conv, rows)
    out.type = op.out.type
    wants_blocks = any(user.name in ("Add", "Concat") for user in op.out.users)
    return _times(b, out, 1) if wants_blocks else out
