"""Pooling a feature map over regions of interest."""

from __future__ import annotations

import numpy as np

from oarlock.ir import F64, I64, Value
from oarlock.lower.box_lists import image_of_rows, round_half_away
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("roi_align")
def roi_align(
    b: OnnxBuilder,
    x: Value,
    boxes: Value,
    boxes_num: Value | None,
    *,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
    sampling_ratio: int,
    aligned: bool,
) -> Value:
    return b.RoiAlign(
        x,
        boxes,
        image_of_rows(b, boxes, boxes_num, b.dim(x, 0)),
        coordinate_transformation_mode="half_pixel" if aligned else "output_half_pixel",
        output_height=pooled_height,
        output_width=pooled_width,
        sampling_ratio=max(sampling_ratio, 0),
        spatial_scale=spatial_scale,
    )


@lowers("roi_pool")
def roi_pool(
    b: OnnxBuilder,
    x: Value,
    boxes: Value,
    boxes_num: Value | None,
    *,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
) -> Value:
    image = b.cast(image_of_rows(b, boxes, boxes_num, b.dim(x, 0)), boxes.dtype)
    rois = b.Concat(b.unsqueeze(image, [1]), boxes, axis=1)
    shape = [pooled_height, pooled_width]
    return b.MaxRoiPool(x, rois, pooled_shape=shape, spatial_scale=spatial_scale)


@lowers("psroi_pool")
def psroi_pool(
    b: OnnxBuilder,
    x: Value,
    boxes: Value,
    boxes_num: Value | None,
    *,
    pooled_height: int,
    pooled_width: int,
    output_channels: int,
    spatial_scale: float,
) -> Value:
    batch, _, height, width = b.dims(x)
    edges = b.Mul(b.Add(round_half_away(b, boxes), [0, 0, 1, 1]), spatial_scale)
    top, bottom = (b.unsqueeze(v, [2]) for v in _bins(b, edges, 1, pooled_height, height))
    left, right = (b.unsqueeze(v, [1]) for v in _bins(b, edges, 0, pooled_width, width))

    # A bin's sum is a difference of running sums, which needs float64 to stay accurate.
    sums = b.CumSum(b.CumSum(b.Pad(b.cast(x, F64), [0, 0, 1, 1, 0, 0, 0, 0]), 2), 3)
    by_channel = b.move_axis(b.reshape(sums, [batch, output_channels, -1]), 1, -1)
    table = b.Flatten(by_channel, axis=2)
    bins = np.arange(pooled_height * pooled_width).reshape(pooled_height, pooled_width)
    image = b.unsqueeze(image_of_rows(b, boxes, boxes_num, batch), [1, 2])
    plane = b.Mul(b.Add(b.Mul(image, bins.size), bins), b.Add(height, 1))

    def sum_above(row: Value) -> Value:
        start = b.Mul(b.Add(plane, row), b.Add(width, 1))
        return b.Sub(b.Gather(table, b.Add(start, right)), b.Gather(table, b.Add(start, left)))

    area = b.Max(b.cast(b.Mul(b.Sub(bottom, top), b.Sub(right, left)), F64), 1)
    means = b.Div(b.Sub(sum_above(bottom), sum_above(top)), b.unsqueeze(area, [3]))
    return b.move_axis(b.cast(means, x.dtype), -1, 1)


def _bins(b: OnnxBuilder, edges: Value, axis: int, count: int, size: Value) -> list[Value]:
    """Where each region's bins start along one axis, and where they stop."""
    start, stop = (b.narrow(edges, 1, column, column + 1) for column in (axis, axis + 2))
    step = b.Div(b.Max(b.Sub(stop, start), 0.1), count)
    cuts = b.Add(b.Mul(step, list(range(count + 1))), start)
    bounds = b.Floor(b.narrow(cuts, 1, 0, count)), b.Ceil(b.narrow(cuts, 1, 1))
    return [b.cast(b.Min(b.Max(v, 0), b.cast(size, edges.dtype)), I64) for v in bounds]
