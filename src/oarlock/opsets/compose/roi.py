"""Compositions of the ops that pool over regions of interest."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from oarlock.ir import I64, Op, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import WITHOUT_KERNELS, composes

_WIDENING = "output_half_pixel"


@composes("RoiAlign", below=16)
def compose_aligned_roi_align(b: OnnxBuilder, op: Op) -> Value:
    """Shift the regions by half a pixel; then redo the few that were widened to a pixel."""
    require(op.attrs["coordinate_transformation_mode"] != _WIDENING, "it widens regions")
    require(op.attrs["mode"] == "avg", "it takes the maximum")
    regions = b.Sub(b.Mul(op[1], op.attrs["spatial_scale"]), 0.5)
    attrs = op.attrs | {"coordinate_transformation_mode": _WIDENING, "spatial_scale": 1.0}
    (pooled,) = b.emit("RoiAlign", [op[0], regions, op[2]], attrs)
    sides = b.Sub(b.narrow(regions, 1, 2), b.narrow(regions, 1, 0, 2))
    narrow = b.Less(b.Gather(sides, 0, axis=1), 1), b.Less(b.Gather(sides, 1, axis=1), 1)
    thin = b.Squeeze(b.NonZero(b.Or(*narrow)), [0])

    def redo() -> list[Value]:
        exact = _point_by_point(b, op, *(b.Gather(v, thin) for v in (regions, sides, op[2])))
        return [b.ScatterND(pooled, b.unsqueeze(thin, [1]), exact)]

    return b.branch(b.Greater(b.dim(thin, 0), 0), redo, lambda: [pooled])[0]


def _point_by_point(b: OnnxBuilder, op: Op, regions: Value, sides: Value, image: Value) -> Value:
    """One sample of a region that is one pixel across is the value at its centre."""
    (y, y_weight), (x, x_weight) = (
        _samples(b, op, b.Gather(regions, axis, axis=1), b.Gather(sides, axis, axis=1), name)
        for axis, name in ((1, "output_height"), (0, "output_width"))
    )
    # The axes are: region, bin and sample down, bin and sample across.
    centres = b.Add(
        b.Mul(b.unsqueeze(y, [3, 4, 5]), [0, 1, 0, 1]),
        b.Mul(b.unsqueeze(x, [1, 2, 5]), [1, 0, 1, 0]),
    )
    grid = b.dims(centres)[:5]
    values = b.RoiAlign(
        op[0],
        b.Reshape(b.Add(centres, [-0.5, -0.5, 0.5, 0.5]), [-1, 4]),
        b.Reshape(b.Expand(b.unsqueeze(image, range(1, 5)), b.vector(grid, I64)), [-1]),
        coordinate_transformation_mode=_WIDENING,
        sampling_ratio=1,
    )
    weights = b.Mul(b.unsqueeze(y_weight, [3, 4, 5]), b.unsqueeze(x_weight, [1, 2, 5]))
    weighted = b.Mul(b.Reshape(values, [*grid, b.dim(op[0], 1)]), weights)
    return b.move_axis(b.ReduceSum(weighted, [2, 4], keepdims=0), -1, 1)


def _samples(b: OnnxBuilder, op: Op, start: Value, side: Value, name: str) -> tuple[Value, Value]:
    """Positions and weights along one axis, by region, bin and sample. Spare samples weigh 0."""
    bins, ratio = op.attrs[name], op.attrs["sampling_ratio"]
    step = b.unsqueeze(b.Div(side, bins), [1, 2])
    count = b.full_like(step, ratio) if ratio > 0 else b.Ceil(step)
    divisor = b.Max(count, 1)
    index = b.arange(b.cast(b.ReduceMax(divisor, keepdims=0), I64), side.dtype)
    within = b.Add(b.Div(b.Add(index, 0.5), divisor), np.arange(bins).reshape(-1, 1))
    weights = b.Div(b.cast(b.Less(index, count), side.dtype), divisor)
    return b.Add(b.unsqueeze(start, [1, 2]), b.Mul(step, within)), weights


@composes("RoiAlign", since=WITHOUT_KERNELS)
def compose_roi_align(b: OnnxBuilder, op: Op) -> Value:
    """Bilinear sampling is separable: a region's result is `down @ image @ across`."""
    require(op.attrs["mode"] == "avg", "it takes the maximum")
    widens = op.attrs["coordinate_transformation_mode"] == _WIDENING
    regions = b.Sub(b.Mul(op[1], op.attrs["spatial_scale"]), 0 if widens else 0.5)

    def weights(region: Value, column: int, name: str, size: Value) -> Value:
        start, stop = (b.narrow(region, 0, each, each + 1) for each in (column, column + 2))
        side = b.Max(b.Sub(stop, start), 1) if widens else b.Sub(stop, start)
        places, shares = (b.unsqueeze(v, [3]) for v in _samples(b, op, start, side, name))
        limit = b.cast(size, side.dtype)
        outside = b.Or(b.Less(places, -1), b.Greater(places, limit))
        distances = b.Sub(b.Min(b.Max(places, 0), b.Sub(limit, 1)), b.arange(size, side.dtype))
        nearness = b.Where(outside, 0, b.Relu(b.Sub(1, b.Abs(distances))))
        return b.ReduceSum(b.Mul(nearness, shares), [0, 2], keepdims=0)

    def tables(region: Value) -> list[Value]:
        down = weights(region, 1, "output_height", b.dim(op[0], 2))
        return [down, weights(region, 0, "output_width", b.dim(op[0], 3))]

    def pool(patch: Value, down: Value, across: Value) -> Value:
        return b.MatMul(b.MatMul(down, patch), b.transpose(across, [1, 0]))

    return _region_by_region(b, op, regions, op[2], tables, pool)


