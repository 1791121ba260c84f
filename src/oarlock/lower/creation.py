"""Ops that make a tensor."""

from __future__ import annotations

import math

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import F32, F64, I64, Array, DType, Value
from oarlock.ir.dtypes import UNSET
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference.operands import axis_of


@lowers("full")
def full(b: OnnxBuilder, *, shape: list[int], value: float, dtype: DType) -> Value:
    if shape in ([], [1]):
        return b.const([value] if shape else value, dtype)
    return b.full(shape, value, dtype)


@lowers("full_int_array")
def full_int_array(b: OnnxBuilder, *, value: list[int], dtype: DType) -> Value:
    return b.const(value, dtype)


@lowers("full_with_tensor")
def full_with_tensor(b: OnnxBuilder, value: Value, shape: Value, *, dtype: DType) -> Value:
    number = value.as_number()
    if number is None:
        return b.Expand(b.scalar(value, dtype), shape)
    return b.full(shape, number, dtype)


@lowers("full_like")
def full_like(b: OnnxBuilder, x: Value, value: Value, *, dtype: DType) -> Value:
    return full_with_tensor(b, value, b.Shape(x), dtype=x.dtype if dtype is UNSET else dtype)


@lowers("fill")
def fill(b: OnnxBuilder, x: Value, value: Value) -> Value:
    return full_like(b, x, value, dtype=x.dtype)


@lowers("full_batch_size_like")
def full_batch_size_like(
    b: OnnxBuilder,
    input: Value,
    *,
    shape: list[int],
    dtype: DType,
    value: float,
    input_dim_idx: int,
    output_dim_idx: int,
) -> Value:
    sizes: list[Value | int] = list(shape)
    sizes[axis_of(output_dim_idx, len(shape))] = b.dim(input, input_dim_idx)
    return b.full(sizes, value, dtype)


@lowers("empty")
def empty(b: OnnxBuilder, shape: Value, *, dtype: DType) -> Value:
    return b.full(shape, 0, dtype)


@lowers("empty_like")
def empty_like(b: OnnxBuilder, x: Value, *, dtype: DType) -> Value:
    return full_like(b, x, b.const(0), dtype=dtype)


@lowers("assign", "share_data", "memcpy")
def assign(b: OnnxBuilder, x: Value) -> Value:
    return x


@lowers("assign_value", "assign_value_")
def assign_value(b: OnnxBuilder, *, shape: list[int], dtype: DType, values: list[float]) -> Value:
    if len(values) != math.prod(shape):
        raise ShapeError(f"{len(values)} values do not fill the shape {shape}")
    with np.errstate(all="ignore"):
        return b.const(np.array(values).reshape(shape), dtype)


@lowers("arange")
def arange(b: OnnxBuilder, start: Value, end: Value, step: Value, *, dtype: DType) -> Value:
    start, end, step = (b.cast(each, dtype) for each in (start, end, step))
    if step.as_number() == 0:
        raise ShapeError("the step is 0")
    if not dtype.is_float:
        return b.Range(start, end, step)
    # Runtimes differ in the precision in which Range counts its elements.
    count = b.cast(b.Ceil(b.Div(b.Sub(end, start), step)), I64)
    steps = b.cast(b.Range(0, count, 1), dtype)
    offsets = steps if step.as_number() == 1 else b.Mul(steps, step)
    return offsets if start.as_number() == 0 else b.Add(offsets, start)


@lowers("range_v2")
def closed_range(b: OnnxBuilder, start: Value, end: Value, step: Value, *, dtype: DType) -> Value:
    start, end, step = (b.cast(each, dtype) for each in (start, end, step))
    count = b.Add(b.cast(b.Div(b.Sub(end, start), step), I64), 1)
    return b.Add(b.Mul(b.arange(count, dtype), step), start)


def _spaced(b: OnnxBuilder, start: Value, stop: Value, count: Value) -> Value:
    """Each half is measured from its own end, so that both ends are exact."""
    count = b.scalar(count, I64)
    index, last = b.arange(count, start.dtype), b.cast(b.Sub(count, 1), start.dtype)
    step = b.Div(b.Sub(stop, start), b.Max(last, 1))
    half = b.Max(b.cast(b.Div(count, 2), start.dtype), 1)
    rising, falling = b.Add(start, b.Mul(step, index)), b.Sub(stop, b.Mul(step, b.Sub(last, index)))
    return b.Where(b.Less(index, half), rising, falling)


@lowers("linspace")
def linspace(b: OnnxBuilder, start: Value, stop: Value, number: Value, *, dtype: DType) -> Value:
    # Paddle works in float64, which is worth avoiding in what is left for a runtime to compute.
    folds = all(each.data is not None for each in (start, stop, number))
    working = F64 if folds or dtype is F64 or not dtype.is_float else F32
    start, stop = (b.cast(b.scalar(each, dtype), working) for each in (start, stop))
    return b.cast(_spaced(b, start, stop, number), dtype)


@lowers("logspace")
def logspace(
    b: OnnxBuilder, start: Value, stop: Value, num: Value, base: Value, *, dtype: DType
) -> Value:
    start, stop, base = (b.cast(b.scalar(each, dtype), F64) for each in (start, stop, base))
    return b.cast(b.Pow(base, _spaced(b, start, stop, num)), dtype)


def _positions(b: OnnxBuilder, count: Value, dtype: DType = I64) -> Value:
    known = count.as_int()
    return b.arange(count if known is None else known, dtype)


@lowers("eye")
def eye(b: OnnxBuilder, num_rows: Value, num_columns: Value, *, dtype: DType) -> Value:
    rows, columns = b.cast(num_rows, I64), b.cast(num_columns, I64)
    if (known := columns.as_int()) is None:
        columns = b.Where(b.Equal(columns, -1), rows, columns)
    elif known == -1:
        columns = rows
    return b.cast(b.Equal(b.unsqueeze(_positions(b, rows), [1]), _positions(b, columns)), dtype)


def _index_pairs(b: OnnxBuilder, indices: tuple[Array, ...], dtype: DType) -> Value:
    return b.const(np.stack(indices), dtype)


@lowers("tril_indices")
def tril_indices(b: OnnxBuilder, *, rows: int, cols: int, offset: int, dtype: DType) -> Value:
    return _index_pairs(b, np.tril_indices(rows, offset, cols), dtype)


@lowers("triu_indices")
def triu_indices(b: OnnxBuilder, *, row: int, col: int, offset: int, dtype: DType) -> Value:
    return _index_pairs(b, np.triu_indices(row, offset, col), dtype)


@lowers("one_hot")
def one_hot(b: OnnxBuilder, x: Value, num_classes: Value) -> Value:
    # More runtimes have Equal than OneHot, which also counts a negative index from the end.
    return b.cast(b.Equal(b.unsqueeze(x, [-1]), _positions(b, num_classes, x.dtype)), F32)


@lowers("sequence_mask")
def sequence_mask(b: OnnxBuilder, x: Value, max_len: Value, *, out_dtype: DType) -> Value:
    width = b.cast(max_len, I64)
    known = width.as_int()
    if known is None or known < 0:
        longest = b.cast(b.ReduceMax(x, keepdims=0), I64)
        width = b.Where(b.Less(width, 0), longest, width) if known is None else longest
    return b.cast(b.Less(_positions(b, width, x.dtype), b.unsqueeze(x, [-1])), out_dtype)
