"""Older normalisations whose form differs from their pd_op's."""

from __future__ import annotations

from oarlock.errors import UnsupportedError
from oarlock.ir import NO_TYPE, Op
from oarlock.opdefs import lookup
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def batch_norm(b: PdBuilder, op: Site) -> None:
    """The running statistics are written only in training."""
    results = op.emit("batch_norm")
    momentum = op.optional("MomentumTensor")
    inference = op.argument("is_test") and not op.argument("trainable_statistics")
    if inference or op.argument("use_global_stats"):
        return
    if momentum is not None:
        raise UnsupportedError(
            "it trains with a momentum that is known only at run time",
            cure="export the model in eval mode",
        )
    op.bind("MeanOut", results[1])
    op.bind("VarianceOut", results[2])


def fused_rms_norm(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3.3, `rms_norm` was the name of `fused_rms_norm_quant`."""
    op.emit("fused_rms_norm_quant")


def renamed_rms_norm(op: Op, version: int) -> None:
    """The same in a PIR file. The old op is left unused, in the new op's form."""
    fused = lookup("fused_rms_norm_quant")
    assert fused is not None
    if len(op.inputs) == len(fused.inputs):
        types = [NO_TYPE] * len(fused.outputs)
        new = Op(fused.name, op.inputs, fused.complete(op.attrs), types, origin=op.origin)
        for old, result in zip(op.outputs, new.insert_before(op).outputs):
            result.type = old.type
            old.replace_uses(result)
        op.set_inputs([op[0], None])
        op.attrs, op.outputs = {}, op.outputs[:2]
