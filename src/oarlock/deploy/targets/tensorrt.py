"""TensorRT, by the operator tables of onnx-tensorrt 10.15 and 8.4. It was not run."""

from __future__ import annotations

from oarlock.deploy.targets import arithmetic, layers
from oarlock.deploy.targets.gaps import (
    LARGE_INTEGERS,
    Gap,
    Release,
    Target,
    computed_operand,
    replaced,
)
from oarlock.ir import Op
from oarlock.opsets.compose import bits, math, spatial

_MOST_KEPT = 3839


def _has_zero_point(op: Op) -> bool:
    zero = op.optional(2)
    return zero is not None and any(zero.as_ints() or [1])


def _changes_shapes(loop: Op) -> bool:
    (body,) = loop.regions
    states = zip(loop.inputs[2:], body.args[2:], body.results[1:])
    return any(
        first and first.type.is_tensor and not first.shape == given.shape == returned.shape
        for first, given, returned in states
    )


_TENSORRT_10 = [
    Gap("Compress DFT Det MaxRoiPool Unique"),
    *replaced(bits.compose_bitwise, spatial.compose_affine_grid),
    Gap("GridSample", "of a volume", lambda op: op[0].rank != 4, spatial.compose_volume_sample),
    Gap("Resize", "in cubic mode", layers.is_cubic, layers.resize_by_gathering),
    Gap("AveragePool MaxPool", "along one axis", lambda op: op[0].rank == 3, layers.add_height),
    Gap("AveragePool MaxPool", "with dilations", layers.is_dilated),
    Gap("MaxPool", "that gives indices", lambda op: len(op.outputs) > 1),
    Gap("TopK", "unsorted", lambda op: not op.attrs["sorted"], math.compose_unsorted_top_k),
    Gap("TopK", f"of over {_MOST_KEPT}", lambda op: (op[1].as_int() or 0) > _MOST_KEPT),
    Gap("ScatterND", "that accumulates", lambda op: op.attrs["reduction"] != "none"),
    Gap("Loop", "whose variables change shape", _changes_shapes),
    Gap(
        "DequantizeLinear QuantizeLinear",
        "with a zero point",
        _has_zero_point,
        cure="quantizing the model symmetrically",
    ),
    computed_operand(
        "CumSum ReduceL1 ReduceL2 ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd "
        "ReduceSum ReduceSumSquare Squeeze Unsqueeze",
        "axes",
        1,
    ),
]
# Only what release 10 does take, so that nothing is reported twice.
_TENSORRT_8 = [
    LARGE_INTEGERS,
    Gap("NonZero RandomNormalLike RoiAlign"),
    Gap("NonMaxSuppression", "without padding its result"),
    Gap("Reciprocal Shrink", rewrite=arithmetic.spell_out_function),
    *replaced(math.compose_is_inf, math.compose_integer_mod),
    Gap("Conv ConvTranspose", "along one axis", lambda op: op[0].rank == 3, layers.add_height),
    computed_operand("Conv ConvTranspose InstanceNormalization", "weights", 1),
    computed_operand("TopK", "k", 1),
]

TARGET = Target(
    [Release("TensorRT", _TENSORRT_10), Release("TensorRT 8.4", _TENSORRT_8)],
    tidying=[arithmetic.fold_every_constant],
    opsets=range(9, 24),
)
