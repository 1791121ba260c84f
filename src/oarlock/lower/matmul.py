"""Matrix products."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("matmul")
def matmul(b: OnnxBuilder, x: Value, y: Value, *, transpose_x: bool, transpose_y: bool) -> Value:
    x = b.move_axis(x, -1, -2) if transpose_x and x.rank > 1 else x
    y = b.move_axis(y, -1, -2) if transpose_y and y.rank > 1 else y
    return b.MatMul(x, y)
