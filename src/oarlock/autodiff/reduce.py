"""Gradients of reductions over axes."""

from __future__ import annotations

import math
from typing import TypeAlias

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import I64, Value

Axes: TypeAlias = "Value | list[int]"


def _with_axes_kept(
    b: RuleBuilder, reduced: Value, x: Value, axis: Axes, reduce_all: bool = False
) -> Value:
    """A reduction of `x`, with or without its axes, shaped to broadcast against `x`."""
    if reduced.rank > x.rank:  # before Paddle 2.5, no result was 0-d
        return b.shaped(reduced, [1] * x.rank)
    if reduce_all or reduced.rank in (0, x.rank):
        return reduced
    axes = b.known_ints(axis) if isinstance(axis, Value) else axis
    if axes is None:
        assert isinstance(axis, Value)
        named = b.remainder(b.shaped(b.to(axis, I64), [-1, 1]), b.const(x.rank, I64))
        is_reduced = b.any(b.eq(named, b.positions(x.rank)), axis=[0])
        sizes = b.unless(is_reduced, b.sizes(x), 1)
        return b.reshape(reduced, sizes)
    axes = list({each % x.rank for each in axes})
    return b.with_axes(reduced, axes) if len(axes) + reduced.rank == x.rank else reduced


@gradient("sum")
def sum_(
    b: RuleBuilder, x: Value, axis: Axes, out_grad: Value, *, reduce_all: bool = False
) -> Value:
    return b.spread(_with_axes_kept(b, b.to(out_grad, x.dtype), x, axis, reduce_all), x)


@gradient("mean")
def mean(
    b: RuleBuilder, x: Value, axis: Axes, out_grad: Value, *, reduce_all: bool = False
) -> Value:
    results, elements = (b.count(each, range(each.rank)) for each in (out_grad, x))
    share = b.div(out_grad, b.quotient(elements, results))
    return sum_(b, x, axis, share, reduce_all=reduce_all)


@gradient("mean_all")
def mean_all(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return mean(b, x, [], out_grad)


@gradient("max", "min", "amax", "amin")
def extreme(
    b: RuleBuilder, x: Value, out: Value, axis: Axes, out_grad: Value, *, reduce_all: bool = False
) -> Value:
    out, grad = (_with_axes_kept(b, each, x, axis, reduce_all) for each in (out, out_grad))
    hits = b.to(b.eq(x, out), x.dtype)
    return b.mul(hits, b.div(grad, b.sum(hits, [] if reduce_all else axis, keepdim=True)))


@gradient("prod")
def prod(
    b: RuleBuilder,
    x: Value,
    axis: Axes,
    out: Value,
    out_grad: Value,
    *,
    reduce_all: bool,
    is_saved: bool = False,
) -> Value:
    out, grad = (_with_axes_kept(b, each, x, axis, reduce_all) for each in (out, out_grad))
    if is_saved:
        return b.div(b.mul(grad, out), x)
    # The product of the others, without a division by zero.
    axes = [] if reduce_all else axis
    is_zero = b.eq(x, 0)
    nonzero, zeros = b.unless(is_zero, x, 1), b.to(is_zero, x.dtype)
    other_zeros = b.sub(b.sum(zeros, axes, keepdim=True), zeros)
    # One other zero is kept as a factor, for second derivatives.
    at_zeros = b.mul(x, zeros)
    lone = b.mul(b.sub(b.sum(at_zeros, axes, keepdim=True), at_zeros), b.eq(other_zeros, 1))
    others = b.div(b.prod(nonzero, axes, keepdim=True, reduce_all=reduce_all), nonzero)
    return b.mul(grad, others, b.plus(lone, b.eq(other_zeros, 0)))


@gradient("logsumexp")
def logsumexp(
    b: RuleBuilder, x: Value, out: Value, out_grad: Value, *, axis: list[int], reduce_all: bool
) -> Value:
    out, grad = (_with_axes_kept(b, each, x, axis, reduce_all) for each in (out, out_grad))
    return b.mul(grad, b.exp(b.sub(x, out)))


def _norm(b: RuleBuilder, x: Value, norm: Value, grad: Value, order: float, axes: Axes) -> Value:
    if order == 0:
        return b.zeros_like(x)
    norm, grad = (_with_axes_kept(b, each, x, axes) for each in (norm, grad))
    if math.isinf(order):
        return b.mul(grad, b.sign(x), b.eq(b.abs(x), norm))
    if order == 1:
        return b.mul(grad, b.sign(x))
    ratio = b.div(x, b.unless(b.eq(norm, 0), norm, 1))
    if order == 2:
        return b.mul(grad, ratio)
    return b.mul(grad, b.sign(x), b.pow(b.abs(ratio), y=order - 1))


@gradient("p_norm")
def p_norm(
    b: RuleBuilder,
    x: Value,
    out: Value,
    out_grad: Value,
    *,
    porder: float,
    axis: int,
    asvector: bool,
) -> Value:
    return _norm(b, x, out, out_grad, porder, [] if asvector else [axis])


@gradient("frobenius_norm")
def frobenius_norm(
    b: RuleBuilder, x: Value, axis: Value, out: Value, out_grad: Value, *, reduce_all: bool
) -> Value:
    return _norm(b, x, out, out_grad, 2, [] if reduce_all else axis)


@gradient("squared_l2_norm")
def squared_l2_norm(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(b.shaped(out_grad, []), 2, x)


@gradient("l1_norm")
def l1_norm(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.mul(b.shaped(out_grad, []), b.sign(x))


@gradient("dist", broadcasts=True)
def dist(b: RuleBuilder, x: Value, y: Value, out: Value, out_grad: Value, *, p: float) -> Grads:
    grad = _norm(b, b.sub(x, y), out, out_grad, p, [])
    return grad, lambda: b.neg(grad)
