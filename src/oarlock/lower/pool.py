"""Pooling."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("pool2d")
def pool2d(
    b: OnnxBuilder,
    x: Value,
    kernel_size: Value,
    *,
    strides: list[int],
    paddings: list[int],
    ceil_mode: bool,
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
) -> Value:
    kernel = kernel_size.as_ints()
    if data_format != "NHWC" and (global_pooling or (adaptive and kernel == [1, 1])):
        return b.GlobalMaxPool(x) if pooling_type == "max" else b.GlobalAveragePool(x)
    if (
        kernel is None
        or adaptive
        or ceil_mode
        or padding_algorithm != "EXPLICIT"
        or data_format == "NHWC"
        or len(paddings) != 2
    ):
        raise UnsupportedError("only plain windows are converted")
    if pooling_type == "max":
        return b.MaxPool(x, kernel_shape=kernel, strides=strides, pads=paddings * 2)
    return b.AveragePool(
        x, kernel_shape=kernel, strides=strides, pads=paddings * 2, count_include_pad=not exclusive
    )
