"""Gradients of choosing between values."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import Value


@gradient("where", broadcasts=True)
def where(b: RuleBuilder, condition: Value, out_grad: Value) -> Grads:
    return (
        None,
        lambda: b.unless(b.logical_not(condition), out_grad),
        lambda: b.unless(condition, out_grad),
    )
