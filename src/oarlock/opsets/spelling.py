"""Spelling ops as one opset does: its names, its attributes, and inputs that were attributes."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from oarlock.ir import Graph, Op, Value, constant
from oarlock.opsets.versions import version_at

_REDUCTIONS = "L1 L2 LogSumExp Max Mean Min Prod SumSquare".split()
# The opset from which the inputs after the first are inputs, and their names as attributes.
ONCE_ATTRIBUTES: dict[str, tuple[int, tuple[str, ...]]] = {
    **{f"Reduce{kind}": (18, ("axes",)) for kind in _REDUCTIONS},
    "ReduceSum": (13, ("axes",)),
    "Squeeze": (13, ("axes",)),
    "Unsqueeze": (13, ("axes",)),
    "Split": (13, ("split",)),
    "Clip": (11, ("min", "max")),
    "Pad": (11, ("pads", "value")),
    "Slice": (10, ("starts", "ends", "axes")),
    "TopK": (10, ("k",)),
}
# Written even at their defaults: some runtimes assume other ones, or insist on them.
_ALWAYS_WRITTEN = frozenset(
    "allowzero alpha axis beta coordinate_transformation_mode epsilon keepdims mode".split()
)


def respell(graph: Graph, opset: int) -> None:
    for op in graph.body.walk():
        if op.name == "Clip" and op[0].dtype.is_float:
            _spell_out_bounds(op)
        if op.name in ONCE_ATTRIBUTES and opset < ONCE_ATTRIBUTES[op.name][0]:
            _inputs_to_attributes(op, opset)
        if op.name == "GridSample" and opset < 20:
            op.attrs["mode"] = "bi" * (op.attrs["mode"] != "nearest") + op.attrs["mode"]
        elif op.name == "DFT" and opset < 20:
            op.attrs["axis"] = axis.as_int() if (axis := op.optional(2)) else op[0].rank - 2
            op.set_inputs(op.inputs[:2])
        elif op.name == "Resize" and opset < 13:
            _older_resize(op, opset)
            if op.name == "Upsample":
                continue
        defaults = version_at(op.name, opset).attrs
        op.attrs = {
            key: value
            for key, value in op.attrs.items()
            if key in defaults and (value != defaults[key] or key in _ALWAYS_WRITTEN)
        }


def _spell_out_bounds(clip: Op) -> None:
    """An omitted bound is no bound to us, but the largest finite number to ONNX."""
    low, high = (constant(np.array(n, clip[0].dtype.numpy)) for n in (-math.inf, math.inf))
    clip.set_inputs([clip[0], clip.optional(1) or low, clip.optional(2) or high])


def _inputs_to_attributes(op: Op, opset: int) -> None:
    for key, value in zip(ONCE_ATTRIBUTES[op.name][1], op.inputs[1:]):
        if value is not None and value.shape != (0,):
            op.attrs[key] = _as_attribute(key, value)
    if "axes" in op.attrs and opset < 11:
        rank = op.out.rank if op.name == "Unsqueeze" else op[0].rank
        op.attrs["axes"] = [axis % rank for axis in op.attrs["axes"]]
    op.set_inputs(op.inputs[:1])


def _as_attribute(key: str, value: Value) -> Any:
    if key in ("min", "max", "value"):
        return float(value.as_number() or 0)
    return value.as_int() if key == "k" else value.as_ints()


def _older_resize(op: Op, opset: int) -> None:
    if opset >= 11:
        empty = constant(np.zeros(0, np.float32))
        op.set_inputs([op[0], op.optional(1) or empty, op.optional(2) or empty, *op.inputs[3:]])
        return
    x, scales = op[0], op[2]
    op.set_inputs([x, scales] if opset >= 9 else [x])
    op.attrs = {"mode": op.attrs["mode"]}
    if opset < 10:
        op.name = "Upsample"
    if opset < 9 and scales.array is not None:
        op.attrs["scales"] = scales.array.tolist()
