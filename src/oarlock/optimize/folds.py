"""Folding constant scales and shifts into the weights next to them."""

from __future__ import annotations

import numpy as np

from oarlock.ir import Array, Op, Tensor, Value, constant
from oarlock.ir.rewrite import known, require, rewrites
from oarlock.ir.tensor import computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import AFFINE_OPS, combined, only_producer, run_before, run_ending_at
from oarlock.optimize.weights import (
    along,
    bias_of,
    is_padded,
    rebuilt,
    require_finite,
    scaled,
    weight_of,
)


def _within_groups(vector: Array, weight: Tensor, groups: int) -> Array:
    """`vector`, whose channels lie along the second axis of each group's part of `weight`."""
    ones = [1] * (len(weight.shape) - 2)
    if len(vector) == 1 or groups == 1:
        return vector.reshape(1, -1, *ones)
    rows = np.repeat(vector.reshape(groups, -1), weight.shape[0] // groups, axis=0)
    return rows.reshape(*rows.shape, *ones)


@rewrites(AFFINE_OPS)
def fold_into_conv_output(b: OnnxBuilder, op: Op) -> Value:
    """Scale a convolution's filters, not its result.

    Before:  BatchNormalization(Conv(x, w) + c) * s
    After:   Conv(x, w', bias)
    """
    ops, source = run_ending_at(op)
    conv = only_producer(source, "Conv", "ConvTranspose")
    require(not conv[1].made_by("DequantizeLinear"), "the weight is quantized")
    affine = combined(ops, source)
    bias = bias_of(conv) * affine.scale + affine.shift
    if not affine.scales:
        return rebuilt(b, conv, conv[0], conv[1], bias)
    weight = weight_of(conv)
    if conv.name == "Conv":
        factors = along(affine.scale, 0, source.rank)
    else:
        factors = _within_groups(affine.scale, weight, conv.attrs["group"])
    return rebuilt(b, conv, conv[0], scaled(weight, factors), bias)


@rewrites("Conv")
def fold_into_conv_input(b: OnnxBuilder, conv: Op) -> Value:
    """Scale a convolution's filters, not its input.

    Before:  Conv(x * s + c, w)
    After:   Conv(x, w', bias)
    """
    ops, source = run_before(conv[0])
    require(ops, "there is no scale or shift")
    require(len(conv[0].users) == 1, "the input has other users")
    affine, weight, groups = combined(ops, source), weight_of(conv), conv.attrs["group"]
    bias = bias_of(conv)
    if affine.shifts:
        require(not is_padded(conv), "the padding would be shifted too")
        # Removing a large mean from raw data only after the sum would lose the small digits.
        require(source.op is not None, "it centres an input of the model")
        require_finite(weight)
        shifts = _within_groups(affine.shift, weight, groups).astype(weight.dtype.numpy)
        summed = tuple(range(1, source.rank))
        bias += computed(
            lambda w: (w * shifts).sum(summed), weight.dtype, [len(bias)], weight
        ).array()
    factors = _within_groups(affine.scale, weight, groups)
    return rebuilt(b, conv, source, scaled(weight, factors), bias)


@rewrites(AFFINE_OPS)
def fold_into_matmul(b: OnnxBuilder, op: Op) -> Value:
    """Scale the columns of a weight, not those of the product.

    Before:  (MatMul(x, w) + c) * s
    After:   MatMul(x, w') + c'
    """
    ops, source = run_ending_at(op, op.out.rank - 1)
    product = only_producer(source, "MatMul", "Gemm")
    require(len(ops) > 1 or op.name != "Add", "it is a bias already")
    require(product[1].rank == 2, "the weight is not a matrix")
    affine, weight = combined(ops, source), weight_of(product)
    factors = along(affine.scale, 0 if product.attrs.get("transB") else 1, 2)
    new = constant(scaled(weight, factors), product[1].name)
    shift = affine.shift
    if (bias := product.optional(2)) is not None:
        terms = known(bias.array, "the bias is not constant")
        shift = terms * product.attrs["beta"] * affine.scale + shift
    terms = shift.astype(weight.dtype.numpy)
    if product.name == "Gemm":
        return b.emit("Gemm", [product[0], new, terms], product.attrs | {"beta": 1.0})[0]
    out = b.MatMul(product[0], new)
    return b.Add(out, terms) if terms.any() else out


@rewrites("Conv", "Slice")
def fold_crop_into_padding(b: OnnxBuilder, conv: Op, crop: Op) -> Value:
    """Pad less instead of dropping the first rows and columns, as EfficientNet does.

    Before:  Conv(x, w, pads=[2, 2, 2, 2], strides=2)[:, :, 1:, 1:]
    After:   Conv(x, w, pads=[0, 0, 2, 2], strides=2)
    """
    require("pads" in conv.attrs and crop.optional(3), "the padding depends on the input")
    starts, ends, axes, *steps = (
        known(value.as_ints(), "the crop is not constant") for value in crop.operands[1:]
    )
    require(all(set(each) == {1} for each in steps), "it skips pixels")
    pads = list(conv.attrs["pads"])
    for start, end, axis in zip(starts, ends, axes):
        size, side = conv.out.shape[axis], axis % conv.out.rank - 2
        whole = end >= (size if isinstance(size, int) else 2**31 - 1)
        require(side >= 0 and start >= 0 and whole, "it drops more than the first pixels")
        require(not isinstance(size, int) or start < size, "it drops more than the first pixels")
        pads[side] -= start * conv.attrs["strides"][side]
    require(min(pads) >= 0, "it drops more than the padding gave")
    return b.emit("Conv", conv.inputs, conv.attrs | {"pads": pads})[0]
