"""Lists of boxes as detection ops pass them: all images' rows in one tensor, with counts."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import I32, I64, Value
from oarlock.onnx_dialect import OnnxBuilder


def needs_lod(missing: str) -> UnsupportedError:
    return UnsupportedError(
        f"without {missing}, only LoD tells which image a box belongs to, and ONNX has no LoD",
        cure=f"export the model again with {missing}",
    )


def image_of_rows(b: OnnxBuilder, rows: Value, counts: Value | None, batch: Value) -> Value:
    """The image that each row belongs to. One image needs no counts."""
    if batch.as_int() == 1 or (counts is not None and counts.shape == (1,)):
        return b.full([b.dim(rows, 0)], 0, I64)
    if counts is None:
        error = needs_lod("rois_num")
        error.cure = f"fix the batch size at 1 with --input-shape, or {error.cure}"
        raise error
    ends = b.CumSum(b.cast(counts, I64), 0)
    return count_true(b, b.LessOrEqual(b.unsqueeze(ends, [1]), b.arange(b.dim(rows, 0))), 0)


def membership(b: OnnxBuilder, image: Value, batch: Value) -> Value:
    """For each image, which rows belong to it."""
    return b.Equal(b.unsqueeze(b.arange(batch), [1]), image)


def rows_per_image(b: OnnxBuilder, image: Value, batch: Value) -> Value:
    return b.cast(count_true(b, membership(b, image, batch), 1), I32)


def count_true(b: OnnxBuilder, mask: Value, axis: int) -> Value:
    return b.cast(b.ReduceSum(b.cast(mask, I32), [axis % mask.rank], keepdims=0), I64)


def true_positions(b: OnnxBuilder, mask: Value) -> Value:
    """The positions at which a vector is true."""
    return b.Squeeze(b.NonZero(mask), [0])


def columns(b: OnnxBuilder, x: Value, count: int) -> list[Value]:
    """The slices along the last axis, without that axis."""
    return [b.Gather(x, column, axis=-1) for column in range(count)]


def corners(b: OnnxBuilder, boxes: Value) -> tuple[Value, Value]:
    """The (x, y) of the boxes' first corners, and of their second ones."""
    return b.narrow(boxes, -1, 0, 2), b.narrow(boxes, -1, 2, 4)


def extended(b: OnnxBuilder, x: Value, axis: int, count: Value | int, fill: float) -> Value:
    """`x` with `count` more slices of `fill` at the end of an axis."""
    shape: list[Value | int] = [*b.dims(x)]
    shape[axis] = count
    return b.Concat(x, b.full(shape, fill, x.dtype), axis=axis)


def gather_per_image(b: OnnxBuilder, x: Value, index: Value) -> Value:
    """`x[i, index[i, ...]]` for each image i."""
    starts = b.Mul(b.arange(b.dim(x, 0)), b.dim(x, 1))
    return b.Gather(b.Flatten(x, axis=2), b.Add(index, b.unsqueeze(starts, range(1, index.rank))))


def round_half_away(b: OnnxBuilder, x: Value) -> Value:
    """C's `round`."""
    size = b.Abs(x)
    whole = b.Floor(size)
    return b.Mul(b.Sign(x), b.Where(b.Less(b.Sub(size, whole), 0.5), whole, b.Add(whole, 1)))
