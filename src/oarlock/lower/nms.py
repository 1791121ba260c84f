"""Non-maximum suppression: from scored boxes to each image's detections."""

from __future__ import annotations

from math import inf

from oarlock.errors import UnsupportedError
from oarlock.ir import F32, I32, I64, Value
from oarlock.lower.box_lists import (
    columns,
    count_true,
    extended,
    membership,
    needs_lod,
    rows_per_image,
    true_positions,
)
from oarlock.lower.registry import lowers
from oarlock.lower.suppression import NO_LIMIT, overlap, suppress
from oarlock.onnx_dialect import OnnxBuilder


@lowers("nms")
def nms(b: OnnxBuilder, x: Value, *, threshold: float) -> Value:
    if threshold < 0:
        raise UnsupportedError(f"the threshold is {threshold}, and overlaps start at 0")
    earlier_first = b.unsqueeze(b.Neg(b.arange(b.dim(x, 0), F32)), [0, 1])
    boxes = b.unsqueeze(x, [0])
    kept = suppress(
        b, boxes, earlier_first, limit=NO_LIMIT, threshold=threshold, score_threshold=-inf
    )
    return b.Gather(kept, 2, axis=1)


@lowers("multiclass_nms3")
def multiclass_nms3(
    b: OnnxBuilder,
    bboxes: Value,
    scores: Value,
    rois_num: Value | None,
    *,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float,
    normalized: bool,
    nms_eta: float,
    background_label: int,
) -> tuple[Value, Value, Value]:
    _require_upright(bboxes)
    boxes_per_class = scores.rank == 2
    if not boxes_per_class:
        table = _without_background(b, scores, background_label)
        searched = bboxes, table
    elif rois_num is None:
        raise needs_lod("rois_num")
    else:
        rois, table = _rois_by_image(b, scores, rois_num)
        table = _without_background(b, table, background_label)
        searched = _class_as_image(b, bboxes, rois, table)
    batch, classes, width = b.dims(table)

    limit = min(k if k > -1 else NO_LIMIT for k in (nms_top_k, keep_top_k))
    found = suppress(
        b,
        *searched,
        limit=max(limit, 1),
        threshold=nms_threshold,
        score_threshold=score_threshold,
        normalized=normalized,
        eta=nms_eta,
    )
    score = b.GatherND(searched[1], found)
    image, label, box = columns(b, found, 3)
    if boxes_per_class:
        lane, image = image, b.Div(image, classes)
        label = b.Sub(lane, b.Mul(image, classes))
        source = b.Add(b.Mul(b.GatherND(rois, b.stack([image, box], 1)), classes), label)
    else:
        lane, source = b.Add(b.Mul(image, classes), label), b.Add(b.Mul(image, width), box)

    eligible = image
    if limit == 0:
        eligible = b.full_like(image, -1)
    elif nms_top_k > 0 and nms_top_k < (width.as_int() or NO_LIMIT):
        lanes = b.Flatten(table, axis=2)
        within = _among_best(b, lanes, lane, box, score, nms_top_k, score_threshold)
        eligible = b.Where(within, image, -1)
    if keep_top_k > 0:
        kept = _best_per_image(b, eligible, score, batch, keep_top_k, by_score=False)
    else:
        kept = true_positions(b, b.Greater(eligible, -1))
    if boxes_per_class:  # Paddle lists these by position within a class, not by score.
        place = b.Gather(b.Add(b.Mul(lane, width), box), kept)
        kept = b.Gather(kept, b.TopK(place, b.Shape(place), largest=0)[1])
    return _detections(
        b, bboxes, batch, *(b.Gather(v, kept) for v in (image, label, score, source))
    )


