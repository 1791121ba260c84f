"""Linear algebra on batches of real matrices."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, F64, I32, I64, Value
from oarlock.lower.elimination import cholesky_factor, lu_factors, qr_factors, substitute, swap_rows
from oarlock.lower.jacobi import eigenpairs, singular_triplets
from oarlock.lower.matrices import (
    batched_like,
    column,
    column_numbers,
    column_sums,
    diagonal,
    identity,
    repeat,
    row_numbers,
    shorter_side,
    transposed,
    triangle,
)
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder

Results: TypeAlias = list[Value | Callable[[], Value] | None]


def _determinant_factors(b: OnnxBuilder, x: Value) -> Value:
    """A vector for each matrix whose product is its determinant."""
    factors, pivots = lu_factors(b, b.cast(x, F64), b.dim(x, -1))
    entries = diagonal(b, factors)
    signed = b.Where(b.Equal(pivots, column_numbers(b, x)), entries, b.Neg(entries))
    return b.squeeze(signed, [-2])


@lowers("det")
def det(b: OnnxBuilder, x: Value) -> Value:
    return b.cast(b.ReduceProd(_determinant_factors(b, x), [x.rank - 2], keepdims=False), x.dtype)


@lowers("slogdet_v2")
def slogdet_v2(b: OnnxBuilder, x: Value) -> list[Value]:
    factors, last = _determinant_factors(b, x), [x.rank - 2]
    signs = b.Sub(b.cast(b.Greater(factors, 0), F32), b.cast(b.Less(factors, 0), F32))
    sign = b.ReduceProd(signs, last, keepdims=False)
    logarithm = b.ReduceSum(b.Log(b.Abs(factors)), last, keepdims=False)
    return [b.cast(sign, x.dtype), b.cast(logarithm, x.dtype)]


@lowers("slogdet")
def slogdet(b: OnnxBuilder, x: Value) -> Value:
    return b.stack(slogdet_v2(b, x), 0)


@lowers("inverse")
def inverse(b: OnnxBuilder, x: Value) -> Value:
    if x.array is not None:
        with suppress(np.linalg.LinAlgError):
            return b.const(np.linalg.inv(x.array.astype(np.float64)), x.dtype)
    size = b.dim(x, -1)
    return _solve(b, x, identity(b, size, size, x.dtype))


def _solve(b: OnnxBuilder, x: Value, y: Value) -> Value:
    size = b.dim(x, -1)
    y = batched_like(b, y, x)
    # Eliminating both side by side applies the row swaps and the lower factor to `y`.
    both, _ = lu_factors(b, b.Concat(batched_like(b, x, y), y, axis=y.rank - 1), size)
    reduced = b.declare(b.narrow(both, -1, size), y.shape)
    return substitute(b, both, reduced, upper=True)


@lowers("solve")
def solve(b: OnnxBuilder, x: Value, y: Value) -> Value:
    if _holds_vectors(x, y):
        return b.squeeze(_solve(b, x, b.unsqueeze(y, [-1])), [-1])
    return _solve(b, x, y)


def _holds_vectors(x: Value, y: Value) -> bool:
    """Paddle takes `y` for vectors if it is one, or has the shape of `x` less the last axis."""
    if y.rank == 1 or y.rank != x.rank - 1:
        return y.rank == 1

    def differ(p: object, q: object) -> bool:
        return isinstance(p, int) and isinstance(q, int) and p != q

    if any(map(differ, x.shape, y.shape)):
        return False
    if y.shape == x.shape[:-1] or differ(y.shape[-2], x.shape[-1]):
        return True
    raise UnsupportedError(
        "whether y holds vectors or matrices depends on sizes known only at run time",
        cure="fix the sizes with --input-shape, or give y as many axes as x",
    )


@lowers("triangular_solve")
def triangular_solve(
    b: OnnxBuilder, x: Value, y: Value, *, upper: bool, transpose: bool, unitriangular: bool
) -> Value:
    x = transposed(b, x) if transpose else x
    return substitute(b, x, y, upper=upper != transpose, unit=unitriangular)


@lowers("cholesky")
def cholesky(b: OnnxBuilder, x: Value, *, upper: bool) -> Value:
    return transposed(b, cholesky_factor(b, transposed(b, x))) if upper else cholesky_factor(b, x)


@lowers("cholesky_solve")
def cholesky_solve(b: OnnxBuilder, x: Value, y: Value, *, upper: bool) -> Value:
    left, right = (transposed(b, y), y) if upper else (y, transposed(b, y))
    return substitute(b, right, substitute(b, left, x, upper=False), upper=True)


@lowers("lu")
def lu(b: OnnxBuilder, x: Value, *, pivot: bool) -> Results:
    if not pivot:
        raise UnsupportedError("pivot is false, which Paddle runs only on a GPU")
    steps = shorter_side(b, x)
    factors, pivots = lu_factors(b, x, steps)

    def first_zero_pivot() -> Value:
        is_zero = b.Equal(b.narrow(diagonal(b, factors), -1, 0, steps), 0)
        flags = b.Pad(
            b.cast(b.squeeze(is_zero, [-2]), F32), [*[0] * (x.rank - 2), 1, *[0] * (x.rank - 1)]
        )
        return b.cast(b.ArgMax(flags, axis=x.rank - 2, keepdims=False), I32)

    return [factors, b.cast(b.Add(b.squeeze(pivots, [-2]), 1), I32), first_zero_pivot]


def _permutation(b: OnnxBuilder, x: Value, pivots: Value) -> Value:
    """The matrix that makes the row swaps of `lu`, whose results are `x` and `pivots`."""
    others, size = b.unsqueeze(b.Sub(b.cast(pivots, I64), 1), [-2]), b.dim(x, -2)

    def swap(j: Value, matrix: Value) -> list[Value]:
        return [swap_rows(b, matrix, j, column(b, others, j))]

    start = batched_like(b, identity(b, size, size, x.dtype), x)
    return repeat(b, b.dim(pivots, -1), swap, start)[0]


@lowers("lu_unpack")
def lu_unpack(
    b: OnnxBuilder, x: Value, y: Value, *, unpack_ludata: bool, unpack_pivots: bool
) -> Results:
    pmat = transposed(b, _permutation(b, x, y)) if unpack_pivots else None
    if not unpack_ludata:
        return [pmat]
    steps = shorter_side(b, x)
    left = b.narrow(x, -1, 0, steps)
    below = b.Greater(row_numbers(b, left), column_numbers(b, left))
    lower = b.Where(below, left, identity(b, b.dim(x, -2), steps, x.dtype))
    return [pmat, lower, triangle(b, b.narrow(x, -2, 0, steps), upper=True)]


@lowers("lu_solve")
def lu_solve(builder: OnnxBuilder, b: Value, lu: Value, pivots: Value, *, trans: str) -> Value:
    swaps = _permutation(builder, lu, pivots)
    if trans == "N":
        halfway = substitute(builder, lu, builder.MatMul(swaps, b), upper=False, unit=True)
        return substitute(builder, lu, halfway, upper=True)
    lu = transposed(builder, lu)
    out = substitute(builder, lu, substitute(builder, lu, b, upper=False), upper=True, unit=True)
    return builder.MatMul(transposed(builder, swaps), out)


@lowers("qr")
def qr(b: OnnxBuilder, x: Value, *, mode: str) -> Results:
    if mode not in ("reduced", "complete", "r"):
        raise UnsupportedError(f"the mode {mode!r} is not known")
    q, r = qr_factors(b, b.cast(x, F64), b.dim(x, -2) if mode == "complete" else shorter_side(b, x))
    return [None if mode == "r" else b.cast(q, x.dtype), b.cast(r, x.dtype)]


@lowers("matrix_power")
def matrix_power(b: OnnxBuilder, x: Value, *, n: int) -> Value:
    if n == 0:
        size = b.dim(x, -1)
        return batched_like(b, identity(b, size, size, x.dtype), x)
    out = base = inverse(b, x) if n < 0 else x
    for bit in f"{abs(n):b}"[1:]:
        out = b.MatMul(out, out)
        if bit == "1":
            out = b.MatMul(out, base)
    return out


def _symmetric(b: OnnxBuilder, x: Value, uplo: str) -> Value:
    if uplo not in ("L", "U"):
        raise UnsupportedError(f"the triangle {uplo!r} is not known")
    return triangle(b, x, upper=uplo == "U", otherwise=transposed(b, x))


@lowers("eigh")
def eigh(b: OnnxBuilder, x: Value, *, UPLO: str) -> list[Value]:
    values, vectors = eigenpairs(b, b.cast(_symmetric(b, x, UPLO), F64))
    return [b.cast(b.squeeze(values, [-2]), x.dtype), b.cast(vectors, x.dtype)]


@lowers("eigvalsh")
def eigvalsh(b: OnnxBuilder, x: Value, *, uplo: str, is_test: bool) -> list[Value]:
    return eigh(b, x, UPLO=uplo)[: 1 if is_test else 2]


def _is_wide(x: Value) -> bool:
    """Whether the transpose is known to have fewer columns, and so fewer pairs to rotate."""
    rows, columns = x.shape[-2:]
    return isinstance(rows, int) and (not isinstance(columns, int) or rows < columns)


def _svd(b: OnnxBuilder, x: Value, *, full: bool) -> tuple[Value, Value, Value]:
    """U, a row of the singular values, and V."""
    wide = _is_wide(x)
    tall = b.cast(transposed(b, x) if wide else x, F64)
    scaled, s, v = singular_triplets(b, tall)
    count = b.dim(s, -1)
    # Unlike dividing by the singular values, QR also gives vectors for those that are zero.
    q, r = qr_factors(b, scaled, b.dim(tall, -2) if full else count)
    u = b.Where(b.Less(diagonal(b, transposed(b, r)), 0), b.Neg(q), q)
    v = v if full else b.narrow(v, -1, 0, count)
    return (v, s, u) if wide else (u, s, v)


@lowers("svd")
def svd(b: OnnxBuilder, x: Value, *, full_matrices: bool) -> list[Value]:
    u, s, v = _svd(b, x, full=full_matrices)
    return [b.cast(part, x.dtype) for part in (u, b.squeeze(s, [-2]), transposed(b, v))]


@lowers("svdvals")
def svdvals(b: OnnxBuilder, x: Value) -> Value:
    # Paddle returns one batch axis, however many it is given.
    values = _singular_values(b, x)
    return b.Flatten(values, axis=values.rank - 1) if values.rank > 2 else values


def _singular_values(b: OnnxBuilder, x: Value) -> Value:
    _, s, _ = singular_triplets(b, b.cast(transposed(b, x) if _is_wide(x) else x, F64))
    return b.cast(b.squeeze(s, [-2]), x.dtype)


def _rank(b: OnnxBuilder, x: Value, atol: Value, rtol: Value, hermitian: bool) -> Value:
    s = _singular_values(b, _symmetric(b, x, "L") if hermitian else x)
    atol, rtol = (b.unsqueeze(b.cast(each, x.dtype), [-1]) for each in (atol, rtol))
    above = b.Greater(s, b.Max(atol, b.Mul(rtol, b.narrow(s, -1, 0, 1))))
    return b.ReduceSum(b.cast(above, I64), [above.rank - 1], keepdims=False)


def _default_rtol(b: OnnxBuilder, x: Value) -> Value:
    return b.Mul(b.cast(b.Max(*b.dims(x)[-2:]), x.dtype), float(np.finfo(x.dtype.numpy).eps))


@lowers("matrix_rank")
def matrix_rank(
    b: OnnxBuilder, x: Value, *, tol: float, use_default_tol: bool, hermitian: bool
) -> Value:
    atol = b.const(0 if use_default_tol else tol, x.dtype)
    return matrix_rank_tol(b, x, atol, use_default_tol=use_default_tol, hermitian=hermitian)


@lowers("matrix_rank_tol")
def matrix_rank_tol(
    b: OnnxBuilder, x: Value, atol_tensor: Value, *, use_default_tol: bool, hermitian: bool
) -> Value:
    rtol = _default_rtol(b, x) if use_default_tol else b.const(0, x.dtype)
    return _rank(b, x, atol_tensor, rtol, hermitian)


@lowers("matrix_rank_atol_rtol")
def matrix_rank_atol_rtol(
    b: OnnxBuilder, x: Value, atol: Value, rtol: Value | None, *, hermitian: bool
) -> Value:
    if rtol is None:
        rtol = b.Where(b.Greater(atol, 0), 0, _default_rtol(b, x))
    return _rank(b, x, atol, rtol, hermitian)


@lowers("lstsq")
def lstsq(b: OnnxBuilder, x: Value, y: Value, rcond: Value, *, driver: str) -> Results:
    if driver not in ("gels", "gelsy", "gelsd", "gelss"):
        raise UnsupportedError(f"the driver {driver!r} is not known")
    gives_spectrum = driver in ("gelsd", "gelss")
    u, s, v = _svd(b, x, full=False)
    rcond = b.const(0, F64) if driver == "gels" else b.cast(rcond, F64)
    # A negative rcond, which Paddle's default is if both sizes are free, means machine precision.
    rcond = b.Where(b.Less(rcond, 0), float(np.finfo(x.dtype.numpy).eps) / 2, rcond)
    dropped = b.LessOrEqual(s, b.Mul(rcond, b.narrow(s, -1, 0, 1)))
    projected = b.MatMul(transposed(b, u), b.cast(y, F64))
    solution = b.cast(b.MatMul(b.Where(dropped, 0, b.Div(v, s)), projected), x.dtype)
    rank = b.ReduceSum(b.cast(b.Not(dropped), I64), [x.rank - 2, x.rank - 1], keepdims=False)

    def residuals() -> Value:
        rows, columns = b.dims(x)[-2:]
        defined = b.Greater(rows, columns)
        if driver == "gelsy" or defined.as_number() == 0:
            return b.const([], x.dtype)
        if gives_spectrum:
            defined = b.And(defined, b.Equal(b.ReduceMin(rank, keepdims=False), columns))
        errors = b.Sub(b.MatMul(x, solution), y)
        sums = b.squeeze(column_sums(b, b.Mul(errors, errors)), [-2])
        return b.narrow(sums, -1, 0, b.Mul(b.cast(defined, I64), b.dim(y, -1)))

    # Paddle drops the axes of a batch of one from the solution.
    is_single = all(size == 1 for size in x.shape[:-2])
    return [
        b.squeeze(solution, range(x.rank - 2)) if is_single else solution,
        residuals,
        None if driver == "gels" else b.cast(rank, I32),
        b.cast(b.squeeze(s, [-2]), x.dtype) if gives_spectrum else None,
    ]
