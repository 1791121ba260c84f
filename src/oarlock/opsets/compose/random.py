"""Random numbers from Dropout, the only random op that ONNX Runtime runs from opset 22."""

from __future__ import annotations

import math

import numpy as np

from oarlock.ir import F32, F64, DType, Op, Value
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import WITHOUT_KERNELS, composes


def _unit_noise(b: OnnxBuilder, like: Value, dtype: DType, seed: float | None) -> Value:
    """A coin for each binary digit. The least comes first: a run's first coin hardly varies."""
    digits = 48 if dtype is F64 else 24
    coins = b.full([b.Shape(like), digits], 1, F32)
    # ONNX Runtime removes a Dropout whose mask is not used, even in training.
    _, heads = b.Dropout(coins, 0.5, True, seed=None if seed is None else int(seed))
    worth = b.Mul(b.cast(heads, dtype), 2.0 ** np.arange(-digits, 0))
    return b.declare(b.ReduceSum(worth, [like.rank], keepdims=0), like.shape)


@composes("RandomUniformLike", since=WITHOUT_KERNELS)
def compose_uniform(b: OnnxBuilder, op: Op) -> Value:
    low, high = op.attrs["low"], op.attrs["high"]
    unit = _unit_noise(b, op[0], op.out.dtype, op.attrs.get("seed"))
    return unit if (low, high) == (0, 1) else b.Add(b.Mul(unit, high - low), low)


@composes("RandomNormalLike", since=WITHOUT_KERNELS)
def compose_normal(b: OnnxBuilder, op: Op) -> Value:
    """Box and Muller's transform."""
    pairs = _unit_noise(b, b.full([2, b.Shape(op[0])], 0, F32), op.out.dtype, op.attrs.get("seed"))
    radius = b.Sqrt(b.Mul(b.Log(b.Sub(1, b.Gather(pairs, 0))), -2))
    normal = b.Mul(radius, b.Cos(b.Mul(b.Gather(pairs, 1), 2 * math.pi)))
    return b.declare(b.Add(b.Mul(normal, op.attrs["scale"]), op.attrs["mean"]), op[0].shape)
