"""Greedy suppression of overlapping boxes, with Paddle's measure of overlap."""

from __future__ import annotations

from math import inf

from oarlock.ir import F32, I64, Value
from oarlock.lower.box_lists import columns, corners, count_true, extended, gather_per_image
from oarlock.onnx_dialect import OnnxBuilder

NO_LIMIT = 2**31 - 1


def overlap(b: OnnxBuilder, first: list[Value], second: list[Value], normalized: bool) -> Value:
    """Intersection over union of boxes given as four coordinates; NaN where that is 0 / 0.

    Unless `normalized`, a box includes the pixel at its far edge.
    """

    def area(width: Value, height: Value) -> Value:
        return b.Mul(width, height) if normalized else b.Mul(b.Add(width, 1), b.Add(height, 1))

    def own_area(box: list[Value]) -> Value:
        width, height = b.Sub(box[2], box[0]), b.Sub(box[3], box[1])
        return b.Where(b.Less(b.Min(width, height), 0), 0, area(width, height))

    width, height = (
        b.Sub(b.Min(first[i + 2], second[i + 2]), b.Max(first[i], second[i])) for i in (0, 1)
    )
    shared = area(width, height)
    ratio = b.Div(shared, b.Sub(b.Add(own_area(first), own_area(second)), shared))
    x_apart, y_apart = (
        b.Or(b.Less(first[i + 2], second[i]), b.Less(second[i + 2], first[i])) for i in (0, 1)
    )
    return b.Where(b.Or(x_apart, y_apart), 0, ratio)


def suppress(
    b: OnnxBuilder,
    boxes: Value,
    scores: Value,
    *,
    limit: int,
    threshold: float,
    score_threshold: float,
    normalized: bool = True,
    eta: float = 1.0,
) -> Value:
    """Rows of (image, class, box) for what survives: at most `limit` to a class, the best first.

    `boxes` is [images, boxes, 4] and `scores` is [images, classes, boxes].
    """

    def stepwise() -> list[Value]:
        return [
            _one_at_a_time(b, boxes, scores, limit, threshold, score_threshold, normalized, eta)
        ]

    if (eta < 1 and threshold > 0.5) or threshold < 0 or (threshold == 0 and not normalized):
        return stepwise()[0]
    low, high = corners(b, b.cast(boxes, F32))

    def native() -> list[Value]:
        # ONNX would turn an inverted box around; to Paddle it has no area.
        regular = b.Concat(low, b.Max(low, high) if normalized else b.Add(high, 1), axis=-1)
        bounds = [limit], [min(threshold, 1.0)], [score_threshold]
        return [b.NonMaxSuppression(regular, b.cast(scores, F32), *bounds)]

    if normalized:
        return native()[0]
    # With the extra pixel, boxes less than a pixel apart overlap in ONNX but not in Paddle.
    # That overlap can pass the threshold only if one of the two is this thin.
    side = b.ReduceMin(b.Sub(high, low), [2], keepdims=0)
    thin = b.Less(side, max(1 / threshold - 1, 0) / 2)
    candidate = b.Greater(b.ReduceMax(scores, [1], keepdims=0), score_threshold)
    doubts = b.ReduceSum(b.cast(b.And(thin, candidate), F32), keepdims=0)
    return b.branch(b.Greater(doubts, 0), stepwise, native)[0]


def _one_at_a_time(
    b: OnnxBuilder,
    boxes: Value,
    scores: Value,
    limit: int,
    threshold: float,
    score_threshold: float,
    normalized: bool,
    eta: float,
) -> Value:
    """Each step keeps the best remaining box of every class, and drops what overlaps too much."""
    # The added box is never a candidate; it keeps every axis from being empty.
    boxes, scores = extended(b, boxes, 1, 1, 0), extended(b, scores, 2, 1, -inf)
    scores = b.Where(b.Greater(scores, score_threshold), scores, -inf)
    most = b.ReduceMax(count_true(b, b.Greater(scores, -inf), 2), keepdims=0)
    ranked, order = b.TopK(scores, [b.Add(most, 1)])
    coordinates = columns(b, gather_per_image(b, boxes, order), 4)
    ranks = b.arange(b.dim(order, 2))

    def keep_best(_: Value, live: Value, worst: Value, bound: Value) -> list[Value]:
        best = b.ArgMax(live, axis=2)
        found = b.Greater(b.GatherElements(live, best, axis=2), -inf)
        kept = [b.GatherElements(each, best, axis=2) for each in coordinates]
        ratio = overlap(b, coordinates, kept, normalized)
        worst = b.Max(worst, b.Where(b.IsNaN(ratio), inf, ratio))
        if eta < 1:
            bound = b.Where(b.Greater(bound, 0.5), b.Mul(bound, eta), bound)
        live = b.Where(b.Or(b.Greater(worst, bound), b.Equal(ranks, best)), -inf, live)
        chosen = b.Where(found, b.GatherElements(order, best, axis=2), -1)
        more = b.Greater(b.ReduceMax(live, keepdims=0), -inf)
        return [more, live, worst, bound, b.Squeeze(chosen, [2])]

    state = [ranked, b.full_like(ranked, -inf), b.const(threshold, scores.dtype)]
    steps = b.loop(keep_best, state, count=max(limit, 1), condition=b.const(True))[-1]
    chosen = b.move_axis(steps, 0, -1)
    places = b.Transpose(b.NonZero(b.Greater(chosen, -1)), perm=[1, 0])
    index = b.unsqueeze(b.cast(b.GatherND(chosen, places), I64), [1])
    return b.Concat(b.narrow(places, 1, 0, 2), index, axis=1)
