"""Normalisations."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder, axis_of


@lowers("batch_norm")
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
) -> list[Value]:
    if not (use_global_stats or (is_test and not trainable_statistics)) or data_format == "NHWC":
        raise UnsupportedError("only inference on channel-first data is converted")
    scale, bias = scale or b.full_like(mean, 1), bias or b.full_like(mean, 0)
    return [b.BatchNormalization(x, scale, bias, mean, variance, epsilon=epsilon), mean, variance]


@lowers("layer_norm")
def layer_norm(
    b: OnnxBuilder,
    x: Value,
    scale: Value | None,
    bias: Value | None,
    *,
    epsilon: float,
    begin_norm_axis: int,
) -> list[Value]:
    if scale is None or axis_of(begin_norm_axis, x.rank) != x.rank - 1:
        raise UnsupportedError("only the last axis, with a scale, is converted")
    return [b.LayerNormalization(x, scale, bias, axis=-1, epsilon=epsilon)]
