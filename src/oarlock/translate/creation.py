"""Legacy ops that make a tensor, where their meaning differs from their pd_op's."""

from __future__ import annotations

from oarlock.opdefs.generated.builder import PdBuilder
from oarlock.translate.site import Site


def fill_constant(b: PdBuilder, op: Site) -> None:
    # `value` is only a float32; `str_value` has all the digits.
    value, text = op.attr("value", 0.0), op.attr("str_value", "")
    op.emit(value=float(text) if text else value)
