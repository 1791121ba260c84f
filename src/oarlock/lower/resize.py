"""Resampling images."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import F32, F64, I64, Array, Dim, Value
from oarlock.ir.dims import exact_quotient
from oarlock.lower.registry import lowers
from oarlock.lower.windows import Size, as_size, from_channels_first, to_channels_first
from oarlock.onnx_dialect import OnnxBuilder, content_of

# For each method: ONNX's name, and the spatial ranks that it works on.
_METHODS = {
    "nearest": ("nearest", (2, 3)),
    "linear": ("linear", (1,)),
    "bilinear": ("linear", (2,)),
    "trilinear": ("linear", (3,)),
    "bicubic": ("cubic", (2,)),
}
# Where a size is free, roundings are compared for results up to this long.
_LONGEST = 16384
_CUBIC_A = -0.75


class Sampling(NamedTuple):
    """How positions in the result map to the input."""

    mode: str  # nearest, linear or cubic
    transform: str  # align_corners, half_pixel or asymmetric
    # In 2-d, a result of length 1 has a step of 0, so it reads the start and not the middle.
    single_reads_start: bool


class Axis(NamedTuple):
    """A spatial axis. With a `scale`, the step is its inverse and not the ratio of the sizes."""

    size: Dim
    out: Size
    scale: float | Value | None


def scales_exactly(scale: float) -> bool:
    """Whether a size times `scale` is the same in float32 as in float64."""
    return (scale * 64).is_integer()


@lowers("nearest_interp", "linear_interp", "bilinear_interp", "bicubic_interp", "trilinear_interp")
def interpolate(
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
    rank = x.rank - 2
    mode, ranks = _METHODS.get(interp_method, ("", ()))
    if rank not in ranks:
        raise UnsupportedError(f"there is no {interp_method!r} interpolation at rank {x.rank}")
    centred = mode == "cubic" or (mode == "linear" and align_mode == 0)
    transform = "align_corners" if align_corners else "half_pixel" if centred else "asymmetric"
    sampling = Sampling(mode, transform, rank == 2)
    source = to_channels_first(b, x, data_format)
    axes = _axes(b, source, out_size, size_tensor, scale_tensor, scale, [out_d, out_h, out_w])
    if all(_multiple(axis) == 1 for axis in axes):
        return x

    sizes_follow_scales = out_size is None
    out = _resize(b, source, axes, sampling, sizes_follow_scales)
    return from_channels_first(b, out or resample(b, source, axes, sampling), data_format)


@lowers("interp_antialias")
def interpolate_smoothly(
    b: OnnxBuilder,
    x: Value,
    out_size: Value | None,
    size_tensor: list[Value] | None,
    scale_tensor: Value | None,
    *,
    data_format: str,
    out_h: int,
    out_w: int,
    scale: list[float],
    interp_method: str,
    align_corners: bool,
) -> Value:
    """A matrix for each axis. Resize filters only from opset 18, and aligns otherwise."""
    if interp_method not in ("bilinear", "bicubic") or x.rank != 4 or not x.dtype.is_float:
        raise UnsupportedError(f"there is no smooth {interp_method!r} interpolation of {x.type}")
    image = to_channels_first(b, x, data_format)
    axes = _axes(b, image, out_size, size_tensor, scale_tensor, scale, [out_h, out_w])
    sizes = b.dims(image)[2:]
    unchanged = b.And(*(b.Equal(size, axis.out) for size, axis in zip(sizes, axes)))
    sampling = Sampling("", "align_corners" if align_corners else "half_pixel", False)

    def matrix(size: Value, axis: Axis) -> Value:
        step = _step(b, size, axis, sampling, unchanged)
        if align_corners:  # a result of length 1 has a step of 0
            step = b.Mul(step, b.const(b.Min(b.Sub(axis.out, 1), 1), F32))
        centres = b.Mul(b.Add(b.arange(axis.out, F32), 0.5), step)
        offsets = b.Sub(b.Add(b.arange(size, F32), 0.5), b.unsqueeze(centres, [1]))
        distances = b.Div(b.Abs(offsets), b.Max(step, 1))
        weights = b.Relu(b.Sub(1, distances))
        if interp_method == "bicubic":
            near, far = b.Min(distances, 1), b.Clip(b.Sub(distances, 1), 0, 1)
            weights = b.Add(_cubic_near(b, near, -0.5), _cubic_far(b, far, -0.5))
        return b.cast(b.Div(weights, b.ReduceSum(weights, [1])), x.dtype)

    down, across = map(matrix, sizes, axes)
    out = b.MatMul(down, b.MatMul(image, b.transpose(across, [1, 0])))
    return from_channels_first(b, out, data_format)


def _axes(
    b: OnnxBuilder,
    source: Value,
    out_size: Value | None,
    size_tensor: list[Value] | None,
    scale_tensor: Value | None,
    scale: list[float],
    fixed: list[int],
) -> list[Axis]:
    rank = source.rank - 2
    scales = [None] * rank if size_tensor else _scales(b, scale_tensor, scale, rank)
    outs: Sequence[Size]
    if size_tensor:
        outs = [as_size(b.scalar(size, I64)) for size in size_tensor]
    elif out_size is not None:
        outs = [as_size(b.Gather(b.cast(out_size, I64), i)) for i in range(rank)]
    elif scales[0] is not None:
        outs = [_scaled(b, source, axis, each or 0) for axis, each in enumerate(scales, 2)]
    else:
        outs = fixed[-rank:]
    if len(outs) != rank or any(isinstance(out, int) and out < 1 for out in outs):
        raise ShapeError(f"it needs {rank} positive output sizes")
    return [Axis(*each) for each in zip(source.shape[2:], outs, scales)]


def _scales(
    b: OnnxBuilder, tensor: Value | None, attribute: list[float], rank: int
) -> list[float | Value | None]:
    if tensor is None:
        given = len(attribute) >= rank and min(attribute[:rank]) > 0
        return [*attribute[:rank]] if given else [None] * rank
    vector = b.reshape(b.cast(tensor, F64), [-1])
    last = b.Sub(b.dim(vector, 0), 1)  # a single scale serves every axis
    scales = [b.Gather(vector, b.Min(last, i)) for i in range(rank)]
    return [scale.as_number() or scale for scale in scales]


def _scaled(b: OnnxBuilder, x: Value, axis: int, scale: float | Value) -> Size:
    size = x.shape[axis]
    if isinstance(scale, Value) or not (isinstance(size, int) or scale % 1 == 0):
        return b.cast(b.Mul(b.cast(b.dim(x, axis), F64), scale), I64)
    return int(size * scale) if isinstance(size, int) else b.Mul(b.dim(x, axis), int(scale))


def _multiple(axis: Axis) -> int | None:
    """How many times longer the result is, if that is a fixed whole number."""
    (out,) = (axis.out,) if isinstance(axis.out, int) else content_of(axis.out) or (None,)
    quotient = None if out is None else exact_quotient(out, axis.size)
    return quotient if isinstance(quotient, int) else None


def _constant_scale(axis: Axis, sampling: Sampling, size_follows_scale: bool) -> float | None:
    """A scale from which Resize gets both Paddle's size and Paddle's step."""
    size, out, scale = axis
    if sampling.transform == "align_corners" or scale is None:
        if isinstance(size, int) and isinstance(out, int) and size:
            return out / size if scales_exactly(out / size) else None
        return _multiple(axis)
    if isinstance(scale, Value):
        return None
    if isinstance(size, int) and isinstance(out, int):
        narrow = np.float32(scale)
        return scale if int(np.float32(size) * narrow) == int(size * float(narrow)) == out else None
    # Just above 1, a short axis keeps its length, and then Paddle copies it.
    return scale if size_follows_scale and scales_exactly(scale) and not 1 < scale < 1.5 else None


def _resize(
    b: OnnxBuilder, x: Value, axes: list[Axis], sampling: Sampling, sizes_follow_scales: bool
) -> Value | None:
    """ONNX's Resize, if it is exact."""
    mode, transform, single_reads_start = sampling
    if x.dtype is F64 or (not x.dtype.is_float and mode != "nearest"):
        return None  # ONNX Runtime has no such kernel, or rounds differently
    found = [_constant_scale(axis, sampling, sizes_follow_scales) for axis in axes]
    scales = [scale for scale in found if scale is not None]
    by_scales = len(scales) == len(axes)
    if not by_scales and transform != "align_corners" and not all(map(_step_is_ratio, axes)):
        return None
    if mode == "nearest" and not all(
        _picks_as_resize(axis, transform, scale if by_scales else None)
        for axis, scale in zip(axes, found)
    ):
        return None
    if mode == "cubic" and any(map(_may_shrink, axes)) and _follows_transpose(x):
        return None  # ONNX Runtime would resize channels-last, where it cannot shrink
    if transform == "half_pixel" and single_reads_start and any(map(_may_shrink_to_one, axes)):
        if mode == "cubic":
            return None
        transform = "pytorch_half_pixel"
    rounding = "round_prefer_ceil" if transform == "align_corners" else "floor"
    return b.Resize(
        x,
        None,
        b.const([1, 1, *scales], F32) if by_scales else None,
        None if by_scales else [b.dim(x, 0), b.dim(x, 1), *(axis.out for axis in axes)],
        mode=mode,
        coordinate_transformation_mode=transform,
        nearest_mode=rounding if mode == "nearest" else "round_prefer_floor",
    )


