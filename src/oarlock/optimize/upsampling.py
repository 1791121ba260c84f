"""Convolving an image before it is enlarged, while it has fewer pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce

import numpy as np

from oarlock.ir import F32, Array, Op, Tensor, Value
from oarlock.ir.dims import exact_quotient, static
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.costs import PASS, conv_cost, usual_pixels
from oarlock.optimize.subpixel import subpixel_conv
from oarlock.optimize.weights import bias_of, is_pointwise, rebuilt, require_finite, weight_of

_REPEATING = {
    ("asymmetric", "floor"),
    ("half_pixel", "round_prefer_floor"),
    ("half_pixel", "round_prefer_ceil"),
}
# Filters for doubled pixels have 16 taps for 9, so only this much of a file may grow.
_LARGEST_GROWN = 1 << 17


def _whole_factors(resize: Op) -> list[int] | None:
    """By how much each axis grows, if by whole numbers."""
    if resize.optional(3) is not None:
        return static(map(exact_quotient, resize.out.shape, resize[0].shape))
    scales = resize[2].array
    return None if scales is None or (scales % 1).any() else resize[2].as_ints()


def _repeats(value: Value) -> int:
    """How many times over a Resize has repeated each row and column to give `value`."""
    resize = value.made_by("Resize")
    if resize is None or resize.attrs["mode"] != "nearest" or value.rank != 4:
        return 1
    rounding = resize.attrs["coordinate_transformation_mode"], resize.attrs["nearest_mode"]
    factors = _whole_factors(resize) if rounding in _REPEATING else None
    return factors[2] if factors and factors == [1, 1, factors[2], factors[2]] else 1


def _repeated(b: OnnxBuilder, x: Value, times: int) -> Value:
    if times == 1:
        return x
    scales = np.array([1, 1, times, times], np.float32)
    return b.Resize(
        x, None, scales, coordinate_transformation_mode="asymmetric", nearest_mode="floor"
    )


def halved(b: OnnxBuilder, value: Value) -> Value:
    """The image that gives `value` when its rows and columns are doubled."""
    assert value.op is not None
    return _repeated(b, value.op[0], _repeats(value) // 2)


def is_doubled(value: Value) -> bool:
    return _repeats(value) % 2 == 0


def require_plain_3x3(conv: Op) -> Tensor:
    weight, attrs = weight_of(conv), conv.attrs
    steps = {*attrs["strides"], *attrs["dilations"], *attrs.get("pads", [0]), attrs["group"]}
    require(weight.shape[2:] == (3, 3) and steps == {1}, "it is not a plain 3x3 convolution")
    require(weight.dtype is F32, "it is not a float32 image")
    return weight


def conv_of_doubled(b: OnnxBuilder, small: Value, weight: Tensor, bias: Array) -> Value:
    """A plain 3x3 convolution of `small` doubled: each output sees only 2x2 of its pixels."""
    require(weight.size <= _LARGEST_GROWN, "the file would grow")
    require_finite(weight)

    def smeared(w: Array) -> Array:
        taps = np.zeros((w.shape[1], w.shape[0], 4, 4), w.dtype)
        for row, column in np.ndindex(2, 2):
            taps[:, :, row : row + 3, column : column + 3] += w.swapaxes(0, 1)[:, :, ::-1, ::-1]
        return taps

    taps = computed(smeared, F32, [weight.shape[1], weight.shape[0], 4, 4], weight)
    return subpixel_conv(b, small, taps, bias, 2, [1, 1, 1, 1])


def _parts(conv: Op) -> list[tuple[Value, range]]:
    """The images that are joined to make the input of `conv`, each with its channels there."""
    joined = conv[0].made_by("Concat")
    images = joined.operands if joined and joined.attrs["axis"] == 1 else [conv[0]]
    require(any(image.made_by("Resize") for image in images), "nothing is enlarged")
    require(all(user.name == "Conv" for user in conv[0].users), "the input has other users")
    counts = known(static(image.shape[1] for image in images), "a number of channels is not known")
    ends = np.cumsum(counts).tolist()
    return [(image, range(end - n, end)) for image, n, end in zip(images, counts, ends)]


def _filters_for(weight: Tensor, parts: Sequence[tuple[Value, range]]) -> Tensor:
    channels = [channel for _, span in parts for channel in span]
    shape = [weight.shape[0], len(channels), *weight.shape[2:]]
    return computed(lambda w: w.take(channels, 1), weight.dtype, shape, weight)


def _joined(b: OnnxBuilder, images: Sequence[Value]) -> Value:
    return images[0] if len(images) == 1 else b.Concat(*images, axis=1)


@rewrites("Resize")
def resize_by_scales(b: OnnxBuilder, op: Op) -> Value:
    """Give whole factors in place of sizes, as ONNX Runtime's blocked kernel needs.

    Before:  Resize(x: f32[n, 8, h, w], sizes=[n, 8, 2 * h, 2 * w])
    After:   Resize(x, scales=[1, 1, 2, 2])
    """
    require(op.optional(3), "it has scales already")
    factors = known(_whole_factors(op), "the factors are not known to be whole")
    plain = op.attrs["keep_aspect_ratio_policy"] == "stretch" and "axes" not in op.attrs
    require(plain and min(factors) > 0, "the sizes are not taken as they are")
    return b.emit("Resize", [op[0], op.inputs[1], np.array(factors, np.float32)], op.attrs)[0]


def _resized_like(b: OnnxBuilder, resize: Op, x: Value) -> Value:
    if (sizes := resize.optional(3)) is None:
        return b.emit("Resize", [x, *resize.inputs[1:]], resize.attrs)[0]
    target = b.vector([b.narrow(sizes, 0, 0, 1), b.dim(x, 1), b.narrow(sizes, 0, 2, x.rank)])
    resized = b.emit("Resize", [x, None, None, target], resize.attrs)[0]
    return b.declare(resized, [*x.shape[:2], *resize.out.shape[2:]])


def _gain_of_mixing_first(image: Value, outputs: int) -> float:
    """Multiply-adds saved for each large pixel; 0 or NaN where the order matters or is unclear."""
    resize, inputs = image.made_by("Resize"), image.shape[1]
    if resize is None or len(image.users) > 1 or resize[0].shape[:2] != image.shape[:2]:
        return 0
    crops = resize.attrs["coordinate_transformation_mode"] == "tf_crop_and_resize"
    scales = None if resize.optional(3) else resize[2].array
    if crops or not isinstance(inputs, int) or (scales is not None and scales[1] != 1):
        return 0
    shrink = usual_pixels(resize[0]) / max(usual_pixels(image), 1)
    resizing = PASS if resize.attrs["mode"] == "nearest" else 8 * PASS
    return (1 - shrink) * inputs * outputs + (inputs - outputs) * resizing + inputs * PASS


@rewrites("Conv")
def mix_before_resizing(b: OnnxBuilder, conv: Op) -> Value:
    """Apply a 1x1 convolution to the small image. Resampling is linear, so the two commute.

    Before:  Conv(Concat(Resize(x), y), w)
    After:   Resize(Conv(x, w[:, :n])) + Conv(y, w[:, n:])
    """
    parts = _parts(conv)
    require(is_pointwise(conv), "the convolution is not pointwise")
    weight, bias = weight_of(conv), bias_of(conv)
    # An Add comes between the convolution and the activation that it would have absorbed.
    overhead = 3 * PASS * len(bias) if len(parts) > 1 else PASS * weight.shape[1]
    early = [part for part in parts if _gain_of_mixing_first(part[0], len(bias)) > overhead]
    require(early, "it would save too little")
    require_finite(weight)
    terms = []
    for part in early:
        resize = known(part[0].op, "nothing is enlarged")
        mixed = rebuilt(b, conv, resize[0], _filters_for(weight, [part]), bias)
        terms.append(_resized_like(b, resize, mixed))
        bias = np.zeros_like(bias)
    if rest := [part for part in parts if part not in early]:
        others = _joined(b, [image for image, _ in rest])
        terms.append(rebuilt(b, conv, others, _filters_for(weight, rest), bias))
    return reduce(b.Add, terms)


@rewrites("Conv")
def convolve_before_doubling(b: OnnxBuilder, conv: Op) -> Value:
    """Take 4 products for each output, not 9, where the input's pixels were doubled.

    Before:  Conv(Concat(Resize(x, 2), y), w: [8, 32, 3, 3])
    After:   Slice(DepthToSpace(Conv(x, w': [32, 16, 2, 2]), 2)) + Conv(y, w[:, 16:])
    """
    parts = _parts(conv)
    weight, bias = require_plain_3x3(conv), bias_of(conv)
    early = [part for part in parts if is_doubled(part[0])]
    require(early, "no pixels are doubled")
    inputs = sum(len(span) for _, span in early)
    saved = conv_cost((len(bias), inputs, 3, 3)) - conv_cost((4 * len(bias), inputs, 2, 2)) / 4
    pixels = usual_pixels(conv[0])
    worth = saved > 10 * PASS * len(bias) and (math.isnan(pixels) or pixels >= 256)
    require(worth, "it would save too little")
    small = _joined(b, [halved(b, image) for image, _ in early])
    total = conv_of_doubled(b, small, _filters_for(weight, early), bias)
    if rest := [part for part in parts if part not in early]:
        others = _joined(b, [image for image, _ in rest])
        total = b.Add(total, rebuilt(b, conv, others, _filters_for(weight, rest), 0 * bias))
    return total
