"""Normalisations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

from oarlock.errors import ShapeError
from oarlock.ir import F32, F64, DType, Value
from oarlock.lower.axes import size_of
from oarlock.lower.registry import lowers
from oarlock.lower.windows import from_channels_first, is_channels_last, to_channels_first
from oarlock.onnx_dialect import OnnxBuilder, axis_of

Results = list[Value | Callable[[], Value]]


def _statistics_dtype(x: Value) -> DType:
    return F64 if x.dtype is F64 else F32


def _moments(b: OnnxBuilder, x: Value, axes: Sequence[int]) -> tuple[Value, Value, Value]:
    """`x` less its mean over `axes`, the mean, and the variance. All keep the rank of `x`."""
    x = b.cast(x, _statistics_dtype(x))
    mean = b.ReduceMean(x, list(axes))
    centred = b.Sub(x, mean)
    return centred, mean, b.ReduceMean(b.Mul(centred, centred), list(axes))


def _inverse_deviation(b: OnnxBuilder, variance: Value, epsilon: float) -> Value:
    return b.Div(1, b.Sqrt(b.Add(variance, epsilon)))


def _per_channel(b: OnnxBuilder, x: Value, scale: Value | None, bias: Value | None) -> Value:
    """Scale and shift axis 1."""
    for apply, vector in ((b.Mul, scale), (b.Add, bias)):
        if vector is not None:
            x = apply(x, b.unsqueeze(b.cast(vector, x.dtype), range(1, x.rank - 1)))
    return x


def _or_filled(b: OnnxBuilder, vector: Value | None, x: Value, fill: float) -> Value:
    """A vector with an entry for each channel of `x`."""
    if vector is not None:
        return b.cast(vector, x.dtype)
    if isinstance(channels := x.shape[1], int):
        return b.const([fill] * channels, x.dtype)
    return b.full([b.dim(x, 1)], fill, x.dtype)


def uses_batch_statistics(is_test: bool, use_global_stats: bool, trainable: bool) -> bool:
    return not use_global_stats and (trainable or not is_test)


@lowers("batch_norm", "sync_batch_norm_")
def batch_norm(
    b: OnnxBuilder,
    x: Value,
    mean: Value,
    variance: Value,
    scale: Value | None,
    bias: Value | None,
    *,
    is_test: bool,
    momentum: float,
    epsilon: float,
    data_format: str,
    use_global_stats: bool,
    trainable_statistics: bool,
) -> Results:
    # Half-precision data comes with float32 statistics.
    source = b.cast(to_channels_first(b, x, data_format), mean.dtype)

    def restored(y: Value) -> Value:
        return from_channels_first(b, b.cast(y, x.dtype), data_format)

    if not uses_batch_statistics(is_test, use_global_stats, trainable_statistics):
        scale, bias = _or_filled(b, scale, source, 1), _or_filled(b, bias, source, 0)
        y = b.BatchNormalization(source, scale, bias, mean, variance, epsilon=epsilon)
        return [restored(y), mean, variance, *[lambda: b.full_like(mean, 0)] * 2]

    axes = [0, *range(2, x.rank)]
    centred, batch_mean, batch_variance = _moments(b, source, axes)
    inverse = _inverse_deviation(b, batch_variance, epsilon)
    y = b.cast(_per_channel(b, b.Mul(centred, inverse), scale, bias), source.dtype)

    def vector(statistic: Value) -> Value:
        return b.cast(b.squeeze(statistic, axes), mean.dtype)

    def unless_alone(new: Value, old: Value) -> Value:
        """With one value to a channel, Paddle changes nothing."""
        if any(isinstance(size := source.shape[axis], int) and size != 1 for axis in axes):
            return new
        return b.Where(b.Equal(size_of(b, source, axes), 1), old, new)

    def updated(running: Value, statistic: Value) -> Value:
        blend = b.Add(b.Mul(running, momentum), b.Mul(vector(statistic), 1 - momentum))
        return unless_alone(blend, running)

    return [
        restored(unless_alone(y, source)),
        lambda: updated(mean, batch_mean),
        lambda: updated(variance, batch_variance),
        lambda: vector(batch_mean),
        lambda: vector(inverse),
    ]


def _trailing(b: OnnxBuilder, weight: Value | None, x: Value, axis: int) -> Value:
    """A weight, which Paddle stores flat, in the shape of `x` from `axis` on. Ones if none."""
    if weight is not None and weight.rank == 1 and axis == x.rank - 1:
        return b.cast(weight, x.dtype)
    shape = [b.dim(x, each) for each in range(axis, x.rank)]
    return b.reshape(b.cast(weight, x.dtype), shape) if weight else b.full(shape, 1, x.dtype)


@lowers("layer_norm")
def layer_norm(
    b: OnnxBuilder,
    x: Value,
    scale: Value | None,
    bias: Value | None,
    *,
    epsilon: float,
    begin_norm_axis: int,
) -> Results:
    axis = axis_of(begin_norm_axis, x.rank)
    axes = range(axis, x.rank)
    weight, shift = _trailing(b, scale, x, axis), bias and _trailing(b, bias, x, axis)
    moments = cache(lambda: _moments(b, x, axes))
    if x.dtype is F64:  # LayerNormalization takes its statistics in float32
        out = b.Mul(b.Mul(moments()[0], _inverse_deviation(b, moments()[2], epsilon)), weight)
        out = b.Add(out, shift) if shift else out
    else:
        out = b.LayerNormalization(x, weight, shift, axis=axis - x.rank, epsilon=epsilon)
    return [out, lambda: b.squeeze(moments()[1], axes), lambda: b.squeeze(moments()[2], axes)]


@lowers("rms_norm")
def rms_norm(
    b: OnnxBuilder, x: Value, scale: Value | None, *, normalized_shape: list[int], epsilon: float
) -> Results:
    axis = axis_of(-(len(normalized_shape) or 1), x.rank)
    axes = list(range(axis, x.rank))
    weight = _trailing(b, scale, x, axis)

    def inverse() -> Value:
        wide = b.cast(x, _statistics_dtype(x))
        return _inverse_deviation(b, b.ReduceMean(b.Mul(wide, wide), axes), epsilon)

    if x.dtype is F64:  # RMSNormalization takes its statistics in float32
        y = b.Mul(b.Mul(x, inverse()), weight)
    else:
        y = b.RMSNormalization(x, weight, axis=axis - x.rank, epsilon=epsilon)
    return [y, lambda: b.squeeze(inverse(), axes)]


def _normalize_instances(
    b: OnnxBuilder, x: Value, scale: Value | None, bias: Value | None, epsilon: float
) -> Value:
    if x.dtype is F64:  # ONNX Runtime has no such kernel
        centred, _, variance = _moments(b, x, range(2, x.rank))
        return _per_channel(
            b, b.Mul(centred, _inverse_deviation(b, variance, epsilon)), scale, bias
        )
    scale, bias = _or_filled(b, scale, x, 1), _or_filled(b, bias, x, 0)
    return b.InstanceNormalization(x, scale, bias, epsilon=epsilon)


@lowers("instance_norm")
def instance_norm(
    b: OnnxBuilder, x: Value, scale: Value | None, bias: Value | None, *, epsilon: float
) -> Results:
    added = [2] if x.rank == 2 else []
    source = b.unsqueeze(x, added)
    moments = cache(lambda: _moments(b, source, range(2, source.rank)))
    return [
        b.squeeze(_normalize_instances(b, source, scale, bias, epsilon), added),
        lambda: b.reshape(moments()[1], [-1]),
        lambda: b.reshape(_inverse_deviation(b, moments()[2], epsilon), [-1]),
    ]


@lowers("group_norm")
def group_norm(
    b: OnnxBuilder,
    x: Value,
    scale: Value | None,
    bias: Value | None,
    *,
    epsilon: float,
    groups: int,
    data_format: str,
) -> Results:
    x = to_channels_first(b, x, data_format)
    if groups < 1 or (isinstance(channels := x.shape[1], int) and channels % groups):
        raise ShapeError(f"the channels do not divide into {groups} groups")
    members = b.Div(size_of(b, x, range(1, x.rank)), groups)
    grouped = b.reshape(x, [b.dim(x, 0), groups, members])
    y = b.reshape(_normalize_instances(b, grouped, None, None, epsilon), b.Shape(x))
    moments = cache(lambda: _moments(b, grouped, [2]))
    return [
        from_channels_first(b, _per_channel(b, y, scale, bias), data_format),
        lambda: b.squeeze(moments()[1], [2]),
        lambda: b.squeeze(moments()[2], [2]),
    ]


@lowers("lrn")
def lrn(
    b: OnnxBuilder, x: Value, *, n: int, k: float, alpha: float, beta: float, data_format: str
) -> Results:
    if x.rank != 4 or n < 1 or n % 2 == 0:
        raise ShapeError("it needs an input of rank 4 and an odd, positive n")
    x = to_channels_first(b, x, data_format)

    def base() -> Value:
        squares = b.Pad(b.Mul(x, x), [0, n // 2, 0, 0] * 2)
        shifted = [b.narrow(squares, 1, i, b.Add(b.dim(x, 1), i)) for i in range(n)]
        return b.Add(b.Mul(b.Sum(*shifted), alpha), k)

    if alpha > 0 and beta > 0 and x.dtype is not F64:  # all that ONNX Runtime takes
        out = b.LRN(x, size=n, alpha=alpha * n, beta=beta, bias=k)  # ONNX divides alpha by n
    else:
        out = b.Mul(x, b.Pow(base(), -beta))
    return [
        from_channels_first(b, out, data_format),
        lambda: from_channels_first(b, base(), data_format),
    ]


@lowers("affine_channel")
def affine_channel(
    b: OnnxBuilder, x: Value, scale: Value, bias: Value, *, data_layout: str
) -> Value:
    # Unlike other ops, this one takes AnyLayout to mean channels last.
    if is_channels_last(data_layout) or data_layout.upper() == "ANYLAYOUT":
        return b.Add(b.Mul(x, scale), bias)
    return _per_channel(b, x, scale, bias)


@lowers("spectral_norm")
def spectral_norm(
    b: OnnxBuilder, weight: Value, u: Value, v: Value, *, dim: int, power_iters: int, eps: float
) -> Value:
    matrix = b.Flatten(b.move_axis(weight, dim, 0), axis=1)
    u, v = b.reshape(u, [1, -1]), b.reshape(v, [-1, 1])

    def unit(vector: Value) -> Value:
        return b.Div(vector, b.Add(b.Sqrt(b.ReduceSum(b.Mul(vector, vector), [0, 1])), eps))

    for _ in range(power_iters):
        v = b.reshape(unit(b.MatMul(u, matrix)), [-1, 1])
        u = b.reshape(unit(b.MatMul(matrix, v)), [1, -1])
    return b.Div(weight, b.scalar(b.MatMul(u, b.MatMul(matrix, v))))
