"""Pooling over windows that ONNX's pools cannot describe, by gathering each window's elements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from oarlock.ir import F16, F32, I32, I64, Value
from oarlock.lower.windows import Size, as_size, pad_spatial
from oarlock.onnx_dialect import OnnxBuilder


class Spans(NamedTuple):
    """The windows along one axis. The vectors have an entry for each window."""

    starts: Value
    stops: Value
    widest: Size
    divisors: Value  # what an average divides by


def sliding_spans(
    b: OnnxBuilder,
    size: Size,
    count: Size,
    window: Size,
    stride: int,
    before: Size,
    exclusive: bool,
) -> Spans:
    starts = b.Sub(b.Mul(b.arange(count), stride), before)
    # Paddle takes the padding after the data to be as wide as that before it.
    stops = b.Min(b.Add(starts, window), b.Add(size, before))
    first, end = b.Max(starts, 0), b.Min(stops, size)
    return Spans(first, end, window, b.Sub(end, first) if exclusive else b.Sub(stops, starts))


def adaptive_spans(b: OnnxBuilder, size: Size, count: Size) -> Spans:
    scaled = b.Mul(b.arange(count), size)
    starts = b.Div(scaled, count)
    stops = b.Div(b.Add(scaled, b.Sub(b.Add(size, count), 1)), count)
    widths = b.Sub(stops, starts)
    if isinstance(size, int) and isinstance(count, int):
        widest: Size = max(stop - start for start, stop in adaptive_bounds(size, count))
    else:
        widest = as_size(b.ReduceMax(widths, [0], keepdims=False))
    return Spans(starts, stops, widest, widths)


def fractional_spans(b: OnnxBuilder, size: Size, count: int, window: int, phase: float) -> Spans:
    """In float32, as Paddle places them. Without a `window`, each ends where the next starts."""
    stride = b.Div(b.const(b.Sub(size, window), F32), max(count - (window > 0), 1))
    shift = b.const(phase, F32)
    if not window:
        whole = b.cast(b.Div(size, count), F32)
        first = b.Sub(b.Div(b.Add(whole, 2), stride), 1)
        last = b.Sub(b.Div(b.Sub(b.const(b.Add(size, 1), F32), whole), stride), count - 1)
        shift = b.Mul(shift, b.Min(first, last))
    cuts = b.cast(b.Mul(b.Add(b.arange(count + 1, F32), shift), stride), I64)
    cuts = b.Sub(cuts, b.cast(b.Mul(shift, stride), I64))
    starts = b.narrow(cuts, 0, 0, count)
    stops = b.Min(b.Add(starts, window) if window else b.narrow(cuts, 0, 1), size)
    widths = b.Sub(stops, starts)
    return Spans(starts, stops, window or as_size(b.ReduceMax(widths, keepdims=False)), widths)


def adaptive_bounds(size: int, count: int) -> list[tuple[int, int]]:
    return [(i * size // count, -(-(i + 1) * size // count)) for i in range(count)]


def lowest(x: Value) -> float:
    """What Paddle's max pooling starts from, and so gives for a window with nothing in it."""
    return -np.inf if x.dtype.itemsize <= F16.itemsize else float(np.finfo(np.float32).min)


def _gathered(b: OnnxBuilder, x: Value, axis: int, spans: Spans, fill: float) -> Value:
    """`x` with `axis` split in two: the window, and the place in it. Spare places hold `fill`."""
    places = b.Add(b.unsqueeze(spans.starts, [1]), b.arange(spans.widest))
    inside = b.cast(b.Less(places, b.unsqueeze(spans.stops, [1])), I64)
    pads = [int(each == axis) for each in range(2, x.rank)] + [0] * (x.rank - 2)
    padded = pad_spatial(b, x, pads, fill or None)
    return b.Gather(padded, b.Mul(b.Add(places, 1), inside), axis=axis)


def pool_spans(b: OnnxBuilder, x: Value, spans: Mapping[int, Spans], kind: str) -> Value:
    """The "max", "sum" or "avg" of each window, given the windows along some axes."""
    reduce, fill = (b.ReduceMax, lowest(x)) if kind == "max" else (b.ReduceSum, 0)
    for axis, each in spans.items():
        x = reduce(_gathered(b, x, axis, each, fill), [axis + 1], keepdims=False)
    if kind == "avg":
        for axis, each in spans.items():
            x = b.Div(x, b.unsqueeze(b.cast(each.divisors, x.dtype), range(1, x.rank - axis)))
    return x


def argmax_spans(b: OnnxBuilder, x: Value, spans: Sequence[Spans], maxima: Value) -> Value:
    """Where each window first has its maximum, counted through the flattened image; else -1."""
    rank, windows = len(spans), x
    for i in reversed(range(rank)):
        windows = _gathered(b, windows, 2 + i, spans[i], lowest(x))
    windows = b.transpose(windows, [0, 1, *range(2, windows.rank, 2), *range(3, windows.rank, 2)])
    areas = [b.const(1)]
    for each in reversed(spans):
        areas.insert(0, b.Mul(areas[0], each.widest))
    windows = b.reshape(windows, [*b.dims(maxima), areas[0]])
    rest, index = b.ArgMax(windows, axis=x.rank, keepdims=False), None
    for i, each in enumerate(spans):
        place = b.Div(rest, areas[i + 1])
        rest = b.Sub(rest, b.Mul(place, areas[i + 1]))
        place = b.Add(place, b.unsqueeze(each.starts, range(1, rank - i)))
        index = place if index is None else b.Add(b.Mul(index, b.dim(x, 2 + i)), place)
    assert index is not None
    found = b.cast(b.Greater(maxima, lowest(x)), I64)
    return b.cast(b.Sub(b.Mul(b.Add(index, 1), found), 1), I32)
