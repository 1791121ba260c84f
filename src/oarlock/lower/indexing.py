"""Reading the elements that indices or a mask name."""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import I64, Value
from oarlock.lower.joining import join
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import along_axis
from oarlock.lower.sizes import broadcast_to, broadcast_together, merge_axes
from oarlock.onnx_dialect import OnnxBuilder, axis_of


@lowers("gather")
def gather(b: OnnxBuilder, x: Value, index: Value, axis: Value) -> Value:
    if index.rank > 1:
        index = merge_axes(b, index, 0, index.rank)
    return along_axis(b, [x], axis, lambda data, along: [b.Gather(data[0], index, axis=along)])[0]


@lowers("gather_nd")
def gather_nd(b: OnnxBuilder, x: Value, index: Value) -> Value:
    if index.shape[-1] == 0:
        return broadcast_to(b, x, [*b.dims(index)[:-1], *b.dims(x)])
    if index.shape[-1] == 1:
        return b.Gather(x, b.squeeze(index, [-1]))
    return b.GatherND(x, b.cast(index, I64))


@lowers("index_select")
def index_select(b: OnnxBuilder, x: Value, index: Value, *, axis: int) -> Value:
    return b.Gather(x, merge_axes(b, index, 0, index.rank), axis=axis_of(axis, x.rank))


@lowers("index_sample")
def index_sample(b: OnnxBuilder, x: Value, index: Value) -> Value:
    return b.GatherElements(x, index, axis=1)


@lowers("take_along_axis")
def take_along_axis(b: OnnxBuilder, arr: Value, indices: Value, *, axis: int) -> Value:
    return b.GatherElements(arr, indices, axis=axis_of(axis, arr.rank)) if arr.rank else arr


@lowers("masked_select")
def masked_select(b: OnnxBuilder, x: Value, mask: Value) -> Value:
    x, mask = (merge_axes(b, each, 0, each.rank) for each in broadcast_together(b, [x, mask]))
    return b.Compress(x, mask, axis=0)


@lowers("multiplex")
def multiplex(b: OnnxBuilder, inputs: list[Value], index: Value) -> Value:
    choice = b.cast(merge_axes(b, index, 0, index.rank), I64)
    rows = b.Add(b.Mul(choice, b.dim(inputs[0], 0)), b.arange(b.dim(choice, 0)))
    return b.Gather(join(b, inputs, 0), rows)


@lowers("embedding", "embedding_with_scaled_gradient")
def embedding(b: OnnxBuilder, x: Value, weight: Value, *, padding_idx: int) -> Value:
    rows = b.Gather(weight, x)
    if padding_idx < 0:
        return rows
    # Training leaves the padding row at zero, so it seldom needs a mask.
    if (table := weight.array) is not None and not table[padding_idx : padding_idx + 1].any():
        return rows
    return b.Where(b.unsqueeze(b.Equal(x, padding_idx), [-1]), 0, rows)


@lowers("shard_index")
def shard_index(
    b: OnnxBuilder, input: Value, *, index_num: int, nshards: int, shard_id: int, ignore_value: int
) -> Value:
    if index_num < 1 or nshards < 1:
        raise ShapeError(f"{index_num} indices cannot be shared among {nshards} shards")
    size = -(-index_num // nshards)
    is_mine = b.Equal(b.Div(input, size), shard_id)
    return b.Where(is_mine, b.Sub(input, shard_id * size), ignore_value)
