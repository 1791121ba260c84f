"""Ops that draw random numbers."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("dropout")
def dropout(
    b: OnnxBuilder,
    x: Value,
    seed_tensor: Value | None,
    p: Value,
    *,
    is_test: bool,
    mode: str,
    seed: int,
    fix_seed: bool,
) -> list[Value]:
    if not is_test:
        raise UnsupportedError("is_test is false")
    return [x if mode == "upscale_in_train" else b.Mul(x, b.Sub(1, b.cast(p, x.dtype)))]
