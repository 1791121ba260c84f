"""The loss of a YOLOv3 head."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from oarlock.ir import F32, I32, I64, Value
from oarlock.lower.axes import positions
from oarlock.lower.loss import logit_loss
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


def _iou(b: OnnxBuilder, first: Sequence[Value], second: Sequence[Value]) -> Value:
    """Of boxes given as centre x, centre y, width and height."""

    def overlap(axis: int) -> Value:
        halves = [(box[axis], b.Mul(box[axis + 2], 0.5)) for box in (first, second)]
        far = b.Min(*(b.Add(*each) for each in halves))
        return b.Relu(b.Sub(far, b.Max(*(b.Sub(*each) for each in halves))))

    shared = b.Mul(overlap(0), overlap(1))
    return b.Div(shared, b.Sub(b.Add(b.Mul(*first[2:]), b.Mul(*second[2:])), shared))


@lowers("yolo_loss")
def yolo_loss(
    b: OnnxBuilder,
    x: Value,
    gt_box: Value,
    gt_label: Value,
    gt_score: Value | None,
    *,
    anchors: list[int],
    anchor_mask: list[int],
    class_num: int,
    ignore_thresh: float,
    downsample_ratio: int,
    use_label_smooth: bool,
    scale_x_y: float,
) -> list[Value]:
    """Axes are image, true box, and then a cell (anchor, row, column), an anchor or a class."""
    dtype, (images, _, rows, columns) = x.dtype, b.dims(x)
    heads, area = len(anchor_mask), b.Mul(rows, columns)
    grid = b.cast(rows, dtype)  # Paddle measures both directions by the height
    sizes = b.Div(b.const(np.reshape(anchors, (-1, 2)), dtype), b.Mul(grid, downsample_ratio))
    widths, heights = (b.Gather(sizes, side, axis=1) for side in (0, 1))
    by_anchor = b.transpose(b.reshape(x, [images, heads, class_num + 5, area]), [0, 1, 3, 2])
    cells = b.reshape(by_anchor, [images, b.Mul(area, heads), class_num + 5])
    raw = [b.Gather(b.unsqueeze(cells, [1]), field, axis=3) for field in range(5)]
    truth = [b.narrow(gt_box, 2, field, field + 1) for field in range(4)]
    valid = b.Not(b.Less(b.Min(*truth[2:]), 1e-6))
    score = b.unsqueeze(gt_score, [2]) if gt_score else b.full_like(valid, 1, dtype)

    # A prediction that overlaps some true box well is not taught that it is background.
    cell = positions(b, raw[0], 2)
    cell_anchor = b.Gather(b.const(anchor_mask), b.Div(cell, area))
    offsets = b.Mod(cell, columns), b.Div(b.Mod(cell, area), columns)
    predicted = []
    for logit, offset in zip(raw, offsets):
        within = b.Add(b.Mul(b.Sigmoid(logit), scale_x_y), (1 - scale_x_y) / 2)
        predicted.append(b.Div(b.Add(b.cast(offset, dtype), within), grid))
    for logit, side in zip(raw[2:], (widths, heights)):
        predicted.append(b.Mul(b.Exp(logit), b.Gather(side, cell_anchor)))
    close = b.And(valid, b.Greater(_iou(b, predicted, truth), ignore_thresh))
    spared = b.Greater(b.ReduceSum(b.cast(close, F32), [1]), 0)

    # A true box belongs to the anchor of the most similar shape, in the cell of its centre.
    zero = b.const(0, dtype)
    likeness = _iou(b, [zero, zero, widths, heights], [zero, zero, *truth[2:]])
    anchor = b.ArgMax(b.cast(b.Where(valid, likeness, 0), F32), axis=2)
    table = [anchor_mask.index(a) if a in anchor_mask else -1 for a in range(len(anchors) // 2)]
    head = b.Where(valid, b.Gather(b.const(table), anchor), -1)
    matched = b.Greater(head, -1)
    column, row = (
        b.cast(b.Mul(centre, b.cast(count, dtype)), I64)
        for centre, count in zip(truth, (columns, rows))
    )
    owned = b.Where(matched, b.Add(b.Add(b.Mul(head, area), b.Mul(row, columns)), column), 0)
    chosen = b.GatherElements(cells, b.Tile(owned, [1, 1, class_num + 5]), axis=1)

    errors = []
    for field, (index, side) in enumerate([(column, widths), (row, heights)]):
        within = b.Sub(b.Mul(truth[field], grid), b.cast(index, dtype))
        errors.append(logit_loss(b, b.narrow(chosen, 2, field, field + 1), within))
        stretch = b.Log(b.Div(truth[field + 2], b.Gather(side, anchor)))
        errors.append(b.Abs(b.Sub(stretch, b.narrow(chosen, 2, field + 2, field + 3))))
    box_loss = b.Mul(b.Sum(*errors), b.Sub(2, b.Mul(*truth[2:])))
    smooth = min(1 / class_num, 1 / 40) if use_label_smooth else 0
    is_class = b.Equal(b.unsqueeze(b.cast(gt_label, I64), [2]), b.arange(class_num))
    wanted = b.Where(is_class, b.const(1 - smooth, dtype), smooth)
    class_loss = b.ReduceSum(logit_loss(b, b.narrow(chosen, 2, 5), wanted), [2])
    per_box = b.Where(matched, b.Mul(b.Add(box_loss, class_loss), score), 0)

    # Where true boxes share a cell, the last one's score is its objectness.
    claims = b.cast(b.And(matched, b.Equal(owned, cell)), I64)
    claims = b.Mul(claims, b.Add(positions(b, gt_box, 1), 1))
    last = b.Max(b.ReduceMax(claims, [1]), 0)
    scores = b.Concat(b.full([images, 1, 1], 0, dtype), b.transpose(score, [0, 2, 1]), axis=2)
    unclaimed = b.Where(spared, b.const(-1, dtype), 0)
    objectness = b.Where(b.Greater(last, 0), b.GatherElements(scores, last, axis=2), unclaimed)
    per_cell = b.Where(
        b.Greater(objectness, 1e-5),
        b.Mul(logit_loss(b, raw[4], 1), objectness),
        b.Where(b.Greater(objectness, -0.5), logit_loss(b, raw[4], 0), 0),
    )
    loss = b.Add(*(b.ReduceSum(each, [1, 2], keepdims=0) for each in (per_box, per_cell)))
    mask = b.reshape(objectness, [images, heads, rows, columns])
    return [loss, mask, b.cast(b.squeeze(head, [2]), I32)]
