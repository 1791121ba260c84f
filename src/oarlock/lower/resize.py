"""Resampling images."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("nearest_interp")
def nearest_interp(
    b: OnnxBuilder,
    x: Value,
    out_size: Value | None,
    size_tensor: list[Value] | None,
    scale_tensor: Value | None,
    *,
    data_format: str,
    out_d: int,
    out_h: int,
    out_w: int,
    scale: list[float],
    interp_method: str,
    align_corners: bool,
    align_mode: int,
) -> Value:
    if (
        out_size
        or size_tensor
        or scale_tensor
        or align_corners
        or data_format != "NCHW"
        or len(scale) != 2
        or not all(s.is_integer() for s in scale)
    ):
        raise UnsupportedError("only whole scales are converted")
    return b.Resize(
        x,
        None,
        [1, 1, *scale],
        mode="nearest",
        coordinate_transformation_mode="asymmetric",
        nearest_mode="floor",
    )
