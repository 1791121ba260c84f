"""Gradients of resampling."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import Again, composition, gradient
from oarlock.autodiff.windows import sent_back
from oarlock.ir import F32, F64, I64, Value, constant

# How many neighbouring pixels along an axis make up one of the result.
_TAPS = {"nearest": 1, "linear": 2, "bilinear": 2, "trilinear": 2, "bicubic": 4}


@gradient(
    "nearest_interp", "linear_interp", "bilinear_interp", "bicubic_interp", "trilinear_interp"
)
def interpolate(
    b: RuleBuilder,
    x: Value,
    output_grad: Value,
    again: Again,
    *,
    data_format: str,
    interp_method: str,
) -> Value:
    """The op itself shows what it reads, when it resamples stripes.

    A channel that is 1 on every nth pixel gives the weight of one of the n taps. Another that
    holds the stripes' numbers gives that weight times the number of the stripe that was read.
    """
    taps, dtype = _TAPS[interp_method], F64 if x.dtype is F64 else F32
    sizes, grad = (
        b.dims(b.channels_first(x, data_format)),
        b.channels_first(output_grad, data_format),
    )
    phases = b.with_axes(b.positions(taps), [1])
    for axis in range(2, x.rank):
        others = [other for other in range(2, x.rank) if other != axis]
        pixels = b.positions(sizes[axis])
        numbers = b.quotient(pixels, taps)
        stripes = b.to(b.eq(b.sub(pixels, b.mul(numbers, taps)), phases), dtype)
        probe = b.with_axes(b.stack([stripes, b.mul(stripes, numbers)]), others)
        probe = b.in_layout(b.expand(probe, b.vector([2, taps, *sizes[2:]])), data_format)
        read = b.channels_first(again(x=probe), data_format)
        for other in reversed(others):
            read = b.pick(read, other, 0)
        weights = b.pick(read, 0, 0)
        found = b.round(b.div(b.pick(read, 0, 1), b.unless(b.eq(weights, 0), weights, 1)))
        places = b.plus(b.mul(b.to(found, I64), taps), phases)
        places = b.at_most(b.at_least(places, 0), b.sub(sizes[axis], 1))
        grad = sent_back(b, grad, axis, sizes[axis], places, weights)
    return b.in_layout(grad, data_format)


@composition("grid_sample")
def grid_sample(
    b: RuleBuilder, x: Value, grid: Value, *, mode: str, padding_mode: str, align_corners: bool
) -> Value:
    positions = []
    for axis in range(2, x.rank):
        size = b.to(b.dim(x, axis), grid.dtype)
        share = b.plus(b.merged(b.pick(grid, grid.rank - 1, x.rank - 1 - axis), 1), 1)  # 0 to 2
        if padding_mode == "reflection":
            share = b.remainder(b.abs(share), b.const(4, grid.dtype))
            share = b.sub(2, b.abs(b.sub(share, 2)))
        last = b.sub(size, 1)
        pixel = b.mul(share, last, 0.5) if align_corners else b.sub(b.mul(share, size, 0.5), 0.5)
        if padding_mode != "zeros":
            pixel = b.clip(pixel, b.const(0, grid.dtype), last)
        positions.append(b.round(pixel) if mode == "nearest" else pixel)
    return b.shaped(sample(b, x, positions), [*b.dims(x)[:2], *b.dims(grid)[1:-1]])


def sample(b: RuleBuilder, x: Value, positions: Sequence[Value]) -> Value:
    """Linear samples [batch, channel, point] at positions [batch, point], with zeros around."""
    sides = []
    for axis, position in enumerate(positions, 2):
        below, last = b.floor(position), b.sub(b.dim(x, axis), 1)
        fraction, pair = b.sub(position, below), []
        for pixel, weight in ((below, b.sub(1, fraction)), (b.plus(below, 1), fraction)):
            inside = b.at_most(b.at_least(pixel, 0), last)
            offset = b.mul(b.to(inside, I64), b.count(x, range(axis + 1, x.rank)))
            pair.append((offset, b.mul(weight, b.eq(inside, pixel))))
        sides.append(pair)
    rows, sizes, terms = b.merged(x, 2), [*b.dims(x)[:2], b.dim(positions[0], 1)], []
    for corner in product(*sides):
        offsets, weights = zip(*corner)
        places = b.expand(b.with_axes(b.plus(*offsets), [1]), b.vector(sizes))
        weight = b.with_axes(b.mul(*weights), [1])
        terms.append(b.mul(b.take_along_axis(rows, places, axis=2), weight))
    return b.plus(*terms)


@gradient("affine_grid")
def affine_grid(b: RuleBuilder, output_grad: Value, again: Again) -> Value:
    rank = output_grad.rank - 2
    places = again(input=constant(np.eye(rank, rank + 1, dtype=output_grad.dtype.numpy)[None]))
    points = b.pad(b.merged(places, 0, -2), 1.0, paddings=[0, 0, 0, 1])
    return b.matmul(b.merged(output_grad, 1, -2), points, transpose_x=True)
