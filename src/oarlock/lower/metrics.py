"""Measures of a classifier's quality."""

from __future__ import annotations

from oarlock.ir import BOOL, F32, F64, I32, I64, Value
from oarlock.lower.axes import flat
from oarlock.lower.counting import tally
from oarlock.lower.reduce import any_, total
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder


@lowers("accuracy")
def accuracy(b: OnnxBuilder, indices: Value, label: Value) -> list[Value]:
    hits = b.Equal(indices, b.unsqueeze(b.cast(flat(b, label), indices.dtype), [1]))
    correct = total(b, b.cast(any_(b, hits, axis=[1], keepdim=False), I32))
    count = b.dim(indices, 0)
    share = b.Div(b.cast(correct, F32), b.Max(b.cast(count, F32), 1))
    return [share, correct, b.cast(count, I32)]


@lowers("auc")
def auc(
    b: OnnxBuilder,
    x: Value,
    label: Value,
    stat_pos: Value,
    stat_neg: Value,
    ins_tag_weight: Value | None,
    *,
    num_thresholds: int,
    slide_steps: int,
) -> list[Value]:
    """A statistic holds a histogram for each step of the window, their sum, and a step count."""
    width, label = num_thresholds + 1, flat(b, label)
    bins = b.cast(b.Mul(b.Gather(x, -1, axis=1), num_thresholds), I64)
    counts = b.const(1)
    if ins_tag_weight is not None:  # a weight of 0 marks a batch that is only padding
        counts = b.cast(b.cast(b.Gather(flat(b, ins_tag_weight), 0), BOOL), I64)
    start, end = slide_steps * width, (slide_steps + 1) * width

    def updated(stat: Value, members: Value) -> tuple[Value, Value]:
        old, batch = flat(b, stat), tally(b, bins, b.cast(members, I64), width)
        whole = b.Add(b.narrow(old, 0, start, end), b.Mul(batch, counts))
        parts = [whole, b.narrow(old, 0, end)]
        if slide_steps:
            slot = b.Mod(b.Gather(flat(b, stat_pos), end), slide_steps)
            places = b.Add(b.arange(width), b.Mul(slot, width))
            whole = b.Sub(whole, b.Gather(old, places))
            window = b.ScatterElements(b.narrow(old, 0, 0, start), places, batch)
            parts = [window, whole, b.Add(b.narrow(old, 0, end, end + 1), 1)]
            parts.append(b.narrow(old, 0, end + 1))
        return b.cast(whole, F64), b.reshape(b.Concat(*parts, axis=0), b.Shape(stat))

    positive, pos_out = updated(stat_pos, b.Greater(label, 0))
    negative, neg_out = updated(stat_neg, b.Equal(label, 0))
    outranking = b.Sub(b.CumSum(positive, 0, reverse=1), b.Mul(positive, 0.5))
    pairs = b.Mul(total(b, positive), total(b, negative))
    return [b.Div(total(b, b.Mul(negative, outranking)), b.Max(pairs, 1)), pos_out, neg_out]
