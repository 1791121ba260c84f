"""Ops whose gradient in Paddle 2 is not that of Paddle 3, at ties and other corners.

Each function binds the op's result to something that has the older gradient, mostly a sum of the
inputs times their slopes. It returns the values that are to count as constants.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.arithmetic import aligned, power
from oarlock.translate.site import Site


def _linear(b: PdBuilder, op: Site, inputs: list[Value], slopes: list[Value]) -> list[Value]:
    slopes = [b.cast(slope, dtype=op.input("X").dtype) for slope in slopes]
    op.bind("Out", reduce(b.add, map(b.multiply, inputs, slopes)))
    return slopes


def _extreme_of_two(b: PdBuilder, op: Site) -> list[Value]:
    """Y gets the whole gradient of a tie."""
    x, y = aligned(b, op)
    if op.type == "elementwise_max":
        return _linear(b, op, [x, y], [b.greater_than(x, y), b.less_equal(x, y)])
    return _linear(b, op, [x, y], [b.less_than(x, y), b.greater_equal(x, y)])


def _extreme_over_axes(b: PdBuilder, op: Site) -> list[Value]:
    """Each of several equal extremes gets the whole gradient."""
    x, axis = op.input("X"), op.argument("axis")
    axis = [] if op.attr("reduce_all", False) else axis
    (extreme,) = b.call(op.rule.target, [x, axis], {"keepdim": True})
    hits = b.cast(b.equal(x, extreme), dtype=x.dtype)
    op.bind("Out", b.sum(b.multiply(x, hits), axis, keepdim=op.argument("keepdim")))
    return [hits]


def _clip(b: PdBuilder, op: Site) -> list[Value]:
    """An element on a bound gets no gradient."""
    x = op.input("X")
    low, high = (
        b.reshape(b.cast(bound, dtype=x.dtype), [])
        if isinstance(bound, Value)
        else b.full(shape=[], value=bound, dtype=x.dtype)
        for bound in map(op.argument, ("min", "max"))
    )
    return _linear(b, op, [x], [b.logical_and(b.greater_than(x, low), b.less_than(x, high))])


def _power(b: PdBuilder, op: Site) -> list[Value]:
    """A base of 0 is no special case, and may give NaN."""
    x, y = aligned(b, op)
    of_base = b.multiply(y, b.elementwise_pow(x, b.scale(y, 1.0, bias=-1.0)))
    return _linear(b, op, [x, y], [of_base, b.multiply(b.log(x), b.elementwise_pow(x, y))])


def _fixed_power(b: PdBuilder, op: Site) -> list[Value]:
    """An exponent of 0 is no special case, and gives NaN at 0."""
    if op.optional("FactorTensor") or op.argument("y"):
        power(b, op)
        return []
    x = op.input("X")
    return _linear(b, op, [x], [b.scale(b.reciprocal(x), 0.0)])


def _logit(b: PdBuilder, op: Site) -> list[Value]:
    """Outside its domain the gradient is 0, whatever `eps` is."""
    op.emit(eps=op.argument("eps") or 1e-37)
    return []


def _logit_loss(b: PdBuilder, op: Site) -> list[Value]:
    if op.optional("pos_weight"):
        raise UnsupportedError("with pos_weight, Paddle 2's kernel is not the gradient")
    op.emit()
    return []


SLOPES: dict[str, Callable[[PdBuilder, Site], list[Value]]] = {
    "clip": _clip,
    "elementwise_max": _extreme_of_two,
    "elementwise_min": _extreme_of_two,
    "elementwise_pow": _power,
    "logit": _logit,
    "sigmoid_cross_entropy_with_logits": _logit_loss,
    "pow": _fixed_power,
    "reduce_max": _extreme_over_axes,
    "reduce_min": _extreme_over_axes,
}
