"""Result types of ops on images: windows, resampling and regions."""

from __future__ import annotations

import numpy as np

from oarlock.errors import ShapeError
from oarlock.ir import I64, Dim, Op, Type
from oarlock.ir.dims import derived, fresh, product, static
from oarlock.onnx_dialect.inference.operands import same_size, sizes
from oarlock.onnx_dialect.inference.registry import infers


def _windows(op: Op) -> list[tuple[Dim, Dim, int, int, int]]:
    """For each spatial axis: its size, the window's extent, the stride and the two pads.

    Spells out strides, dilations and pads, so that rewrites need not know their defaults.
    """
    attrs, dims = op.attrs, op[0].shape[2:]
    if op.name.endswith("Pool"):
        kernel = attrs["kernel_shape"]
    elif fixed := static(kernel := op[1].shape[2:]):
        attrs["kernel_shape"] = fixed
    same_size(len(kernel), len(dims), "the spatial ranks of the window and the input")
    strides = attrs.setdefault("strides", [1] * len(dims))
    dilations = attrs.setdefault("dilations", [1] * len(dims))
    pads = [0] * (2 * len(dims))
    if attrs.get("auto_pad", "NOTSET") == "NOTSET":
        pads = attrs.setdefault("pads", pads)
    if min(*strides, *dilations) < 1:
        raise ShapeError("strides and dilations must be 1 or more")
    extents = [(size - 1) * dilation + 1 for size, dilation in zip(kernel, dilations, strict=True)]
    return list(zip(dims, extents, strides, pads[: len(dims)], pads[len(dims) :], strict=True))


def _slid(op: Op) -> list[Dim]:
    dims: list[Dim] = []
    for size, extent, stride, before, after in _windows(op):
        room = size + (before + after - extent)
        if op.attrs.get("auto_pad", "").startswith("SAME"):
            dims.append((size + stride - 1) // stride)
        elif op.attrs.get("ceil_mode") and stride > 1:
            # A last window that would start in the padding is dropped.
            most, steps = (size + before - 1) // stride, (room + stride - 1) // stride
            if isinstance(most, int) and isinstance(steps, int):
                dims.append(min(most, steps) + 1)
            else:
                drops = not isinstance(extent, int) or after + stride > extent
                dims.append((most if drops else steps) + 1)
        elif isinstance(room, int) and room < 0:
            raise ShapeError(f"a window of {extent} does not fit a size of {size}")
        else:
            dims.append(room // stride + 1 if stride > 1 else room + 1)
    return dims


@infers("Conv DeformConv")
def conv(op: Op) -> Type:
    x, weight = op[0].shape, op[1].shape
    dims = _slid(op)
    groups = op.attrs.setdefault("group", 1)
    same_size(x[1], weight[1] * groups, "the channels of the input and the filter")
    return Type(op[0].dtype, (x[0], weight[0], *dims))


@infers("ConvTranspose")
def conv_transpose(op: Op) -> Type:
    x, weight, windows = op[0].shape, op[1].shape, _windows(op)
    same_size(x[1], weight[0], "the channels of the input and the filter")
    extras = op.attrs.get("output_padding") or [0] * len(windows)
    same = op.attrs["auto_pad"].startswith("SAME")
    dims = op.attrs.get("output_shape") or [
        size * stride if same else (size - 1) * stride + extent + extra - before - after
        for (size, extent, stride, before, after), extra in zip(windows, extras, strict=True)
    ]
    return Type(op[0].dtype, (x[0], weight[1] * op.attrs["group"], *dims))


@infers("AveragePool LpPool MaxPool")
def pool(op: Op) -> Type:
    return Type(op[0].dtype, (*op[0].shape[:2], *_slid(op)))


@infers("GlobalAveragePool GlobalMaxPool")
def global_pool(op: Op) -> Type:
    return Type(op[0].dtype, (*op[0].shape[:2], *[1] * (op[0].rank - 2)))


def _scaled(dim: Dim, scale: float) -> Dim:
    if isinstance(dim, int):
        return int(np.float32(dim) * np.float32(scale))
    return dim * int(scale) if scale.is_integer() else derived(f"scaled by {scale}", dim)


@infers("Resize")
def resize(op: Op) -> Type:
    """For scales or sizes of every axis: `axes` is not used."""
    x, given = op[0], op.optional(3)
    if given is not None:
        return Type(x.dtype, sizes(given))
    if (scales := op[2].array) is None:
        return Type(x.dtype, [fresh() for _ in x.shape])
    return Type(x.dtype, [_scaled(*pair) for pair in zip(x.shape, scales.tolist(), strict=True)])


@infers("GridSample")
def grid_sample(op: Op) -> Type:
    return Type(op[0].dtype, (*op[0].shape[:2], *op[1].shape[1:-1]))


@infers("AffineGrid")
def affine_grid(op: Op) -> Type:
    batch, _, *dims = sizes(op[1])
    return Type(op[0].dtype, (batch, *dims, len(dims)))


@infers("DepthToSpace")
def depth_to_space(op: Op) -> Type:
    (n, c, h, w), size = op[0].shape, op.attrs["blocksize"]
    return Type(op[0].dtype, (n, c // size**2, h * size, w * size))


@infers("SpaceToDepth")
def space_to_depth(op: Op) -> Type:
    (n, c, h, w), size = op[0].shape, op.attrs["blocksize"]
    return Type(op[0].dtype, (n, c * size**2, h // size, w // size))


@infers("Col2Im")
def col2im(op: Op) -> Type:
    batch, rows, _ = op[0].shape
    return Type(op[0].dtype, (batch, rows // product(sizes(op[2])), *sizes(op[1])))


@infers("RoiAlign MaxRoiPool")
def roi_pool(op: Op) -> Type:
    size = op.attrs.get("pooled_shape") or (op.attrs["output_height"], op.attrs["output_width"])
    return Type(op[0].dtype, (op[1].shape[0], op[0].shape[1], *size))


@infers("NonMaxSuppression")
def non_max_suppression(op: Op) -> Type:
    return Type(I64, (fresh(), 3))
