"""Gradients of the diagonals and triangles of matrices."""

from __future__ import annotations

from functools import partial

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.indexing import copied
from oarlock.autodiff.registry import Again, composition, gradient
from oarlock.ir import Value

gradient("diagonal")(copied)


@gradient("tril", "triu")
def triangle(b: RuleBuilder, out_grad: Value, again: Again) -> Value:
    return again(x=out_grad)


@gradient("diag")
def diag(b: RuleBuilder, x: Value, out_grad: Value, *, offset: int) -> Value:
    return copied(b, x, out_grad, partial(b.diag, offset=offset))


@gradient("diag_embed")
def diag_embed(b: RuleBuilder, out_grad: Value, *, offset: int, dim1: int, dim2: int) -> Value:
    return b.diagonal(out_grad, offset=offset, axis1=dim1, axis2=dim2)


@composition("trace")
def trace(b: RuleBuilder, x: Value, *, offset: int, axis1: int, axis2: int) -> Value:
    return b.total(b.diagonal(x, offset=offset, axis1=axis1, axis2=axis2), [-1])
