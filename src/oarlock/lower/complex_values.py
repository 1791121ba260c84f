"""Complex tensors, which no ONNX runtime computes with, as pairs of real ones."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from oarlock.ir import F32, F64, DType, Tensor, Value, constant
from oarlock.ir.dtypes import C64, C128
from oarlock.ir.tensor import elementwise
from oarlock.lower.registry import Composite
from oarlock.onnx_dialect import OnnxBuilder


class Complex(Composite):
    """Two real tensors of one shape and element type."""

    description = "complex values"
    cure_as_output = "return paddle.as_real of it, or its real and imaginary parts"

    def __init__(self, real: Value, imag: Value) -> None:
        self.real = real
        self.imag = imag

    def map(self, function: Callable[[Value], Value]) -> Complex:
        return Complex(function(self.real), function(self.imag))


Number: TypeAlias = "Value | Complex"


def part_type(dtype: DType) -> DType:
    """The element type of a complex type's parts. A real type is its own."""
    return {C64: F32, C128: F64}.get(dtype, dtype)


def complex_constant(data: Tensor) -> Complex:
    dtype = part_type(data.dtype)
    return Complex(*(constant(elementwise(part, dtype, data)) for part in (np.real, np.imag)))


def real_part(x: Number) -> Value:
    return x.real if isinstance(x, Complex) else x


def map_parts(x: Number, function: Callable[[Value], Value]) -> Number:
    return x.map(function) if isinstance(x, Complex) else function(x)


def to_complex(b: OnnxBuilder, x: Number) -> Complex:
    return x if isinstance(x, Complex) else Complex(x, b.full_like(x, 0))


def conjugate(b: OnnxBuilder, x: Complex) -> Complex:
    return Complex(x.real, b.Neg(x.imag))


def product(
    b: OnnxBuilder, x: Number, y: Number, times: Callable[[Value, Value], Value]
) -> Complex:
    """Extend a real product, such as Mul or MatMul, to factors of which one or both are complex."""
    if not isinstance(x, Complex):
        return to_complex(b, y).map(lambda part: times(x, part))
    if not isinstance(y, Complex):
        return x.map(lambda part: times(part, y))
    return Complex(
        b.Sub(times(x.real, y.real), times(x.imag, y.imag)),
        b.Add(times(x.real, y.imag), times(x.imag, y.real)),
    )


def squared_magnitude(b: OnnxBuilder, x: Complex) -> Value:
    return b.Add(b.Mul(x.real, x.real), b.Mul(x.imag, x.imag))
