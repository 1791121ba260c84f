"""Legacy box ops that Paddle 3 dropped, from the ops that it kept."""

from __future__ import annotations

import itertools
import math

import numpy as np

from oarlock.ir import Value
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def iou_similarity(b: PdBuilder, op: Site) -> None:
    x, y = b.unsqueeze(op.input("X"), [1]), op.input("Y")
    edge = 0.0 if op.attr("box_normalized", True) else 1.0

    def corners(boxes: Value, axis: int) -> list[Value]:
        return [b.slice(boxes, [start], [start + 2], axes=[axis]) for start in (0, 2)]

    def sides(low: Value, high: Value) -> Value:
        return b.scale(b.subtract(high, low), bias=edge)

    first, second = corners(x, 2), corners(y, 1)
    common = sides(b.maximum(first[0], second[0]), b.minimum(first[1], second[1]))
    shared = b.prod(b.relu(common), [-1])
    total = b.add(b.prod(sides(*first), [-1]), b.prod(sides(*second), [-1]))
    op.bind("Out", b.divide(shared, b.scale(b.subtract(total, shared), bias=1e-10)))


def density_prior_box(b: PdBuilder, op: Site) -> None:
    """Boxes of each size and ratio, on a square of `density` by `density` points in each cell."""
    x, image = op.input("Input"), op.input("Image")
    real = x.dtype.numpy
    rows = [
        (density, (across, down) * 2, (-width, -height, width, height))
        for size, density in zip(op.attr("fixed_sizes"), op.attr("densities"), strict=True)
        for ratio in op.attr("fixed_ratios")
        for width, height in [(size * math.sqrt(ratio) / 2, size / math.sqrt(ratio) / 2)]
        for down, across in itertools.product(range(density), repeat=2)
    ]
    densities, points, halves = (np.array(column, real) for column in zip(*rows, strict=True))

    def extent(tensor: Value) -> Value:
        return b.cast(b.gather(b.shape64(tensor), np.array([3, 2, 3, 2])), dtype=x.dtype)

    whole, step_w, step_h = extent(image), op.attr("step_w", 0.0), op.attr("step_h", 0.0)
    step = np.array([step_w, step_h] * 2, real) if step_w and step_h else b.divide(whole, extent(x))
    span = b.floor(b.mean(b.slice(step, [0], [2], axes=[0]), [0]))
    spacing = b.floor(b.divide(span, densities[:, None]))
    shifts = b.add(b.subtract(b.multiply(spacing, points + 0.5), b.scale(span, 0.5)), halves)
    # A prior box of next to no size is its cell's centre.
    centres, variances = b.prior_box(
        x,
        image,
        min_sizes=[1e-30],
        aspect_ratios=[1.0],
        variances=op.attr("variances"),
        clip=False,
        step_w=step_w,
        step_h=step_h,
        offset=op.attr("offset"),
    )
    boxes = b.add(centres, b.divide(shifts, whole))
    low, high = (0, 1) if op.attr("clip", True) else (-np.inf, np.inf)
    boxes = b.maximum(boxes, np.array([0, 0, low, low], real))
    boxes = b.minimum(boxes, np.array([high, high, 1, 1], real))
    variances = b.tile(variances, [1, 1, len(rows), 1])
    flat = op.attr("flatten_to_2d", False)
    for slot, value in (("Boxes", boxes), ("Variances", variances)):
        op.bind(slot, b.reshape(value, [-1, 4]) if flat else value)
