"""Older resampling, which rounds sizes and positions differently from Paddle 3.3."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from oarlock.ir import F32, I32, I64, Op, Value
from oarlock.opdefs.builder import TensorLike
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site

_INPUTS = ("x", "out_size", "size_tensor", "scale_tensor")
_ATTRS = ("data_format", "out_d", "out_h", "out_w", "scale", "interp_method", "align_corners")


def _image_size(b: PdBuilder, x: Value, first: int) -> Value:
    return b.slice(b.shape64(x), [first], [first + x.rank - 2], axes=[0])


def _as_before_3_3(b: PdBuilder, given: dict[str, Any], steps_by_scale: bool = True) -> None:
    """Change the arguments of an interpolation so that it computes what it used to."""
    x, sizes = given["x"], given["size_tensor"]
    rank, first = x.rank - 2, 1 if given["data_format"].endswith("C") else 2
    scales = given["scale"][:rank] if len(given["scale"]) >= rank else []
    scales = scales if all(scale > 0 for scale in scales) else []
    factor = given["scale_tensor"] or (np.array(scales, np.float32) if scales else None)
    if factor is not None and not sizes:
        # Sizes were scaled in float32. A short binary fraction gives the same in either width.
        unit = 64 if steps_by_scale else 1
        same = given["scale_tensor"] is None and all(scale * unit % 1 == 0 for scale in scales)
        if given["out_size"] is None and not same:
            scaled = b.multiply(b.cast(_image_size(b, x, first), dtype=F32), factor)
            given["out_size"] = b.cast(scaled, dtype=I32)
        if given["out_size"] is not None and not steps_by_scale:
            given["scale"], given["scale_tensor"] = [], None

    # A result of length 1 read the first pixel, as it still does in 2-d.
    if rank == 2 or given["align_corners"] or given["align_mode"] != 0:
        return
    if given["interp_method"] == "nearest":
        return
    out: TensorLike
    if sizes:
        members = b.members(sizes) if isinstance(sizes, Value) else sizes
        out = b.concat([b.cast(b.reshape(size, [1]), dtype=I32) for size in members], 0)
    elif given["out_size"] is not None:
        out = given["out_size"]
    elif scales and factor is not None:
        if min(scales) >= 1:
            return
        scaled = b.multiply(b.cast(_image_size(b, x, first), dtype=F32), factor)
        out = given["out_size"] = b.cast(scaled, dtype=I32)
    else:
        lengths = [given[name] for name in ("out_d", "out_h", "out_w")][-rank:]
        if 1 not in lengths:
            return
        out = np.array(lengths, np.int32)
    longer = b.subtract(b.cast(out, dtype=I64), np.array(1))
    stops = b.add(b.multiply(longer, _image_size(b, x, first)), np.array(1))
    given["x"] = b.slice(x, [0] * rank, stops, axes=range(first, first + rank))


def interpolate(b: PdBuilder, op: Site) -> None:
    given = {name: op.argument(name) for name in (*_INPUTS, *_ATTRS, "align_mode")}
    if not op.type.endswith("_v2"):
        # One scale for every axis, which sets the size and not the step.
        scale = given["scale"]
        given["scale"] = scale if isinstance(scale, Sequence) else [scale] * (given["x"].rank - 2)
        _as_before_3_3(b, given, steps_by_scale=False)
    elif op.saved_before(3, 3):
        _as_before_3_3(b, given)
    op.emit(**given)


def older_interpolation(op: Op, version: int) -> None:
    if version < 4:
        assert op.block is not None
        b, given = PdBuilder(op.block), {**op.attrs, **dict(zip(_INPUTS, op.inputs, strict=True))}
        b.origin = op.origin
        with b.at(op):
            _as_before_3_3(b, given)
        op.set_inputs([given[name] for name in _INPUTS])


def _snapped(b: PdBuilder, x: Value, grid: Value, padding_mode: str, align_corners: bool) -> Value:
    """A grid of pixel centres, corners not aligned, with halves rounded away from zero."""

    def number(value: float) -> Any:
        return np.array(value, grid.dtype.numpy)

    # The grid lists the last axis first.
    sizes = b.cast(b.gather(b.shape64(x), np.arange(x.rank - 1, 1, -1), 0), dtype=grid.dtype)
    distance = b.add(grid, number(1))
    if padding_mode == "reflection":
        distance = b.abs(distance)
        distance = b.subtract(distance, b.scale(b.floor(b.scale(distance, 0.25)), 4.0))
        distance = b.minimum(distance, b.subtract(number(4), distance))
    if align_corners:
        position = b.multiply(distance, b.scale(sizes, 0.5, bias=-0.5))
    else:
        position = b.subtract(b.multiply(distance, b.scale(sizes, 0.5)), number(0.5))
    pixel = b.multiply(b.sign(position), b.floor(b.add(b.abs(position), number(0.5))))
    return b.subtract(b.divide(b.scale(pixel, 2.0, bias=1.0), sizes), number(1))


def grid_sampler(b: PdBuilder, op: Site) -> None:
    """Paddle 2 rounds a position halfway between two pixels away from zero."""
    if op.argument("mode") != "nearest" or not op.saved_before(3):
        op.emit()
        return
    padding = op.argument("padding_mode")
    grid = _snapped(b, op.input("X"), op.input("Grid"), padding, op.argument("align_corners"))
    op.emit(grid=grid, align_corners=False, padding_mode=padding.replace("reflection", "border"))
