"""Gradients of reading and writing ranges of a tensor."""

from __future__ import annotations

from collections.abc import Mapping

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.autodiff.registry import Again, Grads, gradient
from oarlock.ir import Value


def placed(
    b: RuleBuilder, part: Value, like: Value, spans: Mapping[int, tuple[Size, Size]]
) -> Value:
    """Zeros in the shape of `like`, with `part` where `narrow` would read it."""
    starts = b.vector(start for start, _ in spans.values())
    stops = b.vector(b.plus(*span) for span in spans.values())
    return strided_slice(b, like, starts, stops, b.vector([1] * len(spans)), part, axes=[*spans])


@gradient("strided_slice")
def strided_slice(
    b: RuleBuilder,
    x: Value,
    starts: Value,
    ends: Value,
    strides: Value,
    out_grad: Value,
    *,
    axes: list[int],
) -> Value:
    return b.set_value_with_tensor(
        b.zeros_like(x), out_grad, starts, ends, strides, axes=axes, decrease_axes=[], none_axes=[]
    )


@gradient("slice")
def slice_(
    b: RuleBuilder,
    input: Value,
    starts: Value,
    out_grad: Value,
    *,
    axes: list[int],
    decrease_axis: list[int],
) -> Value:
    dropped = {axis % input.rank for axis in decrease_axis}
    if len(dropped) == input.rank:  # before Paddle 2.6, the result kept one axis
        out_grad = b.shaped(out_grad, [])
    grad, spans = b.with_axes(out_grad, dropped), {}
    for position, axis in enumerate(each % input.rank for each in axes):
        start = b.pick(starts, 0, position)
        if (b.known(start) or 0) < 0 or b.known(start) is None:
            start = b.at_least(b.plus(start, b.mul(b.gt(0, start), b.dim(input, axis))), 0)
        spans[axis] = start, b.dim(grad, axis)
    return placed(b, grad, input, spans)


@gradient("crop")
def crop(b: RuleBuilder, x: Value, offsets: Value, out_grad: Value) -> Value:
    starts = [0 if offsets.shape == (0,) else b.pick(offsets, 0, axis) for axis in range(x.rank)]
    return placed(b, out_grad, x, dict(enumerate(zip(starts, b.dims(out_grad)))))


@gradient("set_value")
def set_value(b: RuleBuilder, out_grad: Value, again: Again) -> Value:
    return again(x=out_grad, shape=[1], values=[0])


@gradient("set_value_with_tensor")
def set_value_with_tensor(
    b: RuleBuilder,
    values: Value,
    starts: Value,
    ends: Value,
    steps: Value,
    out_grad: Value,
    again: Again,
    *,
    axes: list[int],
    decrease_axes: list[int],
    none_axes: list[int],
) -> Grads:
    def of_values() -> Value:
        part, rank = b.strided_slice(out_grad, starts, ends, steps, axes=axes), out_grad.rank
        dropped = {axis % rank for axis in decrease_axes}
        view: list[Size] = []
        for axis in range(rank + 1):
            view += [1 for position in none_axes if min(position, rank) == axis]
            if axis < rank and axis not in dropped:
                view.append(b.dim(part, axis))
        return b.sum_to(b.shaped(part, view), values)

    return lambda: again(x=out_grad, values=b.const(0, out_grad.dtype)), of_values
