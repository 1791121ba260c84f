"""Elementary functions of one tensor."""

from __future__ import annotations

import math

from oarlock.ir import BOOL, Value
from oarlock.lower.promotion import floating
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder, numerics


def _lower_as(name: str, onnx_name: str) -> None:
    @lowers(name)
    def lowering(b: OnnxBuilder, x: Value) -> Value:
        return b.emit(onnx_name, [floating(b, x)], {})[0]


for _name in "sqrt exp log sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf".split():
    _lower_as(_name, _name.capitalize())


@lowers("abs")
def absolute(b: OnnxBuilder, x: Value) -> Value:
    return x if x.dtype is BOOL else b.Abs(x)


@lowers("sign")
def sign(b: OnnxBuilder, x: Value) -> Value:
    return b.Sign(x)


@lowers("ceil")
def ceil(b: OnnxBuilder, x: Value) -> Value:
    return b.Ceil(x) if x.dtype.is_float else x


@lowers("floor")
def floor(b: OnnxBuilder, x: Value) -> Value:
    return b.Floor(x) if x.dtype.is_float else x


@lowers("rint")
def rint(b: OnnxBuilder, x: Value) -> Value:
    return b.Round(x) if x.dtype.is_float else x


@lowers("round")
def round_to(b: OnnxBuilder, x: Value, *, decimals: int) -> Value:
    if not decimals or not x.dtype.is_float:
        return rint(b, x)
    unit = 10.0 ** abs(decimals)
    if decimals > 0:
        return b.Div(b.Round(b.Mul(x, unit)), unit)
    return b.Mul(b.Round(b.Div(x, unit)), unit)


@lowers("trunc")
def trunc(b: OnnxBuilder, input: Value) -> Value:
    return b.Mul(b.Sign(input), b.Floor(b.Abs(input))) if input.dtype.is_float else input


@lowers("reciprocal")
def reciprocal(b: OnnxBuilder, x: Value) -> Value:
    return b.Div(1, floating(b, x))  # TensorRT 8 and RKNN have no Reciprocal


@lowers("rsqrt")
def rsqrt(b: OnnxBuilder, x: Value) -> Value:
    return b.Div(1, b.Sqrt(floating(b, x)))


@lowers("square")
def square(b: OnnxBuilder, x: Value) -> Value:
    return b.Mul(x, x)


@lowers("expm1")
def expm1(b: OnnxBuilder, x: Value) -> Value:
    return numerics.expm1(b, floating(b, x))


@lowers("log2")
def log2(b: OnnxBuilder, x: Value) -> Value:
    return b.Div(b.Log(floating(b, x)), math.log(2))


@lowers("log10")
def log10(b: OnnxBuilder, x: Value) -> Value:
    return b.Div(b.Log(floating(b, x)), math.log(10))


@lowers("log1p")
def log1p(b: OnnxBuilder, x: Value) -> Value:
    return numerics.log1p(b, floating(b, x))


@lowers("logit")
def logit(b: OnnxBuilder, x: Value, *, eps: float) -> Value:
    x = floating(b, x)
    if eps:
        x = b.Max(b.Min(x, 1 - eps), eps)
    return b.Log(b.Div(x, b.Sub(1, x)))
