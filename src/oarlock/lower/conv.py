"""Convolutions."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _pads(paddings: list[int], padding_algorithm: str, data_format: str) -> list[int]:
    if padding_algorithm != "EXPLICIT" or data_format == "NHWC":
        raise UnsupportedError(f"{padding_algorithm} padding of {data_format} data")
    return paddings * 2 if len(paddings) == 2 else paddings[::2] + paddings[1::2]


@lowers("conv2d", "depthwise_conv2d")
def conv(
    b: OnnxBuilder,
    input: Value,
    filter: Value,
    *,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    pads = _pads(paddings, padding_algorithm, data_format)
    return b.Conv(input, filter, strides=strides, pads=pads, dilations=dilations, group=groups)


@lowers("conv2d_transpose")
def conv_transpose(
    b: OnnxBuilder,
    x: Value,
    filter: Value,
    output_size: Value,
    *,
    strides: list[int],
    paddings: list[int],
    output_padding: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    if output_size.shape != (0,):
        raise UnsupportedError("output_size is given")
    pads = _pads(paddings, padding_algorithm, data_format)
    return b.ConvTranspose(
        x,
        filter,
        strides=strides,
        pads=pads,
        dilations=dilations,
        group=groups,
        output_padding=output_padding or None,
    )
