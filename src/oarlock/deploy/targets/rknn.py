"""Rockchip's NPUs, by the operator table of RKNN-Toolkit2 2.3.0. It was not run."""

from __future__ import annotations

from oarlock.deploy.targets import arithmetic, layers, movement
from oarlock.deploy.targets.gaps import Gap, Release, Target, replaced
from oarlock.ir import Op, Value
from oarlock.ir.rewrite import require
from oarlock.onnx_dialect import OnnxBuilder
from oarlock.opsets.compose import bits, layout, math, spatial


def _has_batch(op: Op) -> bool:
    return op[0].rank > 1 and op[0].shape[op.name == "GRU"] != 1


def _add_batch_axis(b: OnnxBuilder, op: Op) -> Value:
    require(op[0].rank < 4, "the NPU works on four axes")
    axis = op.attrs["axis"] % op[0].rank + 1
    return b.squeeze(b.emit(op.name, [b.unsqueeze(op[0], [0])], {"axis": axis})[0], [0])


_GAPS = [
    Gap(
        """Acos Acosh Asin Asinh Atan Atanh Compress Cosh CumSum DFT Det Einsum If Loop
        NonMaxSuppression NonZero RNN RandomNormalLike RandomUniformLike Range ReduceProd
        ScatterElements Sinh TopK Unique"""
    ),
    Gap("Not Or Xor", rewrite=arithmetic.count_truths),
    *replaced(
        arithmetic.reduce_by_sum,
        arithmetic.spell_out_function,
        arithmetic.spell_out_log_sum_exp,
        movement.gather_from_rows,
        bits.compose_bitwise,
        layout.compose_triangle,
        math.compose_celu,
        math.compose_is_inf,
        math.compose_is_nan,
        math.compose_round,
        math.compose_thresholded_relu,
        spatial.compose_grid_sample,
    ),
    Gap("Resize", "in cubic mode", layers.is_cubic, layers.resize_by_gathering),
    Gap("Resize", "of other than images", lambda op: op[0].rank != 4, layers.resize_by_gathering),
    Gap("LogSoftmax Softmax", "on a batch of more than 1", _has_batch, _add_batch_axis),
    Gap("GRU RoiAlign Slice Tile", "on a batch of more than 1", _has_batch),
]

TARGET = Target(
    [Release("RKNN", _GAPS, needs_fixed_shapes=True)],
    tidying=[arithmetic.fold_every_constant],
    choose_opset=lambda graph: 19,
    opsets=range(7, 20),
)
