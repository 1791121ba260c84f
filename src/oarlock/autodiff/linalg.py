"""Gradients of inverses, determinants and solutions of linear systems."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import Value


def _transposed(b: RuleBuilder, matrices: Value) -> Value:
    return b.move_axis(matrices, -1, -2)


@gradient("inverse")
def inverse(b: RuleBuilder, out: Value, out_grad: Value) -> Value:
    return b.neg(b.matmul(b.matmul(out, out_grad, transpose_x=True), out, transpose_y=True))


def _of_log_determinant(b: RuleBuilder, x: Value, grad: Value) -> Value:
    return b.mul(b.shaped(grad, [*b.dims(x)[:-2], 1, 1]), _transposed(b, b.inverse(x)))


@gradient("det")
def det(b: RuleBuilder, x: Value, out: Value, out_grad: Value) -> Value:
    return _of_log_determinant(b, x, b.mul(out_grad, out))


@gradient("slogdet")
def slogdet(b: RuleBuilder, x: Value, out_grad: Value) -> Value:
    return _of_log_determinant(b, x, b.pick(out_grad, 0, 1))


@gradient("slogdet_v2")
def slogdet_v2(
    b: RuleBuilder, x: Value, logdet_grad: Value, sign_grad: Value | None = None
) -> Value:
    return _of_log_determinant(b, x, logdet_grad)


@gradient("solve", broadcasts=True)
def solve(b: RuleBuilder, x: Value, out: Value, out_grad: Value) -> Grads:
    dy = b.solve(_transposed(b, x), out_grad)
    columns = [b.with_axes(each, range(out.rank, x.rank)) for each in (dy, out)]
    return lambda: b.neg(b.matmul(columns[0], columns[1], transpose_y=True)), dy
