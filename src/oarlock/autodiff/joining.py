"""Gradients of joining and cutting."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.ir import Value


@gradient("concat")
def concat(b: RuleBuilder, x: list[Value], axis: Value, out_grad: Value) -> list[Value]:
    # A part of lower rank is empty, or is 0-d and counts as one element.
    def length(part: Value) -> Value:
        if part.rank < out_grad.rank:
            return b.count(part, range(part.rank))
        if (fixed := b.known(axis)) is None:
            return b.shaped(b.gather(b.sizes(part), b.shaped(axis, [1]), 0), [])
        return b.dim(part, int(fixed))

    grads = b.members(b.split(out_grad, b.vector(map(length, x)), axis))
    return [
        grad if part.rank == grad.rank else b.shaped_like(grad, part)
        for part, grad in zip(x, grads)
    ]


@gradient("stack")
def stack(b: RuleBuilder, x: list[Value], out_grad: Value, *, axis: int) -> list[Value]:
    return b.members(b.unstack(out_grad, axis=axis, num=len(x)))


@gradient("split", "split_with_num")
def split(b: RuleBuilder, axis: Value, out_grad: list[Value]) -> Value:
    return b.concat(out_grad, axis)


@gradient("unbind", "unstack")
def unbind(b: RuleBuilder, out_grad: list[Value], *, axis: int) -> Value:
    return b.stack(out_grad, axis=axis)
