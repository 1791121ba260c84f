"""Gradients of ops that choose elements by their order."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.indexing import take_along_axis
from oarlock.autodiff.registry import gradient
from oarlock.ir import Value


@gradient("topk", "argsort", "kthvalue", "mode")
def chosen(b: RuleBuilder, x: Value, indices: Value, out_grad: Value, *, axis: int) -> Value:
    dropped = [b.axis(axis, x.rank)] * (out_grad.rank < x.rank)
    indices, grad = b.with_axes(indices, dropped), b.with_axes(out_grad, dropped)
    return take_along_axis(b, x, indices, grad, axis=axis)
