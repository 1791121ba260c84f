"""Control flow."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("assign_out_")
def assign_out(b: OnnxBuilder, x: Value) -> Value:
    return x
