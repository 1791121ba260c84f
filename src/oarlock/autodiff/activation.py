"""Gradients of activation functions."""

from __future__ import annotations

import math

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, composition, gradient
from oarlock.ir import Value


def _sloped(b: RuleBuilder, grad: Value, is_linear: Value, slope: Value | float) -> Value:
    """`grad` as it is under the mask, and times `slope` elsewhere."""
    if not isinstance(slope, Value):
        slope = b.const(slope, grad.dtype)
    return b.mul(grad, b.plus(b.mul(b.logical_not(is_linear), slope), is_linear))


@gradient("relu")
def relu(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.gt(out, 0))


@gradient("relu6")
def relu6(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.between(out, 0, 6))


@gradient("leaky_relu")
def leaky_relu(b: RuleBuilder, x: Value, out_grad: Value, *, negative_slope: float) -> Value:
    return _sloped(b, out_grad, b.ge(x, 0), negative_slope)


@gradient("rrelu")
def rrelu(b: RuleBuilder, noise: Value, out_grad: Value, noise_grad: Value | None = None) -> Value:
    return b.mul(out_grad, noise)


@gradient("elu")
def elu(b: RuleBuilder, x: Value, out_grad: Value, *, alpha: float) -> Value:
    positive = b.gt(x, 0)
    return _sloped(b, out_grad, positive, b.mul(b.exp(b.unless(positive, x)), alpha))


@gradient("celu")
def celu(b: RuleBuilder, x: Value, out_grad: Value, *, alpha: float) -> Value:
    return b.mul(out_grad, b.exp(b.div(b.unless(b.gt(x, 0), x), alpha)))


@gradient("selu")
def selu(b: RuleBuilder, out: Value, out_grad: Value, *, scale: float, alpha: float) -> Value:
    return b.mul(out_grad, b.unless(b.gt(out, 0), b.plus(out, scale * alpha), scale))


@gradient("gelu")
def gelu(b: RuleBuilder, x: Value, out_grad: Value, *, approximate: bool) -> Value:
    square = b.square(x)
    if approximate:
        root, cubic = math.sqrt(2 / math.pi), 0.044715
        curve = b.tanh(b.mul(x, b.plus(b.mul(square, root * cubic), root)))
        slope = b.mul(b.sub(1, b.square(curve)), b.plus(b.mul(square, 3 * root * cubic), root))
    else:
        curve = b.erf(b.mul(x, math.sqrt(0.5)))
        slope = b.mul(b.exp(b.mul(square, -0.5)), math.sqrt(2 / math.pi))
    return b.mul(out_grad, 0.5, b.plus(curve, 1, b.mul(x, slope)))


@gradient("sigmoid")
def sigmoid(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, out, b.sub(1, out))


@gradient("logsigmoid")
def logsigmoid(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sigmoid(b.neg(x)))


@gradient("hardsigmoid")
def hardsigmoid(b: RuleBuilder, out: Value, out_grad: Value, *, slope: float) -> Value:
    return b.mul(out_grad, b.between(out, 0, 1), slope)


@gradient("hardswish")
def hardswish(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return _sloped(b, out_grad, b.ge(x, 3), b.mul(b.gt(x, -3), b.plus(b.div(x, 3), 0.5)))


@gradient("hardtanh")
def hardtanh(b: RuleBuilder, x: Value, out_grad: Value, *, t_min: float, t_max: float) -> Value:
    return b.mul(out_grad, b.between(x, t_min, t_max))


@gradient("hardshrink")
def hardshrink(b: RuleBuilder, x: Value, out_grad: Value, *, threshold: float) -> Value:
    return b.mul(out_grad, b.ge(b.abs(x), threshold))


@gradient("softshrink")
def softshrink(b: RuleBuilder, x: Value, out_grad: Value, *, threshold: float) -> Value:
    return b.mul(out_grad, b.gt(b.abs(x), threshold))


@gradient("tanh_shrink")
def tanh_shrink(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.square(b.tanh(x)))


@gradient("thresholded_relu")
def thresholded_relu(b: RuleBuilder, x: Value, out_grad: Value, *, threshold: float) -> Value:
    return b.mul(out_grad, b.gt(x, threshold))


@gradient("silu", "swish")
def silu(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    gate = b.sigmoid(x)
    return b.mul(out_grad, gate, b.plus(b.mul(x, b.sub(1, gate)), 1))


@gradient("softplus")
def softplus(b: RuleBuilder, x: Value, out_grad: Value, *, beta: float, threshold: float) -> Value:
    scaled = b.mul(x, beta)
    return b.mul(out_grad, b.unless(b.gt(scaled, threshold), b.sigmoid(scaled), 1))


@gradient("mish")
def mish(b: RuleBuilder, x: Value, out_grad: Value, *, lambda_: float) -> Value:
    gate = b.tanh(b.softplus(x, threshold=lambda_))
    return b.mul(out_grad, b.plus(gate, b.mul(x, b.sub(1, b.square(gate)), b.sigmoid(x))))


@gradient("softsign")
def softsign(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.square(b.plus(b.abs(x), 1)))


@gradient("stanh")
def stanh(b: RuleBuilder, x: Value, out_grad: Value, *, scale_a: float, scale_b: float) -> Value:
    return b.mul(out_grad, scale_a * scale_b, b.sub(1, b.square(b.tanh(b.mul(x, scale_a)))))


@gradient("softmax")
def softmax(b: RuleBuilder, out: Value, out_grad: Value, *, axis: int) -> Value:
    weighted = b.sum(b.mul(out_grad, out), [axis], keepdim=True)
    return b.mul(b.sub(out_grad, weighted), out)


@gradient("log_softmax")
def log_softmax(b: RuleBuilder, out: Value, out_grad: Value, *, axis: int) -> Value:
    return b.sub(out_grad, b.mul(b.exp(out), b.sum(out_grad, [axis], keepdim=True)))


@gradient("maxout")
def maxout(b: RuleBuilder, x: Value, out_grad: Value, *, groups: int, axis: int) -> Value:
    axis = b.axis(axis, x.rank)
    sizes = b.dims(out_grad)
    runs = b.shaped(x, [*sizes[: axis + 1], groups, *sizes[axis + 1 :]])
    first = b.eq(
        b.argmax(runs, axis + 1, keepdims=True), b.along(b.positions(groups), axis + 1, runs.rank)
    )
    return b.shaped_like(b.mul(b.with_axes(out_grad, [axis + 1]), first), x)


@gradient("prelu")
def prelu(
    b: RuleBuilder, x: Value, alpha: Value, out_grad: Value, *, data_format: str, mode: str
) -> Grads:
    if mode == "element":
        slope = b.shaped(alpha, b.dims(x)[1:])
    elif mode == "channel":
        slope = b.along(b.shaped(alpha, [-1]), 1 if data_format == "NCHW" else x.rank - 1, x.rank)
    else:
        slope = b.shaped(alpha, [])
    positive = b.gt(x, 0)
    return (
        _sloped(b, out_grad, positive, slope),
        lambda: b.shaped_like(b.sum_to(b.mul(out_grad, b.unless(positive, x)), slope), alpha),
    )


@composition("swiglu")
def swiglu(b: RuleBuilder, x: Value, y: Value | None) -> Value:
    if y is None:
        x, y = b.members(b.split_with_num(x, x.rank - 1, num=2))
    return b.mul(b.silu(x), y)
