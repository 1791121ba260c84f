"""Compositions of the quantizing ops, from float arithmetic."""

from __future__ import annotations

import numpy as np

from oarlock.ir import I8, U8, Op, Value
from oarlock.ir.rewrite import known, require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes


def _step_and_zero(b: OnnxBuilder, op: Op) -> tuple[Value, Value | None]:
    step, zero = op[1], op.optional(2)
    after = range(1, op[0].rank - op.attrs["axis"] % op[0].rank) if step.rank else ()
    if zero is None or not any(zero.as_ints() or [1]):
        return b.unsqueeze(step, after), None
    return b.unsqueeze(step, after), b.unsqueeze(b.cast(zero, step.dtype), after)


def _dequantized(b: OnnxBuilder, op: Op) -> Value:
    step, zero = _step_and_zero(b, op)
    codes = b.cast(op[0], step.dtype)
    return b.Mul(codes if zero is None else b.Sub(codes, zero), step)


def _has_one_step(value: Value) -> bool:
    op = value.made_by("DequantizeLinear")
    return op is not None and op[1].shape in ((), (1,))


@composes("DequantizeLinear", below=13)
def compose_steps_per_channel(b: OnnxBuilder, op: Op) -> Value:
    # ONNX Runtime would round the float weights of a layer between two grids to one step.
    layers = [user for user in op.out.users if user.name in ("Conv", "ConvTranspose", "Gemm")]
    stays = all(_has_one_step(value) for layer in layers for value in layer.operands)
    require(not (stays and _has_one_step(op.out)), "it has one step")
    return _dequantized(b, op)


@composes("DequantizeLinear", below=10)
def compose_dequantize(b: OnnxBuilder, op: Op) -> Value:
    return _dequantized(b, op)


@composes("QuantizeLinear", below=10)
def compose_quantize(b: OnnxBuilder, op: Op) -> Value:
    step, zero = _step_and_zero(b, op)
    codes, limits = b.Round(b.Div(op[0], step)), np.iinfo(op.out.dtype.numpy)
    codes = codes if zero is None else b.Add(codes, zero)
    return b.cast(b.Clip(codes, limits.min, limits.max), op.out.dtype)


@composes("DequantizeLinear", since=21)
def compose_unsigned_pair(b: OnnxBuilder, op: Op) -> Value:
    """From opset 21, ONNX Runtime breaks a signed pair in making it unsigned, and cannot load."""
    quantizer = known(op[0].made_by("QuantizeLinear"), "it is not half of a pair")
    require(op[0].dtype is I8 and quantizer[0].data is None, "it is not a signed activation")

    def unsigned(half: Op) -> Value:
        zero = known(half[2].array, "the zero point is not constant")
        return b.const(np.asarray(zero.astype(np.int32) + 128), U8)

    codes = b.emit(quantizer.name, [*quantizer.operands[:2], unsigned(quantizer)], quantizer.attrs)
    return b.emit(op.name, [*codes, op[1], unsigned(op)], op.attrs)[0]
