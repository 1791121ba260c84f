"""RoiAlign with half-pixel coordinates, from the RoiAlign that widens every region to a pixel."""

from __future__ import annotations

import numpy as np

from oarlock.ir import I64, Op, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose.registry import composes

_WIDENING = "output_half_pixel"


@composes("RoiAlign", below=16)
def compose_aligned_roi_align(b: OnnxBuilder, op: Op) -> Value:
    """Shift the regions by half a pixel; then redo the few that are less than a pixel across."""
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
