"""Arithmetic on broadcast operands."""

from __future__ import annotations

import math
from functools import reduce

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, F32, F64, DType, Value
from oarlock.ir.dims import is_nonnegative
from oarlock.lower.promotion import promoted
from oarlock.lower.registry import lowers
from oarlock.lower.unary import trunc
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import content_of


@lowers("add")
def add(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Or(x, y) if x.dtype is BOOL else b.Add(x, y)


@lowers("subtract")
def subtract(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Xor(x, y) if x.dtype is BOOL else b.Sub(x, y)


@lowers("multiply")
def multiply(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.And(x, y) if x.dtype is BOOL else b.Mul(x, y)


@lowers("divide")
def divide(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.And(x, y) if x.dtype is BOOL else b.Div(x, y)


@lowers("trunc_divide")
def trunc_divide(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return trunc(b, divide(b, x, y))


def _never_negative(x: Value) -> bool:
    if x.dtype.kind == "u":
        return True
    content = content_of(x)
    return content is not None and all(n is not None and is_nonnegative(n) for n in content)


def _opposes(b: OnnxBuilder, rest: Value, y: Value) -> Value:
    """Whether a truncated division's remainder shows that its quotient was rounded up."""
    if _never_negative(y) or (y.as_number() or 0) > 0:
        return b.Less(rest, 0)
    return b.And(b.Xor(b.Less(rest, 0), b.Less(y, 0)), b.cast(rest, BOOL))


@lowers("floor_divide")
def floor_divide(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    if x.dtype.is_float:
        # Floor(x / y) is one too high where the quotient rounds up to a whole number.
        rest = b.Mod(x, y, fmod=1)
        quotient = b.Sub(b.Div(b.Sub(x, rest), y), b.cast(_opposes(b, rest, y), x.dtype))
        whole = b.Round(quotient)
        return whole if y.as_number() else b.Where(b.cast(y, BOOL), whole, b.Div(x, y))
    if _never_negative(x) and _never_negative(y):
        return b.Div(x, y)
    if None not in (content_of(x) or [None]):
        return b.Div(b.Sub(x, b.Mod(x, y)), y)  # a form that shape inference follows
    quotient = b.Div(x, y)
    return b.Sub(quotient, b.cast(_opposes(b, b.Sub(x, b.Mul(quotient, y)), y), x.dtype))


@lowers("remainder")
def remainder(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    if not x.dtype.is_float:
        return b.Mod(x, y)
    rest = b.Mod(x, y, fmod=1)
    return b.Where(_opposes(b, rest, y), b.Add(rest, y), rest)


@lowers("elementwise_pow")
def elementwise_pow(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Pow(*promoted(b, x, y))


@lowers("pow")
def power(b: OnnxBuilder, x: Value, *, y: float) -> Value:
    if y == 1:
        return x
    return b.Mul(x, x) if y == 2 and x.dtype.is_integer else b.Pow(x, b.const(y, x.dtype))


@lowers("maximum")
def maximum(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Max(*promoted(b, x, y))


@lowers("minimum")
def minimum(b: OnnxBuilder, x: Value, y: Value) -> Value:
    return b.Min(*promoted(b, x, y))


@lowers("fmax")
def fmax(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Where(b.Or(b.Greater(x, y), b.IsNaN(y)), x, y) if x.dtype.is_float else b.Max(x, y)


@lowers("fmin")
def fmin(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Where(b.Or(b.Less(x, y), b.IsNaN(y)), x, y) if x.dtype.is_float else b.Min(x, y)


def _sign_bit(b: OnnxBuilder, x: Value) -> Value:
    # Only its reciprocal shows that a zero is negative.
    return b.Less(b.Add(x, b.Div(1, x)) if x.dtype.is_float else x, 0)


def _with_sign_of(b: OnnxBuilder, size: Value, signed: Value) -> Value:
    # A product, because ONNX Runtime's Where loses the sign of a zero.
    return b.Mul(size, b.Where(_sign_bit(b, signed), b.const(-1, size.dtype), 1))


@lowers("copysign")
def copysign(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return x if x.dtype.kind in "bu" and x.shape == y.shape else _with_sign_of(b, b.Abs(x), y)


@lowers("atan2")
def atan2(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    if not x.dtype.is_float:
        x, y = b.cast(x, F64), b.cast(y, F64)
    rise, run = b.Abs(x), b.Abs(y)
    # Two zeros have slope 0, and two infinities slope 1.
    slope = b.Where(b.Equal(rise, run), b.Sign(rise), b.Div(rise, run))
    acute = b.Atan(slope)
    return _with_sign_of(b, b.Where(_sign_bit(b, y), b.Sub(math.pi, acute), acute), x)


@lowers("heaviside")
def heaviside(b: OnnxBuilder, x: Value, y: Value) -> Value:
    x, y = promoted(b, x, y)
    return b.Where(b.Equal(x, 0), y, b.cast(b.Greater(x, 0), x.dtype))


@lowers("nextafter")
def nextafter(b: OnnxBuilder, x: Value, y: Value) -> Value:
    """Add between 0.625 and 1.25 of the gap to the neighbour, and let rounding land on it."""
    x, y = promoted(b, x, y)
    if x.dtype not in (F32, F64):
        raise UnsupportedError(f"it takes float32 or float64, not {x.dtype.name}")
    limits, lift = np.finfo(x.dtype.numpy), 2.0**60
    # Small numbers are lifted, so that the step itself is never rounded.
    factor = b.Where(b.Less(b.Abs(x), 1), b.const(lift, x.dtype), 1)
    lifted = b.Mul(x, factor)
    gap = b.Mul(b.Abs(lifted), 0.625 * float(limits.eps))
    step = b.Max(gap, float(limits.smallest_subnormal) * lift)
    moved = b.Div(b.Add(lifted, b.Where(b.Less(x, y), step, b.Neg(step))), factor)
    moved = b.Where(b.IsInf(x), b.Mul(b.Sign(x), float(limits.max)), moved)
    return b.Where(b.Or(b.Equal(x, y), b.IsNaN(y)), y, moved)


@lowers("lerp")
def lerp(b: OnnxBuilder, x: Value, y: Value, weight: Value) -> Value:
    return b.Add(x, b.Mul(b.cast(weight, x.dtype), b.Sub(y, x)))


@lowers("scale")
def scale(b: OnnxBuilder, x: Value, scale: Value, *, bias: float, bias_after_scale: bool) -> Value:
    factor, shift = b.cast(scale, x.dtype), b.const(bias, x.dtype)
    if shift.as_number() and not bias_after_scale:
        x = add(b, x, shift)
    if factor.as_number() != 1:
        x = multiply(b, x, factor)
    return add(b, x, shift) if shift.as_number() and bias_after_scale else x


@lowers("clip")
def clip(b: OnnxBuilder, x: Value, min: Value, max: Value) -> Value:
    return b.Clip(x, b.cast(min, x.dtype), b.cast(max, x.dtype))


@lowers("clip_by_norm")
def clip_by_norm(b: OnnxBuilder, x: Value, *, max_norm: float) -> Value:
    norm = b.Sqrt(b.ReduceSum(b.Mul(x, x), keepdims=0))
    return b.Mul(x, b.Div(max_norm, b.Max(norm, max_norm)))


@lowers("add_n")
def add_n(b: OnnxBuilder, inputs: list[Value]) -> Value:
    # Paddle skips an empty tensor among others.
    terms = [term for term in inputs if 0 not in term.shape] or inputs[:1]
    return reduce(lambda total, term: add(b, total, term), terms)


@lowers("cast")
def cast(b: OnnxBuilder, x: Value, *, dtype: DType) -> Value:
    return b.cast(x, dtype)
