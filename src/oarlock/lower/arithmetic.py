"""Arithmetic on broadcast operands."""

from __future__ import annotations

from oarlock.ir import DType, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("add")
def add(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Add(x, y)


@lowers("subtract")
def subtract(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Sub(x, y)


@lowers("multiply")
def multiply(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Mul(x, y)


@lowers("cast")
def cast(b: OnnxBuilder, x: Value, *, dtype: DType) -> Value:
    return b.cast(x, dtype)


@lowers("scale")
def scale(b: OnnxBuilder, x: Value, scale: Value, *, bias: float, bias_after_scale: bool) -> Value:
    if bias and not bias_after_scale:
        x = b.Add(x, bias)
    if scale.as_number() != 1:
        x = b.Mul(x, b.cast(scale, x.dtype))
    return b.Add(x, bias) if bias and bias_after_scale else x
