"""The element type that Paddle computes in, when operands differ or are integers."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F32, DType, Value
from oarlock.ir.dtypes import dtype_named
from oarlock.onnx_dialect import OnnxBuilder


def common_type(first: DType, second: DType) -> DType:
    if first.is_float != second.is_float:
        return first if first.is_float else second
    if first.is_float and first.itemsize == second.itemsize:
        return F32
    if first.is_float:
        return first if first.itemsize > second.itemsize else second
    return dtype_named(np.promote_types(first.numpy, second.numpy).name)


def promoted(b: OnnxBuilder, x: Value, y: Value) -> tuple[Value, Value]:
    """Both operands in one type. Paddle 2.6 saves mixed operands, and casts them as it runs."""
    if x.dtype is y.dtype:
        return x, y
    common = common_type(x.dtype, y.dtype)
    return b.cast(x, common), b.cast(y, common)


def floating(b: OnnxBuilder, x: Value) -> Value:
    """A real function of an integer is a float32."""
    return x if x.dtype.is_float else b.cast(x, F32)
