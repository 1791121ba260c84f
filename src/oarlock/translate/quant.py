"""Legacy quantizing ops whose arguments differ from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def _code_range(op: Site) -> dict[str, int]:
    half = 1 << min(max(op.attr("bit_length", 8) - 1, 0), 30)
    return {"qmin": -half, "qmax": half - 1}


def linear(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3 the range of the codes follows from `bit_length`."""
    op.emit(**({} if "qmax" in op.op.attrs else _code_range(op)))


def channel_wise(b: PdBuilder, op: Site) -> None:
    """With `is_test`, the scales are those that the variable `OutScale` already holds."""
    if not op.attr("is_test", False):
        op.emit()
        return
    scale = op.translator.read(op.op.outputs["OutScale"][0])
    codes, *_ = b.quantize_linear(
        op.input("X"),
        scale,
        b.full_like(scale, 0.0),
        quant_axis=op.attr("quant_axis", 0),
        round_type=op.attr("round_type", 1),
        qmax=_code_range(op)["qmax"],
    )
    op.bind("Out", codes)
