"""Reading and writing ranges of a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import Value
from oarlock.lower.joining import join
from oarlock.lower.registry import lowers
from oarlock.lower.scatter import scatter_slices
from oarlock.lower.sizes import broadcast_to, entries, known, with_rank
from oarlock.onnx_dialect import END, OnnxBuilder, axis_of

# How Paddle writes "to the end".
_OPEN_END = 2**31 - 1


class Span(NamedTuple):
    """`start:stop:step` along an axis, as Python means it. The bounds are 0-d."""

    axis: int
    start: Value
    stop: Value
    step: Value

    @property
    def is_open(self) -> bool:
        return (self.stop.as_int() or 0) >= _OPEN_END


def _spans(
    b: OnnxBuilder, x: Value, axes: list[int], starts: Value, ends: Value, steps: Value | None
) -> list[Span]:
    bounds = (starts, ends, steps or b.vector([1] * len(axes)))
    rows = zip(axes, *(entries(b, each, len(axes)) for each in bounds))
    return [Span(axis_of(axis, x.rank), start, stop, step) for axis, start, stop, step in rows]


def _is_whole(x: Value, span: Span) -> bool:
    stop, size = known(span.stop), x.shape[span.axis]
    past_end = isinstance(stop, int) and isinstance(size, int) and stop > size
    reaches_end = span.is_open or stop == size or past_end
    return span.start.as_int() == 0 and span.step.as_int() == 1 and reaches_end


def _onnx_stop(b: OnnxBuilder, x: Value, span: Span) -> Value:
    """Going backwards, Slice differs from Python where a range is empty."""
    axis, start, stop, step = span
    if (step.as_int() or 0) > 0:
        return stop
    # ONNX Runtime reads the largest integers as "to the far end", in either direction.
    stop = b.Min(stop, _OPEN_END - 1)
    first = start.as_int()
    if first is not None and first >= -1:
        return stop
    # Slice moves a start that lies before the first element onto it.
    before_first = b.Less(b.Add(start, b.dim(x, axis)), 0)
    return b.Where(b.And(before_first, b.Less(step, 0)), 0, stop)


def _take(b: OnnxBuilder, x: Value, spans: Sequence[Span]) -> Value:
    spans = [span for span in spans if not _is_whole(x, span)]
    if not spans:
        return x
    axes, starts, _, steps = zip(*spans)
    stops = [_onnx_stop(b, x, span) for span in spans]
    plain = all(step.as_int() == 1 for step in steps)
    return b.Slice(x, starts, stops, list(axes), None if plain else steps)


def _is_index(span: Span) -> bool:
    """Whether Gather is the better way to take a span of one element and drop its axis."""
    start, stop = span.start.as_int(), span.stop.as_int()
    if start is None or stop is None or (start, stop) == (-1, 0):
        return True  # x[i] is saved as i:i+1, which Paddle reads as the last element for -1
    return span.axis == 0 and (start >= -1 or stop == start + 1)


@lowers("slice")
def slice_(
    b: OnnxBuilder,
    input: Value,
    starts: Value,
    ends: Value,
    *,
    axes: list[int],
    decrease_axis: list[int],
) -> Value:
    spans = _spans(b, input, axes, starts, ends, None)
    dropped = {axis_of(axis, input.rank) for axis in decrease_axis}
    indices = {span.axis: span.start for span in spans if span.axis in dropped and _is_index(span)}
    out = _take(b, input, [span for span in spans if span.axis not in indices])
    for axis in sorted(indices, reverse=True):
        out = b.Gather(out, indices[axis], axis=axis)
    remaining = [axis for axis in range(input.rank) if axis not in indices]
    return b.squeeze(out, [new for new, old in enumerate(remaining) if old in dropped])


@lowers("strided_slice")
def strided_slice(
    b: OnnxBuilder, x: Value, starts: Value, ends: Value, strides: Value, *, axes: list[int]
) -> Value:
    return _take(b, x, _spans(b, x, axes, starts, ends, strides))


@lowers("crop")
def crop(b: OnnxBuilder, x: Value, shape: Value, offsets: Value) -> Value:
    starts = [b.const(0)] * x.rank if offsets.shape == (0,) else entries(b, offsets, x.rank)
    spans = []
    for axis, (start, size) in enumerate(zip(starts, entries(b, shape, x.rank))):
        stop = b.const(END) if known(size) == -1 else b.Add(start, size)
        if known(size) is None:
            stop = b.Where(b.Less(size, 0), b.dim(x, axis), stop)
        spans.append(Span(axis, start, stop, b.const(1)))
    return _take(b, x, spans)


@lowers("set_value")
def set_value(
    b: OnnxBuilder,
    x: Value,
    starts: Value,
    ends: Value,
    steps: Value,
    *,
    axes: list[int],
    decrease_axes: list[int],
    none_axes: list[int],
    shape: list[int],
    values: list[float],
) -> Value:
    tensor = b.const(np.reshape(values, shape if len(values) != 1 else ()), x.dtype)
    aligned = _aligned(b, tensor, x.rank, decrease_axes, none_axes)
    return _assign(b, x, _spans(b, x, axes, starts, ends, steps), aligned)


@lowers("set_value_with_tensor")
def set_value_with_tensor(
    b: OnnxBuilder,
    x: Value,
    values: Value,
    starts: Value,
    ends: Value,
    steps: Value,
    *,
    axes: list[int],
    decrease_axes: list[int],
    none_axes: list[int],
) -> Value:
    aligned = _aligned(b, b.cast(values, x.dtype), x.rank, decrease_axes, none_axes)
    return _assign(b, x, _spans(b, x, axes, starts, ends, steps), aligned)


def _aligned(
    b: OnnxBuilder, value: Value, rank: int, decrease_axes: list[int], none_axes: list[int]
) -> Value:
    """`value`, which broadcasts to the indexed view, on the axes of the indexed tensor."""
    if not value.rank:
        return value
    dropped = {axis_of(axis, rank) for axis in decrease_axes}
    is_new: list[bool] = []
    for axis in range(rank + 1):
        is_new += [True for position in none_axes if min(position, rank) == axis]
        is_new += [False] * (axis < rank and axis not in dropped)
    value = with_rank(b, value, len(is_new))
    return b.unsqueeze(b.squeeze(value, [i for i, new in enumerate(is_new) if new]), dropped)


def _assign(b: OnnxBuilder, x: Value, spans: Sequence[Span], value: Value) -> Value:
    """`x` with `value` in the spans: each axis's range is cut out, written and put back."""
    if not spans:
        return broadcast_to(b, value, b.Shape(x))
    span, axis = spans[0], spans[0].axis
    if any(other.axis == axis for other in spans[1:]):
        raise ShapeError(f"the axis {axis} is named twice")
    old = _take(b, x, [span])
    if 0 in old.shape:
        return x
    new = _assign(b, old, spans[1:], value)
    if old is x:
        return new
    if span.step.as_int() != 1:
        positions = _take(b, b.arange(b.dim(x, axis)), [span._replace(axis=0)])
        return scatter_slices(b, x, axis, positions, new)
    parts, start, stop = [new], span.start.as_int(), span.stop.as_int()
    head = b.narrow(x, axis, 0, span.start)
    if start != 0:
        parts.insert(0, head)
    if not span.is_open:
        ordered = start is not None and stop is not None and (0 <= start < stop or start < stop < 0)
        resume = span.stop if ordered else b.Add(b.dim(head, axis), b.dim(old, axis))
        parts.append(b.narrow(x, axis, resume))
    return b.declare(join(b, parts, axis), x.shape)
