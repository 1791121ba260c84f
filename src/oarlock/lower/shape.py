"""Ops that change or give a tensor's shape."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import I32, Value
from oarlock.lower.registry import lowers
from oarlock.onnx_dialect import OnnxBuilder, axis_of


@lowers("shape")
def shape(b: OnnxBuilder, input: Value) -> Value:
    return b.cast(b.Shape(input), I32)


@lowers("shape64")
def shape64(b: OnnxBuilder, input: Value) -> Value:
    return b.Shape(input)


@lowers("reshape")
def reshape(b: OnnxBuilder, x: Value, shape: Value) -> Value:
    return b.Reshape(x, shape)


@lowers("flatten")
def flatten(b: OnnxBuilder, x: Value, *, start_axis: int, stop_axis: int) -> Value:
    if not x.rank:
        return b.Reshape(x, [1])
    first, last = axis_of(start_axis, x.rank), axis_of(stop_axis, x.rank)
    return b.Reshape(x, [*[0] * first, -1, *b.dims(x)[last + 1 :]])


@lowers("squeeze")
def squeeze(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    axes = axis.as_ints()
    if not axes:
        raise UnsupportedError("the axes are not given as constants")
    return b.squeeze(x, [a for a in axes if x.shape[a] == 1 or not isinstance(x.shape[a], int)])


@lowers("transpose")
def transpose(b: OnnxBuilder, x: Value, *, perm: list[int]) -> Value:
    return b.transpose(x, perm)


@lowers("concat")
def concat(b: OnnxBuilder, x: list[Value], axis: Value) -> Value:
    if (along := axis.as_int()) is None:
        raise UnsupportedError("the axis is known only at run time")
    return b.Concat(*x, axis=along)


@lowers("stack")
def stack(b: OnnxBuilder, x: list[Value], *, axis: int) -> Value:
    return b.stack(x, axis)


@lowers("unsqueeze")
def unsqueeze(b: OnnxBuilder, x: Value, axis: Value) -> Value:
    if (axes := axis.as_ints()) is None:
        raise UnsupportedError("the axes are known only at run time")
    # Paddle inserts one axis after another, each counted in the rank reached so far.
    is_new = [False] * x.rank
    for position in axes:
        is_new.insert(axis_of(position, len(is_new) + 1), True)
    return b.unsqueeze(x, [position for position, new in enumerate(is_new) if new])
