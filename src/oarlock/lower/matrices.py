"""Idioms for algorithms on batches of matrices, whose sizes may be known only at run time.

An algorithm keeps its matrices whole and selects parts with masks, so no shape changes in a loop.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oarlock.ir import DType, Value
from oarlock.onnx_dialect import OnnxBuilder

# The 2x2 to 4x4 matrices of geometry get no Loop, which some runtimes lack.
_MOST_UNROLLED = 4


def repeat(
    b: OnnxBuilder, count: Value, step: Callable[..., Sequence[Value]], *carried: Value
) -> list[Value]:
    """Apply `step(index, *carried)`, which keeps their shapes, `count` times."""
    known = count.as_int()
    if known is None or known > _MOST_UNROLLED:
        return b.loop(keeping_shapes(b, step), carried, count=count)
    results = list(carried)
    for index in range(known):
        results = list(keeping_shapes(b, step)(b.const(index), *results))
    return results


def keeping_shapes(
    b: OnnxBuilder, step: Callable[..., Sequence[Value]]
) -> Callable[..., list[Value]]:
    def declared(index: Value, *carried: Value) -> list[Value]:
        results = zip(step(index, *carried), carried, strict=True)
        return [b.declare(new, old.shape) for new, old in results]

    return declared


def row_numbers(b: OnnxBuilder, x: Value) -> Value:
    return b.unsqueeze(b.arange(b.dim(x, -2)), [1])


def column_numbers(b: OnnxBuilder, x: Value) -> Value:
    return b.arange(b.dim(x, -1))


def row(b: OnnxBuilder, x: Value, index: Value) -> Value:
    return b.Gather(x, b.vector([index]), axis=x.rank - 2)


def column(b: OnnxBuilder, x: Value, index: Value) -> Value:
    return b.Gather(x, b.vector([index]), axis=x.rank - 1)


def transposed(b: OnnxBuilder, x: Value) -> Value:
    return b.move_axis(x, -1, -2)


def shorter_side(b: OnnxBuilder, x: Value) -> Value:
    rows, columns = b.dims(x)[-2:]
    return rows if x.shape[-1] == x.shape[-2] else b.Min(rows, columns)


def column_sums(b: OnnxBuilder, x: Value) -> Value:
    """The sum of each column, as a row."""
    return b.ReduceSum(x, [x.rank - 2], keepdims=True)


def triangle(b: OnnxBuilder, x: Value, *, upper: bool, otherwise: Value | float = 0) -> Value:
    """One triangle with the diagonal; the other is taken from `otherwise`."""
    outside = b.Greater if upper else b.Less
    return b.Where(outside(row_numbers(b, x), column_numbers(b, x)), otherwise, x)


def diagonal(b: OnnxBuilder, x: Value) -> Value:
    """The diagonal as a row, with zeros for columns that do not reach it."""
    return column_sums(b, b.Where(b.Equal(row_numbers(b, x), column_numbers(b, x)), x, 0))


def identity(b: OnnxBuilder, rows: Value, columns: Value, dtype: DType) -> Value:
    return b.cast(b.Equal(b.unsqueeze(b.arange(rows), [1]), b.arange(columns)), dtype)


def batched_like(b: OnnxBuilder, x: Value, other: Value) -> Value:
    """`x`, broadcast against the batch axes of `other`."""
    if other.rank == 2 or x.shape[:-2] == other.shape[:-2]:
        return x
    return b.Expand(x, [*b.dims(other)[:-2], 1, 1])


def nonzero_or_one(b: OnnxBuilder, divisor: Value) -> Value:
    return b.Where(b.Equal(divisor, 0), 1, divisor)
