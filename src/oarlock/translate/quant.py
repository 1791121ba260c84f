"""Legacy quantizing ops whose arguments differ from their pd_op's."""

from __future__ import annotations

from oarlock.ir import Value
from oarlock.ir.types import NOT_PRODUCED
from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def _code_range(op: Site) -> dict[str, int]:
    half = 1 << min(max(op.attr("bit_length", 8) - 1, 0), 30)
    return {"qmin": -half, "qmax": half - 1}


def linear(b: PdBuilder, op: Site) -> None:
    """Before Paddle 3 the range of the codes follows from `bit_length`."""
    _, *statistics = op.emit(**({} if "qmax" in op.op.attrs else _code_range(op)))
    _leave_out(statistics)


def _leave_out(statistics: list[Value]) -> None:
    """Paddle loads the op only if the results that inference does not write are absent."""
    for value in statistics:
        value.type = NOT_PRODUCED


def channel_wise(b: PdBuilder, op: Site) -> None:
    """With `is_test`, the scales are those that the variable `OutScale` already holds."""
    if not op.attr("is_test", False):
        op.emit()
        return
    scale = op.translator.read(op.op.outputs["OutScale"][0])
    codes, *statistics = b.quantize_linear(
        op.input("X"),
        scale,
        b.full_like(scale, 0.0),
        quant_axis=op.attr("quant_axis", 0),
        round_type=op.attr("round_type", 1),
        qmax=_code_range(op)["qmax"],
    )
    _leave_out(statistics)
    op.bind("Out", codes)
