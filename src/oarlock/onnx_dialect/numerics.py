"""Real functions that ONNX lacks, built from its arithmetic without losing digits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from oarlock.ir import Array, Value
from oarlock.onnx_dialect.builder import OnnxBuilder


def expm1(b: OnnxBuilder, x: Value) -> Value:
    # Unlike exp(x) - 1, this form of it cancels no digits near zero.
    return b.Mul(b.Tanh(b.Mul(x, 0.5)), b.Add(b.Exp(x), 1))


def log1p(b: OnnxBuilder, x: Value) -> Value:
    """log(1 + x), plus the first-order effect of what that sum rounds away."""
    small = b.Clip(x, -0.5, 1)
    rounded = b.Add(small, 1)
    lost = b.Sub(small, b.Sub(rounded, 1))
    return b.Add(b.Log(b.Add(x, 1)), b.Div(lost, rounded))


def polynomial(b: OnnxBuilder, x: Value, coefficients: Sequence[float]) -> Value:
    """`coefficients` start with the constant one."""
    total = b.const(coefficients[-1], x.dtype)
    for coefficient in coefficients[-2::-1]:
        total = b.Mul(total, x)
        total = b.Add(total, coefficient) if coefficient else total
    return total


@cache
def _fit(function: Callable[[float], float], low: float, high: float, error: float) -> list[float]:
    from numpy.polynomial import chebyshev

    def sample(nodes: Array) -> Array:
        return np.array([function(low + (high - low) * (node + 1) / 2) for node in nodes])

    series: Array = chebyshev.chebinterpolate(sample, 40)  # type: ignore[type-var, unused-ignore]
    series = chebyshev.chebtrim(series, error * np.abs(series).max())
    return [float(coefficient) for coefficient in chebyshev.cheb2poly(series)]


def fitted(
    b: OnnxBuilder,
    function: Callable[[float], float],
    x: Value,
    low: float,
    high: float,
    error: float,
) -> Value:
    """A smooth `function` of `x`, as its Chebyshev interpolant from `low` to `high`.

    `error` is relative to the function's largest value. Outside the range the result is arbitrary.
    """
    unit = b.Mul(b.Sub(x, (low + high) / 2), 2 / (high - low))
    return polynomial(b, unit, _fit(function, low, high, error))
