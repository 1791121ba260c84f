"""Activation functions."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("relu")
def relu(b: OnnxBuilder, x: Value) -> Value:
    return b.Relu(x)


@lowers("sigmoid")
def sigmoid(b: OnnxBuilder, x: Value) -> Value:
    return b.Sigmoid(x)


@lowers("silu", "swish")
def silu(b: OnnxBuilder, x: Value) -> Value:
    return b.Mul(x, b.Sigmoid(x))


@lowers("hardswish")
def hardswish(b: OnnxBuilder, x: Value) -> Value:
    return b.HardSwish(x)


@lowers("hardsigmoid")
def hardsigmoid(b: OnnxBuilder, x: Value, *, slope: float, offset: float) -> Value:
    return b.HardSigmoid(x, alpha=slope, beta=offset)


@lowers("gelu")
def gelu(b: OnnxBuilder, x: Value, *, approximate: bool) -> Value:
    return b.Gelu(x, approximate="tanh" if approximate else "none")


@lowers("softmax")
def softmax(b: OnnxBuilder, x: Value, *, axis: int) -> Value:
    return b.Softmax(x, axis=axis) if x.rank else b.full_like(x, 1)
