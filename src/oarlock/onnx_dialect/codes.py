"""The int8 codes of quantized values: finding them, and turning them back into floats."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F32, I8, Array, Value, constant
from oarlock.onnx_dialect.builder import OnnxBuilder


def as_codes(x: Value) -> Value | None:
    """`x` as int8, if that is known to hold it exactly."""
    if x.dtype is I8:
        return x
    if (cast := x.made_by("Cast")) and cast[0].dtype is I8 and x.dtype is F32:
        return cast[0]
    if (floats := x.array) is None:
        return None
    with np.errstate(invalid="ignore"):
        codes = floats.astype(np.int8)
    return constant(codes, x.name) if np.array_equal(codes, floats) else None


def dequantized(b: OnnxBuilder, codes: Value, steps: Array, axis: int) -> Value:
    """`codes` times a vector of steps: a single one, or one for each slice along `axis`."""
    steps = steps.astype(np.float32).reshape(-1 if steps.size > 1 else ())
    # Runtimes want steps above 0. Paddle's is 0 for a channel of zeros, which any step gives.
    if not steps.all() and (stored := codes.array) is not None:
        live = (steps != 0).reshape([-1 if each == axis else 1 for each in range(codes.rank)])
        codes, steps = constant(stored * live, codes.name), np.where(steps, steps, np.float32(1))
    zeros = constant(np.zeros(steps.shape, codes.dtype.numpy))
    return b.DequantizeLinear(codes, constant(steps), zeros, axis=axis if steps.ndim else 1)
