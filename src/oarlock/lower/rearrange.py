"""Moving or repeating elements in a fixed pattern."""

from __future__ import annotations

import numpy as np

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F32, I64, Value
from oarlock.lower.joining import join
from oarlock.lower.padding import pad_axes
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import from_front
from oarlock.lower.sizes import broadcast_to, entries, merge_axes, regroup
from oarlock.onnx_dialect import END, START, OnnxBuilder, axis_of


@lowers("flip")
def flip(b: OnnxBuilder, x: Value, *, axis: list[int]) -> Value:
    axes = sorted({axis_of(each, x.rank) for each in axis}) if x.rank else []
    if not axes:
        return x
    return b.Slice(x, [-1] * len(axes), [START] * len(axes), axes, [-1] * len(axes))


@lowers("reverse")
def reverse(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    if (axes := axis.as_ints()) is not None:
        return flip(b, x, axis=axes)
    named = b.Equal(b.unsqueeze(from_front(b, axis, x.rank), [1]), b.arange(x.rank))
    flipped = b.Greater(b.ReduceSum(b.cast(named, I64), [0], keepdims=0), 0)
    starts, ends, steps = (b.Where(flipped, *pair) for pair in [(-1, 0), (START, END), (-1, 1)])
    return b.declare(b.Slice(x, starts, ends, list(range(x.rank)), steps), x.shape)


@lowers("roll")
def roll(b: OnnxBuilder, x: Value, shifts: Value, *, axis: list[int]) -> Value:
    if not axis:
        rolled = roll(b, merge_axes(b, x, 0, x.rank), shifts, axis=[0])
        return regroup(b, rolled, b.Shape(x))
    for each, shift in zip(axis, entries(b, shifts, len(axis))):
        along = axis_of(each, x.rank)
        cut = b.Mod(b.Neg(shift), b.Max(b.dim(x, along), 1))
        if 0 not in (shift.as_int(), cut.as_int()):
            parts = [b.narrow(x, along, cut), b.narrow(x, along, 0, cut)]
            x = b.declare(join(b, parts, along), x.shape)
    return x


@lowers("repeat_interleave")
def repeat_interleave(b: OnnxBuilder, x: Value, *, repeats: int, axis: int) -> Value:
    axis = axis_of(axis, x.rank)
    counts = [repeats if each == axis + 1 else 1 for each in range(x.rank + 1)]
    return merge_axes(b, b.Tile(b.unsqueeze(x, [axis + 1]), counts), axis, axis + 2)


@lowers("repeat_interleave_with_tensor_index")
def repeat_interleave_with_tensor_index(
    b: OnnxBuilder, x: Value, repeats: Value, *, axis: int
) -> Value:
    axis = axis_of(axis, x.rank)
    repeats = broadcast_to(b, b.cast(repeats, I64), [b.dim(x, axis)])
    if (counts := repeats.array) is not None:
        return b.Gather(x, np.repeat(np.arange(counts.size), counts), axis=axis)
    most = b.ReduceMax(b.vector([repeats, 0]), keepdims=0)
    copies = b.Less(b.arange(most), b.unsqueeze(repeats, [1]))
    return b.Gather(x, b.Gather(b.NonZero(copies), 0), axis=axis)


def _channel_axis(x: Value, data_format: str) -> int:
    if data_format not in ("NCHW", "NHWC"):
        raise UnsupportedError(f"the layout {data_format!r} is not known")
    if x.rank != 4:
        raise ShapeError(f"x has rank {x.rank}, not 4")
    return data_format.index("C")


@lowers("pixel_shuffle")
def pixel_shuffle(b: OnnxBuilder, x: Value, *, upscale_factor: int, data_format: str) -> Value:
    factor = upscale_factor
    if _channel_axis(x, data_format) == 1:
        return b.DepthToSpace(x, blocksize=factor, mode="CRD")
    batch, height, width, depth = b.dims(x)
    channels = b.Div(depth, factor * factor)
    blocks = regroup(b, x, [batch, height, width, channels, factor, factor])
    sizes = [batch, b.Mul(height, factor), b.Mul(width, factor), channels]
    return regroup(b, b.transpose(blocks, [0, 1, 4, 2, 5, 3]), sizes)


@lowers("pixel_unshuffle")
def pixel_unshuffle(b: OnnxBuilder, x: Value, *, downscale_factor: int, data_format: str) -> Value:
    factor, axis = downscale_factor, _channel_axis(x, data_format)
    sizes = b.dims(x)
    channels = sizes.pop(axis)
    batch, rows, columns = sizes[0], b.Div(sizes[1], factor), b.Div(sizes[2], factor)
    split: list[Value | int] = [rows, factor, columns, factor]
    blocks = regroup(b, x, [batch, channels, *split] if axis == 1 else [batch, *split, channels])
    return merge_axes(b, b.transpose(blocks, [0, 1, 3, 5, 2, 4]), axis, axis + 3)


@lowers("channel_shuffle")
def channel_shuffle(b: OnnxBuilder, x: Value, *, groups: int, data_format: str) -> Value:
    axis, sizes = _channel_axis(x, data_format), b.dims(x)
    grouped = regroup(b, x, [*sizes[:axis], groups, b.Div(sizes[axis], groups), *sizes[axis + 1 :]])
    return regroup(b, b.move_axis(grouped, axis, axis + 1), sizes)


@lowers("shuffle_channel")
def shuffle_channel(b: OnnxBuilder, x: Value, *, group: int) -> Value:
    return channel_shuffle(b, x, groups=group, data_format="NCHW")


@lowers("temporal_shift")
def temporal_shift(
    b: OnnxBuilder, x: Value, *, seg_num: int, shift_ratio: float, data_format: str
) -> Value:
    axis, sizes = _channel_axis(x, data_format) + 1, b.dims(x)
    clips = regroup(b, x, [b.Div(sizes[0], seg_num), seg_num, *sizes[1:]])
    share = b.Mul(b.cast(b.dim(clips, axis), F32), shift_ratio)
    first, second = b.cast(share, I64), b.cast(b.Mul(share, 2), I64)
    delayed = pad_axes(b, b.Slice(clips, [0, 0], [seg_num - 1, first], [1, axis]), {1: (1, 0)})
    early = pad_axes(b, b.Slice(clips, [1, first], [END, second], [1, axis]), {1: (0, 1)})
    return regroup(b, join(b, [delayed, early, b.narrow(clips, axis, second)], axis), sizes)


@lowers("unfold")
def unfold(
    b: OnnxBuilder,
    x: Value,
    *,
    kernel_sizes: list[int],
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
) -> Value:
    top, left, bottom, right = paddings
    x = pad_axes(b, x, {2: (top, bottom), 3: (left, right)})
    (tall, wide), (batch, channels, height, _) = kernel_sizes, b.dims(x)
    # A copy of the image for each kernel column, so that the Gather moves whole rows.
    starts = range(0, wide * dilations[1], dilations[1])
    copies = [b.narrow(x, 3, at, at - starts[-1] or 2**31 - 1, strides[1]) for at in starts]
    taps = np.arange(tall).reshape(-1, 1, 1) * dilations[0]
    rows = b.Add(b.Div(b.Sub(height, int(taps.max()) + 1), strides[0]), 1)
    firsts = b.Add(b.Mul(np.arange(wide).reshape(-1, 1), height), taps)
    places = b.Add(firsts, b.Mul(b.arange(rows), strides[0]))
    windows = b.Gather(b.Concat(*copies, axis=2), places, axis=2)
    sizes = [batch, b.Mul(channels, tall * wide), b.Mul(rows, b.dim(windows, 5))]
    return regroup(b, windows, sizes)


@lowers("fold")
def fold(
    b: OnnxBuilder,
    x: Value,
    *,
    output_sizes: list[int],
    kernel_sizes: list[int],
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
) -> Value:
    # Along each side, a pixel gathers from every tap's window that covers it, or else a zero.
    counts, sources = [], []
    for side, (size, kernel, stride) in enumerate(zip(output_sizes, kernel_sizes, strides)):
        taps = np.arange(kernel)[:, None]
        padded = size + paddings[side] + paddings[side + 2]
        count = (padded - dilations[side] * (kernel - 1) - 1) // stride + 1
        window, between = np.divmod(
            np.arange(size) + paddings[side] - taps * dilations[side], stride
        )
        covers = (between == 0) & (window >= 0) & (window < count)
        counts.append(count)
        sources.append(np.where(covers, taps * count + window, kernel * count))
    (tall, wide), (rows, columns) = kernel_sizes, counts
    leading = [b.dim(x, 0), b.Div(b.dim(x, 1), tall * wide)]
    x = b.transpose(regroup(b, x, [*leading, tall, wide, rows, columns]), [0, 1, 2, 4, 3, 5])
    x = regroup(b, x, [*leading, tall * rows, wide * columns])
    for axis, source in enumerate(sources, 2):
        covering = b.Gather(pad_axes(b, x, {axis: (0, 1)}), source, axis=axis)
        x = b.ReduceSum(covering, [axis], keepdims=0)
    return x
