"""Activation functions."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F64, Value
from oarlock.lower.noise import uniform_noise, working_type
from oarlock.lower.promotion import floating
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import axis_of


@lowers("relu")
def relu(b: OnnxBuilder, x: Value) -> Value:
    return b.Relu(x)


@lowers("relu6")
def relu6(b: OnnxBuilder, x: Value) -> Value:
    return b.Clip(x, 0, 6)


@lowers("leaky_relu")
def leaky_relu(b: OnnxBuilder, x: Value, *, negative_slope: float) -> Value:
    return b.LeakyRelu(x, alpha=negative_slope)


@lowers("prelu")
def prelu(b: OnnxBuilder, x: Value, alpha: Value, *, data_format: str, mode: str) -> Value:
    if mode == "all":
        slope = b.reshape(alpha, [1] if x.rank else [])
    elif mode == "channel":
        slope = b.reshape(alpha, [-1] + [1] * (x.rank - 2 if data_format == "NCHW" else 0))
    elif mode == "element":
        slope = b.reshape(alpha, b.dims(x)[1:])
    else:
        raise UnsupportedError(f"mode is {mode!r}, not 'all', 'channel' or 'element'")
    return b.PRelu(x, b.cast(slope, x.dtype))


@lowers("rrelu")
def rrelu(
    b: OnnxBuilder, x: Value, *, lower: float, upper: float, is_test: bool
) -> tuple[Value, Value | Callable[[], Value]]:
    def slopes(negative: Value) -> Value:
        return b.Where(b.Less(x, 0), negative, 1)

    if is_test:
        mean = (lower + upper) / 2
        return b.LeakyRelu(x, alpha=mean), lambda: slopes(b.const(mean, x.dtype))
    noise = slopes(b.cast(uniform_noise(b, x, working_type(x.dtype), lower, upper), x.dtype))
    return b.Mul(x, noise), noise


@lowers("elu")
def elu(b: OnnxBuilder, x: Value, *, alpha: float) -> Value:
    return b.Elu(x, alpha=alpha)


@lowers("celu")
def celu(b: OnnxBuilder, x: Value, *, alpha: float) -> Value:
    if alpha > 0:
        return b.Mul(b.Elu(b.Div(x, alpha)), alpha) if alpha != 1 else b.Elu(x)
    return b.Where(b.Less(x, 0), b.Mul(b.Sub(b.Exp(b.Div(x, alpha)), 1), alpha), x)


@lowers("selu")
def selu(b: OnnxBuilder, x: Value, *, scale: float, alpha: float) -> Value:
    return b.Selu(x, alpha=alpha, gamma=scale)


@lowers("gelu")
def gelu(b: OnnxBuilder, x: Value, *, approximate: bool) -> Value:
    return b.Gelu(x, approximate="tanh" if approximate else "none")


@lowers("sigmoid")
def sigmoid(b: OnnxBuilder, x: Value) -> Value:
    return b.Sigmoid(floating(b, x))


@lowers("logsigmoid")
def logsigmoid(b: OnnxBuilder, x: Value) -> Value:
    return b.Neg(b.Softplus(b.Neg(x)))


@lowers("hardsigmoid")
def hardsigmoid(b: OnnxBuilder, x: Value, *, slope: float, offset: float) -> Value:
    return b.HardSigmoid(x, alpha=slope, beta=offset)


@lowers("hardswish")
def hardswish(b: OnnxBuilder, x: Value) -> Value:
    return b.HardSwish(x)


@lowers("hardtanh")
def hardtanh(b: OnnxBuilder, x: Value, *, t_min: float, t_max: float) -> Value:
    return b.Clip(x, min(t_min, t_max), t_max)


@lowers("hardshrink")
def hardshrink(b: OnnxBuilder, x: Value, *, threshold: float) -> Value:
    return b.Mul(x, b.cast(b.Not(b.Less(b.Abs(x), threshold)), x.dtype))


@lowers("softshrink")
def softshrink(b: OnnxBuilder, x: Value, *, threshold: float) -> Value:
    if threshold < 0:
        raise UnsupportedError(f"threshold is {threshold}; it must not be negative")
    return b.Sub(x, b.Clip(x, -threshold, threshold))


@lowers("tanh_shrink")
def tanh_shrink(b: OnnxBuilder, x: Value) -> Value:
    return b.Sub(x, b.Tanh(x))


@lowers("thresholded_relu")
def thresholded_relu(b: OnnxBuilder, x: Value, *, threshold: float, value: float) -> Value:
    above = b.Greater(x, threshold)
    kept = b.Mul(x, b.cast(above, x.dtype))
    return b.Add(kept, b.Mul(b.cast(b.Not(above), x.dtype), value)) if value else kept


@lowers("silu", "swish")
def silu(b: OnnxBuilder, x: Value) -> Value:
    return b.Mul(x, b.Sigmoid(x))


@lowers("swiglu")
def swiglu(b: OnnxBuilder, x: Value, y: Value | None) -> Value:
    if y is None:
        half = b.Div(b.dim(x, -1), 2)
        x, y = b.narrow(x, -1, 0, half), b.narrow(x, -1, half)
    return b.Mul(silu(b, x), y)


def _softplus_is_linear_above(x: Value, threshold: float) -> bool:
    """Whether softplus rounds to its argument there anyway."""
    return threshold >= (34 if x.dtype is F64 else 15)


@lowers("softplus")
def softplus(b: OnnxBuilder, x: Value, *, beta: float, threshold: float) -> Value:
    scaled = x if beta == 1 else b.Mul(x, beta)
    smooth = b.Softplus(scaled) if beta == 1 else b.Div(b.Softplus(scaled), beta)
    if _softplus_is_linear_above(x, threshold):
        return smooth
    return b.Where(b.Greater(scaled, threshold), x, smooth)


@lowers("mish")
def mish(b: OnnxBuilder, x: Value, *, lambda_: float) -> Value:
    if lambda_ >= 15:  # the tanh is 1 from there on, with or without the threshold
        return b.Mish(x)
    return b.Mul(x, b.Tanh(softplus(b, x, beta=1, threshold=lambda_)))


@lowers("softsign")
def softsign(b: OnnxBuilder, x: Value) -> Value:
    return b.Div(x, b.Add(b.Abs(x), 1))


@lowers("stanh")
def stanh(b: OnnxBuilder, x: Value, *, scale_a: float, scale_b: float) -> Value:
    return b.Mul(b.Tanh(b.Mul(floating(b, x), scale_a)), scale_b)


@lowers("maxout")
def maxout(b: OnnxBuilder, x: Value, *, groups: int, axis: int) -> Value:
    if groups < 1:
        raise ShapeError(f"groups is {groups}; it must be positive")
    axis, dims = axis_of(axis, x.rank), b.dims(x)
    runs = b.reshape(x, [*dims[:axis], b.Div(dims[axis], groups), groups, *dims[axis + 1 :]])
    return b.ReduceMax(runs, [axis + 1], keepdims=0)


@lowers("softmax")
def softmax(b: OnnxBuilder, x: Value, *, axis: int) -> Value:
    return b.Softmax(x, axis=axis) if x.rank else b.full_like(x, 1)


@lowers("log_softmax")
def log_softmax(b: OnnxBuilder, x: Value, *, axis: int) -> Value:
    if not x.rank:
        return b.full_like(x, 0)
    out = b.LogSoftmax(x, axis=axis)
    # Paddle's CPU kernel raises each logit to within 64 of the largest, masked ones too.
    return b.Max(out, b.Sub(b.ReduceMax(out, [axis_of(axis, x.rank)]), 64))
