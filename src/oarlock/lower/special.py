"""Special functions, computed in float64 from their series and from fitted polynomials."""

from __future__ import annotations

import math
from statistics import NormalDist

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import F64, I64, Value
from oarlock.lower.promotion import floating
from oarlock.lower.registry import lowers
from oarlock.lower.sizes import broadcast_together
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.numerics import fitted, polynomial

_EVEN_BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6)  # from B2
# The gamma function's recurrence moves an argument this far, to where its series is accurate.
_SHIFT = 12
_HIGHEST_DERIVATIVE = 100  # factorials stay within float64


def _widened(b: OnnxBuilder, x: Value) -> tuple[Value, float]:
    """`x` as float64, and the error that the result's own type hides."""
    return b.cast(x, F64), 1e-14 if x.dtype is F64 else 1e-9


def _narrowed(b: OnnxBuilder, result: Value, x: Value) -> Value:
    return b.cast(result, floating(b, x).dtype)


def _erfinv_ratio(w: float) -> float:
    """erfinv(x) / x, where w is -log(1 - x * x)."""
    x = math.sqrt(-math.expm1(-w))
    return -NormalDist().inv_cdf(math.exp(-w) / (1 + x) / 2) / math.sqrt(2) / x


def _erfinv_tail_ratio(root: float) -> float:
    return _erfinv_ratio(root * root)


@lowers("erfinv")
def erfinv(b: OnnxBuilder, x: Value) -> Value:
    wide, error = _widened(b, x)
    w = b.Neg(b.Log(b.Mul(b.Sub(1, wide), b.Add(wide, 1))))
    centre = fitted(b, _erfinv_ratio, w, 0, 6.25, error)
    tail = fitted(b, _erfinv_tail_ratio, b.Sqrt(w), 2.5, 6.01, error)  # the last float64 below 1
    ratio = b.Where(b.Greater(w, 40), math.inf, b.Where(b.Less(w, 6.25), centre, tail))
    return _narrowed(b, b.Mul(wide, ratio), x)


def _reflected(b: OnnxBuilder, x: Value) -> tuple[Value, Value, Value]:
    """Where `x` is below 1/2; `1 - x` there and `x` elsewhere; and `x` less the nearest integer."""
    left = b.Less(x, 0.5)
    return left, b.Where(left, b.Sub(1, x), x), b.Sub(x, b.Floor(b.Add(x, 0.5)))


def _sum_of_steps(b: OnnxBuilder, terms: Value) -> Value:
    return b.ReduceSum(terms, [terms.rank - 1], keepdims=0)


def _steps(b: OnnxBuilder, z: Value) -> Value:
    """z, z + 1 and so on up to the shift, along a new last axis."""
    return b.Add(b.unsqueeze(z, [-1]), b.arange(_SHIFT, F64))


@lowers("lgamma", "gammaln")
def lgamma(b: OnnxBuilder, x: Value) -> Value:
    wide = b.cast(x, F64)
    left, z, fraction = _reflected(b, wide)
    w = b.Add(z, _SHIFT)
    terms = [number / (2 * j * (2 * j - 1)) for j, number in enumerate(_EVEN_BERNOULLI, 1)]
    series = b.Div(polynomial(b, b.Div(1, b.Mul(w, w)), terms), w)
    stirling = b.Add(b.Mul(b.Sub(w, 0.5), b.Sub(b.Log(w), 1)), (math.log(2 * math.pi) - 1) / 2)
    right = b.Sub(b.Add(stirling, series), _sum_of_steps(b, b.Log(_steps(b, z))))
    sine = b.Abs(b.Sin(b.Mul(fraction, math.pi)))
    out = b.Where(left, b.Sub(b.Sub(math.log(math.pi), b.Log(sine)), right), right)
    return _narrowed(b, b.Where(b.Equal(z, math.inf), z, out), x)


@lowers("gammaincc")
def gammaincc(b: OnnxBuilder, x: Value, y: Value) -> Value:
    """The complement's series below the mode, and Legendre's continued fraction above it."""
    a, z = broadcast_together(b, [b.cast(x, F64), b.cast(y, F64)])
    largest = b.ReduceMax(b.Where(b.Less(b.Abs(a), math.inf), a, 0), keepdims=0)
    terms = b.Floor(b.Add(b.Mul(b.Sqrt(b.Max(largest, 0)), 10), 100))

    def add_term(step: Value, series: Value, tail: Value) -> list[Value]:
        n = b.Sub(terms, b.cast(step, F64))
        below = b.Add(b.Add(b.Sub(z, a), b.Add(b.Mul(n, 2), 1)), tail)
        series = b.Add(b.Div(b.Mul(series, z), b.Add(a, n)), 1)
        return [series, b.Div(b.Mul(n, b.Sub(a, n)), below)]

    series, tail = b.loop(add_term, [b.full_like(a, 0)] * 2, count=b.cast(terms, I64))
    factor = b.Exp(b.Sub(b.Sub(b.Mul(a, b.Log(z)), z), lgamma(b, a)))
    low = b.Sub(1, b.Div(b.Mul(factor, series), a))
    high = b.Div(factor, b.Add(b.Add(b.Sub(z, a), 1), tail))
    out = b.Where(b.Less(z, b.Add(a, 1)), low, b.Where(b.Equal(z, math.inf), 0, high))
    return _narrowed(b, b.Where(b.LessOrEqual(b.Min(a, z), 0), 1, out), x)


