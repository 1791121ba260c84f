"""Newer ops, composed from those that an older opset has."""

from __future__ import annotations

import math

from oarlock.ir import Op, Value
from oarlock.ir.rewrite import Rule, rewrites
from oarlock.onnx_dialect import OnnxBuilder


@rewrites("HardSwish")
def compose_hard_swish(b: OnnxBuilder, op: Op) -> Value:
    return b.Mul(op[0], b.HardSigmoid(op[0], alpha=1 / 6, beta=0.5))


@rewrites("Gelu")
def compose_gelu(b: OnnxBuilder, op: Op) -> Value:
    x = op[0]
    if op.attrs["approximate"] == "tanh":
        cubic = b.Add(x, b.Mul(b.Pow(x, 3), 0.044715))
        gate = b.Tanh(b.Mul(cubic, math.sqrt(2 / math.pi)))
    else:
        gate = b.Erf(b.Div(x, math.sqrt(2)))
    return b.Mul(b.Mul(x, b.Add(gate, 1)), 0.5)


@rewrites("Mish")
def compose_mish(b: OnnxBuilder, op: Op) -> Value:
    return b.Mul(op[0], b.Tanh(b.Softplus(op[0])))


# Each with the opset from which it is not needed.
_COMPOSITIONS = [(14, compose_hard_swish), (18, compose_mish), (20, compose_gelu)]


def compositions_for(opset: int) -> list[Rule]:
    return [rule for native, rule in _COMPOSITIONS if opset < native]
