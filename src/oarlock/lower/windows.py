"""What ops on images share: the channel layout, and padding around a sliding window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import Value
from oarlock.onnx_dialect import OnnxBuilder

# A size, as a number wherever the model fixes it, and otherwise as a 0-d int64.
Size: TypeAlias = "int | Value"

_CHANNELS_LAST = frozenset(["NHWC", "NDHWC", "NLC", "NWC"])
_CHANNELS_FIRST = frozenset(["NCHW", "NCDHW", "NCL", "NCW", "NC", "ANYLAYOUT"])


def is_channels_last(data_format: str) -> bool:
    name = data_format.upper()
    if name not in _CHANNELS_LAST and name not in _CHANNELS_FIRST:
        raise UnsupportedError(f"the data format {data_format!r} is not known")
    return name in _CHANNELS_LAST


def to_channels_first(b: OnnxBuilder, x: Value, data_format: str) -> Value:
    return b.move_axis(x, -1, 1) if is_channels_last(data_format) else x


def from_channels_first(b: OnnxBuilder, x: Value, data_format: str) -> Value:
    return b.move_axis(x, 1, -1) if is_channels_last(data_format) else x


def as_size(value: Value) -> Size:
    number = value.as_int()
    return value if number is None else number


def size_along(b: OnnxBuilder, x: Value, axis: int) -> Size:
    size = x.shape[axis]
    return size if isinstance(size, int) else b.dim(x, axis)


def fixed(sizes: Sequence[Size]) -> list[int] | None:
    """`sizes` as numbers, if all of them are."""
    numbers = [size for size in sizes if isinstance(size, int)]
    return numbers if len(numbers) == len(sizes) else None


def padding(
    b: OnnxBuilder,
    x: Value,
    kernel: Sequence[Size],
    strides: Sequence[int],
    paddings: Sequence[int],
    algorithm: str,
) -> list[Size]:
    """The pads before each spatial axis of a channel-first `x`, then those after each."""
    rank = x.rank - 2
    if len(kernel) != rank or len(strides) != rank or min(strides) < 1:
        raise ShapeError(f"it needs a window of {rank} sizes, and as many positive strides")
    if algorithm == "VALID":
        return [0] * (2 * rank)
    if algorithm == "SAME":
        pairs = [_same(b, x, 2 + i, kernel[i], strides[i]) for i in range(rank)]
        return [pair[side] for side in (0, 1) for pair in pairs]
    if algorithm != "EXPLICIT":
        raise UnsupportedError(f"the padding algorithm {algorithm!r} is not known")
    if len(paddings) not in (rank, 2 * rank):
        raise ShapeError(f"paddings has {len(paddings)} entries, not {rank} or {2 * rank}")
    return [*paddings, *paddings] if len(paddings) == rank else [*paddings[::2], *paddings[1::2]]


def _same(b: OnnxBuilder, x: Value, axis: int, window: Size, stride: int) -> tuple[Size, Size]:
    """The least padding that gives one window for each started stride."""
    size = 1 if stride == 1 or window == 1 else size_along(b, x, axis)
    if isinstance(size, int) and isinstance(window, int):
        total = max(window - 1 - (size - 1) % stride, 0)
        return total // 2, total - total // 2
    last = b.Sub(size, 1)
    missing = b.Max(b.Sub(b.Add(b.Mul(b.Div(last, stride), stride), window), size), 0)
    before = b.Div(missing, 2)
    return as_size(before), as_size(b.Sub(missing, before))


def is_same_upper(kernel: Sequence[Size], strides: Sequence[int], algorithm: str) -> bool:
    """Whether SAME_UPPER pads as Paddle does: it can go negative, where Paddle stops at 0."""
    return algorithm == "SAME" and all(
        isinstance(window, int) and window >= stride for window, stride in zip(kernel, strides)
    )


def pad_spatial(b: OnnxBuilder, x: Value, pads: Sequence[Size], fill: float | None = None) -> Value:
    rank = x.rank - 2
    return b.Pad(x, [0, 0, *pads[:rank], 0, 0, *pads[rank:]], fill)
