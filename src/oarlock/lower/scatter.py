"""Writing into the elements that indices or a mask name.

All of it uses ScatterElements. ONNX Runtime applies its updates in order, as Paddle does, but
shares those of ScatterND between threads, which race where an index repeats.
"""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import BOOL, I64, Value
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import from_front
from oarlock.lower.sizes import broadcast_to, broadcast_together, merge_axes, regroup, with_rank
from oarlock.onnx_dialect import OnnxBuilder, axis_of

_REDUCTIONS = {
    "assign": "none",
    "add": "add",
    "mul": "mul",
    "multiply": "mul",
    "mean": "add",
    "amax": "max",
    "amin": "min",
}


def spread_index(b: OnnxBuilder, index: Value, axis: int, updates: Value) -> Value:
    """A vector of positions along `axis`, as one position for each element of `updates`."""
    others = [other for other in range(updates.rank) if other != axis]
    return broadcast_to(b, b.unsqueeze(index, others), b.Shape(updates))


def scatter_slices(
    b: OnnxBuilder, x: Value, axis: int, index: Value, updates: Value, reduction: str = "none"
) -> Value:
    """`x` with the slices of `updates` along `axis` at the positions in a vector."""
    index = spread_index(b, index, axis, updates)
    return b.ScatterElements(x, index, updates, axis=axis, reduction=reduction)


def _scatter_at(
    b: OnnxBuilder, x: Value, coordinates: Sequence[Value], updates: Value, reduction: str
) -> Value:
    """`x[coordinates] = updates`. The coordinates, on the leading axes, have one shape."""
    sizes, depth, outer = b.dims(x), len(coordinates), coordinates[0].rank
    rows = from_front(b, coordinates[0], sizes[0])
    for size, coordinate in zip(sizes[1:], coordinates[1:]):
        rows = b.Add(b.Mul(rows, size), from_front(b, coordinate, size))
    wanted = [*b.dims(coordinates[0]), *sizes[depth:]]
    updates = broadcast_to(b, with_rank(b, updates, len(wanted)), wanted)
    rows, updates = merge_axes(b, rows, 0, outer), merge_axes(b, updates, 0, outer)
    out = scatter_slices(b, merge_axes(b, x, 0, depth), 0, rows, updates, reduction)
    return regroup(b, out, sizes)


@lowers("put_along_axis")
def put_along_axis(
    b: OnnxBuilder,
    arr: Value,
    indices: Value,
    values: Value,
    *,
    axis: int,
    reduce: str,
    include_self: bool,
) -> Value:
    if reduce not in _REDUCTIONS:
        raise UnsupportedError(f"reduce is {reduce!r}, not one of {', '.join(_REDUCTIONS)}")
    reduction, axis = _REDUCTIONS[reduce], axis_of(axis, arr.rank)
    values = b.cast(values, arr.dtype)
    if values.shape != indices.shape:  # the values may reach further than the indices
        values = b.Slice(values, [0] * arr.rank, b.Shape(indices), list(range(arr.rank)))

    def put(target: Value, updates: Value, how: str) -> Value:
        return b.ScatterElements(target, indices, updates, axis=axis, reduction=how)

    if not include_self and reduction in ("add", "mul"):
        arr = put(arr, b.full_like(values, int(reduction == "mul")), "none")
    elif not include_self and reduction in ("max", "min"):
        arr = put(arr, values, "none")
    out = put(arr, values, reduction)
    if reduce != "mean":
        return out
    counts = put(b.full_like(arr, int(include_self)), b.full_like(values, 1), "add")
    counts = b.Max(counts, 1)
    return b.Div(b.Sub(out, b.Mod(out, counts)) if out.dtype.is_integer else out, counts)  # floors


@lowers("scatter")
def scatter(b: OnnxBuilder, x: Value, index: Value, updates: Value, *, overwrite: bool) -> Value:
    updates = with_rank(b, updates, x.rank)
    index = merge_axes(b, index, 0, index.rank)
    if updates.shape[0] != index.shape[0]:  # spare updates are ignored
        updates = b.narrow(updates, 0, 0, b.dim(index, 0))
    if overwrite:
        return scatter_slices(b, x, 0, index, updates)
    cleared = scatter_slices(b, x, 0, index, b.full_like(updates, 0))
    return scatter_slices(b, cleared, 0, index, updates, "add")


@lowers("scatter_nd_add")
def scatter_nd_add(b: OnnxBuilder, x: Value, index: Value, updates: Value) -> Value:
    outer = index.rank - 1
    depth = index.shape[-1]
    if not isinstance(depth, int):
        depth = x.rank + outer - updates.rank
    if not 0 <= depth <= x.rank:
        raise ShapeError(f"{depth} coordinates do not index a tensor of rank {x.rank}")
    if not depth:
        return b.Add(x, b.ReduceSum(updates, list(range(outer)), keepdims=0) if outer else updates)
    coordinates = [b.Gather(index, position, axis=outer) for position in range(depth)]
    return _scatter_at(b, x, coordinates, updates, "add")


@lowers("index_add")
def index_add(b: OnnxBuilder, x: Value, index: Value, add_value: Value, *, axis: int) -> Value:
    return scatter_slices(b, x, axis_of(axis, x.rank), index, add_value, "add")


@lowers("index_put")
def index_put(
    b: OnnxBuilder, x: Value, indices: list[Value], value: Value, *, accumulate: bool
) -> Value:
    value = b.cast(value, x.dtype)
    if len(indices) == 1 and indices[0].dtype is BOOL:
        (mask,) = indices
        inner = x.rank - mask.rank
        if all(size == 1 for size in value.shape[: max(value.rank - inner, 0)]):
            # Every chosen slice gets the same value, so their number does not matter.
            value = with_rank(b, value, inner)
            mask = b.unsqueeze(mask, range(mask.rank, x.rank))
            return b.declare(b.Where(mask, b.Add(x, value) if accumulate else value, x), x.shape)
    coordinates = []
    for index in indices:
        if index.dtype is BOOL:
            found = b.NonZero(with_rank(b, index, index.rank or 1))
            coordinates += [b.Gather(found, axis) for axis in range(index.rank or 1)]
        else:
            coordinates.append(b.cast(index, I64))
    reduction = "add" if accumulate else "none"
    return _scatter_at(b, x, broadcast_together(b, coordinates), value, reduction)


@lowers("masked_fill")
def masked_fill(b: OnnxBuilder, x: Value, mask: Value, value: Value) -> Value:
    if all(size == 1 for size in value.shape):
        value = b.scalar(value)
    return b.Where(b.cast(mask, BOOL), b.cast(value, x.dtype), x)
