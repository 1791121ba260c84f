"""Ops that change or give a tensor's shape."""

from __future__ import annotations

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import I32, I64, Value
from oarlock.ir.dims import static
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import from_front, without_axis
from oarlock.lower.sizes import (
    broadcast_to,
    broadcast_together,
    entries,
    known,
    merge_axes,
    regroup,
    with_rank,
)
from oarlock.onnx_dialect import OnnxBuilder, axis_of, content_of


@lowers("shape")
def shape(b: OnnxBuilder, input: Value) -> Value:
    return b.cast(b.Shape(input), I32)


@lowers("shape64")
def shape64(b: OnnxBuilder, input: Value) -> Value:
    return b.Shape(input)


@lowers("numel")
def numel(b: OnnxBuilder, x: Value) -> Value:
    return b.Size(x)


@lowers("reshape")
def reshape(b: OnnxBuilder, x: Value, shape: Value) -> Value:
    sizes = content_of(shape)
    if sizes is None:
        return b.Reshape(x, shape)
    if sizes == (-1,) and x.rank == 1:
        return x
    if 0 in x.shape and -1 not in sizes and None not in sizes:
        # For an empty tensor, a 0 means itself.
        return b.reshape(x, shape)
    if any(size in (None, 0, -1) for size in sizes):
        return b.Reshape(x, shape)
    return regroup(b, x, shape)


@lowers("flatten")
def flatten(b: OnnxBuilder, x: Value, *, start_axis: int, stop_axis: int) -> Value:
    if not x.rank:
        return b.unsqueeze(x, [0])
    first, last = axis_of(start_axis, x.rank), axis_of(stop_axis, x.rank)
    if first > last:
        raise ShapeError(f"start_axis {start_axis} comes after stop_axis {stop_axis}")
    return merge_axes(b, x, first, last + 1)


@lowers("squeeze")
def squeeze(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    if not x.rank:
        return x
    if (named := axis.as_ints()) is None:
        return _squeeze_at_run_time(b, x, axis)
    if not named and static(x.shape) is None:
        raise UnsupportedError(
            "with no axis named, the result's rank depends on sizes known only at run time",
            cure="fix the sizes with --input-shape, or name the axes in the model",
        )
    chosen = {axis_of(each, x.rank) for each in named} or range(x.rank)
    axes = sorted(a for a in chosen if x.shape[a] == 1 or not isinstance(x.shape[a], int))
    if (added := x.made_by("Unsqueeze")) and added[1].as_ints() == axes:
        return added[0]
    return b.squeeze(x, axes)


def _squeeze_at_run_time(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    axes, sizes = entries(b, from_front(b, axis, x.rank)), b.Shape(x)
    while axes:
        dropped = axes.pop()
        sizes = without_axis(b, sizes, dropped)
        axes = [b.Sub(each, b.cast(b.Greater(each, dropped), I64)) for each in axes]
    return b.reshape(x, sizes)


@lowers("unsqueeze")
def unsqueeze(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    # Paddle inserts one axis after another, each counted in the rank reached so far.
    if (axes := axis.as_ints()) is None:
        return _unsqueeze_at_run_time(b, x, axis)
    is_new = [False] * x.rank
    for position in axes:
        is_new.insert(axis_of(position, len(is_new) + 1), True)
    return b.unsqueeze(x, [position for position, new in enumerate(is_new) if new])


def _unsqueeze_at_run_time(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    sizes = b.Shape(x)
    for rank, each in enumerate(entries(b, axis), x.rank + 1):
        positions, new = b.arange(rank), from_front(b, each, rank)
        old = b.Where(b.Less(positions, new), b.vector([sizes, 1]), b.vector([1, sizes]))
        sizes = b.Where(b.Equal(positions, new), 1, old)
    return b.reshape(x, sizes)


@lowers("transpose")
def transpose(b: OnnxBuilder, x: Value, *, perm: list[int]) -> Value:
    return b.transpose(x, [axis_of(axis, x.rank) for axis in perm])


@lowers("expand")
def expand(b: OnnxBuilder, x: Value, shape: Value) -> Value:
    sizes = entries(b, shape)
    if len(sizes) < x.rank:
        raise ShapeError(f"a tensor of rank {x.rank} cannot expand to rank {len(sizes)}")
    if all(known(size) not in (None, -1) for size in sizes):
        return broadcast_to(b, x, shape)
    # Paddle's -1 keeps a size, as ONNX's 1 does.
    out = b.Expand(x, [b.Abs(size) if known(size) in (None, -1) else size for size in sizes])
    wanted = zip(map(known, sizes), out.shape)
    b.declare(out, [found if size is None or size == -1 else size for size, found in wanted])
    return x if out.shape == x.shape else out


@lowers("expand_as")
def expand_as(b: OnnxBuilder, x: Value, y: Value | None, *, target_shape: list[int]) -> Value:
    return expand(b, x, b.const(target_shape, I64) if y is None else b.Shape(y))


@lowers("broadcast_tensors")
def broadcast_tensors(b: OnnxBuilder, input: list[Value]) -> list[Value]:
    return broadcast_together(b, input)


@lowers("tile")
def tile(b: OnnxBuilder, x: Value, repeat_times: Value) -> Value:
    count = len(entries(b, repeat_times))
    x = with_rank(b, x, max(x.rank, count))
    repeats = b.vector([*[1] * (x.rank - count), repeat_times])
    return x if repeats.as_ints() == [1] * x.rank else b.Tile(x, repeats)


@lowers("meshgrid")
def meshgrid(b: OnnxBuilder, inputs: list[Value]) -> list[Value]:
    vectors = [with_rank(b, each, 1) for each in inputs]
    sizes, axes = b.vector([b.dim(vector, 0) for vector in vectors]), range(len(vectors))
    return [
        broadcast_to(b, b.unsqueeze(vector, [other for other in axes if other != axis]), sizes)
        for axis, vector in enumerate(vectors)
    ]
