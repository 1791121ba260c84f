"""Compositions of ops on images."""

from __future__ import annotations

import itertools

from oarlock.ir import F32, F64, I64, Op, Value
from oarlock.ir.dims import exact_quotient, static
from oarlock.ir.rewrite import known, require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes


@composes("MaxPool|AveragePool", below=10)
def compose_ceil_mode(b: OnnxBuilder, op: Op) -> Value:
    """Pad the far side so that the last window fits."""
    attrs = op.attrs
    require(attrs["ceil_mode"] and "pads" in attrs, "it rounds down")
    require(not attrs.get("count_include_pad"), "the added pads would be counted")
    before = attrs["pads"][: op[0].rank - 2]
    sizes = known(static(op[0].shape[2:]), "the sizes are not known")
    counts = known(static(op.out.shape[2:]), "the sizes are not known")
    windows = zip(
        sizes, counts, attrs["strides"], attrs["kernel_shape"], attrs["dilations"], before
    )
    after = [max((n - 1) * s + (k - 1) * d + 1 - size - p, 0) for size, n, s, k, d, p in windows]
    return b.emit(op.name, op.inputs, attrs | {"ceil_mode": 0, "pads": before + after})[0]


@composes("Resize", below=11)
def compose_resize_by_scales(b: OnnxBuilder, op: Op) -> Value:
    require(op.optional(3), "it has scales")
    scales = static(exact_quotient(*pair) for pair in zip(op.out.shape, op[0].shape))
    return b.emit("Resize", [op[0], None, known(scales, "a scale is not whole")], op.attrs)[0]


@composes("AffineGrid", below=20)
def compose_affine_grid(b: OnnxBuilder, op: Op) -> Value:
    theta = op[0]
    sizes = b.elements(op[1])[2:]
    spatial = list(range(1, len(sizes) + 1))

    def coefficient(column: int) -> Value:
        return b.unsqueeze(b.Gather(theta, column, axis=2), spatial)

    grid = coefficient(len(sizes))
    for axis, size in enumerate(sizes):
        steps, length = b.arange(size, theta.dtype), b.cast(size, theta.dtype)
        if op.attrs["align_corners"]:
            line = b.Div(b.Mul(steps, 2), b.Max(b.Sub(length, 1), 1))
        else:
            line = b.Div(b.Add(b.Mul(steps, 2), 1), length)
        line = b.unsqueeze(b.Sub(line, 1), range(1, len(sizes) - axis + 1))
        grid = b.Add(grid, b.Mul(line, coefficient(len(sizes) - 1 - axis)))
    return grid


def _pixel_position(b: OnnxBuilder, op: Op, coordinate: Value, length: Value) -> Value:
    aligned, padding = op.attrs["align_corners"], op.attrs["padding_mode"]
    last = b.Sub(length, 1)
    low, span = (0.0, last) if aligned else (-0.5, length)
    offset = b.Mul(b.Add(coordinate, 1), b.Mul(span, 0.5))
    if padding == "reflection":
        period = b.Mul(b.Max(span, 1), 2)
        offset = b.Abs(offset)
        offset = b.Sub(offset, b.Mul(b.Floor(b.Div(offset, period)), period))
        offset = b.Min(offset, b.Sub(period, offset))
    position = b.Add(offset, low) if low else offset
    return b.Clip(position, -1, length) if padding == "zeros" else b.Clip(position, 0, last)


def _sample_by_gathering(b: OnnxBuilder, op: Op) -> Value:
    require(op.attrs["mode"] != "cubic", "only linear and nearest sampling are composed")
    x, grid = op[0], op[1] if op[1].dtype is F64 else b.cast(op[1], F32)
    axes = x.rank - 2
    # A border of zeros, wide enough for both neighbours of any clipped position.
    padded = b.Pad(x, [0, 0, *[1] * axes, 0, 0, *[2] * axes])
    pixels = b.Flatten(b.move_axis(padded, 1, -1), axis=-1)
    stride, neighbours = b.const(1), []
    for index in range(axes):
        size = b.dim(x, -1 - index)
        coordinate = b.Gather(grid, index, axis=-1)
        position = _pixel_position(b, op, coordinate, b.cast(size, grid.dtype))
        low = b.Round(position) if op.attrs["mode"] == "nearest" else b.Floor(position)
        row = b.Mul(b.Add(b.cast(low, I64), 1), stride)
        fraction = b.cast(b.Sub(position, low), x.dtype)
        neighbours.append([(row, b.Sub(1, fraction)), (b.Add(row, stride), fraction)])
        stride = b.Mul(stride, b.Add(size, 3))
    image = b.unsqueeze(b.Mul(b.arange(b.dim(x, 0)), stride), range(1, axes + 1))
    total = None
    for corner in itertools.product(*neighbours):
        (row, weight), *others = corner
        for offset, factor in others:
            row, weight = b.Add(row, offset), b.Mul(weight, factor)
        value = b.Gather(pixels, b.Add(row, image))
        if op.attrs["mode"] == "nearest":
            return b.move_axis(value, -1, 1)
        value = b.Mul(value, b.unsqueeze(weight, [-1]))
        total = value if total is None else b.Add(total, value)
    assert total is not None
    return b.move_axis(total, -1, 1)


@composes("GridSample", below=16)
def compose_grid_sample(b: OnnxBuilder, op: Op) -> Value:
    return _sample_by_gathering(b, op)


@composes("GridSample", below=20)
def compose_volume_sample(b: OnnxBuilder, op: Op) -> Value:
    require(op[0].rank != 4 or op[0].dtype is F64, "it samples a float32 image")
    return _sample_by_gathering(b, op)
