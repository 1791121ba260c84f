"""Joining tensors into one, and cutting one into several."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from oarlock.errors import ShapeError, UnsupportedError
from oarlock.ir import Value
from oarlock.ir.dims import static
from oarlock.lower.registry import lowers
from oarlock.lower.runtime_axis import along_axis
from oarlock.lower.sizes import entries, known, with_rank
from oarlock.onnx_dialect import END, OnnxBuilder, axis_of


def join(b: OnnxBuilder, parts: Sequence[Value], axis: int) -> Value:
    """Concat, without the parts that are known to be empty."""
    parts = [part for part in parts if part.shape[axis] != 0] or parts[:1]
    return parts[0] if len(parts) == 1 else b.Concat(*parts, axis=axis)


@lowers("concat")
def concat(b: OnnxBuilder, x: list[Value], axis: Value) -> Value:
    # Before Paddle 2.5, what is now 0-d was a vector, and could be joined.
    tensors = [with_rank(b, each, each.rank or 1) for each in x]
    rank = max(each.rank for each in tensors)
    tensors = [each for each in tensors if each.rank == rank or 0 not in each.shape]
    return along_axis(b, tensors, axis, lambda parts, along: [join(b, parts, along)])[0]


@lowers("stack")
def stack(b: OnnxBuilder, x: list[Value], *, axis: int) -> Value:
    return join(b, [b.unsqueeze(each, [axis]) for each in x], axis_of(axis, x[0].rank + 1))


@lowers("split")
def split(b: OnnxBuilder, x: Value, sections: Value, axis: Value) -> list[Value]:
    sizes = entries(b, sections)
    return along_axis(b, [x], axis, lambda whole, along: _cut(b, whole[0], sizes, along))


def _cut(b: OnnxBuilder, x: Value, sections: list[Value], axis: int) -> list[Value]:
    if len(sections) == 1:
        return [x]
    # The sum counts the -1, if there is one.
    rest = b.Sub(b.dim(x, axis), b.Add(reduce(b.Add, sections), 1))
    sizes = [rest if known(size) == -1 else size for size in sections]
    if not any(known(size) == -1 for size in sections):
        sizes = [b.Where(b.Less(s, 0), rest, s) if known(s) is None else s for s in sizes]
    if (fixed := static(map(known, sizes))) is not None:
        return b.Split(x, fixed, axis=axis)
    # Few runtimes take a Split whose sizes are computed.
    parts: list[Value] = []
    start = b.const(0)
    for size in sizes:
        stop = b.Add(start, size)
        part = b.narrow(x, axis, start, END if len(parts) == len(sizes) - 1 else stop)
        if (length := known(size)) is not None:
            b.declare(part, (*x.shape[:axis], length, *x.shape[axis + 1 :]))
        parts.append(part)
        start = stop
    return parts


@lowers("split_with_num")
def split_with_num(b: OnnxBuilder, x: Value, axis: Value, *, num: int) -> list[Value]:
    return along_axis(b, [x], axis, lambda whole, along: _cut_evenly(b, whole[0], num, along))


def _cut_evenly(b: OnnxBuilder, x: Value, count: int, axis: int) -> list[Value]:
    if count < 1:
        raise ShapeError(f"an axis cannot be cut into {count} parts")
    if count == 1 or x.shape[axis] == 0:
        return [x] * count
    return b.Split(x, axis=axis, num_outputs=count)


@lowers("unbind")
def unbind(b: OnnxBuilder, input: Value, *, axis: int) -> list[Value]:
    return unstack(b, input, axis=axis, num=0)


@lowers("unstack")
def unstack(b: OnnxBuilder, x: Value, *, axis: int, num: int) -> list[Value]:
    axis = axis_of(axis, x.rank)
    count = num if num > 0 else x.shape[axis]
    if not isinstance(count, int):
        raise UnsupportedError(
            "the number of results is known only at run time", cure="fix it with --input-shape"
        )
    if x.rank == 1 or not count:
        return [b.Gather(x, index) for index in range(count)]
    return [b.squeeze(part, [axis]) for part in _cut_evenly(b, x, count, axis)]


def _columns(b: OnnxBuilder, matrices: list[Value], start: int, length: int) -> list[Value]:
    stop = END if length < 0 or start < 0 <= start + length else start + length
    return [b.narrow(matrix, 1, start, stop) for matrix in matrices]


@lowers("partial_concat")
def partial_concat(b: OnnxBuilder, x: list[Value], *, start_index: int, length: int) -> Value:
    return join(b, _columns(b, x, start_index, length), 1)


@lowers("partial_sum")
def partial_sum(b: OnnxBuilder, x: list[Value], *, start_index: int, length: int) -> Value:
    if start_index < 0:
        raise UnsupportedError("with a negative start_index, Paddle reads outside the rows")
    return reduce(b.Add, _columns(b, x, start_index, length))
