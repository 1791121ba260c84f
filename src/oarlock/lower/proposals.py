"""Region proposals of two-stage detectors, and their routing among the levels of a pyramid."""

from __future__ import annotations

import math
from math import inf

from oarlock.ir import I32, Value
from oarlock.lower.box_lists import (
    columns,
    corners,
    count_true,
    extended,
    gather_per_image,
    image_of_rows,
    membership,
    needs_lod,
    rows_per_image,
    true_positions,
)
from oarlock.lower.boxes import clip_to_image, decode
from oarlock.lower.registry import lowers
from oarlock.lower.suppression import NO_LIMIT, suppress
from oarlock.onnx_dialect import OnnxBuilder

_MOST_GROWTH = math.log(1000 / 16)


@lowers("generate_proposals")
def generate_proposals(
    b: OnnxBuilder,
    scores: Value,
    bbox_deltas: Value,
    im_shape: Value,
    anchors: Value,
    variances: Value,
    *,
    pre_nms_top_n: int,
    post_nms_top_n: int,
    nms_thresh: float,
    min_size: float,
    eta: float,
    pixel_offset: bool,
) -> tuple[Value, Value, Value]:
    batch = b.dim(scores, 0)
    scores = b.Flatten(b.move_axis(scores, 1, -1), axis=1)
    count = b.dim(scores, 1)
    scores, order = b.TopK(scores, [b.Min(count, pre_nms_top_n) if pre_nms_top_n > 0 else count])
    deltas = gather_per_image(b, b.reshape(b.move_axis(bbox_deltas, 1, -1), [batch, -1, 4]), order)
    anchors, variances = (b.Gather(b.Reshape(v, [-1, 4]), order) for v in (anchors, variances))
    boxes = decode(b, anchors, b.Mul(variances, deltas), pixel_offset, _MOST_GROWTH)
    size = b.unsqueeze(b.Gather(im_shape, [1, 0], axis=1), [1])
    boxes = clip_to_image(b, boxes, b.Sub(size, 1) if pixel_offset else size)

    low, high = corners(b, boxes)
    sides = b.Sub(high, low)
    shortest = b.ReduceMin(b.Add(sides, 1) if pixel_offset else sides, [2], keepdims=0)
    large = b.GreaterOrEqual(shortest, max(min_size, 1.0))
    # An image with no box that is large enough gets one of zeros.
    none = b.unsqueeze(b.Equal(count_true(b, large, 1), 0), [1])
    candidate = b.Concat(large, none, axis=1)
    boxes, scores = extended(b, boxes, 1, 1, 0), extended(b, scores, 1, 1, 0)
    if nms_thresh <= 0:
        kept = b.Transpose(b.NonZero(candidate), perm=[1, 0])
    else:
        found = suppress(
            b,
            boxes,
            b.unsqueeze(b.Where(candidate, scores, -inf), [1]),
            limit=post_nms_top_n if post_nms_top_n > 0 else NO_LIMIT,
            threshold=nms_thresh,
            score_threshold=-inf,
            normalized=not pixel_offset,
            eta=eta,
        )
        kept = b.Gather(found, [0, 2], axis=1)
    counts = rows_per_image(b, b.Gather(kept, 0, axis=1), batch)
    return b.GatherND(boxes, kept), b.unsqueeze(b.GatherND(scores, kept), [1]), counts


@lowers("distribute_fpn_proposals")
def distribute_fpn_proposals(
    b: OnnxBuilder,
    fpn_rois: Value,
    rois_num: Value | None,
    *,
    min_level: int,
    max_level: int,
    refer_level: int,
    refer_scale: int,
    pixel_offset: bool,
) -> tuple[list[Value], list[Value] | None, Value]:
    low, high = corners(b, fpn_rois)
    sides = b.Sub(high, low)
    sides = b.Where(b.Less(sides, 0), 0, b.Add(sides, 1) if pixel_offset else sides)
    relative = b.Add(b.Div(b.Sqrt(b.Mul(*columns(b, sides, 2))), refer_scale), 1e-6)
    # floor(log2(relative)), by comparisons, which are exact at the powers of two.
    steps = [2.0 ** (level - refer_level) for level in range(min_level + 1, max_level + 1)]
    bounds = b.unsqueeze(b.const(steps, relative.dtype), [1])
    level = count_true(b, b.LessOrEqual(bounds, relative), 0)
    masks = [b.Equal(level, index) for index in range(max_level - min_level + 1)]
    members = [true_positions(b, mask) for mask in masks]
    restore = b.ScatterElements(level, b.Concat(*members, axis=0), b.arange(b.dim(level, 0)))
    counts = None
    if rois_num is not None:
        batch = b.dim(rois_num, 0)
        own = membership(b, image_of_rows(b, fpn_rois, rois_num, batch), batch)
        counts = [b.cast(count_true(b, b.And(own, mask), 1), I32) for mask in masks]
    rois = [b.Gather(fpn_rois, rows) for rows in members]
    return rois, counts, b.unsqueeze(b.cast(restore, I32), [1])


@lowers("collect_fpn_proposals")
def collect_fpn_proposals(
    b: OnnxBuilder,
    multi_level_rois: list[Value],
    multi_level_scores: list[Value],
    multi_level_rois_num: list[Value] | None,
    *,
    post_nms_topn: int,
) -> tuple[Value, Value]:
    if not multi_level_rois_num:
        raise needs_lod("rois_num_per_level")
    batch = b.dim(multi_level_rois_num[0], 0)
    levels = zip(multi_level_rois, multi_level_rois_num, strict=True)
    image = b.Concat(*(image_of_rows(b, rois, counts, batch) for rois, counts in levels), axis=0)
    scores = b.Reshape(b.Concat(*multi_level_scores, axis=0), [-1])
    _, best = b.TopK(scores, [b.Min(b.dim(scores, 0), post_nms_topn)])
    image, by_image = b.TopK(b.Gather(image, best), b.Shape(best), largest=0)
    rois = b.Gather(b.Concat(*multi_level_rois, axis=0), b.Gather(best, by_image))
    return rois, rows_per_image(b, image, batch)
