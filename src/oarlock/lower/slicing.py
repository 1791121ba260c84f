"""Reading and writing ranges of a tensor."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("slice")
def slice_(
    b: OnnxBuilder,
    input: Value,
    starts: Value,
    ends: Value,
    *,
    axes: list[int],
    decrease_axis: list[int],
) -> Value:
    return b.squeeze(b.Slice(input, starts, ends, axes), decrease_axis)
