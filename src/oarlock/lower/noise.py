"""Uniform and normal noise that is independent of every other draw in the model.

ONNX Runtime seeds a linear generator with the clock plus the node's number. Two nodes therefore
start with nearly the same value, and nodes of different subgraphs can share a whole sequence. So
each draw after a model's first is shifted, modulo 1, by a sequence with a seed of its own.
"""

from __future__ import annotations

import math
import zlib
from weakref import WeakKeyDictionary

from oarlock.ir import F32, F64, DType, Value
from oarlock.onnx_dialect import OnnxBuilder

_draws: WeakKeyDictionary[OnnxBuilder, int] = WeakKeyDictionary()


def _count_draw(b: OnnxBuilder) -> int:
    _draws[b] = (before := _draws.get(b, 0)) + 1
    return before


def _scrambled(seed: object) -> float:
    """ONNX holds a seed as a float32, and small seeds start with small values."""
    return float(zlib.crc32(repr(seed).encode()) >> 8 | 1)


def working_type(dtype: DType) -> DType:
    return F64 if dtype is F64 else F32


def uniform_noise(
    b: OnnxBuilder, like: Value, dtype: DType, low: float = 0.0, high: float = 1.0, seed: int = 0
) -> Value:
    """Float32 or float64 noise in [low, high), shaped as `like`. Seed 0 is no seed."""
    if seed:
        return b.RandomUniformLike(like, dtype=dtype, low=low, high=high, seed=_scrambled(seed))
    if not (draw := _count_draw(b)):
        return b.RandomUniformLike(like, dtype=dtype, low=low, high=high)
    shift = b.RandomUniformLike(like, dtype=dtype, seed=_scrambled(("draw", draw)))
    both = b.Add(b.RandomUniformLike(like, dtype=dtype), shift)
    unit = b.Sub(both, b.Floor(both))
    return unit if (low, high) == (0, 1) else b.Add(b.Mul(unit, high - low), low)


def exponential_noise(b: OnnxBuilder, like: Value, dtype: DType) -> Value:
    """Finite and above 0, so that its logarithm is finite too."""
    return b.Sub(1e-30, b.Log(b.Sub(1, uniform_noise(b, like, dtype))))


def normal_noise(
    b: OnnxBuilder, like: Value, dtype: DType, mean: float = 0.0, std: float = 1.0, seed: int = 0
) -> Value:
    if seed or not _count_draw(b):
        fixed = _scrambled(seed) if seed else None
        return b.RandomNormalLike(like, dtype=dtype, mean=mean, scale=std, seed=fixed)
    # Box and Muller's transform.
    radius = b.Sqrt(b.Mul(exponential_noise(b, like, dtype), 2))
    cosine = b.Cos(uniform_noise(b, like, F32, 0.0, 2 * math.pi))
    out = b.Mul(radius, b.cast(cosine, dtype))
    return out if (mean, std) == (0, 1) else b.Add(b.Mul(out, std), mean)
