"""Factorisations that clear one column at a time, with LAPACK's pivots and signs."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.lower.matrices import (
    batched_like,
    column,
    column_numbers,
    column_sums,
    identity,
    nonzero_or_one,
    repeat,
    row,
    row_numbers,
    shorter_side,
    triangle,
)
from oarlock.onnx_dialect import OnnxBuilder


def swap_rows(b: OnnxBuilder, x: Value, index: Value, others: Value) -> Value:
    """Swap one row with another of each matrix; `others` is [..., 1, 1]."""
    rows = row_numbers(b, x)
    is_other = b.Equal(rows, others)
    other = column_sums(b, b.Where(is_other, x, 0))
    return b.Where(b.Equal(rows, index), other, b.Where(is_other, row(b, x, index), x))


def lu_factors(b: OnnxBuilder, x: Value, steps: Value) -> list[Value]:
    """L and U in one matrix, and a row of the rows that were swapped in, counted from 0."""
    rows, columns, positions = row_numbers(b, x), column_numbers(b, x), b.arange(steps)

    def eliminate(j: Value, a: Value, pivots: Value) -> list[Value]:
        sizes = b.Where(b.Less(rows, j), -1, b.Abs(column(b, a, j)))
        pivot = b.ArgMax(sizes, axis=x.rank - 2, keepdims=True)
        a = swap_rows(b, a, j, pivot)
        top = row(b, a, j)
        factors = b.Div(column(b, a, j), nonzero_or_one(b, column(b, top, j)))
        reduced = b.Where(b.Greater(columns, j), b.Sub(a, b.Mul(factors, top)), a)
        reduced = b.Where(b.Equal(columns, j), factors, reduced)
        return [
            b.Where(b.Greater(rows, j), reduced, a),
            b.Where(b.Equal(positions, j), pivot, pivots),
        ]

    return repeat(b, steps, eliminate, x, b.full([*b.dims(x)[:-2], 1, steps], 0, steps.dtype))


def substitute(b: OnnxBuilder, a: Value, y: Value, *, upper: bool, unit: bool = False) -> Value:
    """Solve `a @ out = y`, reading one triangle of `a`, and its diagonal unless that is `unit`."""
    rows, size = row_numbers(b, y), b.dim(y, -2)

    def solve_row(step: Value, y: Value) -> list[Value]:
        j = b.Sub(b.Sub(size, 1), step) if upper else step
        factors, solved = column(b, a, j), row(b, y, j)
        if not unit:
            solved = b.Div(solved, row(b, factors, j))
        unsolved = b.Less(rows, j) if upper else b.Greater(rows, j)
        rest = b.Where(unsolved, b.Sub(y, b.Mul(factors, solved)), y)
        return [b.Where(b.Equal(rows, j), solved, rest)]

    return repeat(b, size, solve_row, batched_like(b, y, a))[0]


def cholesky_factor(b: OnnxBuilder, x: Value) -> Value:
    """The lower factor, from the lower triangle of `x`."""
    columns = column_numbers(b, x)

    def eliminate(j: Value, a: Value) -> list[Value]:
        current = column(b, a, j)
        factor = b.Div(current, b.Sqrt(row(b, current, j)))
        rest = b.Sub(a, b.Mul(factor, b.move_axis(factor, -1, -2)))
        return [b.Where(b.Equal(columns, j), factor, b.Where(b.Greater(columns, j), rest, a))]

    return triangle(b, repeat(b, b.dim(x, -1), eliminate, x)[0], upper=False)


def qr_factors(b: OnnxBuilder, x: Value, width: Value) -> tuple[Value, Value]:
    """`width` columns of Q and as many rows of R, by Householder reflections."""
    rows, columns, steps = row_numbers(b, x), column_numbers(b, x), shorter_side(b, x)

    def reflect(normal: Value, a: Value) -> Value:
        return b.Sub(a, b.Mul(normal, column_sums(b, b.Mul(normal, a))))

    def clear_column(j: Value, a: Value, normals: Value) -> list[Value]:
        current = column(b, a, j)
        head, tail = row(b, current, j), b.Where(b.Greater(rows, j), current, 0)
        tail_square = column_sums(b, b.Mul(tail, tail))
        norm = b.Sqrt(b.Add(b.Mul(head, head), tail_square))
        lead = b.Add(head, b.Where(b.Less(head, 0), b.Neg(norm), norm))
        # Scaled to a length of √2. A column that is clear already is not reflected.
        normal = b.Div(b.Where(b.Equal(rows, j), lead, tail), b.Sqrt(b.Mul(norm, b.Abs(lead))))
        normal = b.Where(b.Equal(tail_square, 0), 0, normal)
        return [reflect(normal, a), b.Where(b.Equal(columns, j), normal, normals)]

    r, normals = repeat(b, steps, clear_column, x, b.full_like(x, 0))

    def undo(step: Value, q: Value) -> list[Value]:
        return [reflect(column(b, normals, b.Sub(b.Sub(steps, 1), step)), q)]

    (q,) = repeat(b, steps, undo, batched_like(b, identity(b, b.dim(x, -2), width, x.dtype), x))
    return q, triangle(b, b.narrow(r, -2, 0, width), upper=True)
