"""Box geometry: laying out anchors, and coding boxes against them."""

from __future__ import annotations

import math

import numpy as np

from oarlock.errors import UnsupportedError
from oarlock.ir import Value
from oarlock.lower.box_lists import corners, image_of_rows, round_half_away
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _centre_and_size(b: OnnxBuilder, boxes: Value, pixels: bool) -> tuple[Value, Value]:
    low, high = corners(b, boxes)
    size = b.Add(b.Sub(high, low), 1) if pixels else b.Sub(high, low)
    return b.Add(low, b.Mul(size, 0.5)), size


def decode(
    b: OnnxBuilder, anchors: Value, deltas: Value, pixels: bool, most_growth: float | None = None
) -> Value:
    """Anchors moved and resized. With `pixels`, a box includes the pixel at its far edge."""
    centre, size = _centre_and_size(b, anchors, pixels)
    shift, growth = corners(b, deltas)
    if most_growth is not None:
        growth = b.Min(growth, most_growth)
    centre, half = b.Add(b.Mul(shift, size), centre), b.Mul(b.Exp(growth), b.Mul(size, 0.5))
    high = b.Add(centre, half)
    return b.Concat(b.Sub(centre, half), b.Sub(high, 1) if pixels else high, axis=-1)


def clip_to_image(b: OnnxBuilder, boxes: Value, far_corner: Value) -> Value:
    return b.Max(b.Min(boxes, b.Concat(far_corner, far_corner, axis=-1)), 0)


@lowers("box_coder")
def box_coder(
    b: OnnxBuilder,
    prior_box: Value,
    prior_box_var: Value | None,
    target_box: Value,
    *,
    code_type: str,
    box_normalized: bool,
    axis: int,
    variance: list[float],
) -> Value:
    pixels = not box_normalized
    spread = prior_box_var or (b.const(variance, target_box.dtype) if variance else None)
    if code_type == "encode_center_size":
        centre, size = _centre_and_size(b, prior_box, pixels)
        low, high = corners(b, b.unsqueeze(target_box, [1]))
        extent = b.Add(b.Sub(high, low), 1) if pixels else b.Sub(high, low)
        shift = b.Div(b.Sub(b.Mul(b.Add(low, high), 0.5), centre), size)
        deltas = b.Concat(shift, b.Log(b.Abs(b.Div(extent, size))), axis=-1)
        return deltas if spread is None else b.Div(deltas, spread)
    if code_type != "decode_center_size":
        raise UnsupportedError(f"code_type is {code_type!r}")
    if axis != 0:
        prior_box = b.unsqueeze(prior_box, [1])
        spread = spread and b.unsqueeze(spread, [-2])
    return decode(b, prior_box, target_box if spread is None else b.Mul(spread, target_box), pixels)


@lowers("box_clip")
def box_clip(b: OnnxBuilder, input: Value, im_info: Value) -> Value:
    image_of_rows(b, input, None, b.dim(im_info, 0))  # refuses what needs LoD
    info = b.Reshape(im_info, [3])
    size = round_half_away(b, b.Div(b.Gather(info, [1, 0]), b.Gather(info, [2])))
    return b.reshape(clip_to_image(b, b.Reshape(input, [-1, 4]), b.Sub(size, 1)), b.Shape(input))


def _cells(b: OnnxBuilder, x: Value) -> Value:
    """The (column, row) of each cell of a feature map, as [2, height, width]."""
    height, width = b.dim(x, 2), b.dim(x, 3)
    across = b.Mul(b.arange(width, x.dtype), np.array([1, 0]).reshape(2, 1, 1))
    down = b.Mul(b.unsqueeze(b.arange(height, x.dtype), [1]), np.array([0, 1]).reshape(2, 1, 1))
    return b.Add(across, down)


def _around(b: OnnxBuilder, centres: Value, sizes: list[tuple[float, float]]) -> Value:
    """Boxes of each (width, height) around centres of [height, width, 2]."""
    halves = np.array(sizes).reshape(-1, 2) / 2
    twice = b.unsqueeze(b.Concat(centres, centres, axis=-1), [2])
    return b.Add(twice, np.concatenate([-halves, halves], axis=1))


def _with_variances(b: OnnxBuilder, boxes: Value, variances: list[float]) -> tuple[Value, Value]:
    return boxes, b.Expand(b.const(variances, boxes.dtype), b.Shape(boxes))


