"""The diagonals and triangles of matrices."""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import Value
from oarlock.lower.padding import pad_axes
from oarlock.lower.registry import lowers
from oarlock.lower.scatter import scatter_slices
from oarlock.lower.sizes import merge_axes, regroup, with_rank
from oarlock.onnx_dialect import OnnxBuilder, axis_of


@lowers("tril")
def tril(b: OnnxBuilder, x: Value, *, diagonal: int) -> Value:
    return b.Trilu(x, diagonal or None, upper=0)


@lowers("triu")
def triu(b: OnnxBuilder, x: Value, *, diagonal: int) -> Value:
    return b.Trilu(x, diagonal or None, upper=1)


def _matrices_last(rank: int, row_axis: int, column_axis: int) -> list[int]:
    """The order of axes that ends in these two."""
    pair = [axis_of(row_axis, rank), axis_of(column_axis, rank)]
    if pair[0] == pair[1]:
        raise ShapeError(f"a diagonal needs two axes, and both are {pair[0]}")
    return [axis for axis in range(rank) if axis not in pair] + pair


def _undo(b: OnnxBuilder, x: Value, order: list[int]) -> Value:
    return b.transpose(x, map(order.index, range(x.rank)))


def _diagonal_positions(b: OnnxBuilder, matrices: Value, offset: int) -> Value:
    """Where a diagonal lies in a flattened matrix."""
    rows, columns = b.dim(matrices, -2), b.dim(matrices, -1)
    top, left = max(-offset, 0), max(offset, 0)
    count = b.Max(b.Min(b.Sub(rows, top), b.Sub(columns, left)), 0)
    first = b.Add(b.Mul(columns, top), left)
    return b.Add(b.Mul(b.arange(count), b.Add(columns, 1)), first)


def _embed(b: OnnxBuilder, vectors: Value, offset: int, background: float) -> Value:
    steps, rank = b.arange(b.dim(vectors, -1)), vectors.rank
    on_diagonal = b.Equal(b.unsqueeze(steps, [1]), steps)
    square = b.Where(on_diagonal, b.unsqueeze(vectors, [-1]), b.const(background, vectors.dtype))
    top, left = max(-offset, 0), max(offset, 0)
    return pad_axes(b, square, {rank - 1: (top, left), rank: (left, top)}, background)


@lowers("diag")
def diag(b: OnnxBuilder, x: Value, *, offset: int, padding_value: float) -> Value:
    if x.rank == 2:
        return diagonal(b, x, offset=offset, axis1=0, axis2=1)
    return _embed(b, with_rank(b, x, 1), offset, padding_value)


@lowers("diag_embed")
def diag_embed(b: OnnxBuilder, input: Value, *, offset: int, dim1: int, dim2: int) -> Value:
    return _undo(b, _embed(b, input, offset, 0), _matrices_last(input.rank + 1, dim1, dim2))


@lowers("diagonal")
def diagonal(b: OnnxBuilder, x: Value, *, offset: int, axis1: int, axis2: int) -> Value:
    matrices = b.transpose(x, _matrices_last(x.rank, axis1, axis2))
    flat = merge_axes(b, matrices, x.rank - 2, x.rank)
    return b.Gather(flat, _diagonal_positions(b, matrices, offset), axis=x.rank - 2)


@lowers("trace")
def trace(b: OnnxBuilder, x: Value, *, offset: int, axis1: int, axis2: int) -> Value:
    elements = diagonal(b, x, offset=offset, axis1=axis1, axis2=axis2)
    return b.ReduceSum(elements, [elements.rank - 1], keepdims=0)


@lowers("fill_diagonal_tensor")
def fill_diagonal_tensor(
    b: OnnxBuilder, x: Value, y: Value, *, offset: int, dim1: int, dim2: int
) -> Value:
    order = _matrices_last(x.rank, dim1, dim2)
    matrices = b.transpose(x, order)
    flat = merge_axes(b, matrices, x.rank - 2, x.rank)
    positions = _diagonal_positions(b, matrices, offset)
    updates = regroup(b, y, [*b.dims(flat)[:-1], b.dim(positions, 0)])
    filled = scatter_slices(b, flat, x.rank - 2, positions, updates)
    return _undo(b, regroup(b, filled, b.Shape(matrices)), order)