@lowers("matrix_nms")
def matrix_nms(
    b: OnnxBuilder,
    bboxes: Value,
    scores: Value,
    *,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    post_threshold: float,
    use_gaussian: bool,
    gaussian_sigma: float,
    background_label: int,
    normalized: bool,
) -> tuple[Value, Value, Value]:
    _require_upright(bboxes)
    batch, classes, width = b.dims(scores)
    lanes = b.Flatten(_without_background(b, scores, background_label), axis=2)
    counts = count_true(b, b.Greater(lanes, score_threshold), 1)
    if nms_top_k > -1:
        counts = b.Min(counts, nms_top_k)
    # The cost is quadratic in a class's candidates, so each class that has any gets a step of
    # its own. The first always does: a Loop of no steps gives results of no known shape.
    busy = true_positions(b, b.Or(b.Greater(counts, 0), b.Equal(b.arange(b.dim(lanes, 0)), 0)))

    def decay_lane(step: Value) -> list[Value]:
        lane = b.Gather(busy, step)
        row, count = b.Gather(lanes, lane), b.Gather(counts, lane)
        best, order = b.TopK(row, [b.Max(count, 1)])
        boxes = b.Gather(b.Gather(bboxes, b.Div(lane, classes)), order)
        decay = _decay(b, boxes, normalized, gaussian_sigma if use_gaussian else None)
        decayed = b.Where(b.Greater(count, 0), b.Mul(best, decay), -inf)
        return [b.ScatterElements(b.full_like(row, -inf), order, decayed)]

    (decayed,) = b.loop(decay_lane, [], count=b.dim(busy, 0))
    found = b.Transpose(b.NonZero(b.Greater(decayed, post_threshold)), perm=[1, 0])
    score = b.GatherND(decayed, found)
    step, box = columns(b, found, 2)
    lane = b.Gather(busy, step)
    image = b.Div(lane, classes)
    label, source = b.Sub(lane, b.Mul(image, classes)), b.Add(b.Mul(image, width), box)
    if keep_top_k == 0:
        kept = b.const([], I64)
    else:
        most = keep_top_k if keep_top_k > 0 else b.Add(b.dim(score, 0), 1)
        kept = _best_per_image(b, image, score, batch, most, by_score=True)
    return _detections(
        b, bboxes, batch, *(b.Gather(v, kept) for v in (image, label, score, source))
    )


def _decay(b: OnnxBuilder, boxes: Value, normalized: bool, sigma: float | None) -> Value:
    """What each box's score is multiplied by, for boxes in order of falling score."""
    later = columns(b, boxes, 4)
    ratio = overlap(b, [b.unsqueeze(each, [1]) for each in later], later, normalized)
    ranks = b.arange(b.dim(boxes, 0), I32)
    counts = b.And(b.Less(b.unsqueeze(ranks, [1]), ranks), b.Not(b.IsNaN(ratio)))
    ratio = b.Where(counts, ratio, 0)
    # A box that is itself overlapped by a better one counts for less.
    own = b.unsqueeze(b.ReduceMax(ratio, [0], keepdims=0), [1])
    if sigma is not None:
        exponents = b.Mul(b.Sub(b.Mul(own, own), b.Mul(ratio, ratio)), sigma)
        return b.Exp(b.Min(b.ReduceMin(exponents, [0], keepdims=0), 0))
    room = b.Sub(1, own)
    factors = b.Div(b.Sub(1, ratio), b.Where(b.Equal(room, 0), 1e-30, room))
    # Inverted boxes can overlap by more than 1, which would make even an idle pair's factor count.
    return b.ReduceMin(b.Where(counts, factors, 1), [0], keepdims=0)


def _require_upright(boxes: Value) -> None:
    size = boxes.shape[-1]
    if isinstance(size, int) and size != 4:
        raise UnsupportedError(
            f"the boxes have {size} coordinates, and ONNX suppresses only upright boxes of 4",
            cure="cut the graph before this op with --outputs, and suppress in your own code",
        )