def _step_is_ratio(axis: Axis) -> bool:
    size, out, scale = axis
    if isinstance(size, int) and isinstance(scale, int | float):
        return size * scale == out
    return scale is None or scale == _multiple(axis)


def _may_shrink_to_one(axis: Axis) -> bool:
    if isinstance(axis.out, int):
        return axis.out == 1 and axis.size != 1
    return _may_shrink(axis)


def _may_shrink(axis: Axis) -> bool:
    if isinstance(axis.out, int) and isinstance(axis.size, int):
        return axis.out < axis.size
    return _multiple(axis) is None and not (isinstance(axis.scale, float) and axis.scale >= 1)


def _follows_transpose(x: Value) -> bool:
    """Whether a runtime could move some Transpose down to `x`."""
    pending, seen = [x], {x}
    while pending:
        op = pending.pop().op
        if op and op.name == "Transpose":
            return True
        if op and op.name not in ("Conv", "ConvTranspose", "MatMul"):
            pending += (sources := {v for v in op.operands if v.rank >= x.rank} - seen)
            seen |= sources
    return False


def _picks_as_resize(axis: Axis, transform: str, scale: float | None) -> bool:
    """Whether Paddle's float32 product picks the pixels that a runtime's quotient does."""
    size, out, _ = axis
    places = np.arange(out if isinstance(out, int) else _LONGEST, dtype=np.float32)
    top: float
    bottom: float
    if scale is not None and transform != "align_corners":
        top, bottom, half = 1, scale, 0.0
    elif isinstance(size, int) and isinstance(out, int):
        corners = transform == "align_corners"
        top, bottom, half = size - corners, max(out - corners, 1), corners / 2
    else:
        return False
    if top == 0:
        return True

    def picks(positions: Array) -> Array:
        return np.floor(positions.astype(np.float64) + half)

    paddle = picks(places * np.float32(top / bottom))
    exact = places.astype(np.float64) * top / float(np.float32(bottom))
    rounded = exact.astype(np.float32) if half else places / np.float32(bottom / top)
    return bool((paddle == picks(exact)).all() and (paddle == picks(rounded)).all())


