"""Giving one type to a value that may come by either of two paths.

Paddle checks neither ranks nor element types there, and dynamic-to-static relies on that: a sum
starts as the number 0, and a flag is 0-d on one path and of shape [1] on another.
"""

from __future__ import annotations

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import DType, Type, Value
from oarlock.onnx_dialect import OnnxBuilder


def is_single(value: Value) -> bool:
    return all(dim == 1 for dim in value.shape)


def converts_exactly(value: Value, dtype: DType) -> bool:
    if value.array is None:
        return value.dtype is dtype or bool(np.can_cast(value.dtype.numpy, dtype.numpy))
    with np.errstate(all="ignore"):
        return bool((value.array.astype(dtype.numpy) == value.array).all())


def conformed(b: OnnxBuilder, value: Value, dtype: DType, rank: int) -> Value:
    """`value` in another element type and, if it has just one element, another rank."""
    if value.rank != rank and is_single(value):
        value = b.reshape(value, [1] * rank)
    return b.cast(value, dtype)


def mismatch(first: Type, second: Type) -> ShapeError:
    return ShapeError(
        f"a value is {first} on one path and {second} on another",
        cure="give it one rank and element type, or fix the path with --input-shape",
    )