def _without_background(b: OnnxBuilder, scores: Value, label: int) -> Value:
    classes = b.dim(scores, 1)
    if not 0 <= label < (classes.as_int() or NO_LIMIT):
        return scores
    penalty = b.Where(b.Equal(b.arange(classes), label), b.const(-inf, scores.dtype), 0)
    return b.Add(scores, b.unsqueeze(penalty, [1]))


def _rois_by_image(b: OnnxBuilder, scores: Value, rois_num: Value) -> tuple[Value, Value]:
    """Each image's rows, padded with the row after the last; and their scores by class."""
    counts = b.cast(rois_num, I64)
    slots = b.arange(b.Max(b.ReduceMax(counts, keepdims=0), 1))
    rows = b.Add(b.unsqueeze(b.CumSum(counts, 0, exclusive=1), [1]), slots)
    rows = b.Where(b.Less(slots, b.unsqueeze(counts, [1])), rows, b.dim(scores, 0))
    return rows, b.move_axis(b.Gather(extended(b, scores, 0, 1, -inf), rows), 2, 1)


def _class_as_image(b: OnnxBuilder, boxes: Value, rois: Value, table: Value) -> tuple[Value, Value]:
    """ONNX shares boxes among classes, so a class with boxes of its own poses as an image."""
    by_class = b.move_axis(b.Gather(extended(b, boxes, 0, 1, 0), rois), 2, 1)
    return b.reshape(by_class, [-1, b.dim(rois, 1), 4]), b.unsqueeze(b.Flatten(table, axis=2), [1])


def _among_best(
    b: OnnxBuilder, lanes: Value, lane: Value, box: Value, score: Value, k: int, threshold: float
) -> Value:
    """Whether each survivor is among the `k` best of its lane, which is one class of one image.

    A box is suppressed only by better ones, so this cut may follow the suppression. Only lanes
    with more than `k` candidates are sorted, and as a rule there are none.
    """
    crowded = b.Greater(count_true(b, b.Greater(lanes, threshold), 1), k)
    sortable = b.Gather(lanes, true_positions(b, crowded))
    if not isinstance(lanes.shape[1], int):
        sortable = extended(b, sortable, 1, k, -inf)
    # One more row, whose cut passes everything, stands for all the other lanes.
    best, order = b.TopK(extended(b, sortable, 0, 1, -inf), [k])
    rank = b.CumSum(b.cast(crowded, I64), 0, exclusive=1)
    slot = b.Gather(b.Where(crowded, rank, b.dim(sortable, 0)), lane)
    last_score, last_box = (b.Gather(b.Gather(v, k - 1, axis=1), slot) for v in (best, order))
    tied = b.And(b.Equal(score, last_score), b.LessOrEqual(box, last_box))
    return b.Or(b.Greater(score, last_score), tied)


def _best_per_image(
    b: OnnxBuilder, image: Value, score: Value, batch: Value, k: Value | int, *, by_score: bool
) -> Value:
    """The positions of each image's `k` best rows: the best first, or else in their old order."""
    # Padding lets k be a constant, which TensorRT needs.
    own = membership(b, extended(b, image, 0, k, -1), batch)
    _, positions = b.TopK(b.Where(own, extended(b, score, 0, k, -inf), -inf), [k])
    if not by_score:
        positions, _ = b.TopK(positions, [k], largest=0)
    real = b.Reshape(b.GatherElements(own, positions, axis=1), [-1])
    return b.Gather(b.Reshape(positions, [-1]), true_positions(b, real))


def _detections(
    b: OnnxBuilder, boxes: Value, batch: Value, *rows: Value
) -> tuple[Value, Value, Value]:
    """Paddle's three results, from each row's image, label, score and place among all boxes."""
    image, label, score, source = rows
    head = b.stack([b.cast(label, score.dtype), score], 1)
    out = b.Concat(head, b.Gather(b.Flatten(boxes, axis=2), source), axis=1)
    return out, b.unsqueeze(b.cast(source, I32), [1]), rows_per_image(b, image, batch)
