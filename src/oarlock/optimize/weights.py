"""The weights of convolutions and matrix products: reading them, and making new ones lazily."""

from __future__ import annotations

from typing import Any

import numpy as np

from oarlock.ir import F32, F64, Array, Op, Tensor, Type, Value, constant
from oarlock.ir.rewrite import known, require
from oarlock.ir.tensor import SMALL, elementwise, release_pages
from oarlock.onnx_dialect import OnnxBuilder


def weight_of(op: Op) -> Tensor:
    """The constant second input of `op`, which a rule is going to replace."""
    weight = known(op[1].data, "the weight is not constant")
    require(weight.dtype in (F32, F64) and weight.size, "the weight is not float32 or float64")
    require(len(op[1].users) == 1 or weight.size <= SMALL, "the weight is shared")
    return weight


def channels_of(image: Value) -> int:
    channels = image.shape[1]
    return known(channels if isinstance(channels, int) else None, "the channels are not known")


def bias_of(conv: Op) -> Array:
    """One float64 for each output channel."""
    if (bias := conv.optional(2)) is None:
        return np.zeros(channels_of(conv.out))
    return known(bias.array, "the bias is not constant").astype(np.float64)


def require_finite(*weights: Tensor) -> None:
    """For rules that regroup sums: with an infinity, one order gives NaN and another does not."""
    finite = all(np.isfinite(chunk).all() for weight in weights for chunk in weight.chunks())
    if any(weight.nbytes > 1 << 20 for weight in weights):
        release_pages()
    require(finite, "a weight is not finite")


def scaled(weight: Tensor, factors: Array) -> Tensor:
    if (factors == 1).all():
        return weight
    return elementwise(np.multiply, weight.dtype, weight, factors.astype(weight.dtype.numpy))


def along(vector: Array, axis: int, rank: int) -> Array:
    """`vector`, shaped to broadcast along one axis."""
    return vector.reshape([-1 if each == axis else 1 for each in range(rank)])


def is_padded(conv: Op) -> bool:
    return "pads" not in conv.attrs or any(conv.attrs["pads"])


def is_pointwise(conv: Op) -> bool:
    """Whether it only mixes all the channels of each pixel."""
    sizes = {*conv[1].shape[2:], *conv.attrs["strides"], conv.attrs["group"]}
    return conv.name == "Conv" and sizes == {1} and not is_padded(conv)


def typed_op(
    b: OnnxBuilder, name: str, inputs: list[Value], attrs: dict[str, Any], type: Type
) -> Value:
    """An op whose type is known: inferring symbolic sizes takes longer than the rest of a rule."""
    return b.insert(Op(name, inputs, attrs, [type])).out


def rebuilt(
    b: OnnxBuilder, conv: Op, x: Value, weight: Tensor | Value, bias: Array, **attrs: Any
) -> Value:
    """A convolution like `conv`, on other inputs and with some attributes changed."""
    if isinstance(weight, Tensor):
        weight = conv[1] if weight is conv[1].data else constant(weight, conv[1].name)
    inputs = [x, weight, constant(bias.astype(x.dtype.numpy))] if bias.any() else [x, weight]
    if attrs or x.shape[2:] != conv[0].shape[2:] or x.shape[0] != conv[0].shape[0]:
        return b.emit(conv.name, inputs, conv.attrs | attrs)[0]
    batch, _, *sizes = conv.out.shape
    type = Type(x.dtype, (batch, len(bias), *sizes))
    return typed_op(b, conv.name, inputs, dict(conv.attrs), type)
