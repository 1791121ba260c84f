"""Activations and norms that Paddle fuses with a bias, a residual and quantisation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F32, Value
from oarlock.ir.dtypes import BF16, F16, I8
from oarlock.lower.activation import swiglu
from oarlock.lower.noise import working_type
from oarlock.lower.random import dropout
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

Results: TypeAlias = list[Value | Callable[[], Value] | None]


def widened(b: OnnxBuilder, x: Value) -> Value:
    """The kernels compute half-precision tensors in float32."""
    return b.cast(x, working_type(x.dtype))


def _quantized(
    b: OnnxBuilder, x: Value, scale: float, round_type: int, low: float, high: float
) -> Value:
    if high != 127:
        raise UnsupportedError(f"quant_max_bound is {high:g}; only 127, for int8, converts")
    x = b.Clip(b.Mul(b.cast(x, F32), high * scale), low, high)
    if round_type == 0:
        return b.cast(b.Round(x), I8)
    # Halves round away from zero: the cast truncates. A whole 0.5 would carry 0.49999997 up.
    nudge = float(np.nextafter(np.float32(0.5), np.float32(0)))
    return b.cast(b.Add(x, b.Where(b.Less(x, 0), b.const(-nudge), nudge)), I8)


@lowers("fused_bias_act")
def fused_bias_act(
    b: OnnxBuilder,
    x: Value,
    bias: Value | None,
    dequant_scales: Value | None,
    shift: Value | None,
    smooth: Value | None,
    *,
    act_method: str,
    compute_dtype: str,
    quant_scale: float,
    quant_round_type: int,
    quant_max_bound: float,
    quant_min_bound: float,
) -> Value:
    dtype = (
        x.dtype if x.dtype.is_float else {"fp32": F32, "fp16": F16, "bf16": BF16}.get(compute_dtype)
    )
    if dtype is None or x.dtype.is_float != (dequant_scales is None):
        raise ShapeError("an integer x, and no other, needs dequant_scales and a compute_dtype")
    x = widened(b, x)
    if dequant_scales is not None:
        x = b.Mul(x, b.cast(dequant_scales, x.dtype))
    if bias is not None:
        x = b.Add(x, b.cast(bias, x.dtype))
    x = _activated(b, x, act_method)
    if shift is not None and smooth is not None:
        x = b.Mul(b.Add(x, b.cast(shift, x.dtype)), b.cast(smooth, x.dtype))
    if quant_scale > 0:
        return _quantized(b, x, quant_scale, quant_round_type, quant_min_bound, quant_max_bound)
    return b.cast(x, dtype)


def _activated(b: OnnxBuilder, x: Value, method: str) -> Value:
    if method == "gelu":
        return b.Gelu(x)
    if method == "relu":
        return b.Relu(x)
    if method == "swiglu":
        return swiglu(b, x, None)
    if method != "geglu":
        raise UnsupportedError(f"act_method is {method!r}, which Paddle does not have")
    half = b.Div(b.dim(x, -1), 2)
    return b.Mul(b.Gelu(b.narrow(x, -1, 0, half)), b.narrow(x, -1, half))


def _with_residual(
    b: OnnxBuilder, x: Value, bias: Value | None, residual: Value | None, axis: int, alpha: float
) -> Value:
    """What a fused norm normalises. Its kernels skip the bias if there is no residual."""
    x = widened(b, x)
    if residual is None:
        return x
    residual = b.cast(residual, x.dtype)
    x = b.Add(x, residual if alpha == 1 else b.Mul(residual, alpha))
    return x if bias is None else b.Add(x, _over_features(b, bias, x, axis))


def _over_features(b: OnnxBuilder, weight: Value, x: Value, axis: int) -> Value:
    return b.reshape(b.cast(weight, x.dtype), b.dims(x)[axis:])


@lowers("fused_bias_residual_layernorm")
def fused_bias_residual_layernorm(
    b: OnnxBuilder,
    x: Value,
    bias: Value | None,
    residual: Value | None,
    norm_weight: Value | None,
    norm_bias: Value | None,
    *,
    epsilon: float,
    residual_alpha: float,
    begin_norm_axis: int,
    quant_scale: float,
    quant_round_type: int,
    quant_max_bound: float,
    quant_min_bound: float,
) -> Results:
    axis = begin_norm_axis
    total = _with_residual(b, x, bias, residual, axis, residual_alpha)
    if norm_weight is None and norm_bias is None:
        if residual is None:
            raise UnsupportedError("with no weight and no residual, Paddle's devices disagree")
        return [b.cast(total, x.dtype)]
    weight = norm_weight or b.full(b.dims(x)[axis:], 1, total.dtype)
    shift = norm_bias and _over_features(b, norm_bias, total, axis)
    out = b.LayerNormalization(
        total, _over_features(b, weight, total, axis), shift, axis=axis, epsilon=epsilon
    )
    if quant_scale > 0:
        out = _quantized(b, out, quant_scale, quant_round_type, quant_min_bound, quant_max_bound)
    return [
        out if quant_scale > 0 else b.cast(out, x.dtype),
        residual and b.cast(total, x.dtype),
        lambda: b.ReduceMean(b.Flatten(total, axis=axis % x.rank), [1], keepdims=False),
    ]


@lowers("fused_rms_norm_quant")
def fused_rms_norm_quant(
    b: OnnxBuilder,
    x: Value,
    bias: Value | None,
    residual: Value | None,
    norm_weight: Value,
    norm_bias: Value | None,
    *,
    epsilon: float,
    begin_norm_axis: int,
    quant_scale: float,
    quant_round_type: int,
    quant_max_bound: float,
    quant_min_bound: float,
) -> Results:
    axis = begin_norm_axis
    total = _with_residual(b, x, bias, residual, axis, 1)
    weight = _over_features(b, norm_weight, total, axis)
    out = b.RMSNormalization(total, weight, axis=axis, epsilon=epsilon)
    if norm_bias is not None:
        out = b.Add(out, _over_features(b, norm_bias, total, axis))
    if quant_scale > 0:
        out = _quantized(b, out, quant_scale, quant_round_type, quant_min_bound, quant_max_bound)

    def inverse_rms() -> Value:
        features = list(range(x.rank))[axis:]
        mean_square = b.ReduceMean(b.Mul(total, total), features, keepdims=False)
        return b.Reciprocal(b.Sqrt(b.Add(mean_square, epsilon)))

    return [
        out if quant_scale > 0 else b.cast(out, x.dtype),
        residual and b.cast(total, x.dtype),
        inverse_rms,
    ]


@lowers("fused_dropout_add")
def fused_dropout_add(
    b: OnnxBuilder,
    x: Value,
    y: Value,
    seed_tensor: Value | None,
    *,
    p: float,
    is_test: bool,
    mode: str,
    seed: int,
    fix_seed: bool,
) -> Value:
    kept, _ = dropout(
        b, x, seed_tensor, b.const(p, F32), is_test=is_test, mode=mode, seed=seed, fix_seed=fix_seed
    )
    assert isinstance(kept, Value)
    return b.Add(kept, y)
