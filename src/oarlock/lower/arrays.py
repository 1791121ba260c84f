"""Tensor arrays. `tensor_lists.py` has the forms that they take."""

from __future__ import annotations

from collections.abc import Callable

from oarlock.ir import I32, I64, Op, Type, Value
from oarlock.ir.dims import fresh
from oarlock.lower.driver import Lowerer
from oarlock.lower.registry import lowers, lowers_structure
from oarlock.lower.tensor_lists import (
    Piece,
    Pieces,
    Sequenced,
    TensorList,
    empty_sequence,
    from_the_front,
)
from oarlock.onnx_dialect import OnnxBuilder


@lowers_structure("create_array")
def create_array(lowerer: Lowerer, op: Op) -> list[TensorList]:
    shape = [dim if isinstance(dim, int) else fresh() for dim in op.out.shape]
    return [Pieces(lowerer.b, (), Type(op.out.dtype, shape))]


@lowers("create_array_like", on=TensorList)
def create_array_like(b: OnnxBuilder, input: TensorList, *, val: float) -> TensorList:
    if isinstance(input, Pieces):
        filled = [Piece(b.full_like(value, val), is_stack) for value, is_stack in input.pieces]
        return Pieces(b, filled, input.hint)
    source = input.sequence(b)
    (sequence,) = b.loop(
        lambda i, grown: [b.SequenceInsert(grown, b.full_like(b.SequenceAt(source, i), val))],
        [empty_sequence(b, source.type)],
        count=input.length(b),
    )
    return Sequenced(sequence, input.size)


@lowers("assign_array", "assign", "share_data", "assign_out_", "print", on=TensorList)
def copy(b: OnnxBuilder, x: TensorList) -> TensorList:
    return x


@lowers("array_length", on=TensorList)
def array_length(b: OnnxBuilder, x: TensorList) -> Value:
    return b.unsqueeze(x.length(b), [0])


@lowers("array_read", on=TensorList)
def array_read(b: OnnxBuilder, array: TensorList, i: Value) -> Value:
    return array.read(b, b.cast(i, I64))


@lowers("array_write_", on=TensorList)
def array_write(b: OnnxBuilder, array: TensorList, x: Value, i: Value) -> TensorList:
    return array.write(b, b.cast(i, I64), x)


@lowers("array_pop", on=TensorList)
def array_pop(b: OnnxBuilder, input: TensorList, *, index: int) -> list[Callable[[], object]]:
    return [lambda: input.remove(b, b.const(index)), lambda: input.read(b, b.const(index))]


@lowers("slice_array", on=TensorList)
def slice_array(b: OnnxBuilder, input: TensorList, starts: Value, ends: Value) -> TensorList:
    first, last = b.Gather(starts, 0), b.Gather(ends, 0)
    start = from_the_front(b, input, first)
    stop = b.Min(from_the_front(b, input, last), input.length(b))
    if first.as_int() in (-1, None):
        # `a[-1]` may be saved as `a[-1:0]`.
        stop = b.Where(b.And(b.Equal(first, -1), b.Equal(stop, 0)), b.Add(start, 1), stop)
    return input.slice(b, start, stop)


@lowers("slice_array_dense", on=TensorList)
def slice_array_dense(b: OnnxBuilder, input: TensorList, starts: Value) -> Value:
    index = b.Gather(starts, 0)
    return input.read(b, index if index.as_int() == -1 else from_the_front(b, input, index))


@lowers("array_to_tensor", on=TensorList)
def array_to_tensor(
    b: OnnxBuilder, x: TensorList, *, axis: int, use_stack: bool
) -> list[Callable[[], Value]]:
    def sizes() -> Value:
        (stack,) = b.loop(lambda i: [b.dim(x.read(b, i), axis)], [], count=x.length(b))
        return b.unsqueeze(b.cast(stack, I32), [1])

    return [lambda: x.join(b, axis, stack=use_stack), sizes]
