"""Comparisons, and operations on truth values and bits."""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import BOOL, F32, F64, I32, I64, Value
from oarlock.lower.arithmetic import floor_divide
from oarlock.lower.promotion import promoted
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

# Paddle's `equal` holds for floats that are closer than this.
_EQUAL_WITHIN = 1e-15


@lowers("equal")
def equal(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    if x.dtype not in (F32, F64):
        return b.Equal(x, y)
    number = x.as_number() if y.as_number() is None else y.as_number()
    if number is not None and abs(number) * float(np.finfo(x.dtype.numpy).eps) > 2 * _EQUAL_WITHIN:
        return b.Equal(x, y)  # no other float is that close
    near = b.Less(b.Abs(b.Sub(x, y)), _EQUAL_WITHIN)
    return near if number is not None else b.Or(near, b.Equal(x, y))  # infinities


@lowers("not_equal")
def not_equal(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Not(equal(b, x, y))


@lowers("less_than")
def less_than(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Less(*promoted(b, x, y))


@lowers("less_equal")
def less_equal(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.LessOrEqual(*promoted(b, x, y))


@lowers("greater_than")
def greater_than(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Greater(*promoted(b, x, y))


@lowers("greater_equal")
def greater_equal(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.GreaterOrEqual(*promoted(b, x, y))


def _everywhere(b: OnnxBuilder, truth: Value) -> Value:
    return b.Not(b.cast(b.ReduceSum(b.cast(b.Not(truth), F32), keepdims=0), BOOL))


@lowers("equal_all")
def equal_all(b: OnnxBuilder, x: Value, y: Value) -> Value:
    if x.shape == y.shape:
        return _everywhere(b, equal(b, x, y))
    if x.rank != y.rank:
        return b.const(False)
    same_shape = _everywhere(b, b.Equal(b.Shape(x), b.Shape(y)))
    # Cut to one length, so that the comparison runs whatever the shapes are.
    count = b.Min(b.Size(x), b.Size(y))
    first, second = (b.narrow(b.Reshape(each, [-1]), 0, 0, count) for each in (x, y))
    return b.And(same_shape, _everywhere(b, equal(b, first, second)))


@lowers("isclose")
def isclose(
    b: OnnxBuilder, x: Value, y: Value, rtol: Value, atol: Value, *, equal_nan: bool
) -> Value:
    x, y = (each if each.dtype.is_float else b.cast(each, F64) for each in promoted(b, x, y))
    # Paddle allows 1e-15 more than it is asked to.
    floor = b.cast(b.Add(b.cast(atol, F64), 1e-15), x.dtype)
    allowed = b.Add(b.Mul(b.Abs(y), b.cast(rtol, x.dtype)), floor)
    close = b.Or(b.Equal(x, y), b.LessOrEqual(b.Abs(b.Sub(x, y)), allowed))
    return b.Or(close, b.And(b.IsNaN(x), b.IsNaN(y))) if equal_nan else close


@lowers("allclose")
def allclose(
    b: OnnxBuilder, x: Value, y: Value, rtol: Value, atol: Value, *, equal_nan: bool
) -> Value:
    return _everywhere(b, isclose(b, x, y, rtol, atol, equal_nan=equal_nan))


@lowers("isfinite")
def isfinite(b: OnnxBuilder, x: Value) -> Value:
    return b.Less(b.Abs(x), math.inf) if x.dtype.is_float else b.full_like(x, True, BOOL)


@lowers("isinf")
def isinf(b: OnnxBuilder, x: Value) -> Value:
    return b.IsInf(x) if x.dtype.is_float else b.full_like(x, False, BOOL)


@lowers("isnan")
def isnan(b: OnnxBuilder, x: Value) -> Value:
    return b.IsNaN(x) if x.dtype.is_float else b.full_like(x, False, BOOL)


@lowers("is_empty")
def is_empty(b: OnnxBuilder, x: Value) -> Value:
    return b.Equal(b.Size(x), 0)


@lowers("logical_and")
def logical_and(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.And(b.cast(x, BOOL), b.cast(y, BOOL))


@lowers("logical_or")
def logical_or(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Or(b.cast(x, BOOL), b.cast(y, BOOL))


@lowers("logical_xor")
def logical_xor(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Xor(b.cast(x, BOOL), b.cast(y, BOOL))


@lowers("logical_not")
def logical_not(b: OnnxBuilder, x: Value) -> Value:
    return b.Not(b.cast(x, BOOL))


@lowers("bitwise_and")
def bitwise_and(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.And(x, y) if x.dtype is BOOL else b.BitwiseAnd(x, y)


@lowers("bitwise_or")
def bitwise_or(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Or(x, y) if x.dtype is BOOL else b.BitwiseOr(x, y)


@lowers("bitwise_xor")
def bitwise_xor(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Xor(x, y) if x.dtype is BOOL else b.BitwiseXor(x, y)


@lowers("bitwise_not")
def bitwise_not(b: OnnxBuilder, x: Value) -> Value:
    # -1 has every bit set, in unsigned types too.
    return b.Not(x) if x.dtype is BOOL else b.Sub(-1, x)


def _shift_count(b: OnnxBuilder, y: Value, bits: int) -> Value:
    """From 0 to `bits`, which stands for every count that shifts all bits out."""
    count = b.cast(y, I64)
    return b.Where(b.Or(b.Less(count, 0), b.Greater(count, bits)), bits, count)


def _powers_of_two(b: OnnxBuilder, exponents: list[int], index: Value, like: Value) -> Value:
    """2 to the exponent at each index, wrapped into the type of `like`."""
    table = np.array([2**exponent % 2**64 for exponent in exponents], np.uint64)
    return b.Gather(b.const(table, like.dtype), index)


# ONNX's BitShift takes only unsigned types, so shifts are products and quotients.
@lowers("bitwise_left_shift")
def bitwise_left_shift(b: OnnxBuilder, x: Value, y: Value) -> Value:
    bits = 8 * x.dtype.itemsize
    return b.Mul(x, _powers_of_two(b, list(range(bits + 1)), _shift_count(b, y, bits), x))


@lowers("bitwise_right_shift")
def bitwise_right_shift(b: OnnxBuilder, x: Value, y: Value, *, is_arithmetic: bool) -> Value:
    bits = 8 * x.dtype.itemsize
    count, counts = _shift_count(b, y, bits), range(bits + 1)
    out = wide = b.cast(x, I32 if bits <= 16 else I64)
    # No int64 holds 2**63, so the longest shifts take two steps.
    for exponents in ([min(n, 62) for n in counts], [max(n - 62, 0) for n in counts]):
        if any(exponents):
            out = floor_divide(b, out, _powers_of_two(b, exponents, count, wide))
    if not is_arithmetic:
        sign_fill = _powers_of_two(b, [bits - n for n in counts], count, wide)
        out = b.Add(out, b.Mul(b.cast(b.Less(wide, 0), wide.dtype), sign_fill))
    return b.cast(out, x.dtype)


@lowers("where")
def where(b: OnnxBuilder, condition: Value, x: Value, y: Value) -> Value:
    return b.Where(b.cast(condition, BOOL), *promoted(b, x, y))