@lowers("prior_box")
def prior_box(
    b: OnnxBuilder,
    input: Value,
    image: Value,
    *,
    min_sizes: list[float],
    max_sizes: list[float],
    aspect_ratios: list[float],
    variances: list[float],
    flip: bool,
    clip: bool,
    step_w: float,
    step_h: float,
    offset: float,
    min_max_aspect_ratios_order: bool,
) -> tuple[Value, Value]:
    ratios = [1.0]
    for ratio in aspect_ratios:
        if all(abs(ratio - known) >= 1e-6 for known in ratios):
            ratios += [ratio, 1 / ratio] if flip else [ratio]
    sizes = []
    for index, side in enumerate(min_sizes):
        shapes = [(side * math.sqrt(ratio), side / math.sqrt(ratio)) for ratio in ratios]
        if max_sizes:
            mean = math.sqrt(side * max_sizes[index])
            shapes.insert(1 if min_max_aspect_ratios_order else len(shapes), (mean, mean))
        sizes += shapes

    whole, grid = (b.vector([b.dim(v, 3), b.dim(v, 2)], input.dtype) for v in (image, input))
    step = b.const([step_w, step_h], input.dtype) if step_w and step_h else b.Div(whole, grid)
    centres = b.Mul(b.Add(b.move_axis(_cells(b, input), 0, -1), offset), step)
    boxes = b.Div(_around(b, centres, sizes), b.Concat(whole, whole, axis=0))
    return _with_variances(b, b.Clip(boxes, 0, 1) if clip else boxes, variances)


@lowers("anchor_generator")
def anchor_generator(
    b: OnnxBuilder,
    input: Value,
    *,
    anchor_sizes: list[float],
    aspect_ratios: list[float],
    variances: list[float],
    stride: list[float],
    offset: float,
) -> tuple[Value, Value]:
    across, down = stride
    sizes = []
    for ratio in aspect_ratios:
        width = math.floor(math.sqrt(across * down / ratio) + 0.5)
        height = math.floor(float(np.float32(width * ratio)) + 0.5)
        sizes += [(side / across * width - 1, side / down * height - 1) for side in anchor_sizes]
    starts = b.Mul(b.move_axis(_cells(b, input), 0, -1), stride)
    centres = b.Add(starts, [offset * (across - 1), offset * (down - 1)])
    return _with_variances(b, _around(b, centres, sizes), variances)


@lowers("yolo_box")
def yolo_box(
    b: OnnxBuilder,
    x: Value,
    img_size: Value,
    *,
    anchors: list[int],
    class_num: int,
    conf_thresh: float,
    downsample_ratio: int,
    clip_bbox: bool,
    scale_x_y: float,
    iou_aware: bool,
    iou_aware_factor: float,
) -> tuple[Value, Value]:
    count = len(anchors) // 2
    batch, _, height, width = b.dims(x)
    fields = b.narrow(x, 1, count) if iou_aware else x
    fields = b.reshape(fields, [batch, count, 5 + class_num, height, width])
    shift, growth, objectness, classes = b.Split(fields, [2, 2, 1, class_num], axis=2)
    confidence = b.Sigmoid(objectness)
    if iou_aware:
        quality = b.Sigmoid(b.unsqueeze(b.narrow(x, 1, 0, count), [2]))
        confidence = b.Mul(
            b.Pow(confidence, 1 - iou_aware_factor), b.Pow(quality, iou_aware_factor)
        )

    image = b.unsqueeze(b.cast(b.Gather(img_size, [1, 0], axis=1), x.dtype), [1, 3, 4])
    cell = b.Div(image, b.unsqueeze(b.vector([width, height], x.dtype), [1, 2]))
    shift, cells = b.Sigmoid(shift), _cells(b, x)
    if scale_x_y != 1:
        shift, cells = b.Mul(shift, scale_x_y), b.Sub(cells, (scale_x_y - 1) / 2)
    centre = b.Mul(b.Add(shift, cells), cell)
    halves = np.array(anchors).reshape(count, 2, 1, 1) / (2 * downsample_ratio)
    half = b.Mul(b.Exp(growth), b.Mul(cell, halves))
    low, high = b.Sub(centre, half), b.Add(centre, half)
    if clip_bbox:
        low, high = b.Relu(low), b.Min(high, b.Sub(image, 1))

    def listed(values: Value, size: int) -> Value:
        rows = b.Mul(b.Mul(height, width), count)
        return b.reshape(b.move_axis(values, 2, -1), [batch, rows, size])

    faint = b.Less(confidence, conf_thresh)
    boxes = b.Where(faint, 0, b.Concat(low, high, axis=2))
    scores = b.Mul(b.Sigmoid(classes), b.Where(faint, 0, confidence))
    return listed(boxes, 4), listed(scores, class_num)
