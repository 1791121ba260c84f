"""Merging convolutions that have nothing but additions between them."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from oarlock.ir import Array, Op, Tensor, Value
from oarlock.ir.rewrite import decline, require, rewrites
from oarlock.ir.tensor import computed
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.affine import combined, run_before
from oarlock.optimize.costs import conv_cost
from oarlock.optimize.weights import (
    bias_of,
    is_padded,
    is_pointwise,
    rebuilt,
    require_finite,
    weight_of,
)


@rewrites("Conv", "Conv")
def merge_consecutive_convs(b: OnnxBuilder, first: Op, second: Op) -> Value:
    """Multiply two filters, one of them 1x1, where the product is the cheaper.

    Before:  Conv(Conv(x, w: [360, 384, 1, 1]), v: [96, 360, 1, 1])
    After:   Conv(x, vw: [96, 384, 1, 1])
    """
    require(second[0] is first.out, "the first gives the second's weight")
    require(first.attrs["group"] == second.attrs["group"] == 1, "one has groups")
    require(is_pointwise(first) or is_pointwise(second), "neither is pointwise")
    inner, outer = weight_of(first), weight_of(second)
    spatial = first if is_pointwise(second) else second
    shape = (outer.shape[0], inner.shape[1], *weight_of(spatial).shape[2:])
    cheaper = conv_cost(shape) < conv_cost(inner.shape) + conv_cost(outer.shape)
    require(cheaper and math.prod(shape) <= inner.size + outer.size, "the product costs more")
    shift, bias = bias_of(first), bias_of(second)
    require(not (shift.any() and is_padded(second)), "the padding would get the first bias")
    require_finite(inner, outer)
    require(np.isfinite(shift).all(), "a weight is not finite")
    if shift.any():
        bias += outer.array().reshape(*outer.shape[:2], -1).sum(2) @ shift

    def multiply(w: Array, v: Array) -> Array:
        taps = v.reshape(*v.shape[:2], -1).transpose(0, 2, 1)
        product = taps.reshape(-1, len(w)) @ w.reshape(len(w), -1)
        return product.reshape(len(v), taps.shape[1], -1).transpose(0, 2, 1)

    return rebuilt(b, spatial, first[0], computed(multiply, inner.dtype, shape, inner, outer), bias)


class _Branch(NamedTuple):
    source: Value
    weight: Tensor
    bias: Array
    pads: list[int]


def _conv_branch(conv: Op) -> _Branch:
    require("pads" in conv.attrs, "the padding depends on the input")
    return _Branch(conv[0], weight_of(conv), bias_of(conv), conv.attrs["pads"])


def _identity_branch(value: Value, conv: Op) -> _Branch:
    """`value`, which is the input of `conv` or a scale and shift of it, as a 1x1 convolution."""
    outputs, inputs, *kernel = weight_of(conv).shape
    require(outputs == conv[0].shape[1] and set(conv.attrs["strides"]) == {1}, "the shapes differ")
    scale, shift = np.ones(1), np.zeros(1)
    if value is not conv[0]:
        ops, _ = run_before(value)
        sources = [op for op in ops if conv[0] in op.inputs]
        require(sources and len(value.users) == 1, "the branches have different inputs")
        _, scale, shift, _ = combined(ops[: ops.index(sources[0]) + 1], conv[0])

    def diagonal() -> Array:
        weight, channels = np.zeros((outputs, inputs), conv[0].dtype.numpy), np.arange(outputs)
        weight[channels, channels % inputs] = scale
        return weight

    weight = computed(diagonal, conv[0].dtype, [outputs, inputs, *[1] * len(kernel)])
    return _Branch(conv[0], weight, shift, [0] * (2 * len(kernel)))


def _own_conv(value: Value) -> Op | None:
    return value.made_by("Conv") if len(value.users) == 1 else None


@rewrites("Add")
def merge_parallel_convs(b: OnnxBuilder, op: Op) -> Value:
    """Add the filters of branches that read one input, as RepVGG does for deployment.

    Before:  Conv(x, w: [8, 8, 3, 3]) + Conv(x, v: [8, 8, 1, 1]) + BatchNormalization(x)
    After:   Conv(x, u: [8, 8, 3, 3])
    """
    require(op[0] is not op[1], "there is one branch")
    for mine, other in (op.operands, op.operands[::-1]):
        if (conv := _own_conv(mine)) is None:
            continue
        if (twin := _own_conv(other)) and twin[0] is conv[0]:
            keys = "group", "strides", "dilations"
            require(all(conv.attrs[k] == twin.attrs[k] for k in keys), "their settings differ")
            return _sum_of(b, conv, _conv_branch(conv), _conv_branch(twin))
        if other is conv[0] or any(conv[0] in each.inputs for each in run_before(other)[0]):
            return _sum_of(b, conv, _conv_branch(conv), _identity_branch(other, conv))
    decline("the branches have different inputs")


def _sum_of(b: OnnxBuilder, conv: Op, *branches: _Branch) -> Value:
    first, second = branches
    require(first.weight.shape[:2] == second.weight.shape[:2], "the shapes differ")
    rank = len(first.pads) // 2
    pads = np.maximum(first.pads, second.pads)
    margins, kernels = [], []
    for branch in branches:
        margin, rest = np.divmod(pads - branch.pads, conv.attrs["dilations"] * 2)
        require(not rest.any(), "the windows are not aligned")
        margins.append([(0, 0), (0, 0), *zip(margin[:rank], margin[rank:])])
        kernels.append((margin[:rank] + margin[rank:] + branch.weight.shape[2:]).tolist())
    require(kernels[0] == kernels[1], "the windows are not aligned")
    shape = (*first.weight.shape[:2], *kernels[0])
    require(math.prod(shape) <= first.weight.size + second.weight.size, "the sum costs more")
    require_finite(first.weight, second.weight)

    def add(w: Array, v: Array) -> Array:
        total = np.zeros(shape, w.dtype)
        for weight, margin in zip((w, v), margins):
            total[tuple(slice(lo, lo + n) for (lo, _), n in zip(margin, weight.shape))] += weight
        return total

    weight = computed(add, first.weight.dtype, shape, first.weight, second.weight)
    return rebuilt(b, conv, first.source, weight, first.bias + second.bias, pads=pads.tolist())
