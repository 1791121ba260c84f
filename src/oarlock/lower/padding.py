"""Padding a tensor's borders."""

from __future__ import annotations

from collections.abc import Mapping

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import Value
from oarlock.lower.joining import join
from oarlock.lower.registry import lowers
from oarlock.lower.sizes import entries
from oarlock.onnx_dialect import OnnxBuilder

_MODES = {"constant": "constant", "reflect": "reflect", "replicate": "edge", "circular": "wrap"}
_WIDTH_HEIGHT_DEPTH = {"NCDHW": (4, 3, 2), "NDHWC": (3, 2, 1)}


def pad_axes(
    b: OnnxBuilder,
    x: Value,
    borders: Mapping[int, tuple[Value | int, Value | int]],
    value: Value | float = 0,
    mode: str = "constant",
) -> Value:
    """Pad before and after each of some axes, which count from the front."""
    pads = b.vector([borders.get(axis, (0, 0))[side] for side in (0, 1) for axis in range(x.rank)])
    if pads.as_ints() == [0] * 2 * x.rank:
        return x
    fill = b.const(value, x.dtype)
    return b.Pad(x, pads, None if mode != "constant" or fill.as_number() == 0 else fill, mode=mode)


@lowers("pad")
def pad(b: OnnxBuilder, x: Value, pad_value: Value, *, paddings: list[int]) -> Value:
    if len(paddings) != 2 * x.rank:
        raise ShapeError(f"{len(paddings)} paddings do not suit a tensor of rank {x.rank}")
    return pad_axes(b, x, dict(enumerate(zip(paddings[::2], paddings[1::2]))), pad_value)


@lowers("pad3d")
def pad3d(
    b: OnnxBuilder, x: Value, paddings: Value, *, mode: str, pad_value: float, data_format: str
) -> Value:
    if mode not in _MODES or data_format not in _WIDTH_HEIGHT_DEPTH:
        raise UnsupportedError(f"the mode {mode!r} in the layout {data_format!r} is not known")
    if x.rank != 5:
        raise ShapeError(f"x has rank {x.rank}, not 5")
    sizes = entries(b, paddings, 6)
    borders = {
        axis: (before, after)
        for axis, before, after in zip(_WIDTH_HEIGHT_DEPTH[data_format], sizes[::2], sizes[1::2])
        if (before.as_int(), after.as_int()) != (0, 0)
    }
    # Paddle pads an image as a volume. Padding the image itself lets runtimes fuse the Pad.
    added: list[int] = []
    if (source := x.made_by("Unsqueeze")) and borders.keys().isdisjoint(source[1].as_ints() or ()):
        x, added = source[0], source[1].as_ints() or []
        borders = {axis - sum(a < axis for a in added): pair for axis, pair in borders.items()}
    if mode == "circular":
        for axis, (before, after) in borders.items():
            x = _wrap(b, x, axis, before, after)
    else:
        x = pad_axes(b, x, borders, pad_value, _MODES[mode])
    return b.unsqueeze(x, added)


def _wrap(b: OnnxBuilder, x: Value, axis: int, before: Value, after: Value) -> Value:
    # Pad's own "wrap" needs opset 19, and few runtimes have it.
    size, head, tail = x.shape[axis], before.as_int(), after.as_int()
    if isinstance(size, int) and head in range(size + 1) and tail in range(size + 1):
        ends = b.narrow(x, axis, b.Sub(size, before)), b.narrow(x, axis, 0, after)
        return join(b, [ends[0], x, ends[1]], axis)
    length = b.dim(x, axis)
    positions = b.Sub(b.arange(b.Add(b.Add(before, after), length)), before)
    return b.Gather(x, b.Mod(positions, length), axis=axis)
