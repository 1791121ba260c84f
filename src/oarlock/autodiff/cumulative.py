"""Gradients of running sums and extremes."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.autodiff.search import chosen
from oarlock.ir import Value

gradient("cummax", "cummin")(chosen)


@gradient("cumsum")
def cumsum(
    b: RuleBuilder, x: Value, axis: Value, out_grad: Value, *, exclusive: bool, reverse: bool
) -> Value:
    # An element feeds every sum after it, so its gradient is a sum from the other end.
    grad = b.cumsum(out_grad, axis, exclusive=exclusive, reverse=not reverse)
    return grad if grad.rank == x.rank else b.shaped_like(grad, x)
