"""Gradients of writing into the elements that indices or a mask name.

As in Paddle, `scatter` and `index_put` give a value that a later one overwrites a gradient too.
"""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder, same_size
from oarlock.autodiff.registry import Grads, gradient
from oarlock.autodiff.slicing import placed
from oarlock.errors import UnsupportedError
from oarlock.ir import BOOL, I64, Value


@gradient("index_add")
def index_add(b: RuleBuilder, index: Value, out_grad: Value, *, axis: int) -> Grads:
    return out_grad, None, lambda: b.index_select(out_grad, index, axis=axis)


@gradient("scatter_nd_add")
def scatter_nd_add(b: RuleBuilder, index: Value, out_grad: Value) -> Grads:
    return out_grad, None, lambda: b.gather_nd(out_grad, index)


def _in_corner(b: RuleBuilder, grad: Value, like: Value) -> Value:
    """`grad` with zeros after it, for values that reach further than their indices."""
    grad = b.with_axes(grad, range(like.rank - grad.rank))
    if all(map(same_size, grad.shape, like.shape)):
        return grad
    return placed(b, grad, like, {axis: (0, size) for axis, size in enumerate(b.dims(grad))})


@gradient("scatter")
def scatter(b: RuleBuilder, index: Value, updates: Value, out_grad: Value) -> Grads:
    return (
        lambda: b.scatter(out_grad, index, b.zeros_like(updates)),
        None,
        lambda: _in_corner(b, b.gather(out_grad, index, 0), updates),
    )


@gradient("put_along_axis")
def put_along_axis(
    b: RuleBuilder,
    indices: Value,
    values: Value,
    out_grad: Value,
    *,
    axis: int,
    reduce: str,
    include_self: bool,
) -> Grads:
    if reduce not in ("assign", "add"):
        raise UnsupportedError(f"oarlock has no gradient rule for the reduction {reduce!r}")
    kept = out_grad
    if reduce == "assign" or not include_self:
        kept = b.put_along_axis(out_grad, indices, b.zeros_like(values), axis=axis)

    def of_values() -> Value:
        grad = b.take_along_axis(out_grad, indices, axis=axis)
        if reduce == "assign":  # only the last value for a place counts
            turns = b.along(b.positions(b.dim(indices, axis)), axis % grad.rank, grad.rank)
            blank = b.full_like(out_grad, 0, dtype=I64)
            last = b.put_along_axis(blank, indices, b.spread(turns, indices), axis=axis)
            grad = b.mul(grad, b.eq(b.take_along_axis(last, indices, axis=axis), turns))
        return _in_corner(b, grad, values)

    return kept, None, of_values


@gradient("index_put")
def index_put(
    b: RuleBuilder, indices: list[Value], value: Value, out_grad: Value, *, accumulate: bool
) -> Grads:
    def of_value() -> Value:
        coordinates = []
        for index in indices:
            if index.dtype is BOOL:
                found = b.nonzero(index)
                coordinates += [b.pick(found, 1, axis) for axis in range(index.rank)]
            else:
                coordinates.append(b.to(index, I64))
        if len(coordinates) > 1:
            coordinates = b.members(b.broadcast_tensors(coordinates))
        return b.sum_to(b.gather_nd(out_grad, b.stack(coordinates, axis=-1)), value)

    zero = b.filled([1], 0, out_grad.dtype)
    return out_grad if accumulate else b.index_put(out_grad, indices, zero), None, of_value


@gradient("masked_fill", broadcasts=True)
def masked_fill(b: RuleBuilder, mask: Value, out_grad: Value) -> Grads:
    mask = b.to(mask, BOOL)
    return b.unless(mask, out_grad), None, lambda: b.unless(b.logical_not(mask), out_grad)
