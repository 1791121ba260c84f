"""Leaving out the tokens whose results nothing reads."""

from __future__ import annotations

from typing import NamedTuple

from oarlock.ir import Graph, Op, Value
from oarlock.ir.dims import static
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.onnx_dialect.inference import infer_types
from oarlock.onnx_dialect.inference.operands import END
from oarlock.optimize.kinds import ELEMENTWISE, NORMALIZING

_FEW = 8  # positions of an axis whose length is not known


class _Part(NamedTuple):
    """The first positions of an axis or, if `length` is negative, the last.

    Only these keep their indices, and are right for an operand that turns out to broadcast.
    """

    axis: int
    length: int


def skip_unread_tokens(graph: Graph) -> None:
    """Where only the first or last tokens are read, slice ahead of layers that treat each alone.

    Before:  Gather(Relu(MatMul(x, w)), 0, axis=1)
    After:   Gather(Relu(MatMul(Slice(x, 0, 1, axis=1), w)), 0, axis=1)
    """
    read: dict[Value, dict[Op, _Part | None]] = {}
    plans = []
    for op in reversed(list(graph.body.walk())):
        if op.name in ("Gather", "Slice"):
            read.setdefault(op[0], {})[op] = _part_read_by(op)
        elif len(op.outputs) == 1 and op.out in read:
            part = _covering([read[op.out].get(user) for user in op.out.users])
            if part and (axes := _operand_axes(op, part.axis)):
                parts = [None if axis is None else _Part(axis, part.length) for axis in axes]
                plans.append((op, part, parts))
                for value, each in zip(op.operands, parts):
                    readers = read.setdefault(value, {})
                    readers[op] = each if readers.get(op, each) == each else None
    b, narrowed = OnnxBuilder(graph.body), dict[Value, _Part]()
    for op, part, parts in reversed(plans):
        # Slices cost too: start only at a product.
        if op.name == "MatMul" or any(value in narrowed for value in op.operands):
            b.before, b.origin = op, op.origin
            inputs = [
                x if each is None or narrowed.get(x) == each else _sliced(b, x, each)
                for x, each in zip(op.operands, parts)
            ]
            if op.name == "Reshape":
                kept = part.axis + 1
                inputs[1] = b.const([0] * kept + (static(op.out.shape[kept:]) or []))
                op.attrs["allowzero"] = 0
            op.set_inputs(inputs)
            op.out.type, op.out.content = infer_types(op)[0], None
            narrowed[op.out] = part


def _sliced(b: OnnxBuilder, x: Value, part: _Part) -> Value:
    return b.narrow(x, part.axis, *((0, part.length) if part.length > 0 else (part.length, END)))


def _part_read_by(op: Op) -> _Part | None:
    numbers = [value.as_int() for value in op.operands[1:]]
    if (bounds := static(numbers)) is None or len(bounds) < len(op.inputs) - 1:
        return None
    if op.name == "Gather":
        part = _Part(op.attrs["axis"], bounds[0] + (bounds[0] >= 0))
    else:
        start, end, axis, step = bounds + [0, 1][len(bounds) - 2 :]
        from_end = start < 0 and (end < 0 or end >= 2**31 - 1)
        if step != 1 or not (from_end or 0 <= start < end):
            return None
        part = _Part(axis % op[0].rank, start if from_end else end)
    size = op[0].shape[part.axis]
    return part if abs(part.length) <= (size // 4 if isinstance(size, int) else _FEW) else None


def _covering(parts: list[_Part | None]) -> _Part | None:
    found = [part for part in parts if part is not None]
    if len(found) < len(parts) or len({(part.axis, part.length > 0) for part in found}) != 1:
        return None
    return max(found, key=lambda part: abs(part.length))


def _operand_axes(op: Op, axis: int) -> list[int | None] | None:
    """The axis of each operand that becomes `axis`, if `op` treats its positions one by one."""
    operands, out = op.operands, op.out
    if len(operands) < len(op.inputs):
        return None
    if op.name in ELEMENTWISE or (op.name in NORMALIZING and axis < op.attrs["axis"]):
        own = [(x, axis - out.rank + x.rank) for x in operands]
        return [each if each >= 0 and x.shape[each] != 1 else None for x, each in own]
    if op.name == "MatMul" and axis == out.rank - 2 and min(op[0].rank, op[1].rank) > 1:
        # A quantized product is fused only with its DequantizeLinear right before it.
        return None if op[0].made_by("DequantizeLinear") else [op[0].rank - 2, None]
    if op.name == "Transpose":
        return [op.attrs["perm"][axis]]
    if op.name == "Reshape" and op[0].shape[: axis + 1] == out.shape[: axis + 1]:
        rest = static(out.shape[axis + 1 :])
        return [axis, None] if rest is not None and all(rest) else None
    return None
