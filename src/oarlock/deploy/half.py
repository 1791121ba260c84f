"""Half precision for the body of a network; inputs, outputs and delicate ops stay float32.

The body is the ops that apply weights, and the tolerant ops that lie between those. That leaves
in float32 what overflows (sums, powers, exponentials, large masks) and what needs its digits
(coordinates, positions, everything after the last layer).
"""

from __future__ import annotations

import numpy as np

from oarlock.ir import F16, F32, Graph, Op, Tensor, Type, Value, constant
from oarlock.ir.dead_code import remove_dead_ops
from oarlock.ir.tensor import SMALL, elementwise, release_pages
from oarlock.onnx_dialect import OnnxBuilder

_LAYERS = frozenset("Conv ConvTranspose GRU Gemm LSTM MatMul RNN".split())
_TOLERANT = frozenset(
    """Add AveragePool BatchNormalization Clip Concat DepthToSpace Elu Expand Flatten Gather Gelu
    GlobalAveragePool GlobalMaxPool HardSigmoid HardSwish LayerNormalization LeakyRelu MaxPool Mul
    Neg PRelu Pad Relu Reshape Resize Sigmoid Slice Softmax SpaceToDepth Split Squeeze Sub Sum Tanh
    Tile Transpose Unsqueeze Where""".split()
)
_LARGEST = float(np.finfo(np.float16).max)
_SMALLEST = float(np.finfo(np.float16).tiny)


def use_half_precision(graph: Graph, *, only_weights: bool = False) -> None:
    converter = _Converter(graph)
    ops = list(graph.body.walk())
    body = converter.choose(ops)
    for op in ops:
        if op in body and not only_weights:
            converter.convert(op)
        elif op in body or op.name in _LAYERS or op.name == "Gather":
            converter.store_weights(op, named_only=op not in body)
    remove_dead_ops(graph.body)


def _floats(op: Op) -> list[tuple[int, Value]]:
    """The inputs that take the op's precision, by position."""
    inputs = op.inputs[:1] if op.name == "Resize" else op.inputs
    return [(i, value) for i, value in enumerate(inputs) if value and value.dtype is F32]


def _moves_batch_for_product(op: Op) -> bool:
    """In float16, ONNX Runtime 1.32 crashes as it fuses such a Transpose into the MatMul."""
    moves_batch = op.name == "Transpose" and op.out.rank > 2 and op.attrs["perm"][0] == 1
    return moves_batch and any(user.name == "MatMul" for user in op.out.users)


class _Converter:
    def __init__(self, graph: Graph) -> None:
        self.b = OnnxBuilder(graph.body)
        self.halves: dict[Value, Value] = {}
        self.fitting: dict[Tensor, bool] = {}

    def fits(self, data: Tensor) -> bool:
        """Whether the largest finite element is in the normal range of float16."""
        if data not in self.fitting:
            largest = 0.0
            for chunk in data.chunks():
                peak = max(chunk.max(initial=0), -chunk.min(initial=0))
                if not np.isfinite(peak):
                    peak = np.abs(chunk).max(initial=0, where=np.isfinite(chunk))
                largest = max(largest, float(peak))
                release_pages()
            self.fitting[data] = largest == 0 or _SMALLEST <= largest <= _LARGEST
        return self.fitting[data]

    def choose(self, ops: list[Op]) -> set[Op]:
        counted: set[Value] = set()  # made from integers alone, as positions are
        after_layer: set[Op] = set()
        for op in ops:
            floats = [value for _, value in _floats(op)]
            varying = [value for value in floats if value.data is None]
            if op.name in ("Cast", "Range") or (varying and counted.issuperset(varying)):
                counted.update(op.outputs)
            elif floats and (op.name in _LAYERS or op.name in _TOLERANT):
                weighted = len(varying) < len(floats) and op.name in _LAYERS
                table = op.name == "Gather" and not varying
                follows = bool(varying) and all(value.op in after_layer for value in varying)
                if (weighted or table or follows) and all(
                    self.fits(v.data) for v in floats if v.data
                ):
                    after_layer.add(op)
        body: set[Op] = set()
        for op in reversed(ops):
            feeds_body = any(user in body for value in op.outputs for user in value.users)
            if op in after_layer and (op.name in _LAYERS or feeds_body):
                body.add(op)
        return {op for op in body if not _moves_batch_for_product(op)}

    def half(self, value: Value, user: Op) -> Value:
        if value in self.halves:
            return self.halves[value]
        if value.data is not None:
            half = constant(elementwise(lambda x: x, F16, value.data), value.name)
        else:
            with self.b.at(value.op.next if value.op else user):
                half = self.b.Cast(value, to=F16)
            if value.op is None:
                return half  # placed at its user, where a later user might not see it
        self.halves[value] = half
        return half

    def convert(self, op: Op) -> None:
        self.b.origin = op.origin
        for position, value in _floats(op):
            op.set_input(position, self.half(value, op))
        for position, old in enumerate(op.outputs):
            op.outputs[position] = half = Value(Type(F16, old.shape), old.name, op)
            with self.b.at(op.next):
                single = self.b.Cast(half, to=F32)
            old.replace_uses(single)
            self.halves[single] = half

    def store_weights(self, op: Op, *, named_only: bool) -> None:
        """Keep a float32 layer's large weights as float16 in the file."""
        for position, value in _floats(op):
            is_weight = value.name or not named_only  # and not a computed table, say
            if value.data and value.data.size > SMALL and is_weight and self.fits(value.data):
                with self.b.at(op):
                    op.set_input(position, self.b.Cast(self.half(value, op), to=F32))