def resample(b: OnnxBuilder, x: Value, axes: list[Axis], sampling: Sampling) -> Value:
    """Paddle's own arithmetic, one axis at a time."""
    sizes = [b.dim(x, 2 + i) for i in range(len(axes))]
    unchanged = reduce(b.And, (b.Equal(size, axis.out) for size, axis in zip(sizes, axes)))
    out = x if sampling.mode == "nearest" or x.dtype is F64 else b.cast(x, F32)
    # The last axis goes first: gathering along it is slowest, and upsampling is the usual case.
    for i, axis in reversed(list(enumerate(axes))):
        if _multiple(axis) == 1 and _step_is_ratio(axis):
            continue
        step = _step(b, sizes[i], axis, sampling, unchanged)
        places = b.arange(axis.out, F32)
        if sampling.transform == "half_pixel":
            positions = b.Sub(b.Mul(b.Add(places, 0.5), step), 0.5)
        else:
            positions = b.Mul(places, step)
        out = _sample(b, out, 2 + i, positions, sampling)
    return b.cast(out, x.dtype)


def _step(b: OnnxBuilder, size: Value, axis: Axis, sampling: Sampling, unchanged: Value) -> Value:
    length, out = b.cast(size, F32), b.const(axis.out, F32)
    if sampling.transform == "align_corners":
        return b.Div(b.Sub(length, 1), b.Max(b.Sub(out, 1), 1))
    if axis.scale is None:
        step = b.Div(length, out)
    else:
        step = b.cast(b.Div(1, b.const(axis.scale, F64)), F32)
        if unchanged.as_int() != 0:  # Paddle copies an image that keeps its size
            step = b.Where(unchanged, 1, step)
    if sampling.transform == "half_pixel" and sampling.single_reads_start:
        step = b.Mul(step, b.Min(b.Sub(out, 1), 1))
    return step


