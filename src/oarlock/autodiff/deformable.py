"""The gradient of deformable convolution."""

from __future__ import annotations

import math

import numpy as np

from oarlock.autodiff.builder import RuleBuilder
from oarlock.autodiff.registry import composition
from oarlock.autodiff.resize import sample
from oarlock.ir import Value, constant
from oarlock.ir.dims import static


@composition("deformable_conv")
def deformable_conv(
    b: RuleBuilder,
    x: Value,
    offset: Value,
    filter: Value,
    mask: Value | None,
    *,
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
    deformable_groups: int,
    groups: int,
) -> Value:
    kernel = static(filter.shape[2:])
    assert kernel is not None
    batch, channels, *sizes = b.dims(x)
    places, taps = b.dims(offset)[2:], math.prod(kernel)
    images, points = b.mul(batch, deformable_groups), b.mul(taps, *places)
    offsets = b.shaped(offset, [images, taps, 2, *places])
    positions = []
    for axis, steps in enumerate(np.indices(kernel)):
        reach = constant(
            steps.reshape(-1, 1, 1).astype(np.int64) * dilations[axis] - paddings[axis]
        )
        starts = b.along(b.mul(b.positions(places[axis]), strides[axis]), axis, 2)
        positions.append(b.merged(b.plus(b.pick(offsets, 2, axis), b.plus(reach, starts)), 1))
    grouped = b.shaped(x, [images, b.quotient(channels, deformable_groups), *sizes])
    sampled = sample(b, grouped, positions)
    if mask is not None:
        sampled = b.mul(sampled, b.shaped(mask, [images, 1, points]))
    filters, depth = b.dim(filter, 0), b.count(filter, [1, 2, 3])
    matrices = b.shaped(filter, [groups, b.quotient(filters, groups), depth])
    columns = b.shaped(sampled, [batch, groups, depth, b.mul(*places)])
    return b.shaped(b.matmul(matrices, columns), [batch, filters, *places])
