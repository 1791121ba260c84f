"""Gradients of advanced indexing."""

from __future__ import annotations

from functools import partial

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.indexing import copied
from oarlock.autodiff.registry import Again, Grads, gradient
from oarlock.ir import F64, Value


@gradient("index_elementwise_get")
def index_elementwise_get(
    b: RuleBuilder,
    x: Value,
    out_grad: Value,
    again: Again,
    *,
    index_stride: list[int],
    slice_offset: int,
) -> Value:
    wider = F64.itemsize // x.dtype.itemsize  # these two are in bytes
    strides = [stride * wider for stride in index_stride]
    return copied(
        b, x, out_grad, partial(again, index_stride=strides, slice_offset=slice_offset * wider)
    )


@gradient("index_elementwise_put")
def index_elementwise_put(b: RuleBuilder, out_grad: Value, again: Again) -> Value:
    return again(x=out_grad, value=0)


@gradient("index_elementwise_put_with_tensor")
def index_elementwise_put_with_tensor(
    b: RuleBuilder,
    index: list[Value],
    value: Value,
    out_grad: Value,
    again: Again,
    *,
    input_dims: list[int],
    input_strides: list[int],
    index_dims: list[int],
    index_strides: list[int],
    slice_offset: int,
) -> Grads:
    written = b.index_elementwise_get(
        out_grad,
        index,
        input_dims=input_dims,
        input_strides=input_strides,
        index_dims=index_dims,
        index_stride=index_strides,
        slice_offset=slice_offset,
    )
    return again(x=out_grad, value=b.zeros_like(value)), None, lambda: b.sum_to(written, value)
