"""The discrete Fourier transform, as matrix products.

ONNX's DFT is not used. It needs opset 17, few runtimes have it, and ONNX Runtime's is slower than
a product at usual audio sizes and, unless the length is a power of two, far less exact.
"""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import F64, I64, DType, Value
from oarlock.lower.complex_values import (
    Complex,
    Number,
    conjugate,
    map_parts,
    product,
    real_part,
)
from oarlock.onnx_dialect import OnnxBuilder

# Up to this length, one product with a square table; its size grows with the square.
LONGEST_TABLE = 512


def transform(b: OnnxBuilder, x: Number, length: Value, count: Value, sign: int) -> Complex:
    """The first `count` sums of `x[j] * exp(sign * 2πi * j * k / length)` along the last axis.

    `x` may be shorter than `length`, and then counts as padded with zeros.
    """
    like, known = real_part(x), length.as_int()
    if known is not None and known <= LONGEST_TABLE:
        table = _table(b, b.dim(like, -1), count, length, sign, like.dtype)
        return product(b, x, table, b.MatMul)
    if known is not None:
        rows = next(n for n in range(math.isqrt(known), 0, -1) if known % n == 0)
        if known // rows <= max(LONGEST_TABLE, 2 * rows):
            return _in_two_stages(b, x, b.const(rows), b.const(known // rows), count, sign)
    return _as_convolution(b, x, length, count, sign)


def pad_end(b: OnnxBuilder, x: Value, size: Value) -> Value:
    """Lengthen the last axis to `size` with zeros."""
    missing = b.Sub(size, b.dim(x, -1))
    return x if missing.as_int() == 0 else b.Pad(x, [*[0] * (2 * x.rank - 1), missing])


def divide_up(b: OnnxBuilder, size: Value, step: Value | int) -> Value:
    return b.Div(b.Add(size, b.Sub(step, 1)), step)


def _in_two_stages(
    b: OnnxBuilder, x: Number, rows: Value, columns: Value, count: Value, sign: int
) -> Complex:
    """Cooley and Tukey's split: fold into a matrix, transform its columns and then its rows."""
    like, length = real_part(x), b.Mul(rows, columns)
    batch, dtype = b.dims(like)[:-1], like.dtype
    kept = divide_up(b, count, rows)

    def unfold(part: Value) -> Value:
        flat = b.reshape(b.move_axis(part, -1, -2), [*batch, b.Mul(kept, rows)])
        return b.narrow(flat, -1, 0, count)

    x = map_parts(x, lambda part: b.reshape(pad_end(b, part, length), [*batch, rows, columns]))
    x = product(b, _table(b, rows, rows, rows, sign, dtype), x, b.MatMul)
    x = product(b, x, _table(b, rows, columns, length, sign, dtype), b.Mul)
    return product(b, x, _table(b, columns, kept, columns, sign, dtype), b.MatMul).map(unfold)


def _as_convolution(b: OnnxBuilder, x: Number, length: Value, count: Value, sign: int) -> Complex:
    """Bluestein's method, for any length: convolve with a chirp, at a length that is a square."""
    like, twice = real_part(x), b.Mul(length, 2)
    side = b.Add(b.cast(b.Sqrt(b.cast(twice, F64)), I64), 1)
    size = b.Mul(side, side)
    steps = b.arange(size)
    distance = b.Min(steps, b.Sub(size, steps))
    chirp = _roots(b, b.Mul(distance, distance), twice, sign, like.dtype)

    def first(number: Value) -> Complex:
        return chirp.map(lambda part: b.narrow(part, 0, 0, number))

    signal = _in_two_stages(b, product(b, x, first(b.dim(like, -1)), b.Mul), side, side, size, -1)
    kernel = _in_two_stages(b, conjugate(b, chirp), side, side, size, -1)
    kernel = kernel.map(lambda part: b.Div(part, b.cast(size, like.dtype)))
    convolved = _in_two_stages(b, product(b, signal, kernel, b.Mul), side, side, count, 1)
    return product(b, convolved, first(count), b.Mul)


def _table(
    b: OnnxBuilder, rows: Value, columns: Value, order: Value, sign: int, dtype: DType
) -> Complex:
    """The matrix of `exp(sign * 2πi * row * column / order)`."""
    height, width = rows.as_int(), columns.as_int()
    if height is None or width is None:
        powers = b.Mul(b.unsqueeze(b.arange(rows), [1]), b.arange(columns))
    else:
        powers = b.const(np.outer(np.arange(height), np.arange(width)), I64)
    return _roots(b, powers, order, sign, dtype)


def _roots(b: OnnxBuilder, powers: Value, order: Value, sign: int, dtype: DType) -> Complex:
    """`exp(sign * 2πi * powers / order)`. Whole turns are removed first, in integers."""
    if powers.array is not None and (known := order.as_int()):
        roots = np.exp(sign * 2j * np.pi * np.arange(known) / known)
        parts = (np.where(abs(part) < 1e-15, 0, part) for part in (roots.real, roots.imag))
        return Complex(*(b.const(part[powers.array % known], dtype) for part in parts))
    turns = b.Div(b.cast(b.Mod(powers, order), dtype), b.cast(order, dtype))
    angles = b.Mul(turns, sign * 2 * math.pi)
    # ONNX Runtime has Sin in float64, but not Cos.
    return Complex(b.Sin(b.Sub(math.pi / 2, angles)), b.Sin(angles))