@composes("MaxRoiPool", since=WITHOUT_KERNELS)
def compose_max_roi_pool(b: OnnxBuilder, op: Op) -> Value:
    x, (height, width) = op[0], op.attrs["pooled_shape"]
    scaled = b.Mul(b.narrow(op[1], 1, 1), op.attrs["spatial_scale"])
    regions = b.Mul(b.Sign(scaled), b.Floor(b.Add(b.Abs(scaled), 0.5)))

    def members(region: Value, column: int, bins: int, size: Value) -> Value:
        start, stop = b.Gather(region, column), b.Gather(region, column + 2)
        step = b.Div(b.Max(b.Add(b.Sub(stop, start), 1), 1), bins)
        index, places = np.arange(bins).reshape(-1, 1), b.Sub(b.arange(size, x.dtype), start)
        first, end = b.Floor(b.Mul(step, index)), b.Ceil(b.Mul(step, index + 1))
        return b.cast(b.And(b.LessOrEqual(first, places), b.Less(places, end)), x.dtype)

    def tables(region: Value) -> list[Value]:
        return [members(region, 1, height, b.dim(x, 2)), members(region, 0, width, b.dim(x, 3))]

    def pool(patch: Value, down: Value, across: Value) -> Value:
        for table in (down, across):  # each turn takes axis 1 away, and adds the bins as the last
            chosen = b.unsqueeze(b.Greater(b.transpose(table, [1, 0]), 0), [1])
            patch = b.ReduceMax(b.Where(chosen, b.unsqueeze(patch, [3]), -np.inf), [1], keepdims=0)
        areas = b.Mul(b.ReduceSum(down, [1]), b.ReduceSum(across, [1], keepdims=0))
        return b.Where(b.Greater(areas, 0), patch, 0)

    image = b.cast(b.Gather(op[1], 0, axis=1), I64)
    return _region_by_region(b, op, regions, image, tables, pool)


def _region_by_region(
    b: OnnxBuilder,
    op: Op,
    regions: Value,
    image: Value,
    tables: Callable[[Value], list[Value]],
    pool: Callable[..., Value],
) -> Value:
    """`tables` weighs the rows, and the columns, for each bin. `pool` sees only those in use."""

    def one(index: Value) -> list[Value]:
        starts, stops, cropped = [b.Gather(image, index)], [], []
        stops.append(b.Add(starts[0], 1))
        for table in tables(b.Gather(regions, index)):
            used = b.Sign(b.ReduceMax(table, [0], keepdims=0))
            starts.append(b.ArgMax(used, keepdims=0))
            stops.append(b.Add(b.ArgMax(used, keepdims=0, select_last_index=1), 1))
            cropped.append(b.narrow(table, 1, starts[-1], stops[-1]))
        return [pool(b.squeeze(b.Slice(op[0], starts, stops, [0, 2, 3]), [0]), *cropped)]

    count = b.dim(regions, 0)
    (pooled,) = b.loop(one, [], count=count)
    # After no steps the runtime does not know the other sizes.
    return b.reshape(pooled, [count, b.dim(op[0], 1), b.dim(op.out, 2), b.dim(op.out, 3)])