def _polygamma_of_positive(b: OnnxBuilder, z: Value, n: int) -> Value:
    """By the Euler-Maclaurin formula for the sum of (z + k) ** -(n + 1)."""
    w, factorial = b.Add(z, _SHIFT), float(math.factorial(n))
    terms = [
        number * math.factorial(2 * j + n - 1) / math.factorial(2 * j)
        for j, number in enumerate(_EVEN_BERNOULLI, 1)
    ]
    series = polynomial(b, b.Div(1, b.Mul(w, w)), [0, *terms])
    rest = b.Add(series, b.Div(factorial / 2, w))
    far = b.Mul(b.Add(rest, factorial / n), b.Pow(w, -n)) if n else b.Sub(rest, b.Log(w))
    near = b.Mul(_sum_of_steps(b, b.Pow(_steps(b, z), -n - 1)), factorial)
    return b.Add(near, far) if n % 2 else b.Neg(b.Add(near, far))


def _cotangent_derivative(n: int) -> list[float]:
    """The nth derivative of pi * cot(pi * x), as a polynomial in that cotangent."""
    coefficients = np.array([0, math.pi])
    for _ in range(n):
        slopes = coefficients[1:] * np.arange(1, len(coefficients))
        coefficients = np.convolve(slopes, [-math.pi, 0, -math.pi])
    return [float(coefficient) for coefficient in coefficients]


@lowers("polygamma")
def polygamma(b: OnnxBuilder, x: Value, *, n: int) -> Value:
    if not 0 <= n <= _HIGHEST_DERIVATIVE:
        raise UnsupportedError(f"n is {n}; it must be from 0 to {_HIGHEST_DERIVATIVE}")
    wide = b.cast(x, F64)
    left, z, fraction = _reflected(b, wide)
    right = _polygamma_of_positive(b, z, n)
    cosine = b.Sin(b.Mul(b.Sub(0.5, b.Abs(fraction)), math.pi))
    cotangent = b.Div(cosine, b.Sin(b.Mul(fraction, math.pi)))
    poles = polynomial(b, cotangent, _cotangent_derivative(n))
    mirrored = b.Sub(b.Neg(right) if n % 2 else right, poles)
    if n == 0:
        mirrored = b.Where(b.And(b.Equal(fraction, 0), b.Less(wide, 0)), math.nan, mirrored)
    return _narrowed(b, b.Where(left, mirrored, right), x)


@lowers("digamma")
def digamma(b: OnnxBuilder, x: Value) -> Value:
    return polygamma(b, x, n=0)


def _scaled_bessel(order: int, x: float) -> float:
    """exp(-x) I(x) / x ** order, by the midpoint rule on Poisson's integral."""
    angles = (np.arange(2048) + 0.5) * math.pi / 2048
    weights = np.sin(angles) ** (2 * order)
    return float(np.mean(np.exp(-2 * x * np.sin(angles / 2) ** 2) * weights))


_BESSEL_SPLIT = 8
# For each order: the function of x below the split, and the one of 1 / x above it.
_BESSEL_PIECES = [
    (
        lambda x, order=order: _scaled_bessel(order, x),
        lambda u, order=order: _scaled_bessel(order, 1 / u) / u ** (order + 0.5),
    )
    for order in (0, 1)
]


def _bessel(b: OnnxBuilder, x: Value, order: int, *, scaled: bool) -> Value:
    wide, error = _widened(b, x)
    size, (below, above) = b.Abs(wide), _BESSEL_PIECES[order]
    near = fitted(b, below, size, 0, _BESSEL_SPLIT, error / 10)
    far = b.Div(fitted(b, above, b.Div(1, size), 0, 1 / _BESSEL_SPLIT, error), b.Sqrt(size))
    if order:
        near, far = b.Mul(near, wide), b.Mul(far, b.Sign(wide))
    out = b.Where(b.Greater(size, _BESSEL_SPLIT), far, near)
    return _narrowed(b, out if scaled else b.Mul(out, b.Exp(size)), x)


@lowers("i0")
def i0(b: OnnxBuilder, x: Value) -> Value:
    return _bessel(b, x, 0, scaled=False)


@lowers("i0e")
def i0e(b: OnnxBuilder, x: Value) -> Value:
    return _bessel(b, x, 0, scaled=True)


@lowers("i1")
def i1(b: OnnxBuilder, x: Value) -> Value:
    return _bessel(b, x, 1, scaled=False)


@lowers("i1e")
def i1e(b: OnnxBuilder, x: Value) -> Value:
    return _bessel(b, x, 1, scaled=True)
