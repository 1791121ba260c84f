"""Activations of images, in the spellings that runtimes compute fastest."""

from __future__ import annotations

import math

from oarlock.ir import F32, Op, Value
from oarlock.ir.rewrite import decline, require, rewrites
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.optimize.weights import channels_of


def _hard_sigmoid_of(gate: Value) -> tuple[Value, float] | None:
    """`x` and `k`, if `gate` is `k * HardSigmoid(x)` with the slope that HardSwish has."""
    op = gate.made_by("Clip", "HardSigmoid")
    if op is None or len(gate.users) > 1:
        return None
    if op.name == "HardSigmoid":
        standard = math.isclose(op.attrs["alpha"], 1 / 6, rel_tol=3e-7) and op.attrs["beta"] == 0.5
        return (op[0], 1) if standard else None
    add = op[0].made_by("Add")
    if add is None or [v and v.as_number() for v in op.inputs[1:]] != [0, 6]:
        return None
    x, three = add.operands if add[0].data is None else add.operands[::-1]
    return (x, 6) if three.as_number() == 3 and x.type == gate.type else None


@rewrites("Mul")
def recognise_hard_swish(b: OnnxBuilder, product: Op) -> Value:
    """Name the activation that older models spell out; a later fold takes the factor.

    Before:  x * Clip(x + 3, 0, 6)
    After:   HardSwish(x) * 6
    """
    for x, gate in (product.operands, product.operands[::-1]):
        if x.dtype is F32 and (found := _hard_sigmoid_of(gate)) and found[0] is x:
            return b.HardSwish(x) if found[1] == 1 else b.Mul(b.HardSwish(x), found[1])
    decline("nothing is gated by its own hard sigmoid")


@rewrites("Softmax")
def softmax_by_planes(b: OnnxBuilder, op: Op) -> Value:
    """Work on whole planes: ONNX Runtime would transpose twice and take a pixel at a time.

    Before:  Softmax(x: f32[n, 19, h, w], axis=1)
    After:   e / ReduceSum(e), where e = Exp(x - ReduceMax(x))
    """
    x = op[0]
    require(x.rank >= 4 and x.dtype is F32, "it is not a float32 image")
    require(op.attrs["axis"] % x.rank == 1 and x.shape[-1] != 1, "it is not across planes")
    require(channels_of(x), "it is empty")
    powers = b.Exp(b.Sub(x, b.ReduceMax(x, [1], keepdims=1)))
    return b.Div(powers, b.ReduceSum(powers, [1], keepdims=1))
