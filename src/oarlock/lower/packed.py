"""Weights of 8 or 4 bits, in the order in which NVIDIA's tensor cores read them."""

from __future__ import annotations

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import Array, Value, constant
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.codes import dequantized

_TILE = 64  # inputs
_ARCHITECTURES = (75, 80, 86, 89)


def _codes(packed: Array, bits: int) -> Array:
    """The int8 matrix [inputs, outputs]."""
    stored, inputs = packed.view(np.uint8), packed.shape[1]
    if bits == 4:
        stored = np.stack([stored & 15, stored >> 4], -1)
    codes = (stored - np.uint8(1 << (bits - 1))).view(np.int8)
    # A few outputs take turns, a tile at a time. Within a tile, four words hold a run of inputs:
    # each has a pair from every 8 of them, first the pairs' even members and then their odd ones.
    turns = pairs = 16 // bits
    words = codes.reshape(-1, inputs // _TILE, turns, _TILE // (8 * pairs), 4, 2, pairs)
    return words.transpose(1, 3, 6, 4, 5, 0, 2).reshape(inputs, -1)


@lowers("weight_dequantize")
def weight_dequantize(
    b: OnnxBuilder, x: Value, scale: Value, *, algo: str, group_size: int
) -> Value:
    bits = {"weight_only_int8": 8, "weight_only_int4": 4}.get(algo)
    if bits is None:
        raise UnsupportedError(f"the packing {algo!r} is not known")
    if x.array is None or scale.array is None or x.rank != 2 or x.array.shape[1] % _TILE:
        raise UnsupportedError(f"the weight is not a constant matrix of whole tiles of {_TILE}")
    codes = constant(_codes(x.array, bits), x.name)
    if group_size <= 0:
        return b.cast(dequantized(b, codes, scale.array, 1), scale.dtype)
    groups = b.Reshape(dequantized(b, codes, np.ones(1), 1), [-1, group_size, b.dim(codes, 1)])
    scaled = b.Mul(b.cast(groups, scale.dtype), b.unsqueeze(scale, [1]))
    return b.Reshape(scaled, b.Shape(codes))


@lowers("weight_only_linear")
def weight_only_linear(
    b: OnnxBuilder,
    x: Value,
    weight: Value,
    bias: Value | None,
    weight_scale: Value,
    *,
    weight_dtype: str,
    arch: int,
    group_size: int,
) -> Value:
    if arch not in _ARCHITECTURES:
        raise UnsupportedError(
            f"the weight is packed for arch {arch}", cure="quantize it with arch=80"
        )
    algo = f"weight_only_{weight_dtype}"
    matrix = weight_dequantize(b, weight, weight_scale, algo=algo, group_size=group_size)
    out = b.MatMul(x, b.cast(matrix, x.dtype))
    return out if bias is None else b.Add(out, bias)
