"""Ops that make a tensor."""

from __future__ import annotations

from oarlock.ir import DType, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("full")
def full(b: OnnxBuilder, *, shape: list[int], value: float, dtype: DType) -> Value:
    return (
        b.const([value] if shape else value, dtype)
        if shape in ([], [1])
        else b.full(shape, value, dtype)
    )


@lowers("full_int_array")
def full_int_array(b: OnnxBuilder, *, value: list[int], dtype: DType) -> Value:
    return b.const(value, dtype)


@lowers("assign")
def assign(b: OnnxBuilder, x: Value) -> Value:
    return x
