"""Convolutions."""

from __future__ import annotations

from oarlock.errors import ShapeError
from oarlock.ir import Value
from oarlock.lower.registry import lowers
from oarlock.lower.windows import (
    Size,
    as_size,
    fixed,
    from_channels_first,
    is_same_upper,
    pad_spatial,
    padding,
    size_along,
    to_channels_first,
)
from oarlock.onnx_dialect import OnnxBuilder


@lowers("conv2d", "depthwise_conv2d", "conv3d")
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
    x = to_channels_first(b, input, data_format)
    kernel = [size_along(b, filter, axis) for axis in range(2, filter.rank)]
    sizes = padding(b, x, kernel, strides, paddings, padding_algorithm)
    dilations = _dilations(dilations, padding_algorithm)
    pads, auto_pad = fixed(sizes), "NOTSET"
    if pads is None and is_same_upper(kernel, strides, padding_algorithm):
        auto_pad = "SAME_UPPER"
    elif pads is None or min(pads) < 0:
        x, pads = pad_spatial(b, x, sizes), None
    else:
        # Paddle's count of windows rounds towards zero, so one may overhang by less than a stride.
        for i, (size, window) in enumerate(zip(x.shape[2:], kernel)):
            if isinstance(size, int) and isinstance(window, int):
                overhang = (window - 1) * dilations[i] + 1 - size - sum(pads[i :: len(kernel)])
                pads[len(kernel) + i] += overhang if 0 < overhang < strides[i] else 0
    out = b.Conv(
        x, filter, auto_pad=auto_pad, strides=strides, pads=pads, dilations=dilations, group=groups
    )
    return from_channels_first(b, out, data_format)


@lowers("depthwise_conv2d_bias", "depthwise_conv3d_bias")
def conv_with_bias(
    b: OnnxBuilder,
    input: Value,
    filter: Value,
    bias: Value | None,
    *,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    out = conv(
        b,
        input,
        filter,
        strides=strides,
        paddings=paddings,
        padding_algorithm=padding_algorithm,
        dilations=dilations,
        groups=groups,
        data_format=data_format,
    )
    later_axes = range(1, out.rank - 1) if data_format.startswith("NC") else ()
    return out if bias is None else b.Add(out, b.unsqueeze(bias, later_axes))


def _dilations(dilations: list[int], padding_algorithm: str) -> list[int]:
    """Paddle ignores dilations under SAME padding."""
    return [1] * len(dilations) if padding_algorithm == "SAME" else dilations


@lowers("conv2d_transpose", "depthwise_conv2d_transpose")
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
    x = to_channels_first(b, x, data_format)
    rank = x.rank - 2
    kernel = [size_along(b, filter, axis) for axis in range(2, filter.rank)]
    # SAME gives the pads of a forward convolution of `x`, so the result is not `stride` times it.
    pads = padding(b, x, kernel, strides, paddings, padding_algorithm)
    dilations = _dilations(dilations, padding_algorithm)

    extras: list[Size] = [*output_padding] or [0] * rank
    if output_size.shape != (0,):
        for i, wanted in enumerate(_entries(b, output_size, rank)):
            spread = b.Mul(b.Sub(b.dim(x, 2 + i), 1), strides[i])
            whole = b.Add(spread, b.Add(b.Mul(b.Sub(kernel[i], 1), dilations[i]), 1))
            extras[i] = as_size(b.Sub(b.Add(wanted, b.Add(pads[i], pads[rank + i])), whole))

    def transposed(pads: list[int] | None, extras: list[int]) -> Value:
        return b.ConvTranspose(
            x,
            filter,
            strides=strides,
            pads=pads,
            dilations=dilations,
            group=groups,
            output_padding=extras if any(extras) else None,
        )

    fixed_pads, fixed_extras = fixed(pads), fixed(extras)
    if fixed_extras and not all(0 <= extra < step for extra, step in zip(fixed_extras, strides)):
        raise ShapeError("output_size or output_padding must add less than a stride to the result")
    if fixed_pads and fixed_extras:
        return from_channels_first(b, transposed(fixed_pads, fixed_extras), data_format)

    # Make the largest result that the arguments can ask for, and cut it at run time.
    out = transposed(None, [stride - 1 for stride in strides])
    if output_size.shape != (0,):
        stops = [b.Add(*pair) for pair in zip(pads, b.elements(output_size))]
    else:
        surplus = [b.Sub(b.Add(pads[rank + i], strides[i] - 1), extras[i]) for i in range(rank)]
        stops = [b.Sub(b.dim(out, 2 + i), surplus[i]) for i in range(rank)]
    out = b.Slice(out, b.vector(pads[:rank]), stops, list(range(2, x.rank)))
    return from_channels_first(b, out, data_format)


def _entries(b: OnnxBuilder, output_size: Value, rank: int) -> list[Value]:
    if output_size.shape != (rank,):
        raise ShapeError(f"output_size must have {rank} entries")
    return b.elements(output_size)


@lowers("conv3d_transpose")
def conv3d_transpose(
    b: OnnxBuilder,
    x: Value,
    filter: Value,
    *,
    strides: list[int],
    paddings: list[int],
    output_padding: list[int],
    output_size: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    return conv_transpose(
        b,
        x,
        filter,
        b.vector(output_size),
        strides=strides,
        paddings=paddings,
        output_padding=output_padding,
        padding_algorithm=padding_algorithm,
        dilations=dilations,
        groups=groups,
        data_format=data_format,
    )
