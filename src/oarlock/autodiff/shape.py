"""Gradients of ops that change a tensor's shape."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import Value


@gradient("reshape", "flatten", "squeeze", "unsqueeze")
def reshape(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return b.shaped_like(out_grad, x)


@gradient("transpose")
def transpose(b: RuleBuilder, out_grad: Value, *, perm: list[int]) -> Value:
    order = [axis % len(perm) for axis in perm]
    return b.transpose(out_grad, perm=[order.index(axis) for axis in range(len(perm))])


@gradient("expand", "expand_as", broadcasts=True)
def expand(b: RuleBuilder, out_grad: Value) -> Grads:
    return out_grad, None


@gradient("broadcast_tensors", broadcasts=True)
def broadcast_tensors(b: RuleBuilder, out_grad: list[Value]) -> list[Value]:
    return out_grad


@gradient("tile")
def tile(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    sizes = b.dims(b.with_axes(x, range(out_grad.rank - x.rank)))
    copies = [b.quotient(*pair) for pair in zip(b.dims(out_grad), sizes)]
    blocks = b.shaped(out_grad, [size for pair in zip(copies, sizes) for size in pair])
    return b.shaped_like(b.total(blocks, range(0, blocks.rank, 2)), x)


@gradient("meshgrid")
def meshgrid(b: RuleBuilder, inputs: list[Value], out_grad: list[Value]) -> list[Value]:
    axes = range(len(inputs))
    return [
        b.shaped_like(b.total(grad, [other for other in axes if other != axis]), vector)
        for axis, vector, grad in zip(axes, inputs, out_grad)
    ]
