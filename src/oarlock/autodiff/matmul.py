"""Gradients of products of matrices and vectors."""

from __future__ import annotations

from functools import reduce

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, composition, gradient
from oarlock.ir import Value


@gradient("matmul", "bmm")
def matmul(
    b: RuleBuilder,
    x: Value,
    y: Value,
    out_grad: Value,
    *,
    transpose_x: bool = False,
    transpose_y: bool = False,
) -> Grads:
    if x.rank == y.rank == 1:
        return dot(b, x, y, out_grad)
    # A vector is a row on the left and a column on the right.
    flip_x, flip_y = transpose_x and x.rank > 1, transpose_y and y.rank > 1
    left, right, grad = x, y, out_grad
    if y.rank == 1:
        right, grad = b.with_axes(y, [1]), b.with_axes(grad, [grad.rank])
    if x.rank == 1:
        left, grad = b.with_axes(x, [0]), b.with_axes(grad, [grad.rank - 1])

    def of_x() -> Value:
        if flip_x:
            return b.matmul(right, grad, transpose_x=flip_y, transpose_y=True)
        return b.matmul(grad, right, transpose_y=not flip_y)

    def of_y() -> Value:
        rows, grads = left, grad
        if right.rank == 2 < left.rank and not flip_x:  # one product sums over the batch too
            rows, grads = b.merged(left, 0, -2), b.merged(grad, 0, -2)
        if flip_y:
            return b.matmul(grads, rows, transpose_x=True, transpose_y=flip_x)
        return b.matmul(rows, grads, transpose_x=not flip_x)

    def fitted(grad: Value, matrix: Value, operand: Value) -> Value:
        grad = b.sum_to(grad, matrix, matching=(-2, -1))
        return grad if matrix is operand else b.shaped_like(grad, operand)

    return lambda: fitted(of_x(), left, x), lambda: fitted(of_y(), right, y)


@gradient("mv")
def mv(b: RuleBuilder, x: Value, vec: Value, out_grad: Value) -> Grads:
    return matmul(b, x, vec, out_grad)


@gradient("dot")
def dot(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    grad = b.with_axes(out_grad, range(out_grad.rank, x.rank))
    return lambda: b.mul(grad, y), lambda: b.mul(grad, x)


@gradient("cross")
def cross(b: RuleBuilder, x: Value, y: Value, out_grad: Value, *, axis: int) -> Grads:
    return lambda: b.cross(y, out_grad, axis=axis), lambda: b.cross(out_grad, x, axis=axis)


@gradient("addmm", "baddbmm")
def addmm(
    b: RuleBuilder, input: Value, x: Value, y: Value, out_grad: Value, *, beta: float, alpha: float
) -> Grads:
    return lambda: b.sum_to(b.mul(out_grad, beta), input), *matmul(b, x, y, b.mul(out_grad, alpha))


@gradient("linear_v2")
def linear(
    b: RuleBuilder,
    input: Value,
    weight: Value,
    bias: Value,
    out_grad: Value,
    *,
    transpose_weight: bool,
) -> Grads:
    of_factors = matmul(b, input, weight, out_grad, transpose_y=transpose_weight)
    return *of_factors, lambda: b.sum_to(out_grad, bias)


@composition("multi_dot")
def multi_dot(b: RuleBuilder, x: list[Value]) -> Value:
    return reduce(b.matmul, x)


@gradient("bilinear")
def bilinear(b: RuleBuilder, x: Value, y: Value, weight: Value, out_grad: Value) -> Grads:
    grads = b.with_axes(b.move_axis(out_grad, 1, 0), [2])
    weighted = b.mul(grads, x)  # [result, batch, feature]
    return (
        lambda: b.total(b.matmul(b.mul(grads, y), weight, transpose_y=True), [0]),
        lambda: b.total(b.matmul(weighted, weight), [0]),
        lambda: b.matmul(weighted, y, transpose_x=True),
        lambda: b.total(out_grad, [0], keepdim=True),
    )


@gradient("kron")
def kron(b: RuleBuilder, x: Value, y: Value, out_grad: Value) -> Grads:
    rank = out_grad.rank
    outer, inner = range(0, 2 * rank, 2), range(1, 2 * rank, 2)
    left, right = (b.with_axes(each, range(rank - each.rank)) for each in (x, y))
    blocks = b.shaped(out_grad, [n for pair in zip(b.dims(left), b.dims(right)) for n in pair])
    return (
        lambda: b.shaped_like(b.total(b.mul(blocks, b.with_axes(right, outer)), inner), x),
        lambda: b.shaped_like(b.total(b.mul(blocks, b.with_axes(left, inner)), outer), y),
    )
