"""Flushing denormal weights to zero."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F32, Array, Graph
from oarlock.ir.tensor import elementwise

_WEIGHTED = ("Conv", "ConvTranspose", "Gemm", "MatMul")
_SMALLEST_NORMAL = np.finfo(np.float32).tiny
# Looking through the matrices of a language model would slow its conversion for nothing.
_LARGEST_MATRIX = 1 << 18


def _flushed(weight: Array) -> Array:
    tiny = np.abs(weight) < _SMALLEST_NORMAL
    return np.where(tiny, np.float32(0), weight) if tiny.any() else weight


def flush_denormals(graph: Graph) -> None:
    """Weight decay leaves dead channels below 1e-38, where Intel processors multiply slowly.

    Before:  Conv(x, [0.5, 1e-41])
    After:   Conv(x, [0.5, 0])
    """
    weights = {op[1]: op.name for op in graph.body.walk() if op.name in _WEIGHTED}
    for weight, name in weights.items():
        data = weight.data
        if data is None or data.dtype is not F32 or any(u.name != name for u in weight.users):
            continue
        if name.startswith("Conv") or data.size <= _LARGEST_MATRIX:
            weight.data = elementwise(_flushed, F32, data)