def _sample(b: OnnxBuilder, x: Value, axis: int, positions: Value, sampling: Sampling) -> Value:
    last = b.cast(b.Sub(b.dim(x, axis), 1), F32)

    def pixels(places: Value) -> Value:
        return b.Gather(x, b.cast(b.Min(b.Max(places, 0), last), I64), axis=axis)

    below = b.Floor(positions)
    fraction = b.Sub(positions, below)
    if sampling.mode == "nearest":
        rounds = sampling.transform == "align_corners"
        return pixels(b.Add(below, b.Floor(b.Mul(fraction, 2))) if rounds else below)
    t = b.unsqueeze(b.cast(fraction, x.dtype), range(1, x.rank - axis))
    rest = b.Sub(1, t)
    if sampling.mode == "linear":
        weights = {0: rest, 1: t}
    else:
        weights = {
            -1: _cubic_far(b, t),
            0: _cubic_near(b, t),
            1: _cubic_near(b, rest),
            2: _cubic_far(b, rest),
        }
    return reduce(b.Add, (b.Mul(pixels(b.Add(below, n)), each) for n, each in weights.items()))


def _cubic_near(b: OnnxBuilder, t: Value, a: float = _CUBIC_A) -> Value:
    """Keys' kernel at a distance of `t`."""
    return b.Add(b.Mul(b.Sub(b.Mul(t, a + 2), a + 3), b.Mul(t, t)), 1)


def _cubic_far(b: OnnxBuilder, t: Value, a: float = _CUBIC_A) -> Value:
    """Keys' kernel at a distance of 1 + `t`."""
    rest = b.Sub(1, t)
    return b.Mul(b.Mul(t, a), b.Mul(rest, rest))


@lowers("grid_sample")
def grid_sample(
    b: OnnxBuilder, x: Value, grid: Value, *, mode: str, padding_mode: str, align_corners: bool
) -> Value:
    if mode not in ("bilinear", "nearest") or padding_mode not in ("zeros", "border", "reflection"):
        raise UnsupportedError(f"the mode {mode!r} with {padding_mode!r} padding is not known")
    if (mode, padding_mode) == ("nearest", "reflection"):
        # Paddle reflects and then rounds. ONNX Runtime does the reverse, which moves ties.
        distance = b.Abs(b.Add(grid, 1))
        distance = b.Sub(distance, b.Mul(b.Floor(b.Mul(distance, 0.25)), 4))
        grid, padding_mode = b.Sub(b.Min(distance, b.Sub(4, distance)), 1), "border"
    return b.GridSample(
        x,
        grid,
        mode="linear" if mode == "bilinear" else mode,
        padding_mode=padding_mode,
        align_corners=align_corners,
    )


@lowers("affine_grid")
def affine_grid(b: OnnxBuilder, input: Value, output_shape: Value, *, align_corners: bool) -> Value:
    rank = input.shape[1] if input.rank == 3 else None
    if not isinstance(rank, int) and isinstance(length := output_shape.shape[0], int):
        rank = length - 2
    if rank not in (2, 3):
        raise ShapeError("theta must be known to be [N, 2, 3] or [N, 3, 4]")
    assert isinstance(rank, int)
    # Paddle reads only the image's sizes from output_shape.
    image = [b.Gather(output_shape, 2 + i) for i in range(rank)]
    if align_corners:  # Paddle divides by each size less one, so a size of 1 gives NaN
        gaps = b.cast(b.Min(*(b.Sub(size, 1) for size in image), 1), input.dtype)
        input = input if gaps.as_int() == 1 else b.Mul(input, b.Div(gaps, gaps))
    return b.AffineGrid(input, [b.dim(input, 0), 1, *image], align_corners=align_corners)
