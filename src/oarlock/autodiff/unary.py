"""Gradients of functions of one number."""

from __future__ import annotations

import math

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.ir import Value


@gradient("abs")
def abs_(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sign(x))


@gradient("ceil", "floor", "rint", "round", "sign", "trunc")
def ceil(b: RuleBuilder, out_grad: Value) -> Value:
    return b.zeros_like(out_grad)


@gradient("square")
def square(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, x, 2)


@gradient("sqrt")
def sqrt(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.div(b.mul(out_grad, 0.5), out)


@gradient("rsqrt")
def rsqrt(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, -0.5, out, out, out)


@gradient("reciprocal")
def reciprocal(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, -1, out, out)


@gradient("exp")
def exp(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, out)


@gradient("expm1")
def expm1(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.plus(out, 1))


@gradient("log")
def log(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, x)


@gradient("log2")
def log2(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.mul(x, math.log(2)))


@gradient("log10")
def log10(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.mul(x, math.log(10)))


@gradient("log1p")
def log1p(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.plus(x, 1))


@gradient("logit")
def logit(b: RuleBuilder, x: Value, out_grad: Value, *, eps: float) -> Value:
    slope = b.div(out_grad, b.mul(x, b.sub(1, x)))
    clipped = b.logical_or(b.gt(eps, x), b.gt(x, 1 - eps))
    return b.unless(clipped, slope, 0 if eps else math.nan)


@gradient("sin")
def sin(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.cos(x))


@gradient("cos")
def cos(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, -1, b.sin(x))


@gradient("tan")
def tan(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.square(b.cos(x)))


@gradient("asin")
def asin(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.sqrt(b.sub(1, b.square(x))))


@gradient("acos")
def acos(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.neg(asin(b, x, out_grad))


@gradient("atan")
def atan(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.plus(b.square(x), 1))


@gradient("sinh")
def sinh(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.cosh(x))


@gradient("cosh")
def cosh(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sinh(x))


@gradient("tanh")
def tanh(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sub(1, b.square(out)))


@gradient("asinh")
def asinh(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.sqrt(b.plus(b.square(x), 1)))


@gradient("acosh")
def acosh(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.sqrt(b.sub(b.square(x), 1)))


@gradient("atanh")
def atanh(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.div(out_grad, b.sub(1, b.square(x)))


@gradient("erf")
def erf(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, 2 / math.sqrt(math.pi), b.exp(b.neg(b.square(x))))
