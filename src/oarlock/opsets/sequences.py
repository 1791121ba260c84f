"""Sequences as plain tensors, for opsets whose Loop and If cannot pass a sequence on.

Every change then copies the whole list, which suits lists of about a batch's length.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from oarlock.ir import I64, ArrayType, Block, Graph, Op, Type, Value
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.dims import fresh
from oarlock.onnx_dialect import OnnxBuilder


class Packed(NamedTuple):
    numbers: Value  # of all elements, in one vector
    table: Value  # a row of zeros; then for each element, its count of numbers and its shape


def _is_sequence(value: Value) -> bool:
    return isinstance(value.type, ArrayType)


def pack_sequences(graph: Graph) -> None:
    _Packer(OnnxBuilder(graph.body)).block(graph.body)
    remove_dead_ops(graph.body)
    graph.notes.append("lists are plain tensors, so each change to one copies all of it")


class _Packer:
    def __init__(self, b: OnnxBuilder) -> None:
        self.b = b
        self.packed: dict[Value, Packed] = {}

    def block(self, block: Block) -> None:
        block.args = self.declared(block.args, None)
        for op in block.ops:
            if op.regions:
                op.set_inputs(part for value in op.inputs for part in self.parts(value))
                for region in op.regions:
                    self.block(region)
                op.outputs = self.declared(op.outputs, op)
            elif any(map(_is_sequence, [*op.operands, *op.outputs])):
                self.b.origin = op.origin
                with self.b.at(op):
                    result = self.op(op)
                if isinstance(result, Packed):
                    self.packed[op.out] = result
                else:
                    op.out.replace_uses(self.b.declare(result, op.out.shape))
        block.results = [part for value in block.results for part in self.parts(value) if part]

    def parts(self, value: Value | None) -> Iterable[Value | None]:
        return self.packed.get(value, [value]) if value else [None]

    def declared(self, values: list[Value], op: Op | None) -> list[Value]:
        """The arguments of a block or the results of an op, with two in place of a sequence."""
        for value in filter(_is_sequence, values):
            numbers = Value(Type(value.dtype, [fresh()]), value.name, op)
            self.packed[value] = Packed(
                numbers, Value(Type(I64, [fresh(), value.rank + 1]), "", op)
            )
        return [part for value in values for part in self.packed.get(value, [value])]

    def op(self, op: Op) -> Packed | Value:
        b = self.b
        if op.name in ("SequenceEmpty", "SequenceConstruct"):
            empty = b.full([0], 0, op.out.dtype), b.full([1, op.out.rank + 1], 0, I64)
            return _joined(b, [Packed(*empty), *(_single(b, x) for x in op.operands)])
        source = self.packed[op[0]]
        if op.name == "Identity":
            return source
        if op.name == "SequenceLength":
            return _length(b, source)
        if op.name == "ConcatFromSequence":
            return _concatenated(b, source, op.attrs["axis"], op.attrs["new_axis"])
        if op.name == "SequenceAt":
            return _element(b, source, _row(b, source, op[1]))
        if op.name == "SequenceErase":
            row = _row(b, source, op.optional(1) or b.const(-1))
            return _joined(b, [_cut(b, source, row)[0], _cut(b, source, b.Add(row, 1))[1]])
        assert op.name == "SequenceInsert", f"{op.name} has no packed form"
        if (index := op.optional(2)) is None:
            return _joined(b, [source, _single(b, op[1])])
        head, tail = _cut(b, source, _row(b, source, index))
        return _joined(b, [head, _single(b, op[1]), tail])


def _single(b: OnnxBuilder, x: Value) -> Packed:
    numbers = b.Reshape(x, [-1])
    return Packed(numbers, b.unsqueeze(b.vector([b.dim(numbers, 0), *b.dims(x)]), [0]))


def _joined(b: OnnxBuilder, parts: list[Packed]) -> Packed:
    return Packed(*(b.Concat(*each, axis=0) for each in zip(*parts)))


def _length(b: OnnxBuilder, source: Packed) -> Value:
    return b.Sub(b.dim(source.table, 0), 1)


def _row(b: OnnxBuilder, source: Packed, index: Value) -> Value:
    index = b.scalar(index, I64)
    return b.Add(index, b.Where(b.Less(index, 0), b.dim(source.table, 0), 1))


def _total(b: OnnxBuilder, table: Value, column: int) -> Value:
    return b.ReduceSum(b.Gather(table, column, axis=1), [0], keepdims=0)


def _cut(b: OnnxBuilder, source: Packed, row: Value) -> tuple[Packed, Packed]:
    before = b.narrow(source.table, 0, 0, row)
    start = _total(b, before, 0)
    head = Packed(b.narrow(source.numbers, 0, 0, start), before)
    return head, Packed(b.narrow(source.numbers, 0, start), b.narrow(source.table, 0, row))


def _element(b: OnnxBuilder, source: Packed, row: Value) -> Value:
    count, *shape = b.elements(b.Gather(source.table, row))
    start = _total(b, b.narrow(source.table, 0, 0, row), 0)
    return b.reshape(b.narrow(source.numbers, 0, start, b.Add(start, count)), b.vector(shape))


def _concatenated(b: OnnxBuilder, source: Packed, axis: int, new_axis: int) -> Value:
    shape = b.elements(b.Gather(source.table, 1))[1:]
    if new_axis:
        return b.move_axis(b.reshape(source.numbers, [_length(b, source), *shape]), 0, axis)
    if axis == 0:
        return b.reshape(source.numbers, [_total(b, source.table, 1), *shape[1:]])
    return b.loop(
        lambda step, done: [b.Concat(done, _element(b, source, b.Add(step, 2)), axis=axis)],
        [_element(b, source, b.const(1))],
        count=b.Sub(_length(b, source), 1),
    )[0]
