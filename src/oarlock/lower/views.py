"""Advanced indexing of a strided view of a tensor's memory.

The view has the sizes `input_dims` and the strides `input_strides`, in elements. Each index adds
a multiple of its own stride; those strides and the view's offset are in bytes. `index_dims` lists
the size that each index ranges over and then, after a -1, the shape that the indices share.
"""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import from_front
from oarlock.lower.sizes import broadcast_to, merge_axes, regroup, with_rank
from oarlock.onnx_dialect import OnnxBuilder


def _positions(
    b: OnnxBuilder,
    x: Value,
    index: list[Value],
    input_dims: list[int],
    input_strides: list[int],
    index_dims: list[int],
    index_strides: list[int],
    offset: int,
) -> Value:
    """Where each element of the indexed view lies in the flattened `x`."""
    count, width = len(index), x.dtype.itemsize
    if index_dims[count : count + 1] != [-1] or len(index_strides) < count:
        raise ShapeError(f"index_dims {index_dims} does not describe {count} indices")
    shared = [*index_dims[count + 1 :], -1]
    shared = shared[: shared.index(-1)]
    positions = b.const(offset // width)
    for axis, (size, stride) in enumerate(zip(input_dims, input_strides, strict=True)):
        steps = b.unsqueeze(b.Mul(b.arange(size), stride), range(1, len(input_dims) - axis))
        positions = b.Add(positions, steps)
    for each, size, stride in zip(index, index_dims, index_strides):
        chosen = from_front(b, b.reshape(each, shared), size)
        positions = b.Add(positions, b.Mul(chosen, stride // width))
    return positions


@lowers("index_elementwise_get")
def index_elementwise_get(
    b: OnnxBuilder,
    x: Value,
    index: list[Value],
    *,
    input_dims: list[int],
    input_strides: list[int],
    index_dims: list[int],
    index_stride: list[int],
    slice_offset: int,
) -> Value:
    view = input_dims, input_strides, index_dims, index_stride, slice_offset
    return b.Gather(merge_axes(b, x, 0, x.rank), _positions(b, x, index, *view))


def _put(b: OnnxBuilder, x: Value, positions: Value, value: Value) -> Value:
    updates = broadcast_to(b, with_rank(b, value, positions.rank), b.Shape(positions))
    flat = [merge_axes(b, each, 0, each.rank) for each in (x, positions, updates)]
    return regroup(b, b.ScatterElements(*flat), b.Shape(x))


@lowers("index_elementwise_put")
def index_elementwise_put(
    b: OnnxBuilder,
    x: Value,
    index: list[Value],
    *,
    value: float,
    input_dims: list[int],
    input_strides: list[int],
    index_dims: list[int],
    index_strides: list[int],
    slice_offset: int,
) -> Value:
    view = input_dims, input_strides, index_dims, index_strides, slice_offset
    return _put(b, x, _positions(b, x, index, *view), b.const(value, x.dtype))


@lowers("index_elementwise_put_with_tensor")
def index_elementwise_put_with_tensor(
    b: OnnxBuilder,
    x: Value,
    index: list[Value],
    value: Value,
    *,
    input_dims: list[int],
    input_strides: list[int],
    index_dims: list[int],
    index_strides: list[int],
    slice_offset: int,
) -> Value:
    view = input_dims, input_strides, index_dims, index_strides, slice_offset
    return _put(b, x, _positions(b, x, index, *view), b.cast(value, x.dtype))
