"""OpenVINO, as the CPU plugin of release 2026.5 was seen to behave."""

from __future__ import annotations

from oarlock.deploy.targets import layers, movement
from oarlock.deploy.targets.gaps import LARGE_INTEGERS, Gap, Release, Target
from oarlock.ir import F64, Graph, Op
from oarlock.opsets import USUAL
from oarlock.opsets.compose import layout, roi


def _joins_square_heads(transpose: Op) -> bool:
    """With as many heads as positions, OpenVINO's fused attention loses this Transpose."""
    mixed = transpose[0].made_by("MatMul")
    attends = mixed is not None and mixed[0].made_by("Softmax") is not None
    swaps = transpose.attrs["perm"] == [0, 2, 1, 3]
    return attends and swaps and transpose.out.shape == transpose[0].shape


def _starts_empty(loop: Op) -> bool:
    return any(value is not None and 0 in value.shape for value in loop.inputs[2:])


def _choose_opset(graph: Graph) -> int:
    """Before opset 18, bitwise ops are composed from arithmetic that needs 64 bits."""
    return 18 if any(op.name.startswith("Bitwise") for op in graph.body.walk()) else USUAL


_GAPS = [
    LARGE_INTEGERS,
    Gap("Det"),
    Gap("Loop", "that starts from an empty tensor", _starts_empty),
    Gap("RandomUniformLike", "of float64", lambda op: op.out.dtype is F64),
    Gap("Pad", "that wraps", lambda op: op.attrs["mode"] == "wrap", layout.compose_circular_pad),
    # These load, and then compute something else.
    Gap("Transpose", "of attention heads", _joins_square_heads, movement.transpose_by_gathering),
    Gap(
        "RoiAlign",
        "with a sampling ratio of 0",
        lambda op: op.attrs["sampling_ratio"] <= 0,
        roi.compose_roi_align,
    ),
    Gap(
        "AveragePool",
        "that counts pads and rounds up",
        lambda op: layers.counts_pads(op) and op.attrs["ceil_mode"],
        layers.pad_before_window,
    ),
]

TARGET = Target([Release("OpenVINO", _GAPS)], choose_opset=_choose_opset)
