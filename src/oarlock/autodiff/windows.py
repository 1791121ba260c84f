"""What the gradients of ops on images share: padding, and sending values back through taps."""

from __future__ import annotations

from collections.abc import Sequence

from oarlock.autodiff.builder import RuleBuilder, Size
from oarlock.ir import I64, Value


def pads_around(
    b: RuleBuilder,
    x: Value,
    kernel: Sequence[Size],
    strides: Sequence[int],
    paddings: Sequence[int],
    algorithm: str,
) -> list[tuple[Size, Size]]:
    """The padding before and after each spatial axis of a channel-first `x`."""
    rank = x.rank - 2
    if algorithm == "VALID":
        return [(0, 0)] * rank
    if algorithm != "SAME":
        sides = (paddings, paddings) if len(paddings) == rank else (paddings[::2], paddings[1::2])
        return list(zip(*sides))
    pads: list[tuple[Size, Size]] = []
    for axis, window, stride in zip(range(2, x.rank), kernel, strides):
        last = b.sub(b.dim(x, axis), 1)
        spare = b.remainder(last, b.const(stride, I64)) if stride > 1 else 0
        total = b.at_least(b.sub(b.sub(window, 1), spare), 0)
        before = b.quotient(total, 2)
        pads.append((b.as_size(before), b.as_size(b.sub(total, before))))
    return pads


def sent_back(
    b: RuleBuilder, grad: Value, axis: int, size: Size, places: Value, weights: Value
) -> Value:
    """The gradient of weighted sums along an axis. `places` and `weights` are [tap, result]."""
    weights = b.with_axes(b.to(weights, grad.dtype), range(2, grad.rank - axis + 1))
    shares = b.merged(b.mul(b.with_axes(grad, [axis]), weights), axis, axis + 1)
    return b.index_add(b.zeros_with(grad, axis, size), b.merged(places), shares, axis=axis)
