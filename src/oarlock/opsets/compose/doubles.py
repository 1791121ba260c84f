"""Compositions of functions that ONNX Runtime has only in float32, for float64 operands."""

from __future__ import annotations

import math

from oarlock.ir import F64, Op, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.numerics import expm1, fitted
from oarlock.opsets.compose.registry import composes


def _double(op: Op) -> Value:
    require(op[0].dtype is F64, "runtimes have it for this type")
    return op[0]


@composes("LeakyRelu|PRelu")
def compose_double_leaky_relu(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    return b.Sub(b.Relu(x), b.Mul(b.Relu(b.Neg(x)), op.optional(1) or op.attrs["alpha"]))


@composes("Elu|Selu")
def compose_double_elu(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    out = b.Add(b.Relu(x), b.Mul(expm1(b, b.Neg(b.Relu(b.Neg(x)))), op.attrs["alpha"]))
    return b.Mul(out, op.attrs["gamma"]) if op.name == "Selu" else out


@composes("Softplus")
def compose_double_softplus(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    return b.Add(b.Relu(x), b.Log(b.Add(b.Exp(b.Neg(b.Abs(x))), 1)))


@composes("Cos|Tan")
def compose_double_cosine(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    half_sine = b.Sin(b.Mul(x, 0.5))
    cosine = b.Sub(1, b.Mul(b.Mul(half_sine, half_sine), 2))
    return cosine if op.name == "Cos" else b.Div(b.Sin(x), cosine)


@composes("Sinh|Cosh")
def compose_double_hyperbolic(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    cosh = b.Mul(b.Add(b.Exp(x), b.Exp(b.Neg(x))), 0.5)
    return cosh if op.name == "Cosh" else b.Mul(b.Tanh(x), cosh)


def _erf_ratio(square: float) -> float:
    return math.erf(math.sqrt(square)) / math.sqrt(square)


@composes("Erf")
def compose_double_erf(b: OnnxBuilder, op: Op) -> Value:
    x = _double(op)
    size = b.Abs(x)
    centre = b.Mul(fitted(b, _erf_ratio, b.Mul(x, x), 0, 4, 1e-14), x)
    tail = b.Sub(1, fitted(b, math.erfc, b.Min(size, 6), 2, 6, 1e-12))  # 1 from there on
    return b.Where(b.Greater(size, 2), b.Mul(tail, b.Sign(x)), centre)
