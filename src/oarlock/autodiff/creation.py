"""Gradients of ops that make a tensor."""

from __future__ import annotations

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Grads, gradient
from oarlock.ir import Value


@gradient("assign", "share_data", "memcpy")
def assign(b: RuleBuilder, out_grad: Value) -> Value:
    return out_grad


@gradient("empty_like", "full_batch_size_like", "assign_value_")
def of_shape_alone(b: RuleBuilder, out_grad: Value) -> Grads:
    return (None,)


@gradient("full_like", "fill")
def full_like(b: RuleBuilder, value: Value, out_grad: Value) -> Grads:
    return None, lambda: full_with_tensor(b, value, out_grad)


@gradient("full_with_tensor")
def full_with_tensor(b: RuleBuilder, value: Value, out_grad: Value) -> Value:
    return b.shaped_like(b.sum(out_grad), value)
