"""Compositions of bitwise ops, from arithmetic on each bit."""

from __future__ import annotations

from oarlock.ir import BOOL, I64, Op, Value
from oarlock.ir.dtypes import U64
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes


def _bits(b: OnnxBuilder, x: Value, weights: list[int]) -> tuple[Value, Value]:
    """The sign, and the other bits along a new last axis."""
    wide = b.unsqueeze(b.cast(x, I64), [-1])
    negative = b.Less(wide, 0)
    # Division truncates, so a negative number is taken apart as its complement.
    flag = b.cast(negative, I64)
    shifted = b.Div(b.Mul(b.Add(wide, flag), b.Sub(1, b.Add(flag, flag))), weights)
    odd = b.cast(b.Sub(shifted, b.Mul(b.Div(shifted, 2), 2)), BOOL)
    return negative, b.Xor(odd, negative)


@composes("BitwiseAnd|BitwiseOr|BitwiseXor", below=18)
def compose_bitwise(b: OnnxBuilder, op: Op) -> Value:
    dtype = op.out.dtype
    require(dtype is not U64, "int64 does not hold these values")
    width = 8 * dtype.itemsize - (dtype.kind == "i")
    weights = [2**position for position in range(width)]
    negative, bits = (
        b.cast(b.emit(op.name.removeprefix("Bitwise"), pair, {})[0], I64)
        for pair in zip(_bits(b, op[0], weights), _bits(b, op[1], weights))
    )
    total = b.Mul(b.squeeze(negative, [-1]), -(2**width))
    # In halves, which stay exact where a runtime sums integers as float64.
    for start in range(0, width, 32):
        half = b.Mul(b.narrow(bits, -1, start, start + 32), weights[: min(32, width - start)])
        total = b.Add(total, b.Mul(b.ReduceSum(half, [half.rank - 1], keepdims=0), 2**start))
    return b.cast(total, dtype)
