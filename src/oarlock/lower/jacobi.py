"""Singular values and eigenvalues by one-sided Jacobi rotations. Everything here is float64."""

from __future__ import annotations

import sys

from oarlock.ir import F64, Value
from oarlock.lower.matrices import (
    batched_like,
    column_numbers,
    column_sums,
    identity,
    keeping_shapes,
    shorter_side,
    transposed,
)
from oarlock.onnx_dialect import OnnxBuilder

_EPSILON = sys.float_info.epsilon
# Convergence is quadratic, and takes about ten sweeps.
_MOST_SWEEPS = 60


def singular_triplets(b: OnnxBuilder, x: Value) -> tuple[Value, Value, Value]:
    """`x @ v`, whose columns are orthogonal; a row of their lengths, descending; the square `v`.

    The first two have as many columns as `x` has singular values.
    """
    scaled, v = _orthogonalize(b, x)
    lengths = b.Sqrt(column_sums(b, b.Mul(scaled, scaled)))
    order = _ascending(b, b.Neg(lengths))
    leading = b.narrow(order, -1, 0, shorter_side(b, x))
    return b.MatMul(scaled, leading), b.MatMul(lengths, leading), b.MatMul(v, order)


def eigenpairs(b: OnnxBuilder, x: Value) -> tuple[Value, Value]:
    """A row of a symmetric matrix's eigenvalues, ascending, and its eigenvectors as columns."""
    # Once all eigenvalues are shifted above zero, the singular vectors are the eigenvectors.
    shift, size = b.Mul(b.Sqrt(_sum_of_squares(b, x)), 2), b.dim(x, -1)
    _, v = _orthogonalize(b, b.Add(x, b.Mul(shift, identity(b, size, size, F64))))
    values = column_sums(b, b.Mul(v, b.MatMul(x, v)))
    order = _ascending(b, values)
    return b.MatMul(values, order), b.MatMul(v, order)


def _sum_of_squares(b: OnnxBuilder, x: Value) -> Value:
    return b.ReduceSum(b.Mul(x, x), [x.rank - 2, x.rank - 1], keepdims=True)


def _ascending(b: OnnxBuilder, keys: Value) -> Value:
    """The permutation matrix that sorts a row of keys."""
    own, positions = transposed(b, keys), column_numbers(b, keys)
    earlier = b.Less(positions, b.unsqueeze(positions, [1]))
    ahead = b.cast(b.Or(b.Less(keys, own), b.And(b.Equal(keys, own), earlier)), F64)
    places = b.ReduceSum(ahead, [keys.rank - 1], keepdims=True)
    return b.cast(b.Equal(b.cast(places, positions.dtype), positions), F64)


def _orthogonalize(b: OnnxBuilder, x: Value) -> list[Value]:
    """`x @ v` with orthogonal columns, and the rotation `v`."""
    size, columns, last = b.dim(x, -1), column_numbers(b, x), x.rank - 1
    tolerance = b.Mul(b.cast(b.dim(x, -2), F64), 4 * _EPSILON**2)
    noise = b.Mul(_sum_of_squares(b, x), _EPSILON**2)

    def rotate_pairs(step: Value, a: Value, v: Value, turns: Value) -> list[Value]:
        # Columns whose numbers add up to `step` are paired, so a sweep meets every pair once.
        partners = b.Mod(b.Sub(b.Add(step, size), columns), size)

        def partner(of: Value) -> Value:
            return b.declare(b.Gather(of, partners, axis=last), of.shape)

        other, square = partner(a), column_sums(b, b.Mul(a, a))
        overlap, other_square = column_sums(b, b.Mul(a, other)), partner(square)
        # Both columns of a pair must see the very same overlap, whatever the order of summing.
        twice, gap = b.Add(overlap, partner(overlap)), b.Sub(other_square, square)
        slanted = b.Greater(
            b.Mul(twice, twice), b.Mul(b.Mul(square, other_square), b.Mul(tolerance, 4))
        )
        matters = b.Greater(b.Min(square, other_square), noise)
        active = b.And(b.And(slanted, matters), b.Not(b.Equal(partners, columns)))
        negative = b.Or(b.Less(gap, 0), b.And(b.Equal(gap, 0), b.Less(partners, columns)))
        root = b.Sqrt(b.Add(b.Mul(gap, gap), b.Mul(twice, twice)))
        tangent = b.Div(twice, b.Add(gap, b.Where(negative, b.Neg(root), root)))
        tangent = b.Where(active, tangent, 0)
        secant = b.Sqrt(b.Add(b.Mul(tangent, tangent), 1))
        return [
            b.Div(b.Sub(a, b.Mul(tangent, other)), secant),
            b.Div(b.Sub(v, b.Mul(tangent, partner(v))), secant),
            b.Add(turns, b.ReduceSum(b.Abs(tangent), keepdims=False)),
        ]

    def sweep(_: Value, a: Value, v: Value) -> list[Value]:
        a, v, turns = b.loop(keeping_shapes(b, rotate_pairs), [a, v, b.const(0, F64)], count=size)
        return [b.Greater(turns, 0), a, v]

    start = batched_like(b, identity(b, size, size, F64), x)
    return b.loop(sweep, [x, start], count=_MOST_SWEEPS, condition=b.const(True))
