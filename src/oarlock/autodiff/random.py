"""Gradients of ops that draw random numbers."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import gradient
from oarlock.ir import I64, Value


@gradient("dropout")
def dropout(
    b: RuleBuilder, mask: Value, p: Value, out_grad: Value, *, is_test: bool, mode: str
) -> Value:
    share = b.sub(1, b.shaped(b.to(p, out_grad.dtype), []))
    upscales = mode == "upscale_in_train"
    if is_test:
        return out_grad if upscales else b.mul(out_grad, share)
    return b.unless(b.eq(b.to(mask, I64), 0), b.div(out_grad, share) if upscales else out_grad)
