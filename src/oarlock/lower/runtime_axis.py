"""Working along an axis that may be known only at run time."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oarlock.ir import I64, Value
from oarlock.onnx_dialect import OnnxBuilder, axis_of


def from_front(b: OnnxBuilder, axis: Value, rank: Value | int) -> Value:
    """Axes or indices that may count from the end, as int64 counted from the front."""
    axis = b.cast(axis, I64)
    return b.Where(b.Less(axis, 0), b.Add(axis, rank), axis)


def along_axis(
    b: OnnxBuilder,
    tensors: Sequence[Value],
    axis: Value,
    compute: Callable[[Sequence[Value], int], Sequence[Value]],
) -> list[Value]:
    """`compute(tensors, axis)`, whose results differ from the tensors in that axis alone.

    A run-time axis becomes the middle one of three, so no branch is needed.
    """
    rank = tensors[0].rank
    if (fixed := 0 if rank == 1 else axis.as_int()) is not None:
        return list(compute(tensors, axis_of(fixed, rank)))
    axis, positions, shape = from_front(b, axis, rank), b.arange(rank), b.Shape(tensors[0])
    outer, inner = (
        b.ReduceProd(b.Where(side(positions, axis), shape, 1)) for side in (b.Less, b.Greater)
    )
    folded = [b.reshape(x, [outer, b.Gather(b.Shape(x), axis), inner]) for x in tensors]
    results = []
    for result in compute(folded, 1):
        if result.rank == 3:
            sizes = b.Where(b.Equal(positions, axis), b.dim(result, 1), shape)
        else:
            sizes = without_axis(b, shape, axis)
        results.append(b.reshape(result, sizes))
    return results


def without_axis(b: OnnxBuilder, shape: Value, axis: Value) -> Value:
    (rank,) = shape.shape
    assert isinstance(rank, int)
    kept = b.arange(rank - 1)
    return b.Gather(shape, b.Where(b.Less(kept, axis), kept, b.Add(kept, 1)))
