"""Transposed convolutions as plain ones, with one output channel for each place in a cell.

ONNX Runtime has no blocked kernel for ConvTranspose, and fuses no activation into it.
"""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import F32, Array, Op, Tensor, Value, constant
from oarlock.ir.rewrite import require, rewrites
from oarlock.ir.tensor import computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import ACTIVATIONS, conv_cost
from oarlock.optimize.weights import (
    bias_of,
    channels_of,
    is_pointwise,
    rebuilt,
    require_finite,
    weight_of,
)

# With more inputs the products outweigh ConvTranspose's slow scatter, and the margin is a loss.
_MOST_OVERLAPPING_INPUTS = 128


def subpixel_conv(
    b: OnnxBuilder, x: Value, weight: Tensor, bias: Array, stride: int, crops: list[int]
) -> Value:
    """A 2-d transposed convolution whose kernel is a whole number of strides."""
    inputs, outputs, height, width = weight.shape
    rows, columns = height // stride, width // stride

    def by_place(w: Array) -> Array:
        taps = w.reshape(inputs, outputs, rows, stride, columns, stride)
        return taps[:, :, ::-1, :, ::-1].transpose(3, 5, 1, 0, 2, 4)

    filters = computed(by_place, F32, [stride**2 * outputs, inputs, rows, columns], weight)
    terms = np.tile(bias, stride**2).astype(np.float32) if bias.any() else None
    cells = b.Conv(x, constant(filters), terms, pads=[rows - 1, columns - 1] * 2)
    return _cropped(b, b.DepthToSpace(cells, blocksize=stride), crops)


def _subsample_conv(
    b: OnnxBuilder, x: Value, weight: Tensor, bias: Array, stride: int, crops: list[int]
) -> Value:
    """The same for a signal, which Paddle makes a column; runtimes are fast along a row."""
    inputs, outputs, length, _ = weight.shape
    taps = length // stride

    def by_place(w: Array) -> Array:
        return w.reshape(inputs, outputs, taps, stride)[:, :, ::-1].transpose(1, 3, 0, 2)

    filters = computed(by_place, F32, [outputs * stride, inputs, 1, taps], weight)
    terms = np.repeat(bias, stride).astype(np.float32) if bias.any() else None
    row = b.Transpose(x, perm=[0, 1, 3, 2])
    cells = b.Conv(row, constant(filters), terms, pads=[0, taps - 1] * 2)
    batch, count = b.dim(cells, 0), b.dim(cells, 3)
    places = b.reshape(cells, [b.Mul(batch, outputs), stride, count])
    woven = b.Transpose(places, perm=[0, 2, 1])
    return _cropped(b, b.reshape(woven, [batch, outputs, b.Mul(count, stride), 1]), crops)


def _cropped(b: OnnxBuilder, image: Value, crops: list[int]) -> Value:
    if not any(crops):
        return image
    return b.Slice(image, crops[:2], [-crop or 2**31 - 1 for crop in crops[2:]], [2, 3])


@rewrites("ConvTranspose")
def transpose_by_subpixels(b: OnnxBuilder, op: Op) -> Value:
    """Compute all the pixels of a cell as channels, then spread them out.

    Before:  ConvTranspose(x, w: [24, 8, 2, 2], strides=2)
    After:   DepthToSpace(Conv(x, w': [32, 24, 1, 1]), 2)
    """
    attrs, weight = op.attrs, weight_of(op)
    require(op[0].rank == 4 and weight.dtype is F32, "it is not a float32 image")
    strides, kernel = attrs["strides"], list(weight.shape[2:])
    plain = attrs["group"] == 1 and attrs["dilations"] == [1, 1] and "output_shape" not in attrs
    require(plain and "pads" in attrs, "it has groups, dilations or a computed padding")
    stride, is_column = strides[0], op[0].shape[3] == kernel[1] == strides[1] == 1
    tiles = (is_column or strides[1] == stride) and not np.remainder(kernel, strides).any()
    require(stride > 1 and tiles, "the kernel is not a whole number of square cells")
    crops = np.subtract(attrs["pads"], [0, 0, *attrs.get("output_padding", [0, 0])]).tolist()
    require(min(crops) >= 0, "the output reaches past the last cell")
    if kernel != strides:
        require(weight.shape[0] <= _MOST_OVERLAPPING_INPUTS, "it has too many inputs to gain")
        require_finite(weight)
    build = _subsample_conv if is_column else subpixel_conv
    return build(b, op[0], weight, bias_of(op), stride, crops)


@rewrites("DepthToSpace", ACTIVATIONS)
def activate_before_spreading(b: OnnxBuilder, spread: Op, activation: Op) -> Value:
    """Put an activation next to the convolution that can absorb it.

    Before:  Relu(DepthToSpace(Conv(x, w)))
    After:   DepthToSpace(Relu(Conv(x, w)))
    """
    require(spread[0].made_by("Conv") and spread[0].only_user, "no convolution comes before")
    (active,) = b.emit(activation.name, [spread[0], *activation.inputs[1:]], activation.attrs)
    return b.emit("DepthToSpace", [active], spread.attrs)[0]


@rewrites("DepthToSpace", "Conv")
def mix_before_spreading(b: OnnxBuilder, spread: Op, conv: Op) -> Value:
    """Apply a narrow 1x1 convolution to whole cells, which fills a block with its outputs.

    Before:  Conv(DepthToSpace(x, 2), w: [4, 24, 1, 1])
    After:   DepthToSpace(Conv(x, w': [16, 96, 1, 1]), 2)
    """
    require(conv[0] is spread.out and is_pointwise(conv), "the convolution is not pointwise")
    weight, places = weight_of(conv), spread.attrs["blocksize"] ** 2
    outputs, inputs = weight.shape[:2]
    shape = (places * outputs, places * inputs, 1, 1)
    require(conv_cost(shape) <= places * conv_cost(weight.shape), "whole cells cost more")
    require(math.prod(shape) <= 1 << 14, "the file would grow")

    def for_each_place(w: Array) -> Array:
        blocks = np.zeros((places, outputs, places, inputs), w.dtype)
        blocks[np.arange(places), :, np.arange(places)] = w[:, :, 0, 0]
        return blocks if spread.attrs["mode"] == "DCR" else blocks.transpose(0, 1, 3, 2)

    filters = computed(for_each_place, weight.dtype, shape, weight)
    cells = rebuilt(b, conv, spread[0], filters, np.tile(bias_of(conv), places))
    return b.DepthToSpace(cells, blocksize=spread.attrs["blocksize"])


@rewrites("DepthToSpace")
def spread_by_transposes(b: OnnxBuilder, op: Op) -> Value:
    """Interleave columns, then rows: ONNX Runtime moves one axis three times as fast as several.

    Before:  DepthToSpace(x, 2)
    After:   Reshape(Transpose(Reshape(Transpose(Reshape(x)))))
    """
    x, size = op[0], op.attrs["blocksize"]
    require(x.dtype is F32, "it is not a float32 image")
    channels = channels_of(op.out)
    outer, inner = (1, channels) if op.attrs["mode"] == "DCR" else (channels, 1)
    batch, _, height, width = b.dims(x)
    images, rows, wide = b.Mul(batch, outer), b.Mul(height, inner), b.Mul(width, size)
    columns = b.reshape(x, [b.Mul(images, size), size, b.Mul(rows, width)])
    lines = b.reshape(b.Transpose(columns, perm=[0, 2, 1]), [images, size, rows, wide])
    woven = b.Transpose(lines, perm=[0, 2, 1, 3])
    return b.reshape(woven, [batch, channels, b.Mul(height, size), wide])
