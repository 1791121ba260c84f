"""Gradients of normalisations. Statistics are taken again, so that these have gradients too."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.autodiff.registry import Grads, composition, gradient
from oarlock.errors import UnsupportedError
from oarlock.ir import F32, F64, Value
from oarlock.lower.norm import uses_batch_statistics
from oarlock.lower.windows import is_channels_last


def _standardized(
    b: RuleBuilder, x: Value, grad: Value, axes: Sequence[int], epsilon: float, centres: bool = True
) -> tuple[Value, Value]:
    """`x` standardized over some axes, and the gradient of `x` given that of this result."""

    def mean(each: Value) -> Value:
        return b.mean(each, axes, keepdim=True) if axes else each

    x = b.to(x, F64 if x.dtype is F64 else F32)
    grad = b.to(grad, x.dtype)
    if centres:
        x, grad = b.sub(x, mean(x)), b.sub(grad, mean(grad))
    inverse = b.rsqrt(b.plus(mean(b.square(x)), epsilon))
    standard = b.mul(x, inverse)
    return standard, b.mul(b.sub(grad, b.mul(standard, mean(b.mul(grad, standard)))), inverse)


def _scaled(b: RuleBuilder, grad: Value, scale: Value | None, axis: int) -> Value:
    return b.mul(grad, b.along(scale, axis, grad.rank)) if scale else grad


def _of_weights(b: RuleBuilder, standard: Value, grad: Value, axes: Sequence[int]) -> Grads:
    """The gradients of a scale and a bias that are shared over some axes."""
    return lambda: b.total(b.mul(grad, standard), axes), lambda: b.total(grad, axes)


def _channel_axes(x: Value, data_format: str) -> tuple[int, list[int]]:
    """The axis of the channels, and the others."""
    channels = x.rank - 1 if is_channels_last(data_format) else 1
    return channels, [axis for axis in range(x.rank) if axis != channels]


@gradient("batch_norm", "sync_batch_norm_")
def batch_norm(
    b: RuleBuilder,
    x: Value,
    mean: Value | None,
    variance: Value | None,
    scale: Value | None,
    out_grad: Value,
    *,
    is_test: bool,
    epsilon: float,
    data_format: str,
    use_global_stats: bool,
    trainable_statistics: bool,
    is_saved: bool = False,
) -> Grads:
    axis, others = _channel_axes(x, data_format)
    if uses_batch_statistics(is_test, use_global_stats, trainable_statistics):
        if is_test and is_saved:
            raise UnsupportedError(
                "Paddle takes the batch's statistics here, but the running ones for the gradient",
                cure="make the layer without use_global_stats=False",
            )
        standard, dx = _standardized(b, x, _scaled(b, out_grad, scale, axis), others, epsilon)
        # With one value to a channel, the op changes nothing.
        is_alone = b.eq(b.count(x, others), 1)
        if b.known(is_alone) != 0:
            dx = b.plus(b.unless(is_alone, dx), b.mul(out_grad, is_alone))
        return dx, None, None, *_of_weights(b, standard, b.unless(is_alone, out_grad), others)
    if mean is None or variance is None:
        raise UnsupportedError("it is not given the statistics that it normalises by")
    inverse = b.rsqrt(b.plus(variance, epsilon))
    factor = b.mul(inverse, scale or 1)

    @cache
    def spread() -> Value:
        return b.total(b.mul(out_grad, b.sub(x, b.along(mean, axis, x.rank))), others)

    return (
        _scaled(b, out_grad, factor, axis),
        lambda: b.mul(b.total(out_grad, others), factor, -1),
        lambda: b.mul(spread(), factor, inverse, inverse, -0.5),
        lambda: b.mul(spread(), inverse),
        lambda: b.total(out_grad, others),
    )


def _over_last_axes(
    b: RuleBuilder,
    x: Value,
    weights: Sequence[Value | None],
    grad: Value,
    first: int,
    epsilon: float,
    centres: bool,
) -> Grads:
    scale, bias = weights
    scaled = b.mul(grad, b.shaped(scale, b.dims(x)[first:])) if scale else grad
    standard, dx = _standardized(b, x, scaled, range(first, x.rank), epsilon, centres)
    return (
        dx,
        lambda: scale and b.shaped_like(b.total(b.mul(grad, standard), range(first)), scale),
        lambda: bias and b.shaped_like(b.total(grad, range(first)), bias),
    )


@gradient("layer_norm")
def layer_norm(
    b: RuleBuilder,
    x: Value,
    scale: Value | None,
    bias: Value | None,
    out_grad: Value,
    *,
    epsilon: float,
    begin_norm_axis: int,
) -> Grads:
    return _over_last_axes(b, x, [scale, bias], out_grad, begin_norm_axis % x.rank, epsilon, True)


@gradient("rms_norm")
def rms_norm(
    b: RuleBuilder,
    x: Value,
    scale: Value | None,
    y_grad: Value,
    *,
    normalized_shape: list[int],
    epsilon: float,
) -> Grads:
    first = x.rank - (len(normalized_shape) or 1)
    return _over_last_axes(b, x, [scale, None], y_grad, first, epsilon, False)


@gradient("instance_norm")
def instance_norm(
    b: RuleBuilder, x: Value, scale: Value | None, y_grad: Value, *, epsilon: float
) -> Grads:
    standard, dx = _standardized(b, x, _scaled(b, y_grad, scale, 1), range(2, x.rank), epsilon)
    return dx, *_of_weights(b, standard, y_grad, [0, *range(2, x.rank)])


@gradient("group_norm")
def group_norm(
    b: RuleBuilder,
    x: Value,
    scale: Value | None,
    y_grad: Value,
    *,
    epsilon: float,
    groups: int,
    data_format: str,
    is_saved: bool = False,
) -> Grads:
    if is_saved and scale is None:
        raise UnsupportedError(
            "without a scale, Paddle's kernel is not the gradient", cure="give the layer a weight"
        )
    axis, others = _channel_axes(x, data_format)
    sizes = b.dims(x)
    split: list[Size] = [*sizes[:axis], groups, b.quotient(sizes[axis], groups), *sizes[axis + 1 :]]
    within = [each for each in range(1, x.rank + 1) if each != axis]
    grad = b.shaped(_scaled(b, y_grad, scale, axis), split)
    standard, dx = _standardized(b, b.shaped(x, split), grad, within, epsilon)
    return b.shaped_like(dx, x), *_of_weights(b, b.shaped_like(standard, x), y_grad, others)


@gradient("affine_channel")
def affine_channel(
    b: RuleBuilder, x: Value, scale: Value, out_grad: Value, *, data_layout: str
) -> Grads:
    axis, others = _channel_axes(x, "NHWC" if data_layout.upper() == "ANYLAYOUT" else data_layout)
    return _scaled(b, out_grad, scale, axis), *_of_weights(b, x, out_grad, others)


@composition("lrn")
def lrn(
    b: RuleBuilder, x: Value, *, n: int, k: float, alpha: float, beta: float, data_format: str
) -> Value:
    axis, _ = _channel_axes(x, data_format)
    borders = [n // 2 * (each // 2 == axis) for each in range(2 * x.rank)]
    squares = b.pad(b.square(x), 0.0, paddings=borders)
    near = b.plus(*(b.narrow(squares, {axis: (i, b.dim(x, axis))}) for i in range(n)))
    return b.mul(x, b.pow(b.plus(b.mul(near, alpha), k), y=-beta))
