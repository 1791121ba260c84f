"""Gradients of reading the elements that indices or a mask name."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Again, Grads, gradient
from oarlock.errors import UnsupportedError
from oarlock.ir import F64, I64, Value


@gradient("gather", "index_select")
def gather(
    b: RuleBuilder,
    x: Value,
    index: Value,
    axis: Value | int,
    out_grad: Value,
    *,
    is_saved: bool = False,
) -> Value:
    axis = b.axis(axis, x.rank)
    if is_saved and axis and not index.rank:
        raise UnsupportedError(
            "Paddle scrambles the gradient for a 0-d index on any axis but the first",
            cure="give the index as a vector",
        )
    grad = b.with_axes(out_grad, [axis] * (out_grad.rank < x.rank))
    return b.index_add(b.zeros_like(x), b.merged(index), grad, axis=axis)


@gradient("gather_nd")
def gather_nd(b: RuleBuilder, x: Value, index: Value, out_grad: Value) -> Value:
    return b.scatter_nd_add(b.zeros_like(x), index, out_grad)


@gradient("take_along_axis")
def take_along_axis(
    b: RuleBuilder, arr: Value, indices: Value, out_grad: Value, *, axis: int
) -> Value:
    if not arr.rank:
        return out_grad
    return b.put_along_axis(
        b.zeros_like(arr), indices, out_grad, axis=axis % arr.rank, reduce="add"
    )


@gradient("index_sample")
def index_sample(b: RuleBuilder, x: Value, index: Value, out_grad: Value) -> Value:
    return take_along_axis(b, x, index, out_grad, axis=1)


@gradient("embedding")
def embedding(
    b: RuleBuilder, x: Value, weight: Value, out_grad: Value, *, padding_idx: int
) -> Grads:
    rows = b.merged(x)
    grad = b.shaped(out_grad, [b.dim(rows, 0), b.dim(weight, 1)])
    if padding_idx >= 0:
        grad = b.unless(b.with_axes(b.eq(rows, padding_idx), [1]), grad)
    return None, b.index_add(b.zeros_like(weight), rows, grad)


@gradient("multiplex")
def multiplex(b: RuleBuilder, inputs: list[Value], index: Value, out_grad: Value) -> list[Value]:
    choice = b.along(b.merged(index), 0, out_grad.rank)
    return [b.mul(out_grad, b.eq(choice, position)) for position in range(len(inputs))]


@gradient("masked_select")
def copied(b: RuleBuilder, x: Value, out_grad: Value, again: Again) -> Value:
    """For any op that only copies elements or zeros: let it copy their numbers, counted from 1."""
    count = b.count(x, range(x.rank))
    numbers = b.shaped_like(b.to(b.plus(b.positions(count), 1), F64), x)
    sources = b.to(b.merged(again(x=numbers)), I64)
    sums = b.index_add(b.filled([b.plus(count, 1)], 0, x.dtype), sources, b.merged(out_grad))
    return b.shaped_like(b.narrow(sums, {0: (1, count)}), x)
