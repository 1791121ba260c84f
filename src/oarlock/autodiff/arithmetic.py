"""Gradients of arithmetic on broadcast operands."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, composition, gradient
from oarlock.ir import Value


@gradient("add", broadcasts=True)
def add(b: RuleBuilder, out_grad: Value) -> Grads:
    return out_grad, out_grad


@gradient("subtract", broadcasts=True)
def subtract(b: RuleBuilder, out_grad: Value) -> Grads:
    return out_grad, lambda: b.neg(out_grad)


@gradient("multiply", broadcasts=True)
def multiply(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return lambda: b.mul(out_grad, y), lambda: b.mul(out_grad, x)


@gradient("divide", broadcasts=True)
def divide(b: RuleBuilder, y: Value, out: Value, out_grad: Value) -> Grads:
    share = b.div(out_grad, y)
    return share, lambda: b.mul(share, out, -1)


@gradient("floor_divide")
def floor_divide(b: RuleBuilder, out_grad: Value) -> Grads:
    return None, None


@gradient("remainder", broadcasts=True)
def remainder(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return out_grad, lambda: b.mul(out_grad, -1, b.floor(b.div(x, y)))


@gradient("elementwise_pow", broadcasts=True)
def elementwise_pow(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    def of_base() -> Value:
        # An exponent of 0 stays, which keeps this and later derivatives finite at 0.
        lowered = b.sub(y, b.logical_not(b.eq(y, 0)))
        return b.mul(out_grad, y, b.elementwise_pow(x, lowered))

    def of_exponent() -> Value:
        vanishes = b.logical_and(b.eq(x, 0), b.ge(y, 0))
        return b.mul(out_grad, b.elementwise_pow(x, y), b.log(b.unless(vanishes, x, 1)))

    return of_base, of_exponent


@gradient("pow")
def power(b: RuleBuilder, x: Value, out_grad: Value, *, y: float) -> Value:
    if y in (0, 1):
        return out_grad if y else b.zeros_like(x)
    return b.mul(out_grad, y, b.pow(x, y=y - 1))


def _to_winner(b: RuleBuilder, grad: Value, x_wins: Value, y_wins: Value, tie: Value) -> Grads:
    half = b.mul(b.const(0.5, grad.dtype), tie)
    return lambda: b.mul(grad, b.plus(half, x_wins)), lambda: b.mul(grad, b.plus(half, y_wins))


@gradient("maximum", broadcasts=True)
def maximum(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return _to_winner(b, out_grad, b.gt(x, y), b.gt(y, x), b.eq(x, y))


@gradient("minimum", broadcasts=True)
def minimum(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return _to_winner(b, out_grad, b.gt(y, x), b.gt(x, y), b.eq(x, y))


def _either(b: RuleBuilder, grad: Value, is_first: Value) -> Grads:
    return lambda: b.mul(grad, is_first), lambda: b.mul(grad, b.logical_not(is_first))


@gradient("fmax", broadcasts=True)
def fmax(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return _either(b, out_grad, b.logical_or(b.ge(x, y), b.isnan(y)))


@gradient("fmin", broadcasts=True)
def fmin(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return _either(b, out_grad, b.logical_or(b.ge(y, x), b.isnan(y)))


@gradient("copysign", broadcasts=True)
def copysign(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    return b.mul(out_grad, b.sign(x), b.sign(b.copysign(x, y))), None


@gradient("atan2", broadcasts=True)
def atan2(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    share = b.div(out_grad, b.plus(b.square(x), b.square(y)))
    return b.mul(share, y), lambda: b.mul(share, x, -1)


@gradient("heaviside", broadcasts=True)
def heaviside(b: RuleBuilder, x: Value, out_grad: Value) -> Grads:
    return None, lambda: b.mul(out_grad, b.eq(x, 0))


@gradient("lerp", broadcasts=True)
def lerp(b: RuleBuilder, x: Value, y: Value, weight: Value, out_grad: Value) -> Grads:
    moved = b.mul(out_grad, weight)
    return b.sub(out_grad, moved), moved, lambda: b.mul(out_grad, b.sub(y, x))


@composition("clip_by_norm")
def clip_by_norm(b: RuleBuilder, x: Value, *, max_norm: float) -> Value:
    return b.mul(x, max_norm, b.rsqrt(b.at_least(b.sum(b.square(x)), max_norm**2)))


@gradient("scale")
def scale(
    b: RuleBuilder,
    scale: Value,
    out_grad: Value,
    x: Value | None = None,
    *,
    bias: float = 0,
    bias_after_scale: bool = True,
) -> Grads:
    def of_scale() -> Value:
        assert x is not None
        scaled = x if bias_after_scale else b.plus(x, bias)
        return b.shaped_like(b.sum(b.mul(out_grad, scaled)), scale)

    return b.scale(out_grad, scale), of_scale


@gradient("clip")
def clip(b: RuleBuilder, x: Value, min: Value, max: Value, out_grad: Value) -> Grads:
    low, high = (b.shaped(b.to(bound, x.dtype), []) for bound in (min, max))
    return (
        b.mul(out_grad, b.logical_and(b.ge(x, low), b.ge(high, x))),
        lambda: b.shaped_like(b.sum(b.mul(out_grad, b.gt(low, x), b.ge(high, low))), min),
        lambda: b.shaped_like(b.sum(b.mul(out_grad, b.gt(b.at_least(x, low), high))), max),
    )


@gradient("add_n")
def add_n(b: RuleBuilder, inputs: list[Value], out_grad: Value) -> list[Value]:
    return [b.zeros_like(term) if 0 in term.shape else out_grad for term in inputs]


@gradient("cast")
def cast(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.to(out_grad, x.dtype)
