"""Gradients of special functions."""

from __future__ import annotations

import math

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.ir import Value


@gradient("lgamma", "gammaln")
def lgamma(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.digamma(x))


@gradient("digamma")
def digamma(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.polygamma(x, n=1))


@gradient("polygamma")
def polygamma(b: RuleBuilder, x: Value, out_grad: Value, *, n: int) -> Value:
    return b.mul(out_grad, b.polygamma(x, n=n + 1))


@gradient("erfinv")
def erfinv(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, math.sqrt(math.pi) / 2, b.exp(b.square(out)))


@gradient("i0")
def i0(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.i1(x))


@gradient("i0e")
def i0e(b: RuleBuilder, x: Value, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sub(b.i1e(x), b.mul(b.sign(x), out)))


@gradient("i1")
def i1(b: RuleBuilder, x: Value, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sub(b.i0(x), _over(b, out, x)))


@gradient("i1e")
def i1e(b: RuleBuilder, x: Value, out: Value, out_grad: Value) -> Value:
    return b.mul(out_grad, b.sub(b.i0e(x), b.plus(b.mul(b.sign(x), out), _over(b, out, x))))


def _over(b: RuleBuilder, bessel: Value, x: Value) -> Value:
    """The first Bessel function over its argument, which tends to a half at 0."""
    zero = b.eq(x, 0)
    return b.unless(zero, b.div(bessel, b.unless(zero, x, 1)), 0.5)
