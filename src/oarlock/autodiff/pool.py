"""Gradients of pooling, one axis at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.autodiff.registry import gradient
from oarlock.autodiff.windows import pads_around, sent_back
from oarlock.ir import Value


class Spans(NamedTuple):
    """The windows along one axis. The vectors have an entry for each window."""

    starts: Value
    stops: Value
    widest: Size
    divisors: Value  # what an average divides by

    def taps(self, b: RuleBuilder, size: Value) -> tuple[Value, Value]:
        """Places as [tap, window], and which are inside. A spare tap repeats the last place."""
        places = b.plus(b.with_axes(b.positions(self.widest), [1]), self.starts)
        last = b.at_least(b.sub(b.at_most(self.stops, size), 1), 0)
        return b.at_most(places, last), b.gt(self.stops, places)


def _sliding(
    b: RuleBuilder, size: Value, count: Value, window: Size, stride: int, pad: Size, exclusive: bool
) -> Spans:
    starts = b.sub(b.mul(b.positions(count), stride), pad)
    stops = b.at_most(b.plus(starts, window), b.plus(size, pad))
    first, end = b.at_least(starts, 0), b.at_most(stops, size)
    return Spans(first, end, window, b.sub(end, first) if exclusive else b.sub(stops, starts))


def _adaptive(b: RuleBuilder, size: Value, count: Value) -> Spans:
    scaled, round_up = b.mul(b.positions(count), size), b.plus(size, count, -1)
    starts, stops = b.quotient(scaled, count), b.quotient(b.plus(scaled, round_up), count)
    return Spans(starts, stops, b.plus(b.quotient(round_up, count), 1), b.sub(stops, starts))


def _average(b: RuleBuilder, x: Value, grad: Value, windows: list[Spans]) -> Value:
    for axis, spans in enumerate(windows, 2):
        size = b.dim(x, axis)
        places, inside = spans.taps(b, size)
        weights = b.div(b.to(inside, grad.dtype), b.at_least(spans.divisors, 1))
        grad = sent_back(b, grad, axis, size, places, weights)
    return grad


def _maximum(b: RuleBuilder, x: Value, grad: Value, windows: list[Spans]) -> Value:
    """The first of equal maxima gets it all: the first in each row, and then the first row."""
    steps = []
    for axis, spans in reversed(list(enumerate(windows, 2))):
        sizes = b.dims(x)
        places, _ = spans.taps(b, sizes[axis])
        seen = b.index_select(x, b.merged(places), axis=axis)
        seen = b.shaped(seen, [*sizes[:axis], *b.dims(places), *sizes[axis + 1 :]])
        first = b.along(b.pick(places, 0, 0), axis, x.rank)
        winners = b.plus(b.argmax(seen, axis), first)
        steps.append((axis, x, winners, b.gt(spans.stops, spans.starts)))
        x = b.take_along_axis(x, winners, axis=axis)
    for axis, source, winners, is_filled in reversed(steps):
        grad = b.mul(grad, b.along(is_filled, axis, grad.rank))
        grad = b.put_along_axis(b.zeros_like(source), winners, grad, axis=axis, reduce="add")
    return grad


@gradient("pool2d", "pool3d")
def pool(
    b: RuleBuilder,
    x: Value,
    kernel_size: Value | list[int],
    out_grad: Value,
    *,
    strides: list[int],
    paddings: list[int],
    exclusive: bool,
    data_format: str,
    pooling_type: str,
    global_pooling: bool,
    adaptive: bool,
    padding_algorithm: str,
) -> Value:
    image, grad = b.channels_first(x, data_format), b.channels_first(out_grad, data_format)
    sizes, counts = b.dims(image)[2:], b.dims(grad)[2:]
    averages = pooling_type == "avg"
    if averages and (global_pooling or (adaptive and set(grad.shape[2:]) == {1})):
        return b.spread(b.div(out_grad, b.mul(*sizes)), x)
    if global_pooling or (adaptive and averages):
        windows = [_adaptive(b, *pair) for pair in zip(sizes, counts)]
    else:
        kernel: Sequence[Size] = (
            [b.as_size(b.pick(kernel_size, 0, i)) for i in range(len(sizes))]
            if isinstance(kernel_size, Value)
            else kernel_size
        )
        # Paddle's adaptive maximum is a plain one without padding.
        algorithm = "VALID" if adaptive else padding_algorithm
        pads = pads_around(b, image, kernel, strides, paddings, algorithm)
        rows = zip(sizes, counts, kernel, strides, (before for before, _ in pads))
        windows = [_sliding(b, *row, exclusive) for row in rows]
    return b.in_layout((_average if averages else _maximum)(b, image, grad, windows), data_format)


@gradient("max_pool2d_with_index", "max_pool3d_with_index")
def max_pool_with_index(b: RuleBuilder, x: Value, mask: Value, out_grad: Value) -> Value:
    places, zeros = b.merged(mask, 2), b.zeros_like(b.merged(x, 2))
    grad = b.mul(b.merged(out_grad, 2), b.ge(places, 0))
    placed = b.put_along_axis(zeros, b.at_least(places, 0), grad, axis=2, reduce="add")
    return b.shaped_like(placed, x)


@gradient("unpool", "unpool3d")
def unpool(b: RuleBuilder, x: Value, indices: Value, out_grad: Value) -> Value:
    return b.shaped_like(b.take_along_axis(b.merged(out_grad, 2), b.merged(indices, 2), axis=2), x)
