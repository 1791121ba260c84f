"""Functions of each element, and products of matrices."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from oarlock import ops
from oarlock.functional.arguments import binary, bitwise, floating, require, require_one_of, unary
from oarlock.tracing.eager import operation
from oarlock.tracing.operands import promoted_type, tensor
from oarlock.tracing.values import DTypeLike, Tensor

abs, sign, square = unary(ops.abs), unary(ops.sign), unary(ops.square)
ceil, floor = unary(ops.ceil), unary(ops.floor)
isfinite, isinf, isnan = unary(ops.isfinite), unary(ops.isinf), unary(ops.isnan)
logical_not, bitwise_not = unary(ops.logical_not), unary(ops.bitwise_not)
(
    acos, asin, atan, cos, cosh, erf, exp, expm1, log, log10, log1p, log2, reciprocal, rsqrt,
    sigmoid, sin, sinh, sqrt, tan, tanh,
) = (
    unary(op, is_real=True)
    for op in (
        ops.acos, ops.asin, ops.atan, ops.cos, ops.cosh, ops.erf, ops.exp, ops.expm1, ops.log,
        ops.log10, ops.log1p, ops.log2, ops.reciprocal, ops.rsqrt, ops.sigmoid, ops.sin, ops.sinh,
        ops.sqrt, ops.tan, ops.tanh,
    )
)  # fmt: skip

multiply, floor_divide = binary(ops.multiply), binary(ops.floor_divide)
mod = remainder = binary(ops.remainder)
maximum, minimum, atan2 = binary(ops.maximum), binary(ops.minimum), binary(ops.atan2)
equal, not_equal = binary(ops.equal), binary(ops.not_equal)
greater_than, greater_equal = binary(ops.greater_than), binary(ops.greater_equal)
less_than, less_equal = binary(ops.less_than), binary(ops.less_equal)
logical_and, logical_or = binary(ops.logical_and), binary(ops.logical_or)
bitwise_and, bitwise_or = bitwise(ops.bitwise_and), bitwise(ops.bitwise_or)
logical_xor, bitwise_xor = binary(ops.logical_xor), bitwise(ops.bitwise_xor)
bmm, dot = binary(ops.bmm), binary(ops.dot)


@operation
def add(x: Tensor, y: Tensor, name: str | None = None, *, alpha: float = 1) -> Tensor:
    return ops.add(x, y if alpha == 1 else y * alpha)


@operation
def subtract(x: Tensor, y: Tensor, name: str | None = None, *, alpha: float = 1) -> Tensor:
    return ops.subtract(x, y if alpha == 1 else y * alpha)


@operation
def divide(
    x: Tensor, y: Tensor, name: str | None = None, *, rounding_mode: str | None = None
) -> Tensor:
    """Integers give float32, unless they are rounded."""
    require_one_of("rounding_mode", rounding_mode, (None, "floor", "trunc"))
    if rounding_mode == "floor":
        return ops.floor_divide(x, y)
    if promoted_type(x, y).kind in "fc":
        return ops.trunc(ops.divide(x, y)) if rounding_mode else ops.divide(x, y)
    return ops.divide(x, y) if rounding_mode else ops.divide(floating(x), floating(y))


@operation
def pow(x: Tensor, y: Tensor, name: str | None = None) -> Tensor:
    return ops.pow(x, y=y) if isinstance(y, int | float) else ops.elementwise_pow(x, y)


@operation
def neg(x: Tensor, name: str | None = None) -> Tensor:
    return ops.scale(x, -1.0)


@operation
def round(x: Tensor, decimals: int = 0, name: str | None = None) -> Tensor:
    return ops.round(x, decimals=decimals)


@operation
def scale(
    x: Tensor,
    scale: Tensor = 1.0,
    bias: float = 0.0,
    bias_after_scale: bool = True,
    act: str | None = None,
    name: str | None = None,
) -> Tensor:
    require_one_of("act", act, (None, "relu", "sigmoid", "softmax", "tanh"))
    out = ops.scale(x, scale, bias=bias, bias_after_scale=bias_after_scale)
    return getattr(ops, act)(out) if act else out


@operation
def clip(x: Tensor, min: Tensor = None, max: Tensor = None, name: str | None = None) -> Tensor:
    x = tensor(x)
    require(x.dtype.kind in "fiu", f"clip does not take {x.dtype}")
    limits = np.finfo(x.dtype) if x.dtype.kind == "f" else np.iinfo(x.dtype)
    lowest, highest = np.array([limits.min, limits.max], x.dtype).tolist()
    return ops.clip(x, lowest if min is None else min, highest if max is None else max)


@operation
def cast(x: Tensor, dtype: DTypeLike) -> Tensor:
    return tensor(x, dtype)


@operation
def add_n(inputs: Tensor | Sequence[Tensor], name: str | None = None) -> Tensor:
    return ops.add_n(inputs if isinstance(inputs, list | tuple) else [inputs])


@operation
def matmul(
    x: Tensor,
    y: Tensor,
    transpose_x: bool = False,
    transpose_y: bool = False,
    name: str | None = None,
) -> Tensor:
    return ops.matmul(x, y, transpose_x=transpose_x, transpose_y=transpose_y)


@operation
def einsum(equation: str, *operands: Tensor) -> Tensor:
    return ops.einsum(operands, equation=equation)[0]
